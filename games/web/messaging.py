"""Results as people pass them on in a message."""

from collections.abc import Iterable

Line = tuple[int, str, str]  # a rank, a name and a figure


def results_text(heading: str, lines: Iterable[Line]) -> str:
    """Not in columns, which the proportional type of a message would break."""
    return "\n".join([heading, *map(_written, lines)])


def results_in_brief(lines: Iterable[Line]) -> str:
    """For a link's preview, which has room for the first few."""
    return " · ".join(_written(line) for line in list(lines)[:5])


def _written(line: Line) -> str:
    return "{}. {} {}".format(*line)
