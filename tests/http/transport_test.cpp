#include "http/client.hpp"
#include "http/dispatcher.hpp"
#include "http/gzip.hpp"
#include "http/numbered_tokens.hpp"
#include "http/transport/server.hpp"
#include "http/transport/wire.hpp"
#include "store/transaction.hpp"
#include "support/files.hpp"
#include "support/program.hpp"

#include <gtest/gtest.h>

#include <future>
#include <list>

namespace comarca::testing {
namespace {

using namespace http;
using namespace std::chrono_literals;

const char* const as_member = "Authorization: Bearer 1\r\n";

class Transport : public ::testing::Test {
protected:
    ~Transport() override { release(); }

    std::uint16_t start() {
        server = std::move(Server::start(listening, dispatcher).value());
        return server->port();
    }

    void release() {
        released = true;
        released.notify_all();
    }

    void await_held(int count) const {
        while (held < count) {
            std::this_thread::sleep_for(1ms);
        }
    }

    void write_certificate(const std::string& name) {
        ASSERT_EQ(run({"openssl", "req", "-x509", "-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:P-256", "-nodes",
                       "-subj", "/CN=" + name, "-keyout", folder.path("key.pem"), "-out", folder.path("cert.pem")})
                      .status,
                  0);
        listening.tls_cert = folder.path("cert.pem");
        listening.tls_key = folder.path("key.pem");
    }

    Router routes() {
        const auto echo = [](Request& request) { return Response{.body = request.body}; };
        Router router;
        router.add({"POST", "/echo", Access::open, Lane::io, 100}, echo);
        router.add({"POST", "/large", Access::member, Lane::io, 4 * mebibyte}, echo);
        router.add({"GET", "/rare", Access::member, Lane::store, 0, {0.001, 2}}, echo);
        router.add({"GET", "/track/{token}", Access::tracker, Lane::store, 0, {0.001, 2}}, echo);
        router.add({"GET", "/who", Access::open, Lane::io}, [](Request& request) {
            return Response{.body = request.address + (request.secure ? " https" : " http")};
        });
        router.add({"GET", "/say/{word}.txt", Access::open}, [](Request& request) {
            return Response{.body = std::string(request.param("word"))}.with("Word",
                                                                             std::string(request.param("word")));
        });
        router.add({"GET", "/long", Access::open}, [](Request&) {
            return Response{.content_type = "application/json", .body = std::string(32 * mebibyte, ' ')};
        });
        router.add({"GET", "/stream/{size}", Access::open}, [](Request& request) {
            const std::uint64_t size = request.param_integer("size");
            const auto read = [](std::uint64_t offset) { return std::string("abcdef").substr(offset, 2); };
            return Response{.stream = std::make_shared<Stream>(Stream{.size = size, .read = read})};
        });
        router.add({"GET", "/hold", Access::member, Lane::heavy}, [this](Request&) {
            ++held;
            released.wait(false);
            return no_content();
        });
        router.add({"GET", "/light", Access::member, Lane::heavy}, echo);
        router.add({"GET", "/throw", Access::open}, [](Request&) -> Response { throw store::Failure("disk full"); });
        router.add_deferred({"GET", "/forget", Access::open}, [](Request&, const Reply&) {});
        return router;
    }

