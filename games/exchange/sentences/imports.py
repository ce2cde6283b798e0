"""What an import did, and what undoing it did, in words."""

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.exchange.services.storing import Outcome
from games.exchange.services.undoing import Undone


def describe_import(outcome: Outcome) -> str:
    deals, tournaments, replaced = outcome.deals, len(outcome.tournaments), outcome.replaced
    evenings = sum(session.lines == "evenings" for session in outcome.sessions)
    skipped = outcome.skipped + outcome.kept
    sentences = (
        (deals, ngettext("%(count)s deal imported.", "%(count)s deals imported.", deals)),
        (
            evenings,
            ngettext("%(count)s evening imported.", "%(count)s evenings imported.", evenings),
        ),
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


def describe_undo(undone: Undone) -> str:
    restored, left, doubles = undone.restored, undone.left, undone.not_restored
    back = ngettext(
        "%(count)s session that it had replaced is back.",
        "%(count)s sessions that it had replaced are back.",
        restored,
    )
    staying = ngettext("%(count)s session stays.", "%(count)s sessions stay.", left)
    deleted = ngettext(
        "%(count)s session that it had replaced stays deleted, or it would count twice.",
        "%(count)s sessions that it had replaced stay deleted, or they would count twice.",
        doubles,
    )
    done = _("The import was undone.")
    return _counted((1, done), (restored, back), (left, staying), (doubles, deleted))


def _counted(*sentences: tuple[int, str]) -> str:
    return " ".join(sentence % {"count": count} for count, sentence in sentences if count)
