#include "http/views/calls.hpp"

#include <utility>

namespace comarca::http {
namespace {

JsonObject push_device_json(const game::PushDevice& device) {
    return {
        {"id", device.id}, {"label", device.label}, {"added", as_json(device.added)}, {"failures", device.failures}};
}

Json device_clock_json(const std::optional<game::DeviceClock>& clock) {
    if (!clock) {
        return nullptr;
    }
    JsonObject json{{"utc_offset", clock->utc_offset}};
    if (clock->change) {
        json["change"] = {{"at", as_json(clock->change->first)}, {"utc_offset", clock->change->second}};
    }
    return json;
}

JsonObject sync_activity_json(const game::SyncActivity& activity) {
    constexpr std::array outcomes{"read", "duplicate", "no_walk", "future", "unreadable", "unavailable", "over_quota"};
    return {{"id", activity.id},
            {"start", as_json(activity.started)},
            {"outcome", outcomes.at(std::to_underlying(activity.outcome))},
            {"next_try", as_json(activity.retry)}};
}

} // namespace

JsonObject push_json(const game::PushView& view) {
    const game::PushSettings& settings = view.settings;
    JsonObject kinds;
    for (std::size_t kind = 0; kind < push_kind_names.size(); ++kind) {
        kinds[push_kind_names[kind]] = settings.wants(static_cast<game::PushKind>(kind));
    }
    const JsonObject quiet{{"from", settings.quiet_from}, {"until", settings.quiet_until}};
    return {{"kinds", kinds},
            {"language", settings.language},
            {"quiet", settings.quiet_from == settings.quiet_until ? Json() : Json(quiet)},
            {"clock", device_clock_json(settings.clock)},
            {"devices", each_as_json(view.devices, push_device_json)}};
}

Json sync_json(const std::optional<game::SyncView>& view) {
    constexpr std::array outcomes{"unchecked",   "ok",      "incomplete", "limited",
                                  "unavailable", "garbled", "revoked",    "key_lost"};
    if (!view) {
        return nullptr;
    }
    const game::SyncLink& link = view->link;
    return {{"service", "intervals"},
            {"linked", as_json(link.linked)},
            {"checking", view->is_checking},
            {"last_check", as_json(link.checked)},
            {"next_check", as_json(link.due)},
            {"outcome", outcomes.at(std::to_underlying(link.outcome))},
            {"walks", link.walks},
            {"from_strava", link.from_strava},
            {"activities", each_as_json(view->activities, sync_activity_json)}};
}

} // namespace comarca::http
