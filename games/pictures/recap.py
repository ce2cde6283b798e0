"""The recap picture: a podium on the felt, then the chart and the best moments on cards."""

import textwrap
from collections.abc import Mapping, Sequence

from games.base.numbers import ordinal, signed
from games.ledger import Standing
from games.pictures.canvas import Canvas, drawable, drawable_names, font
from games.queries.chart import Chart, line_chart
from games.queries.colours import COLOURS
from games.statistics.recap import Moment, Recap

# The light colours of base.css.
FELT, ON_FELT, ON_FELT_SOFT = "#14503c", "#ffffff", "#cfe3da"
GROUND, CARD, EDGE, INK, SOFT = "#f7f3ea", "#ffffff", "#ddd6c6", "#1b2420", "#5a635d"
TONES = {"gain": "#0f6b3d", "loss": "#b3261e", "": INK}
GOLD = "#f2c75c"
STEPS = {1: (GOLD, 230), 2: ("#d9dfdc", 175), 3: ("#dba677", 130)}  # colour and height, by rank

WIDTH, MARGIN, PADDING, GAP = 1080, 48, 32, 24
LEFT, RIGHT = MARGIN + PADDING, WIDTH - MARGIN - PADDING
FELT_HEIGHT, ROW_HEIGHT, MOMENT_HEIGHT, FOOT_HEIGHT = 640, 72, 136, 60
MOST_STEPS, STEP_WIDTH = 5, 290
CHART_HEIGHT, CHART_SCALE = 112, 2.56
CROWN = ((-30, 0), (-37, -40), (-17, -23), (0, -50), (17, -23), (37, -40), (30, 0))


def draw_recap(recap: Recap) -> bytes:
    shown = drawable_names(recap.players.values())
    started = len(recap.running_totals) > 1
    steps = podium(recap.ranking) if started else []
    others = [standing for standing in recap.ranking if standing not in steps]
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

    _draw_felt(canvas, recap, steps, shown)
    _draw_others(canvas, tops[0], others, shown)
    if chart:
        _draw_chart(canvas, tops[1] + PADDING // 2, chart)
    _draw_moments(canvas, tops[2], recap.moments, shown)
    canvas.text((WIDTH / 2, tops[-1] + 18), "Scorekeeper", SOFT, 24, WIDTH, align="m")
    return canvas.png()


def podium(ranking: Sequence[Standing]) -> list[Standing]:
    """Left to right, the winners in the middle. Those who tie go up together, or not at all."""
    lowest = min(len(STEPS), ranking[MOST_STEPS].rank - 1) if ranking[MOST_STEPS:] else len(STEPS)
    steps = [standing for standing in ranking if standing.rank <= lowest]
    return steps[1::2][::-1] + steps[::2]


def _draw_felt(
    canvas: Canvas, recap: Recap, steps: Sequence[Standing], shown: Mapping[str, str]
) -> None:
    canvas.band((0, 0, WIDTH, FELT_HEIGHT), FELT)
    room, middle = WIDTH - 2 * MARGIN, WIDTH / 2
    canvas.text((middle, 82), drawable(recap.title), ON_FELT, 60, room, bold=True, align="m")
    canvas.text((middle, 148), recap.subtitle, ON_FELT_SOFT, 32, room, align="m")
    width = min(STEP_WIDTH, room // (len(steps) or 1))
    for position, standing in enumerate(steps):
        x = (WIDTH + (2 * position + 1 - len(steps)) * width) // 2
        _draw_step(canvas, x, width - 14, standing, shown[standing.name])


def _draw_step(canvas: Canvas, x: int, width: int, standing: Standing, name: str) -> None:
    colour, height = STEPS[standing.rank]
    top, left, right = FELT_HEIGHT - height, x - width // 2, x + width // 2
    canvas.panel((left, top, right, FELT_HEIGHT), colour, 20)
    canvas.band((left, FELT_HEIGHT - 20, right, FELT_HEIGHT), colour)
    canvas.text((x, top + 48), signed(standing.total), INK, 60, width - 20, bold=True, align="m")
    canvas.text((x, top + 101), ordinal(standing.rank), INK, 30, width, align="m")

    lines, size = _name_lines(name, width)
    for line in reversed(lines):
        top -= size + 8
        canvas.text((x, top + size / 2 - 10), line, ON_FELT, size, width, bold=True, align="m")
    if standing.rank == 1:
        canvas.polygon([(x + dx, top - 26 + dy) for dx, dy in CROWN], GOLD)
        for dx, dy in CROWN[1::2]:
            canvas.disc((x + dx, top - 26 + dy), 6, GOLD)


def _name_lines(name: str, width: int) -> tuple[list[str], int]:
    """Large on one line if it fits, else smaller on up to three."""
    if font(38, bold=True).getlength(name) <= width:
        return [name], 48
    letters = int(len(name) * width / font(32, bold=True).getlength(name))
    lines = textwrap.wrap(name, letters)
    return [*lines[:2], " ".join(lines[2:])] if lines[3:] else lines, 32


def _draw_others(
    canvas: Canvas, top: int, others: Sequence[Standing], shown: Mapping[str, str]
) -> None:
    for row, standing in enumerate(others):
        y = _row(canvas, top, row, ROW_HEIGHT)
        canvas.text((LEFT, y), ordinal(standing.rank), SOFT, 30, 80)
        canvas.disc((LEFT + 90, y), 10, COLOURS[standing.index % len(COLOURS)])
        canvas.text((LEFT + 112, y), shown[standing.name], INK, 36, 580, bold=True)
        canvas.text((RIGHT, y), signed(standing.total), INK, 36, 210, bold=True, align="r")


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
