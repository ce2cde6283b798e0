"""Smooth shapes, and text that fits the room that it is given."""

import unicodedata
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from functools import cache, lru_cache
from io import BytesIO
from itertools import count
from pathlib import Path

from django.utils.translation import gettext as _
from PIL import Image, ImageDraw, ImageFont

# Pillow's own font has no é, œ or −, and the machine may have no other.
FONTS = Path(__file__).parent / "fonts"
OVERSAMPLING = 3  # Pillow smooths text, but not shapes
NO_SUCH_CHARACTER = "\uffff"

Point = tuple[float, float]
Box = tuple[int, int, int, int]  # left, top, right, bottom


@cache
def font(size: int, bold: bool = False) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(FONTS / f"Inter-{'Bold' if bold else 'Regular'}.otf", size)


def drawable(text: str) -> str:
    """Without what the font lacks, such as emoji, which would show as boxes."""
    letters = map(_nearest_drawable, unicodedata.normalize("NFC", text))
    return " ".join("".join(letters).split())


def drawable_names(names: Iterable[str]) -> dict[str, str]:
    """What to draw for each name. Those that come out blank or alike are numbered."""
    drawn = {name: drawable(name) for name in names}
    uses = Counter(drawn.values())
    for seat, (name, text) in enumerate(drawn.items(), 1):
        if not text:
            labels = (_("Player %(number)s") % {"number": number} for number in count(seat))
        elif uses[text] > 1 and text != name:
            labels = (f"{text} ({number})" for number in count(2 if text in drawn else 1))
        else:
            continue
        drawn[name] = next(label for label in labels if label not in drawn.values())
    return drawn


def _nearest_drawable(character: str) -> str:
    """The character, or else its letter without the accent, or else nothing."""
    if character.isspace():
        return " "
    for candidate in (character, unicodedata.normalize("NFD", character)[0]):
        # Joiners and variation selectors draw nothing, or a box, depending on the machine.
        invisible = unicodedata.category(candidate) in ("Cf", "Mn", "Me")
        if not invisible and _glyph(candidate) not in (_glyph(NO_SUCH_CHARACTER), _glyph(" ")):
            return candidate
    return ""


@lru_cache(maxsize=1024)
def _glyph(character: str) -> bytes:
    image = Image.new("L", (24, 24))
    ImageDraw.Draw(image).text((0, 0), character, 255, font(16))
    return image.tobytes()


def fitted(text: str, width: float, size: int, bold: bool = False) -> tuple[str, int]:
    """The text and its size: smaller by up to a third if need be, and only then cut short."""
    smallest = size * 2 // 3
    while size > smallest and font(size, bold).getlength(text) > width:
        size -= 2
    while len(text) > 1 and font(size, bold).getlength(text) > width:
        text = text[:-2].rstrip() + "…"
    return text, size


class Canvas:
    def __init__(self, width: int, height: int, ground: str) -> None:
        self.image = Image.new("RGB", (width, height), ground)
        self._draw = ImageDraw.Draw(self.image)

    def text(
        self,
        at: Point,
        text: str,
        colour: str,
        size: int,
        width: float,
        *,
        bold: bool = False,
        align: str = "l",
    ) -> None:
        """One line, centred on `at` in height. `align` is l, m or r."""
        text, size = fitted(text, width, size, bold)
        self._draw.text(at, text, colour, font(size, bold), anchor=f"{align}m")

    def band(self, box: Box, colour: str) -> None:
        self._draw.rectangle(box, colour)

    def panel(self, box: Box, colour: str, radius: int) -> None:
        left, top, right, bottom = box
        self.band((left + radius, top, right - radius, bottom), colour)
        self.band((left, top + radius, right, bottom - radius), colour)
        for x in (left + radius, right + 1 - radius):
            for y in (top + radius, bottom + 1 - radius):
                self.disc((x, y), radius, colour)

    def disc(self, centre: Point, radius: int, colour: str) -> None:
        x, y = map(round, centre)
        corners = [(x - radius, y - radius), (x + radius, y + radius)]
        self._smoothly(corners, colour, 1, lambda draw, at: draw.ellipse(at, 255))

    def polygon(self, points: Sequence[Point], colour: str) -> None:
        self._smoothly(points, colour, 1, lambda draw, at: draw.polygon(at, 255))

    def line(self, points: Sequence[Point], colour: str, width: int) -> None:
        thick = width * OVERSAMPLING
        self._smoothly(points, colour, width, lambda draw, at: draw.line(at, 255, thick, "curve"))

    def _smoothly(
        self,
        points: Sequence[Point],
        colour: str,
        margin: int,
        shape: Callable[[ImageDraw.ImageDraw, list[Point]], None],
    ) -> None:
        """Draws the shape large, then shrinks it into a stencil for the colour."""
        xs, ys = zip(*points, strict=True)
        left, top = int(min(xs)) - margin, int(min(ys)) - margin
        width, height = int(max(xs)) + margin - left, int(max(ys)) + margin - top
        stencil = Image.new("L", (width * OVERSAMPLING, height * OVERSAMPLING))
        enlarged = [((x - left) * OVERSAMPLING, (y - top) * OVERSAMPLING) for x, y in points]
        shape(ImageDraw.Draw(stencil), enlarged)
        self.image.paste(colour, (left, top), stencil.reduce(OVERSAMPLING))

    def png(self) -> bytes:
        file = BytesIO()
        self.image.save(file, "PNG")
        return file.getvalue()
