"""The links to a session that the API has made."""

from django.http import HttpRequest, JsonResponse

from games.links.services import links
from games.models import Link, Role, Session
from games.web.api import absolute_url, reply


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
