#pragma once

#include "store/encoding/walks.hpp"
#include "store/tables/players.hpp"

namespace comarca::store {

/// What a player can opt into. The numbers are stored.
enum class PushKind : std::uint8_t { attacks, scores, captures, reminder, weekly, season, notices, review, trouble };

/// Minutes ahead of UTC, as the player's device reported them.
struct DeviceClock {
    int utc_offset = 0;
    /// When the clocks next change, and to what.
    std::optional<std::pair<Instant, int>> change;
};

struct PushSettings {
    std::uint32_t kinds = 0;
    std::string language = "en"; ///< A tag of eight ASCII characters at most.
    /// Minutes after midnight. If they are equal, no hour is quiet.
    int quiet_from = 0;
    int quiet_until = 0;
    std::optional<DeviceClock> clock;

    [[nodiscard]] static constexpr std::uint32_t bit(PushKind kind) { return 1U << static_cast<unsigned>(kind); }
    [[nodiscard]] bool wants(PushKind kind) const { return (kinds & bit(kind)) != 0; }
};

struct PushDevice {
    std::int64_t id = 0;
    PlayerId player{};
    std::string endpoint;
    std::string public_key;
    std::string auth_secret;
    std::string label;
    std::string site;  ///< The address at which the player had opened the app.
    std::string login; ///< The hash of the session or API token that added it.
    Instant added;
    int failures = 0; ///< In a row.
};

/// A player who can be sent messages: one with a device, and an account that is not suspended.
struct Listener {
    PlayerId player{};
    PushSettings settings;
    bool organiser = false;
    std::optional<conquest::Offset> solar_offset;
    Instant announced;
    std::vector<std::int64_t> devices;
};

/// What a message is about. The numbers are stored.
enum class PushTopic : std::uint8_t { tick, captures, reminder, weekly, notice, review, trouble, test };

struct PushMessage {
    std::int64_t id = 0;
    std::int64_t device = 0;
    PlayerId player{};
    PushTopic topic{};
    std::int64_t subject = 0; ///< A time, or the id of a notice.
    std::string detail;
    Instant due;
    Instant expires;
};

namespace push {

/// The defaults, until something is saved.
[[nodiscard]] PushSettings settings_of(Transaction& transaction, PlayerId player);
void save_settings(Transaction& transaction, PlayerId player, const PushSettings& settings);
/// Moves the player's `announced` on. False if it was no longer at `from`.
[[nodiscard]] bool note_announced(Transaction& transaction, PlayerId player, Instant from, Instant to);

/// Returns its id. A device with the same endpoint is replaced; if it was the same player's, its id stays.
[[nodiscard]] std::int64_t add_device(Transaction& transaction, const PushDevice& device);
/// Oldest first.
[[nodiscard]] std::vector<PushDevice> devices_of(Transaction& transaction, PlayerId player);
[[nodiscard]] std::optional<PushDevice> find_device(Transaction& transaction, std::int64_t id);
/// Nothing is sent to it before `resumes`.
void note_failures(Transaction& transaction, std::int64_t device, int failures, Instant resumes);
/// With its messages. False if the player has no such device.
bool remove_device(Transaction& transaction, PlayerId player, std::int64_t id);
void erase_all_of(Transaction& transaction, PlayerId player);

/// Those who want any of these kinds, which are bits.
[[nodiscard]] std::vector<Listener> listeners_to(Transaction& transaction, std::uint32_t kinds);
[[nodiscard]] std::vector<Listener> listeners_among(Transaction& transaction, std::span<const PlayerId> players);

void queue(Transaction& transaction, std::span<const PushMessage> messages);
/// The first due message of each device that is not resting, oldest first.
[[nodiscard]] std::vector<PushMessage> due(Transaction& transaction, Instant now, std::size_t limit);
/// Deletes the messages, and returns the ids of those that were still there. No two callers get the same one.
[[nodiscard]] std::vector<std::int64_t> take(Transaction& transaction, std::span<const std::int64_t> ids);
void put_off(Transaction& transaction, std::span<const std::pair<std::int64_t, Instant>> ids_and_times);
/// Makes all of the player's messages due.
void bring_forward(Transaction& transaction, PlayerId player, Instant now);
void erase_expired(Transaction& transaction, Instant now);

/// The player's walks that this tick scored and that still count.
[[nodiscard]] std::vector<WalkId> walks_scored_at(Transaction& transaction, PlayerId player, Instant tick);
/// Whether a walk that still waits for review was listed in this time.
[[nodiscard]] bool any_listed_for_review(Transaction& transaction, Instant from, Instant until);

} // namespace push
} // namespace comarca::store
