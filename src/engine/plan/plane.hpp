#pragma once

#include <comarca/board/degrees.hpp>
#include <comarca/board/lat_lng.hpp>

#include <algorithm>
#include <cmath>
#include <numbers>

/// Flat geometry, which is exact enough over a walk and many times faster than H3's.
namespace comarca::plan {

/// Metres east and north.
struct Vec {
    float x = 0;
    float y = 0;

    friend constexpr Vec operator+(Vec a, Vec b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr Vec operator-(Vec a, Vec b) { return {a.x - b.x, a.y - b.y}; }
    friend constexpr Vec operator*(Vec a, float factor) { return {a.x * factor, a.y * factor}; }
};

[[nodiscard]] constexpr float dot(Vec a, Vec b) {
    return a.x * b.x + a.y * b.y;
}

[[nodiscard]] constexpr float squared(Vec a) {
    return dot(a, a);
}

[[nodiscard]] inline float length(Vec a) {
    return std::sqrt(squared(a));
}

/// The same longitude, from -180 to 180.
[[nodiscard]] constexpr double wrapped(double lng) {
    return lng > 180 ? lng - 360 : lng < -180 ? lng + 360 : lng;
}

[[nodiscard]] inline double metres_per_degree_east(double lat) {
    return metres_per_degree * std::max(1e-4, std::cos(lat * std::numbers::pi / 180));
}

[[nodiscard]] constexpr LatLng between(LatLng from, LatLng to, double fraction) {
    return {from.lat + (to.lat - from.lat) * fraction, wrapped(from.lng + wrapped(to.lng - from.lng) * fraction)};
}

/// For positions at most a few kilometres apart.
[[nodiscard]] inline double short_distance_m(LatLng from, LatLng to) {
    const double east = wrapped(to.lng - from.lng) * metres_per_degree_east((from.lat + to.lat) / 2);
    const double north = (to.lat - from.lat) * metres_per_degree;
    return std::sqrt(east * east + north * north);
}

/// The plane that touches the globe at one position.
class Plane {
public:
    explicit Plane(LatLng origin) : origin_(origin), east_m_(metres_per_degree_east(origin.lat)) {}

    [[nodiscard]] Vec flat(LatLng at) const {
        return {static_cast<float>(wrapped(at.lng - origin_.lng) * east_m_),
                static_cast<float>((at.lat - origin_.lat) * metres_per_degree)};
    }

    /// `at`, which is near the origin, moved by some metres.
    [[nodiscard]] LatLng moved(LatLng at, Vec by) const {
        return {at.lat + by.y / metres_per_degree, wrapped(at.lng + by.x / east_m_)};
    }

private:
    LatLng origin_;
    double east_m_;
};

} // namespace comarca::plan
