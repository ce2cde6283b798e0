"""What makes the site installable and lets sheets reload with no network."""

import hashlib
import json
from pathlib import Path

from django.conf import settings
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.templatetags.static import static
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe

from games.rules import GAMES

FELT = "#14503c"
HTMX = "django_htmx/htmx-2.min.js"
OFFLINE_FILES = ("css/**/*.css", "js/**/*.js", "icons/*.svg")


@require_safe
def manifest(request: HttpRequest) -> HttpResponse:
    icons = [
        {"src": static(f"icons/icon-{size}.png"), "sizes": f"{size}x{size}", "purpose": purpose}
        for size in (192, 512)
        for purpose in ("any", "maskable")
    ]
    manifest = {
        "name": "Scorekeeper",
        "description": _("The score sheet for Tarot, Barbu and Poker Joker"),
        "start_url": "/",
        "display": "standalone",
        "theme_color": FELT,
        "background_color": FELT,
        "icons": icons,
    }
    return JsonResponse(manifest, content_type="application/manifest+json")


@require_safe
@cache_control(no_cache=True)
def service_worker(request: HttpRequest) -> HttpResponse:
    """Served from the root, so that it may serve every page. It changes with any file it keeps."""
    root = Path(settings.STATICFILES_DIRS[0])
    names = sorted(p.relative_to(root).as_posix() for p in _matches(root))
    files = [static(name) for name in (HTMX, *names)]
    worker = static("js/home/service-worker.js")
    release = hashlib.sha256(" ".join([worker, *files]).encode()).hexdigest()[:12]
    pages = [reverse(name) for name in ("offline", "home", "calculator")]
    pages += [reverse(name, args=[key]) for key in GAMES for name in ("blank_sheet", "rule_book")]
    script = f"const RELEASE = {json.dumps({'name': release, 'files': files, 'pages': pages})};\n"
    return HttpResponse(f"{script}importScripts({json.dumps(worker)});\n", "text/javascript")


def _matches(root: Path) -> list[Path]:
    return [path for pattern in OFFLINE_FILES for path in root.glob(pattern)]


@require_safe
def offline(request: HttpRequest) -> HttpResponse:
    return render(request, "home/offline.html")
