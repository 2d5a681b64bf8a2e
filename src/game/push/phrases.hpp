#pragma once

#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace boost::json {
class value;
} // namespace boost::json

namespace comarca::game {

/// The tags of the languages that messages can be worded in: one for each web/src/languages/*/push.json.
[[nodiscard]] std::vector<std::string_view> push_languages();

/// Of those, the one for the first choice of an Accept-Language header.
[[nodiscard]] std::optional<std::string_view> push_language_for(std::string_view accept_language);

/// Pieces of a message in one player's language. docs/translating.md describes the file that they come from.
class Phrases {
public:
    /// The name of each gap in a text, such as {hexes}, and what goes there.
    using Gaps = std::initializer_list<std::pair<std::string_view, std::string>>;

    /// English, if there is no such language.
    [[nodiscard]] static Phrases of(std::string_view language);
    /// The file must outlive this.
    explicit Phrases(const boost::json::value& file) : file_(&file) {}

    [[nodiscard]] std::string_view language() const;

    /// The text of this name. It is in English if the file lacks it.
    [[nodiscard]] std::string operator()(std::string_view name, Gaps gaps = {}) const { return word(name, 0, gaps); }

    /// The same, in the plural form that goes with `count`, which also fills the gap {n}.
    [[nodiscard]] std::string counted(std::string_view name, auto count, Gaps gaps = {}) const {
        return word(name, static_cast<double>(count), gaps);
    }

    [[nodiscard]] std::string number(double value) const;

    /// "Ana, Ben and Cai". There must be one at least.
    [[nodiscard]] std::string list(const std::vector<std::string>& items) const;

private:
    [[nodiscard]] std::string word(std::string_view name, double count, Gaps gaps) const;
    [[nodiscard]] std::string_view plural_form(double count) const;

    const boost::json::value* file_;
};

} // namespace comarca::game
