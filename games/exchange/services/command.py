"""The import of the `scorekeeper import` command."""

from pathlib import Path

from games.exchange.json_import import read_export
from games.exchange.services.plan import plan_for
from games.exchange.services.storing import carry_out
from games.links.services import links
from games.models import Link, Role


def import_file(path: Path) -> Link:
    """Imports a JSON export of any size, outside the rate. Returns the link that runs it."""
    incoming = read_export(path.read_bytes())
    outcome = carry_out(plan_for(incoming, None), filename=path.name[:80], address=None)
    if not incoming.group:
        return links.live_link(outcome.sessions[0], Role.SCORE)
    if not outcome.group.name and outcome.tournaments[:1] and not outcome.sessions:
        return links.live_link(outcome.tournaments[0], Role.RUN_TOURNAMENT)
    return links.live_link(outcome.group, Role.RUN_GROUP)
