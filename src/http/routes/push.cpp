#include "formats/calls/origins.hpp"
#include "formats/common/time.hpp"
#include "game/calls/calls.hpp"
#include "game/push/phrases.hpp"
#include "http/access.hpp"
#include "http/json.hpp"
#include "http/routes/routes.hpp"
#include "http/views/calls.hpp"

#include <fmt/format.h>

// The caller's devices, and the messages that they want on them.
namespace comarca::http {
namespace {

using formats::JsonField;

std::string read_language(const JsonField& field) {
    const std::vector<std::string_view> known = game::push_languages();
    const std::string_view language = field.text();
    if (std::ranges::find(known, language) == known.end()) {
        field.fault(fmt::format("is not one of the languages: {}", fmt::join(known, ", ")));
    }
    return std::string(language);
}

game::DeviceClock read_device_clock(const JsonField& field) {
    const auto offset_in = [](const JsonField& object) { return object["utc_offset"].integer(-12 * 60, 14 * 60); };
    field.only_keys({"utc_offset", "change"});
    game::DeviceClock clock{.utc_offset = offset_in(field)};
    if (const JsonField change = field["change"]; change.has_value()) {
        clock.change = {formats::from_unix_seconds(change["at"].number(0, 1e11)).value_or(conquest::Instant{}),
                        offset_in(change)};
    }
    return clock;
}

void read_push_kinds(const JsonField& field, game::PushSettings& settings) {
    for (const auto& [name, wanted] : field.members()) {
        const auto* const found = std::ranges::find(push_kind_names, name);
        if (found == push_kind_names.end()) {
            wanted.fault("is not a kind of message");
            return;
        }
        const std::uint32_t bit = game::PushSettings::bit(static_cast<game::PushKind>(found - push_kind_names.begin()));
        settings.kinds = wanted.boolean() ? settings.kinds | bit : settings.kinds & ~bit;
    }
}

/// What the body leaves out stays as it is.
game::PushSettings read_push_settings(const JsonField& body, game::PushSettings settings) {
    constexpr int last_minute = 24 * 60 - 1;
    body.only_keys({"kinds", "language", "quiet", "clock"});
    if (body["kinds"].present()) {
        read_push_kinds(body["kinds"], settings);
    }
    if (body["language"].present()) {
        settings.language = read_language(body["language"]);
    }
    if (const JsonField quiet = body["quiet"]; quiet.present()) {
        settings.quiet_from = quiet.has_value() ? quiet["from"].integer(0, last_minute) : 0;
        settings.quiet_until = quiet.has_value() ? quiet["until"].integer(0, last_minute) : 0;
    }
    if (const JsonField clock = body["clock"]; clock.present()) {
        settings.clock = clock.has_value() ? std::optional(read_device_clock(clock)) : std::nullopt;
    }
    return settings;
}

game::Subscription read_subscription(const JsonField& body) {
    return {.endpoint = std::string(body["endpoint"].text()),
            .public_key = std::string(body["keys"]["p256dh"].text()),
            .auth_secret = std::string(body["keys"]["auth"].text()),
            .label = std::string(body["label"].text_or("")),
            .language = body["language"].has_value() ? std::optional(read_language(body["language"])) : std::nullopt,
            .is_renewal = body["renewal"].boolean_or(false)};
}

/// Push services take only an https: address as a server's name.
std::string site_for_push(const Site& site, const Request& request) {
    constexpr std::size_t longest = 300;
    const std::string_view url = site.public_url;
    const std::string_view host = url.empty() ? request.header("host") : url.substr(url.find("://") + 3);
    return formats::origin_of("https://" + std::string(host.substr(0, longest))).value_or("https://localhost");
}

Response show_push(const Services& services, Request& request) {
    JsonObject answer = push_json(game::view_push(services.game, request.caller->player));
    answer["available"] = !services.calls->settings().push_origins.empty();
    answer["public_key"] = game::push_public_key(services.game);
    return json_response(answer);
}

Response add_push_device(const Services& services, Request& request) {
    game::Subscription subscription = read_json(request, read_subscription);
    subscription.site = site_for_push(services.site, request);
    subscription.login = credential_of(request, Access::member).value().secret;
    // A browser that asks for English may only have been left so, and must not undo the player's choice.
    const auto browsers = game::push_language_for(request.header("accept-language"));
    if (!subscription.language && !subscription.is_renewal && browsers && *browsers != "en") {
        subscription.language = std::string(*browsers);
    }
    const auto id = game::subscribe(services.game, services.calls->settings(), request.caller->player, subscription);
    if (!id && id.error().code == ErrorCode::unsupported) {
        return problem(422, "push_service_refused", id.error().text());
    }
    return json_response({{"id", take(id)}}, 201);
}

Response change_push(const Services& services, Request& request) {
    game::change_push_settings(services.game, request.caller->player, [&request](game::PushSettings& settings) {
        settings = read_json(request, [&](const JsonField& body) { return read_push_settings(body, settings); });
    });
    return show_push(services, request);
}

Response no_push_device() {
    return problem(404, "not_found", "You have no such device.");
}

Response remove_push_device(const Services& services, Request& request) {
    const bool was_there = game::unsubscribe(services.game, request.caller->player, request.param_integer("id"));
    return was_there ? no_content() : no_push_device();
}

Response test_push_device(const Services& services, Request& request) {
    if (!game::send_test_message(services.game, request.caller->player, request.param_integer("id"))) {
        return no_push_device();
    }
    services.calls->pusher().wake();
    return no_content();
}

} // namespace

void add_push_routes(Router& router, Services& services) {
    const auto with = [&services](auto handler) { return std::bind_front(handler, std::cref(services)); };
    constexpr Rate now_and_then{.per_second = 1, .burst = 200};
    router.add({.method = "GET", .pattern = "/api/v1/me/push"}, with(show_push));
    router.add({.method = "POST", .pattern = "/api/v1/me/push", .rate = now_and_then}, with(add_push_device));
    router.add({.method = "PATCH", .pattern = "/api/v1/me/push", .rate = now_and_then}, with(change_push));
    router.add({.method = "DELETE", .pattern = "/api/v1/me/push/{id}", .rate = now_and_then}, with(remove_push_device));
    router.add({.method = "POST", .pattern = "/api/v1/me/push/{id}/test", .rate = {.per_second = 0.1, .burst = 10}},
               with(test_push_device));
}

} // namespace comarca::http
