#include "game/ledger/voids.hpp"

#include "game/ledger/replay.hpp"
#include "game/sorted.hpp"
#include "game/walks/backlog.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace comarca::game {
namespace {

using conquest::World;

struct Change {
    WalkRecord walk;
    WalkStatus to{};
};

/// All that a change of some walks' statuses comes to, worked out with no lock held.
struct VoidPlan {
    std::int64_t revision = 0;
    std::vector<Change> changes;
    VoidEffect effect;
    /// If the ledger had to be played again: the rows to write, and the snapshot that it started from.
    std::optional<Rows> rows;
    Instant replayed_after;
};

std::unexpected<Error> refuse(WalkId walk, std::string_view why) {
    return fail(ErrorCode::invalid, std::string(why), fmt::format("walk {}", std::to_underlying(walk)));
}

/// The closed season whose ledger holds the walk, if any.
const store::Season* closed_season_of(std::span<const store::Season> seasons, const WalkRecord& walk) {
    const auto season =
        std::ranges::lower_bound(seasons, walk.scored_at.value_or(Instant::max()), {}, &store::Season::ended);
    return season == seasons.end() ? nullptr : &*season;
}

/// C10: a void walk takes no time, so another may have scored it since.
Result<void> check_time_is_free(Transaction& transaction, const WalkRecord& walk, std::span<const Change> others) {
    if (walk.is_of_deleted_player()) {
        return {}; // Its times are gone.
    }
    const store::PlayerStretch wanted{walk.player, walk.stretch};
    for (const store::WalkTime& other : store::walks::times_during(transaction, std::span(&wanted, 1))) {
        const auto counts_again = [&](const Change& change) {
            return change.walk.id == other.id && change.to == WalkStatus::scored;
        };
        if (other.status == WalkStatus::scored || std::ranges::any_of(others, counts_again)) {
            return refuse(*walk.id, fmt::format("walk {} counts for some of the same time; void that one first",
                                                std::to_underlying(other.id)));
        }
    }
    return {};
}

Result<std::vector<Change>> changes_of_void(Transaction& transaction, std::vector<WalkId> ids, bool is_void,
                                            Instant now) {
    if (ids.empty() || ids.size() > max_walks_voided_at_once) {
        return fail(ErrorCode::invalid, fmt::format("give from 1 to {} walks", max_walks_voided_at_once));
    }
    sort_unique(ids);
    const std::vector<store::Season> seasons = store::seasons::all(transaction);
    std::vector<Change> changes;
    for (const WalkId id : ids) {
        std::optional<WalkRecord> walk = store::walks::find(transaction, id);
        if (!walk || walk->status == WalkStatus::history || walk->status == WalkStatus::covered ||
            walk->status == WalkStatus::withdrawn) {
            return refuse(id, "there is no walk of this number that scores");
        }
        if ((walk->status == WalkStatus::voided) == is_void) {
            continue;
        }
        if (const store::Season* season = closed_season_of(seasons, *walk);
            season != nullptr && !are_results_provisional(season->ended, now)) {
            return refuse(id, fmt::format("it is of season {}, whose results are final", season->number));
        }
        const WalkStatus counted = walk->scored_at ? WalkStatus::scored : WalkStatus::pending;
        if (!is_void && counted == WalkStatus::scored) {
            if (const auto free = check_time_is_free(transaction, *walk, changes); !free) {
                return std::unexpected(free.error());
            }
        }
        changes.push_back({std::move(*walk), is_void ? WalkStatus::voided : counted});
    }
    return changes;
}

/// The earliest time at which a tick may have gone by one of the walks: by scoring it, or by sparing its player decay.
std::optional<Instant> first_consequence(Transaction& transaction, const store::WorldRow& row, const Era& era,
                                         std::span<const Change> changes) {
    std::optional<Instant> first;
    for (const auto& [walk, to] : changes) {
        bool has_mattered = walk.scored_at.has_value();
        for (const auto& [player, offset] : store::player_states::offsets_of(transaction, std::span(&walk.player, 1))) {
            const Instant decay_hour = day_start(era.rules, game_day(era.rules, walk.second_step, offset) + 1, offset);
            // Under the rules of another era, the day may have turned at any hour.
            has_mattered = has_mattered || row.last_tick >= (walk.era == era.id ? decay_hour : walk.second_step);
        }
        if (has_mattered) {
            first =
                std::min({first.value_or(Instant::max()), walk.second_step, walk.scored_at.value_or(Instant::max())});
        }
    }
    return first;
}

Replayed replay_with(Transaction& transaction, std::span<const Change> changes, Instant from) {
    StruckWalks struck = StruckWalks::load(transaction);
    for (const auto& [walk, to] : changes) {
        if (is_struck(to)) {
            struck.add({.id = *walk.id,
                        .player = walk.player,
                        .stretch = walk.stretch,
                        .second_step = walk.second_step,
                        .scored_at = walk.scored_at});
        } else {
            struck.remove(*walk.id, walk.player);
        }
    }
    return replay_ledger(transaction, struck, {.from = from, .notes = true});
}

/// Scores the players' waiting walks, as they would be after `changes`.
World with_waiting_walks(const Game& game, Transaction& transaction, World world, std::span<const PlayerId> players,
                         std::span<const Change> changes) {
    std::vector<WalkRecord> unscored = store::walks::unscored_of(transaction, players);
    for (WalkRecord& record : unscored) {
        const auto change = std::ranges::find(changes, record.id, [](const Change& one) { return one.walk.id; });
        if (change != changes.end()) {
            record.status = change->to;
        }
    }
    const Era& era = game.era(transaction);
    for (const auto& [player, backlog] : make_backlogs(game, transaction, era, players, std::move(unscored))) {
        world = conquest::forecast(std::move(world), era.rules, backlog.offset.value_or(conquest::Offset{}),
                                   backlog.summaries(), store::teams::teammates(transaction, player))
                    .after;
    }
    return world;
}

void add_difference(Transaction& transaction, const conquest::Rules& rules, const World& before, const World& after,
                    VoidEffect& effect) {
    effect.hexes_changed = hex_changes(before, after).size();
    std::map<PlayerId, VoidEffect::OnPlayer> both;
    for (const auto& [player, standing] : standings_of(before, rules)) {
        both[player].before = standing;
    }
    for (const auto& [player, standing] : standings_of(after, rules)) {
        both[player].after = standing;
    }
    for (auto& [player, change] : both) {
        change.before.player = player;
        change.after.player = player;
        if (change.before != change.after) {
            change.player = store::players::load_one(transaction, player).value();
            effect.players.push_back(std::move(change));
        }
    }
}

World world_of(const store::HexList& hexes) {
    World world;
    for (const auto& [cell, hex] : hexes) {
        world.set(cell, hex);
    }
    return world;
}

VoidEffect effect_of(const Game& game, Transaction& transaction, const VoidPlan& plan, World before, World after) {
    VoidEffect effect;
    const std::vector<store::Season> seasons = store::seasons::all(transaction);
    const store::Season* closed = closed_season_of(seasons, plan.changes.front().walk);
    std::vector<PlayerId> waiting;
    for (const Change& change : plan.changes) {
        if (closed_season_of(seasons, change.walk) != closed) {
            closed = nullptr;
        }
        if (!change.walk.scored_at) {
            waiting.push_back(change.walk.player);
        }
    }
    if (closed != nullptr) {
        effect.closed_season = closed->number;
        const auto outcome = std::ranges::find(plan.rows->seasons, closed->ended, &store::SeasonOutcome::ended);
        add_difference(transaction, game.era(transaction, closed->era).rules,
                       world_of(store::seasons::hexes(transaction, closed->ended)),
                       world_of(store::decode_hexes(outcome->hexes.bytes)), effect);
        return effect;
    }
    sort_unique(waiting);
    effect.is_forecast = !waiting.empty();
    add_difference(transaction, game.era(transaction).rules,
                   with_waiting_walks(game, transaction, std::move(before), waiting, {}),
                   with_waiting_walks(game, transaction, std::move(after), waiting, plan.changes), effect);
    return effect;
}

VoidPlan plan_changes(const Game& game, Transaction& transaction, std::vector<Change> changes, bool with_effect) {
    const store::WorldRow row = store::world::load(transaction);
    VoidPlan plan{.revision = row.revision, .changes = std::move(changes)};
    const auto from = first_consequence(transaction, row, game.era(transaction, row.era), plan.changes);
    if (plan.changes.empty() || (!from && !with_effect)) {
        return plan;
    }
    store::Board stored = load_board(transaction);
    World after;
    if (from) {
        Replayed replayed = replay_with(transaction, plan.changes, *from);
        plan.rows = rows_to_match(transaction, stored, replayed);
        plan.replayed_after = replayed.after;
        after = std::move(replayed.board.world);
    } else {
        after = stored.world;
    }
    if (with_effect) {
        plan.effect = effect_of(game, transaction, plan, std::move(stored.world), std::move(after));
    }
    return plan;
}

void save_costs(Transaction& transaction, const VoidPlan& plan, Instant now) {
    std::map<PlayerId, store::VoidCost> unshared;
    for (const auto& [player, before, after] : plan.effect.players) {
        unshared[player.id] = {now, before.hexes - after.hexes, before.quarters - after.quarters};
    }
    for (const auto& [walk, to] : plan.changes) {
        std::optional<store::VoidCost> cost;
        if (to == WalkStatus::voided) {
            auto whole = unshared.extract(walk.player);
            cost = whole ? whole.mapped() : store::VoidCost{.at = now};
        }
        store::walks::save_void_cost(transaction, *walk.id, cost);
    }
}

/// Works the plan out, and then writes it. Only if the world has changed in between is it worked out under the lock.
Result<VoidEffect> carry_out(const Game& game, const std::function<Result<VoidPlan>(Transaction&)>& make_plan) {
    Result<VoidPlan> plan = game.store().read(Part::world, make_plan);
    if (!plan) {
        return std::unexpected(plan.error());
    }
    return game.store().write(Part::world, [&](Transaction& transaction) -> Result<VoidEffect> {
        store::WorldRow row = store::world::load(transaction);
        if (row.revision != plan->revision) {
            plan = make_plan(transaction);
            if (!plan) {
                return std::unexpected(plan.error());
            }
        }
        for (const auto& [walk, to] : plan->changes) {
            if (store::walks::change_status(transaction, std::span(&*walk.id, 1), walk.status, to) == 0) {
                return refuse(*walk.id, "it has changed just now; look at it again");
            }
        }
        save_costs(transaction, *plan, game.now());
        if (plan->rows) {
            write_rows(transaction, row, game.era(transaction, row.era).rules, *plan->rows);
            store::snapshots::erase_after(transaction, plan->replayed_after);
        }
        ++row.revision;
        store::world::save(transaction, row);
        return std::move(plan->effect);
    });
}

Result<VoidPlan> plan_void(const Game& game, Transaction& transaction, std::span<const WalkId> walks, bool is_void) {
    auto changes = changes_of_void(transaction, {walks.begin(), walks.end()}, is_void, game.now());
    if (!changes) {
        return std::unexpected(changes.error());
    }
    return plan_changes(game, transaction, std::move(*changes), true);
}

} // namespace

