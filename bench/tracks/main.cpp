// Whole process against whole process: `comarca track`, from a file to its captures; pugixml, which only parses it;
// and GPSBabel, from it to CSV.
#include "formats/common/json.hpp"
#include "support/files.hpp"
#include "support/program.hpp"
#include "track_samples/samples.hpp"

#include <fmt/core.h>
#include <pugixml.hpp>

#include <algorithm>
#include <chrono>
#include <filesystem>
#include <stdexcept>

namespace {

using namespace comarca::testing;
using namespace std::chrono_literals;

struct Cost {
    double seconds = 1e9;
    double megabytes = 0;
    std::string out;
};

/// The quickest of several runs, with its peak memory.
Cost measure(std::vector<std::string> command, int runs) {
    command.insert(command.begin(), {"time", "-f", "\n%M"});
    Cost best;
    for (int i = 0; i < runs; ++i) {
        const auto start = std::chrono::steady_clock::now();
        Outcome outcome = run(command);
        const std::chrono::duration<double> took = std::chrono::steady_clock::now() - start;
        if (outcome.status != 0) {
            throw std::runtime_error(command[3] + " failed: " + outcome.err);
        }
        if (took.count() < best.seconds) {
            const std::string kilobytes = outcome.err.substr(outcome.err.rfind('\n', outcome.err.size() - 2));
            best = {took.count(), std::stod(kilobytes) / 1000, std::move(outcome.out)};
        }
    }
    return best;
}

Cost measure_comarca(const std::string& path, std::size_t fixes) {
    Cost cost = measure({program_path(), "track", path, "--json"}, 3);
    if (comarca::formats::parse_json(cost.out).value().at("fixes") != fixes) {
        throw std::runtime_error("comarca did not read every fix of " + path);
    }
    return cost;
}

/// Returns how many times as fast comarca is.
double race(const std::string& label, const std::string& babel_format, const std::string& bytes, std::size_t fixes) {
    const ScratchDir folder;
    const std::string path = folder.write("track", bytes);
    const Cost ours = measure_comarca(path, fixes);
    const Cost theirs =
        measure({"gpsbabel", "-t", "-i", babel_format, "-f", path, "-o", "unicsv", "-F", folder.path("csv")}, 1);
    const std::string csv = contents(folder.path("csv"));
    if (static_cast<std::size_t>(std::count(csv.begin(), csv.end(), '\n')) != fixes + 1) {
        throw std::runtime_error("gpsbabel did not write every fix");
    }
    fmt::print(
        "{} of {:.1f} MB, {} fixes: comarca {:.3f} s, {:.0f} MB; gpsbabel {:.2f} s, {:.0f} MB; {:.1f} times as fast\n",
        label, static_cast<double>(bytes.size()) / 1e6, fixes, ours.seconds, ours.megabytes, theirs.seconds,
        theirs.megabytes, theirs.seconds / ours.seconds);
    return theirs.seconds / ours.seconds;
}

/// The least that a reader of GPX could do: it parses the XML and counts the points, and reads no number or time.
void count_points(const char* path) {
    pugi::xml_document document;
    if (!document.load_file(path)) {
        throw std::runtime_error(fmt::format("pugixml cannot parse {}", path));
    }
    std::ptrdiff_t points = 0;
    for (const pugi::xml_node segment : document.child("gpx").child("trk").children("trkseg")) {
        points += std::ranges::distance(segment.children("trkpt"));
    }
    fmt::print("{}", points);
}

void race_pugixml(const std::string& gpx, std::size_t fixes) {
    const ScratchDir folder;
    const std::string path = folder.write("track", gpx);
    const Cost ours = measure_comarca(path, fixes);
    const Cost theirs = measure({std::filesystem::read_symlink("/proc/self/exe"), "--pugixml", path}, 3);
    if (theirs.out != std::to_string(fixes)) {
        throw std::runtime_error("pugixml did not find every fix");
    }
    fmt::print("The same GPX: comarca {:.3f} s; a bare pugixml parse {:.3f} s, {:.0f} MB; {:.2f} times as fast\n",
               ours.seconds, theirs.seconds, theirs.megabytes, theirs.seconds / ours.seconds);
}

/// A zip of hour-long walks, one a day, gzipped as in a Strava export.
void read_export(int walks) {
    constexpr std::size_t fixes_in_each = 3600;
    Entries entries;
    for (int day = 0; day < walks; ++day) {
        const Fixes fixes = sample_walk(fixes_in_each, sample_start + day * 24h, 1s);
        entries.emplace_back(fmt::format("activities/{}.gz", day),
                             gzipped(day % 2 == 0 ? as_gpx(fixes) : as_fit(fixes)));
    }
    const ScratchDir folder;
    const std::string zip = zipped(entries);
    const Cost cost = measure_comarca(folder.write("export.zip", zip), walks * fixes_in_each);
    fmt::print("Export of {} walks, {:.1f} MB: {:.3f} s, {:.0f} MB\n", walks, static_cast<double>(zip.size()) / 1e6,
               cost.seconds, cost.megabytes);
}

} // namespace

int main(int argc, char** argv) try {
    if (argc == 3 && std::string_view(argv[1]) == "--pugixml") {
        count_points(argv[2]);
        return 0;
    }
    constexpr std::size_t fixes_in_50_mb = 246'000;
    const Fixes fixes = sample_walk(fixes_in_50_mb, sample_start, 1s);
    const std::string gpx = as_gpx(fixes);
    const double ratio = race("GPX", "gpx", gpx, fixes.size());
    race_pugixml(gpx, fixes.size());
    race("FIT", "garmin_fit", as_fit(fixes), fixes.size());
    read_export(100);
    read_export(1000);
    fmt::print("{{\"name\": \"tracks\", \"ratio\": {:.1f}}}\n", ratio);
} catch (const std::exception& failure) {
    fmt::print(stderr, "{}\n", failure.what());
    return 1;
}
