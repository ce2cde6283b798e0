"""What the import page shows of a file before anything is stored, and what it asks."""

from collections import Counter
from dataclasses import dataclass, replace
from datetime import date

from games import limits
from games.exchange.choices import Choices
from games.exchange.grid.labels import folded
from games.exchange.grid.parts import splits_by_date
from games.exchange.grid.reading import Reading
from games.exchange.grid.remarks import remarks_on
from games.exchange.grid.sessions import sessions_of
from games.exchange.grid.totals import Verdict
from games.exchange.incoming import Incoming
from games.exchange.upload import Upload
from games.models import Group
from games.rules import GAMES
from games.rules.outcome import Problem, Refused

# The page has a field for each of these, so it need not remark on them.
_ASKED = {"grid_dates_day_first", "grid_date_missing", "grid_year_missing"}


@dataclass
class Preview:
    """`choices` has the likely answer to each question. With `problems`, nothing can be stored."""

    choices: Choices
    group: Group | None
    reading: Reading | None = None
    incoming: Incoming | None = None
    problems: tuple[Problem, ...] = ()

    @property
    def asks_game(self) -> bool:
        return bool(self.reading and not self.reading.game)

    @property
    def asks_date(self) -> bool:
        return bool(self.choices.date) or self._has_remark("grid_date_missing")

    @property
    def asks_zeros(self) -> bool:
        return self.choices.zeros == "played" or self._has_remark("grid_zeros_absent")

    @property
    def asks_split(self) -> bool:
        """Whether any one table has several dates."""
        if not self.reading:
            return False
        evenings = {(self.reading.sitting_of(line), line.day) for line in self.reading.deals}
        return len(evenings) > len({sitting for sitting, _ in evenings})

    @property
    def likely_split(self) -> str:
        if not self.reading:
            return "none"
        deals = self.reading.deals
        evenings = len({line.day for line in deals})
        is_large = (
            len(self.reading.names) > limits.PLAYERS_IN_SESSION
            or len(deals) > limits.DEALS_IN_SESSION
        )
        is_listed = any(map(splits_by_date, deals))
        return "date" if is_large or is_listed or len(deals) >= 2 * evenings else "none"

    @property
    def verdict(self) -> Verdict:
        if not self.reading or self.reading.faults:
            return Verdict()
        return self.reading.verdict_for(self.choices.rows or "deals")

    @property
    def title(self) -> str:
        incoming = self._incoming
        return incoming.group.name if incoming.group else incoming.sessions[0].title

    @property
    def games(self) -> list[str]:
        games = [session.game for session in self._incoming.sessions]
        return list(dict.fromkeys(games + [one.game for one in self._incoming.tournaments]))

    @property
    def dates(self) -> list[date]:
        """None while some are only stand-ins for an answer."""
        if self._has_remark("grid_date_missing") or self._has_remark("grid_year_missing"):
            return []
        days = {session.played_on for session in self._incoming.sessions}
        return sorted(days | {one.played_on for one in self._incoming.tournaments})

    @property
    def results(self) -> list[tuple[str, int, int]]:
        """For each session and tournament: a name, its deals or rounds, and its total."""
        results = [(name, 0, 0) for name in dict.fromkeys(self._incoming.names)]
        for session in self._incoming.sessions:
            played = Counter(player for deal in session.deals for player in deal.lineup)
            totals = enumerate(session.totals)
            results += [(session.names[player], played[player], total) for player, total in totals]
        for tournament in self._incoming.tournaments:
            played = Counter(player for scores in tournament.rounds for player in scores)
            totals = enumerate(tournament.totals)
            results += [(tournament.names[one], played[one], total) for one, total in totals]
        return results

    @property
    def remarks(self) -> list[Problem]:
        if self.reading and not self.incoming:
            return list(remarks_on(self.reading))
        shown = [remark for remark in self._incoming.remarks if remark.code not in _ASKED]
        return [r for r in shown if r.code != "grid_total_differs" or not self.choices.check_totals]

    def _has_remark(self, code: str) -> bool:
        return any(remark.code == code for remark in self._incoming.remarks)

    @property
    def _incoming(self) -> Incoming:
        return self.incoming or Incoming([])


def preview_of(upload: Upload, choices: Choices, filename: str, group: Group | None) -> Preview:
    """Raises Refused where the file cannot even be shown."""
    if upload.kind == "json":
        return Preview(choices, group, incoming=upload.read(choices))
    try:
        reading = upload.reading(choices)
    except Refused as refusal:
        if refusal.problems[0].code != "file_encoding":
            raise
        guessed = preview_of(upload, replace(choices, encoding=None), filename, group)
        return replace(guessed, problems=refusal.problems)
    preview = Preview(choices, group, reading)
    sheets = " ".join(table.sheet.name for table in reading.tables[:1])
    orders = reading.date_orders
    choices = preview.choices = reading.choices = replace(
        choices,
        game=choices.game or _game_named(f"{reading.title} {sheets} {filename}"),
        rows=choices.rows if choices.rows in reading.row_kinds else reading.likely_rows,
        split=choices.split or preview.likely_split,
        dates=choices.dates if choices.dates in orders else next(iter(orders), None),
        hidden="skip" if reading.skips_hidden else "count",
    )
    try:
        # The totals are shown even before the game is chosen, or if the file's own differ.
        game = choices.game or _any_game(reading)
        preview.incoming = sessions_of(
            reading, replace(choices, game=game, check_totals=False), group
        )
        if choices.check_totals:
            preview.problems = tuple(preview.verdict.mismatches)
    except Refused as refusal:
        preview.problems = refusal.problems
    return preview


def _game_named(words: str) -> str | None:
    named = [key for key in GAMES if folded(key) in folded(words)]
    return named[0] if len(named) == 1 else None


def _any_game(reading: Reading) -> str:
    """Free scores come to the same totals in every game: this one only has to seat the players."""
    fewest = min((len(line.scores) for line in reading.deals), default=0)
    balances = 2 * sum(not sum(line.scores.values()) for line in reading.deals) > len(reading.deals)
    smallest = min(GAMES.values(), key=lambda game: game.sizes[0])
    usual = next(iter(GAMES.values()))
    return (usual if balances and fewest >= usual.sizes[0] else smallest).key
