"""What an import did, and what undoing it did, in words."""

from django.utils.translation import gettext as _
from django.utils.translation import ngettext


def describe_import(*, deals: int, tournaments: int, replaced: int, skipped: int) -> str:
    sentences = (
        (deals, ngettext("%(count)s deal imported.", "%(count)s deals imported.", deals)),
        (
            tournaments,
            ngettext(
                "%(count)s tournament imported.", "%(count)s tournaments imported.", tournaments
            ),
        ),
        (
            replaced,
            ngettext("%(count)s session replaced.", "%(count)s sessions replaced.", replaced),
        ),
        (
            skipped,
            ngettext(
                "%(count)s session was already there.",
                "%(count)s sessions were already there.",
                skipped,
            ),
        ),
    )
    return _counted(*sentences) or _("The file was imported. It holds no deal.")


def describe_undo(*, restored: int, left: int) -> str:
    back = ngettext(
        "%(count)s session that it had replaced is back.",
        "%(count)s sessions that it had replaced are back.",
        restored,
    )
    staying = ngettext("%(count)s session stays.", "%(count)s sessions stay.", left)
    return _counted((1, _("The import was undone.")), (restored, back), (left, staying))


def _counted(*sentences: tuple[int, str]) -> str:
    return " ".join(sentence % {"count": count} for count, sentence in sentences if count)
