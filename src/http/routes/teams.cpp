#include "http/views/teams.hpp"

#include "http/json.hpp"
#include "http/routes/routes.hpp"

#include <algorithm>

namespace comarca::http {
namespace {

using formats::JsonField;
using game::TeamId;

std::optional<int> read_colour(const JsonField& colour) {
    return colour.has_value() ? std::optional(colour.integer(0, game::team_colour_count - 1)) : std::nullopt;
}

std::optional<TeamId> read_membership(const JsonField& body) {
    body.only_keys({"team"});
    if (body["team"].present() && !body["team"].has_value()) {
        return std::nullopt;
    }
    return TeamId{body["team"].integer(0)};
}

game::TeamWithMembers team_or_refusal(const game::Game& game, TeamId id) {
    game::Teams teams = game::list_teams(game);
    const auto team = std::ranges::find(teams.all, id, &game::Team::id);
    if (team == teams.all.end()) {
        refuse(404, "not_found", "There is no such team.");
    }
    return std::move(*team);
}

game::TeamWithMembers named_team(const game::Game& game, const Request& request) {
    return team_or_refusal(game, TeamId{request.param_integer("id")});
}

void require_free_teams(const game::Game& game, const Request& request) {
    if (!request.caller->organiser && !game::list_teams(game).members_form_teams) {
        refuse(403, "teams_closed", "In this club the organiser sets the teams.");
    }
}

Response list_teams(const game::Game& game, Request& /*request*/) {
    return json_response(team_list_json(game::list_teams(game)));
}

Response add_with_founder(const game::Game& game, const Request& request, std::optional<game::PlayerId> founder) {
    const auto [name, colour] = read_json(request, [](const JsonField& body) {
        body.only_keys({"name", "colour"});
        return std::pair(std::string(body["name"].text()), read_colour(body["colour"]));
    });
    const game::Team team = take(game::add_team(game, name, colour, founder));
    return json_response(team_with_members_json(team_or_refusal(game, team.id)), 201);
}

Response add(const game::Game& game, Request& request) {
    return add_with_founder(game, request, std::nullopt);
}

Response form(const game::Game& game, Request& request) {
    require_free_teams(game, request);
    return add_with_founder(game, request, request.caller->player);
}

Response change_team(const game::Game& game, Request& request) {
    require_free_teams(game, request);
    const game::TeamWithMembers team = named_team(game, request);
    const auto is_caller = [&request](const auto& member) { return member.id == request.caller->player; };
    if (!request.caller->organiser && std::ranges::none_of(team.members, is_caller)) {
        refuse(403, "forbidden", "Only its members and organisers may change a team.");
    }
    const auto [name, colour] = read_json(request, [](const JsonField& body) {
        body.only_keys({"name", "colour"});
        return std::pair(body["name"].has_value() ? std::optional(std::string(body["name"].text())) : std::nullopt,
                         read_colour(body["colour"]));
    });
    return json_response(team_with_members_json({take(game::change_team(game, team.id, name, colour)), team.members}));
}

Response disband(const game::Game& game, Request& request) {
    take(game::remove_team(game, named_team(game, request).id));
    return no_content();
}

Response choose_team(const game::Game& game, Request& request) {
    require_free_teams(game, request);
    take(game::set_team(game, request.caller->player, read_json(request, read_membership), game::MovedBy::themselves));
    return no_content();
}

Response move_player(const game::Game& game, Request& request) {
    const game::PlayerId player{request.param_integer("id")};
    take(game::set_team(game, player, read_json(request, read_membership), game::MovedBy::organiser));
    return no_content();
}

Response set_who_forms_teams(const game::Game& game, Request& request) {
    game::let_members_form_teams(game, read_json(request, [](const JsonField& body) {
                                     body.only_keys({"members_form_teams"});
                                     return body["members_form_teams"].boolean();
                                 }));
    return no_content();
}

} // namespace

void add_team_routes(Router& router, Services& services) {
    const auto with = [&services](auto handler) { return std::bind_front(handler, std::cref(services.game)); };
    // Each change takes the world's lock.
    constexpr Rate seldom{.per_second = 0.2, .burst = 120};
    router.add({.method = "GET", .pattern = "/api/v1/teams", .rate = {.per_second = 2, .burst = 600}},
               with(list_teams));
    router.add({.method = "POST", .pattern = "/api/v1/teams", .rate = seldom}, with(form));
    router.add({.method = "PATCH", .pattern = "/api/v1/teams/{id}", .rate = seldom}, with(change_team));
    router.add({.method = "PUT", .pattern = "/api/v1/me/team", .rate = seldom}, with(choose_team));
    router.add({"POST", "/api/v1/admin/teams", Access::organiser}, with(add));
    router.add({"PATCH", "/api/v1/admin/teams", Access::organiser}, with(set_who_forms_teams));
    router.add({"DELETE", "/api/v1/admin/teams/{id}", Access::organiser}, with(disband));
    router.add({"PUT", "/api/v1/admin/players/{id}/team", Access::organiser}, with(move_player));
}

} // namespace comarca::http
