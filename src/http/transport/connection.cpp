#include "http/transport/connection.hpp"

#include "http/text.hpp"

#include <boost/asio/co_spawn.hpp>
#include <boost/asio/dispatch.hpp>
#include <boost/asio/post.hpp>
#include <boost/asio/redirect_error.hpp>
#include <boost/asio/use_awaitable.hpp>
#include <boost/asio/write.hpp>

namespace comarca::http {

using boost::system::error_code;
using std::chrono::steady_clock;
using namespace std::chrono_literals;

namespace {

constexpr std::size_t small_read = 2 * kibibyte;
constexpr std::size_t large_read = 64 * kibibyte;

/// Makes an operation awaitable, with its failure stored and not thrown.
auto into(error_code& failure) {
    return asio::redirect_error(asio::use_awaitable_t<Executor>(), failure);
}

} // namespace

Connection::Connection(Loop& loop, Socket socket, std::string address, asio::ssl::context* tls)
    : loop_(loop), socket_(std::move(socket)), address_(std::move(address)),
      tls_(tls == nullptr ? nullptr : std::make_unique<asio::ssl::stream<Socket&>>(socket_, *tls)),
      place_(loop.connections.insert(loop.connections.end(), this)) {}

Connection::~Connection() {
    loop_.connections.erase(place_);
    loop_.census.leave(address_);
}

void Connection::start() {
    asio::co_spawn(loop_.io, serve(), [self = shared_from_this()](const std::exception_ptr& thrown) {
        if (thrown) {
            std::rethrow_exception(thrown);
        }
    });
}

void Connection::check_deadline(Time time) {
    if (loop_.draining && (phase_ == Phase::waiting || phase_ == Phase::lingering)) {
        deadline_ = std::min(deadline_, time + 100ms); // A request may be on its way.
    }
    if (time > deadline_) {
        close();
    }
}

bool Connection::is_spare() const {
    const bool counts =
        phase_ == Phase::handling || phase_ == Phase::writing || (phase_ == Phase::body && !has_small_body());
    return socket_.is_open() && !counts;
}

void Connection::close() {
    error_code ignored;
    ignored = socket_.close(ignored);
    wake_.cancel();
}

Connection::Step Connection::serve() {
    error_code failure;
    if (tls_) {
        enter(Phase::waiting, limits().head);
        co_await tls_->async_handshake(asio::ssl::stream_base::server, into(failure));
    }
    bool keep_alive = !failure;
    for (auto patience = limits().head; keep_alive && socket_.is_open(); patience = limits().idle) {
        co_await read_head(patience);
        const bool wants_body = parser_->request.method != "HEAD";
        const bool is_understood = needs_answer();
        if (is_understood) {
            co_await handle();
        }
        while (needs_answer()) {
            co_await wake_.async_wait(into(failure));
        }
        if (!socket_.is_open()) {
            co_return;
        }
        // Where a request was not read to its end, nobody can tell where the next begins.
        keep_alive = is_understood && parser_->is_done() && parser_->keep_alive() && !loop_.draining;
        parser_.reset(); // With it goes a refused body.
        co_await respond(wants_body, keep_alive);
        answer_.reset();
        if (!keep_alive) {
            co_await linger();
        }
    }
}

Connection::Step Connection::read_head(std::chrono::milliseconds patience) {
    enter(Phase::waiting, patience);
    loop_.connections.splice(loop_.connections.end(), loop_.connections, place_);
    parser_.emplace(limits().header_bytes);
    if (inbox_.size() == 0) {
        if (inbox_.capacity() > small_read) {
            inbox_.shrink_to_fit();
        }
        co_await read(small_read);
    }
    enter(Phase::head, limits().head);
    while (needs_answer() && !parser_->is_header_done()) {
        if (auto refusal = parser_->take_from(inbox_)) {
            answer_ = Answer{.response = std::move(*refusal)};
        } else if (!parser_->is_header_done()) {
            co_await read(small_read);
        }
    }
}

/// Takes a request from its head to its handler. The answer may come later.
Connection::Step Connection::handle() {
    enter(Phase::handling, std::nullopt);
    const Dispatcher::Ticket exchange = open_exchange();
    if (exchange && parser_->content_length().value_or(0) > exchange->route().max_body) {
        exchange->answer(body_too_large(exchange->route()));
    }
    if (needs_answer() && !has_small_body()) {
        admitted_ = false;
        loop_.dispatcher.admit(exchange, [&io = loop_.io, weak = weak_from_this()] {
            asio::post(io, [weak] {
                if (const auto self = weak.lock()) {
                    self->admitted_ = true;
                    self->wake_.cancel();
                }
            });
        });
        for (error_code woken; needs_answer() && !admitted_;) {
            co_await wake_.async_wait(into(woken));
        }
    }
    if (needs_answer() && !parser_->is_done()) {
        co_await read_body(*exchange);
    }
    if (needs_answer()) {
        enter(Phase::handling, std::nullopt);
        exchange->request.body = std::move(parser_->request.body);
        loop_.dispatcher.run(exchange);
    }
}

/// Null if no route fits, and then the answer is there already.
Dispatcher::Ticket Connection::open_exchange() {
    Request head = std::exchange(parser_->request, {});
    head.address = address_;
    head.secure = tls_ != nullptr;
    if (any_contains(loop_.listening.trusted_proxies, address_)) {
        see_through_proxies(head, loop_.listening.trusted_proxies);
    }
    // The connection is moved along, so that only its own thread ever lets go of it.
    auto deliver = [self = shared_from_this()](Response response, std::unique_ptr<Budget::Lease> lease) mutable {
        const Executor executor = self->loop_.io.get_executor();
        asio::dispatch(executor, [self = std::move(self), answer = Answer{.lease = std::move(lease),
                                                                          .response = std::move(response)}]() mutable {
            self->answer_ = std::move(answer);
            self->wake_.cancel();
        });
    };
    return loop_.dispatcher.open(std::move(head), std::move(deliver));
}

Connection::Step Connection::read_body(Exchange& exchange) {
    enter(Phase::body, limits().stall);
    if (inbox_.size() == 0 && same_word(exchange.request.header("expect"), "100-continue")) {
        co_await write("HTTP/1.1 100 Continue\r\n\r\n");
    }
    const std::string& body = parser_->request.body;
    while (needs_answer() && !parser_->is_done()) {
        if (auto refusal = parser_->take_from(inbox_)) {
            exchange.answer(std::move(*refusal));
        } else if (body.size() > exchange.route().max_body) {
            exchange.answer(body_too_large(exchange.route()));
        } else if (!exchange.hold_body(body.size())) {
            exchange.answer(busy());
        } else if (!parser_->is_done()) {
            keep_pace(body.size());
            co_await read(std::clamp(body.size(), small_read, large_read));
        }
    }
    if (!socket_.is_open()) {
        exchange.answer(problem(408, "timeout", "The body did not arrive.")); // For the log and the metrics.
    }
}

Connection::Step Connection::respond(bool wants_body, bool keep_alive) {
    const Response& response = answer_->response;
    enter(Phase::writing, limits().stall);
    write_head(head_, response, keep_alive);
    const bool has_body = wants_body && may_have_body(response.status);
    co_await write(head_, has_body ? response.bytes() : std::string_view());
    const std::uint64_t stream_size = has_body && response.stream ? response.stream->size : 0;
    for (std::uint64_t offset = 0; offset < stream_size && socket_.is_open();) {
        const std::string piece = response.stream->read(offset);
        if (piece.empty()) {
            close();
        }
        co_await write(piece);
        offset += piece.size();
    }
}

/// Closing while the client is still sending would reset the connection, and it would never see the answer.
Connection::Step Connection::linger() {
    enter(Phase::lingering, limits().head);
    error_code failure;
    if (tls_) {
        // Marked as though the client had said goodbye, so that saying it back does not wait.
        SSL_set_shutdown(tls_->native_handle(), SSL_RECEIVED_SHUTDOWN);
        co_await tls_->async_shutdown(into(failure));
    }
    failure = socket_.shutdown(Socket::shutdown_send, failure);
    while (!failure) {
        co_await socket_.async_read_some(inbox_.prepare(8 * kibibyte), into(failure));
    }
}

Connection::Step Connection::read(std::size_t most_bytes) {
    error_code failure;
    const auto room = inbox_.prepare(most_bytes);
    auto reading = tls_ ? tls_->async_read_some(room, into(failure)) : socket_.async_read_some(room, into(failure));
    inbox_.commit(co_await std::move(reading));
    if (failure) {
        close();
    }
}

Connection::Step Connection::write(std::string_view first, std::string_view second) {
    const std::array<asio::const_buffer, 2> bytes{asio::buffer(first), asio::buffer(second)};
    const auto most_to_write = [this](const error_code& failed, std::size_t written) {
        keep_pace(sent_ + written);
        return failed ? 0 : std::numeric_limits<std::size_t>::max();
    };
    error_code failure;
    auto writing = tls_ ? asio::async_write(*tls_, bytes, most_to_write, into(failure))
                        : asio::async_write(socket_, bytes, most_to_write, into(failure));
    sent_ += co_await std::move(writing);
    if (failure) {
        close();
    }
}

/// Such a body is read before anyone asks whose it is.
bool Connection::has_small_body() const {
    return !parser_->chunked() && parser_->content_length().value_or(0) <= Dispatcher::small_body;
}

/// With no `patience`, the phase has no deadline.
void Connection::enter(Phase phase, std::optional<std::chrono::milliseconds> patience) {
    phase_ = phase;
    phase_started_ = patience ? steady_clock::now() : Time();
    deadline_ = patience ? phase_started_ + *patience : Time::max();
    sent_ = 0;
}

/// Puts the deadline off by as much as the bytes of this phase have earned.
void Connection::keep_pace(std::uint64_t bytes) {
    const std::chrono::milliseconds earned(bytes * 1000 / limits().least_bytes_per_second);
    deadline_ = std::min(steady_clock::now(), phase_started_ + earned) + limits().stall;
}

} // namespace comarca::http
