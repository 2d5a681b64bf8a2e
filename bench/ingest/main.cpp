// Single-fix requests to a real server, against bare inserts into the same database in the same groups.
#include "bench/support/big_world.hpp"
#include "bench/support/load.hpp"
#include "game/game.hpp"
#include "store/migrations.hpp"
#include "store/sqlite/connection.hpp"
#include "store/tables/world.hpp"

#include <fmt/core.h>

namespace comarca::bench {
namespace {

using std::chrono::seconds;

double bare_commits_per_second(const std::string& path) {
    store::SqliteConnection sqlite(path);
    sqlite.use_write_ahead_log();
    sqlite.run_script("PRAGMA synchronous = FULL; CREATE TABLE fixes (t INTEGER PRIMARY KEY, lat REAL, lng REAL)");
    int commits = 0;
    const double taken = seconds_of([&] {
        for (const auto end = std::chrono::steady_clock::now() + seconds(4); std::chrono::steady_clock::now() < end;) {
            const std::vector<store::Value> row{++commits, 40.4, -3.7};
            sqlite.run("INSERT INTO fixes VALUES ($1, $2, $3)", row);
        }
    });
    return commits / taken;
}

Instant latest_arrival(store::Store& store) {
    return store.begin(store::Part::fixes, store::Access::read)->one<Instant>("SELECT max(arrived) FROM fixes").value();
}

/// How many fixes the server put in each commit since a time. Those of one commit have one time of arrival.
std::vector<std::size_t> groups_after(store::Store& store, Instant time) {
    return store.begin(store::Part::fixes, store::Access::read)
        ->column<std::size_t>("SELECT count(*) FROM fixes WHERE arrived > $1 GROUP BY arrived ORDER BY arrived",
                              {time});
}

/// Only the inserts and the commits, with the walkers taking turns as they did.
double bare_rows_per_second(store::Store& store, const std::vector<std::size_t>& groups, std::size_t walkers) {
    store.write(store::Part::fixes, [&store](store::Transaction& transaction) {
        transaction.run_script(
            store::in_dialect("CREATE TABLE bare_fixes (source BIGINT, t BIGINT, lat DOUBLE PRECISION, "
                              "lng DOUBLE PRECISION, PRIMARY KEY (source, t)) {clustered}",
                              store.dialect()));
    });
    std::size_t rows = 0;
    const double taken = seconds_of([&] {
        for (const std::size_t size : groups) {
            store::Batch group;
            for (; group.runs < size; ++rows) {
                group.add({rows % walkers, rows / walkers, 40.4, -3.7});
            }
            store.write(store::Part::fixes, [&group](store::Transaction& transaction) {
                transaction.execute("INSERT INTO bare_fixes VALUES ($1, $2, $3, $4)", group);
            });
        }
    });
    return static_cast<double>(rows) / taken;
}

/// The walkers take turns. Each goes north at 5 km/h with a fix every 10 seconds, from an hour and a half ago.
class Crowd {
public:
    Crowd(const std::vector<Walker>& walkers, Instant now)
        : walkers_(walkers), start_(now - std::chrono::minutes(90)) {}

    std::string next_request() {
        const Walker& walker = walkers_[sent_ % walkers_.size()];
        const auto round = static_cast<std::int64_t>(sent_++ / walkers_.size());
        const Instant time = start_ + seconds(10 * round);
        const std::string body = fmt::format(R"({{"fixes":[{{"t":{},"lat":{:.6f},"lng":{:.6f},"accuracy":8}}]}})",
                                             time.time_since_epoch() / seconds(1),
                                             walker.home.lat + 0.000125 * static_cast<double>(round), walker.home.lng);
        return fmt::format("POST /api/v1/fixes HTTP/1.1\r\nHost: localhost\r\nAuthorization: Bearer {}\r\n"
                           "Content-Type: application/json\r\nContent-Length: {}\r\n\r\n{}",
                           walker.token, body.size(), body);
    }
    [[nodiscard]] std::size_t sent() const { return sent_; }

private:
    const std::vector<Walker>& walkers_;
    Instant start_;
    std::size_t sent_ = 0;
};

/// A server on a fresh copy of the world, and the crowd that sends to it.
class Trial {
public:
    Trial(BigWorld& world, std::optional<Instant> clock)
        : server_(world.serve(clock)), store_(store::open(world.location())),
          crowd_(world.walkers(), clock.value_or(game::system_time())) {}

