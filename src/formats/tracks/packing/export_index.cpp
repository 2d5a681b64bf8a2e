#include "formats/tracks/packing/export_index.hpp"

#include "formats/common/text.hpp"
#include "formats/tracks/parsers/csv_rows.hpp"
#include "formats/tracks/values/words.hpp"

#include <algorithm>
#include <cstring>

namespace comarca::formats::tracks {
namespace {

constexpr auto npos = std::string_view::npos;
constexpr std::string_view strava_folder = "activities/";
constexpr std::size_t largest_table = std::size_t{64} << 20U;
constexpr std::size_t most_indexed_sports = 250'000;
constexpr std::size_t longest_value = 300;

/// A track may have been unpacked since the index was written.
std::string key_of(std::string_view path) {
    return fold(path.ends_with(".gz") ? path.substr(0, path.size() - 3) : path);
}

std::size_t type_column(const std::vector<std::string_view>& names) {
    // Where it stands in a language that is not listed.
    constexpr std::size_t usual = 3;
    for (std::size_t column = 0; column < names.size(); ++column) {
        if (is_among(joined(words_of(names[column])),
                     "activitytype type tipodeactividad aktivitatsart typedactivite tipoattivita tipodeatividade")) {
            return column;
        }
    }
    return usual;
}

bool names_track(std::string_view cell) {
    return cell.starts_with(strava_folder) && cell.contains('.') && cell.size() < longest_value && !cell.contains(' ');
}

std::size_t find_fast(std::string_view text, std::string_view needle, std::size_t from) {
    const void* const found = ::memmem(text.data() + from, text.size() - from, needle.data(), needle.size());
    return found == nullptr ? npos : static_cast<std::size_t>(static_cast<const char*>(found) - text.data());
}

std::string_view next_quoted(std::string_view text, std::size_t from) {
    text = text.substr(from, longest_value);
    const std::size_t open = text.find_first_of("\"'");
    return open == npos ? "" : text.substr(open + 1, text.find(text[open], open + 1) - open - 1);
}

} // namespace

bool ExportIndex::may_be_index(std::string_view name) {
    const std::string_view ending = name.substr(name.size() - std::min<std::size_t>(name.size(), 4));
    return same_word(ending, ".csv") || same_word(ending, ".xml");
}

bool ExportIndex::read(std::string_view name, Stream& stream, const std::function<void(std::size_t)>& on_bytes) {
    const std::string folder(name.substr(0, name.rfind('/') + 1));
    const std::string_view start = stream.start();
    if (start.contains("<!DOCTYPE HealthData") || start.contains("<HealthData")) {
        read_apple(folder, stream, on_bytes);
        return true;
    }
    // Manual entries name no file, and may fill the start of Strava's table.
    if (!name.ends_with("activities.csv") && !start.contains(strava_folder)) {
        return false;
    }
    const auto table = stream.read_all(largest_table);
    return table && read_strava(folder, decode_text(*table));
}

bool ExportIndex::read_strava(const std::string& folder, std::string_view table) {
    const std::string_view first_line = table.substr(0, table.find_first_of("\r\n"));
    CsvRows rows(table, first_line.contains(',') ? ',' : first_line.contains(';') ? ';' : '\t');
    rows.next();
    const std::size_t type = type_column(rows.cells());
    bool found = false;
    while (rows.next()) {
        const auto file = std::find_if(rows.cells().rbegin(), rows.cells().rend(), names_track);
        if (file != rows.cells().rend()) {
            add(folder + std::string(*file), rows.cell(type));
            found = true;
        }
    }
    return found;
}

void ExportIndex::read_apple(const std::string& folder, Stream& stream,
                             const std::function<void(std::size_t)>& on_bytes) {
    // The XML is searched rather than parsed: it is huge, and iOS has written it invalid.
    constexpr std::string_view workout = "workoutActivityType=";
    constexpr std::string_view route = "<FileReference";
    std::string buffer(std::size_t{1} << 20U, '\0');
    std::string sport;
    std::size_t kept = 0;
    for (bool ended = false; !ended;) {
        const std::size_t got = stream.read(buffer.data() + kept, buffer.size() - kept);
        on_bytes(got);
        ended = got == 0;
        const std::string_view text(buffer.data(), kept + got);
        // Matches in the tail wait for the next round, when their values are whole.
        const std::size_t settled = ended ? text.size() : text.size() - std::min(text.size(), longest_value);
        std::size_t next_workout = find_fast(text, workout, 0);
        std::size_t next_route = find_fast(text, route, 0);
        while (std::min(next_workout, next_route) < settled) {
            if (next_workout < next_route) {
                sport = next_quoted(text, next_workout);
                next_workout = find_fast(text, workout, next_workout + 1);
            } else {
                const std::string_view path = next_quoted(text, next_route);
                add(folder + std::string(path.substr(path.starts_with('/') ? 1 : 0)), sport);
                next_route = find_fast(text, route, next_route + 1);
            }
        }
        kept = text.size() - settled;
        std::memmove(buffer.data(), buffer.data() + settled, kept);
    }
}

void ExportIndex::add(const std::string& path, std::string_view sport) {
    if (sports_.size() < most_indexed_sports && path.size() < 4 * longest_value) {
        if (const auto [place, is_new] = sports_.try_emplace(key_of(path)); is_new) {
            place->second = sport_named(sport);
        }
    }
}

const Sport* ExportIndex::sport_of(std::string_view name) const {
    const auto found = sports_.empty() ? sports_.end() : sports_.find(key_of(name));
    return found == sports_.end() ? nullptr : &found->second;
}

} // namespace comarca::formats::tracks
