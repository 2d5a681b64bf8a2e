#include "game/ticks/tick.hpp"

#include "game/ledger/rows.hpp"
#include "game/push/queueing.hpp"
#include "game/seasons.hpp"
#include "game/sorted.hpp"
#include "game/ticks/gather.hpp"
#include "store/tables/ledger.hpp"

#include <algorithm>

namespace comarca::game {
namespace {

using store::Board;
using store::HexChange;

struct BaseMove {
    PlayerId player{};
    CellId cell{};
    bool has_moved = false;
};

/// All that a tick writes.
struct TickPlan {
    std::int64_t revision = 0;
    std::optional<store::ledger::Page> page; ///< Nothing if nobody is due.
    bool ends_season = false;
    std::vector<store::TakenWalk> walks;
    std::vector<BaseMove> base_moves;
    Rows rows;
    TickNews news;
    std::vector<store::PushMessage> messages;
};

/// As much of the world as a tick looks at: its players' states and hexes, and the hexes that they may reach.
Board load_slice(Transaction& transaction, const conquest::Rules& rules, const conquest::Tick& tick) {
    std::vector<PlayerId> due;
    std::vector<PlayerId> active;
    for (const conquest::DuePlayer& player : tick.players) {
        due.push_back(player.id);
        if (player.new_base || (is_decay_hour(rules, tick.time, player.offset) && !player.walked)) {
            active.push_back(player.id);
        }
    }
    for (const conquest::WalkSummary& walk : tick.walks) {
        active.push_back(walk.player);
    }
    sort_unique(due);
    sort_unique(active);

    Board board;
    constexpr std::size_t usual_hexes_per_player = 128;
    board.world.reserve(active.size() * usual_hexes_per_player);
    store::player_states::load(transaction, due, board);
    store::hexes::each_held_by(transaction, active, store::hexes::into(board.world));
    store::hexes::each_at(transaction, cells_to_load(board.world, rules, tick), store::hexes::into(board.world));

    std::vector<PlayerId> holders;
    for (const conquest::WalkSummary& walk : tick.walks) {
        for (const conquest::Resolution& resolution : walk.resolutions) {
            const PlayerId holder = board.world.hex(resolution.cell).holder;
            if (holder != conquest::nobody && !board.players.contains(holder)) {
                holders.push_back(holder);
            }
        }
    }
    sort_unique(holders);
    store::player_states::load(transaction, holders, board);
    return board;
}

Board without_hexes(const Board& board) {
    Board states{.players = board.players};
    for (const auto& entry : board.players) {
        states.world.player(entry.first) = board.world.player(entry.first);
    }
    return states;
}

std::vector<HexChange> first_visits(const conquest::World& slice, const conquest::Tick& tick) {
    std::vector<HexChange> changes;
    for (const conquest::WalkSummary& walk : tick.walks) {
        for (const CellId cell : walk.visited) {
            if (!slice.is_visited(cell)) {
                changes.push_back({.cell = cell});
            }
        }
    }
    return changes;
}

/// One change for each hex, sorted by cell. A hex's first event tells what it was before.
std::vector<HexChange> net_changes(std::vector<HexChange> changes, std::span<const conquest::ScoreChanged> events,
                                   const conquest::World& after) {
    for (const conquest::ScoreChanged& event : events) {
        const bool was_empty = event.before == conquest::Score{};
        changes.push_back({event.cell, was_empty ? conquest::Hex{} : conquest::Hex{event.player, event.before}});
    }
    std::ranges::stable_sort(changes, {}, &HexChange::cell);
    changes.erase(std::ranges::unique(changes, {}, &HexChange::cell).begin(), changes.end());
    for (HexChange& change : changes) {
        change.after = after.hex(change.cell);
    }
    std::erase_if(changes, [](const HexChange& change) { return change.before == change.after; });
    return changes;
}

TickNews news_of(const store::LedgerEntry& entry, const conquest::Tick& tick, const Played& played) {
    TickNews news{.ends_season = entry.ends_season};
    for (const conquest::ScoreChanged& event : played.events) {
        if (event.cause == conquest::Cause::attack) {
            news.attacked.push_back(event.player);
        }
    }
    for (const conquest::WalkSummary& walk : tick.walks) {
        news.scored.push_back(walk.player);
    }
    sort_unique(news.attacked);
    sort_unique(news.scored);
    return news;
}

TickPlan plan_tick(Transaction& transaction, const store::WorldRow& row, const Era& era, const Gathered& gathered) {
    const store::LedgerEntry& entry = gathered.entry;
    TickPlan plan{.revision = row.revision, .ends_season = entry.ends_season};
    if (entry.players.empty() && !entry.ends_season) {
        return plan;
    }
    plan.page = {entry.tick, era.id, store::encode_entry(entry).bytes};
    const StruckWalks struck = StruckWalks::load(transaction);
    const EntryAsTick tick = as_tick(era.rules, entry, struck);
    Board board = entry.ends_season ? load_board(transaction) : load_slice(transaction, era.rules, tick.tick);
    const Board before = without_hexes(board);
    std::vector<HexChange> visits = first_visits(board.world, tick.tick);

    Played played = play(board, era, entry, struck, tick);

    if (played.season) {
        plan.rows.clears_map = true;
        plan.rows.seasons.push_back(std::move(*played.season));
    } else {
        plan.rows.hexes = net_changes(std::move(visits), played.events, board.world);
    }
    plan.news = news_of(entry, tick.tick, played);
    plan.rows.add_states(before, board);
    store::changes::encode(entry.tick, std::move(played.events), plan.rows.changes);
    for (std::size_t i = 0; i < entry.walks.size(); ++i) {
        store::TakenWalk& taken = plan.walks.emplace_back(entry.walks[i].id, gathered.stretches[i]);
        if (played.results[i]) {
            taken.result = store::encode_result(*played.results[i]);
        }
    }
    std::ranges::sort(plan.walks, {}, &store::TakenWalk::id);
    for (const store::LedgerPlayer& player : entry.players) {
        if (player.new_base) {
            const bool has_moved = board.world.player(player.id).base == player.new_base &&
                                   before.world.player(player.id).base != player.new_base;
            plan.base_moves.push_back({player.id, *player.new_base, has_moved});
        }
    }
    return plan;
}

/// Fails if one of its walks has changed since it was planned, and the transaction must then be given up.
Result<void> write_tick(Transaction& transaction, store::WorldRow& row, const Era& era, Instant time,
                        const TickPlan& plan) {
    if (!store::walks::mark_taken(transaction, time, plan.walks)) {
        return fail(ErrorCode::io, "a walk changed while the tick was being worked out");
    }
    if (plan.page) {
        store::ledger::append(transaction, *plan.page);
        write_rows(transaction, row, era.rules, plan.rows);
    }
    for (const auto& [player, cell, has_moved] : plan.base_moves) {
        store::choices::finish_move(transaction, player, cell, has_moved ? std::optional(time) : std::nullopt);
    }
    if (plan.ends_season) {
        begin_next_season(transaction, row, time);
    }
    row.last_tick = time;
    row.tick_failure.clear();
    return {};
}

/// One try at one tick.
class Attempt {
public:
    Attempt(const Game& game, Instant time) : game_(game), time_(time), open_(catch_up_everyone(game)) {}

