#include "formats/tracks/parsers/csv_header.hpp"

#include "formats/common/text.hpp"
#include "formats/tracks/parsers/csv_rows.hpp"
#include "formats/tracks/values/words.hpp"

#include <algorithm>
#include <array>

namespace comarca::formats::tracks {
namespace {

constexpr std::size_t searched_bytes = 64 << 10;
constexpr std::size_t searched_rows = 100;
constexpr std::size_t searched_cells = 5000;

/// Words that say nothing of what a column holds.
constexpr std::string_view idle_header_words =
    "gps gnss position pos location point record coord coordinate coordinates coordenada deg degree degrees grados "
    "decimal decimales dd wgs wgs84 84 e7 semicircles in en de del la of and utc gmt z iso iso8601 8601 local "
    "ms millis milliseconds milisegundos sec secs seconds segundos since* 1970 ° º";

/// Words that make a column about something other than the point of its row.
constexpr std::string_view other_things =
    "start* end* first last min max avg mean total elapsed moving duration delta diff lap zone offset error accuracy "
    "std* inicio inicial fin final transcurrid* zona";

struct Role {
    std::size_t CsvHeader::* column;
    /// The names of a column without their idle words and spaces, the most trusted list first.
    std::array<std::string_view, 3> names;
    /// Failing all those, words that are enough as part of a longer name.
    std::string_view parts;
};

constexpr std::array<Role, 11> roles{{
    {&CsvHeader::lat,
     {"lat latitude latitud lattitude latitudine breitengrad", "latitudens latns latn breite", "y"},
     "lat latitude latitud"},
    {&CsvHeader::lng,
     {"lon lng long longitude longitudine langengrad", "longitud longitudeew longitudeeo lonew lone lange", "x"},
     "lon lng longitude longitud"},
    {&CsvHeader::lat_lng, {"latlng latlon latlong latitudelongitude latitudlongitud"}},
    {&CsvHeader::north_south, {"ns latituderef latref"}},
    {&CsvHeader::east_west, {"ew we eo longituderef lonref"}},
    {&CsvHeader::time,
     {"timestamp datetime datetimestamp fechahora fechayhora horafecha marcatiempo marcatemporal instante unixtime "
      "unixtimestamp timestampunix timeunix unix epoch epochtime timeepoch unixepoch tiempounix horaunix isotime "
      "timestamps times loggingtime fixtime zeitstempel horodatage dataora datahora",
      "time hora timeday clock when tst zeit uhrzeit heure ora tijd", "tiempo t ts recordedat createdat hour"},
     "timestamp datetime time hora epoch unix"},
    {&CsvHeader::date, {"date fecha datum", "day dia data"}, "date fecha"},
    {&CsvHeader::zone, {"timezone zone tz offset tzoffset timezoneoffset zonahoraria zona huso husohorario"}},
    {&CsvHeader::sport,
     {"sport sporttype activitytype deporte tipoactividad tipodeporte", "activity actividad", "type tipo"}},
    {&CsvHeader::accuracy,
     {"horizontalaccuracy horizontalaccuracym accuracyhorizontal haccuracy hacc haccm precisionhorizontal",
      "accuracy accuracym accuracymeters accuracymetres accuracyft precision precisionm precisione precisao "
      "exactitud genauigkeit nauwkeurigheid",
      "acc accm"}},
    {&CsvHeader::cadence, {"cadence cad runcadence cadencerpm cadencespm cadencia trittfrequenz"}},
}};

struct Name {
    std::string core;
    std::vector<std::string> words;
    std::string folded;
};

bool is_pattern_word(std::string_view word) {
    return word.size() >= 2 && word.find_first_not_of("ymdhsat") == std::string_view::npos &&
           std::adjacent_find(word.begin(), word.end()) != word.end();
}

Name name_of(std::string_view cell) {
    Name name{.words = words_of(cell), .folded = fold(cell.substr(0, 100))};
    const std::vector<std::string> words = words_of(cell.substr(0, cell.find_first_of("([", 1)));
    for (const std::string& word : words) {
        const bool is_idle = is_among(word, idle_header_words) || is_pattern_word(word) || is_digit(word.front());
        name.core += is_idle && words.size() > 1 ? "" : word;
    }
    if (name.core == "utc" || name.core == "gmt" || name.core == "iso8601") {
        name.core = "time";
    }
    return name;
}

/// Lower is better. A column in UTC beats its like, and a local one comes after all that are known by name or in UTC.
std::optional<int> rank_for(const Role& role, const Name& name) {
    const auto zone = [&name] {
        return any_among(name.words, "utc gmt") ? -10 : any_among(name.words, "local") ? 95 : 0;
    };
    for (std::size_t rank = 0; rank < role.names.size(); ++rank) {
        if (is_among(name.core, role.names[rank])) {
            return static_cast<int>(rank) + zone();
        }
    }
    constexpr int last_resort = 100;
    const bool has_part =
        name.words.size() <= 4 && any_among(name.words, role.parts) && !any_among(name.words, other_things);
    return has_part ? std::optional(last_resort + zone()) : std::nullopt;
}

std::optional<DateOrder> order_named(std::string_view name) {
    const std::size_t day = name.find("dd");
    std::size_t month = name.find("mm");
    if (month != std::string_view::npos && name.substr(0, month).ends_with("h:")) {
        month = name.find("mm", month + 2); // That one was the minutes.
    }
    if (day == std::string_view::npos || month == std::string_view::npos) {
        return std::nullopt;
    }
    if (std::min(name.find("yy"), name.find("aa")) < std::min(day, month)) {
        return DateOrder::year_first;
    }
    return day < month ? DateOrder::day_first : DateOrder::month_first;
}

std::string zone_named(const Name& name) {
    const std::size_t at = std::min(name.folded.find("utc"), name.folded.find("gmt"));
    if (at != std::string::npos) {
        const std::size_t end = name.folded.find_first_not_of("+-: 0123456789", at + 3);
        return name.folded.substr(at, end - at);
    }
    const auto zone = std::find_if(name.words.begin(), name.words.end(), [](const std::string& word) {
        return is_among(word, "cet cest wet west eet eest bst est edt cdt mst mdt pst pdt");
    });
    return zone == name.words.end() ? "" : *zone;
}

double metres_per_unit(const Name& name) {
    if (any_among(name.words, "ft feet pies")) {
        return 0.3048;
    }
    if (any_among(name.words, "mm")) {
        return 0.001;
    }
    return any_among(name.words, "cm") ? 0.01 : 1;
}

void read_hints(CsvHeader& header, const std::vector<Name>& names) {
    if (header.accuracy != CsvHeader::none && any_among(names[header.accuracy].words, "g s s2 hdop dop vertical")) {
        header.accuracy = CsvHeader::none; // Its unit is no length on the ground, as in "acc (m/s2)".
    }
    if (header.accuracy != CsvHeader::none) {
        header.metres_per_accuracy_unit = metres_per_unit(names[header.accuracy]);
    }
    for (const std::size_t column : {header.date, header.time}) {
        if (column != CsvHeader::none) {
            header.date_order = header.date_order ? header.date_order : order_named(names[column].folded);
            header.zone_in_name = header.zone_in_name.empty() ? zone_named(names[column]) : header.zone_in_name;
        }
    }
    if (header.lat != CsvHeader::none && any_among(names[header.lat].words, "e7 semicircles")) {
        header.degrees_per_unit = any_among(names[header.lat].words, "e7") ? 1e-7 : 180.0 / 2'147'483'648.0;
    }
}

CsvHeader header_of(const CsvRows& row, char separator) {
    std::vector<Name> names;
    for (const std::string_view cell : row.cells()) {
        // No name begins as a number does, which spares the rows of data all this work.
        const bool is_value = !cell.empty() && (is_digit(cell.front()) || cell.front() == '-');
        names.push_back(is_value ? Name{} : name_of(cell));
    }
    CsvHeader header{.separator = separator, .body_offset = row.row_end(), .columns = names.size()};
    for (const Role& role : roles) {
        std::optional<int> best;
        for (std::size_t column = 0; column < names.size(); ++column) {
            if (const auto rank = rank_for(role, names[column]); rank && (!best || *rank < *best)) {
                best = rank;
                header.*role.column = column;
            }
        }
    }
    // "date_time" and "lat_lon" are each one column.
    header.date = header.date == header.time ? CsvHeader::none : header.date;
    header.lng = header.lng == header.lat ? CsvHeader::none : header.lng;
    read_hints(header, names);
    return header;
}

int merit(const CsvHeader& header) {
    const bool is_table = header.columns > 1 && header.separator != ' ';
    if (header.has_positions() && (header.lat_lng == CsvHeader::none || is_table)) {
        return header.has_times() ? 3 : 2;
    }
    return header.has_times() && is_table ? 1 : 0;
}

} // namespace

std::optional<CsvHeader> find_csv_header(std::string_view text) {
    std::optional<CsvHeader> best;
    text = text.substr(0, searched_bytes);
    // Commas come after the marks that never stand inside a name.
    for (const char separator : {'\t', ';', ',', '|', ' '}) {
        CsvRows rows(text, separator);
        std::size_t cells = 0;
        for (std::size_t count = 0; count < searched_rows && cells < searched_cells && rows.next(); ++count) {
            cells += rows.cells().size();
            if (rows.cells().size() < 2) {
                continue;
            }
            CsvHeader header = header_of(rows, separator);
            if (merit(header) > (best ? merit(*best) : 0)) {
                best = std::move(header);
            }
            if (best && merit(*best) == 3) {
                return best;
            }
        }
    }
    return best;
}

} // namespace comarca::formats::tracks
