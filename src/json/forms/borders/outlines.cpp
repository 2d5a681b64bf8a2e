#include "json/forms/borders/outlines.hpp"

#include "json/document/svg.hpp"

#include <cmath>

namespace comarca::json {
namespace {

constexpr std::size_t max_sides = 4'000'000;

/// Equal for the same corner as worked out from any of its cells. The odd offset keeps round numbers off the steps.
using CornerKey = std::pair<std::int64_t, std::int64_t>;
CornerKey key_of(Pixel corner) {
    const auto rounded = [](double value) { return std::llround(std::clamp(value, -1e15, 1e15) * 256 + 0.137); };
    return {rounded(corner.x), rounded(corner.y)};
}

bool has_side(const Sheet::Corners& corners, Pixel from, Pixel to) {
    const auto has = [&](Pixel wanted) {
        return std::ranges::any_of(corners, [&](Pixel corner) {
            return std::abs(corner.x - wanted.x) + std::abs(corner.y - wanted.y) < 1e-4;
        });
    };
    return has(from) && has(to);
}

template <class Neighbours>
bool visit_sides_of(const Sheet& sheet, CellId cell, const Neighbours& neighbours, const RegionOf& region_of,
                    const std::function<bool(const CellSide&)>& visit) {
    const int region = region_of(std::to_underlying(cell));
    const Sheet::Corners corners = sheet.corners(cell);
    boost::container::static_vector<std::pair<int, Sheet::Corners>, 8> around;
    for (const CellId next : neighbours) {
        if (sheet.is_tiled()) {
            around.emplace_back(region_of(std::to_underlying(next)), sheet.corners(next));
        }
    }
    for (std::size_t i = 0; i < corners.size(); ++i) {
        const Pixel from = corners[i];
        const Pixel to = corners[(i + 1) % corners.size()];
        const auto across =
            std::ranges::find_if(around, [&](const auto& one) { return has_side(one.second, from, to); });
        const bool outermost = across == around.end();
        if ((outermost || across->first != region) && !visit({region, from, to, outermost})) {
            return false;
        }
    }
    return true;
}

/// 0 where cells differ in that.
std::size_t neighbours_of_an_inner_cell(const Sheet& sheet) {
    const auto* flat = std::get_if<FlatBoard>(&sheet.board());
    return flat != nullptr ? FlatBoard{flat->tiling, 3, 3}.neighbours(CellId{4}).count : 0;
}

struct Corner {
    Pixel at;
    bool pinned = false;
};

Pixel between(Pixel from, Pixel to) {
    return {(from.x + to.x) / 2, (from.y + to.y) / 2};
}

/// Takes the steps out of a border. A small island would shrink away, and is left as it is.
std::vector<Corner> relaxed(const std::vector<Corner>& ring) {
    constexpr std::size_t small_island = 8;
    std::vector<Corner> eased = ring;
    if (ring.size() <= small_island && std::ranges::none_of(ring, &Corner::pinned)) {
        return eased;
    }
    for (std::size_t i = 0; i < ring.size(); ++i) {
        const Pixel sides = between(ring[(i + ring.size() - 1) % ring.size()].at, ring[(i + 1) % ring.size()].at);
        eased[i].at = ring[i].pinned ? ring[i].at : between(ring[i].at, sides);
    }
    return eased;
}

/// From the middle of one side to the middle of the next: by a curve, or through the corner if it is pinned.
void append_ring(std::string& path, const std::vector<Corner>& ring) {
    const auto pair = [](Pixel at) { return svg_number(at.x) + " " + svg_number(at.y); };
    path += "M" + pair(between(ring.back().at, ring.front().at));
    for (std::size_t i = 0; i < ring.size(); ++i) {
        const Corner& next = ring[(i + 1) % ring.size()];
        path += (ring[i].pinned ? "L" : "Q") + pair(ring[i].at);
        path += ring[i].pinned && next.pinned ? "" : " " + pair(between(ring[i].at, next.at));
    }
    path += "Z";
}

/// Joins sides end to end.
class Tracer {
public:
    explicit Tracer(std::vector<CellSide> sides) : sides_(std::move(sides)), used_(sides_.size()) {
        std::ranges::stable_sort(sides_, {}, start_of);
    }

