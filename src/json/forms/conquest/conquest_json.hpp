#pragma once

#include "json/document/lists.hpp"

#include <comarca/json/conquest.hpp>

#include <span>
#include <vector>

/// The parts that conquest's forms are made of. Times are Unix seconds, scores are points, and cells are H3's names.
namespace comarca::json {

// ---- Values

[[nodiscard]] double seconds_of(conquest::Instant time);
/// Rounds to the millisecond. Fails outside the years 1970 to 9999.
[[nodiscard]] Result<conquest::Instant> instant_of(double seconds);
[[nodiscard]] conquest::Instant read_time(const JsonField& field);

/// After a fault this is no cell, so check the reader before the engine is given it.
[[nodiscard]] CellId read_cell(const JsonField& field);
[[nodiscard]] conquest::Score read_score(const JsonField& field);

/// As a fix holds it. Some devices report an unknown accuracy as -1, which becomes 0.
[[nodiscard]] float accuracy_of(double metres);

/// {"t", "lat", "lng", "accuracy", "motion", "guess"}, of which the last three may be left out. A position off the
/// globe is no fault, since C5 drops it.
[[nodiscard]] conquest::Fix read_fix(const JsonField& field);
[[nodiscard]] object fix_json(const conquest::Fix& fix);

/// What `read_item` makes of each item.
template <class Read>
[[nodiscard]] auto read_list(const JsonField& field, Read read_item) {
    std::vector<std::invoke_result_t<Read, JsonField>> list;
    for (const JsonField& item : field.items()) {
        list.push_back(read_item(item));
    }
    return list;
}

// ---- Rules

/// Fails, with no place, if there is no such rule or the value is not of its kind. Bounds are for `conquest::check`.
[[nodiscard]] Result<void> set_rule(conquest::Rules& rules, std::string_view name, const value& given);
/// `base` with the rules that an object names. After a fault, `base` itself.
[[nodiscard]] conquest::Rules read_rule_changes(const JsonField& changes, const conquest::Rules& base);
/// The "preset" of an object, with the changes in its "rules". Either may be left out.
[[nodiscard]] conquest::Rules read_rules(const JsonField& root);
[[nodiscard]] object all_rules_json(const conquest::Rules& rules);

/// {"NAME": ["PLAYER"]}, which may be left out.
[[nodiscard]] std::vector<conquest::NamedTeam> read_teams(const JsonField& field);

// ---- What a world remembers. Players are named by their ids.

[[nodiscard]] object splitter_json(const conquest::WalkSplitter::State& state);
[[nodiscard]] conquest::WalkSplitter::State read_splitter(const JsonField& field);

[[nodiscard]] object summary_json(const conquest::WalkSummary& walk);
[[nodiscard]] conquest::WalkSummary read_summary(const JsonField& field);

[[nodiscard]] object player_state_json(const conquest::PlayerState& player);
[[nodiscard]] conquest::PlayerState read_player_state(const JsonField& field);

/// [[CELL, HOLDER, SCORE]] for each visited hex, sorted.
[[nodiscard]] array hexes_json(const conquest::World& world);
void read_hexes(const JsonField& field, conquest::World& world);

// ---- Answers

/// {"start", "end", "ended", "steps", "events"}. A walk under way has no ending.
[[nodiscard]] object walk_outline_json(conquest::Stretch stretch, std::optional<conquest::Ending> ended,
                                       std::size_t steps, std::span<const conquest::Resolution> events);

/// The same for each of a player's walks that no tick has scored yet.
[[nodiscard]] array unscored_walks_json(const conquest::LiveWorld& world, std::string_view player);

/// A change of a score, and the tick that made it.
struct TimedEvent {
    conquest::Instant time;
    conquest::ScoreChanged change;
};

/// For a replay's or a world's ticks: it adds their changes to `events`.
[[nodiscard]] conquest::LiveWorld::OnTick event_keeper(std::vector<TimedEvent>& events);

/// [{"t", "cell", "player", "cause", "before", "after", "rival"}]. `names` are those of the players, by id.
[[nodiscard]] array events_json(std::span<const TimedEvent> events, std::span<const std::string> names);
[[nodiscard]] std::vector<std::string> player_names(const conquest::LiveWorld& world);

/// As `write_world`.
[[nodiscard]] object world_json(const conquest::World& world, std::span<const std::string> names);

// ---- Requests, each of which may have "preset" and "rules"

/// {"players": {"NAME": [[FIX]]}, "seed", "until", "teams", "events"} gives what `comarca replay` does.
[[nodiscard]] Result<object> answer_replay(std::string_view request);
/// {"fixes"} gives what `comarca track` does.
[[nodiscard]] Result<object> answer_track(std::string_view request);
/// From {"seed", "teams"}.
[[nodiscard]] Result<conquest::LiveWorld> new_world(std::string_view request);

} // namespace comarca::json
