from django.urls import include, path

from games.players import views

pages = [
    path("", views.group_players, name="group_players"),
    path("add", views.add_player, name="add_player"),
    path("<number:player_id>/edit", views.edit_player, name="edit_player"),
    path(
        "<number:player_id>/merge/<number:kept_id>",
        views.merge_players,
        name="merge_players",
    ),
]

urlpatterns = [path("g/<secret:secret>/players/", include(pages))]
