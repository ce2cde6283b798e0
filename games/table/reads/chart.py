"""The geometry of a line chart with names at the ends of the lines. chart.html draws it."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from games.ledger import Ledger
from games.parsing.short_names import short_names
from games.web.colours import COLOURS

PLOT_WIDTH, MARGIN, LABEL_HEIGHT = 278, 8, 14
LABEL_SIZE = 12  # in the chart's units
MOST_POINTS = 60  # more than a phone can tell apart
NAME_LENGTH = 9


@dataclass(frozen=True)
class Curve:
    name: str
    colour: int
    points: list[tuple[int, int]]
    label_y: int

    @property
    def path(self) -> str:
        """In steps, which repeat and so compress better than positions."""
        steps = (f"{x - x0}{y - y0:+}" for (x0, y0), (x, y) in pairwise(self.points))
        return "M{} {}l{}".format(*self.points[0], " ".join(steps))


@dataclass(frozen=True)
class Chart:
    curves: list[Curve]
    height: int
    baseline_y: int
    low: int
    high: int
    plot_left: int = MARGIN
    plot_width: int = PLOT_WIDTH
    plot_right: int = MARGIN + PLOT_WIDTH
    label_x: int = MARGIN + PLOT_WIDTH + 5

    @property
    def height_in_em(self) -> float:
        return round(self.height / LABEL_SIZE, 1)


def totals_chart(ledger: Ledger, height: int = 120) -> Chart | None:
    if not ledger.deals:
        return None
    series = [[totals[player] for totals in ledger.running_totals] for player in ledger.on_sheet]
    return line_chart(ledger.names_of(ledger.on_sheet), series, 0, height, ledger.on_sheet)


def line_chart(
    names: Sequence[str],
    series: Sequence[Sequence[float]],
    baseline: float = 0,
    height: int = 120,
    indexes: Sequence[int] = (),
) -> Chart:
    """The series have one length, of two values or more. `indexes` give the players' colours."""
    last = len(series[0]) - 1
    steps = sorted({round(step * last / MOST_POINTS) for step in range(MOST_POINTS + 1)})
    shown = [[values[step] for step in steps] for values in series]
    low, high = min(baseline, *map(min, shown)), max(baseline, *map(max, shown))
    height = max(height, len(names) * LABEL_HEIGHT + MARGIN)
    scale = (height - 2 * MARGIN) / (high - low or 1)
    xs = [MARGIN + round(PLOT_WIDTH * step / last) for step in steps]
    ys = [[round(MARGIN + (high - value) * scale) for value in values] for values in shown]
    label_ys = _spread([line[-1] for line in ys], height - MARGIN)
    curves = [
        Curve(
            name,
            (indexes[index] if indexes else index) % len(COLOURS),
            list(zip(xs, ys[index], strict=True)),
            label_ys[index],
        )
        for index, name in enumerate(short_names(names, NAME_LENGTH))
    ]
    return Chart(curves, height, round(MARGIN + (high - baseline) * scale), round(low), round(high))


def _spread(wanted: list[int], bottom: int) -> list[int]:
    """Moves labels apart until none overlaps: down from the top, then back up from the bottom."""
    order = sorted(range(len(wanted)), key=wanted.__getitem__)
    placed, edge = wanted.copy(), -LABEL_HEIGHT
    for index in order:
        edge = placed[index] = max(placed[index], edge + LABEL_HEIGHT)
    edge = bottom + LABEL_HEIGHT
    for index in reversed(order):
        edge = placed[index] = min(placed[index], edge - LABEL_HEIGHT)
    return placed
