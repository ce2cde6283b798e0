"""A session's pages, and its part of the API."""

from django.urls import include, path

from games.table.api import deals, sessions
from games.table.views import (
    deal,
    deletion,
    details,
    entry,
    history,
    house_rules,
    leaderboard,
    players,
    polling,
    recap,
    settle_up,
    sheet,
    showing,
)
from games.web.api import endpoint

pages = [
    path("poll", polling.poll, name="poll"),
    path("", sheet.sheet, name="sheet"),
    path("preview", entry.preview, name="preview"),
    path("deals/new", entry.new_deal, name="new_deal"),
    path("deals/<uuid:deal_id>/", deal.deal, name="deal"),
    path("deals/<uuid:deal_id>/correct", entry.correct_deal, name="correct_deal"),
    path("deals/<uuid:deal_id>/remove", deal.remove_deal, name="remove_deal"),
    path("finish", sheet.finish, name="finish"),
    path("reopen", sheet.reopen, name="reopen"),
    path("rematch", sheet.rematch, name="rematch"),
    path("next-dealer", sheet.choose_dealer, name="next_dealer"),
    path("house-rules", house_rules.house_rules, name="house_rules"),
    path("recap", recap.recap, name="recap"),
    path("recap.png", recap.recap_picture, name="recap_picture"),
    path("delete", deletion.delete_session, name="delete_session"),
    path("undelete", deletion.undelete_session, name="undelete_session"),
    path("leaderboard", leaderboard.leaderboard, name="leaderboard"),
    path("history", history.history, name="history"),
    path("history/<number:revision>/restore", history.restore, name="restore"),
    path("players", players.players, name="players"),
    path("players/arrival", players.arrival, name="arrival"),
    path("players/<number:index>", players.participant, name="participant"),
    path("details", details.details, name="details"),
    path("display", showing.display, name="display"),
    path("settle-up", settle_up.settle_up, name="settle_up"),
    path("print", showing.printout, name="print"),
]

endpoints = [
    path("sessions", endpoint(POST=sessions.create), name="api_sessions"),
    path("sessions/<secret:secret>", endpoint(GET=sessions.read), name="api_session"),
    path("sessions/<secret:secret>/deals", endpoint(POST=deals.add), name="api_deals"),
    path(
        "sessions/<secret:secret>/deals/<any_case_uuid:deal_id>",
        endpoint(PUT=deals.correct, DELETE=deals.remove),
        name="api_deal",
    ),
    path(
        "sessions/<secret:secret>/deals/<any_case_uuid:deal_id>/restore",
        endpoint(POST=deals.restore),
        name="api_restore_deal",
    ),
    path("sessions/<secret:secret>/changes", endpoint(POST=deals.take_changes), name="api_changes"),
    path(
        "sessions/<secret:secret>/dealer", endpoint(POST=sessions.choose_dealer), name="api_dealer"
    ),
    path("sessions/<secret:secret>/finish", endpoint(POST=sessions.finish), name="api_finish"),
    path("sessions/<secret:secret>/reopen", endpoint(POST=sessions.reopen), name="api_reopen"),
    path("sessions/<secret:secret>/rematch", endpoint(POST=sessions.rematch), name="api_rematch"),
]

urlpatterns = [
    path("s/<secret:secret>/", include(pages)),
    path("api/v1/", include(endpoints)),
    path("sessions/<uuid:session_id>/", showing.held_sheet, name="held_sheet"),
    path("sheet-files", sheet.files, name="sheet_files"),
    path("new/<game:game>", sheet.blank_sheet, name="blank_sheet"),
]
