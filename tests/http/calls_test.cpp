#include "formats/calls/base64.hpp"
#include "formats/calls/intervals.hpp"
#include "formats/calls/origins.hpp"
#include "formats/calls/web_push.hpp"
#include "game/push/hours.hpp"
#include "http/gzip.hpp"
#include "http/stand_in.hpp"
#include "support/files.hpp"
#include "support/program.hpp"

#include <gtest/gtest.h>

namespace comarca::testing {
namespace {

using namespace std::chrono_literals;
using CallFault = game::CallAnswer::Fault;

TEST(WebPush, EncryptsTheExampleOfRfc8291) {
    const auto bytes = [](const char* text) { return formats::from_base64(text).value(); };
    const formats::web_push::Recipient recipient{
        .public_key = bytes("BCVxsr7N_eNgVRqvHtD0zTZsEc6-VV-JvLexhqUzORcxaOzi6-AYWXvTBHm4bjyPjs7Vd8pZGH6SRpkNtoIAiw4"),
        .auth_secret = bytes("BTBZMqHH6r4Tts7J_aSIgg")};
    const std::string message = "When I grow up, I want to be a watermelon";
    const std::string body = formats::web_push::encrypt(
        message, recipient, bytes("yfWPiYE-n46HLnH0KqZOF1fJJU3MYrct3AELtAQ-oRw"), bytes("DGv6ra1nlYgDCS1FRnbzlw"));
    EXPECT_EQ(formats::to_base64url(body),
              "DGv6ra1nlYgDCS1FRnbzlwAAEABBBP4z9KsN6nGRTbVYI_c7VJSPQTBtkgcy27mlmlMoZIIgDll6e3vCYLocInmYWAmS6TlzAC8wEqKK"
              "6PBru3jl7A_yl95bQpu6cVPTpK4Mqgkf1CXztLVBSt2Ks3oZwbuwXPXLWyouBWLVWGNWQexSgSxsj_Qulcy4a-fN");
    EXPECT_NE(formats::web_push::encrypt(message, recipient), formats::web_push::encrypt(message, recipient));
    EXPECT_EQ(formats::web_push::encrypt(std::string(formats::web_push::max_message_bytes, 'x'), recipient).size(),
              4096U);
}

TEST(Origins, AUrlIsAllowedOnlyIfNobodyCouldReadItAsAnother) {
    const std::vector<std::string> allowed{"https://push.example.org", "https://*.many.example", "http://127.0.0.1:81"};
    for (const char* const url : {"https://push.example.org/a?b=c", "https://PUSH.example.org:443",
                                  "https://eu.many.example/", "http://127.0.0.1:81/x"}) {
        EXPECT_TRUE(formats::is_at_any(url, allowed)) << url;
    }
    for (const char* const url :
         {"http://push.example.org/", "https://push.example.org:444/", "https://push.example.org.other.example/",
          "https://push.example.org@other.example/", "https://other.example\\@push.example.org/",
          "https://other.example#.many.example", "https://other.example/.many.example", "https://notmany.example/",
          "https://many.example/", "https://eu.many.example:8443/", "http://127.0.0.1:811/", "http://127.0.0.1:81/a b",
          "http://127.0.0.1:81/\r\nHost: x", "ftp://push.example.org/", "push.example.org", ""}) {
        EXPECT_FALSE(formats::is_at_any(url, allowed)) << url;
    }
}

TEST(IntervalsList, TakesWhatItCanOfAnOddListAndNoIdThatWouldChangeAPath) {
    using Kind = formats::intervals::Activity::Kind;
    const auto page = formats::intervals::read_page(R"([
        {"id": "i1", "type": "Hike", "source": "GARMIN_CONNECT", "start_date": "2026-03-01T10:00:00Z"},
        {"id": 22, "source": "STRAVA", "start_date_local": "2026-03-01T11:00:00"},
        {"id": "i3", "type": "Run", "trainer": true, "start_date": 5},
        {"id": "../../athlete/0", "type": "Walk"}, {"type": "Walk"}, null, 7])")
                          .value();
    ASSERT_EQ(page.activities.size(), 3U);
    EXPECT_EQ(page.activities[0].kind, Kind::on_foot);
    EXPECT_EQ(page.activities[1].kind, Kind::from_strava);
    EXPECT_EQ(page.activities[2].kind, Kind::other);
    EXPECT_FALSE(page.activities[2].start);
    for (const char* const junk : {"", "{}", "[1, 2]", "[{\"id\": \"i1\"", "<html>"}) {
        EXPECT_FALSE(formats::intervals::read_page(junk)) << junk;
    }
}

TEST(QuietHours, EndByThePlayersClockEvenWhenItChangesInTheNight) {
    const conquest::Instant midnight = std::chrono::sys_days(2026y / 3 / 29);
    store::Listener listener{.settings = {.quiet_from = 22 * 60, .quiet_until = 8 * 60}, .solar_offset = -5h};
    EXPECT_EQ(game::end_of_quiet(listener, midnight), std::nullopt);
    EXPECT_EQ(game::end_of_quiet(listener, midnight + 3h), midnight + 13h);
    listener.settings.clock = {.utc_offset = 60};
    EXPECT_EQ(game::end_of_quiet(listener, midnight), midnight + 7h);
    EXPECT_EQ(game::end_of_quiet(listener, midnight + 7h), std::nullopt);
    listener.settings.clock->change = {midnight + 1h, 120};
    EXPECT_EQ(game::end_of_quiet(listener, midnight), midnight + 6h);
}

class OutgoingCalls : public ::testing::Test {
protected:
    game::CallAnswer get(const std::string& url, std::chrono::milliseconds deadline = 1min) {
        return client({.url = url, .deadline = deadline, .max_answer_bytes = 1000}, {});
    }

