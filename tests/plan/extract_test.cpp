#include "formats/streets/access.hpp"
#include "formats/streets/extract.hpp"
#include "street_samples/towns.hpp"
#include "support/files.hpp"

#include <gtest/gtest.h>

#include <filesystem>
#include <map>

namespace comarca::formats::streets {
namespace {

using plan::WayKind;
using TagList = std::map<std::string, std::string>;

Tags lookup_in(const TagList& tags) {
    return [&tags](const char* key) { return tags.contains(key) ? std::string_view(tags.at(key)) : ""; };
}

std::optional<WayKind> kind_of(const std::string& highway, TagList tags = {}) {
    tags["highway"] = highway;
    return walkable_kind(lookup_in(tags));
}

TEST(WalkableWays, AreSortedByHowPleasantTheyAre) {
    EXPECT_EQ(kind_of("footway"), WayKind::path);
    EXPECT_EQ(kind_of("path", {{"sac_scale", "mountain_hiking"}}), WayKind::path);
    EXPECT_EQ(kind_of("cycleway", {{"foot", "designated"}}), WayKind::path);
    EXPECT_EQ(kind_of("track", {{"access", "no"}, {"foot", "yes"}}), WayKind::path);
    EXPECT_EQ(kind_of("steps"), WayKind::steps);
    EXPECT_EQ(kind_of("residential", {{"oneway", "yes"}}), WayKind::quiet_street);
    EXPECT_EQ(kind_of("tertiary"), WayKind::street);
    EXPECT_EQ(kind_of("primary"), WayKind::main_road);
    EXPECT_EQ(kind_of("trunk", {{"sidewalk", "both"}}), WayKind::main_road);
}

TEST(WalkableWays, LeaveOutWhatIsForbiddenPrivateOrDangerous) {
    for (const char* highway : {"motorway", "motorway_link", "trunk", "construction", "proposed", "via_ferrata", ""}) {
        EXPECT_EQ(kind_of(highway), std::nullopt) << highway;
    }
    EXPECT_EQ(kind_of("motorway", {{"foot", "yes"}}), std::nullopt);
    EXPECT_EQ(kind_of("service", {{"service", "driveway"}}), std::nullopt);
    const std::vector<TagList::value_type> closing{{"foot", "no"},
                                                   {"foot", "private"},
                                                   {"foot", "use_sidepath"},
                                                   {"access", "private"},
                                                   {"access", "no"},
                                                   {"access", "customers"},
                                                   {"motorroad", "yes"},
                                                   {"indoor", "yes"},
                                                   {"foot:conditional", "no @ (Nov-Apr)"},
                                                   {"sac_scale", "demanding_mountain_hiking"},
                                                   {"sac_scale", "alpine_hiking"},
                                                   {"via_ferrata_scale", "1"}};
    for (const auto& tag : closing) {
        EXPECT_EQ(kind_of("path", {tag}), std::nullopt) << tag.first << "=" << tag.second;
    }
}

TEST(WalkableWays, EndAtALockedGateButNotAtAnOpenOne) {
    EXPECT_FALSE(stops_walkers(lookup_in({{"barrier", "gate"}})));
    EXPECT_FALSE(stops_walkers(lookup_in({{"barrier", "bollard"}, {"access", "no"}, {"foot", "yes"}})));
    EXPECT_TRUE(stops_walkers(lookup_in({{"barrier", "gate"}, {"locked", "yes"}})));
    EXPECT_TRUE(stops_walkers(lookup_in({{"barrier", "gate"}, {"access", "private"}})));
    EXPECT_TRUE(stops_walkers(lookup_in({{"barrier", "fence"}})));
}

class Extracts : public ::testing::Test {
protected:
    Result<Extract> read(const std::string& opl) { return read_extract(write_extract(folder, opl)); }

    testing::ScratchDir folder;
    /// Five in a row, 111 m apart.
    const std::string nodes = "n1 x9 y47\nn2 x9 y47.001\nn3 x9 y47.002\nn4 x9 y47.003\nn5 x9 y47.004\n";
    const std::string way = "w1 Thighway=path Nn1,n2,n3,n4,n5\n";
};

TEST_F(Extracts, ReadAlikeInAnyOrderAndEncoding) {
    EXPECT_EQ(read(nodes + way)->streets.size(), 5U);
    EXPECT_EQ(read(way + "n5 x9 y47.004\nn3 x9 y47.002\nn4 x9 y47.003\nn1 x9 y47\nn2 x9 y47.001\n")->streets.size(),
              5U);
    const std::string plain = write_extract(folder, nodes + way, "pbf,pbf_dense_nodes=false,pbf_compression=none");
    EXPECT_EQ(read_extract(plain)->streets.size(), 5U);
}

TEST_F(Extracts, CutAWayAtAMissingNodeOrALockedGate) {
    const std::string around = "n1 x9 y47\nn2 x9 y47.001\nn4 x9 y47.003\nn5 x9 y47.004\n";
    const Extract missing = read(around + way).value();
    const Extract locked = read(around + "n3 Tbarrier=gate,locked=yes x9 y47.002\n" + way).value();
    EXPECT_EQ(missing.broken_ways, 1U);
    EXPECT_EQ(locked.broken_ways, 0U);
    for (const plan::Streets* streets : {&missing.streets, &locked.streets}) {
        ASSERT_EQ(streets->size(), 4U);
        for (std::uint32_t point = 0; point < 4; ++point) {
            EXPECT_EQ(streets->links(point).size(), 1U);
        }
    }
}

TEST_F(Extracts, ThatAreCutOffAnywhereAreRefused) {
    const std::string whole = testing::contents(write_extract(folder, nodes + way));
    const auto read_start = [&](std::size_t size) {
        return read_extract(folder.write("cut.pbf", whole.substr(0, size)));
    };
    ASSERT_TRUE(read_start(whole.size()));
    for (std::size_t size = 0; size < whole.size(); size += 3) {
        EXPECT_FALSE(read_start(size)) << size;
    }
    EXPECT_TRUE(read_start(whole.size() - 5).error().text().contains("cut off"));
}

TEST_F(Extracts, ThatCannotBeUsedSayWhy) {
    const auto complaint = [](const std::string& path) { return read_extract(path).error().text(); };
    EXPECT_TRUE(complaint(folder.path("absent.pbf")).contains("absent.pbf: cannot be read"));
    EXPECT_TRUE(complaint(folder.path()).contains("cannot be read"));
    EXPECT_TRUE(complaint(folder.write("empty.pbf", "")).contains("is empty"));
    EXPECT_TRUE(complaint(folder.write("page.pbf", "<!doctype html>")).contains("is not an OpenStreetMap extract"));
    EXPECT_TRUE(complaint(folder.write("map.osm", "<?xml version='1.0'?><osm/>")).contains("osmium cat"));
    EXPECT_TRUE(read(nodes + "w1 Thighway=motorway Nn1,n2\n").error().text().contains("no way that a person may walk"));
    EXPECT_TRUE(read(way).error().text().contains("nodes are missing"));

    const std::string large = write_extract(folder, nodes + way);
    std::filesystem::resize_file(large, max_extract_bytes + 1);
    EXPECT_TRUE(complaint(large).contains("limit of 200 MB"));
    EXPECT_TRUE(complaint(large).contains("osmium extract"));
}

} // namespace
} // namespace comarca::formats::streets
