#include "game/push/wording.hpp"

#include "formats/common/text.hpp"
#include "game/push/phrases.hpp"
#include "game/push/queueing.hpp"
#include "game/review/queue.hpp"
#include "game/walks/follow.hpp"
#include "store/tables/changes.hpp"
#include "store/tables/notices.hpp"
#include "store/tables/reviews.hpp"
#include "store/tables/totals.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <sstream>
#include <utility>

namespace comarca::game {
namespace {

using store::Listener;
using store::PushKind;

std::string word_announcement(Transaction& transaction, const Phrases& say, conquest::Announcement::Kind kind,
                              PlayerId owner) {
    using enum conquest::Announcement::Kind;
    const std::optional<std::string> name = store::players::load_one(transaction, owner).value_or(store::Player{}).name;
    switch (kind) {
    case attack:
        return say("you_attacked", {{"name", name.value_or(say("rival"))}});
    case assist:
        return say("you_assisted", {{"name", name.value_or(say("teammate"))}});
    case refused_attack:
        return say("refused_attack");
    case daily_limit:
        return say("daily_limit");
    case interrupted:
        return say("interrupted");
    case new_hex:
    case capture:
        break;
    }
    return say("captured");
}

/// The newest announcement is the title, which is what a phone reads aloud.
std::optional<Notification> word_captures(Transaction& transaction, const Phrases& say, const std::string& detail) {
    std::vector<std::string> lines;
    std::istringstream numbers(detail);
    for (std::int64_t kind = 0, owner = 0; numbers >> kind >> owner;) {
        lines.push_back(
            word_announcement(transaction, say, static_cast<conquest::Announcement::Kind>(kind), PlayerId{owner}));
    }
    if (lines.empty()) {
        return std::nullopt;
    }
    const std::string earlier = fmt::format("{}", fmt::join(lines.begin(), lines.end() - 1, " "));
    return Notification{.title = lines.back(),
                        .body = earlier.empty() ? "" : say("before_that", {{"earlier", earlier}}),
                        .path = "/walks",
                        .tag = "captures"};
}

/// C27, for a day that is not over. A walk that is under way will do.
bool has_walked_in_day(Transaction& transaction, PlayerId player, conquest::Stretch day) {
    const store::PlayerStretch wanted{player, day};
    return std::ranges::any_of(store::walks::times_during(transaction, std::span(&wanted, 1)), [](const auto& walk) {
        return walk.status == store::WalkStatus::pending || walk.status == store::WalkStatus::scored;
    });
}

std::optional<Notification> word_reminder(const Game& game, const Phrases& say, PlayerId player, Instant day_ends) {
    const conquest::Stretch day{day_ends - std::chrono::days(1), day_ends};
    const auto is_today = [&day](const OpenWalk& open) { return open.has_progress && open.walk.end() >= day.start; };
    if (std::ranges::any_of(catch_up(game, player), is_today)) {
        return std::nullopt;
    }
    return game.store().read(Part::world, [&](Transaction& transaction) -> std::optional<Notification> {
        const conquest::Rules& rules = game.era(transaction).rules;
        std::int64_t at_risk = 0;
        store::hexes::each_held_by(transaction, std::span(&player, 1), [&](CellId /*cell*/, conquest::Hex hex) {
            at_risk += hex.score > rules.decay_floor ? 1 : 0;
        });
        const bool can_decay = rules.decay_loss > conquest::Score{} && rules.decay_chance_max > conquest::Chance{};
        if (at_risk == 0 || !can_decay || has_walked_in_day(transaction, player, day)) {
            return std::nullopt;
        }
        return Notification{.title = say("reminder_title"),
                            .body = say("reminder", {{"hexes", say.counted("hexes", at_risk)}}),
                            .path = "/walk",
                            .tag = "reminder"};
    });
}

std::optional<Notification> word_week(Transaction& transaction, const Phrases& say, PlayerId player, Instant tick) {
    constexpr std::size_t ticks_per_week = 168;
    const store::PlayerStretch week{player, {tick - std::chrono::weeks(1), tick}};
    const auto walks = store::reviews::lengths_during(transaction, std::span(&week, 1));
    const store::Standing standing = store::totals::standing_of(transaction, player);
    if (walks.empty() && standing.hexes == 0) {
        return std::nullopt;
    }
    double length_m = 0;
    for (const auto& walk : walks) {
        length_m += walk.length_m;
    }
    conquest::Score change;
    for (const store::Changes& changes : store::changes::latest(transaction, player, week.stretch.start,
                                                                tick + std::chrono::seconds(1), ticks_per_week)) {
        for (const conquest::ScoreChanged& event : changes.events) {
            change += event.change();
        }
    }
    std::string body =
        say("week", {{"walks", say.counted("walks", std::ssize(walks))},
                     {"km", say.number(std::round(length_m / 100) / 10)},
                     {"points", (change.quarters > 0 ? "+" : "") + say.counted("points", change.value())}});
    if (standing.hexes > 0) {
        body += " " + say("week_standing",
                          {{"hexes", say.counted("hexes", standing.hexes)},
                           {"rank", std::to_string(store::totals::players_ahead_of(transaction, standing) + 1)}});
    }
    return Notification{.title = say("week_title"), .body = body, .path = "/leaderboard/me", .tag = "weekly"};
}

std::optional<Notification> word_notice(Transaction& transaction, const Phrases& say, std::int64_t id) {
    constexpr std::size_t max_body_bytes = 300;
    const std::optional<store::Notice> notice = store::notices::find(transaction, id);
    if (!notice) {
        return std::nullopt;
    }
    std::string body = notice->text.body;
    std::ranges::replace(body, '\n', ' ');
    const std::string& title = notice->text.title;
    return Notification{.title = notice->revision == 0 ? title : say("notice_changed", {{"title", title}}),
                        .body = formats::printable(body, max_body_bytes),
                        .path = "/notices",
                        .tag = fmt::format("notice-{}", id)};
}

std::optional<Notification> word_review(const Game& game, const Phrases& say) {
    const std::int64_t waiting = review::queue_length(game);
    if (waiting == 0) {
        return std::nullopt;
    }
    return Notification{.title = say("review_title"),
                        .body = say("review", {{"walks", say.counted("walks", waiting)}}),
                        .path = "/review",
                        .tag = "review"};
}

std::string word_cause(const Phrases& say, Trouble trouble) {
    switch (trouble) {
    case Trouble::clock_held:
        return say("clock_held");
    case Trouble::last_tick_in_future:
        return say("clock_behind");
    case Trouble::fixes_damaged:
        return say("fixes_damaged");
    case Trouble::none:
    case Trouble::ticks_failing:
        break;
    }
    return say("scoring_fails");
}

std::optional<Notification> word_trouble(const Game& game, const Phrases& say, Trouble trouble) {
    if (trouble_of(game) != trouble) {
        return std::nullopt;
    }
    return Notification{
        .title = say("trouble_title"), .body = word_cause(say, trouble), .path = "/organiser", .tag = "trouble"};
}

} // namespace

std::optional<Notification> word_message(const Game& game, const Listener& listener,
                                         const store::PushMessage& message) {
    const Phrases say = Phrases::of(listener.settings.language);
    const Instant tick{std::chrono::milliseconds(message.subject)};
    const auto wants = [&listener](PushKind kind) { return listener.settings.wants(kind); };
    const auto read = [&game](auto word, const auto&... arguments) {
        return game.store().read(Part::world,
                                 [&](Transaction& transaction) { return word(transaction, arguments...); });
    };
    switch (message.topic) {
    case store::PushTopic::tick:
        return read(word_tick, listener, tick);
    case store::PushTopic::captures:
        return wants(PushKind::captures) ? read(word_captures, say, message.detail) : std::nullopt;
    case store::PushTopic::reminder:
        return wants(PushKind::reminder) ? word_reminder(game, say, listener.player, message.expires) : std::nullopt;
    case store::PushTopic::weekly:
        return wants(PushKind::weekly) ? read(word_week, say, listener.player, tick) : std::nullopt;
    case store::PushTopic::notice:
        return wants(PushKind::notices) ? read(word_notice, say, message.subject) : std::nullopt;
    case store::PushTopic::review:
        return wants(PushKind::review) && listener.organiser ? word_review(game, say) : std::nullopt;
    case store::PushTopic::trouble:
        return wants(PushKind::trouble) && listener.organiser
                   ? word_trouble(game, say, static_cast<Trouble>(message.subject))
                   : std::nullopt;
    case store::PushTopic::test:
        return Notification{.title = say("test_title"), .body = say("test"), .path = "/notifications", .tag = "test"};
    }
    return std::nullopt;
}

std::string as_message_detail(std::span<const conquest::Announcement> announcements) {
    constexpr std::size_t most = 6;
    std::string detail;
    for (const conquest::Announcement& said : announcements.last(std::min(most, announcements.size()))) {
        detail += fmt::format("{} {} ", static_cast<int>(said.kind), std::to_underlying(said.owner));
    }
    return detail;
}

} // namespace comarca::game
