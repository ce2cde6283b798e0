"""What the import page shows of a file before anything is stored, and what it asks."""

from collections import Counter
from dataclasses import dataclass, field, replace
from datetime import date

from games import limits
from games.exchange.choices import Choices
from games.exchange.grid.deals import Deals
from games.exchange.grid.labels import folded
from games.exchange.grid.sessions import sessions_of
from games.exchange.incoming import Incoming
from games.exchange.upload import Upload
from games.models import Group
from games.parsing import text
from games.rules import GAMES
from games.rules.outcome import Problem, Refused

FIRST_DEALS_SHOWN = 3


@dataclass(frozen=True)
class PlayerLine:
    name: str
    deals: int
    total: int
    is_new: bool


@dataclass(frozen=True)
class DealLine:
    number: int
    note: str
    scores: list[tuple[str, int]]


@dataclass
class Preview:
    """Holds either `incoming` or `problems`. `choices` has the likely answer to each question."""

    choices: Choices
    group: Group | None
    sheets: list[str] = field(default_factory=list)
    deals: Deals | None = None
    incoming: Incoming | None = None
    problems: tuple[Problem, ...] = ()

    @property
    def asks_game(self) -> bool:
        return bool(self.deals and not self.deals.grid.game)

    @property
    def date_order_is_open(self) -> bool:
        return bool(self.deals and self.deals.date_orders[1:])

    @property
    def title(self) -> str:
        incoming = self._incoming
        return incoming.group.name if incoming.group else incoming.sessions[0].title

    @property
    def totals_differ(self) -> bool:
        return bool(self.deals and any(self.deals.mismatches(self.choices.rows or "deals")))

    @property
    def games(self) -> list[str]:
        return list(dict.fromkeys(session.game for session in self._incoming.sessions))

    @property
    def dates(self) -> list[date]:
        return sorted({session.played_on for session in self._incoming.sessions})

    @property
    def players(self) -> list[PlayerLine]:
        known = dict(self.group.players.values_list("key", "name")) if self.group else {}
        played: Counter[str] = Counter()
        totals: Counter[str] = Counter()
        for session in self._incoming.sessions:
            keys = [text.name_key(name) for name in session.names]
            played.update(keys[player] for deal in session.deals for player in deal.lineup)
            totals.update(dict(zip(keys, session.totals, strict=True)))
        names = {text.name_key(name): name for name in dict.fromkeys(self._incoming.names)}
        return [
            PlayerLine(
                known.get(key, name), played[key], totals[key], bool(known) and key not in known
            )
            for key, name in names.items()
        ]

    @property
    def sample(self) -> list[DealLine]:
        """The first deals and the last, where a grid's misreading would show."""
        deals = [(s.names, deal) for s in self._incoming.sessions for deal in s.deals]
        return [
            DealLine(
                number, deal.note, [*zip((names[p] for p in deal.lineup), deal.scores, strict=True)]
            )
            for number, (names, deal) in enumerate(deals, 1)
            if number <= FIRST_DEALS_SHOWN or number == len(deals)
        ]

    @property
    def remarks(self) -> list[Problem]:
        # The page asks about the order of dates itself.
        return [r for r in self._incoming.remarks if r.code != "grid_dates_day_first"]

    @property
    def _incoming(self) -> Incoming:
        return self.incoming or Incoming([])


def preview_of(upload: Upload, choices: Choices, filename: str, group: Group | None) -> Preview:
    preview = Preview(choices, group)
    try:
        if upload.kind == "json":
            preview.incoming = upload.read(choices)
        else:
            _read_grid(preview, upload, filename)
    except Refused as refusal:
        preview.problems = refusal.problems
    return preview


def _read_grid(preview: Preview, upload: Upload, filename: str) -> None:
    preview.sheets = list(upload.grids)
    choices = preview.choices = replace(
        preview.choices, sheet=preview.choices.sheet or preview.sheets[0]
    )
    deals = upload.deals(replace(choices, split="date"))
    likely = deals.likely if choices.rows not in deals.readings else choices.rows
    choices = preview.choices = replace(
        choices,
        game=choices.game or _game_named(f"{deals.grid.title} {choices.sheet} {filename}"),
        rows=likely,
        split=choices.split or _likely_split(deals),
        dates=choices.dates if choices.dates in deals.date_orders else deals.date_orders[0],
    )
    preview.deals = deals
    # Free scores read alike in every game, so the preview need not wait for that answer.
    smallest = min(GAMES.values(), key=lambda game: game.sizes[0]).key
    preview.incoming = sessions_of(
        deals, replace(choices, game=choices.game or smallest), preview.group
    )


def _game_named(words: str) -> str | None:
    named = [key for key in GAMES if folded(key) in folded(words)]
    return named[0] if len(named) == 1 else None


def _likely_split(deals: Deals) -> str:
    lines = deals.grid.lines
    evenings = len({line.date for line in lines})
    too_large = (
        len(deals.grid.names) > limits.PLAYERS_IN_SESSION or len(lines) > limits.DEALS_IN_SESSION
    )
    return "date" if too_large or len(lines) >= 2 * evenings else "none"
