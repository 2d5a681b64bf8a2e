#include "http/transport/server.hpp"

#include "formats/log/log.hpp"
#include "http/transport/certificate.hpp"
#include "http/transport/connection.hpp"

#include <boost/asio/post.hpp>
#include <fmt/core.h>
#include <sys/resource.h>

namespace comarca::http {

using asio::ip::tcp;
using boost::system::error_code;
using std::chrono::steady_clock;
using namespace std::chrono_literals;

namespace {

constexpr auto sweep_interval = 100ms;

/// Raises the limit on open files as far as allowed, and says how many connections that leaves room for.
std::size_t room_for_connections() {
    constexpr rlim_t for_databases = 256;
    rlimit limit{};
    getrlimit(RLIMIT_NOFILE, &limit);
    const rlimit raised{limit.rlim_max, limit.rlim_max};
    const rlim_t files = setrlimit(RLIMIT_NOFILE, &raised) == 0 ? limit.rlim_max : limit.rlim_cur;
    return files - std::min(files / 2, for_databases);
}

std::string plain_address(const asio::ip::address& address) {
    if (address.is_v6() && address.to_v6().is_v4_mapped()) {
        return asio::ip::make_address_v4(asio::ip::v4_mapped, address.to_v6()).to_string();
    }
    return address.to_string();
}

/// A network thread and its connections.
class Worker {
public:
    Worker(const Listening& listening, Dispatcher& dispatcher, Census& census)
        : loop{.listening = listening, .dispatcher = dispatcher, .census = census} {}

    void start() {
        sweep();
        thread_ = std::thread([this] { run(); });
    }

    void stop() {
        loop.io.stop();
        if (thread_.joinable()) {
            thread_.join();
        }
    }

    void adopt(Socket socket, const std::string& address, asio::ssl::context* tls) {
        if (loop.census.enter(address) && make_room()) {
            std::make_shared<Connection>(loop, std::move(socket), address, tls)->start();
            return;
        }
        loop.census.leave(address);
        if (tls == nullptr) {
            turn_away(socket);
        }
    }

    Loop loop;

private:
    void run() {
        while (!loop.io.stopped()) {
            try {
                loop.io.run();
            } catch (const std::exception& error) {
                log::write(log::Level::error, "connection_failed", {{"error", error.what()}});
            }
        }
    }

    /// One timer for all deadlines. Beast's tcp_stream would set and cancel one for every read and write.
    void sweep() {
        const auto now = steady_clock::now();
        for (Connection* connection : loop.connections) {
            connection->check_deadline(now);
        }
        timer_.expires_after(sweep_interval);
        timer_.async_wait([this](error_code) { sweep(); });
    }

    bool make_room() {
        if (loop.census.connections() <= loop.listening.limits.connections) {
            return true;
        }
        const auto spare = std::ranges::find_if(loop.connections, &Connection::is_spare);
        if (spare != loop.connections.end()) {
            (*spare)->close();
        }
        return spare != loop.connections.end();
    }

    /// So few bytes always fit in a new socket's buffer.
    static void turn_away(Socket& socket) {
        const Response response = busy();
        std::string bytes;
        write_head(bytes, response, false);
        bytes += response.body;
        error_code ignored;
        socket.send(asio::buffer(bytes), 0, ignored);
    }

    Timer timer_{loop.io};
    std::thread thread_;
};

} // namespace

/// Accepts on the first worker's thread, and deals the connections out in turn.
class Server::Listener {
public:
    Listener(Listening listening, Dispatcher& dispatcher) : listening_(std::move(listening)), dispatcher_(dispatcher) {
        listening_.limits.connections = std::min(listening_.limits.connections, room_for_connections());
        dispatcher.share_connections(listening_.limits.connections);
        const unsigned count = std::clamp(std::thread::hardware_concurrency(), 1U, 8U);
        while (workers_.size() < count) {
            workers_.emplace_back(listening_, dispatcher, census_);
        }
        timer_.emplace(workers_.front().loop.io);
    }

