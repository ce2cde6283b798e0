"""What the terminal shows once the server is listening."""

import io
import sys
from ipaddress import ip_address

import segno
from django.conf import settings

from games.views.network import home_addresses

WHITE_ON_BLACK, PLAIN = "\x1b[97;40m", "\x1b[0m"


def site_url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def welcome(host: str, port: int) -> str:
    address = ip_address(host)
    here = site_url("localhost" if address.is_unspecified else host, port)
    lines = [f"Scorekeeper is ready at {here}/"]
    if settings.PUBLIC_URL:
        lines.append(f"Its public address is {settings.PUBLIC_URL}/")
    elif address.is_loopback:
        lines.append("Only this machine can reach it. Leave out --host to let phones in.")
    else:
        lines += _for_phones(home_addresses() if address.is_unspecified else [host], port)
    return "\n".join([*lines, f"Data folder: {settings.DATA_DIR}", "Press Ctrl+C to stop."])


def _for_phones(hosts: list[str], port: int) -> list[str]:
    if not hosts:
        return ["This machine is on no network. Join the phones' Wi-Fi, then start again."]
    likeliest, *others = (f"{site_url(host, port)}/" for host in hosts)
    lines = [f"On a phone on the same network, open {likeliest} or scan:", "", *_qr(likeliest), ""]
    if others:
        lines.append(f"If that does not answer, try {' or '.join(others)}")
    return lines


def _qr(url: str) -> list[str]:
    drawing = io.StringIO()
    segno.make_qr(url).terminal(drawing, compact=True, border=2)
    rows = drawing.getvalue().splitlines()
    # The blocks stand for the light squares, so a light terminal would show a negative.
    return [f"{WHITE_ON_BLACK}{row}{PLAIN}" for row in rows] if sys.stdout.isatty() else rows
