#include <comarca/board/globe.hpp>

#include <h3api.h>

#include <cassert>
#include <charconv>
#include <memory>

namespace comarca::globe {
namespace {

static_assert(Board<Grid>);

H3Index index_of(CellId cell) {
    return std::to_underlying(cell);
}

::LatLng to_radians(LatLng position) {
    return {degsToRads(position.lat), degsToRads(position.lng)};
}

LatLng to_degrees(::LatLng position) {
    return {radsToDegs(position.lat), radsToDegs(position.lng)};
}

/// H3 refuses only arguments that break this file's preconditions.
void expect_success([[maybe_unused]] H3Error error) {
    assert(error == E_SUCCESS);
}

std::vector<LatLng> corners_near(CellId cell, const CellBoundary& outline) {
    const double middle = centre(cell).lng;
    std::vector<LatLng> corners;
    corners.reserve(outline.numVerts);
    for (int i = 0; i < outline.numVerts; ++i) {
        LatLng corner = to_degrees(outline.verts[i]);
        if (corner.lng - middle > 180) {
            corner.lng -= 360;
        } else if (middle - corner.lng > 180) {
            corner.lng += 360;
        }
        corners.push_back(corner);
    }
    return corners;
}

} // namespace

bool is_valid(CellId cell) {
    return isValidCell(index_of(cell)) != 0;
}

int resolution(CellId cell) {
    return getResolution(index_of(cell));
}

CellId cell_at(LatLng position, int resolution) {
    const ::LatLng radians = to_radians(position);
    H3Index index = 0;
    expect_success(latLngToCell(&radians, resolution, &index));
    return CellId{index};
}

LatLng centre(CellId cell) {
    ::LatLng radians{};
    expect_success(cellToLatLng(index_of(cell), &radians));
    return to_degrees(radians);
}

std::vector<LatLng> boundary(CellId cell) {
    CellBoundary outline{};
    expect_success(cellToBoundary(index_of(cell), &outline));
    return corners_near(cell, outline);
}

std::vector<LatLng> shared_edge(CellId from, CellId to) {
    H3Index edge = 0;
    CellBoundary outline{};
    expect_success(cellsToDirectedEdge(index_of(from), index_of(to), &edge));
    expect_success(directedEdgeToBoundary(edge, &outline));
    return corners_near(from, outline);
}

Neighbours neighbours(CellId cell) {
    std::array<H3Index, 7> found{};
    expect_success(gridDisk(index_of(cell), 1, found.data()));
    Neighbours result;
    for (const H3Index index : found) {
        if (index != 0 && index != index_of(cell)) {
            result.cells[result.count++] = CellId{index};
        }
    }
    return result;
}

std::vector<CellId> disk(CellId cell, int radius) {
    std::int64_t size = 0;
    expect_success(maxGridDiskSize(radius, &size));
    std::vector<H3Index> found(static_cast<std::size_t>(size));
    expect_success(gridDisk(index_of(cell), radius, found.data()));
    std::vector<CellId> cells;
    for (const H3Index index : found) {
        if (index != 0) {
            cells.push_back(CellId{index});
        }
    }
    return cells;
}

std::optional<int> grid_distance(CellId from, CellId to) {
    std::int64_t steps = 0;
    if (gridDistance(index_of(from), index_of(to), &steps) != E_SUCCESS) {
        return std::nullopt;
    }
    return static_cast<int>(steps);
}

CellId parent(CellId cell, int resolution) {
    H3Index index = 0;
    expect_success(cellToParent(index_of(cell), resolution, &index));
    return CellId{index};
}

std::pair<CellId, CellId> descendant_range(CellId cell, int resolution) {
    H3Index first = 0;
    H3Index last = 0;
    std::int64_t count = 0;
    expect_success(cellToCenterChild(index_of(cell), resolution, &first));
    expect_success(cellToChildrenSize(index_of(cell), resolution, &count));
    expect_success(childPosToCell(count - 1, index_of(cell), resolution, &last));
    return {CellId{first}, CellId{last}};
}

std::pair<CellId, CellId> index_range(int resolution) {
    // An index begins with its mode, which is 1 for a cell, and then its resolution in bits 52 to 55.
    const std::uint64_t first = (std::uint64_t{1} << 59) | (static_cast<std::uint64_t>(resolution) << 52);
    return {CellId{first}, CellId{first + (std::uint64_t{1} << 52) - 1}};
}

double mean_edge_m(int resolution) {
    double length = 0;
    expect_success(getHexagonEdgeLengthAvgM(resolution, &length));
    return length;
}

double distance_m(LatLng from, LatLng to) {
    const ::LatLng a = to_radians(from);
    const ::LatLng b = to_radians(to);
    return greatCircleDistanceM(&a, &b);
}

std::string to_string(CellId cell) {
    std::array<char, 16> digits{};
    return {digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), index_of(cell), 16).ptr};
}

std::optional<CellId> parse(std::string_view text) {
    H3Index index = 0;
    const char* const end = std::to_address(text.end());
    const auto read = std::from_chars(std::to_address(text.begin()), end, index, 16);
    if (read.ec != std::errc{} || read.ptr != end || !is_valid(CellId{index})) {
        return std::nullopt;
    }
    return CellId{index};
}

} // namespace comarca::globe
