#include "faults/hosted_world.hpp"
#include "formats/common/json.hpp"
#include "http/stand_in.hpp"
#include "support/both_stores.hpp"

#include <filesystem>

// The worlds that freeze_world.sh made, each with the answers that its own release gave.
namespace comarca::testing {
namespace {

/// Every field of `then` is as it was. Later releases may have added others.
void expect_kept(const boost::json::value& now, const boost::json::value& then, const std::string& place) {
    if (then.is_object() && now.is_object()) {
        for (const auto& [key, value] : then.as_object()) {
            const std::string inner = place + "/" + std::string(key);
            ASSERT_TRUE(now.as_object().contains(key)) << inner;
            expect_kept(now.at(key), value, inner);
        }
    } else if (then.is_array() && now.is_array()) {
        ASSERT_EQ(now.as_array().size(), then.as_array().size()) << place;
        for (std::size_t i = 0; i < then.as_array().size(); ++i) {
            expect_kept(now.at(i), then.at(i), place + "/" + std::to_string(i));
        }
    } else {
        EXPECT_EQ(now, then) << place;
    }
}

class ThawedWorld {
public:
    ThawedWorld(const std::string& archive, store::Location location) : world_(std::move(location)) {
        EXPECT_EQ(run({"tar", "-xzf", archive, "-C", folder_.path()}).status, 0);
        seen_.json = formats::parse_json(contents(folder_.path("seen.json"))).value();
        ana_ = bearer(seen_.text("/token"));
        bruno_ = bearer(seen_.text("/voided_token"));
        world_.move_clock(std::chrono::seconds(seen_.at("/now").as_int64() - world_.now()));
        EXPECT_TRUE(world_.admin_json({"restore", folder_.path("backup")}).flag("/verified"));
        server_ = world_.serve({"--intervals-url", intervals_.url(), "--sealing-key", folder_.path("sealing.key")});
        lucja_ = ask(server_->port(), {}, "POST /session", R"({"name": "łucja", "password": "long enough"})").session();
    }

    void expect_verified() const {
        EXPECT_TRUE(world_.admin_json({"verify"}).flag("/verified"));
        EXPECT_TRUE(world_.admin_json({"verify", "--full"}).flag("/verified"));
    }

    void expect_as_it_was() const {
        expect_kept(get(ana_, "/walks").at("/walks"), seen_.at("/walks/walks"), "Ana's walks");
        expect_kept(scores(), seen_.at("/leaderboard/players"), "the leaderboard");
        expect_kept(get(lucja_, "/walks").at("/walks"), seen_.at("/uploaded/walks"), "the upload");
        EXPECT_EQ(statuses(ana_), "scored scored scored under_way");
        EXPECT_EQ(statuses(bruno_), "void scored scored pending");
        EXPECT_EQ(statuses(lucja_), "pending");
        if (const boost::json::value* answers = seen_.json.as_object().if_contains("answers")) {
            for (const auto& [path, answer] : answers->as_object()) {
                expect_kept(get(ana_, path).json, answer, path);
            }
        }
    }

    void expect_sync_to_use_the_sealed_key() {
        if (seen_.json.as_object().contains("sync_authorization")) {
            ask(server_->port(), ana_, "POST /me/sync/check");
            const std::vector<Heard> heard = intervals_.await();
            ASSERT_FALSE(heard.empty());
            EXPECT_EQ(heard.front().headers.at("authorization"), seen_.text("/sync_authorization"));
        }
    }

    void expect_waiting_walks_to_score() {
        world_.await_scoring();
        world_.await_scoring();
        EXPECT_EQ(statuses(ana_), "scored scored scored scored");
        EXPECT_EQ(statuses(bruno_), "void scored scored scored");
        EXPECT_EQ(statuses(lucja_), "scored");
        if (seen_.json.as_object().contains("held_token")) {
            EXPECT_EQ(statuses(bearer(seen_.text("/held_token"))), "held");
        }
    }

    /// Voids a walk that the earlier release scored, and counts one that it voided. Then undoes each.
    void expect_voids_to_work_both_ways() const {
        const boost::json::value before = scores();
        const std::string scored = first_walk_of(ana_);
        EXPECT_GT(world_.admin_json({"void", scored}).number("/hexes_changed"), 0);
        EXPECT_NE(scores(), before);
        EXPECT_TRUE(world_.admin_json({"verify"}).flag("/verified"));
        EXPECT_EQ(world_.admin({"void", scored, "--undo"}).status, 0);
        EXPECT_EQ(scores(), before);

        const std::string voided = first_walk_of(bruno_);
        EXPECT_GT(world_.admin_json({"void", voided, "--undo"}).number("/hexes_changed"), 0);
        EXPECT_NE(scores(), before);
        EXPECT_EQ(world_.admin({"void", voided}).status, 0);
        EXPECT_EQ(scores(), before);
    }

private:
    [[nodiscard]] Answer get(const Login& login, const std::string& path) const {
        return ask(server_->port(), login, "GET " + path);
    }
    [[nodiscard]] boost::json::value scores() const { return get(ana_, "/leaderboard").at("/players"); }
    [[nodiscard]] std::string first_walk_of(const Login& login) const {
        return std::to_string(get(login, "/walks").at("/walks/0/id").as_int64());
    }
    [[nodiscard]] std::string statuses(const Login& login) const {
        const Answer answer = get(login, "/walks");
        std::string words;
        for (const boost::json::value& walk : answer.at("/walks").as_array()) {
            words += words.empty() ? "" : " ";
            words += walk.at("status").as_string();
        }
        return words;
    }

    ScratchDir folder_;
    Answer seen_;
    StandIn intervals_{[](const Heard&) { return http_reply(200, "[]"); }};
    HostedWorld world_;
    std::unique_ptr<ServerProcess> server_;
    Login ana_;
    Login bruno_;
    Login lucja_;
};

class EarlierReleases : public OnBothStores {};
RUN_ON_BOTH_STORES(EarlierReleases);

TEST_P(EarlierReleases, TheirWorldsOpenAsTheyWereAndPlayOn) {
    ASSERT_TRUE(std::filesystem::exists("tests/data/worlds/0.1.0.tar.gz"));
    for (const auto& archive : std::filesystem::directory_iterator("tests/data/worlds")) {
        SCOPED_TRACE(archive.path());
        ThawedWorld world(archive.path(), new_location());
        world.expect_verified();
        world.expect_as_it_was();
        world.expect_sync_to_use_the_sealed_key();
        world.expect_waiting_walks_to_score();
        world.expect_voids_to_work_both_ways();
        world.expect_verified();
    }
}

} // namespace
} // namespace comarca::testing
