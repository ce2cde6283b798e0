"""A session's deals as the rows of its sheet. static/js/table/sheet/drawing.js draws the same.

They are written here because a template, with its hundred cells, took a third of the sheet's time.
"""

from collections.abc import Collection, Sequence
from uuid import UUID

from django.utils.html import format_html
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import gettext as _

from games.base.numbers import plain, signed
from games.base.words import Caption
from games.ledger import Ledger, StoredDeal
from games.web import captions

ROW = (
    '<li id="deal-{id}"><a class="{outcome}" href="{url}" hx-get="{url}">'
    "<p>{number} · {lead}{text}{doubt}{note}</p> <div>{cells}</div></a></li>\n"
)


def with_warnings(ledger: Ledger, deals: Sequence[StoredDeal]) -> list[UUID]:
    return [stored.id for stored in deals if ledger.settle(stored).warnings]


def caption_of(ledger: Ledger, stored: StoredDeal) -> Caption:
    return captions.caption(ledger.game, stored.deal, ledger.names_of(stored.lineup))


def rows(
    ledger: Ledger, deals: Sequence[StoredDeal], doubts: Collection[UUID], sheet_url: str
) -> SafeString:
    labels = [format_html('<span class="unseen">{} </span>', name) for name in ledger.names]
    doubt = format_html(' <span class="doubt">{}</span>', _("to check"))
    drawn = []
    for stored in deals:
        caption = caption_of(ledger, stored)
        row = format_html(
            ROW,
            id=stored.id,
            url=f"{sheet_url}deals/{stored.id}/",
            outcome=caption.outcome,
            number=stored.number,
            lead=caption.lead and format_html("<b>{}</b> · ", caption.lead),
            text=caption.text,
            doubt=doubt if stored.id in doubts else "",
            note=stored.note and format_html("<i>{}</i>", stored.note),
            cells=_cells(ledger, stored, labels, _named_first(ledger, stored, caption.lead)),
        )
        drawn.append(row)
    return mark_safe("".join(drawn))


def _named_first(ledger: Ledger, stored: StoredDeal, lead: str) -> int | None:
    """The lead of a caption can go on to name a partner."""
    starts = [one for one in stored.lineup if f"{lead} ".startswith(f"{ledger.names[one]} ")]
    return max(starts, key=ledger.names.__getitem__, default=None)


def _cells(
    ledger: Ledger, stored: StoredDeal, labels: Sequence[SafeString], leader: int | None
) -> SafeString:
    """Apart from the labels, which are escaped, they hold only numbers."""
    scores = dict(zip(stored.lineup, stored.scores, strict=True))
    cells = []
    for player in (column.index for column in ledger.columns):
        total = plain(ledger.running_totals[stored.number][player])
        if player in scores:
            look = ' class="lead"' if player == leader else ""
            figure = f"{labels[player]}{signed(scores[player])}"
            cells.append(f'<span{look} data-total="{total}">{figure}</span>')
        else:
            cells.append(f'<span class="out" data-total="{total}"></span>')
    return mark_safe("".join(cells))
