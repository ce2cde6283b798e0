"""Making a named group, and changing its settings."""

from dataclasses import asdict

from games import limits
from games.clubs.statistics.ranking import read_ranking
from games.links.services import links
from games.models import Group, Link, Role
from games.models.locking import locked, revise
from games.parsing import shapes, text
from games.players.services.groups import start_group
from games.rules import AnyGame
from games.rules.checks import check_range
from games.rules.game import Json
from games.rules.outcome import Problem, Refused, refuse_any


def create_group(name: str) -> Link:
    """Makes a named group, and returns its running link."""
    return links.live_link(start_group(_clean_name(name)), Role.RUN_GROUP)


def change_settings(group: Group, name: str, season_month: int) -> None:
    """Naming an unnamed group makes it a real one."""
    name = _clean_name(name)
    refuse_any(check_range("season_month", season_month, 1, 12))
    with locked(group):
        if name != group.name:
            revise(group.sessions.all())
        group.name, group.season_month = name, season_month
        group.save()


def note_key_kept(group: Group, link: Link) -> None:
    """A link that replaces this one will have to be kept in its turn."""
    with locked(group):
        group.kept_link = link.pk
        group.save()


def set_ranking(group: Group, choices: Json) -> None:
    """Applies to every season, since standings are worked out on each visit."""
    ranking = read_ranking(choices)
    with locked(group):
        group.championship = asdict(ranking)
        group.save()


def set_usual_rules(group: Group, game: AnyGame, changes: Json) -> None:
    """For the sessions to come: each session keeps its own rules."""
    rules = shapes.full_rules(game, changes)
    with locked(group):
        group.usual_rules[game.key] = rules
        group.save()


def _clean_name(typed: str) -> str:
    if name := text.clean(typed, "name", limits.TITLE_LENGTH):
        return name
    raise Refused(Problem("name_empty", "name"))
