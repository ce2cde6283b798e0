"""The recap picture: a podium on the felt, then the chart and the best moments on cards."""

from collections.abc import Mapping, Sequence

from games.base.numbers import ordinal, signed
from games.ledger import Standing
from games.table.reads.chart import Chart, line_chart
from games.table.reads.recap import Moment, Recap
from games.web.colours import COLOURS
from games.web.pictures.canvas import Canvas, drawable, drawable_names
from games.web.pictures.podium import (
    CARD,
    EDGE,
    FELT_HEIGHT,
    GROUND,
    INK,
    MARGIN,
    SOFT,
    WIDTH,
    Step,
    draw_podium,
    on_podium,
)

TONES = {"gain": "#0f6b3d", "loss": "#b3261e", "": INK}

PADDING, GAP = 32, 24
LEFT, RIGHT = MARGIN + PADDING, WIDTH - MARGIN - PADDING
ROW_HEIGHT, MOMENT_HEIGHT, FOOT_HEIGHT = 72, 136, 60
CHART_HEIGHT, CHART_SCALE = 112, 2.56


def draw_recap(recap: Recap) -> bytes:
    shown = drawable_names(recap.players.values())
    started = len(recap.running_totals) > 1
    ranked = [Step(place.rank, shown[place.name], _figure(place)) for place in recap.ranking]
    steps = on_podium(ranked) if started else []
    others = recap.ranking[len(steps) :]
    series = list(zip(*recap.running_totals, strict=True))
    names, indexes = list(shown.values()), list(recap.players)
    chart = line_chart(names, series, 0, CHART_HEIGHT, indexes) if started else None

    heights = [
        len(others) * ROW_HEIGHT,
        round(chart.height * CHART_SCALE) + PADDING if chart else 0,
        len(recap.moments) * MOMENT_HEIGHT,
    ]
    tops = [FELT_HEIGHT + GAP]
    for height in heights:
        tops.append(tops[-1] + (height + GAP if height else 0))
    canvas = Canvas(WIDTH, tops[-1] + FOOT_HEIGHT, GROUND)
    for top, height in zip(tops, heights, strict=False):
        if height:
            canvas.panel((MARGIN, top, WIDTH - MARGIN, top + height), CARD, 24)

    draw_podium(canvas, recap.title, recap.subtitle, steps)
    _draw_others(canvas, tops[0], others, shown)
    if chart:
        _draw_chart(canvas, tops[1] + PADDING // 2, chart)
    _draw_moments(canvas, tops[2], recap.moments, shown)
    canvas.text((WIDTH / 2, tops[-1] + 18), "Scorekeeper", SOFT, 24, WIDTH, align="m")
    return canvas.png()


def _figure(standing: Standing) -> str:
    """With what the total counts as, if that is what the rank follows."""
    return signed(standing.total) + (f" ({signed(standing.counted)})" if standing.missed else "")


def _draw_others(
    canvas: Canvas, top: int, others: Sequence[Standing], shown: Mapping[str, str]
) -> None:
    for row, standing in enumerate(others):
        y = _row(canvas, top, row, ROW_HEIGHT)
        canvas.text((LEFT, y), ordinal(standing.rank), SOFT, 30, 80)
        canvas.disc((LEFT + 90, y), 10, COLOURS[standing.index % len(COLOURS)])
        canvas.text((LEFT + 112, y), shown[standing.name], INK, 36, 580, bold=True)
        canvas.text((RIGHT, y), _figure(standing), INK, 36, 210, bold=True, align="r")


def _draw_chart(canvas: Canvas, top: int, chart: Chart) -> None:
    left = LEFT - 16

    def at(x: float, y: float) -> tuple[int, int]:
        return round(left + x * CHART_SCALE), round(top + y * CHART_SCALE)

    end, y = at(chart.plot_right, chart.baseline_y)
    for x in range(LEFT, end, 16):
        canvas.band((x, y - 1, x + 7, y), EDGE)
    for curve in chart.curves:
        colour, points = COLOURS[curve.colour], [at(*point) for point in curve.points]
        canvas.line(points, colour, 5)
        canvas.disc(points[-1], 7, colour)
        x, y = at(chart.label_x + 2, curve.label_y)
        canvas.text((x, y), curve.name, colour, 28, RIGHT + 16 - x, bold=True)


def _draw_moments(
    canvas: Canvas, top: int, moments: Sequence[Moment], shown: Mapping[str, str]
) -> None:
    room = RIGHT - LEFT - 210
    for row, moment in enumerate(moments):
        y = _row(canvas, top, row, MOMENT_HEIGHT)
        names = ", ".join(shown.get(name) or drawable(name) for name in moment.names)
        canvas.text((LEFT, y - 39), moment.label.upper(), TONES[moment.tone], 22, room, bold=True)
        canvas.text((LEFT, y - 2), names, INK, 36, room, bold=True)
        canvas.text((LEFT, y + 38), moment.detail, SOFT, 26, RIGHT - LEFT)
        canvas.text((RIGHT, y - 8), moment.value, TONES[moment.tone], 54, 200, bold=True, align="r")


def _row(canvas: Canvas, top: int, row: int, height: int) -> int:
    """Rules the row off from the one above, and gives its middle."""
    top += row * height
    if row:
        canvas.band((LEFT, top, RIGHT, top), EDGE)
    return top + height // 2
