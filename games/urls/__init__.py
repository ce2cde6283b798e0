"""Every route, a module for each area."""

from django.urls import include, path, register_converter
from django.urls.converters import IntConverter, StringConverter, UUIDConverter

from games.rules import GAMES
from games.views import polling, robots


class SecretConverter(StringConverter):
    regex = "[A-Za-z0-9_-]{22}"


class GameConverter(StringConverter):
    regex = "|".join(GAMES)


class NumberConverter(IntConverter):
    regex = "[0-9]{1,9}"  # fits every database's integers


class AnyCaseUUIDConverter(UUIDConverter):
    regex = UUIDConverter.regex.replace("a-f", "a-fA-F")  # uuidgen and Swift write capitals


register_converter(SecretConverter, "secret")
register_converter(GameConverter, "game")
register_converter(NumberConverter, "number")
register_converter(AnyCaseUUIDConverter, "any_case_uuid")

urlpatterns = [
    # First, because it is asked for most.
    path("s/<secret:secret>/poll", polling.poll, name="poll"),
    path("g/<secret:secret>/poll", polling.group_poll, name="group_poll"),
    path("healthz", polling.healthz, name="healthz"),
    path("robots.txt", robots.robots, name="robots"),
    path("api/v1/", include("games.urls.api")),
    path("", include("games.urls.tournaments")),
    path("", include("games.urls.groups")),
    path("", include("games.urls.sheet")),
    path("", include("games.urls.rules")),
    path("", include("games.urls.table")),
    path("", include("games.urls.statistics")),
    path("", include("games.urls.exchange")),
]
