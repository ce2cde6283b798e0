"""Under api/v1/."""

from django.urls import path

from games.views.api import deals, sessions, settle
from games.views.api.plumbing import endpoint

urlpatterns = [
    path("settle", endpoint(POST=settle.settle), name="api_settle"),
    path("sessions", endpoint(POST=sessions.create), name="api_sessions"),
    path("sessions/<secret:secret>", endpoint(GET=sessions.read), name="api_session"),
    path("sessions/<secret:secret>/deals", endpoint(POST=deals.add), name="api_deals"),
    path(
        "sessions/<secret:secret>/deals/<any_case_uuid:deal_id>",
        endpoint(PUT=deals.correct, DELETE=deals.remove),
        name="api_deal",
    ),
]
