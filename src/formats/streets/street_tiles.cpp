#include "formats/streets/street_tiles.hpp"

#include <comarca/board/degrees.hpp>

#include <algorithm>
#include <cmath>
#include <map>
#include <numbers>
#include <unordered_set>

namespace comarca::formats::streets {
namespace {

/// Joins the segments on a tile into lines, which are smaller and keep their dashes even.
class Tracer {
public:
    Tracer(const plan::Streets& streets, const Box& box) : streets_(streets) {
        // Any segment that touches the box has an end within this margin of it.
        const double north = plan::Streets::longest_segment_m / metres_per_degree;
        const double east = north / std::cos(std::max(-box.south, box.north) * std::numbers::pi / 180);
        points_ = streets.points_in({box.south - north, box.west - east}, {box.north + north, box.east + east});
        std::ranges::sort(points_);
    }

    std::map<plan::WayKind, std::vector<std::vector<LatLng>>> lines_from(plan::WayKind least) {
        std::map<plan::WayKind, std::vector<std::vector<LatLng>>> lines;
        // Junctions and ends come first, so that only a ring starts in the middle of a way.
        for (const bool is_middle : {false, true}) {
            for (const std::uint32_t point : points_) {
                const auto links = streets_.links(point);
                if ((links.size() == 2) != is_middle) {
                    continue;
                }
                for (const plan::Streets::Link link : links) {
                    if (link.kind >= least && claim(point, link.to)) {
                        lines[link.kind].push_back(trace(point, link));
                    }
                }
            }
        }
        return lines;
    }

private:
    /// Returns false for a segment that has been drawn.
    bool claim(std::uint32_t from, std::uint32_t to) {
        return drawn_.insert(std::uint64_t{std::min(from, to)} << 32U | std::max(from, to)).second;
    }

    std::vector<LatLng> trace(std::uint32_t from, plan::Streets::Link link) {
        std::vector<LatLng> line{streets_.at(from), streets_.at(link.to)};
        while (streets_.links(link.to).size() == 2 && std::ranges::binary_search(points_, link.to)) {
            const auto links = streets_.links(link.to);
            const plan::Streets::Link onward = links[0].to == from ? links[1] : links[0];
            if (onward.kind != link.kind || !claim(link.to, onward.to)) {
                break;
            }
            from = link.to;
            link = onward;
            line.push_back(streets_.at(link.to));
        }
        return line;
    }

    const plan::Streets& streets_;
    std::vector<std::uint32_t> points_;
    std::unordered_set<std::uint64_t> drawn_;
};

} // namespace

std::string draw_streets(const plan::Streets& streets, TileId tile) {
    TileWriter writer(tile, "streets");
    const plan::WayKind least = tile.z < all_ways_zoom ? plan::WayKind::street : plan::WayKind::path;
    for (const auto& [kind, lines] : Tracer(streets, tile.box()).lines_from(least)) {
        writer.add_lines(lines, {{"kind", std::string(name(kind))}});
    }
    return writer.finish();
}

LatLng middle_of(const plan::Streets& streets) {
    // The points are sorted by latitude, so the middle tenth of them is a strip from west to east.
    const auto size = static_cast<std::uint32_t>(streets.size());
    std::vector<LatLng> strip;
    for (std::uint32_t point = size / 2 - size / 20; point <= size / 2 + size / 20; ++point) {
        strip.push_back(streets.at(point));
    }
    const auto middle = strip.begin() + std::ssize(strip) / 2;
    std::ranges::nth_element(strip, middle, {}, &LatLng::lng);
    return *middle;
}

} // namespace comarca::formats::streets
