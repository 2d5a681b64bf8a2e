#include "bench/club/club.hpp"

#include <comarca/board/degrees.hpp>
#include <comarca/random.hpp>

#include <fmt/core.h>

#include <cmath>
#include <numbers>

namespace comarca::bench {
namespace {

using conquest::Fix;
using conquest::Instant;
using std::chrono::days;
using std::chrono::hours;
using std::chrono::minutes;
using std::chrono::seconds;

constexpr LatLng town_centre{41.6523, -4.7245};
constexpr double full_turn = 2 * std::numbers::pi;
constexpr int members_in_all = 60;
constexpr int active_members = 50;
constexpr int days_until_giving_up = 28;
constexpr std::size_t on_a_club_walk = 15;
constexpr double club_walk_m = 6000;

/// Metres from the town's centre.
struct Place {
    double east_m = 0;
    double north_m = 0;
};

/// A circle, walked from its start back to it.
struct Loop {
    Place start;
    double length_m = 0;
    double heading = 0; ///< From the start to the circle's centre, in radians.
};

double between(Random& random, double least, double most) {
    return least + random.unit() * (most - least);
}

Place moved(Place from, double metres, double heading) {
    return {.east_m = from.east_m + metres * std::sin(heading), .north_m = from.north_m + metres * std::cos(heading)};
}

LatLng on_the_globe(Place place) {
    const double narrowing = std::cos(town_centre.lat * full_turn / 360);
    return {town_centre.lat + place.north_m / metres_per_degree,
            town_centre.lng + place.east_m / metres_per_degree / narrowing};
}

Loop loop_from(Random& random, Place home) {
    return {.start = home, .length_m = between(random, 2000, 8000), .heading = between(random, 0, full_turn)};
}

/// At 4.8 km/h, with a fix every 15 seconds that is up to 5 m off.
std::vector<Fix> record(Random& random, const Loop& loop, Instant start) {
    constexpr double metres_a_fix = 20;
    const double radius_m = loop.length_m / full_turn;
    const Place centre = moved(loop.start, radius_m, loop.heading);
    std::vector<Fix> fixes;
    for (int i = 0; i * metres_a_fix <= loop.length_m; ++i) {
        const Place on_path = moved(centre, radius_m, loop.heading + std::numbers::pi + i * metres_a_fix / radius_m);
        const double error_m = between(random, 0, 5);
        const Place reported = moved(on_path, error_m, between(random, 0, full_turn));
        fixes.push_back({.time = start + seconds(15 * i), .at = on_the_globe(reported)});
    }
    return fixes;
}

void walk_together(Random& random, const std::vector<Member*>& group, Instant start) {
    const Loop loop{.length_m = club_walk_m, .heading = between(random, 0, full_turn)};
    for (Member* member : group) {
        const Instant own_start = start + seconds(random.below(60));
        member->recordings.push_back(record(random, loop, own_start));
    }
}

/// From Monday to Saturday, starting between 07:00 and 20:00.
void walk_from_home(Random& random, Member& member, double radius_m) {
    const double from_centre_m = radius_m * std::sqrt(random.unit());
    const Place home = moved({}, from_centre_m, between(random, 0, full_turn));
    const std::vector<Loop> favourites{loop_from(random, home), loop_from(random, home), loop_from(random, home)};
    const std::uint64_t walks_a_week = 1 + random.below(6);
    const int last_day = member.is_active ? 365 : days_until_giving_up;
    for (int day = 0; day < last_day; ++day) {
        if (day % 7 == 6 || random.below(6) >= walks_a_week) {
            continue;
        }
        const bool tries_a_new_way = random.below(5) == 0;
        const Loop loop = tries_a_new_way ? loop_from(random, home) : favourites[random.below(favourites.size())];
        const Instant start = first_day + days(day) + hours(7) + minutes(random.below(780));
        member.recordings.push_back(record(random, loop, start));
    }
}

std::vector<Member> new_members(int count) {
    std::vector<Member> members;
    members.reserve(count);
    for (int i = 0; i < count; ++i) {
        members.push_back({.name = fmt::format("member {:02}", i), .is_active = i < active_members});
    }
    return members;
}

} // namespace

std::vector<Member> year_of_a_club(std::uint64_t seed, double radius_m) {
    Random random(seed);
    std::vector<Member> members = new_members(members_in_all);
    std::vector<Member*> active;
    for (Member& member : members) {
        walk_from_home(random, member, radius_m);
        if (member.is_active) {
            active.push_back(&member);
        }
    }
    for (int sunday = 6; sunday < 365; sunday += 7) {
        random.shuffle(active);
        walk_together(random, {active.begin(), active.begin() + on_a_club_walk}, first_day + days(sunday) + hours(10));
    }
    return members;
}

std::vector<Member> one_group_walk(std::uint64_t seed, int walkers) {
    Random random(seed);
    std::vector<Member> members = new_members(walkers);
    std::vector<Member*> group;
    group.reserve(members.size());
    for (Member& member : members) {
        group.push_back(&member);
    }
    walk_together(random, group, first_day + hours(10));
    return members;
}

} // namespace comarca::bench
