#include "game/push/phrases.hpp"

#include "formats/common/json.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace comarca::embedded {
/// A JSON array of the files web/src/languages/*/push.json.
std::string_view push_texts();
} // namespace comarca::embedded

namespace comarca::game {
namespace {

const json::array& language_files() {
    static const json::value files = formats::parse_json(embedded::push_texts()).value();
    return files.as_array();
}

const json::value* language_file(std::string_view language) {
    const json::array& files = language_files();
    const auto* const found =
        std::ranges::find(files, language, [](const json::value& file) { return Phrases(file).language(); });
    return found == files.end() ? nullptr : found;
}

} // namespace

std::vector<std::string_view> push_languages() {
    std::vector<std::string_view> languages;
    for (const json::value& file : language_files()) {
        languages.push_back(Phrases(file).language());
    }
    return languages;
}

std::optional<std::string_view> push_language_for(std::string_view accept_language) {
    std::string_view tag = accept_language.substr(0, accept_language.find_first_of(",; "));
    while (language_file(tag) == nullptr) {
        const std::size_t last_part = tag.rfind('-');
        if (last_part == std::string_view::npos) {
            return std::nullopt;
        }
        tag = tag.substr(0, last_part);
    }
    return Phrases::of(tag).language();
}

Phrases Phrases::of(std::string_view language) {
    const json::value* const file = language_file(language);
    return Phrases(file != nullptr ? *file : *language_file("en"));
}

std::string_view Phrases::language() const {
    return file_->at("language").as_string();
}

std::string Phrases::number(double value) const {
    std::string text = fmt::format("{}", value);
    if (const std::size_t point = text.find('.'); point != std::string::npos) {
        text.replace(point, 1, std::string_view(file_->at("decimal_mark").as_string()));
    }
    return text;
}

std::string Phrases::list(const std::vector<std::string>& items) const {
    if (items.size() == 1) {
        return items.front();
    }
    const std::string others = fmt::format("{}", fmt::join(items.begin(), items.end() - 1, ", "));
    return (*this)("list", {{"others", others}, {"last", items.back()}});
}

/// The file lists the numbers below 200 of each form but "other". Larger numbers go by their last two digits.
std::string_view Phrases::plural_form(double count) const {
    const double size = std::abs(count);
    const double listed = size < 200 ? size : 100 + std::fmod(size, 100);
    const auto is_listed = [listed](const json::value& number) { return number.to_number<double>() == listed; };
    for (const auto& form : file_->at("plurals").as_object()) {
        if (std::ranges::any_of(form.value().as_array(), is_listed)) {
            return form.key();
        }
    }
    return "other";
}

std::string Phrases::word(std::string_view name, double count, Gaps gaps) const {
    const Phrases speaker = file_->at("texts").as_object().contains(name) ? *this : of("en");
    const json::value* text = &speaker.file_->at("texts").at(name);
    if (const json::object* const forms = text->if_object()) {
        const std::string_view form = speaker.plural_form(count);
        text = &forms->at(forms->contains(form) ? form : "other");
    }
    // In one pass, since what fills a gap may be a player's name with braces in it.
    std::string worded;
    std::string_view rest = text->as_string();
    while (true) {
        const std::size_t open = rest.find('{');
        const std::size_t close = rest.find('}', open);
        if (close == std::string_view::npos) {
            return worded.append(rest);
        }
        worded += rest.substr(0, open);
        const std::string_view gap = rest.substr(open + 1, close - open - 1);
        if (gap == "n") {
            worded += speaker.number(count);
        } else if (const auto* const given = std::ranges::find(gaps, gap, &Gaps::value_type::first);
                   given != gaps.end()) {
            worded += given->second;
        }
        rest.remove_prefix(close + 1);
    }
}

} // namespace comarca::game
