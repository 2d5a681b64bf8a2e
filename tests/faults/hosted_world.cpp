#include "faults/hosted_world.hpp"

#include "formats/common/json.hpp"
#include "game/ticks/ticker.hpp"
#include "http/client.hpp"

#include <cstdio>
#include <ctime>
#include <thread>

namespace comarca::testing {

using namespace std::chrono_literals;

Answer ask(std::uint16_t port, const Login& login, const std::string& request, const std::string& body) {
    std::string headers = "Content-Type: application/json\r\n";
    for (const auto& [name, value] : login.headers) {
        headers.append(name).append(": ").append(value).append("\r\n");
    }
    std::optional<Client> client;
    try {
        client.emplace(port);
    } catch (const std::exception&) {
        return {{.status = 0}};
    }
    std::string line = request;
    const std::size_t path = line.find(' ') + 1;
    if (line.compare(path, 2, "//") == 0) {
        line.erase(path, 1);
    } else {
        line.insert(path, "/api/v1");
    }
    Answer answer{client->ask(line, headers, body)};
    answer.json = formats::parse_json(answer.bytes()).value_or(nullptr);
    return answer;
}

bool eventually(const std::function<bool()>& holds) {
    const auto deadline = std::chrono::steady_clock::now() + 60s;
    while (!holds()) {
        if (std::chrono::steady_clock::now() > deadline) {
            return false;
        }
        std::this_thread::sleep_for(20ms);
    }
    return true;
}

HostedWorld::HostedWorld(store::Location location) : location_(std::move(location)) {
    move_clock(0h);
}

std::unique_ptr<ServerProcess> HostedWorld::serve(std::vector<std::string> options) const {
    options.insert(options.end(), {"--grace", "0", "--no-rate-limits", "--no-push"});
    return std::make_unique<ServerProcess>(with_place(std::move(options)));
}

Outcome HostedWorld::admin(std::vector<std::string> arguments) const {
    arguments.insert(arguments.begin(), "admin");
    return run_comarca(with_place(std::move(arguments)));
}

Answer HostedWorld::admin_json(std::vector<std::string> arguments) const {
    arguments.emplace_back("--json");
    const Outcome outcome = admin(std::move(arguments));
    if (outcome.status != 0) {
        throw std::runtime_error(outcome.out + outcome.err);
    }
    return {{.body = outcome.out}, formats::parse_json(outcome.out).value()};
}

Login HostedWorld::add_player(const std::string& name) const {
    const Answer added = admin_json({"add-player", name});
    Login login = bearer(added.text("/token"));
    login.id = static_cast<std::int64_t>(added.number("/id"));
    return login;
}

std::int64_t HostedWorld::now() const {
    return std::time(nullptr) + lead_s_;
}

void HostedWorld::move_clock(std::chrono::seconds time) {
    // A server that starts while the file is half written would take the real time.
    const std::string next = folder_.write("next", std::to_string(lead_s_ += time.count()));
    std::rename(next.c_str(), folder_.path("clock").c_str());
}

void HostedWorld::await_scoring() {
    move_clock(9h);
    if (!eventually([this] { return game::clock_status(game()).gap == 0h; })) {
        throw std::runtime_error("no server ran the ticks");
    }
}

const game::Game& HostedWorld::game() {
    if (!game_) {
        store_ = store::open(location_);
        game_ = game::Game::open(*store_, [this] { return game::Instant(now() * 1s); }, {}).value();
    }
    return *game_;
}

std::vector<std::string> HostedWorld::with_place(std::vector<std::string> arguments) const {
    const bool in_folder = location_.url.empty();
    arguments.insert(arguments.end(),
                     {in_folder ? "--data" : "--database", in_folder ? location_.directory : location_.url,
                      "--clock-file", folder_.path("clock")});
    return arguments;
}

} // namespace comarca::testing
