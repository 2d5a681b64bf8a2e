#include "json/document/saved.hpp"
#include "json/forms/borders/palette.hpp"
#include "json/forms/borders/reading.hpp"

#include <charconv>

namespace comarca::json {
namespace {

using namespace borders;

constexpr int most_int = std::numeric_limits<int>::max();

void read_noise(const JsonField& noise, Rules& rules) {
    if (!noise.has_value() || !noise.raw()->is_object()) {
        rules.noise = noise.number_or(rules.noise);
        return;
    }
    for (const auto& [key, amplitude] : noise.members()) {
        (key == "default" ? rules.noise : rules.terrain_noise[read_letter(amplitude, key)]) = amplitude.number();
    }
}

Rules read_border_rules(const JsonField& root) {
    Rules rules;
    if (root["model"].has_value()) {
        rules.model = static_cast<Model>(root["model"].choice({"growth", "voronoi", "pressure"}));
    }
    if (root["policy"].has_value()) {
        rules.policy = static_cast<Policy>(root["policy"].choice({"first", "strongest", "contested"}));
    }
    if (root["margin"].present()) {
        rules.margin = root["margin"].number_or(unlimited);
    }
    rules.connected = root["connected"].boolean_or(rules.connected);
    read_noise(root["noise"], rules);
    rules.noise_scale = root["noise_scale"].number_or(rules.noise_scale);
    rules.snap = root["snap"].boolean_or(rules.snap);
    rules.snap_reach = root["snap_reach"].integer_or(rules.snap_reach, 0, most_int);
    rules.threshold = root["threshold"].number_or(rules.threshold);
    rules.floor = root["floor"].number_or(rules.floor);
    rules.holy_bonus = root["holy_bonus"].number_or(rules.holy_bonus);
    rules.half_life = root["half_life"].number_or(rules.half_life);
    rules.cutoff = root["cutoff"].number_or(rules.cutoff);
    if (root["distance"].has_value()) {
        rules.distance = static_cast<Distance>(root["distance"].choice({"straight", "travel"}));
    }
    rules.seed = read_seed(root["seed"], rules.seed);
    rules.found_every = root["found_every"].integer_or(rules.found_every, 0, most_int);
    return rules;
}

City read_city(const JsonField& field, const CellFinder& cells) {
    field.only_keys({"at", "weight", "holy", "lost"});
    return {cells.find(field["at"]), field["weight"].number_or(City{}.weight), field["holy"].boolean_or(false),
            field["lost"].has_value() ? std::optional(field["lost"].integer(0)) : std::nullopt};
}

void read_realms(const JsonField& list, const ScenarioLimits& limits, const CellFinder& cells, ScenarioFile& file) {
    std::size_t cities = 0;
    for (const JsonField& field : list.items(limits.realms)) {
        field.only_keys({"name", "cities", "budget", "alliance", "colour", "budget_growth", "weight_growth"});
        const std::size_t index = file.colours.size();
        Realm realm{.name = std::string(field["name"].text_or(fill_in("Realm {}", index))),
                    .budget = field["budget"].number_or(unlimited),
                    .alliance = std::string(field["alliance"].text_or("")),
                    .budget_growth = field["budget_growth"].number_or(0),
                    .weight_growth = field["weight_growth"].number_or(0)};
        for (const JsonField& city : field["cities"].items(limits.cities)) {
            realm.cities.push_back(read_city(city, cells));
        }
        if (cities += realm.cities.size(); cities > limits.cities) {
            list.fault(fill_in("has more cities than the limit of {}", limits.cities), ErrorCode::too_large);
            return;
        }
        const JsonField colour = field["colour"];
        file.colours.push_back(colour.has_value() ? read_colour(colour, colour.text()) : realm_colour(index));
        file.scenario.realms.push_back(std::move(realm));
    }
}

ScriptedEvent read_event(const JsonField& field, const CellFinder& cells, const Scenario& scenario) {
    field.only_keys({"turn", "kind", "at", "realm", "letter"});
    ScriptedEvent event{field["turn"].integer(1),
                        static_cast<ScriptedEvent::Kind>(field["kind"].choice({"found", "conquer", "lose", "terrain"})),
                        cells.find(field["at"]), nobody, field.place()};
    if (event.kind == ScriptedEvent::Kind::terrain) {
        event.letter = read_letter(field["letter"], field["letter"].text());
    } else if (field["letter"].present()) {
        field["letter"].fault("only an event of the kind \"terrain\" has a letter");
    } else if (event.kind != ScriptedEvent::Kind::lose) {
        event.realm = field["realm"].integer(0, std::max(0, static_cast<int>(scenario.realms.size()) - 1));
    }
    return event;
}

/// A city that the seed would put at sea gets plains to stand on.
Result<void> grow_terrain(Scenario& scenario, std::uint64_t seed) {
    auto terrain = generate_terrain(scenario.board, seed);
    if (!terrain) {
        return std::unexpected(terrain.error());
    }
    scenario.terrain = std::move(*terrain);
    for (const Realm& realm : scenario.realms) {
        for (const City& city : realm.cities) {
            char& letter = scenario.terrain[std::to_underlying(city.at)];
            letter = scenario.costs.at(letter) == impassable ? 'p' : letter;
        }
    }
    return {};
}

} // namespace

char read_letter(const JsonField& field, std::string_view text) {
    if (text.size() != 1 || text[0] < ' ' || text[0] > '~') {
        field.fault(in_quotes(text) + " is no terrain letter, which is one printable ASCII character");
        return 'p';
    }
    return text[0];
}

Colour read_colour(const JsonField& field, std::string_view text) {
    constexpr std::size_t length = 7;
    std::uint32_t value = 0;
    if (text.size() != length || text[0] != '#' ||
        std::from_chars(text.data() + 1, text.data() + length, value, 16).ptr != text.data() + length) {
        field.fault(in_quotes(text) + " is no colour of the form \"#rrggbb\"");
    }
    return Colour::rgb(value);
}

Result<ScenarioFile> scenario_from_json(const json::value& document, const ScenarioLimits& limits,
                                        const ReadTerrainFile& read_terrain_file) {
    JsonReader reader(document);
    const JsonField root = reader.root();
    check_version(root, scenario_version);
    root.only_keys({"board",       "terrain",   "costs",      "realms",      "model",   "policy",
                    "margin",      "connected", "noise",      "noise_scale", "snap",    "snap_reach",
                    "threshold",   "floor",     "holy_bonus", "half_life",   "cutoff",  "seed",
                    "found_every", "turn",      "turns",      "events",      "version", "distance"});
    ScenarioFile file;
    Scenario& scenario = file.scenario;
    read_board(root, limits, read_terrain_file, file);
    if (reader.fault()) {
        return std::unexpected(*reader.fault());
    }
    if (root["costs"].has_value()) {
        for (const auto& [key, cost] : root["costs"].members()) {
            scenario.costs[read_letter(cost, key)] = cost.number_or(impassable);
        }
    }
    const CellFinder cells(scenario.board, file.h3_cells);
    read_realms(root["realms"], limits, cells, file);
    scenario.rules = read_border_rules(root);
    scenario.turn = root["turn"].integer_or(0, 0, most_int);
    file.turns = root["turns"].integer_or(0, 0, limits.turns);
    for (const JsonField& event :
         root["events"].has_value() ? root["events"].items(limits.cities) : std::vector<JsonField>()) {
        file.events.push_back(read_event(event, cells, scenario));
    }
    if (const JsonField terrain = root["terrain"]; terrain.has_value() && scenario.terrain.empty() && !reader.fault()) {
        terrain.only_keys({"seed"});
        if (const auto grown = grow_terrain(scenario, read_seed(terrain["seed"], 0)); !grown) {
            return std::unexpected(grown.error());
        }
    }
    return reader.finish(std::move(file));
}

Result<ScenarioFile> read_scenario(std::string_view bytes, const ScenarioLimits& limits) {
    const Result<json::value> document = parse_json_file(bytes);
    return document ? scenario_from_json(*document, limits) : std::unexpected(document.error());
}

} // namespace comarca::json
