#pragma once

#include <comarca/plan/streets.hpp>

#include <cstdint>
#include <string>

namespace comarca::formats::streets {

inline constexpr std::uint64_t max_extract_bytes = std::uint64_t{200} << 20U;

struct Extract {
    plan::Streets streets;
    /// Walkable ways that name nodes which the file lacks. Their other segments are kept.
    std::size_t broken_ways = 0;
};

/// The walkable ways of an OpenStreetMap extract in the PBF format, whose objects may come in any order. Fails, naming
/// the file, if it is no such extract, is cut off, has no walkable way, or is too large.
[[nodiscard]] Result<Extract> read_extract(const std::string& path);

} // namespace comarca::formats::streets
