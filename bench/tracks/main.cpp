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

Cost measure_gpsbabel(const std::string& format, const std::string& path, std::size_t fixes) {
    const ScratchDir folder;
    Cost cost = measure({"gpsbabel", "-t", "-i", format, "-f", path, "-o", "unicsv", "-F", folder.path("csv")}, 1);
    const std::string csv = contents(folder.path("csv"));
    if (static_cast<std::size_t>(std::count(csv.begin(), csv.end(), '\n')) != fixes + 1) {
        throw std::runtime_error("gpsbabel did not write every fix");
    }
    return cost;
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

Cost measure_pugixml(const std::string& path, std::size_t fixes) {
    Cost cost = measure({std::filesystem::read_symlink("/proc/self/exe"), "--pugixml", path}, 3);
    if (cost.out != std::to_string(fixes)) {
        throw std::runtime_error("pugixml did not find every fix");
    }
    return cost;
}

/// Measures comarca on one file, and prints what it cost.
Cost read_track(const std::string& label, const std::string& path, std::size_t fixes) {
    Cost ours = measure_comarca(path, fixes);
    fmt::print("{} of {:.1f} MB, {} fixes: comarca {:.3f} s, {:.0f} MB\n", label,
               static_cast<double>(std::filesystem::file_size(path)) / 1e6, fixes, ours.seconds, ours.megabytes);
    return ours;
}

/// Prints what a peer cost, and returns how many times as fast comarca is.
double compare(const Cost& ours, const std::string& peer, const Cost& theirs) {
    const double ratio = theirs.seconds / ours.seconds;
    fmt::print("  {}: {:.3f} s, {:.0f} MB; comarca is {:.2f} times as fast\n", peer, theirs.seconds, theirs.megabytes,
               ratio);
    return ratio;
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
    const ScratchDir folder;

    const std::string gpx = folder.write("walk.gpx", as_gpx(fixes));
    const Cost from_gpx = read_track("GPX", gpx, fixes.size());
    compare(from_gpx, "a bare pugixml parse", measure_pugixml(gpx, fixes.size()));
    const double ratio = compare(from_gpx, "gpsbabel", measure_gpsbabel("gpx", gpx, fixes.size()));

    const std::string fit = folder.write("walk.fit", as_fit(fixes));
    const Cost from_fit = read_track("FIT", fit, fixes.size());
    compare(from_fit, "gpsbabel", measure_gpsbabel("garmin_fit", fit, fixes.size()));

    read_export(100);
    read_export(1000);
    fmt::print("{{\"name\": \"tracks\", \"ratio\": {:.1f}}}\n", ratio);
} catch (const std::exception& failure) {
    fmt::print(stderr, "{}\n", failure.what());
    return 1;
}