Result<VoidEffect> preview_void(const Game& game, std::span<const WalkId> walks, bool is_void) {
    Result<VoidPlan> plan = game.store().read(
        Part::world, [&](Transaction& transaction) { return plan_void(game, transaction, walks, is_void); });
    if (!plan) {
        return std::unexpected(plan.error());
    }
    return std::move(plan->effect);
}

Result<VoidEffect> set_void(const Game& game, std::span<const WalkId> walks, bool is_void) {
    return carry_out(game, [&](Transaction& transaction) { return plan_void(game, transaction, walks, is_void); });
}

Result<void> withdraw_walk(const Game& game, PlayerId player, WalkId walk) {
    const auto done = carry_out(game, [&](Transaction& transaction) -> Result<VoidPlan> {
        std::optional<WalkRecord> record = store::walks::find(transaction, walk);
        if (!record || record->player != player) {
            return refuse(walk, "you have no walk of this number");
        }
        if (record->status != WalkStatus::pending && record->status != WalkStatus::held) {
            return refuse(walk, "only a walk that has yet to score can be withdrawn");
        }
        return plan_changes(game, transaction, {{std::move(*record), WalkStatus::withdrawn}}, false);
    });
    return done ? Result<void>() : std::unexpected(done.error());
}

bool release_held(Transaction& transaction, WalkId walk) {
    return store::walks::change_status(transaction, std::span(&walk, 1), WalkStatus::held, WalkStatus::pending) > 0;
}

} // namespace comarca::game
