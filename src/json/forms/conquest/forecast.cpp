#include "json/document/saved.hpp"
#include "json/forms/conquest/forecast_json.hpp"

#include <comarca/board/globe.hpp>

#include <algorithm>
#include <cmath>

namespace comarca::json {
namespace {

conquest::PlayerId read_member(const JsonField& field) {
    return conquest::PlayerId{field.integer(1)};
}

CellId read_cell_at(const JsonField& field, int resolution) {
    const CellId cell = read_cell(field);
    if (globe::is_valid(cell) && globe::resolution(cell) != resolution) {
        field.fault(fill_in("must be a cell of resolution {}", resolution));
    }
    return cell;
}

std::vector<CellId> read_regions(const JsonField& field, int finest) {
    std::vector<CellId> regions;
    int resolution = finest;
    for (const JsonField& region : items_if_any(field)) {
        if (const CellId first = read_cell(region); regions.empty() && globe::is_valid(first)) {
            resolution = std::min(finest, globe::resolution(first));
        }
        regions.push_back(read_cell_at(region, resolution));
    }
    std::ranges::sort(regions);
    return regions;
}

conquest::WalkSummary read_waiting_walk(const JsonField& field, const conquest::Forecaster& forecaster) {
    conquest::WalkSummary walk{.player = forecaster.player(), .end = read_time(field["end"])};
    for (const JsonField& event : field["events"].items()) {
        const std::size_t kind = event["kind"].choice({"capture", "recapture", "refused"});
        walk.resolutions.push_back({.time = read_time(event["t"]),
                                    .cell = read_cell_at(event["cell"], forecaster.rules().resolution),
                                    .kind = static_cast<conquest::ResolutionKind>(kind)});
    }
    return walk;
}

conquest::PlayerState read_own_state(const JsonField& root, int resolution) {
    constexpr int most = 1'000'000'000;
    conquest::PlayerState state;
    if (root["base"].has_value()) {
        state.base = read_cell_at(root["base"], resolution);
    }
    for (const JsonField& day : items_if_any(root["captures_by_day"])) {
        state.captures_by_day[day["day"].integer(-1, most)] = day["captures"].integer(0, most);
    }
    return state;
}

value moment_json(std::optional<conquest::Instant> time) {
    return time ? value(seconds_of(*time)) : value();
}

value owner_json(conquest::PlayerId player) {
    return player == conquest::nobody ? value() : value(std::to_underlying(player));
}

array cell_names_json(std::span<const CellId> cells) {
    return list_json(cells, [](CellId cell) { return globe::to_string(cell); });
}

array corners_json(CellId cell) {
    return list_json(globe::boundary(cell), [](LatLng corner) { return array{corner.lat, corner.lng}; });
}

object worth_json(const conquest::LiveWorth& worth) {
    return {{"length_m", std::round(worth.length_m)},
            {"chain", cell_names_json(worth.chain)},
            {"captures", worth.captures},
            {"attacked", cell_names_json(worth.attacked)},
            {"assisted", cell_names_json(worth.assisted)},
            {"snowball", worth.snowball.value()},
            {"points", worth.points.value()},
            {"damage", worth.damage.value()},
            {"given", worth.given.value()}};
}

void add_outlines(const conquest::LiveWorth& worth, object& outlines) {
    for (const std::vector<CellId>* cells : {&worth.chain, &worth.attacked, &worth.assisted}) {
        for (const CellId cell : *cells) {
            outlines[globe::to_string(cell)] = corners_json(cell);
        }
    }
}

object live_hex_json(const conquest::LiveHex& hex, const conquest::Rules& rules) {
    return {{"cell", globe::to_string(hex.cell)},
            {"outline", corners_json(hex.cell)},
            {"metres", std::floor(hex.metres)},
            {"needed", rules.capture_m},
            {"cooling", hex.cooling},
            {"owner", owner_json(hex.owner)},
            {"enemy", hex.is_enemy},
            {"ally", hex.is_ally}};
}

object announcement_json(const conquest::Announcement& said) {
    return {{"t", seconds_of(said.time)},
            {"kind", name(said.kind)},
            {"cell", said.cell ? value(globe::to_string(*said.cell)) : value()},
            {"owner", owner_json(said.owner)},
            {"reason", said.reason ? value(name(*said.reason)) : value()}};
}

} // namespace

Result<conquest::Forecaster> new_forecaster(std::string_view request) {
    return read_document(request, [](const JsonField& root) -> Result<conquest::Forecaster> {
        root.only_keys({"player", "preset", "rules"});
        return conquest::Forecaster(read_rules(root), read_member(root["player"]));
    });
}

Result<conquest::Surroundings> read_surroundings(std::string_view text, const conquest::Forecaster& forecaster) {
    return read_document(text, [&forecaster](const JsonField& root) -> Result<conquest::Surroundings> {
        const int resolution = forecaster.rules().resolution;
        conquest::Surroundings around{.regions = read_regions(root["regions"], resolution)};
        around.world.player(forecaster.player()) = read_own_state(root, resolution);
        for (const JsonField& hex : items_if_any(root["hexes"])) {
            around.world.set(read_cell_at(hex["cell"], resolution),
                             {.holder = read_member(hex["holder"]), .score = read_score(hex["score"])});
        }
        for (const JsonField& teammate : items_if_any(root["teammates"])) {
            around.teammates.push_back(read_member(teammate));
        }
        std::ranges::sort(around.teammates);
        for (const JsonField& walk : items_if_any(root["unscored"])) {
            around.unscored.push_back(read_waiting_walk(walk, forecaster));
        }
        if (root["offset_hours"].has_value()) {
            around.offset = conquest::Offset(root["offset_hours"].integer(-12, 12));
        }
        if (root["scored_until"].has_value()) {
            around.scored_until = read_time(root["scored_until"]);
        }
        return around;
    });
}

object forecast_json(const conquest::Forecaster::View& view, const conquest::Rules& rules) {
    object outlines;
    add_outlines(view.worth, outlines);
    for (const conquest::LiveWorth& ended : view.ended) {
        add_outlines(ended, outlines);
    }
    const char* const standing_still = view.resumes_at ? "interrupted" : "idle";
    object all = worth_json(view.worth);
    all["state"] = view.started ? "walking" : standing_still;
    all["started"] = moment_json(view.started);
    all["resumes_at"] = moment_json(view.resumes_at);
    all["hex"] = view.hex ? value(live_hex_json(*view.hex, rules)) : value();
    all["would_count"] = view.would_count;
    all["ended"] = list_json(view.ended, worth_json);
    all["outlines"] = std::move(outlines);
    all["uncharted"] = cell_names_json(view.uncharted);
    all["captures_left"] = view.captures_left;
    all["next_slot"] = moment_json(view.next_slot);
    all["announcements"] = list_json(view.announcements, announcement_json);
    return all;
}

} // namespace comarca::json
