"""Numbers as a score sheet writes them."""

from django.utils.formats import number_format
from django.utils.translation import gettext as _
from django.utils.translation import ngettext


def signed(score: int) -> str:
    return f"+{score}" if score > 0 else f"−{-score}" if score else "0"


def plain(number: float) -> str:
    """With a true minus sign, and the reader's decimal mark where there is a fraction."""
    text = number_format(number) if number % 1 else str(int(number))
    return text.replace("-", "−")


def tone(score: float, lowest_wins: bool = False) -> str:
    """The CSS class of a score."""
    return "" if not score else "gain" if (score > 0) != lowest_wins else "loss"


def ordinal(rank: int) -> str:
    if rank == 1:
        return _("1st")
    if rank % 100 not in (11, 12, 13):
        match rank % 10:
            case 1:
                return _("%(rank)sst") % {"rank": rank}
            case 2:
                return _("%(rank)snd") % {"rank": rank}
            case 3:
                return _("%(rank)srd") % {"rank": rank}
    return _("%(rank)sth") % {"rank": rank}


def percentage(part: int, whole: int) -> int:
    """To the nearest, halves up."""
    return (200 * part + whole) // (2 * whole)


def percent(hundredths: int) -> str:
    return _("%(percent)s%%") % {"percent": hundredths}


def signed_mean(value: float) -> str:
    value = round(value, 1)
    return ("+" if value > 0 else "−" if value else "") + one_decimal(abs(value))


def one_decimal(value: float) -> str:
    return number_format(f"{value:.1f}")


def deal_count(deals: int) -> str:
    return ngettext("%(count)s deal", "%(count)s deals", deals) % {"count": deals}
