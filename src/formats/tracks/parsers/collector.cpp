#include "formats/tracks/parsers/collector.hpp"

#include "formats/common/text.hpp"
#include "formats/tracks/values/words.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

namespace comarca::formats::tracks {
namespace {

constexpr std::size_t most_warnings = 10;
constexpr std::size_t most_sports = 8;
constexpr std::size_t most_labels = 1000;
constexpr float worst_accuracy_m = 1e6;

void add_once(std::vector<std::string>& list, std::string text, std::size_t most) {
    if (!text.empty() && list.size() < most && std::find(list.begin(), list.end(), text) == list.end()) {
        list.push_back(std::move(text));
    }
}

std::string points_were(std::size_t count) {
    return count == 1 ? "1 point was" : fmt::format("{} points were", count);
}

bool is_somewhere(const std::optional<LatLng>& at) {
    return at && conquest::is_somewhere(*at);
}

} // namespace

Reading reading_named(std::string_view name) {
    // Not "hdop", which is a ratio (C5), nor "acc", which may be an acceleration.
    static constexpr auto accuracies =
        std::to_array<std::string_view>({"accuracy", "accuracies", "accuracy_horizontal", "accuracyhorizontal",
                                         "horizontal_accuracy", "horizontalaccuracy", "hacc", "gpsaccuracy"});
    static constexpr auto cadences =
        std::to_array<std::string_view>({"cad", "cads", "cadence", "cadences", "runcadence"});
    const auto is_meant = [name](std::string_view known) { return same_word(name, known); };
    if (std::ranges::any_of(accuracies, is_meant)) {
        return &Readings::accuracy_m;
    }
    return std::ranges::any_of(cadences, is_meant) ? &Readings::cadence : nullptr;
}

std::optional<Instant> Collector::time(std::string_view text) {
    const auto time = times_.read(text);
    if (!time && !trim(text).empty()) {
        note(bad_times_, text);
    }
    return time;
}

std::optional<LatLng> Collector::position(std::string_view lat, std::string_view lng, double degrees_per_unit) {
    const auto north = parse_degrees(lat, Axis::latitude);
    const auto east = parse_degrees(lng, Axis::longitude);
    if (north && east) {
        if (const LatLng at{*north * degrees_per_unit, *east * degrees_per_unit}; at.is_valid()) {
            return at;
        }
    }
    if (!trim(lat).empty() || !trim(lng).empty()) {
        note(bad_positions_,
             bad_positions_.count > 0 ? "" : printable(trim(lat), 30) + ", " + printable(trim(lng), 30));
    }
    return std::nullopt;
}

void Collector::note_unreadable_position(std::string_view text) {
    note(bad_positions_, text);
}

Sport Collector::sport(std::string_view label) {
    label = trim(label).substr(0, longest_label);
    if (const auto known = known_labels_.find(label); known != known_labels_.end()) {
        return known->second;
    }
    // A column of a thousand different labels is not of sports.
    if (known_labels_.size() >= most_labels) {
        return {};
    }
    return known_labels_.emplace(label, sport_named(label)).first->second;
}

void Collector::note(Unreadable& kind, std::string_view text) {
    if (kind.count++ == 0) {
        kind.first = printable(trim(text), 70);
        kind.place = place();
    }
    // Values that belong to no point must run into the limit too.
    if (kind.count > limits_.fixes) {
        has_room(kind.count);
    }
}

void Collector::add(const Point& point) {
    if (!has_room(1)) {
        return;
    }
    ++points_;
    if (!is_somewhere(point.at)) {
        return;
    }
    ++positions_;
    if (point.time) {
        fixes_.push_back(take_fix(point));
    } else {
        ++untimed_;
    }
}

conquest::Fix Collector::take_fix(const Point& point) {
    constexpr double fastest_cadence = 300;
    if (const auto cadence = point.readings.cadence; cadence && *cadence >= 0 && *cadence <= fastest_cadence) {
        cadences_.push_back({*point.time, static_cast<float>(*cadence)});
    }
    const double accuracy_m = std::clamp<double>(point.readings.accuracy_m.value_or(0), -1, worst_accuracy_m);
    return {.time = *point.time, .at = *point.at, .accuracy_m = static_cast<float>(accuracy_m)};
}

/// A device that measures nothing may still write a value at every point: -1 for accuracy, 0 for cadence.
/// Among real accuracies, a negative one is how iOS marks an invalid position.
void Collector::settle_readings() {
    const bool has_accuracy = std::ranges::any_of(fixes_, [](const conquest::Fix& fix) { return fix.accuracy_m > 0; });
    for (conquest::Fix& fix : fixes_) {
        if (fix.accuracy_m < 0) {
            fix.accuracy_m = has_accuracy ? worst_accuracy_m : 0;
        }
    }
    if (std::ranges::all_of(cadences_, [](const Cadence& cadence) { return cadence.per_minute == 0; })) {
        cadences_.clear();
    }
    if (!std::ranges::is_sorted(cadences_, {}, &Cadence::time)) {
        std::ranges::stable_sort(cadences_, {}, &Cadence::time);
    }
}

void Collector::add_lists(const std::vector<std::optional<Instant>>& times,
                          const std::vector<std::optional<LatLng>>& positions, const std::vector<Readings>& readings,
                          bool cut) {
    if (!cut && !times.empty() && !positions.empty() && times.size() != positions.size()) {
        skip(ErrorCode::malformed, fmt::format("a track has {} positions but {} times, which cannot be paired",
                                               positions.size(), times.size()));
        return;
    }
    const std::size_t count = times.empty() ? positions.size() : std::min(times.size(), positions.size());
    for (std::size_t i = 0; i < count; ++i) {
        add({.time = times.empty() ? std::nullopt : times[i],
             .at = positions[i],
             .readings = readings.size() == positions.size() ? readings[i] : Readings{}});
    }
}

void Collector::add_loose(const Point& point, const Sport& sport) {
    if (!has_room(1)) {
        return;
    }
    ++points_;
    positions_ += is_somewhere(point.at) ? 1 : 0;
    if (point.time && is_somewhere(point.at)) {
        loose_.push_back(take_fix(point));
        loose_.back().motion = sport.motion;
        name_sport(sport);
    }
}

bool Collector::has_room(std::size_t points) {
    if (points_ + points > limits_.fixes && !stopped()) {
        stop(ErrorCode::too_large, fmt::format("the file has more than the limit of {} points", limits_.fixes));
    }
    return !stopped();
}

void Collector::declare(const Sport& sport, std::size_t from) {
    for (std::size_t i = from; i < fixes_.size(); ++i) {
        fixes_[i].motion = std::max(fixes_[i].motion, sport.motion);
    }
    if (from < fixes_.size()) {
        name_sport(sport);
    }
}

void Collector::declare_for_all(const Sport& sport) {
    for (conquest::Fix& fix : loose_) {
        fix.motion = std::max(fix.motion, sport.motion);
    }
    declare(sport, 0);
    name_sport(sport);
}

void Collector::forget_sports() {
    for (conquest::Fix& fix : fixes_) {
        fix.motion = conquest::Motion::on_foot;
    }
    sports_.clear();
}

void Collector::name_sport(const Sport& sport) {
    add_once(sports_, sport.name, most_sports);
}

void Collector::warn(std::string warning) {
    add_once(warnings_, std::move(warning), most_warnings);
}

void Collector::note_cut_off() {
    cut_off_ = true;
    warn("the file is cut off or was never closed; its complete points are kept");
}

void Collector::skip(ErrorCode code, std::string message) {
    if (!skipped_) {
        skipped_ = Error{code, std::move(message), place()};
    }
}

void Collector::stop(ErrorCode code, std::string message) {
    if (!stopped_) {
        stopped_ = Error{code, std::move(message), place()};
    }
}

void Collector::stop_too_deep() {
    stop(ErrorCode::too_large, fmt::format("the file is nested deeper than the limit of {} levels", limits_.nesting));
}

std::string Collector::place() const {
    if (text_.empty()) {
        return {};
    }
    const std::string_view before = text_.substr(0, offset_);
    const char line_end = before.contains('\n') ? '\n' : '\r';
    return fmt::format("line {}", std::count(before.begin(), before.end(), line_end) + 1);
}

Error Collector::why_empty() const {
    if (skipped_) {
        return *skipped_;
    }
    if (positions_ > 0 && bad_times_.count > 0) {
        return {ErrorCode::no_times,
                fmt::format("the file has no times that can be read: \"{}\" is not a date with a time of day",
                            bad_times_.first),
                bad_times_.place};
    }
    if (positions_ > 0) {
        return {ErrorCode::no_times, cut_off_ ? "the file has no times: it is cut off before them"
                                              : "the file has no times, only positions, as a planned route has"};
    }
    if (bad_positions_.count > 0) {
        return {ErrorCode::no_positions,
                fmt::format("the file has no positions that can be read: \"{}\" is not a latitude and a longitude",
                            bad_positions_.first),
                bad_positions_.place};
    }
    if (points_ > 0) {
        return {ErrorCode::no_positions, "the file has no positions: it was recorded indoors or without GPS"};
    }
    return {ErrorCode::no_positions, cut_off_ ? "the file has no positions: it is cut off before its first point"
                                              : "the file has no positions: there are no track points in it"};
}

void Collector::warn_of_losses(std::size_t repeated) {
    if (skipped_) {
        warn(skipped_->text() + "; that part was left out");
    }
    for (const auto& [kind, what] : {std::pair{&bad_positions_, "position"}, {&bad_times_, "time"}}) {
        if (kind->count > 0) {
            warn(fmt::format("{} left out for an unreadable {}, first \"{}\" on {}", points_were(kind->count), what,
                             kind->first, kind->place));
        }
    }
    if (untimed_ > bad_times_.count) {
        warn(fmt::format("{} left out for having no time", points_were(untimed_ - bad_times_.count)));
    }
    if (repeated > fixes_.size()) {
        warn(fmt::format("{} left out for repeating a time; a spreadsheet may have cut the seconds off",
                         points_were(repeated)));
    }
    if (times_.assumed_utc() && !times_are_utc_) {
        warn("the times name no zone, and are read as UTC");
    }
}

Result<Track> Collector::finish(Format format) {
    if (stopped_) {
        return std::unexpected(*stopped_);
    }
    if (fixes_.empty()) {
        fixes_ = std::move(loose_);
        untimed_ = 0;
    }
    const std::size_t before = fixes_.size();
    conquest::put_in_order(fixes_);
    if (fixes_.empty()) {
        return std::unexpected(why_empty());
    }
    warn_of_losses(before - fixes_.size());
    settle_readings();
    std::string sport;
    for (const std::string& name : sports_) {
        sport += (sport.empty() ? "" : ", ") + name;
    }
    return Track{.fixes = std::move(fixes_),
                 .sport = std::move(sport),
                 .format = format,
                 .warnings = std::move(warnings_),
                 .cadences = std::move(cadences_)};
}

} // namespace comarca::formats::tracks
