#pragma once

namespace comarca {

/// Along a great circle of H3's sphere, such as a meridian.
inline constexpr double metres_per_degree = 111'195.052;

} // namespace comarca
