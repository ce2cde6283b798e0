"""Starting a session, and reading it."""

from dataclasses import dataclass

from django.http import HttpRequest, HttpResponse, HttpResponseNotModified
from django.utils.http import parse_etags

from games.exchange.document import session_document
from games.models import Role
from games.parsing import shapes
from games.rules.checks import Shape
from games.rules.game import Json
from games.services.rate import counted_creation
from games.services.sessions import start_session
from games.views.access import SessionAccess, needs
from games.views.api.plumbing import created_reply, read_body, reply
from games.views.visitor import address_of


@dataclass(frozen=True)
class NewSession(Shape):
    game: str
    players: list[str]
    rules: Json | None = None
    playing: int | None = None
    title: str | None = None


def create(request: HttpRequest) -> HttpResponse:
    sent = read_body(request, NewSession)
    game = shapes.read_game(sent.game)
    with counted_creation(address_of(request)):
        session = start_session(
            game, sent.players, rules=sent.rules, playing=sent.playing, title=sent.title or ""
        )
    return created_reply(request, session)


@needs(Role.VIEW)
def read(request: HttpRequest, access: SessionAccess) -> HttpResponse:
    session = access.session
    # With the time, because revision numbers are used again after a backup is restored.
    etag = f'"{session.revision}-{session.updated_at:%Y%m%d%H%M%S%f}"'
    # Compression makes the tag weak on its way out.
    held = {tag.removeprefix("W/") for tag in parse_etags(request.headers.get("If-None-Match", ""))}
    response = (
        HttpResponseNotModified() if held & {etag, "*"} else reply(session_document(access.ledger))
    )
    response["ETag"] = etag
    return response
