#include "game/views/plans.hpp"

#include "game/map/drawing.hpp"
#include "game/map/totals.hpp"
#include "game/walks/backlog.hpp"
#include "store/tables/changes.hpp"
#include "store/tables/player_states.hpp"
#include "store/tables/teams.hpp"
#include "store/tables/world.hpp"

#include <comarca/board/degrees.hpp>
#include <comarca/board/globe.hpp>

#include <cmath>
#include <numbers>

namespace comarca::game {
namespace {

/// A situation, and the rules that were in force when it was read.
struct Footing {
    const conquest::Rules& rules;
    plan::Situation situation;
};

/// Ranges that hold every hex within `reach_m` of a position.
std::vector<store::CellRange> ranges_around(LatLng at, double reach_m, int resolution) {
    int coarse = resolution;
    while (coarse > 0 && globe::mean_edge_m(coarse) < reach_m / 4) {
        --coarse;
    }
    // Each ring reaches at least one mean edge farther, even where H3's cells are smallest.
    const int rings = static_cast<int>(reach_m / globe::mean_edge_m(coarse)) + 2;
    std::vector<CellId> parents = globe::disk(globe::cell_at(at, coarse), rings);
    sort_unique(parents);
    return ranges_under(parents, resolution);
}

std::vector<conquest::ScoreChanged> recent_events(Transaction& transaction, PlayerId player, Instant now) {
    constexpr std::size_t most_ticks = std::chrono::hours(plan::losses_recalled).count() + 1;
    const Instant after = std::max(now - plan::losses_recalled, store::world::load(transaction).season.after());
    std::vector<conquest::ScoreChanged> events;
    for (const store::Changes& changes :
         store::changes::latest(transaction, player, after, Instant::max(), most_ticks)) {
        events.insert(events.end(), changes.events.begin(), changes.events.end());
    }
    return events;
}

/// Its world holds the player's own hexes, and all within `reach_m` of `at`.
Footing load_footing(const Game& game, PlayerId player, LatLng at, double reach_m) {
    return with_backlog(game, player, [&](Transaction& transaction, const Backlog& backlog) {
        const conquest::Rules& rules = game.era(transaction).rules;
        conquest::World slice;
        const auto add = [&](CellId cell, conquest::Hex hex) {
            slice.set(cell, hex.holder == player ? hex : public_view(rules, hex));
        };
        slice.player(player) = store::player_states::state_of(transaction, player);
        store::hexes::each_held_by(transaction, std::span(&player, 1), add);
        store::hexes::each_within(transaction, ranges_around(at, reach_m, rules.resolution), add);

        plan::Situation situation{.player = player,
                                  .allies = store::teams::teammates(transaction, player),
                                  .now = game.now(),
                                  .offset = backlog.offset.value_or(conquest::solar_offset(at))};
        const std::vector<conquest::WalkSummary> unscored = backlog.summaries();
        std::vector<CellId> resolved;
        for (const conquest::WalkSummary& walk : unscored) {
            std::ranges::transform(walk.resolutions, std::back_inserter(resolved), &conquest::Resolution::cell);
        }
        sort_unique(resolved);
        store::hexes::each_at(transaction, resolved, add);
        situation.world =
            conquest::forecast(std::move(slice), rules, situation.offset, unscored, situation.allies).after;
        plan::note_losses(situation, recent_events(transaction, player, situation.now));
        return Footing{rules, std::move(situation)};
    });
}

Owners owners_met(const Game& game, std::span<const plan::Route> routes) {
    std::vector<PlayerId> ids;
    for (const plan::Route& route : routes) {
        for (const plan::Capture& capture : route.forecast.captures) {
            ids.insert(ids.end(), {capture.outcome.enemy, capture.outcome.ally});
        }
    }
    sort_unique(ids);
    std::erase(ids, conquest::nobody);
    return game.store().read(Part::world,
                             [&ids](Transaction& transaction) { return store::players::load(transaction, ids); });
}

} // namespace

Result<std::vector<plan::Prospect>> view_worth(const Game& game, PlayerId player, const Box& box) {
    const LatLng middle{(box.south + box.north) / 2, std::remainder((box.west + box.east) / 2, 360.0)};
    const double widest_lat = std::clamp(0.0, box.south, box.north);
    const double width_m = (box.east - box.west) * metres_per_degree * std::cos(widest_lat * std::numbers::pi / 180);
    const double height_m = (box.north - box.south) * metres_per_degree;
    const double edge_m = globe::mean_edge_m(game.rules().resolution);
    const double hex_area = 1.5 * std::numbers::sqrt3 * edge_m * edge_m;
    if ((width_m + 4 * edge_m) * (height_m + 4 * edge_m) > most_hexes_in_view * hex_area) {
        return fail(ErrorCode::too_large, "the box covers more than " + std::to_string(most_hexes_in_view) + " hexes");
    }
    const Footing footing = load_footing(game, player, middle, std::hypot(width_m, height_m) / 2 + 4 * edge_m);
    return plan::worth_a_walk(footing.rules, footing.situation, cover(box, footing.rules.resolution));
}

Result<PlanView> view_plan(const Game& game, PlayerId player, const plan::Streets& streets, const plan::Wish& wish) {
    const double reach_m = std::min(wish.max_m, plan::longest_loop_m) / 2 + plan::farthest_start_m;
    const Footing footing = load_footing(game, player, wish.from, reach_m);
    Result<plan::Plan> found = plan::plan_loops(streets, footing.rules, footing.situation, wish);
    if (!found) {
        return std::unexpected(found.error());
    }
    Owners owners = owners_met(game, found->loops);
    return PlanView{std::move(*found), std::move(owners)};
}

Result<RouteView> view_route(const Game& game, PlayerId player, std::vector<LatLng> path) {
    const LatLng middle = path.at(path.size() / 2);
    double reach_m = 0;
    for (const LatLng at : path) {
        reach_m = std::max(reach_m, globe::distance_m(middle, at));
    }
    const Footing footing = load_footing(game, player, middle, std::min(reach_m, plan::longest_route_m));
    Result<plan::Route> route = plan::forecast_route(footing.rules, footing.situation, std::move(path));
    if (!route) {
        return std::unexpected(route.error());
    }
    Owners owners = owners_met(game, std::span(&*route, 1));
    return RouteView{std::move(*route), std::move(owners)};
}

} // namespace comarca::game
