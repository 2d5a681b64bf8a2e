#include "formats/common/json.hpp"
#include "formats/zip/zipped_folder.hpp"
#include "game/calls/calls.hpp"
#include "game/push/phrases.hpp"
#include "game/push/queueing.hpp"
#include "game/seasons.hpp"
#include "http/application.hpp"
#include "http/club.hpp"
#include "http/push_reader.hpp"
#include "http/stand_in.hpp"
#include "store/backup.hpp"
#include "support/program.hpp"

#include <fmt/core.h>
#include <gtest/gtest.h>

namespace comarca::testing {
namespace {

using namespace std::chrono_literals;
using Said = std::vector<std::string>;

class Push : public ::testing::Test {
protected:
    /// Returns the device's path in the API.
    std::string subscribe(const Login& player, const std::string& name, const std::string& settings = "{}") {
        const Answer added = club.call(player, "POST /me/push", push_subscription(service.url() + "/" + name));
        EXPECT_EQ(club.call(player, "PATCH /me/push", settings).status, 200);
        return fmt::format("/me/push/{}", added.number("/id"));
    }

    /// What has been sent since the last call, each such as "/ana Title | Body | /path", sorted.
    Said sent() {
        club.application().calls().settle();
        Said said;
        for (const Heard& heard : service.take()) {
            const Answer message{.json = formats::parse_json(decrypt_push(heard.body)).value()};
            said.push_back(fmt::format("{} {} | {} | {}", heard.target, message.text("/title"), message.text("/body"),
                                       message.text("/path")));
        }
        std::ranges::sort(said);
        return said;
    }

    /// Ana takes a line of hexes, and the clock stands just after her slot, at 16:00 UTC on a Monday.
    void let_ana_settle() {
        club.call(ana, "POST /uploads", as_gpx(stroll(Club::opening - 3000, 3000)));
        club.pass(6h);
    }

    /// Ben has walked along it, and his slot is at midnight UTC.
    void let_ben_attack(int metres = 2400) {
        club.pass(2h);
        std::vector<conquest::Fix> fixes = stroll(club.now() - 3600, metres, {40.4, -3.7001});
        for (std::size_t i = 0; i < fixes.size(); ++i) {
            fixes[i].time += std::chrono::seconds(i * i / 3);
        }
        bens_walk = club.call(ben, "POST /uploads", as_gpx(fixes)).number("/walks/0/id");
    }

    void post_notice(const std::string& title = "Picnic") {
        EXPECT_EQ(club.call(olga, "POST /admin/notices", formats::to_json({{"title", title}, {"text", "Bring\nbread"}}))
                      .status,
                  201);
    }

