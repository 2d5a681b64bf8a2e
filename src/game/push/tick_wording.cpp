#include "game/push/phrases.hpp"
#include "game/push/wording.hpp"
#include "store/tables/changes.hpp"
#include "store/tables/seasons.hpp"
#include "store/tables/walks.hpp"

#include <comarca/board/globe.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <utility>

namespace comarca::game {
namespace {

/// The attackers, the hardest first. Past a few they are only counted.
std::vector<std::string> attackers_named(Transaction& transaction, const Phrases& say,
                                         const std::map<PlayerId, conquest::Score>& taken_by) {
    constexpr std::size_t most_named = 8;
    std::vector<std::pair<PlayerId, conquest::Score>> attackers(taken_by.begin(), taken_by.end());
    std::ranges::stable_sort(attackers, std::greater(), &std::pair<PlayerId, conquest::Score>::second);
    std::vector<std::string> names;
    for (std::size_t i = 0; i < std::min(attackers.size(), most_named); ++i) {
        const auto attacker = store::players::load_one(transaction, attackers[i].first);
        names.push_back(attacker.value_or(store::Player{}).name.value_or(say("rival")));
    }
    if (attackers.size() > most_named) {
        names.push_back(say.counted("more_attackers", attackers.size() - most_named));
    }
    return names;
}

std::optional<Notification> word_attacks(Transaction& transaction, const Phrases& say, PlayerId player, Instant tick) {
    constexpr std::chrono::milliseconds moment{1};
    std::map<PlayerId, conquest::Score> taken_by;
    std::set<CellId> attacked;
    std::set<CellId> lost;
    conquest::Score taken;
    for (const store::Changes& changes : store::changes::latest(transaction, player, tick - moment, tick + moment, 1)) {
        for (const conquest::ScoreChanged& event : changes.events) {
            if (event.cause == conquest::Cause::attack) {
                taken_by[event.rival] += event.before - event.after;
                taken += event.before - event.after;
                attacked.insert(event.cell);
            }
            if (event.after.whole() >= 1) {
                lost.erase(event.cell);
            } else if (event.cause == conquest::Cause::attack) {
                lost.insert(event.cell);
            }
        }
    }
    if (attacked.empty()) {
        return std::nullopt;
    }
    const std::string names = say.list(attackers_named(transaction, say, taken_by));
    const std::string hexes = say.counted("hexes", std::ssize(attacked));
    return Notification{
        .title = lost.empty() ? say("under_attack") : say("lost", {{"hexes", say.counted("hexes", std::ssize(lost))}}),
        .body = say.counted("attacked", taken_by.size(),
                            {{"names", names}, {"hexes", hexes}, {"points", say.counted("points", taken.value())}}),
        .path = "/?hex=" + globe::to_string(lost.empty() ? *attacked.begin() : *lost.begin())};
}

std::optional<Notification> word_scores(Transaction& transaction, const Phrases& say, PlayerId player, Instant tick) {
    using Kind = conquest::Outcome::Kind;
    const std::vector<store::WalkId> walks = store::push::walks_scored_at(transaction, player, tick);
    if (walks.empty()) {
        return std::nullopt;
    }
    conquest::Score points;
    std::map<Kind, int> outcomes;
    for (const store::WalkId id : walks) {
        const auto result = store::walks::find(transaction, id).value().result.value_or(store::WalkResult{});
        points += result.points;
        for (const conquest::Outcome& outcome : result.outcomes) {
            ++outcomes[outcome.kind];
        }
    }
    std::vector<std::string> deeds{say.counted("captures", outcomes[Kind::gained])};
    if (const int attacks = outcomes[Kind::attacked]; attacks > 0) {
        deeds.push_back(say.counted("attacks", attacks));
    }
    if (const int assists = outcomes[Kind::assisted]; assists > 0) {
        deeds.push_back(say.counted("assists", assists));
    }
    return Notification{
        .title = say.counted("scored", walks.size()),
        .body = say("gained", {{"points", say.counted("points", points.value())}, {"deeds", say.list(deeds)}}),
        .path = "/walks"};
}

std::optional<Notification> word_season(Transaction& transaction, const Phrases& say, PlayerId player, Instant tick) {
    const std::vector<store::Season> seasons = store::seasons::all(transaction);
    const auto season = std::ranges::find(seasons, tick, &store::Season::ended);
    if (season == seasons.end()) {
        return std::nullopt;
    }
    const std::int64_t hexes = store::seasons::results(transaction, tick)[player].land.hexes;
    return Notification{.title = say("season_ended", {{"season", std::to_string(season->number)}}),
                        .body = say("season_result", {{"hexes", say.counted("hexes", hexes)}}),
                        .path = fmt::format("/leaderboard/seasons/{}", season->number)};
}

} // namespace

std::optional<Notification> word_tick(Transaction& transaction, const store::Listener& listener, Instant tick) {
    using enum store::PushKind;
    const Phrases say = Phrases::of(listener.settings.language);
    std::optional<Notification> whole;
    // The first part that has something to say gives the title and the page.
    for (const auto& [kind, word] :
         {std::pair(season, &word_season), {attacks, &word_attacks}, {scores, &word_scores}}) {
        const auto part = listener.settings.wants(kind) ? word(transaction, say, listener.player, tick) : std::nullopt;
        if (part && whole) {
            whole->body += fmt::format("\n{}. {}", part->title, part->body);
        } else if (part) {
            whole = part;
            whole->tag = fmt::format("tick-{}", tick.time_since_epoch() / std::chrono::seconds(1));
        }
    }
    return whole;
}

} // namespace comarca::game
