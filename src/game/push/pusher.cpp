#include "game/push/pusher.hpp"

#include "formats/calls/origins.hpp"
#include "formats/calls/web_push.hpp"
#include "formats/common/json.hpp"
#include "formats/common/text.hpp"
#include "formats/log/log.hpp"
#include "game/push/hours.hpp"
#include "game/push/phrases.hpp"
#include "game/push/queueing.hpp"
#include "game/push/subscriptions.hpp"
#include "game/push/wording.hpp"

#include <fmt/core.h>

#include <utility>

namespace comarca::game {
namespace {

constexpr std::size_t most_pushes_at_once = 64;

/// RFC 8030, section 5.
Call push_call(const Game& game, const CallSettings& settings, const PushDevice& device,
               const store::PushMessage& message, const std::string& payload) {
    const formats::web_push::Claims claims{.audience = formats::origin_of(device.endpoint).value(),
                                           .contact =
                                               settings.push_contact.empty() ? device.site : settings.push_contact,
                                           .expires = true_now(game) + std::chrono::hours(12)};
    const auto life_s = std::max<std::int64_t>(0, (message.expires - game.now()) / std::chrono::seconds(1));
    const bool is_urgent = message.topic == store::PushTopic::captures || message.topic == store::PushTopic::test;
    return {.url = device.endpoint,
            .headers = {"Authorization: " + formats::web_push::authorization(push_identity(game), claims),
                        "Content-Encoding: aes128gcm", "Content-Type: application/octet-stream",
                        fmt::format("TTL: {}", life_s), is_urgent ? "Urgency: high" : "Urgency: normal"},
            .body = formats::web_push::encrypt(payload, {device.public_key, device.auth_secret}),
            .deadline = settings.push_deadline,
            .max_answer_bytes = std::size_t{16} << 10U};
}

/// What the app's service worker reads.
std::string push_payload(Notification notification, std::string_view language) {
    while (true) {
        std::string payload = formats::to_json({{"title", notification.title},
                                                {"body", notification.body},
                                                {"path", notification.path},
                                                {"tag", notification.tag},
                                                {"language", Phrases::of(language).language()}});
        if (payload.size() <= formats::web_push::max_message_bytes) {
            return payload;
        }
        notification.body = formats::printable(notification.body, notification.body.size() / 2);
    }
}

void record_push_answer(Transaction& transaction, const PushDevice& device, const store::PushMessage& message,
                        const CallAnswer& answer, Instant now) {
    if (answer.status / 100 == 2) {
        store::push::note_failures(transaction, device.id, 0, {});
        return;
    }
    // The rest of the endpoint is the player's secret.
    log::write(
        log::Level::warning, "push_failed",
        {{"service", formats::origin_of(device.endpoint).value_or("")}, {"status", std::int64_t{answer.status}}});
    if (answer.status == 404 || answer.status == 410) {
        store::push::remove_device(transaction, device.player, device.id);
        return;
    }
    const int failures = device.failures + 1;
    store::push::note_failures(transaction, device.id, failures, now + wait_after(failures, answer.retry_after));
    const bool was_not_taken = answer.status == 408 || answer.status == 429 || answer.status >= 500 ||
                               (answer.status == 0 && answer.fault == CallAnswer::Fault::broken);
    if (was_not_taken && store::push::find_device(transaction, device.id)) {
        store::push::queue(transaction, std::span(&message, 1));
    }
}

/// Runs work that is about one player. What fails for them alone is logged, and an outage of the database is thrown on.
void for_one_listener(const std::function<void()>& work) {
    try {
        work();
    } catch (const store::Damaged& damage) {
        log::write(log::Level::error, "push_dropped", {{"error", damage.what()}});
    } catch (const store::Failure&) {
        throw;
    } catch (const std::exception& error) {
        log::write(log::Level::error, "push_dropped", {{"error", error.what()}});
    }
}

} // namespace

/// What is to be done with the due messages.
struct Pusher::Sorted {
    std::vector<Ready> ready;
    std::vector<std::pair<std::int64_t, Instant>> put_off;
    std::vector<PushDevice> signed_out;
    std::set<std::int64_t> left; ///< Those put off, and those for another server. All others leave the queue.
};

Pusher::~Pusher() {
    loop_.stop();
    for (Sending& sending : sending_) {
        sending.thread.request_stop();
    }
    for (Sending& sending : sending_) {
        sending.thread = {};
    }
    try {
        record_answers();
    } catch (const std::exception& error) {
        log::write(log::Level::error, "push_failed", {{"error", error.what()}});
    }
}

void Pusher::start() {
    loop_.start("push_failed", [this] {
        if (step()) {
            loop_.wake();
        }
    });
}

void Pusher::settle() {
    while (step()) {
        for (Sending& sending : sending_) {
            sending.thread.join();
        }
    }
}

void Pusher::hear_of_fixes(PlayerId player, const std::string& source) {
    const std::scoped_lock guard(heard_mutex_);
    heard_[player] = source;
}

bool Pusher::step() {
    record_answers();
    announce_captures();
    const Instant now = game_.now();
    if (looking_for_trouble_.is_due(now)) {
        for_one_listener([this] { queue_trouble(game_); });
    }
    if (tidying_.is_due(now)) {
        game_.store().write_for(Part::world, {}, [now](Transaction& transaction) {
            store::push::erase_expired(transaction, now - std::chrono::days(7));
        });
    }
    return !settings_.push_origins.empty() && send_due();
}

void Pusher::announce_captures() {
    std::map<PlayerId, std::string> heard;
    {
        const std::scoped_lock guard(heard_mutex_);
        heard.swap(heard_);
    }
    if (heard.empty()) {
        return;
    }
    std::vector<PlayerId> players;
    players.reserve(heard.size());
    for (const auto& entry : heard) {
        players.push_back(entry.first);
    }
    const std::vector<store::Listener> listeners = game_.store().read(
        Part::world, [&](Transaction& transaction) { return store::push::listeners_among(transaction, players); });
    for (const store::Listener& listener : listeners) {
        if (listener.settings.wants(PushKind::captures)) {
            for_one_listener([&] { queue_captures(game_, listener, heard.at(listener.player)); });
        }
    }
}

void Pusher::sort(const store::PushMessage& message, Sorted& sorted) const {
    std::optional<PushDevice> device;
    const std::vector<store::Listener> found = game_.store().read(Part::world, [&](Transaction& transaction) {
        device = store::push::find_device(transaction, message.device);
        return store::push::listeners_among(transaction, std::span(&message.player, 1));
    });
    const Instant now = game_.now();
    if (found.empty() || !device || device->player != message.player || message.expires <= now) {
        return;
    }
    if (!is_signed_in(game_, *device)) {
        sorted.signed_out.push_back(*device);
        return;
    }
    if (!formats::is_at_any(device->endpoint, settings_.push_origins)) {
        sorted.left.insert(message.id);
        return;
    }
    const store::Listener& listener = found.front();
    if (const auto later = end_of_quiet(listener, now); later && message.topic != store::PushTopic::test) {
        sorted.put_off.emplace_back(message.id, *later);
        sorted.left.insert(message.id);
    } else if (const std::optional<Notification> notification = word_message(game_, listener, message)) {
        const std::string payload = push_payload(*notification, listener.settings.language);
        sorted.ready.push_back({message, *device, push_call(game_, settings_, *device, message, payload)});
    }
}

bool Pusher::send_due() {
    constexpr std::size_t most_looked_at = 500;
    const std::vector<store::PushMessage> due = game_.store().read(Part::world, [this](Transaction& transaction) {
        return store::push::due(transaction, game_.now(), most_looked_at);
    });
    Sorted sorted;
    std::vector<std::int64_t> leaving;
    for (const store::PushMessage& message : due) {
        const auto is_same_device = [&message](const Sending& sending) { return sending.device.id == message.device; };
        if (sending_.size() + sorted.ready.size() >= most_pushes_at_once ||
            std::ranges::any_of(sending_, is_same_device)) {
            continue;
        }
        for_one_listener([&] { sort(message, sorted); });
        if (!sorted.left.contains(message.id)) {
            leaving.push_back(message.id);
        }
    }
    if (leaving.empty() && sorted.put_off.empty()) {
        return false;
    }
    const std::vector<std::int64_t> taken = game_.store().write_for(Part::world, {}, [&](Transaction& transaction) {
        store::push::put_off(transaction, sorted.put_off);
        return store::push::take(transaction, leaving);
    });
    for (Ready& ready : sorted.ready) {
        if (std::ranges::count(taken, ready.message.id) > 0) {
            send(std::move(ready));
        }
    }
    for (const PushDevice& device : sorted.signed_out) {
        unsubscribe(game_, device.player, device.id);
    }
    return true;
}

void Pusher::send(Ready ready) {
    Sending& sending = sending_.emplace_back(std::move(ready));
    sending.thread = std::jthread([this, &sending](const std::stop_token& stop) {
        try {
            sending.answer = settings_.client(sending.call, stop);
        } catch (const std::exception& error) {
            log::write(log::Level::error, "push_failed", {{"error", error.what()}});
        }
        sending.is_done = true;
        loop_.wake();
    });
}

void Pusher::record_answers() {
    for (auto sending = sending_.begin(); sending != sending_.end();) {
        if (!sending->is_done) {
            ++sending;
            continue;
        }
        // It leaves the list first: if the commit's outcome were unknown, a second one might queue the message twice.
        std::list<Sending> answered;
        answered.splice(answered.end(), sending_, sending++);
        const Sending& done = answered.front();
        if (done.answer.status / 100 != 2 || done.device.failures > 0) {
            game_.store().write_for(Part::world, std::span(&done.device.player, 1), [&](Transaction& transaction) {
                record_push_answer(transaction, done.device, done.message, done.answer, game_.now());
            });
        }
    }
}

} // namespace comarca::game
