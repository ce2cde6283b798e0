from django.urls import include, path

from games.exchange.api import importing as importing_api
from games.exchange.api import imports as imports_api
from games.exchange.views import exporting, importing, imports
from games.web.api import endpoint

endpoints = [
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
    path(
        "tournaments/<secret:secret>/export.json",
        endpoint(GET=exporting.tournament_json),
        name="api_tournament_export_json",
    ),
    path(
        "tournaments/<secret:secret>/export.csv",
        endpoint(GET=exporting.tournament_csv),
        name="api_tournament_export_csv",
    ),
    path("import", endpoint(POST=importing_api.create), name="api_import"),
    path(
        "groups/<secret:secret>/import",
        endpoint(POST=importing_api.into_group),
        name="api_group_import",
    ),
    path(
        "groups/<secret:secret>/import/<any_case_uuid:import_id>",
        endpoint(DELETE=imports_api.undo),
        name="api_undo_import",
    ),
]

urlpatterns = [
    path("import", importing.import_alone, name="import"),
    path("s/<secret:secret>/export", exporting.export, name="export"),
    path("s/<secret:secret>/export.json", exporting.session_json, name="export_json"),
    path("s/<secret:secret>/export.csv", exporting.session_csv, name="export_csv"),
    path("t/<secret:secret>/export.json", exporting.tournament_json, name="tournament_export_json"),
    path("t/<secret:secret>/export.csv", exporting.tournament_csv, name="tournament_export_csv"),
    path("g/<secret:secret>/import", importing.import_into_group, name="group_import"),
    path("g/<secret:secret>/imports", imports.group_imports, name="group_imports"),
    path(
        "g/<secret:secret>/imports/<uuid:import_id>/undo", imports.undo_import, name="undo_import"
    ),
    path(
        "g/<secret:secret>/imports/<uuid:import_id>/bring-back",
        imports.bring_back_import,
        name="bring_back_import",
    ),
    path("g/<secret:secret>/export", exporting.group_export, name="group_export"),
    path("g/<secret:secret>/export.json", exporting.group_json, name="group_export_json"),
    path("g/<secret:secret>/export/<game:game>.csv", exporting.group_csv, name="group_export_csv"),
    path("api/v1/", include(endpoints)),
]
