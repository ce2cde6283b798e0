"""Starting a session, reading it, choosing its next dealer and ending it."""

import re
from dataclasses import dataclass
from datetime import date
from typing import cast

from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import condition

from games.ledger import Ledger
from games.ledger.document import api_document, session_document
from games.links.access import SessionAccess, needs, open_session
from games.links.services.creation import Created, api_session_key, create_once
from games.links.visitor import address_of
from games.models import Change, Link, Role, Session
from games.parsing import shapes, text
from games.rules.checks import Shape
from games.rules.game import Json
from games.rules.outcome import Problem, Refused
from games.table.api.replies import links_reply
from games.table.services import seats, sessions
from games.table.services.series import start_in_series
from games.table.services.submitting import NextDealer
from games.web.api import flag_in, read_body, read_options, reply
from games.web.services.rate import counted_creation

# Too short to hold 128 bits: under 32 hexadecimal digits, or under 22 characters of any kind.
_SHORT_KEY = re.compile(r"(-*[0-9a-f]){0,31}-*|.{0,21}", re.IGNORECASE | re.DOTALL)


@dataclass(frozen=True)
class NewSession(Shape):
    game: str
    players: list[str]
    rules: Json | None = None
    playing: int | None = None
    title: str | None = None
    played_on: date | None = None
    end: sessions.End | None = None
    key: str | None = None
    series: str | None = None


@dataclass(frozen=True)
class Rematch(Shape):
    played_on: date | None = None
    seating: list[int] | None = None
    playing: int | None = None


def create(request: HttpRequest) -> HttpResponse:
    sent = read_body(request, NewSession)
    game = shapes.read_game(sent.game)

    def start() -> Link:
        return start_in_series(
            sent.series or "",
            game,
            sent.players,
            rules=sent.rules,
            playing=sent.playing,
            title=sent.title or "",
            played_on=sent.played_on,
            end=sent.end,
        )

    if sent.key is None:
        with counted_creation(address_of(request)):
            link = start()
            return links_reply(request, cast(Session, link.session), link, 201)
    if _SHORT_KEY.fullmatch(sent.key):
        raise Refused(Problem("key_too_short", "key"))
    key = api_session_key(sent.key)
    created = create_once(address_of(request), key, start)
    return _created_reply(request, created)


def _etag(request: HttpRequest, access: SessionAccess) -> str:
    return access.session.stamp


@needs(Role.VIEW)
@condition(etag_func=_etag)
def read(request: HttpRequest, access: SessionAccess) -> HttpResponse:
    if not flag_in(request, "turns"):
        return reply(session_document(access.ledger))
    typed = request.GET.get("since")
    since = None if typed is None else text.read_integer(typed, "since")
    return reply(api_document(access.ledger, since))


@needs(Role.PLAY)
def finish(request: HttpRequest, access: SessionAccess) -> HttpResponse:
    return _session_reply(access.session, sessions.set_finished(access.session, True))


@needs(Role.EDIT)
def reopen(request: HttpRequest, access: SessionAccess) -> HttpResponse:
    return _session_reply(access.session, sessions.set_finished(access.session, False))


@needs(Role.PLAY)
def choose_dealer(request: HttpRequest, access: SessionAccess) -> HttpResponse:
    sent = read_body(request, NextDealer)
    change = seats.choose_dealer(access.session, sent.player, follows=sent.turn_seen)
    return _session_reply(access.session, change)


@needs(Role.EDIT)
def rematch(request: HttpRequest, access: SessionAccess) -> HttpResponse:
    options = vars(read_options(request, Rematch))
    created = sessions.join_rematch(access.session, access.link, address_of(request), **options)
    return _created_reply(request, created)


def _created_reply(request: HttpRequest, created: Created) -> HttpResponse:
    # Opened like any link, so that a key leads nowhere once its link is replaced.
    access = open_session(created.link.secret, Role.EDIT)
    status = 201 if created.is_new else 200
    return links_reply(request, access.session, access.link, status, id=access.session.uuid)


def _session_reply(session: Session, change: Change | None) -> HttpResponse:
    response = reply(api_document(Ledger(session)))
    if change:
        response["Revision"] = change.revision
    return response
