#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace comarca::formats::tracks {

/// The bytes of a label that are read.
inline constexpr std::size_t longest_label = 100;

/// The folded words of a short label, split at spaces, punctuation and capitals: "EBikeRide" gives e, bike and ride.
[[nodiscard]] std::vector<std::string> words_of(std::string_view label);

/// The words with nothing between them.
[[nodiscard]] std::string joined(const std::vector<std::string>& words);

/// Whether `word` is in `list`, whose words are parted by spaces. One that ends in "*" stands for all that begin so.
[[nodiscard]] bool is_among(std::string_view word, std::string_view list);

[[nodiscard]] bool any_among(const std::vector<std::string>& words, std::string_view list);

/// Takes the text up to the next `separator` off the front, with the separator.
[[nodiscard]] std::string_view take_until(std::string_view& text, char separator);

} // namespace comarca::formats::tracks
