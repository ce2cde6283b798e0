"""Summaries and carried totals: figures that repeat other tables, and would count twice."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence

from games.exchange.grid.guess.signs import nearly_equal
from games.exchange.grid.labels import says_summary
from games.exchange.grid.lines.content import Content, Line, Scores, fingerprint, summed
from games.exchange.grid.roles import Mends, Role
from games.exchange.grid.running import closing_totals


def find_carried(contents: Sequence[Content], mends: Mapping[int, Mends]) -> bool:
    """Under any label, a first line that gives the totals of the table before. True if any."""
    found = False
    so_far: Scores = {}
    closing: list[Scores] = []  # what the table before may have ended on
    for content in (content for content in contents if not content.table.is_summary):
        deals = content.deals
        repeats = len(deals) > 1 and fingerprint(deals[0].scores) in map(fingerprint, closing)
        if repeats and _carry(deals[0], mends[content.table.sheet.number]):
            found, deals = True, deals[1:]
        own = closing_totals([line.scores for line in deals])
        so_far = summed([so_far, own])
        written = [line.scores for line in content.lines if line.role is Role.TOTAL][-1:]
        closing = [own, so_far, *written] if len(deals) > 1 and any(own.values()) else []
    return found


def _carry(line: Line, mends: Mends) -> bool:
    """Makes it a carried total, unless it is numbered as the first deal, or the user has said."""
    table, row = line.table, line.row
    numbers = [row.cells.get(column, "") for column in table.columns_of(Role.NUMBER)]
    if table.game or any(number.endswith("1") for number in numbers):
        return False
    return line.take_for(Role.CARRIED, mends)


def find_summaries(contents: Sequence[Content], mends: Mapping[int, Mends]) -> None:
    def undecided(content: Content) -> bool:
        told = mends.get(content.table.sheet.number, Mends()).role
        return not (told or content.table.game or content.table.is_summary)

    def counted() -> list[Content]:
        return [content for content in contents if content.deals and not content.table.is_summary]

    if len(counted()) < 2:
        return
    for find in (_named_summaries, _lists_of_evenings, _grand_totals):
        found = [content for content in find(counted()) if undecided(content)]
        if len(found) < len(counted()):
            for content in found:
                content.table.is_summary = True


def _named_summaries(contents: list[Content]) -> list[Content]:
    """ "Récap" or "Classement", on a sheet that has the players of the others."""
    named = [content for content in contents if says_summary(content.table.sheet.name)]
    others = {name for content in contents if content not in named for name in content.names}
    longest = max((len(content.deals) for content in contents if content not in named), default=0)
    return [
        content
        for content in named
        if 2 * len(others.intersection(content.names)) > len(content.names)
        and (longest > 1 or len(content.deals) <= len(contents))
    ]


def _lists_of_evenings(contents: list[Content]) -> list[Content]:
    """Tables in which half the lines are the totals, or have the date, of another table."""
    totals = defaultdict(set)
    evenings = set()
    for content in contents:
        by_day = defaultdict(list)
        for line in content.deals:
            by_day[line.day].append(line.scores)
        for day, deals in by_day.items():
            if len(deals) > 1:
                totals[fingerprint(closing_totals(deals))].add(id(content))
                evenings.add(day)
    evenings.discard(None)

    def repeats(content: Content) -> bool:
        deals = content.deals
        if len({line.day for line in deals}) == len(deals) > 1:
            dated = [line for line in deals if line.day in evenings]
            if 2 * len(dated) >= max(len(deals), 4):
                return True
        keys = filter(None, (fingerprint(line.scores) for line in deals))
        return 2 * sum(bool(totals.get(key, set()) - {id(content)}) for key in keys) >= len(deals)

    return [content for content in contents if repeats(content)]


def _grand_totals(contents: list[Content]) -> list[Content]:
    """Tables that come to the same totals as all the others together, in fewer lines."""
    totals = [closing_totals([line.scores for line in content.deals]) for content in contents]
    alike: dict[object, list[Content]] = defaultdict(list)
    for content, own in zip(contents, totals, strict=True):
        alike[fingerprint(own)].append(content)
    everything = Counter(summed(totals))
    lines = sum(len(content.deals) for content in contents)
    found = []
    for content, own in zip(contents, totals, strict=True):
        twins = alike[fingerprint(own)]
        others = {name: everything[name] - len(twins) * total for name, total in own.items()}
        original = max(twins[:50], key=lambda twin: len(twin.deals))
        if content is original or not any(own.values()):
            is_summary = nearly_equal(own, others) and 2 * len(content.deals) < lines + (
                len(contents) > 2
            )
        elif [line.scores for line in content.deals] == [line.scores for line in original.deals]:
            is_summary = len(content.deals) == 1 and nearly_equal(own, others)
            if not is_summary:
                sheet = content.table.sheet
                copy = sheet.problem(
                    "grid_table_repeated", content.deals[0].row, place=sheet.place()
                )
                content.table.doubts.append(copy)
        else:
            is_summary = True
        if is_summary:
            found.append(content)
    return found
