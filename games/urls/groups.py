from django.urls import include, path

from games.views.groups import (
    bringing,
    deletion,
    home,
    joining,
    new_table,
    players,
    settings,
    share,
)

in_group = [
    path("", home.group, name="group"),
    path("new/<game:game>", new_table.new_table, name="new_table"),
    path("settings", settings.group_settings, name="group_settings"),
    path("championship", settings.championship_settings, name="championship_settings"),
    path("usual-rules/<game:game>", settings.usual_rules, name="usual_rules"),
    path("share", share.group_share, name="group_share"),
    path("share/replace", share.replace_group_viewing_link, name="replace_group_viewing_link"),
    path("share/member", share.group_share_member, name="group_share_member"),
    path("share/member/replace", share.replace_member_link, name="replace_member_link"),
    path("share/running", share.group_share_running, name="group_share_running"),
    path("share/running/replace", share.replace_running_link, name="replace_running_link"),
    path("players/", players.group_players, name="group_players"),
    path("players/add", players.add_player, name="add_player"),
    path("players/<number:player_id>/edit", players.edit_player, name="edit_player"),
    path(
        "players/<number:player_id>/merge/<number:kept_id>",
        players.merge_players,
        name="merge_players",
    ),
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
]

urlpatterns = [
    path("groups/new", home.new_group, name="new_group"),
    path("g/<secret:secret>/", include(in_group)),
    path("sessions/<uuid:session_id>/group", bringing.session_group, name="session_group"),
    path("s/<secret:secret>/delete", deletion.delete_session, name="delete_session"),
    path("s/<secret:secret>/undelete", deletion.undelete_session, name="undelete_session"),
]
