"""A link as other phones must open it, with its QR code. shared_link.html shows it."""

from dataclasses import dataclass

import segno
from django.conf import settings
from django.http import HttpRequest
from django.http.request import split_domain_port
from django.utils.safestring import SafeString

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
