from django.urls import path

from games.views.groups import home

urlpatterns = [
    path("groups/new", home.new_group, name="new_group"),
    path("g/<secret:secret>/", home.group, name="group"),
    path("g/<secret:secret>/sessions/<uuid:session_id>/", home.group_session, name="group_session"),
]
