from django.urls import include, path

from games.views import evening, news, recap, statistics

in_group = [
    path("evening", evening.evening, name="evening"),
    path("evening/wall", evening.evening_wall, name="evening_wall"),
    path("evening/print", evening.evening_print, name="evening_print"),
    path("evening/<game:game>/recap", evening.evening_recap, name="evening_recap"),
    path("evening/<game:game>/recap.png", evening.evening_picture, name="evening_picture"),
    path("standings", statistics.standings, name="standings"),
    path("standings.csv", statistics.standings_csv, name="standings_csv"),
    path("standings/print", statistics.standings_print, name="standings_print"),
    path("standings/recap", statistics.standings_recap, name="standings_recap"),
    path("standings/recap.png", statistics.standings_picture, name="standings_picture"),
    path("records", statistics.records, name="records"),
    path("players/<number:player_id>/", statistics.player, name="player"),
]

urlpatterns = [
    path("g/<secret:secret>/", include(in_group)),
    path("s/<secret:secret>/news", news.news, name="news"),
    path("s/<secret:secret>/recap", recap.recap, name="recap"),
    path("s/<secret:secret>/recap.png", recap.recap_picture, name="recap_picture"),
]
