"""A link as other phones must open it, with its QR code. shared_link.html shows it."""

from dataclasses import dataclass

import segno
from django.conf import settings
from django.http import HttpRequest
from django.http.request import split_domain_port
from django.urls import reverse
from django.utils.safestring import SafeString

from games.models import Link
from games.web import network


@dataclass(frozen=True)
class SharedLink:
    url: str
    reachable: bool = True  # from another device

    @property
    def is_served_locally(self) -> bool:
        return network.serves_this_machine_only()

    @property
    def qr_code(self) -> SafeString:
        code = segno.make_qr(self.url, error="m")
        return SafeString(code.svg_inline(omitsize=True, light="#fff", svgclass=None))


def shared_link(request: HttpRequest, path: str) -> SharedLink:
    if settings.PUBLIC_URL:
        return SharedLink(settings.PUBLIC_URL + path)
    host, port = split_domain_port(request.get_host())
    if not network.means_this_machine(host):
        return SharedLink(request.build_absolute_uri(path))
    if address := network.home_address():
        return SharedLink(f"{request.scheme}://{address}{':' if port else ''}{port}{path}")
    return SharedLink(request.build_absolute_uri(path), reachable=False)


def path_of(link: Link) -> str:
    page = "sheet" if link.session_id else "tournament" if link.tournament_id else "group"
    return reverse(page, args=[link.secret])


def url_of(link: Link, port: int) -> str:
    """For a command, which has no request to take the address from."""
    origin = settings.PUBLIC_URL or f"http://{network.home_address() or 'localhost'}:{port}"
    return origin + path_of(link)
