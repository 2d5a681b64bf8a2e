#include "game/map/realms.hpp"

#include "game/map/cover.hpp"
#include "game/map/drawing.hpp"
#include "game/map/totals.hpp"

#include <comarca/board/degrees.hpp>
#include <comarca/board/globe.hpp>
#include <comarca/board/globe_board.hpp>
#include <comarca/borders/map.hpp>

#include <cmath>
#include <numbers>

namespace comarca::game {
namespace {

using formats::TileWriter;
using Value = TileWriter::Value;

/// Each owner's hexes, with their public scores in whole points.
using CellsHeld = std::map<PlayerId, std::map<CellId, int>>;

/// Takes in every hex that presses on one in the box, or on a neighbour of one, which decides where a frontier runs.
Box with_reach(const Box& box, int resolution) {
    const double lat = (realm_cutoff + 2.5) * globe::mean_spacing_m(resolution) / metres_per_degree;
    const double furthest_lat = std::min(89.0, std::max(-box.south, box.north) + lat);
    const double lng = lat / std::cos(furthest_lat * std::numbers::pi / 180);
    return {box.west - lng, box.south - lat, box.east + lng, box.north + lat};
}

/// The pressure model over some hexes, which are sorted.
class Sway {
public:
    Sway(std::vector<CellId> cells, const CellsHeld& holdings)
        : cells_(std::move(cells)), map_(borders::Map::make(scenario_of(holdings)).value()) {}

    void draw(const Palette& palette, TileWriter& writer) const {
        for (std::size_t index = 0; index < cells_.size(); ++index) {
            const borders::Owner owner = map_.owners()[index];
            if (owner == borders::disputed) {
                writer.add(globe::boundary(cells_[index]),
                           {{"cell", globe::to_string(cells_[index])}, {"disputed", true}});
            } else if (owner != borders::nobody) {
                draw_held(index, palette, writer);
            }
        }
    }

private:
    borders::Scenario scenario_of(const CellsHeld& holdings) {
        borders::Scenario scenario{.board = globe::board_of(cells_).value()};
        scenario.rules = {.model = borders::Model::pressure, .floor = realm_floor, .cutoff = realm_cutoff};
        for (const auto& [player, hexes] : holdings) {
            borders::Realm realm;
            for (const auto& [cell, points] : hexes) {
                if (const auto found = std::ranges::lower_bound(cells_, cell);
                    found != cells_.end() && *found == cell) {
                    realm.cities.push_back({CellId(found - cells_.begin()), static_cast<double>(points)});
                }
            }
            if (!realm.cities.empty()) {
                players_.push_back(player);
                scenario.realms.push_back(std::move(realm));
            }
        }
        return scenario;
    }

    void draw_held(std::size_t index, const Palette& palette, TileWriter& writer) const {
        const borders::Owner owner = map_.owners()[index];
        const Value colour = palette.colour(players_[owner]);
        const std::vector<LatLng> corners = globe::boundary(cells_[index]);
        writer.add(corners, {{"cell", globe::to_string(cells_[index])},
                             {"holder", Palette::holder(players_[owner])},
                             {"colour", colour}});
        for (const CellId next : std::get<GraphBoard>(map_.scenario().board).neighbours(CellId{index})) {
            if (map_.owners()[std::to_underlying(next)] != owner) {
                writer.add(strip_facing(cells_[index], corners, cells_[std::to_underlying(next)]),
                           {{"frontier", true}, {"colour", colour}});
            }
        }
    }

    /// A narrow band inside a hex, along the side that it shares with a neighbour.
    static std::array<LatLng, 4> strip_facing(CellId cell, const std::vector<LatLng>& corners, CellId neighbour) {
        const LatLng centre = globe::centre(cell);
        const LatLng beyond = globe::centre(neighbour);
        const auto after = [&](std::size_t side) { return corners[(side + 1) % corners.size()]; };
        const std::size_t side = std::ranges::min(std::views::iota(std::size_t{0}, corners.size()), {}, [&](auto one) {
            return globe::distance_m(corners[one], beyond) + globe::distance_m(after(one), beyond);
        });
        const auto inset = [&](LatLng corner) {
            constexpr double width = 0.2;
            return LatLng{std::lerp(corner.lat, centre.lat, width), std::lerp(corner.lng, centre.lng, width)};
        };
        return {corners[side], after(side), inset(after(side)), inset(corners[side])};
    }

    std::vector<CellId> cells_;
    /// The player behind each realm.
    std::vector<PlayerId> players_;
    borders::Map map_;
};

} // namespace

DrawnTile draw_realms_tile(const Game& game, TileId tile, std::optional<TileStamp> known) {
    // Rules that change after this raise the map's version, and the tile is then drawn again.
    const std::int64_t version = map_version(game);
    const conquest::Rules& rules = game.rules();
    if (tile.z < hex_zoom(rules)) {
        return draw_tile(game, tile, known);
    }
    const Box box = with_reach(tile.box(), rules.resolution);
    std::vector<CellId> regions = cover(box, region_resolutions(rules).front());
    DrawnTile drawn;
    CellsHeld holdings;
    const auto palette = game.store().read(Part::world, [&](Transaction& transaction) -> std::optional<Palette> {
        drawn.stamp = stamp_regions(transaction, regions);
        if (game.era(transaction).rules != rules) {
            drawn.stamp = {.map_version = version};
        }
        if (known && known->regions == drawn.stamp.regions) {
            return std::nullopt;
        }
        std::vector<PlayerId> owners;
        store::hexes::each_within(transaction, ranges_under(regions, rules.resolution),
                                  [&](CellId cell, conquest::Hex hex) {
                                      if (hex.owner() != conquest::nobody) {
                                          holdings[hex.owner()][cell] = public_view(rules, hex).score.whole();
                                          owners.push_back(hex.owner());
                                      }
                                  });
        return Palette(transaction, std::move(owners));
    });
    if (palette) {
        TileWriter writer(tile, "realms");
        if (!holdings.empty()) {
            Sway(cover(box, rules.resolution), holdings).draw(*palette, writer);
        }
        drawn.bytes = writer.finish();
    }
    return drawn;
}

} // namespace comarca::game
