"""The links to a session that the API has made."""

from types import EllipsisType
from typing import cast
from uuid import UUID

from django.http import HttpRequest, JsonResponse

from games.links.services import links
from games.models import Link, Role, Session
from games.parsing import shapes
from games.rules.game import Json
from games.web.api import absolute_url, reply


def follows_in(request: HttpRequest, follows: UUID | None) -> UUID | EllipsisType | None:
    """Tells a `follows` that is null from one that was left out. The body has been read."""
    return follows if "follows" in cast(Json, shapes.parse_json(request.body)) else ...


def created_reply(request: HttpRequest, session: Session, **more: object) -> JsonResponse:
    """The links to a session that this request has made."""
    return links_reply(request, session, links.live_link(session, Role.SCORE), 201, **more)


def links_reply(
    request: HttpRequest, session: Session, link: Link, status: int, **more: object
) -> JsonResponse:
    scoring, viewing = link.secret, links.live_link(session, Role.VIEW).secret
    urls = {
        "url": absolute_url(request, "sheet", scoring),
        "view_url": absolute_url(request, "sheet", viewing),
        "api_url": absolute_url(request, "api_session", scoring),
        "view_api_url": absolute_url(request, "api_session", viewing),
    }
    response = reply({**urls, **more}, status)
    response["Location"] = urls["api_url"]
    return response
