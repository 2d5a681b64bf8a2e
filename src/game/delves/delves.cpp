#include "game/delves/delves.hpp"

#include "formats/common/time.hpp"
#include "game/accounts/secrets.hpp"
#include "game/seasons.hpp"
#include "game/walks/backlog.hpp"
#include "json/forms/stealth/level_json.hpp"
#include "json/forms/stealth/order.hpp"

#include <comarca/board/globe.hpp>
#include <comarca/delve/lessons.hpp>

#include <algorithm>

namespace comarca::game {
namespace {

using delve::Difficulty;

/// Far more than the generator lets a level need from its start.
constexpr std::uint64_t hint_states = 1'000'000;

DelveSite daily_site(Instant time) {
    return {DelveSite::Kind::daily, "daily-" + formats::format_date(time)};
}

/// A level gives its own seed away, since the generator can be run backwards; so that seed is a keyed hash, which
/// says nothing of the world's secret or of any other delve.
Result<delve::TightDelve> generate_for(const Game& game, const DelveSite& site) {
    const std::string hash = keyed_digest(game.secret(), "delve " + site.id).bytes;
    std::uint64_t seed = 0;
    for (const unsigned char byte : std::string_view(hash).substr(0, sizeof seed)) {
        seed = seed << 8U | byte;
    }
    // Our choice: half of the hexes are easy, three in eight medium and one in eight hard.
    const unsigned eighth = static_cast<unsigned char>(hash.back()) % 8;
    if (site.kind == DelveSite::Kind::daily || (eighth >= 4 && eighth < 7)) {
        return delve::generate_tight(seed, Difficulty::medium);
    }
    return delve::generate_tight(seed, eighth < 4 ? Difficulty::easy : Difficulty::hard);
}

} // namespace

Delves::Delves(const Game& game) : game_(game) {
    for (const delve::Lesson& lesson : delve::lessons()) {
        lessons_.push_back({.site = {DelveSite::Kind::lesson, "lesson-" + std::string(lesson.name)},
                            .level = lesson.level,
                            .level_json = json::to_json(json::level_json(lesson.level.blueprint())),
                            .par = lesson.par,
                            .on_offer = delve::medals_on_offer(lesson.level)});
    }
}

DelveSite Delves::today() const {
    return daily_site(game_.now());
}

DelveSite Delves::yesterday() const {
    return daily_site(game_.now() - std::chrono::days(1));
}

std::optional<DelveSite> Delves::locate(std::string_view id) const {
    for (const Delve& lesson : lessons_) {
        if (lesson.site.id == id) {
            return lesson.site;
        }
    }
    // Yesterday's stays open, so that midnight cuts no run short.
    for (const DelveSite& site : {today(), yesterday()}) {
        if (site.id == id) {
            return site;
        }
    }
    const std::optional<CellId> cell = globe::parse(id);
    if (!cell || !has_been_played_at(game_, globe::resolution(*cell))) {
        return std::nullopt;
    }
    return DelveSite{DelveSite::Kind::hex, globe::to_string(*cell), cell};
}

std::optional<Delve> Delves::find_daily(std::string_view id) const {
    constexpr std::string_view prefix = "daily-";
    if (!id.starts_with(prefix) || id.find_first_not_of("0123456789-", prefix.size()) != std::string_view::npos) {
        return std::nullopt;
    }
    return find({DelveSite::Kind::daily, std::string(id)});
}

bool Delves::is_open(const DelveSite& site, PlayerId player) const {
    return !site.cell || has_captured(game_, player, *site.cell);
}

std::optional<Delve> Delves::find(const DelveSite& site) const {
    if (site.kind == DelveSite::Kind::lesson) {
        return *std::ranges::find_if(lessons_, [&](const Delve& lesson) { return lesson.site.id == site.id; });
    }
    std::optional<store::Delve> stored = game_.store().read(
        Part::world, [&](Transaction& transaction) { return store::delves::load(transaction, site.id); });
    if (!stored) {
        return std::nullopt;
    }
    const std::optional<stealth::Level> level = json::read_level(stored->level).level;
    if (!level) {
        throw store::Failure("the stored level of delve " + site.id + " is damaged");
    }
    return Delve{
        site,          *level, std::move(stored->level), stored->par, static_cast<Difficulty>(stored->difficulty),
        stored->medals};
}

Result<Delve> Delves::make(const DelveSite& site) const {
    if (std::optional<Delve> found = find(site)) {
        return std::move(*found);
    }
    const Result<delve::TightDelve> made = generate_for(game_, site);
    if (!made) {
        return fail(ErrorCode::impossible, "no level could be made for this delve");
    }
    const store::Delve stored{static_cast<int>(made->delve.difficulty), made->delve.measure.par,
                              delve::medals_on_offer(made->delve.level), json::to_json(json::tight_json(*made))};
    game_.store().write(Part::world,
                        [&](Transaction& transaction) { store::delves::add(transaction, site.id, stored); });
    // Another server, perhaps of another release, may have stored its own first.
    return find(site).value();
}

store::DelveRecord Delves::record_of(const DelveSite& site, PlayerId player) const {
    return game_.store().read(
        Part::world, [&](Transaction& transaction) { return store::delves::record_of(transaction, player, site.id); });
}

stealth::Solution Delves::hint(const Delve& delve, const stealth::State& from, std::optional<PlayerId> player) const {
    stealth::Solution solution = stealth::solve(delve.level, from, {.max_states = hint_states});
    if (player && !solution.actions.empty() && !record_of(delve.site, *player).hinted) {
        game_.store().write(Part::world, [&](Transaction& transaction) {
            store::DelveRecord record = store::delves::record_of(transaction, *player, delve.site.id);
            record.hinted = true;
            store::delves::save_record(transaction, *player, delve.site.id, delve.site.cell, record);
        });
    }
    return solution;
}

Result<Escape> Delves::submit(const Delve& delve, std::span<const stealth::Action> actions,
                              std::optional<PlayerId> player, bool admits_hint) const {
    const Result<delve::Medals> met = delve::medals_of_run(delve.level, delve.par, actions);
    if (!met) {
        return std::unexpected(met.error());
    }
    if (*met == 0) {
        return fail(ErrorCode::invalid, "These moves do not end in an escape.");
    }
    const auto judge = [&](const store::DelveRecord& before) {
        const bool hinted = admits_hint || before.hinted;
        const delve::Medals medals = delve::medals_won(*met, delve.on_offer, hinted);
        return Escape{medals, medals & ~before.medals, hinted};
    };
    if (!player) {
        return judge({});
    }
    return game_.store().write(Part::world, [&](Transaction& transaction) {
        const store::DelveRecord before = store::delves::record_of(transaction, *player, delve.site.id);
        const int moves = static_cast<int>(actions.size());
        Escape escape = judge(before);
        escape.record = {.medals = before.medals | escape.medals,
                         .moves = before.medals == 0 ? moves : std::min(moves, before.moves)};
        store::delves::save_record(transaction, *player, delve.site.id, delve.site.cell, *escape.record);
        return escape;
    });
}

} // namespace comarca::game
