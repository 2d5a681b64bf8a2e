#pragma once

#include "game/game.hpp"
#include "http/club.hpp"
#include "support/program.hpp"
#include "support/server_process.hpp"

#include <atomic>
#include <functional>

namespace comarca::testing {

/// One request on a connection of its own. `request` is such as "GET /walks", under /api/v1 unless its path
/// starts with two slashes.
/// The status is 0 if the server is not there, or goes before it answers.
Answer ask(std::uint16_t port, const Login& login, const std::string& request, const std::string& body = "");

/// Waits up to a minute for a condition.
[[nodiscard]] bool eventually(const std::function<bool()>& holds);

/// A world as its host has it: served and looked after by real processes, on a clock that the test moves.
class HostedWorld {
public:
    explicit HostedWorld(store::Location location);

    [[nodiscard]] std::unique_ptr<ServerProcess> serve(std::vector<std::string> options = {}) const;
    /// Runs `comarca admin` on it.
    [[nodiscard]] Outcome admin(std::vector<std::string> arguments) const;
    /// The same with --json. Throws if it fails.
    [[nodiscard]] Answer admin_json(std::vector<std::string> arguments) const;
    [[nodiscard]] Login add_player(const std::string& name) const;

    [[nodiscard]] std::int64_t now() const;
    void move_clock(std::chrono::seconds time);
    /// Moves the clock past everybody's next slot, and waits until a server has run the ticks.
    void await_scoring();

    /// A look into the database from the test's own process.
    [[nodiscard]] const game::Game& game();

private:
    [[nodiscard]] std::vector<std::string> with_place(std::vector<std::string> arguments) const;

    store::Location location_;
    ScratchDir folder_;
    std::atomic<std::int64_t> lead_s_ = 0;
    std::unique_ptr<store::Store> store_;
    std::unique_ptr<game::Game> game_;
};

} // namespace comarca::testing
