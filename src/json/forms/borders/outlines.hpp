#pragma once

#include "json/forms/borders/sheet.hpp"

namespace comarca::json {

/// Sorts cells into regions, by owner or by terrain.
using RegionOf = std::function<int(std::size_t cell)>;

/// A side of a cell that parts it from another region or from the outside.
struct CellSide {
    int region = 0;
    Pixel from;
    Pixel to;
    bool outermost = false;
};

/// Stops early, and returns false, once `visit` does.
bool for_each_side(const Sheet& sheet, const RegionOf& region_of, const std::function<bool(const CellSide&)>& visit);

/// The SVG path of each region, to be filled by the even-odd rule. Corners are rounded off in the same way from both
/// sides of a border, and not at all where three regions meet, so that the paths leave no gaps.
[[nodiscard]] Result<std::map<int, std::string>> smooth_outlines(const Sheet& sheet, const RegionOf& region_of);

/// The rings of each region, along the very sides of its cells.
[[nodiscard]] Result<std::multimap<int, std::vector<Pixel>>> plain_outlines(const Sheet& sheet,
                                                                            const RegionOf& region_of);

} // namespace comarca::json