    /// Nothing if another server has run the tick.
    Result<std::optional<std::size_t>> run() {
        std::vector<PlayerId> players_to_cut;
        std::optional<TickPlan> plan = read_plan(&players_to_cut);
        if (!players_to_cut.empty()) {
            // Whatever comes in after this and needs cutting too waits for the next slot.
            cut_due_walks(game_, players_to_cut, time_);
            plan = read_plan(nullptr);
        }
        if (!plan) {
            return std::nullopt;
        }
        return game_.store().write(Part::world, [&](Transaction& transaction) { return write(transaction, *plan); });
    }

private:
    [[nodiscard]] bool is_next(const store::WorldRow& row) const {
        return row.last_tick == time_ - std::chrono::hours(1);
    }

    /// Only a tick of the clock has messages. One that plays the past, for an import or the demo, has none.
    TickPlan plan_with_messages(Transaction& transaction, const store::WorldRow& row, const Era& era,
                                const Gathered& gathered) const {
        TickPlan plan = plan_tick(transaction, row, era, gathered);
        plan.messages = messages_of_tick(game_, transaction, time_, plan.news);
        return plan;
    }

    /// If it is given `players_to_cut` and finds any, it stops there.
    std::optional<TickPlan> read_plan(std::vector<PlayerId>* players_to_cut) const {
        return game_.store().read(Part::world, [&](Transaction& transaction) -> std::optional<TickPlan> {
            const store::WorldRow row = store::world::load(transaction);
            if (!is_next(row)) {
                return std::nullopt;
            }
            const Era& era = game_.era(transaction, row.era);
            Gathered gathered = gather(game_, transaction, row, era, time_, open_);
            if (players_to_cut != nullptr && !gathered.players_to_cut.empty()) {
                *players_to_cut = std::move(gathered.players_to_cut);
                return std::nullopt;
            }
            return plan_with_messages(transaction, row, era, gathered);
        });
    }

    Result<std::optional<std::size_t>> write(Transaction& transaction, TickPlan& plan) const {
        store::WorldRow row = store::world::load(transaction);
        if (!is_next(row)) {
            return std::nullopt;
        }
        const Era& era = game_.era(transaction, row.era);
        if (row.revision != plan.revision) {
            // A void or a change of rules came in between. Under the lock no other can.
            plan = plan_with_messages(transaction, row, era, gather(game_, transaction, row, era, time_, open_));
        }
        if (const auto written = write_tick(transaction, row, era, time_, plan); !written) {
            return std::unexpected(written.error());
        }
        store::push::queue(transaction, plan.messages);
        store::world::save(transaction, row);
        return std::ranges::count_if(plan.walks, [](const store::TakenWalk& walk) { return walk.result.has_value(); });
    }

    const Game& game_;
    Instant time_;
    std::vector<OpenWalk> open_;
};

} // namespace

std::optional<std::size_t> run_tick(const Game& game, Instant time) {
    constexpr int attempts = 3;
    for (int attempt = 1;; ++attempt) {
        const auto scored = Attempt(game, time).run();
        if (scored) {
            return *scored;
        }
        if (attempt == attempts) {
            throw store::Failure(scored.error().text());
        }
    }
}

void run_tick_within(const Game& game, Transaction& transaction, store::WorldRow& row, const Era& era, Instant time) {
    run_tick_within(transaction, row, era, gather(game, transaction, row, era, time, {}));
}

void run_tick_within(Transaction& transaction, store::WorldRow& row, const Era& era, const Gathered& gathered) {
    const TickPlan plan = plan_tick(transaction, row, era, gathered);
    if (const auto written = write_tick(transaction, row, era, gathered.entry.tick, plan); !written) {
        throw store::Failure(written.error().text());
    }
}

} // namespace comarca::game
