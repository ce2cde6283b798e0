from django.urls import path

from games.home import api
from games.home.views import calculator, home, installable, rule_book
from games.web.api import endpoint

urlpatterns = [
    path("", home.home, name="home"),
    path("start/rules", home.start_rules, name="start_rules"),
    path("open", home.open_link, name="open_link"),
    path("calculator", calculator.calculator, name="calculator"),
    path("manifest.webmanifest", installable.manifest, name="manifest"),
    path("service-worker.js", installable.service_worker, name="service_worker"),
    path("offline", installable.offline, name="offline"),
    path("s/<secret:secret>/rules", rule_book.session_rules, name="session_rule_book"),
    path("rules/<game:game>", rule_book.standard_rules, name="rule_book"),
    path("api/v1/settle", endpoint(POST=api.settle), name="api_settle"),
]