    ScratchDir folder;
    Listening listening;
    std::atomic<int> held = 0;
    std::atomic<bool> released = false;
    NumberedTokens directory;
    Dispatcher dispatcher{routes(), directory, {}};
    std::unique_ptr<Server> server;
};

TEST_F(Transport, OneConnectionCarriesManyRequestsHoweverTheyAreCut) {
    Client client(start());
    const std::string request = "POST /echo HTTP/1.1\r\nContent-Length: 2\r\n\r\nhi";
    client.send(request + "GET /nowhere HTTP/1.1\r\n\r\n" + request);
    EXPECT_EQ(client.receive().body, "hi");
    EXPECT_EQ(client.receive().status, 404);
    EXPECT_EQ(client.receive().body, "hi");
    for (const char byte : request) {
        client.send({&byte, 1});
        std::this_thread::sleep_for(200us);
    }
    EXPECT_EQ(client.receive().body, "hi");
    EXPECT_EQ(client.ask("POST /echo", "Connection: close\r\n", "bye").body, "bye");
    EXPECT_TRUE(client.ends());
}

TEST_F(Transport, HeadGivesTheLengthWithoutTheBody) {
    Client client(start());
    EXPECT_EQ(client.ask("HEAD /say/hello.txt").header("Content-Length"), "5");
    EXPECT_EQ(client.ask("GET /say/a%20b.txt").body, "a b");
    EXPECT_EQ(client.ask("GET http://127.0.0.1/say/far.txt?a=b").body, "far");
    EXPECT_EQ(client.ask("GET /echo").header("Allow"), "POST");
}

TEST_F(Transport, TextCannotAddAHeader) {
    const Response response = Client(start()).ask("GET /say/a%0D%0AEvil:%201.txt");
    EXPECT_EQ(response.header("Word"), "a");
    EXPECT_EQ(response.header("Evil"), "");
}

TEST_F(Transport, ChunkedBodiesAreJoinedAndLimited) {
    Client client(start());
    const std::string head = "POST /echo HTTP/1.1\r\nTransfer-Encoding: chunked\r\n\r\n";
    client.send(head + "2\r\nab\r\n1;x=y\r\nc\r\n0\r\nTrailer: 1\r\n\r\n");
    EXPECT_EQ(client.receive().body, "abc");
    client.send(head + "65\r\n" + std::string(101, 'x') + "\r\n");
    EXPECT_EQ(client.receive().status, 413);
}

/// Hands the parser one piece after another, as a connection does. Returns the status of its refusal, or 0.
int refusal_of_pieces(RequestParser& parser, const std::vector<std::string>& pieces) {
    boost::beast::flat_buffer unread;
    for (const std::string& piece : pieces) {
        unread.commit(boost::asio::buffer_copy(unread.prepare(piece.size()), boost::asio::buffer(piece)));
        std::optional<Response> refusal = parser.take_from(unread);
        if (!refusal && parser.is_header_done()) {
            refusal = parser.take_from(unread);
        }
        if (refusal) {
            return refusal->status;
        }
    }
    return 0;
}

TEST_F(Transport, AChunkedBodyMayArriveInPiecesOfAnySize) {
    const std::string head = "POST /echo HTTP/1.1\r\nTransfer-Encoding: chunked\r\n\r\n";
    for (const auto& [chunks, body] : {std::pair{"0\r\n\r\n", ""}, {"2\r\nab\r\n0\r\n\r\n", "ab"}}) {
        const std::string whole = head + chunks;
        for (std::size_t size = 1; size <= whole.size(); ++size) {
            std::vector<std::string> pieces;
            for (std::size_t start = 0; start < whole.size(); start += size) {
                pieces.push_back(whole.substr(start, size));
            }
            RequestParser parser(1000);
            EXPECT_EQ(refusal_of_pieces(parser, pieces), 0) << size;
            EXPECT_TRUE(parser.is_done()) << size;
            EXPECT_EQ(parser.request.body, body) << size;
        }
    }
}

TEST_F(Transport, TheLimitOnHeadersCountsEveryPiece) {
    // Each piece ends just inside the next line, so nearly all of it is consumed at once.
    std::vector<std::string> pieces{"GET / HTTP/1.1\r\nA"};
    pieces.insert(pieces.end(), 100, ": 1234\r\nA");
    pieces.emplace_back(": 1\r\n\r\n");
    constexpr std::size_t size = 17 + 100 * 9 + 7;
    RequestParser roomy(size);
    EXPECT_EQ(refusal_of_pieces(roomy, pieces), 0);
    EXPECT_TRUE(roomy.is_done());
    RequestParser tight(size - 1);
    EXPECT_EQ(refusal_of_pieces(tight, pieces), 431);
}

TEST_F(Transport, AStreamIsSentInPiecesAndBreaksOffWhenItRunsDry) {
    Client client(start());
    EXPECT_EQ(client.ask("HEAD /stream/6").header("Content-Length"), "6");
    EXPECT_EQ(client.ask("GET /stream/6").body, "abcdef");
    EXPECT_EQ(client.ask("GET /stream/7").status, 0);
}

TEST_F(Transport, AClientThatLeavesInMidBodyIsCountedAndLeavesNothingHeld) {
    const auto port = start();
    {
        Client client(port);
        client.send(std::string("POST /large HTTP/1.1\r\nContent-Length: 200000\r\n") + as_member + "\r\n");
        client.send(std::string(100000, 'x'));
        while (dispatcher.bytes_held() == 0) {
            std::this_thread::sleep_for(1ms);
        }
    }
    server = nullptr;
    EXPECT_EQ(dispatcher.bytes_held(), 0);
    Request request{.method = "POST", .path = "/large"};
    EXPECT_EQ(dispatcher.traffic(dispatcher.router().match(request).value()).by_status[4], 1);
}

TEST_F(Transport, ALargeBodyIsAskedForOnlyOnceItIsWelcome) {
    const auto port = start();
    const auto head = [](const std::string& login, std::size_t size) {
        return "POST /large HTTP/1.1\r\nExpect: 100-continue\r\n" + login + "Content-Length: " + std::to_string(size) +
               "\r\n\r\n";
    };
    Client stranger(port);
    stranger.send(head("", mebibyte));
    EXPECT_EQ(stranger.receive().status, 401);
    Client greedy(port);
    greedy.send(head(as_member, 5 * mebibyte));
    EXPECT_EQ(greedy.receive().status, 413);
    Client member(port);
    member.send(head(as_member, mebibyte));
    EXPECT_EQ(member.receive().status, 100);
    member.send(std::string(mebibyte, 'x'));
    EXPECT_EQ(member.receive().body.size(), mebibyte);
}

TEST_F(Transport, AClientThatSendsAllBeforeListeningStillHearsTheRefusal) {
    EXPECT_EQ(Client(start()).ask("POST /large", as_member, std::string(20 * mebibyte, 'x')).status, 413);
}

TEST_F(Transport, ABodyOverTheCallersShareIsRefusedAndLeavesNothingHeld) {
    Dispatcher tight(routes(), directory, {.memory_bytes = 4 * mebibyte});
    const auto own_server = Server::start(listening, tight).value();
    EXPECT_EQ(Client(own_server->port()).ask("POST /large", as_member, std::string(3 * mebibyte, 'x')).status, 503);
    Client client(own_server->port());
    for (int round = 0; round < 2; ++round) {
        EXPECT_EQ(client.ask("POST /large", as_member, std::string(2 * mebibyte, 'x')).status, 200);
    }
}

TEST_F(Transport, WhatIsNotHttpGetsAProblem) {
    const auto port = start();
    const std::string post = "POST /echo HTTP/1.1\r\n";
    for (const auto& [bytes, status] : std::vector<std::pair<std::string, int>>{
             {"\x16\x03\x01 hello\r\n\r\n", 400},
             {post + "Content-Length: -1\r\n\r\n", 400},
             {post + "Content-Length: 1\r\nContent-Length: 2\r\n\r\n", 400},
             {post + "Content-Length: 1\r\nTransfer-Encoding: chunked\r\n\r\n", 400},
             {post + "Transfer-Encoding: gzip\r\n\r\n", 400},
             {post + "Transfer-Encoding: chunked\r\n\r\nzz\r\n", 400},
             {post + "Transfer-Encoding: chunked\r\n\r\n1;" + std::string(40000, 'x'), 431},
             {post + "Content-Length: 9000000000000000000\r\n\r\n", 413},
             {post + "Big: " + std::string(17000, 'x') + "\r\n\r\n", 431},
             {"GET /" + std::string(70000, 'x') + " HTTP/1.1\r\n\r\n", 431},
         }) {
        Client client(port);
        client.send(bytes);
        const Response response = client.receive();
        EXPECT_EQ(response.status, status) << bytes.substr(0, 80);
        EXPECT_EQ(response.content_type, "application/problem+json");
        EXPECT_TRUE(client.ends());
    }
}

TEST_F(Transport, IdleAndSlowClientsAreDroppedWhileOthersAreServed) {
    listening.limits.idle = listening.limits.head = listening.limits.stall = 500ms;
    const auto port = start();
    Client silent(port);
    Client idle(port);
    EXPECT_EQ(idle.ask("GET /who").status, 200);
    Client slow_head(port);
    slow_head.send("GET /who HTTP/1.1\r\nA: ");
    Client slow_body(port);
    slow_body.send(std::string("POST /large HTTP/1.1\r\nContent-Length: 100000\r\n") + as_member + "\r\n");
    Client deaf(port);
    deaf.send("GET /long HTTP/1.1\r\n\r\n");
    // Neither ever pauses for long, so only their pace can end them.
    int rounds = 0;
    for (bool open = true; open && rounds < 500; ++rounds) {
        open = slow_head.send("a");
        open = slow_body.send("a") || open;
        EXPECT_EQ(Client(port).ask("GET /who").status, 200);
        std::this_thread::sleep_for(50ms);
    }
    EXPECT_LT(rounds, 500);
    EXPECT_TRUE(silent.ends());
    EXPECT_TRUE(idle.ends());
    server = nullptr; // It would wait for the deaf one, had that not been dropped.
    EXPECT_EQ(deaf.receive().status, 0);
}

TEST_F(Transport, OneAddressCannotTakeEveryConnection) {
    listening.limits.connections_per_address = 2;
    const auto port = start();
    std::list<Client> crowd;
    for (int count = 0; count < 2; ++count) {
        EXPECT_EQ(crowd.emplace_back(port, "127.0.0.2").ask("GET /who").status, 200);
    }
    EXPECT_EQ(Client(port, "127.0.0.2").receive().status, 503);
    EXPECT_EQ(Client(port, "127.0.0.3").ask("GET /who").status, 200);
}

TEST_F(Transport, IdleConnectionsMakeRoomForNewOnes) {
    listening.limits.connections = 16;
    const auto port = start();
    std::list<Client> crowd;
    for (int count = 0; count < 40; ++count) {
        EXPECT_EQ(crowd.emplace_back(port).ask("GET /who").status, 200);
    }
    EXPECT_TRUE(crowd.front().ends());
}

TEST_F(Transport, OnlyATrustedProxyIsBelieved) {
    listening.trusted_proxies = {*Network::parse("127.0.0.2/31"), *Network::parse("fd00::/8")};
    const auto port = start();
    const std::string claims = "X-Forwarded-For: 192.0.2.1, 192.0.2.2, fd00::1\r\nX-Forwarded-Proto: https\r\n";
    EXPECT_EQ(Client(port, "127.0.0.3").ask("GET /who", claims).body, "192.0.2.2 https");
    EXPECT_EQ(Client(port, "127.0.0.4").ask("GET /who", claims).body, "127.0.0.4 http");
    EXPECT_EQ(Client(port, "127.0.0.2").ask("GET /who", "X-Forwarded-For: junk\r\n").body, "127.0.0.2 http");
    EXPECT_EQ(household("2001:db8:1:2:3:4:5:6"), "2001:db8:1:2::");
    EXPECT_FALSE(Network::parse("10.0.0.0/33"));
}

TEST_F(Transport, RatesAreForEachPlayerAndTrackersNeverGetA4xx) {
    Client client(start());
    for (const int status : {200, 200, 429}) {
        EXPECT_EQ(client.ask("GET /rare", as_member).status, status);
    }
    EXPECT_EQ(client.ask("GET /rare", "Authorization: Bearer 2\r\n").status, 200);
    for (const int status : {200, 200, 503}) {
        EXPECT_EQ(client.ask("GET /track/1").status, status);
    }
}

TEST_F(Transport, OnePlayersHeavyWorkIsBoundedAndHoldsNobodyUp) {
    const auto port = start();
    std::atomic<int> refused = 0;
    std::vector<std::future<void>> flood;
    flood.reserve(20);
    while (flood.size() < 20) {
        flood.push_back(std::async(std::launch::async, [&] {
            refused += static_cast<int>(Client(port).ask("GET /hold", as_member).status == 503);
        }));
        await_held(1);
    }
    while (refused < 3) {
        std::this_thread::sleep_for(1ms);
    }
    EXPECT_EQ(Client(port).ask("GET /light", "Authorization: Bearer 2\r\n").status, 200);
    EXPECT_EQ(held, 1);
    release();
    flood.clear();
    EXPECT_EQ(held, 17);
}

TEST(FairPool, CallersTakeTurnsAndAFullQueueStillTakesANewcomer) {
    std::promise<void> go;
    std::promise<void> started;
    std::promise<void> done;
    std::string order;
    FairPool pool({.threads = 1, .waiting = 3, .waiting_per_caller = 9, .running_per_caller = 1});
    ASSERT_TRUE(pool.submit("first", [&] {
        started.set_value();
        go.get_future().wait();
    }));
    started.get_future().wait();
    EXPECT_TRUE(pool.submit("greedy", [&] { order += 'g'; }));
    EXPECT_TRUE(pool.submit("greedy", [&] { order += 'g'; }));
    EXPECT_TRUE(pool.submit("greedy", [&] { done.set_value(); }));
    EXPECT_FALSE(pool.submit("greedy", [] {}));
    EXPECT_TRUE(pool.submit("newcomer", [&] { order += 'n'; }));
    go.set_value();
    done.get_future().wait();
    EXPECT_EQ(order, "gng");
}

TEST_F(Transport, TroubleInAHandlerIsTemporary) {
    Client client(start());
    const Response response = client.ask("GET /throw");
    EXPECT_EQ(response.status, 503);
    EXPECT_NE(response.header("Retry-After"), "");
    EXPECT_FALSE(response.body.contains("disk full"));
    EXPECT_EQ(client.ask("GET /forget").status, 503);
}

TEST_F(Transport, LongJsonIsGzippedForThoseWhoAsk) {
    Client client(start());
    const Response response = client.ask("GET /long", "Accept-Encoding: br, gzip;q=0.5\r\n");
    EXPECT_EQ(response.header("Content-Encoding"), "gzip");
    EXPECT_EQ(gunzip_trusted(response.body).size(), 32 * mebibyte);
    EXPECT_EQ(client.ask("HEAD /long", "Accept-Encoding: gzip;q=0\r\n").header("Content-Encoding"), "");
}

TEST_F(Transport, StoppingFinishesTheRequestsUnderWay) {
    const auto port = start();
    Client idle(port);
    EXPECT_EQ(idle.ask("GET /who").status, 200);
    Client busy(port);
    busy.send(std::string("GET /hold HTTP/1.1\r\n") + as_member + "\r\n");
    await_held(1);
    const auto stopped = std::async(std::launch::async, [this] { server = nullptr; });
    EXPECT_TRUE(idle.ends());
    release();
    const Response response = busy.receive();
    EXPECT_EQ(response.status, 204);
    EXPECT_EQ(response.header("Connection"), "close");
    stopped.wait();
}

TEST_F(Transport, ARenewedCertificateIsTakenUpAndABrokenOneIsNot) {
    write_certificate("first");
    const auto port = start();
    Client early(port);
    EXPECT_EQ(early.start_tls(), "first");
    EXPECT_EQ(early.ask("POST /large", as_member, std::string(mebibyte, 'x')).body.size(), mebibyte);
    EXPECT_EQ(Client(port).ask("GET /who").status, 0);

    folder.write("cert.pem", "half written");
    std::this_thread::sleep_for(1200ms);
    EXPECT_EQ(Client(port).start_tls(), "first");
    write_certificate("second");
    for (int tries = 0; tries < 200 && Client(port).start_tls() == "first"; ++tries) {
        std::this_thread::sleep_for(100ms);
    }
    EXPECT_EQ(Client(port).start_tls(), "second");
    EXPECT_EQ(early.ask("GET /who", "Connection: close\r\n").body, "127.0.0.1 https");
    EXPECT_TRUE(early.ends());
}

TEST_F(Transport, AStartThatCannotWorkSaysWhy) {
    listening.port = start();
    EXPECT_TRUE(Server::start(listening, dispatcher).error().text().contains("already in use"));
    write_certificate("only");
    listening.tls_key = listening.tls_cert;
    EXPECT_TRUE(Server::start(listening, dispatcher).error().text().contains("cert.pem: is not the certificate's key"));
    listening.tls_cert = folder.write("empty.pem", "");
    EXPECT_TRUE(Server::start(listening, dispatcher).error().text().contains("empty.pem: is not a usable PEM"));
}

} // namespace
} // namespace comarca::testing
