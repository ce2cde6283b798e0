"""Under api/v1/."""

from django.urls import path

from games.views import exporting
from games.views.api import deals, importing, imports, sessions, settle
from games.views.api.plumbing import endpoint

urlpatterns = [
    path("settle", endpoint(POST=settle.settle), name="api_settle"),
    path("sessions", endpoint(POST=sessions.create), name="api_sessions"),
    path("sessions/<secret:secret>", endpoint(GET=sessions.read), name="api_session"),
    path(
        "sessions/<secret:secret>/export.json",
        endpoint(GET=exporting.session_json),
        name="api_export_json",
    ),
    path(
        "sessions/<secret:secret>/export.csv",
        endpoint(GET=exporting.session_csv),
        name="api_export_csv",
    ),
    path("import", endpoint(POST=importing.create), name="api_import"),
    path(
        "groups/<secret:secret>/import",
        endpoint(POST=importing.into_group),
        name="api_group_import",
    ),
    path(
        "groups/<secret:secret>/import/<any_case_uuid:import_id>",
        endpoint(DELETE=imports.undo),
        name="api_undo_import",
    ),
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
    path(
        "sessions/<secret:secret>/dealer", endpoint(POST=sessions.choose_dealer), name="api_dealer"
    ),
    path("sessions/<secret:secret>/finish", endpoint(POST=sessions.finish), name="api_finish"),
    path("sessions/<secret:secret>/reopen", endpoint(POST=sessions.reopen), name="api_reopen"),
    path("sessions/<secret:secret>/rematch", endpoint(POST=sessions.rematch), name="api_rematch"),
]
