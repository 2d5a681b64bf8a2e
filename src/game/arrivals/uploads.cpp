#include "game/arrivals/uploads.hpp"

#include "formats/common/time.hpp"
#include "formats/tracks/reader.hpp"
#include "formats/tracks/values/sport.hpp"
#include "game/arrivals/gate.hpp"
#include "game/review/screening.hpp"
#include "game/walks/follow.hpp"
#include "game/walks/keep.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <set>

namespace comarca::game {
namespace {

using conquest::Stretch;
using formats::tracks::Track;

constexpr std::chrono::weeks gps_rollover{1024};

/// Enough for years of walks in a zip. A whole account export is for `comarca replay`.
constexpr formats::tracks::Limits limits{
    .track_bytes = std::uint64_t{128} << 20U,
    .archive_bytes = std::uint64_t{1} << 30U,
    .entries = 5000,
    .fixes = 2'000'000,
};

struct Incoming {
    Draft draft;
    std::size_t file = 0;
    std::int64_t fixes = 0;
};

void conclude(FileReport& report, FileReport::Outcome outcome, std::string code, std::string message) {
    report.outcome = outcome;
    report.code = std::move(code);
    report.message = std::move(message);
}

void explain_no_walk(const conquest::Rules& rules, const Track& track, FileReport& report) {
    conquest::WalkSplitter splitter(rules);
    std::optional<conquest::Ending> interruption;
    for (auto fix = track.fixes.begin(); fix != track.fixes.end() && !interruption; ++fix) {
        interruption = splitter.feed(*fix).interruption;
    }
    if (interruption == conquest::Ending::vehicle) {
        conclude(
            report, FileReport::Outcome::skipped, "not_on_foot",
            fmt::format("The file says that this was not on foot ({}); only walking and running count.", track.sport));
    } else if (interruption) {
        conclude(report, FileReport::Outcome::skipped, "too_fast",
                 fmt::format("It is too fast for a walk: above {} km/h, steps do not count.", rules.max_speed_kmh));
    } else {
        conclude(report, FileReport::Outcome::skipped, "no_walk",
                 fmt::format("It holds no walk, which takes two points more than {} m apart.", rules.step_m));
    }
}

void explain_age(const Game& game, Instant start, Instant now, FileReport& report) {
    if (!is_in_future(start + gps_rollover, now)) {
        report.code = "rollover";
        report.message +=
            fmt::format("{}It is dated {} UTC, too old to score. If it really is from {} UTC, the device has "
                        "the GPS week rollover fault, which sets dates 1,024 weeks early.",
                        report.message.empty() ? "" : " ", formats::format_minute(start),
                        formats::format_minute(start + gps_rollover));
    } else if (report.outcome == FileReport::Outcome::read) {
        report.code = "too_old";
        report.message = fmt::format("A walk older than {} days is kept as your own history and scores nothing.",
                                     game.max_age().count());
    }
}

/// Takes one file through the gate.
std::vector<conquest::Walk> admit(const Game& game, const conquest::Rules& rules, const Gate& gate, const Track& track,
                                  FileReport& report) {
    std::vector<conquest::Walk> walks = split_into_walks(rules, track.fixes);
    const Stretch dated = walks.empty() ? Stretch{track.fixes.front().time, track.fixes.front().time}
                                        : Stretch{walks.front().start(), walks.back().end()};
    if (is_in_future(dated.end, gate.now())) {
        conclude(report, FileReport::Outcome::refused, "future",
                 fmt::format(
                     "It is dated in the future: {} UTC, and it is now {} UTC. Check the device's clock and time zone.",
                     formats::format_minute(dated.end), formats::format_minute(gate.now())));
        return {};
    }
    if (walks.empty()) {
        explain_no_walk(rules, track, report);
    } else if (auto notice = not_on_foot_notice(track, rules.allow_cycling)) {
        report.warnings.push_back(std::move(*notice));
    }
    if (gate.is_too_old(dated.start)) {
        explain_age(game, dated.start, gate.now(), report);
    }
    return walks;
}

/// What an upload leaves to be stored.
struct Sifted {
    std::vector<Draft> drafts;
    std::vector<std::size_t> walks_by_file; ///< How many C10 leaves, as things stand.
    std::int64_t fixes = 0;
};

/// A walk that can score is stored whole, since C10 has the last word at its slot. That goes for one that pending walks
/// cover too, since those may yet be voided. History is cut now.
Sifted sift(Transaction& transaction, const Era& era, PlayerId player, std::vector<Incoming> incoming,
            std::size_t files) {
    std::ranges::stable_sort(incoming, [](const Incoming& a, const Incoming& b) {
        const Stretch& first = a.draft.record.stretch;
        const Stretch& second = b.draft.record.stretch;
        return first.start != second.start ? first.start < second.start : first.end > second.end;
    });
    TakenTime for_good;
    TakenTime for_now;
    std::set<std::tuple<Instant, Instant, std::int64_t>> known;
    const store::PlayerStretch since{player, {incoming.front().draft.record.stretch.start, Instant::max()}};
    for (const store::WalkTime& walk : store::walks::times_during(transaction, std::span(&since, 1))) {
        if (takes_time(walk.status)) {
            for_good.add(walk.stretch);
        }
        if (takes_time(walk.status) || walk.status == WalkStatus::pending) {
            for_now.add(walk.stretch);
        }
        if (walk.status != WalkStatus::covered && walk.status != WalkStatus::withdrawn) {
            known.emplace(walk.stretch.start, walk.stretch.end, walk.fingerprint);
        }
    }

    Sifted sifted{.walks_by_file = std::vector<std::size_t>(files)};
    for (auto& [whole, file, fixes] : incoming) {
        const WalkRecord& record = whole.record;
        const conquest::Walk walk{whole.steps};
        const bool is_known = !known.emplace(record.stretch.start, record.stretch.end, record.fingerprint).second;
        if (is_known || conquest::cut_around(walk, for_good.during(record.stretch)).empty()) {
            continue;
        }
        const std::vector<conquest::Walk> left = conquest::cut_around(walk, for_now.during(record.stretch));
        sifted.walks_by_file[file] += left.size();
        sifted.fixes += fixes;
        if (record.status == WalkStatus::pending) {
            sifted.drafts.push_back(std::move(whole));
        } else {
            std::ranges::move(cut_around(era, std::move(whole), for_now), std::back_inserter(sifted.drafts));
        }
        for (const conquest::Walk& piece : left) {
            for_now.add(piece.stretch());
        }
    }
    return sifted;
}

Result<void> use_quota(Transaction& transaction, PlayerId player, const Sifted& sifted, Instant now) {
    store::UploadQuota used = store::upload_quotas::used(transaction, player, quota_day(now));
    used.walks += std::ssize(sifted.drafts);
    used.fixes += sifted.fixes;
    if (used.walks > max_uploaded_walks_per_day || used.fixes > max_uploaded_fixes_per_day) {
        return over_quota(fmt::format("a player may upload {} walks and {} fixes in a day. Nothing of this upload was "
                                      "stored; send it again tomorrow",
                                      max_uploaded_walks_per_day, max_uploaded_fixes_per_day));
    }
    store::upload_quotas::save(transaction, player, used);
    return {};
}

Result<void> store_new(const Game& game, const Era& era, PlayerId player, std::vector<Incoming> incoming,
                       Upload& result) {
    // A walk that the player has just stopped in the app arrived before its file.
    catch_up(game, player);
    return game.store().write_for(Part::world, std::span(&player, 1), [&](Transaction& transaction) -> Result<void> {
        Sifted sifted = sift(transaction, era, player, std::move(incoming), result.files.size());
        for (std::size_t file = 0; file < result.files.size(); ++file) {
            result.files[file].walks = sifted.walks_by_file[file];
        }
        if (sifted.drafts.empty()) {
            return {};
        }
        if (auto used = use_quota(transaction, player, sifted, game.now()); !used) {
            return used;
        }
        for (const WalkRecord& record : keep_new_walks(game, transaction, std::move(sifted.drafts))) {
            result.walks.push_back(record.id.value());
        }
        if (result.walks.empty()) {
            return fail(ErrorCode::invalid, "the account has been deleted");
        }
        return {};
    });
}

} // namespace

Result<Upload> upload(const Game& game, PlayerId player, std::string_view name, std::string_view bytes,
                      const std::string& source) {
    const Gate gate(game, game.store().read(Part::world, store::world::load));
    const Era& era = game.read_era();
    Upload result;
    std::vector<Incoming> incoming;
    std::size_t walks_found = 0;
    const auto on_file = [&](formats::tracks::FoundFile found) {
        FileReport& report = result.files.emplace_back(std::move(found.name));
        if (!found.track) {
            report.fault = found.track.error().code;
            conclude(report, FileReport::Outcome::refused, "", found.track.error().text());
            return;
        }
        const Track& track = *found.track;
        report.warnings = track.warnings;
        std::vector<conquest::Walk> walks = admit(game, era.rules, gate, track, report);
        walks_found += walks.size();
        if (walks_found > max_walks_per_upload) {
            return;
        }
        const review::Recording recording(game, era.rules, track.fixes, track.cadences);
        for (conquest::Walk& walk : walks) {
            const WalkStatus status = gate.is_too_old(walk.start()) ? WalkStatus::history : WalkStatus::pending;
            const auto fixes = std::ranges::upper_bound(track.fixes, walk.end(), {}, &conquest::Fix::time) -
                               std::ranges::lower_bound(track.fixes, walk.start(), {}, &conquest::Fix::time);
            incoming.push_back({.draft = draft(era, {player, source, gate.now(), status}, std::move(walk), track.fixes),
                                .file = result.files.size() - 1,
                                .fixes = fixes});
            incoming.back().draft.findings = recording.examine(incoming.back().draft.record);
        }
    };
    if (auto read = formats::tracks::read_bytes(name, bytes, limits, {.on_file = on_file}); !read) {
        return std::unexpected(std::move(read.error()));
    }
    if (walks_found > max_walks_per_upload) {
        return fail(ErrorCode::too_large,
                    fmt::format("it holds {} walks, and one upload may hold {}", walks_found, max_walks_per_upload),
                    std::string(name));
    }
    if (!incoming.empty()) {
        if (auto stored = store_new(game, era, player, std::move(incoming), result); !stored) {
            return std::unexpected(std::move(stored.error()));
        }
    }
    for (FileReport& report : result.files) {
        if (report.outcome == FileReport::Outcome::read && report.walks == 0) {
            conclude(report, FileReport::Outcome::duplicate, "duplicate",
                     "You already have a walk at this time; it counts once.");
        }
    }
    return result;
}

} // namespace comarca::game
