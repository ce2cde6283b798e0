"""What a tournament's pages share."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from games.links.access import TournamentAccess
from games.links.held import held_links
from games.links.visitor import device_of, remember
from games.parsing.text import name_key, unaccented
from games.rules.outcome import Refused
from games.tournaments.reads.results import Competitor, Results, RoundResult, load_results
from games.tournaments.sentences import title_of
from games.tournaments.views.polling import tournament_revision
from games.web import problems
from games.web.requests import is_scripted, number_asked


class Page:
    """A page that keeps itself up to date. `settled` is as in `tournament_revision`."""

    def __init__(self, request: HttpRequest, access: TournamentAccess, settled: bool = False):
        self.request, self.access = request, access
        self.poll_url = access.url("tournament_settled_poll" if settled else "tournament_poll")
        # Before the results, so that a change between the two makes the page load again.
        self.revision = tournament_revision(access.secret, settled)
        access.tournament.refresh_from_db()
        self.results = load_results(access.tournament)

    def render(self, template: str, status: int = 200, **more: object) -> HttpResponse:
        request, access = self.request, self.access
        groups = held_links(device_of(request)).filter(group=access.tournament.group_id)
        context = {
            "access": access,
            "title": title_of(access.tournament),
            "results": self.results,
            "poll_url": self.poll_url,
            "revision": self.revision,
            "finished": access.tournament.finished_at,
            "holds_group": groups.exclude(group__name="").exists(),
        }
        response = render(request, f"tournaments/{template}.html", context | more, status=status)
        return response if is_scripted(request) else remember(request, response, access.link)


def alphabetical(entrants: list[Competitor]) -> list[Competitor]:
    return sorted(entrants, key=lambda entrant: unaccented(name_key(entrant.name)))


def round_asked(request: HttpRequest, results: Results) -> RoundResult | None:
    """The one in the query, or else the current one."""
    number = number_asked(request, "round")
    return results.rounds[number - 1] if 1 <= number <= len(results.rounds) else results.current


@contextmanager
def refusal_as_message(request: HttpRequest) -> Iterator[None]:
    """For a button that has no form of its own to show again."""
    try:
        yield
    except Refused as refusal:
        messages.error(request, problems.sentence(refusal.problems))
