from django.urls import path

from games.views import evening, recap, statistics

urlpatterns = [
    path("g/<secret:secret>/evening", evening.evening, name="evening"),
    path("g/<secret:secret>/standings", statistics.standings, name="standings"),
    path("g/<secret:secret>/records", statistics.records, name="records"),
    path("g/<secret:secret>/players/<number:player_id>/", statistics.player, name="player"),
    path("s/<secret:secret>/recap", recap.recap, name="recap"),
    path("s/<secret:secret>/recap.png", recap.recap_picture, name="recap_picture"),
]