    StandIn service{[](const Heard&) { return http_reply(200, "hello"); }};
    StandIn other{[](const Heard&) { return http_reply(200); }};
    game::Client client = calls_to(service).client;
};

TEST_F(OutgoingCalls, ReachOnlyTheAllowedOriginsAndFollowNoRedirect) {
    EXPECT_EQ(get(service.url()).body, "hello");
    EXPECT_EQ(get(other.url()).fault, CallFault::forbidden);
    service.always(http_reply(307, "", "Location: " + other.url() + "/\r\n"));
    EXPECT_EQ(get(service.url()).status, 307);
    EXPECT_TRUE(other.take().empty());
}

TEST_F(OutgoingCalls, TellAHangFromJunkAndFromTooMuch) {
    for (const auto& [reply, fault] : std::vector<std::pair<std::string, CallFault>>{
             {"", CallFault::broken},
             {"\x01\x02 not HTTP at all", CallFault::broken},
             {"HTTP/1.1 200 OK\r\nContent-Length: 500\r\n\r\ncut off", CallFault::broken},
             {http_reply(200, std::string(1001, 'x')), CallFault::too_large},
             {http_reply(200, http::gzip(std::string(100'000, 'x')), "Content-Encoding: gzip\r\n"),
              CallFault::too_large},
         }) {
        service.always(reply);
        EXPECT_EQ(get(service.url()).fault, fault) << reply.substr(0, 40);
    }
    service.always(std::nullopt);
    EXPECT_EQ(get(service.url(), 500ms).fault, CallFault::unanswered);
}

TEST_F(OutgoingCalls, ReadRetryAfterAsSecondsOrAsADate) {
    service.always(http_reply(429, "", "Retry-After: 90\r\n"));
    EXPECT_EQ(get(service.url()).retry_after, 90s);
    service.always(http_reply(429, "", "Retry-After: 72000\r\n"));
    EXPECT_EQ(get(service.url()).retry_after, 20h);
    service.always(http_reply(503, "", "Retry-After: Fri, 01 Jan 2100 00:00:00 GMT\r\n"));
    EXPECT_GT(get(service.url()).retry_after, 24h);
    service.always(http_reply(429, "", "Retry-After: soon\r\n"));
    EXPECT_EQ(get(service.url()).retry_after, std::nullopt);
}

TEST(CallOptions, OneThatIsNoAddressIsRefusedByName) {
    const ScratchDir folder;
    for (const char* const option : {"--push-origin", "--push-contact", "--intervals-url"}) {
        const Outcome outcome =
            run_comarca({"serve", "--data", folder.path("world"), "--port", "0", option, "nonsense"});
        EXPECT_EQ(outcome.status, 1);
        EXPECT_TRUE(outcome.err.contains(option)) << outcome.err;
    }
}

} // namespace
} // namespace comarca::testing
