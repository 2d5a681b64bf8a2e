#include "game/map/cover.hpp"

#include "game/sorted.hpp"

#include <comarca/board/degrees.hpp>
#include <comarca/board/globe.hpp>

#include <cmath>
#include <numbers>

namespace comarca::game {

std::vector<CellId> cover(const Box& box, int resolution) {
    const double edge = globe::mean_edge_m(resolution) / metres_per_degree;
    // No cell can slip between points this close, and none whose descendants touch the box has its middle farther out.
    const double spacing = 0.7 * edge;
    const double reach = 1.8 * edge;

    std::vector<CellId> cells;
    const double south = std::max(-90.0, box.south - reach);
    const double north = std::min(90.0, box.north + reach);
    const int rows = static_cast<int>(std::ceil((north - south) / spacing));
    for (int row = 0; row <= rows; ++row) {
        const double lat = std::lerp(south, north, static_cast<double>(row) / rows);
        const double shrink = std::max(1e-6, std::cos(lat * std::numbers::pi / 180));
        const double west = box.west - reach / shrink;
        const double width = std::min(360.0, box.east - box.west + 2 * reach / shrink);
        const int columns = static_cast<int>(std::ceil(width * shrink / spacing));
        for (int column = 0; column <= columns; ++column) {
            const CellId cell =
                globe::cell_at({lat, std::remainder(west + width * column / columns, 360.0)}, resolution);
            if (cells.empty() || cells.back() != cell) {
                cells.push_back(cell);
            }
        }
    }
    sort_unique(cells);
    return cells;
}

std::optional<Box> bounds(std::span<const CellId> cells) {
    if (cells.empty()) {
        return std::nullopt;
    }
    const LatLng first = globe::centre(cells.front());
    Box box{first.lng, first.lat, first.lng, first.lat};
    for (const CellId cell : cells) {
        for (const LatLng corner : globe::boundary(cell)) {
            const double lng = first.lng + std::remainder(corner.lng - first.lng, 360.0);
            box = {std::min(box.west, lng), std::min(box.south, corner.lat), std::max(box.east, lng),
                   std::max(box.north, corner.lat)};
        }
    }
    if (box.west < -180) {
        box.west += 360;
        box.east += 360;
    }
    return box;
}

} // namespace comarca::game
