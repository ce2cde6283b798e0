from django.urls import URLPattern, include, path
from django.views.decorators.http import require_POST, require_safe

from games.links import share
from games.links.access import needs
from games.models import Role


def _screen(route: str, role: Role, key: Role, name: str, replace_name: str) -> list[URLPattern]:
    """Whoever has `role` can see its link, and only the holder of the `key` can replace it."""
    show = require_safe(needs(role)(share.show))
    replace = require_POST(needs(key)(share.replace))
    return [
        path(route, show, {"role": role}, name),
        path(f"{route}/replace", replace, {"role": role}, replace_name),
    ]


of_a_session = [
    *_screen("share", Role.VIEW, Role.SCORE, "share", "replace_viewing_link"),
    *_screen("share/scoring", Role.SCORE, Role.SCORE, "share_scoring", "replace_scoring_link"),
]
of_a_group = [
    *_screen("share", Role.VIEW_GROUP, Role.RUN_GROUP, "group_share", "replace_group_viewing_link"),
    *_screen(
        "share/member",
        Role.MEMBER_GROUP,
        Role.RUN_GROUP,
        "group_share_member",
        "replace_member_link",
    ),
    *_screen(
        "share/running",
        Role.RUN_GROUP,
        Role.RUN_GROUP,
        "group_share_running",
        "replace_running_link",
    ),
]
# Its three links share one route, and the query chooses among them.
of_a_tournament = _screen(
    "share",
    Role.VIEW_TOURNAMENT,
    Role.RUN_TOURNAMENT,
    "tournament_share",
    "replace_tournament_link",
)

urlpatterns = [
    path("s/<secret:secret>/", include(of_a_session)),
    path("g/<secret:secret>/", include(of_a_group)),
    path("t/<secret:secret>/", include(of_a_tournament)),
]
