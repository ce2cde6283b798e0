from django.urls import include, path

from games.clubs.views import (
    bringing,
    deletion,
    evening,
    home,
    joining,
    new_table,
    news,
    polling,
    settings,
    statistics,
)

in_group = [
    path("poll", polling.group_poll, name="group_poll"),
    path("", home.group, name="group"),
    path("new/<game:game>", new_table.new_table, name="new_table"),
    path("settings", settings.group_settings, name="group_settings"),
    path("championship", settings.championship_settings, name="championship_settings"),
    path("usual-rules/<game:game>", settings.usual_rules, name="usual_rules"),
    path("bring", bringing.bring_session, name="bring_session"),
    path("bring/<uuid:session_id>", bringing.match_names, name="match_names"),
    path("sessions/<uuid:session_id>/", home.group_session, name="group_session"),
    path(
        "sessions/<uuid:session_id>/delete",
        deletion.group_delete_session,
        name="group_delete_session",
    ),
    path(
        "sessions/<uuid:session_id>/undelete",
        deletion.group_undelete_session,
        name="group_undelete_session",
    ),
    path("tournaments/<uuid:tournament_id>/", home.group_tournament, name="group_tournament"),
    path(
        "tournaments/<uuid:tournament_id>/undelete",
        deletion.group_undelete_tournament,
        name="group_undelete_tournament",
    ),
    path("join", joining.choose_group_to_join, name="choose_group_to_join"),
    path("join/<number:group_id>", joining.join_groups, name="join_groups"),
    path("deleted", deletion.deleted_sessions, name="deleted_sessions"),
    path("delete", deletion.delete_group, name="delete_group"),
    path("undelete", deletion.undelete_group, name="undelete_group"),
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
    path("groups/new", home.new_group, name="new_group"),
    path("sessions/<uuid:session_id>/group", bringing.session_group, name="session_group"),
    path("s/<secret:secret>/news", news.news, name="news"),
]
