"""The top of a picture: its title, and a podium on the felt."""

import textwrap
from collections.abc import Sequence
from typing import NamedTuple

from games.base.numbers import ordinal
from games.web.pictures.canvas import Canvas, drawable, font

# The light colours of base.css.
FELT, ON_FELT, ON_FELT_SOFT = "#14503c", "#ffffff", "#cfe3da"
GROUND, CARD, EDGE, INK, SOFT = "#f7f3ea", "#ffffff", "#ddd6c6", "#1b2420", "#5a635d"
GOLD = "#f2c75c"
STEPS = {1: (GOLD, 230), 2: ("#d9dfdc", 175), 3: ("#dba677", 130)}  # colour and height, by rank

WIDTH, MARGIN, FELT_HEIGHT = 1080, 48, 640
MOST_STEPS, STEP_WIDTH = 5, 290
CROWN = ((-30, 0), (-37, -40), (-17, -23), (0, -50), (17, -23), (37, -40), (30, 0))


class Step(NamedTuple):
    rank: int
    name: str
    figure: str


def on_podium(ranking: Sequence[Step]) -> list[Step]:
    """The first of `ranking`. Those who tie go up together, or not at all."""
    lowest = min(len(STEPS), ranking[MOST_STEPS].rank - 1) if ranking[MOST_STEPS:] else len(STEPS)
    return [step for step in ranking if step.rank <= lowest]


def draw_podium(canvas: Canvas, title: str, subtitle: str, steps: list[Step]) -> None:
    canvas.band((0, 0, WIDTH, FELT_HEIGHT), FELT)
    room, middle = WIDTH - 2 * MARGIN, WIDTH / 2
    canvas.text((middle, 82), drawable(title), ON_FELT, 60, room, bold=True, align="m")
    canvas.text((middle, 148), drawable(subtitle), ON_FELT_SOFT, 32, room, align="m")
    width = min(STEP_WIDTH, room // (len(steps) or 1))
    winners_in_the_middle = steps[1::2][::-1] + steps[::2]
    for position, step in enumerate(winners_in_the_middle):
        _draw_step(canvas, (WIDTH + (2 * position + 1 - len(steps)) * width) // 2, width - 14, step)


def _draw_step(canvas: Canvas, x: int, width: int, step: Step) -> None:
    colour, height = STEPS[step.rank]
    top, left, right = FELT_HEIGHT - height, x - width // 2, x + width // 2
    canvas.panel((left, top, right, FELT_HEIGHT), colour, 20)
    canvas.band((left, FELT_HEIGHT - 20, right, FELT_HEIGHT), colour)
    canvas.text((x, top + 48), step.figure, INK, 60, width - 20, bold=True, align="m")
    canvas.text((x, top + 101), ordinal(step.rank), INK, 30, width, align="m")

    lines, size = _name_lines(step.name, width)
    for line in reversed(lines):
        top -= size + 8
        canvas.text((x, top + size / 2 - 10), line, ON_FELT, size, width, bold=True, align="m")
    if step.rank == 1:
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