    /// Throws unless every fix that has been acknowledged is then in the database.
    Measured send(std::string_view label, Load load) {
        load.port = server_->port();
        load.connections = 500;
        load.request = [this](std::size_t) { return crowd_.next_request(); };
        Measured measured = run(load);
        report(label, measured);
        const auto stored =
            store_->begin(store::Part::fixes, store::Access::read)->one<std::size_t>("SELECT count(*) FROM fixes");
        if (stored != sent()) {
            throw std::runtime_error(fmt::format("{} fixes were acknowledged, and {} stored", sent(), stored.value()));
        }
        return measured;
    }

    [[nodiscard]] store::Store& database() { return *store_; }
    [[nodiscard]] std::size_t sent() const { return crowd_.sent(); }

private:
    void report(std::string_view label, const Measured& measured) const {
        const std::string status = testing::contents(fmt::format("/proc/{}/status", server_->pid()));
        const long peak_kb = std::stol(status.substr(status.find("VmHWM:") + 6));
        fmt::print("{}: {:.0f} a second for {:.1f} s, p50 {:.1f} ms, p99 {:.1f} ms, peak memory {} MB\n", label,
                   measured.rate(), measured.seconds, measured.percentile(50), measured.percentile(99), peak_kb / 1000);
    }

    std::unique_ptr<testing::ServerProcess> server_;
    std::unique_ptr<store::Store> store_;
    Crowd crowd_;
};

constexpr double paced_per_second = 2000;

/// Returns the flat-out rate. The server has the real clock, since with a clock file it reads that for every request.
double measure_between_ticks(BigWorld& world) {
    Trial trial(world, std::nullopt);
    const std::size_t walkers = world.walkers().size();
    const Measured first_ever = trial.send("each walker's first request ever", {.requests = walkers});
    const Instant warm_from = latest_arrival(trial.database());
    const Measured flat_out =
        trial.send(fmt::format("{} walkers, flat out", walkers), {.seconds = 8, .requests = 20 * walkers});
    fmt::print("first requests run at {:.2f} of that rate\n", first_ever.rate() / flat_out.rate());
    const std::vector<std::size_t> groups = groups_after(trial.database(), warm_from);
    const double grouped = bare_rows_per_second(trial.database(), groups, walkers);
    fmt::print("bare inserts in the same {} commits: {:.0f} a second; the server has {:.2f} of that\n", groups.size(),
               grouped, flat_out.rate() / grouped);
    trial.send("paced", {.seconds = 5, .per_second = paced_per_second});
    return flat_out.rate();
}

void measure_during_a_tick(BigWorld& world) {
    // The clock later jumps to the tick. A longer jump would outdate every walker's forecast at once.
    Trial trial(world, next_tick - std::chrono::minutes(4));
    trial.send("warming up, with a clock file", {.requests = 12 * world.walkers().size()});
    world.set_clock(next_tick);
    const auto tick_is_over = [&trial, looked_at = std::size_t{0}]() mutable {
        constexpr std::size_t between_looks = 200;
        if (trial.sent() < looked_at + between_looks) {
            return false;
        }
        looked_at = trial.sent();
        return trial.database().read(store::Part::world, store::world::load).last_tick == next_tick;
    };
    trial.send("paced, while a tick runs", {.seconds = 120, .is_over = tick_is_over, .per_second = paced_per_second});
}

void compare(const Options& options) {
    BigWorld world({.postgres = options.postgres, .players = options.size});
    const double bare = bare_commits_per_second(world.scratch().path("bare.db"));
    fmt::print("bare SQLite, a commit for each row: {:.0f} a second\n", bare);
    const double flat_out = measure_between_ticks(world);
    measure_during_a_tick(world);
    print_ratio("ingest", flat_out / bare);
}

} // namespace
} // namespace comarca::bench

int main(int argc, char** argv) {
    return comarca::bench::run_benchmark(argc, argv, comarca::bench::usual_players, comarca::bench::compare);
}
