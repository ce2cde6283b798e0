"""A session in brief: who won, how it went, and its best moments."""

from dataclasses import dataclass

from django.utils.formats import date_format
from django.utils.translation import gettext as _

from games.base.numbers import deal_count, signed
from games.ledger import Ledger, Standing
from games.models import Session
from games.table.reads import sheet
from games.table.reads.feats import highlights
from games.table.reads.series import series_of
from games.web import captions
from games.web.messaging import Line, results_in_brief, results_text

MOST_MOMENTS = 3


@dataclass(frozen=True)
class Moment:
    label: str
    names: list[str]
    detail: str
    value: str
    tone: str


@dataclass(frozen=True)
class Recap:
    title: str
    subtitle: str
    ranking: list[Standing]
    players: dict[int, str]  # names by index, in the order of the running totals
    running_totals: list[list[int]]
    moments: list[Moment]


def subtitle(ledger: Ledger) -> str:
    session = ledger.session
    facts = [
        str(captions.words_for(ledger.game).name) if session.title else "",
        date_format(session.played_on, "j F Y"),
        deal_count(len(ledger.deals)),
        "" if session.finished_at else _("in progress"),
    ]
    return " · ".join(filter(None, facts))


def as_text(ledger: Ledger) -> str:
    text = results_text(f"{sheet.heading(ledger)}\n{subtitle(ledger)}", _lines(ledger))
    if series := series_of(ledger):
        lines = [(place.rank, place.name, signed(place.total)) for place in series.places]
        text += "\n\n" + results_text(series.heading, lines)
    return text


def in_brief(ledger: Ledger) -> str:
    """For the preview of the viewing link. A message keeps it, so it says when it was true."""
    if not ledger.deals:
        return ", ".join(ledger.names_of(ledger.on_sheet))
    return f"{results_in_brief(_lines(ledger))} ({subtitle(ledger)})"


def _lines(ledger: Ledger) -> list[Line]:
    return [(one.rank, one.name, _figure(one)) for one in ledger.ranking]


def _figure(standing: Standing) -> str:
    counts = _("counts as %(points)s") % {"points": signed(standing.counted)}
    return signed(standing.total) + (f" ({counts})" if standing.missed else "")


def recap_of(ledger: Ledger) -> Recap:
    running = [[totals[player] for player in ledger.on_sheet] for totals in ledger.running_totals]
    comeback = _comeback(ledger, running)
    return Recap(
        sheet.heading(ledger),
        subtitle(ledger),
        ledger.ranking,
        {player: ledger.names[player] for player in ledger.on_sheet},
        running,
        _best_deals(ledger)[: MOST_MOMENTS - len(comeback)] + comeback,
    )


def _best_deals(ledger: Ledger) -> list[Moment]:
    """A deal that is remarkable in two ways is shown once."""
    numbers = {stored.id: stored.number for stored in ledger.deals}
    return [
        Moment(
            found.label,
            found.holders,
            _("Deal %(number)s") % {"number": numbers.pop(found.deal_id)} + f" · {found.caption}",
            signed(found.points),
            found.tone,
        )
        for found in highlights(ledger.game, Session.objects.filter(pk=ledger.session.pk))
        if found.deal_id in numbers
    ]


def _comeback(ledger: Ledger, running: list[list[int]]) -> list[Moment]:
    """The furthest that a winner was behind the leader."""
    leading = min if ledger.game.lowest_wins(ledger.rules) else max
    behind, number, name = max(
        (abs(leading(totals) - totals[column]), number, ledger.names[player])
        for column, player in enumerate(ledger.on_sheet)
        if ledger.standings[player].rank == 1
        for number, totals in enumerate(running)
    )
    if not behind:
        return []
    detail = _("Points behind the leader after deal %(number)s") % {"number": number}
    return [Moment(_("Comeback"), [name], detail, str(behind), "gain")]
