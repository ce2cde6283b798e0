"""The converters that routes share, and each feature's routes."""

from django.urls import include, path, register_converter
from django.urls.converters import IntConverter, StringConverter, UUIDConverter

from games.rules import GAMES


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
    # First, because its polls are asked for most.
    path("", include("games.table.urls")),
    path("", include("games.tournaments.urls")),
    path("", include("games.clubs.urls")),
    path("", include("games.players.urls")),
    path("", include("games.exchange.urls")),
    path("", include("games.links.urls")),
    path("", include("games.home.urls")),
    path("", include("games.web.urls")),
]
