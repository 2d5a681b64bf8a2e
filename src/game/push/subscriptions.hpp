#pragma once

#include "game/calls/client.hpp"
#include "game/game.hpp"
#include "store/tables/push.hpp"

/// A player's devices, and which messages they want on them.
namespace comarca::game {

using store::DeviceClock;
using store::PushDevice;
using store::PushKind;
using store::PushSettings;

/// A further one takes the place of the oldest.
inline constexpr std::size_t max_push_devices = 10;

/// The private key with which the world names itself to push services. Browsers tie a subscription to it, so it is the
/// same on every server, and after a restore.
[[nodiscard]] std::string push_identity(const Game& game);
/// Its public half, as browsers take it.
[[nodiscard]] std::string push_public_key(const Game& game);

struct Subscription {
    std::string endpoint;
    /// Both in base64, as the browser gives them.
    std::string public_key;
    std::string auth_secret;
    std::string label;
    std::string site;  ///< The address at which the app was opened.
    std::string login; ///< The secret of the session or API token that asks.
    std::optional<std::string> language;
    /// It replaces one that the browser has dropped, and so turns nothing on.
    bool is_renewal = false;
};

/// Adds a device, turns on the messages about attacks, and returns the device's id. Fails with `unsupported` for a
/// push service that the host does not allow, and with `invalid` for a bad key.
[[nodiscard]] Result<std::int64_t> subscribe(const Game& game, const CallSettings& settings, PlayerId player,
                                             const Subscription& subscription);
/// False if the player has no such device.
bool unsubscribe(const Game& game, PlayerId player, std::int64_t device);

/// A device is sent messages only while the session or API token that added it is valid. So signing out, a new password
/// and a revoked token each leave nobody listening.
[[nodiscard]] bool is_signed_in(const Game& game, const PushDevice& device);

struct PushView {
    PushSettings settings;
    std::vector<PushDevice> devices;
};

[[nodiscard]] PushView view_push(const Game& game, PlayerId player);
void change_push_settings(const Game& game, PlayerId player, const std::function<void(PushSettings&)>& change);

/// Queues a message for one device, whatever the hour. False if the player has no such device.
[[nodiscard]] bool send_test_message(const Game& game, PlayerId player, std::int64_t device);

} // namespace comarca::game
