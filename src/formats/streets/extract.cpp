#include "formats/streets/extract.hpp"

#include "formats/common/text.hpp"
#include "formats/streets/access.hpp"

#include <fmt/core.h>
#include <osmium/io/pbf_input.hpp>
#include <osmium/osm/node.hpp>
#include <osmium/osm/way.hpp>

#include <algorithm>
#include <filesystem>
#include <fstream>

namespace comarca::formats::streets {
namespace {

constexpr std::string_view how_to_cut_down =
    "cut it down with: osmium extract --bbox WEST,SOUTH,EAST,NORTH LARGE.osm.pbf -o town.osm.pbf";
constexpr LatLng missing_node{1000, 0};
constexpr LatLng closed_node{2000, 0};

/// The walkable ways, with their nodes' ids one after another.
struct Ways {
    std::vector<std::int64_t> nodes;
    std::vector<std::pair<std::uint32_t, plan::WayKind>> ends_and_kinds;
};

std::unexpected<Error> too_many_points() {
    return fail(ErrorCode::too_large, fmt::format("its walkable ways have more than {} million points; {}",
                                                  plan::Streets::max_points / 1'000'000, how_to_cut_down));
}

Tags tags_of(const osmium::OSMObject& object) {
    return [&object](const char* key) { return std::string_view(object.tags().get_value_by_key(key, "")); };
}

/// Calls `visit` with each object of one type, until it returns false.
template <class Object>
void each_object(const osmium::io::File& file, const auto& visit) {
    // A pool of its own, so that no thread outlives the reading, and few blocks wait in memory.
    osmium::thread::Pool pool(1, 2);
    osmium::io::Reader reader(file, osmium::osm_entity_bits::from_item_type(Object::itemtype), pool,
                              osmium::io::read_meta::no);
    while (const osmium::memory::Buffer buffer = reader.read()) {
        for (const Object& object : buffer.select<Object>()) {
            if (!visit(object)) {
                return;
            }
        }
    }
    reader.close();
}

/// Nothing if there are far too many.
std::optional<Ways> read_ways(const osmium::io::File& file) {
    // In a grid each node is on two ways, and real streets have fewer.
    constexpr std::size_t most_uses_of_nodes = 2 * plan::Streets::max_points;
    Ways ways;
    each_object<osmium::Way>(file, [&ways](const osmium::Way& way) {
        if (const auto kind = walkable_kind(tags_of(way))) {
            for (const osmium::NodeRef& node : way.nodes()) {
                ways.nodes.push_back(node.ref());
            }
            ways.ends_and_kinds.emplace_back(static_cast<std::uint32_t>(ways.nodes.size()), *kind);
        }
        return ways.nodes.size() <= most_uses_of_nodes;
    });
    return ways.nodes.size() <= most_uses_of_nodes ? std::optional(std::move(ways)) : std::nullopt;
}

/// The position of each of the sorted `ids`.
std::vector<LatLng> read_nodes(const osmium::io::File& file, const std::vector<std::int64_t>& ids) {
    std::vector<LatLng> points(ids.size(), missing_node);
    auto place = ids.begin();
    each_object<osmium::Node>(file, [&](const osmium::Node& node) {
        // In a sorted file, the place of the last node is nearly always that of this one or just before it.
        place += place != ids.end() && *place < node.id() ? 1 : 0;
        if ((place != ids.end() && *place < node.id()) || (place != ids.begin() && *(place - 1) >= node.id())) {
            place = std::ranges::lower_bound(ids, node.id());
        }
        if (place != ids.end() && *place == node.id() && node.location().valid()) {
            const bool is_closed = !node.tags().empty() && stops_walkers(tags_of(node));
            points[place - ids.begin()] =
                is_closed ? closed_node : LatLng{node.location().lat(), node.location().lon()};
        }
        return true;
    });
    return points;
}

struct Network {
    std::vector<LatLng> points;
    std::vector<plan::Segment> segments;
    std::size_t broken_ways = 0;
};

/// A way is cut at each node that is missing or closed.
void join_ways(const Ways& ways, const std::vector<std::int64_t>& ids, Network& network) {
    network.segments.reserve(ways.nodes.size());
    std::size_t next = 0;
    for (const auto& [end, kind] : ways.ends_and_kinds) {
        std::optional<std::uint32_t> previous;
        bool is_broken = false;
        for (; next < end; ++next) {
            const auto point =
                static_cast<std::uint32_t>(std::ranges::lower_bound(ids, ways.nodes[next]) - ids.begin());
            const bool is_open = network.points[point].is_valid();
            if (previous && is_open && *previous != point) {
                network.segments.push_back({*previous, point, kind});
            }
            previous = is_open ? std::optional(point) : std::nullopt;
            is_broken = is_broken || network.points[point] == missing_node;
        }
        network.broken_ways += is_broken ? 1 : 0;
    }
}

/// Reads the ways first, so that only their nodes are ever in memory.
Result<Network> read_network(const osmium::io::File& file) {
    const std::optional<Ways> ways = read_ways(file);
    if (!ways) {
        return too_many_points();
    }
    if (ways->nodes.empty()) {
        return fail(ErrorCode::invalid, "has no way that a person may walk; it may be cut off before its ways");
    }
    std::vector<std::int64_t> ids = ways->nodes;
    std::ranges::sort(ids);
    ids.erase(std::unique(ids.begin(), ids.end()), ids.end());
    ids.shrink_to_fit();
    if (ids.size() > plan::Streets::max_points) {
        return too_many_points();
    }
    Network network{.points = read_nodes(file, ids)};
    join_ways(*ways, ids, network);
    if (network.segments.empty()) {
        return fail(ErrorCode::invalid, "has no way that a person may walk: its ways' nodes are missing or closed");
    }
    return network;
}

/// `start` is the first bytes. A PBF file begins with a length and a block that is named "OSMHeader".
Result<void> check_start(std::string_view start) {
    if (start.contains("OSMHeader")) {
        return {};
    }
    if (start.contains("<?xml") || start.contains("<osm") || start.starts_with("BZh") ||
        start.starts_with("\x1f\x8b")) {
        return fail(ErrorCode::unsupported, "is not an OpenStreetMap extract in the PBF format; if it is one in XML, "
                                            "convert it with: osmium cat map.osm -o map.osm.pbf");
    }
    return fail(ErrorCode::unsupported, start.empty() ? "is empty, and so no OpenStreetMap extract (.osm.pbf)"
                                                      : "is not an OpenStreetMap extract in the PBF format (.osm.pbf)");
}

Result<Extract> read_checked(const osmium::io::File& file) {
    Result<Network> network;
    try {
        network = read_network(file);
    } catch (const std::exception& error) {
        return fail(ErrorCode::malformed,
                    fmt::format("the OpenStreetMap extract is cut off or damaged ({})", printable(error.what())));
    }
    if (!network) {
        return std::unexpected(network.error());
    }
    auto streets = plan::Streets::make(std::move(network->points), std::move(network->segments));
    if (!streets) {
        return streets.error().code == ErrorCode::too_large ? too_many_points() : std::unexpected(streets.error());
    }
    return Extract{std::move(*streets), network->broken_ways};
}

constexpr std::size_t start_bytes = 64;

Result<Extract> read_from_disk(const std::string& path) {
    std::error_code failure;
    const std::uintmax_t size = std::filesystem::file_size(path, failure);
    std::ifstream stream;
    if (!failure) {
        stream.open(path, std::ios::binary);
    }
    if (!stream.is_open()) {
        return fail(ErrorCode::io, "cannot be read as a file" + (failure ? ": " + failure.message() : ""));
    }
    if (size > max_extract_bytes) {
        return fail(ErrorCode::too_large, fmt::format("is larger than the limit of {} MB for streets; {}",
                                                      max_extract_bytes >> 20U, how_to_cut_down));
    }
    std::string start(std::min<std::uintmax_t>(size, start_bytes), '\0');
    stream.read(start.data(), static_cast<std::streamsize>(start.size()));
    if (const auto checked = check_start(start); !checked) {
        return std::unexpected(checked.error());
    }
    // libosmium would fetch a name that begins like a URL, and read "-" from standard input.
    return read_checked(osmium::io::File(path.starts_with('/') ? path : "./" + path, "pbf"));
}

} // namespace

Result<Extract> read_extract(const std::string& path) {
    Result<Extract> extract = read_from_disk(path);
    if (!extract) {
        return std::unexpected(extract.error().within(printable(path)));
    }
    return extract;
}

} // namespace comarca::formats::streets
