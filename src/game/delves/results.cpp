#include "game/delves/results.hpp"

#include "game/walks/backlog.hpp"
#include "store/tables/player_states.hpp"

#include <comarca/board/globe.hpp>

namespace comarca::game {
namespace {

constexpr std::size_t results_listed = 20;
constexpr std::size_t standings_listed = 100;

} // namespace

DelveResults view_delve_results(const Delves& delves, const DelveSite& site, std::optional<PlayerId> viewer) {
    const PlayerId player = viewer.value_or(conquest::nobody);
    const bool open = viewer && delves.is_open(site, player);
    return delves.game().store().read(Part::world, [&](Transaction& transaction) {
        DelveResults results{.open = open, .own = store::delves::record_of(transaction, player, site.id)};
        for (const auto& [id, record] : store::delves::best_records(transaction, site.id, player, results_listed)) {
            results.best.emplace_back(store::players::load_one(transaction, id).value(), record);
        }
        if (open || !results.best.empty()) {
            results.delve = store::delves::load(transaction, site.id);
        }
        return results;
    });
}

DelveLeaderboard view_delve_leaderboard(const Game& game, std::optional<PlayerId> viewer) {
    return game.store().read(Part::world, [&](Transaction& transaction) {
        const std::vector<store::DelveStanding> standings = store::delves::standings(transaction);
        DelveLeaderboard board;
        std::int64_t rank = 0;
        for (std::size_t place = 0; place < standings.size(); ++place) {
            const store::DelveStanding& standing = standings[place];
            const bool tied = place > 0 && standing.escaped == standings[place - 1].escaped &&
                              standing.medals == standings[place - 1].medals;
            rank = tied ? rank : static_cast<std::int64_t>(place) + 1;
            const auto line = [&] {
                return DelveRank{store::players::load_one(transaction, standing.player).value(), rank, standing};
            };
            if (place < standings_listed) {
                board.best.push_back(line());
            }
            if (standing.player == viewer) {
                board.viewer = line();
            }
        }
        return board;
    });
}

std::map<std::string, store::DelveRecord> view_own_delves(const Game& game, PlayerId player) {
    return game.store().read(Part::world,
                             [&](Transaction& transaction) { return store::delves::records_of(transaction, player); });
}

std::size_t count_hexes_escaped(const Game& game, PlayerId player) {
    std::vector<CellId> escaped;
    for (const auto& [id, record] : view_own_delves(game, player)) {
        if (const std::optional<CellId> cell = globe::parse(id); cell && record.medals != 0) {
            escaped.push_back(*cell);
        }
    }
    return captured_among(game, player, escaped).size();
}

std::vector<CellId> hexes_opened_earlier(const Game& game, PlayerId player) {
    return game.store().read(Part::world, [&](Transaction& transaction) {
        const int resolution = game.era(transaction).rules.resolution;
        std::vector<CellId> cells = store::player_states::progress_of(transaction, player).captured;
        std::erase_if(cells, [resolution](CellId cell) { return globe::resolution(cell) == resolution; });
        return cells;
    });
}

} // namespace comarca::game
