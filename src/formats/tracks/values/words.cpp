#include "formats/tracks/values/words.hpp"

#include "formats/common/text.hpp"

#include <algorithm>

namespace comarca::formats::tracks {
namespace {

bool is_capital(char c) {
    return c >= 'A' && c <= 'Z';
}

bool is_small(char c) {
    return c >= 'a' && c <= 'z';
}

std::string with_spaces_at_capitals(std::string_view label) {
    std::string spaced;
    for (std::size_t i = 0; i < label.size(); ++i) {
        const bool ends_acronym = i > 0 && is_capital(label[i - 1]) && i + 1 < label.size() && is_small(label[i + 1]);
        if (i > 0 && is_capital(label[i]) && (is_small(label[i - 1]) || ends_acronym)) {
            spaced += ' ';
        }
        spaced += label[i];
    }
    return spaced;
}

} // namespace

std::vector<std::string> words_of(std::string_view label) {
    std::vector<std::string> words;
    bool in_word = false;
    for (const char c : fold(with_spaces_at_capitals(label.substr(0, longest_label)))) {
        const bool belongs = is_letter(c) || is_digit(c) || static_cast<unsigned char>(c) >= 0x80;
        if (belongs && !in_word) {
            words.emplace_back();
        }
        if (belongs) {
            words.back() += c;
        }
        in_word = belongs;
    }
    return words;
}

std::string joined(const std::vector<std::string>& words) {
    std::string text;
    for (const std::string& word : words) {
        text += word;
    }
    return text;
}

bool is_among(std::string_view word, std::string_view list) {
    if (word.empty()) {
        return false;
    }
    for (std::size_t at = list.find(word.front()); at != std::string_view::npos; at = list.find(word.front(), at + 1)) {
        if (at > 0 && list[at - 1] != ' ') {
            continue;
        }
        const std::string_view entry = list.substr(at, list.find(' ', at) - at);
        if (entry.ends_with('*') ? word.starts_with(entry.substr(0, entry.size() - 1)) : word == entry) {
            return true;
        }
    }
    return false;
}

bool any_among(const std::vector<std::string>& words, std::string_view list) {
    return std::any_of(words.begin(), words.end(), [list](const std::string& word) { return is_among(word, list); });
}

std::string_view take_until(std::string_view& text, char separator) {
    const std::string_view taken = text.substr(0, text.find(separator));
    text.remove_prefix(std::min(text.size(), taken.size() + 1));
    return taken;
}

} // namespace comarca::formats::tracks
