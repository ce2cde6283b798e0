"""A tournament's pages, and its part of the API."""

from django.urls import URLPattern, URLResolver, include, path

from games.tournaments import api
from games.tournaments.views import (
    creating,
    desk,
    entrants,
    following,
    late,
    player,
    rounds,
    settings,
    showing,
    slips,
)
from games.tournaments.views.polling import tournament_poll
from games.web.api import endpoint

of_a_round = [
    path("start", rounds.start_round, name="tournament_start_round"),
    path("undo", rounds.undo_round, name="tournament_undo_round"),
    path("clock", rounds.restart_clock, name="tournament_clock"),
    path("swap", rounds.swap, name="tournament_swap"),
    path("tables/<number:table>/", following.table, name="tournament_table"),
    path("tables/<number:table>/slip", slips.slip, name="tournament_slip"),
    path("tables/<number:table>/give-back", slips.give_back, name="tournament_give_back"),
    path("tables/<number:table>/close", slips.close, name="tournament_close_table"),
]

of_a_tournament: list[URLPattern | URLResolver] = [
    path("poll", tournament_poll, name="tournament_poll"),
    path("me/poll", tournament_poll, {"settled": True}, name="tournament_settled_poll"),
    path("", following.tournament, name="tournament"),
    path("me", player.me, name="tournament_me"),
    path("tables", following.tables, name="tournament_tables"),
    path("standings", following.standings, name="tournament_standings"),
    path("history", following.history, name="tournament_history"),
    path("rounds/<number:number>/", include(of_a_round)),
    path("finish", rounds.finish, name="finish_tournament"),
    path("reopen", rounds.reopen, name="reopen_tournament"),
    path("late/<uuid:table_id>", late.late_deals, name="tournament_late_deals"),
    path("players/<number:index>/name", entrants.rename, name="tournament_rename"),
    path("players/<number:index>/paid", desk.set_paid, name="tournament_paid"),
    path("players/<number:index>/remove", entrants.strike_off, name="tournament_strike_off"),
    path("players", desk.desk, name="tournament_entrants"),
    path("players/<number:index>", entrants.entrant, name="tournament_entrant"),
    path("players/<number:index>/status", entrants.set_status, name="tournament_status"),
    path(
        "players/<number:index>/penalties/<uuid:penalty_id>/remove",
        entrants.remove_penalty,
        name="tournament_remove_penalty",
    ),
    path("wall", showing.wall, name="tournament_wall"),
    path("wall/show", settings.set_wall, name="tournament_set_wall"),
    path("prizes", settings.prizes, name="tournament_prizes"),
    path("print", showing.printout, name="tournament_print"),
    path("recap", showing.recap, name="tournament_recap"),
    path("recap.png", showing.picture, name="tournament_picture"),
    path("settings", settings.settings, name="tournament_settings"),
    path("rules", settings.rules, name="tournament_rules"),
    path("delete", settings.delete, name="delete_tournament"),
    path("undelete", settings.undelete, name="undelete_tournament"),
]

endpoints = [
    path("rounds", endpoint(POST=api.start_round), name="api_rounds"),
    path("rounds/<number:number>", endpoint(DELETE=api.undo_round), name="api_round"),
    path(
        "rounds/<number:number>/tables/<number:table>/totals",
        endpoint(PUT=api.enter_totals, DELETE=api.withdraw_totals),
        name="api_totals",
    ),
    path("players", endpoint(POST=api.add_player), name="api_entrants"),
    path(
        "players/<number:index>",
        endpoint(PATCH=api.change_player, DELETE=api.remove_player),
        name="api_entrant",
    ),
    path("penalties", endpoint(POST=api.give_penalty), name="api_penalties"),
    path(
        "penalties/<any_case_uuid:penalty_id>",
        endpoint(DELETE=api.remove_penalty),
        name="api_penalty",
    ),
    path("finish", endpoint(POST=api.finish), name="api_finish_tournament"),
]

urlpatterns = [
    path("t/<secret:secret>/", include(of_a_tournament)),
    path("tournaments/<uuid:tournament_id>", player.held_tournament, name="held_tournament"),
    path(
        "tournaments/<uuid:tournament_id>/group", player.tournament_group, name="tournament_group"
    ),
    path("tournaments/new", creating.new_tournament, name="new_tournament"),
    path(
        "g/<secret:secret>/tournaments/new",
        creating.group_new_tournament,
        name="group_new_tournament",
    ),
    path("s/<secret:secret>/tournament", player.table_tournament, name="table_tournament"),
    path("s/<secret:secret>/standings", player.table_standings, name="fixed_standings"),
    path("s/<secret:secret>/resume", player.resume_table, name="resume_table"),
    path("api/v1/tournaments", endpoint(POST=api.create), name="api_tournaments"),
    path("api/v1/tournaments/<secret:secret>", endpoint(GET=api.read), name="api_tournament"),
    path("api/v1/tournaments/<secret:secret>/", include(endpoints)),
]
