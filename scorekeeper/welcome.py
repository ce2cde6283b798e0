"""What the terminal shows once the server is listening."""

import io
import sys
from ipaddress import ip_address

import segno
from django.conf import settings

from games.web.network import home_addresses, url_host
from scorekeeper.language import gettext as _

WHITE_ON_BLACK, PLAIN = "\x1b[97;40m", "\x1b[0m"


def site_url(host: str, port: int) -> str:
    return f"http://{url_host(host)}:{port}/"


def welcome(host: str, port: int) -> str:
    address = ip_address(host)
    here = site_url("localhost" if address.is_unspecified else host, port)
    lines = [_("Scorekeeper is ready at %s") % here]
    if settings.PUBLIC_URL:
        lines.append(_("Its public address is %s") % f"{settings.PUBLIC_URL}/")
    elif address.is_loopback:
        lines.append(_("Only this machine can reach it. Leave out --host to let phones in."))
    else:
        lines += _for_phones(home_addresses() if address.is_unspecified else [host], port)
    return "\n".join([*lines, _("Data folder: %s") % settings.DATA_DIR, _("Press Ctrl+C to stop.")])


def _for_phones(hosts: list[str], port: int) -> list[str]:
    if not hosts:
        return [_("This machine is on no network. Join the phones' Wi-Fi, then start again.")]
    likeliest, *others = (site_url(host, port) for host in hosts)
    invitation = _("On a phone on the same network, open %s or scan:") % likeliest
    lines = [invitation, "", *_qr(likeliest), ""]
    return lines + [_("If that does not answer, try %s") % other for other in others]


def _qr(url: str) -> list[str]:
    drawing = io.StringIO()
    segno.make_qr(url).terminal(drawing, compact=True, border=2)
    rows = drawing.getvalue().splitlines()
    # The blocks stand for the light squares, so a light terminal would show a negative.
    return [f"{WHITE_ON_BLACK}{row}{PLAIN}" for row in rows] if sys.stdout.isatty() else rows
