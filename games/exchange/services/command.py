"""The import of the `scorekeeper import` command."""

from pathlib import Path

from games import limits
from games.exchange.json_import import read_export
from games.exchange.services.plan import plan_for
from games.exchange.services.storing import carry_out
from games.models import Link


def import_file(path: Path) -> Link:
    """Imports a JSON export of any size, outside the rate. Returns the link that runs it."""
    incoming = read_export(path.read_bytes())
    name = path.name[: limits.TITLE_LENGTH]
    return carry_out(plan_for(incoming, None), filename=name, address=None).link
