"""The pages around a session's sheet."""

from django.urls import include, path

from games.views import details, display, history, leaderboard, players, printout, settle_up, share

pages = [
    path("share", share.share, name="share"),
    path("share/replace", share.replace_viewing_link, name="replace_viewing_link"),
    path("share/scoring", share.share_scoring, name="share_scoring"),
    path("share/scoring/replace", share.replace_scoring_link, name="replace_scoring_link"),
    path("leaderboard", leaderboard.leaderboard, name="leaderboard"),
    path("history", history.history, name="history"),
    path("history/<number:revision>/restore", history.restore, name="restore"),
    path("players", players.players, name="players"),
    path("players/arrival", players.arrival, name="arrival"),
    path("players/<number:index>", players.participant, name="participant"),
    path("details", details.details, name="details"),
    path("display", display.display, name="display"),
    path("settle-up", settle_up.settle_up, name="settle_up"),
    path("print", printout.printout, name="print"),
]

urlpatterns = [path("s/<secret:secret>/", include(pages))]
