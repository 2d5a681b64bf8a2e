// The functions of H3 that the engine calls, answered by h3-js through js/src/h3.ts.
#include <h3api.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <numbers>

// NOLINTBEGIN(readability-identifier-naming, readability-inconsistent-declaration-parameter-name): H3's names.

#define FROM_H3_JS(name) __attribute__((import_module("h3"), import_name(name)))

// An index travels in halves, which h3-js takes as they are. Results are written at `out`.
extern "C" {
FROM_H3_JS("isValidCell") int js_is_valid_cell(std::uint32_t low, std::uint32_t high);
FROM_H3_JS("latLngToCell") void js_lat_lng_to_cell(double lat, double lng, int resolution, H3Index* out);
FROM_H3_JS("cellToLatLng") void js_cell_to_lat_lng(std::uint32_t low, std::uint32_t high, LatLng* out);
FROM_H3_JS("cellToBoundary") int js_cell_to_boundary(std::uint32_t low, std::uint32_t high, LatLng* out);
FROM_H3_JS("gridDisk") void js_grid_disk(std::uint32_t low, std::uint32_t high, int radius, H3Index* out);
FROM_H3_JS("cellToParent") void js_cell_to_parent(std::uint32_t low, std::uint32_t high, int resolution, H3Index* out);
/// -1 where H3 cannot tell.
FROM_H3_JS("gridDistance")
int js_grid_distance(std::uint32_t from_low, std::uint32_t from_high, std::uint32_t to_low, std::uint32_t to_high);
FROM_H3_JS("getHexagonEdgeLengthAvgM") double js_mean_edge_m(int resolution);
}

namespace {

std::uint32_t low_half(H3Index index) {
    return static_cast<std::uint32_t>(index);
}

std::uint32_t high_half(H3Index index) {
    return static_cast<std::uint32_t>(index >> 32);
}

/// Ticks ask about the same few cells again and again, and a call to h3-js costs microseconds. So the latest answers
/// are kept, in a table that never grows.
template <class Answer>
class LatestAnswers {
public:
    const Answer& get(H3Index first, H3Index second, auto ask) {
        constexpr std::uint64_t scatter = 0x9E3779B97F4A7C15;
        const std::uint64_t mixed = (first ^ (first >> 32)) * scatter ^ second;
        Entry& entry = entries_[((mixed ^ (mixed >> 32)) * scatter) >> (64 - bits)];
        if (entry.first != first || entry.second != second) {
            entry = {.first = first, .second = second, .answer = ask()};
        }
        return entry.answer;
    }

private:
    struct Entry {
        H3Index first = 0;
        H3Index second = 0;
        Answer answer{};
    };

    static constexpr int bits = 12;
    std::array<Entry, std::size_t{1} << bits> entries_{};
};

constexpr double to_radians = std::numbers::pi / 180;

struct Vector {
    double x = 0;
    double y = 0;
    double z = 0;

    static Vector on_sphere(const LatLng& degrees) {
        const double lat = degrees.lat * to_radians;
        const double lng = degrees.lng * to_radians;
        const double across = std::cos(lat);
        return {.x = across * std::cos(lng), .y = across * std::sin(lng), .z = std::sin(lat)};
    }

    Vector operator-(const Vector& other) const { return {.x = x - other.x, .y = y - other.y, .z = z - other.z}; }
};

/// Positive if `point` is to the left of the great circle from `from` to `to`, and in proportion to how far.
double leftness(const Vector& from, const Vector& to, const Vector& point) {
    const Vector along = to - from;
    const Vector away = point - from;
    return from.x * (along.y * away.z - along.z * away.y) + from.y * (along.z * away.x - along.x * away.z) +
           from.z * (along.x * away.y - along.y * away.x);
}

/// A cell's corners, anticlockwise. Where it has six, its edges are great circles.
struct Outline {
    bool is_hexagon = false;
    std::array<Vector, 6> corners{};

    static Outline of(H3Index cell) {
        CellBoundary boundary{};
        Outline outline{.is_hexagon = js_cell_to_boundary(low_half(cell), high_half(cell), boundary.verts) == 6};
        std::transform(boundary.verts, boundary.verts + 6, outline.corners.begin(), Vector::on_sphere);
        return outline;
    }