    Result<void> start() {
        if (!listening_.tls_cert.empty()) {
            certificate_.emplace(listening_.tls_cert, listening_.tls_key);
            if (auto loaded = certificate_->refresh(); !loaded) {
                return loaded;
            }
        }
        try {
            const auto host = asio::ip::make_address(listening_.host == "localhost" ? "127.0.0.1" : listening_.host);
            acceptor_.emplace(workers_.front().loop.io, tcp::endpoint(host, listening_.port));
            port = acceptor_->local_endpoint().port();
        } catch (const boost::system::system_error& error) {
            return fail(ErrorCode::io, "cannot be listened on: " + error.code().message(),
                        fmt::format("{} port {}", listening_.host, listening_.port));
        }
        accept();
        each_second();
        for (Worker& worker : workers_) {
            worker.start();
        }
        return {};
    }

    void drain() {
        asio::post(workers_.front().loop.io, [this] { acceptor_->close(); });
        for (Worker& worker : workers_) {
            asio::post(worker.loop.io, [&worker] { worker.loop.draining = true; });
        }
        wait_for_connections(listening_.limits.drain);
        for (Worker& worker : workers_) {
            asio::post(worker.loop.io, [&worker] {
                for (Connection* connection : worker.loop.connections) {
                    connection->close();
                }
            });
        }
        dispatcher_.stop();
        wait_for_connections(1s);
        for (Worker& worker : workers_) {
            worker.stop();
        }
    }

    std::uint16_t port = 0;

private:
    void accept() {
        Worker& worker = workers_[accepted_++ % workers_.size()];
        accepting_ = true;
        acceptor_->async_accept(worker.loop.io, peer_, [this, &worker](error_code failure, Socket socket) {
            accepting_ = false;
            if (!acceptor_->is_open()) {
                return;
            }
            if (failure) { // Out of files, most likely. Trying again at once would spin.
                log::write(log::Level::warning, "accept_failed", {{"error", failure.message()}});
                return;
            }
            failure = socket.set_option(tcp::no_delay(true), failure);
            asio::post(worker.loop.io, [&worker, socket = std::move(socket), address = plain_address(peer_.address()),
                                        tls = certificate_ ? certificate_->context() : nullptr]() mutable {
                worker.adopt(std::move(socket), address, tls.get());
            });
            accept();
        });
    }

    void each_second() {
        if (!accepting_ && acceptor_->is_open()) {
            accept();
        }
        if (const auto refreshed = certificate_ ? certificate_->refresh() : Result<void>(); !refreshed) {
            log::write(log::Level::warning, "certificate_kept", {{"error", refreshed.error().text()}});
        }
        timer_->expires_after(1s);
        timer_->async_wait([this](error_code) { each_second(); });
    }

    void wait_for_connections(std::chrono::milliseconds patience) const {
        const auto end = steady_clock::now() + patience;
        do {
            std::this_thread::sleep_for(5ms);
        } while (census_.connections() > 0 && steady_clock::now() < end);
    }

    Listening listening_;
    Dispatcher& dispatcher_;
    Census census_{listening_};
    std::optional<Certificate> certificate_;
    std::deque<Worker> workers_;
    std::optional<tcp::acceptor> acceptor_;
    std::optional<Timer> timer_;
    tcp::endpoint peer_;
    std::size_t accepted_ = 0;
    bool accepting_ = false;
};

Result<std::unique_ptr<Server>> Server::start(Listening listening, Dispatcher& dispatcher) {
    auto listener = std::make_unique<Listener>(std::move(listening), dispatcher);
    if (auto started = listener->start(); !started) {
        return std::unexpected(started.error());
    }
    return std::unique_ptr<Server>(new Server(std::move(listener)));
}

Server::Server(std::unique_ptr<Listener> listener) : listener_(std::move(listener)) {}

Server::~Server() {
    try {
        listener_->drain();
    } catch (...) {
        std::terminate(); // Its threads would go on using what is about to be freed.
    }
}

std::uint16_t Server::port() const {
    return listener_->port;
}

} // namespace comarca::http
