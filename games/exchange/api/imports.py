"""What an import into a group did, and undoing it."""

from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404

from games.exchange.services import undoing
from games.exchange.services.storing import Outcome
from games.links.access import GroupAccess, needs
from games.links.services import links
from games.models import Role
from games.rules.game import Json
from games.rules.outcome import Problem, Refused, refuse_any
from games.web.api import absolute_url, reply


def outcome_document(request: HttpRequest, outcome: Outcome) -> Json:
    running, viewing = (
        links.live_link(outcome.group, role).secret for role in (Role.RUN_GROUP, Role.VIEW_GROUP)
    )
    import_url = absolute_url(request, "api_group_import", running)
    return {
        "url": absolute_url(request, "group", running),
        "view_url": absolute_url(request, "group", viewing),
        "import_url": import_url,
        "undo_url": f"{import_url}/{outcome.record.uuid}" if outcome.record else None,
        "sessions": len(outcome.sessions),
        "tournaments": len(outcome.tournaments),
        "added": outcome.added,
        "replaced": outcome.replaced,
        "kept": outcome.kept,
        "skipped": outcome.skipped,
        "matched": outcome.matched,
    }


@needs(Role.RUN_GROUP)
def undo(request: HttpRequest, access: GroupAccess, import_id: UUID) -> HttpResponse:
    refuse_any(Problem("unknown_key", key) for key in request.GET if key != "changed")
    if (changed := request.GET.get("changed")) and changed not in undoing.CHOICES:
        expected = {"expected": ", ".join(undoing.CHOICES)}
        raise Refused(Problem("unknown_choice", "changed", expected))
    undone = undoing.undo(get_object_or_404(access.group.imports, uuid=import_id), changed)
    undone = undone or undoing.Undone(0, 0, 0)
    return reply({"removed": undone.removed, "restored": undone.restored, "left": undone.left})