    /// Inside by a hundredth of the cell's width, which is far more than any rounding.
    [[nodiscard]] bool clearly_holds(const Vector& point) const {
        for (std::size_t i = 0; is_hexagon && i < 6; ++i) {
            const Vector& from = corners[i];
            const Vector& to = corners[(i + 1) % 6];
            if (leftness(from, to, point) <= leftness(from, to, corners[(i + 3) % 6]) / 100) {
                return false;
            }
        }
        return is_hexagon;
    }
};

} // namespace

// h3-js speaks degrees, so angles stay in degrees on the way to it and back.
double degsToRads(double degrees) {
    return degrees;
}

double radsToDegs(double radians) {
    return radians;
}

/// The haversine formula on H3's sphere. It is needed for every fix, and is too cheap to be worth a call to h3-js.
double greatCircleDistanceM(const LatLng* a, const LatLng* b) {
    constexpr double radius_km = 6371.007180918475;
    const double lat_a = a->lat * to_radians;
    const double lat_b = b->lat * to_radians;
    const double north = std::sin((lat_b - lat_a) / 2);
    const double east = std::sin((b->lng * to_radians - a->lng * to_radians) / 2);
    const double haversine = north * north + std::cos(lat_a) * std::cos(lat_b) * east * east;
    return 2 * std::atan2(std::sqrt(haversine), std::sqrt(1 - haversine)) * radius_km * 1000;
}

int getResolution(H3Index cell) {
    return static_cast<int>((cell >> 52) & 15);
}

int isValidCell(H3Index cell) {
    return js_is_valid_cell(low_half(cell), high_half(cell));
}

/// Most fixes lie in the cell of the one before, and h3-js is asked only when that is in doubt.
H3Error latLngToCell(const LatLng* position, int resolution, H3Index* out) {
    static LatestAnswers<Outline> outlines;
    static H3Index latest = 0;
    const auto outline = [] { return Outline::of(latest); };
    if (latest == 0 || getResolution(latest) != resolution ||
        !outlines.get(latest, 0, outline).clearly_holds(Vector::on_sphere(*position))) {
        js_lat_lng_to_cell(position->lat, position->lng, resolution, &latest);
    }
    *out = latest;
    return E_SUCCESS;
}

H3Error cellToLatLng(H3Index cell, LatLng* out) {
    static LatestAnswers<LatLng> centres;
    *out = centres.get(cell, 0, [cell] {
        LatLng centre{};
        js_cell_to_lat_lng(low_half(cell), high_half(cell), &centre);
        return centre;
    });
    return E_SUCCESS;
}

H3Error cellToBoundary(H3Index cell, CellBoundary* out) {
    out->numVerts = js_cell_to_boundary(low_half(cell), high_half(cell), out->verts);
    return E_SUCCESS;
}

H3Error cellToParent(H3Index cell, int resolution, H3Index* out) {
    js_cell_to_parent(low_half(cell), high_half(cell), resolution, out);
    return E_SUCCESS;
}

H3Error maxGridDiskSize(int radius, std::int64_t* out) {
    *out = 3 * std::int64_t{radius} * (radius + 1) + 1;
    return E_SUCCESS;
}

H3Error gridDisk(H3Index cell, int radius, H3Index* out) {
    if (radius != 1) {
        js_grid_disk(low_half(cell), high_half(cell), radius, out);
        return E_SUCCESS;
    }
    using Disk = std::array<H3Index, 7>;
    static LatestAnswers<Disk> disks;
    const auto ask = [cell] {
        Disk disk{};
        js_grid_disk(low_half(cell), high_half(cell), 1, disk.data());
        return disk;
    };
    std::ranges::copy(disks.get(cell, 0, ask), out);
    return E_SUCCESS;
}

H3Error gridDistance(H3Index from, H3Index to, std::int64_t* out) {
    static LatestAnswers<int> distances;
    *out = distances.get(
        from, to, [=] { return js_grid_distance(low_half(from), high_half(from), low_half(to), high_half(to)); });
    return *out < 0 ? E_FAILED : E_SUCCESS;
}

H3Error getHexagonEdgeLengthAvgM(int resolution, double* out) {
    *out = js_mean_edge_m(resolution);
    return E_SUCCESS;
}

// NOLINTEND(readability-identifier-naming, readability-inconsistent-declaration-parameter-name)
