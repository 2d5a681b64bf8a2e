#include "json/document/lists.hpp"
#include "json/forms/stealth/level_json.hpp"
#include "json/forms/stealth/run_json.hpp"

namespace comarca::json {
namespace {

json::object node_json(const stealth::Node& node) {
    json::object out{{"id", node.id}, {"x", node.x}, {"y", node.y}};
    json::array tags;
    if (node.hide) {
        tags.emplace_back("hide");
    }
    if (node.blocker) {
        tags.emplace_back("blocker");
    }
    if (!tags.empty()) {
        out["tags"] = std::move(tags);
    }
    if (!node.key.empty()) {
        out["key"] = node.key;
    }
    if (node.stone) {
        out["stone"] = true;
    }
    return out;
}

json::object edge_json(const stealth::Edge& edge) {
    json::object out{{"from", edge.from}, {"to", edge.to}};
    if (!edge.door.empty()) {
        out["door"] = edge.door;
    }
    return out;
}

json::array line_json(const std::vector<std::string>& line) {
    json::array ids(line.begin(), line.end());
    return ids;
}

json::object pose_json(const stealth::Pose& pose) {
    return {{"at", pose.at}, {"facing", pose.facing ? json::value(*pose.facing) : json::value()}};
}

json::object tile_json(const LevelTiles::Tile& tile) {
    return {{"kind", tile.kind}, {"role", tile.role}};
}

json::object finding_json(const Error& finding) {
    return {{"place", finding.place}, {"message", finding.message}};
}

json::object enemy_json(const stealth::Enemy& enemy) {
    return {{"kind", kind_name(enemy)}, {"beat", list_json(enemy.beat, pose_json)}};
}

} // namespace

json::object level_json(const stealth::Blueprint& blueprint, const LevelTiles& tiles) {
    json::array nodes = list_json(blueprint.nodes, node_json);
    const bool tiled = !tiles.tiles.empty() && tiles.of_node.size() == nodes.size();
    for (std::size_t node = 0; tiled && node < nodes.size(); ++node) {
        nodes[node].get_object()["tile"] = tiles.of_node[node];
    }
    const stealth::Options& options = blueprint.options;
    json::object out;
    out["nodes"] = std::move(nodes);
    out["edges"] = list_json(blueprint.edges, edge_json);
    out["lines"] = list_json(blueprint.lines, line_json);
    out["enemies"] = list_json(blueprint.enemies, enemy_json);
    out["start"] = blueprint.start;
    out["exit"] = blueprint.exit;
    out["options"] = json::object{{"wait", options.wait},
                                  {"throw_range", options.throw_range},
                                  {"noise_radius", options.noise_radius},
                                  {"distraction_turns", options.distraction_turns},
                                  {"alarm_turns", options.alarm_turns}};
    if (tiled) {
        out["tiles"] = list_json(tiles.tiles, tile_json);
    }
    return out;
}

json::object findings_json(const stealth::Findings& findings) {
    return {{"faults", list_json(findings.faults, finding_json)},
            {"warnings", list_json(findings.warnings, finding_json)}};
}

std::string write_level(const stealth::Blueprint& blueprint, const LevelTiles& tiles) {
    json::object level = level_json(blueprint, tiles);
    level["version"] = level_version;
    return to_pretty_json(level);
}

Result<json::object> reading_json(LevelReading reading, std::size_t most_findings) {
    auto& [faults, warnings] = reading.findings;
    const std::size_t fault_count = faults.size();
    const std::size_t warning_count = warnings.size();
    faults.resize(std::min(faults.size(), most_findings));
    warnings.resize(std::min(warnings.size(), most_findings));
    json::object out = findings_json(reading.findings);
    out["fault_count"] = fault_count;
    out["warning_count"] = warning_count;
    out["level"] = nullptr;
    out["position"] = nullptr;
    if (reading.level) {
        Result<json::object> position = position_json(stealth::Run(*reading.level));
        if (!position) {
            return position;
        }
        out["level"] = level_json(reading.level->blueprint(), reading.tiles);
        out["position"] = std::move(*position);
    }
    return out;
}

} // namespace comarca::json