    StandIn service{[](const Heard&) { return http_reply(201); }};
    ScratchDir keys;
    Club club{{.calls = std::make_shared<game::CallSettings>(calls_to(service, keys.path("sealing.key")))}};
    Login ana = club.add_player("Ana");
    Login ben = club.add_player("Ben");
    Login olga = club.add_player("Olga", true);
    double bens_walk = 0;
    const std::string notices = R"({"kinds": {"notices": true}})";
};

TEST_F(Push, AnAttackIsToldOnceAndOnlyAfterItsTick) {
    subscribe(ana, "ana");
    subscribe(ben, "ben");
    let_ana_settle();
    let_ben_attack();
    club.pass(5h);
    EXPECT_EQ(sent(), Said{});
    club.pass(1h);
    const Said said = sent();
    ASSERT_EQ(said.size(), 1U);
    EXPECT_EQ(said[0], "/ana You are under attack | Ben attacked 4 hexes of yours, which cost you 4 points. | "
                       "/?hex=88390ca343fffff");

    const std::string voiding = fmt::format("POST /admin/walks/{}/void", bens_walk);
    EXPECT_EQ(club.call(olga, voiding, R"({"void": true})").status, 200);
    EXPECT_EQ(club.call(olga, voiding, R"({"void": false})").status, 200);
    club.pass(8h);
    EXPECT_EQ(sent(), Said{});
}

TEST_F(Push, ALostHexIsTheHeadlineAndWhatATapOpens) {
    subscribe(ana, "ana");
    let_ana_settle();
    const std::string weakest = club.call(ana, "GET /walks").text("/walks/0/events/4/cell");
    let_ben_attack(3000);
    club.pass(6h);
    EXPECT_EQ(sent(),
              Said{"/ana You lost 1 hex | Ben attacked 5 hexes of yours, which cost you 5 points. | /?hex=" + weakest});
    EXPECT_EQ(club.call(ana, "GET /me/territory").number("/hexes"), 4);
}

TEST_F(Push, AnAttackerWithAMadeUpNameIsCalledByIt) {
    subscribe(ana, "ana");
    let_ana_settle();
    let_ben_attack();
    club.pass(6h);
    club.call(ben, "PUT /me/alias", R"({"alias": "Fox"})");
    const std::string said = sent().at(0);
    EXPECT_TRUE(said.contains("| Fox attacked") && !said.contains("Ben")) << said;
}

TEST_F(Push, AWalksScoreIsToldInThePlayersLanguageOnEachDevice) {
    subscribe(ana, "phone", R"({"kinds": {"scores": true}, "language": "es"})");
    subscribe(ana, "tablet");
    let_ana_settle();
    const std::string message = " Tu paseo ha puntuado | Has ganado 15 puntos con 5 capturas. | /walks";
    EXPECT_EQ(sent(), (Said{"/phone" + message, "/tablet" + message}));
    EXPECT_EQ(club.call(ana, "GET /walks").number("/walks/0/result/points"), 15);
}

TEST_F(Push, OnlyALanguageThatHasItsFileCanBeChosen) {
    subscribe(ana, "ana");
    for (const std::string_view language : game::push_languages()) {
        EXPECT_EQ(club.call(ana, "PATCH /me/push", formats::to_json({{"language", language}})).status, 200);
        EXPECT_EQ(club.call(ana, "GET /me/push").text("/language"), language);
    }
    EXPECT_EQ(club.call(ana, "PATCH /me/push", R"({"language": "xx"})").status, 422);
    EXPECT_EQ(game::push_language_for("es-419,es;q=0.9,en;q=0.8"), "es");
    EXPECT_EQ(game::push_language_for("esu"), std::nullopt);
    EXPECT_EQ(game::Phrases::of("xx").language(), "en");
}

TEST_F(Push, ABrowsersLanguageCountsWhenItSubscribesButNotWhenItRenews) {
    Login in_spanish = ana;
    in_spanish.headers.emplace_back("accept-language", "es-ES");
    subscribe(in_spanish, "phone");
    EXPECT_EQ(club.call(ana, "GET /me/push").text("/language"), "es");

    club.call(ana, "PATCH /me/push", R"({"language": "en"})");
    const std::string renewal = R"({"renewal": true, )" + push_subscription(service.url() + "/renewed").substr(1);
    club.call(in_spanish, "POST /me/push", renewal);
    const Answer after = club.call(ana, "GET /me/push");
    EXPECT_EQ(after.count("/devices"), 2U);
    EXPECT_EQ(after.text("/language"), "en");
}

TEST(PushPhrases, ALanguageMayHaveMoreFormsThanTwo) {
    const auto file = formats::parse_json(R"({"language": "pl", "decimal_mark": ",",
        "plurals": {"one": [1], "few": [2, 22, 122], "many": [5, 101]},
        "texts": {"points": {"one": "{n} punkt", "few": "{n} punkty", "many": "{n} punktów", "other": "{n} punktu"},
                  "list": "{others} i {last}"}})")
                          .value();
    const game::Phrases say(file);
    Said said;
    for (const double count : {1.0, -2.0, 5.0, 1022.0, 301.0, 1.25}) {
        said.push_back(say.counted("points", count));
    }
    EXPECT_EQ(say.list(said), "1 punkt, -2 punkty, 5 punktów, 1022 punkty, 301 punktów i 1,25 punktu");
    EXPECT_EQ(say.list({"{last}", "{n}"}), "{last} i {n}");
    EXPECT_EQ(say.counted("hexes", 2), "2 hexes");
}

TEST_F(Push, QuietHoursHoldAMessageAndAWalkVoidedMeanwhileIsNotToldOf) {
    const std::string night = R"("quiet": {"from": 1320, "until": 480}, "clock": {"utc_offset": 60})";
    subscribe(ana, "ana", "{" + night + "}");
    subscribe(olga, "olga", R"({"kinds": {"notices": true}, )" + night + "}");
    let_ana_settle();
    let_ben_attack();
    club.pass(6h);
    post_notice();
    EXPECT_EQ(sent(), Said{});
    club.call(olga, fmt::format("POST /admin/walks/{}/void", bens_walk), R"({"void": true})");
    club.pass(6h + 59min);
    EXPECT_EQ(sent(), Said{});
    club.pass(1min);
    EXPECT_EQ(sent(), Said{"/olga Picnic | Bring bread | /notices"});
}

TEST_F(Push, ATrackersCapturesAreToldAsTheyHappenAndToNobodyElse) {
    subscribe(ana, "ana", R"({"kinds": {"captures": true}})");
    subscribe(ben, "ben", R"({"kinds": {"captures": true}})");
    Said said;
    for (const conquest::Fix& fix : stroll(club.now(), 1500)) {
        const std::int64_t time = fix.time.time_since_epoch() / 1s;
        club.jump(std::chrono::seconds(time - club.now()));
        for (int repeat = 0; repeat < 2; ++repeat) {
            club.call({}, fmt::format("GET /trackers/osmand/{}?lat={}&lon={}&timestamp={}", ana.tracker_token,
                                      fix.at.lat, fix.at.lng, time));
            std::ranges::copy(sent(), std::back_inserter(said));
        }
    }
    const std::size_t captures = club.call(ana, "GET /walks").count("/walks/0/events");
    ASSERT_GT(captures, 0U);
    EXPECT_EQ(said, Said(captures, "/ana Hex captured! |  | /walks"));
}

TEST_F(Push, TheReminderComesOnlyOnADayWithoutAWalkAndTheSummaryOnSunday) {
    subscribe(ana, "ana", R"({"kinds": {"reminder": true, "weekly": true}, "clock": {"utc_offset": 60}})");
    let_ana_settle();
    club.pass(1h);
    EXPECT_EQ(sent(), Said{});
    club.pass(23h);
    EXPECT_EQ(sent(), Said{});
    club.pass(1h);
    EXPECT_EQ(sent(),
              Said{"/ana No walk yet today | Without one, 4 hexes may decay tonight. A short walk is enough. | /walk"});
    club.call(ana, "PATCH /me/push", R"({"kinds": {"reminder": false}})");
    club.pass(4 * 24h);
    EXPECT_EQ(sent(), Said{});
    club.pass(24h);
    const double after_decay = club.call(ana, "GET /me/territory").number("/points");
    EXPECT_EQ(sent(), Said{fmt::format("/ana Your week | 1 walk, 3 km, +{} points. You hold 5 hexes, and are number 1 "
                                       "in the table. | /leaderboard/me",
                                       after_decay)});
}

TEST_F(Push, ASeasonsEndAndTheTicksOtherNewsAreOneMessage) {
    subscribe(ana, "ana", R"({"kinds": {"season": true, "scores": true}})");
    ASSERT_TRUE(game::plan_season(club.game(), {.ends = club.game().now() + 6h}));
    let_ana_settle();
    EXPECT_EQ(sent(), Said{"/ana Season 1 has ended | You finished it with 5 hexes. The map is empty again.\n"
                           "Your walk has scored. You gained 15 points with 5 captures. | /leaderboard/seasons/1"});
}

TEST_F(Push, ANoticeIsToldWhenPostedAndAgainOnlyIfItsWalkMoves) {
    subscribe(ana, "ana", notices);
    subscribe(ben, "ben");
    const auto write = [&](const std::string& request, const char* title, std::int64_t starts) {
        const boost::json::object walk{{"starts", starts}, {"minutes", 60}, {"place", "The bridge"}};
        club.call(olga, request, formats::to_json({{"title", title}, {"text", "<b>{}"}, {"walk", walk}}));
        return sent();
    };
    EXPECT_EQ(write("POST /admin/notices", "Wlak", Club::opening), Said{"/ana Wlak | <b>{} | /notices"});
    EXPECT_EQ(write("PUT /admin/notices/1", "Walk", Club::opening), Said{});
    EXPECT_EQ(write("PUT /admin/notices/1", "Walk", Club::opening + 60), Said{"/ana Changed: Walk | <b>{} | /notices"});
}

TEST_F(Push, OnlyOrganisersHearOfTheReviewQueueAndOfTroubleAndOnlyOnce) {
    const std::string wanted = R"({"kinds": {"review": true, "trouble": true}})";
    subscribe(olga, "olga", wanted);
    subscribe(ben, "ben", wanted);
    club.call(ana, "POST /uploads", as_gpx(stroll(Club::opening - 3000, 3000)));
    club.pass(1h);
    EXPECT_EQ(sent(), Said{"/olga Walks to review | The queue holds 1 walk. | /review"});
    club.pass(2h);
    EXPECT_EQ(sent(), Said{});
    club.jump(72h);
    EXPECT_EQ(sent(),
              Said{"/olga The game needs you | Nothing has been scored for over 48 hours. Scoring waits for your "
                   "word. | /organiser"});
    club.jump(1h);
    EXPECT_EQ(sent(), Said{});
}

TEST_F(Push, TwoServersSendEachMessageOnce) {
    for (int device = 0; device < 10; ++device) {
        subscribe(ana, std::to_string(device), notices);
    }
    post_notice("One");
    post_notice("Two");
    game::Calls second(club.game(), calls_to(service));
    {
        const std::jthread beside([&second] { second.settle(); });
        club.application().calls().settle();
    }
    const Said said = sent();
    EXPECT_EQ(said.size(), 20U);
    EXPECT_EQ(std::ranges::adjacent_find(said), said.end());
}

TEST_F(Push, ARestoredWorldRepeatsNothing) {
    subscribe(ana, "ana", R"({"kinds": {"notices": true, "scores": true}})");
    post_notice();
    game::silence_the_past(club.game().store(), club.game().now() + 7h);
    let_ana_settle();
    EXPECT_EQ(sent(), Said{});
    post_notice();
    EXPECT_EQ(sent().size(), 1U);
}

TEST_F(Push, RestoringABackupKeepsItsDevicesAndDropsWhatItHadQueued) {
    subscribe(ana, "ana", notices);
    post_notice();
    const ScratchDir folder;
    ASSERT_TRUE(store::back_up(club.game().store(), folder.path("backup")));
    ASSERT_EQ(run_comarca({"admin", "restore", folder.path("backup"), "--data", folder.path("world")}).status, 0);
    const auto restored = store::open({.directory = folder.path("world")});
    const auto transaction = restored->begin(store::Part::world, store::Access::read);
    EXPECT_EQ(transaction->one<int>("SELECT count(*) FROM push_devices"), 1);
    EXPECT_EQ(transaction->one<int>("SELECT count(*) FROM push_messages"), 0);
    EXPECT_EQ(sent().size(), 1U);
}

TEST_F(Push, AnExportHasTheChoicesAndTheLinkButNoSecret) {
    subscribe(ana, "hush-endpoint", notices);
    club.call(ana, "PUT /me/sync", R"({"service": "intervals", "key": "hush-key"})");
    const ScratchDir folder;
    ASSERT_TRUE(formats::unzip_folder(folder.write("a.zip", club.call(ana, "GET /me/export").body), folder.path()));
    const std::string text = contents(folder.path("player.json"));
    const Answer player{.json = formats::parse_json(text).value()};
    EXPECT_TRUE(player.flag("/notifications/kinds/notices"));
    EXPECT_EQ(player.count("/notifications/devices"), 1U);
    EXPECT_EQ(player.text("/sync/service"), "intervals");
    EXPECT_FALSE(text.contains("hush"));
}

TEST_F(Push, ASubscriptionThatIsGoneIsDropped) {
    for (const int status : {404, 410}) {
        subscribe(ana, "ana", notices);
        service.always(http_reply(status));
        post_notice();
        post_notice();
        EXPECT_EQ(sent().size(), 1U);
        EXPECT_EQ(club.call(ana, "GET /me/push").count("/devices"), 0U);
    }
}

TEST_F(Push, AMessageThatWasNotTakenIsSentAgainAfterTheWaitAskedFor) {
    subscribe(ana, "ana", notices);
    service.always(http_reply(429, "", "Retry-After: 600\r\n"));
    post_notice();
    EXPECT_EQ(sent().size(), 1U);
    service.always("junk");
    club.jump(599s);
    EXPECT_EQ(sent(), Said{});
    club.jump(1s);
    EXPECT_EQ(sent().size(), 1U);
    EXPECT_EQ(club.call(ana, "GET /me/push").number("/devices/0/failures"), 2);
    service.always(http_reply(201));
    club.jump(1min);
    EXPECT_EQ(sent().size(), 1U);
    club.jump(2h);
    EXPECT_EQ(sent(), Said{});
    EXPECT_EQ(club.call(ana, "GET /me/push").number("/devices/0/failures"), 0);
}

TEST_F(Push, AServiceThatHangsHoldsUpNoTickNoRequestAndNobodyElse) {
    subscribe(ana, "ana", notices);
    const std::string bens = subscribe(ben, "ben");
    service.always(std::nullopt);
    game::CallSettings patient = calls_to(service);
    patient.push_deadline = 1h;
    game::Calls running(club.game(), patient);
    post_notice();
    running.start();
    EXPECT_EQ(service.await().at(0).target, "/ana");
    let_ana_settle();
    EXPECT_EQ(club.call(ana, "GET /walks").text("/walks/0/status"), "scored");
    club.call(ben, "POST " + bens + "/test");
    running.pusher().wake();
    const Heard heard = service.await().at(0);
    EXPECT_EQ(heard.target, "/ben");
    EXPECT_EQ(heard.headers.at("ttl"), "600");
    EXPECT_EQ(heard.headers.at("content-encoding"), "aes128gcm");
    EXPECT_TRUE(
        heard.headers.at("authorization").ends_with(", k=" + club.call(ben, "GET /me/push").text("/public_key")));
}

TEST_F(Push, ADeviceLastsOnlyAsLongAsItsLoginAndItsAccount) {
    const Answer token = club.call(ana, "POST /me/tokens", R"({"kind": "api"})");
    subscribe(bearer(token.text("/token")), "lent", notices);
    subscribe(ana, "own");
    subscribe(ben, "ben", notices);
    post_notice();
    club.call(ana, fmt::format("DELETE /me/tokens/{}", token.number("/id")));
    EXPECT_EQ(club.call(ana, "GET /me/push").count("/devices"), 1U);
    EXPECT_EQ(club.call(ben, "DELETE /me", "{}").status, 204);
    EXPECT_EQ(sent(), Said{"/own Picnic | Bring bread | /notices"});
    const auto count = [](game::Transaction& transaction) {
        return transaction.one<int>("SELECT count(*) FROM push_devices");
    };
    EXPECT_EQ(club.game().store().read(game::Part::world, count), 1);
}

TEST_F(Push, ABrowserBelongsToWhoeverSubscribedItLast) {
    const std::string anas = subscribe(ana, "shared", notices);
    EXPECT_EQ(club.call(ben, "DELETE " + anas).status, 404);
    EXPECT_EQ(club.call(ben, "POST " + anas + "/test").status, 404);
    post_notice();
    subscribe(ben, "shared");
    EXPECT_EQ(sent(), Said{});
    EXPECT_EQ(club.call(ana, "GET /me/push").count("/devices"), 0U);
}

TEST_F(Push, BadInputIsRefusedByItsCause) {
    StandIn not_allowed([](const Heard&) { return http_reply(201); });
    const auto with = [&](const std::string& old, const std::string& instead) {
        std::string body = push_subscription(service.url());
        return body.replace(body.find(old), old.size(), instead);
    };
    for (const auto& [request, body, outcome, place] : std::vector<std::array<std::string, 4>>{
             {"POST", push_subscription(not_allowed.url()), "422 push_service_refused", "endpoint"},
             {"POST", with("http://", "http://me@"), "422 invalid", "endpoint"},
             {"POST", with("BCVx", "BCVy"), "422 invalid", "keys.p256dh"},
             {"POST", with("BTBZ", ""), "422 invalid", "keys.auth"},
             {"POST", "{}", "422 invalid", "endpoint"},
             {"PATCH", R"({"kinds": {"gossip": true}})", "422 invalid", "kinds.gossip"},
             {"PATCH", R"({"quiet": {"from": 1440, "until": 0}})", "422 invalid", "quiet.from"},
         }) {
        const Answer answer = club.call(ana, request + " /me/push", body);
        EXPECT_EQ(answer.outcome(), outcome) << body;
        EXPECT_TRUE(answer.text("/detail").starts_with(place)) << answer.body;
    }
    EXPECT_EQ(club.call(ana, "GET /me/push").count("/devices"), 0U);
}

} // namespace
} // namespace comarca::testing