    /// Calls `visit(region, ring)` for each ring.
    template <class Visit>
    void trace(Visit visit) {
        for (std::size_t first = 0; first < sides_.size(); ++first) {
            if (!used_[first]) {
                visit(sides_[first].region, ring_from(first));
            }
        }
    }

private:
    static CornerKey start_of(const CellSide& side) { return key_of(side.from); }

    std::vector<Corner> ring_from(std::size_t first) {
        std::vector<Corner> ring;
        for (const CellSide* side = &sides_[first]; side != nullptr;) {
            used_[side - sides_.data()] = true;
            const auto onward = std::ranges::equal_range(sides_, key_of(side->to), {}, start_of);
            // Along a plain border, one side leaves each corner for each of the two regions.
            ring.push_back({side->to, onward.size() != 2 || std::ranges::any_of(onward, &CellSide::outermost)});
            const auto next = std::ranges::find_if(onward, [&](const CellSide& one) {
                return one.region == side->region && !used_[&one - sides_.data()];
            });
            side = next != onward.end() ? &*next : nullptr;
        }
        return ring;
    }

    std::vector<CellSide> sides_;
    std::vector<bool> used_;
};

Result<Tracer> tracer_of(const Sheet& sheet, const RegionOf& region_of) {
    std::vector<CellSide> sides;
    const auto keep = [&](const CellSide& side) {
        sides.push_back(side);
        return sides.size() <= max_sides;
    };
    if (!for_each_side(sheet, region_of, keep)) {
        return fail(ErrorCode::too_large,
                    "its outlines have over four million corners, too many for SVG; ask for a PNG", "board");
    }
    return Tracer(std::move(sides));
}

} // namespace

bool for_each_side(const Sheet& sheet, const RegionOf& region_of, const std::function<bool(const CellSide&)>& visit) {
    const std::size_t inner = neighbours_of_an_inner_cell(sheet);
    const auto visit_board = [&](const auto& board) {
        for (std::size_t cell = 0; cell < board.size(); ++cell) {
            const auto neighbours = board.neighbours(CellId{cell});
            const int region = region_of(cell);
            const std::size_t alike = std::ranges::count(
                neighbours, region, [&](CellId next) { return region_of(std::to_underlying(next)); });
            if ((inner == 0 || alike < inner) && !visit_sides_of(sheet, CellId{cell}, neighbours, region_of, visit)) {
                return false;
            }
        }
        return true;
    };
    if (const auto* flat = std::get_if<FlatBoard>(&sheet.board())) {
        // A sheet has edges, even if its board wraps.
        return visit_board(FlatBoard{flat->tiling, flat->width, flat->height, flat->stagger});
    }
    return visit_board(*std::get_if<GraphBoard>(&sheet.board()));
}

Result<std::map<int, std::string>> smooth_outlines(const Sheet& sheet, const RegionOf& region_of) {
    Result<Tracer> tracer = tracer_of(sheet, region_of);
    if (!tracer) {
        return std::unexpected(tracer.error());
    }
    std::map<int, std::string> paths;
    tracer->trace([&](int region, const std::vector<Corner>& ring) { append_ring(paths[region], relaxed(ring)); });
    return paths;
}

Result<std::multimap<int, std::vector<Pixel>>> plain_outlines(const Sheet& sheet, const RegionOf& region_of) {
    Result<Tracer> tracer = tracer_of(sheet, region_of);
    if (!tracer) {
        return std::unexpected(tracer.error());
    }
    std::multimap<int, std::vector<Pixel>> rings;
    tracer->trace([&](int region, const std::vector<Corner>& ring) {
        std::vector<Pixel>& points = rings.emplace(region, ring.size())->second;
        std::ranges::transform(ring, points.begin(), &Corner::at);
    });
    return rings;
}

} // namespace comarca::json
