"""A tournament's pages, and its part of the API."""

from django.urls import include, path

from games.views.api import tournaments as api
from games.views.api.plumbing import endpoint

endpoints = [
    path("rounds", endpoint(POST=api.start_round), name="api_rounds"),
    path("rounds/<number:number>", endpoint(DELETE=api.undo_round), name="api_round"),
    path(
        "rounds/<number:number>/tables/<number:table>/totals",
        endpoint(PUT=api.enter_totals),
        name="api_totals",
    ),
    path("players", endpoint(POST=api.add_player), name="api_entrants"),
    path("players/<number:index>", endpoint(DELETE=api.remove_player), name="api_entrant"),
    path("penalties", endpoint(POST=api.give_penalty), name="api_penalties"),
    path(
        "penalties/<any_case_uuid:penalty_id>",
        endpoint(DELETE=api.remove_penalty),
        name="api_penalty",
    ),
    path("finish", endpoint(POST=api.finish), name="api_finish_tournament"),
]

urlpatterns = [
    path("api/v1/tournaments", endpoint(POST=api.create), name="api_tournaments"),
    path("api/v1/tournaments/<secret:secret>", endpoint(GET=api.read), name="api_tournament"),
    path("api/v1/tournaments/<secret:secret>/", include(endpoints)),
]
