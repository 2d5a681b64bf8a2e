#pragma once

#include "http/access.hpp"
#include "http/budget.hpp"
#include "http/fair_pool.hpp"
#include "http/rate_limiter.hpp"
#include "http/traffic.hpp"

namespace comarca::http {

class Dispatcher;

/// Takes an answer, and the lease (perhaps null) that counts it against the budget, to be kept until it is sent.
using Deliver = std::function<void(Response, std::unique_ptr<Budget::Lease>)>;

/// One request on its way to its one answer.
class Exchange {
public:
    Exchange(Dispatcher& dispatcher, Request head, Deliver deliver);
    ~Exchange();
    Exchange(const Exchange&) = delete;
    Exchange& operator=(const Exchange&) = delete;

    /// Counts the body as read so far. False if it is more than the caller's share. Only a small body needs no `admit`.
    [[nodiscard]] bool hold_body(std::size_t bytes);
    void answer(Response response);
    [[nodiscard]] const Route& route() const { return endpoint_->route; }

    Request request;

private:
    friend class Dispatcher;
    friend class Reply;

    [[nodiscard]] bool may_have_changed_something() const;
    void hold_or_refuse(Response& response);

    Dispatcher& dispatcher_;
    Deliver deliver_;
    std::chrono::steady_clock::time_point started_ = std::chrono::steady_clock::now();
    const Endpoint* endpoint_ = nullptr;
    std::size_t index_ = 0;
    bool admitted_ = false;
    std::unique_ptr<Budget::Lease> lease_;
    std::atomic<bool> answered_ = false;
};

/// Takes a request from its route, through access and rate, to its handler's lane. It knows nothing of sockets.
class Dispatcher {
public:
    struct Options {
        bool public_map = false;
        bool rate_limits = true;
        /// For members' bodies and unsent answers. Visitors have an eighth as much, apart.
        std::size_t memory_bytes = 512 * mebibyte;
    };
    using Ticket = std::shared_ptr<Exchange>;

    /// Bodies over this size are read only after `admit`, and never handled on the network's thread.
    static constexpr std::size_t small_body = Budget::uncounted_bytes;

    Dispatcher(Router router, Directory& directory, Options options);
    /// Waits for every request to be let go.
    ~Dispatcher();
    Dispatcher(const Dispatcher&) = delete;
    Dispatcher& operator=(const Dispatcher&) = delete;

    /// Starts on a request whose body may still be unread. `deliver` is called once, on any thread. Null means that no
    /// route fits, and that it has been called.
    [[nodiscard]] Ticket open(Request head, Deliver deliver);
    /// Checks access and rate ahead of the body. Either `proceed` is called, on any thread, or the answer is delivered.
    void admit(const Ticket& exchange, std::function<void()> proceed);
    /// Runs the handler of a request that has its body.
    void run(const Ticket& exchange);
    /// All of the above, waiting for the answer.
    [[nodiscard]] Response call(Request request);
    /// Answers what is queued with 503, and waits for the rest.
    void stop();
    /// Keeps each caller to a share of this many connections. Call it before the first request.
    void share_connections(std::size_t connections);

    [[nodiscard]] const Router& router() const { return router_; }
    /// By the endpoint's index.
    [[nodiscard]] const Traffic& traffic(std::size_t index) const { return meters_[index].traffic; }
    [[nodiscard]] std::size_t waiting(Lane lane) const { return pools_[pool_index(lane)].waiting(); }
    [[nodiscard]] std::size_t bytes_held() const { return members_.bytes_held() + visitors_.bytes_held(); }

private:
    friend class Exchange;
    friend class Reply;

    struct Meter {
        Traffic traffic;
        RateLimiter limiter;
    };

    [[nodiscard]] static std::size_t pool_index(Lane lane) { return std::to_underlying(lane) - 1; }
    void run_on(Lane lane, const Ticket& exchange, std::function<void()> work);
    [[nodiscard]] bool let_in(Exchange& exchange);

    Router router_;
    Directory& directory_;
    Options options_;
    std::vector<Meter> meters_;
    std::atomic<std::size_t> open_exchanges_ = 0;
    std::size_t requests_per_caller_ = std::numeric_limits<std::size_t>::max();
    Budget members_;
    Budget visitors_;
    std::array<FairPool, 6> pools_; ///< In the order of the lanes.
};

[[nodiscard]] Response body_too_large(const Route& route);
[[nodiscard]] Response busy();

} // namespace comarca::http
