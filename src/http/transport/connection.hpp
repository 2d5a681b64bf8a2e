#pragma once

#include "http/dispatcher.hpp"
#include "http/transport/census.hpp"
#include "http/transport/wire.hpp"

#include <boost/asio/awaitable.hpp>
#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/ssl/stream.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/beast/core/flat_buffer.hpp>

#include <list>

namespace comarca::http {

namespace asio = boost::asio;
using Executor = asio::io_context::executor_type;
using Socket = asio::ip::tcp::socket::rebind_executor<Executor>::other;
using Timer = asio::steady_timer::rebind_executor<Executor>::other;

class Connection;

/// What the connections of one network thread share. Only that thread touches it.
struct Loop {
    const Listening& listening;
    Dispatcher& dispatcher;
    Census& census;
    /// Those that last began to wait for a request come last.
    std::list<Connection*> connections;
    bool draining = false;
    asio::io_context io{1};
};

/// One client's requests, one at a time. It lives while its coroutine or a handler holds it.
class Connection : public std::enable_shared_from_this<Connection> {
public:
    using Time = std::chrono::steady_clock::time_point;

    /// Without `tls`, it speaks plain HTTP.
    Connection(Loop& loop, Socket socket, std::string address, asio::ssl::context* tls);
    ~Connection();
    Connection(const Connection&) = delete;
    Connection& operator=(const Connection&) = delete;

    void start();
    /// Ends the connection if the client has run out of time, or if the server is stopping and it has no request.
    void check_deadline(Time time);
    /// Whether it may be closed to make room: it holds no request that counts against anyone's share.
    [[nodiscard]] bool is_spare() const;
    void close();

private:
    enum class Phase : std::uint8_t { waiting, head, body, handling, writing, lingering };
    /// A step that fails closes the socket, and one that refuses the request sets `answer_`.
    using Step = asio::awaitable<void, Executor>;
    struct Answer {
        std::unique_ptr<Budget::Lease> lease;
        Response response;
    };

    Step serve();
    Step read_head(std::chrono::milliseconds patience);
    Step handle();
    Step read_body(Exchange& exchange);
    Step respond(bool wants_body, bool keep_alive);
    Step linger();
    Step read(std::size_t most_bytes);
    Step write(std::string_view first, std::string_view second = {});

    [[nodiscard]] Dispatcher::Ticket open_exchange();
    [[nodiscard]] bool needs_answer() const { return socket_.is_open() && !answer_; }
    [[nodiscard]] bool has_small_body() const;
    [[nodiscard]] const Limits& limits() const { return loop_.listening.limits; }
    void enter(Phase phase, std::optional<std::chrono::milliseconds> patience);
    void keep_pace(std::uint64_t bytes);

    Loop& loop_;
    Socket socket_;
    std::string address_;
    std::unique_ptr<asio::ssl::stream<Socket&>> tls_;
    std::list<Connection*>::iterator place_;
    Phase phase_ = Phase::waiting;
    Time phase_started_;
    Time deadline_ = Time::max();
    /// Never expires. It is cancelled to wake the coroutine from waiting for the dispatcher.
    Timer wake_{loop_.io, Time::max()};

    boost::beast::flat_buffer inbox_;
    std::optional<RequestParser> parser_;
    bool admitted_ = false;
    std::optional<Answer> answer_;
    std::string head_;
    std::uint64_t sent_ = 0;
};

} // namespace comarca::http
