"""Static files under hashed names, compressed once, for phones to keep for ever."""

import hashlib
import re
from collections.abc import Iterator
from importlib.metadata import version
from pathlib import Path
from typing import Any

import rcssmin
import rjsmin
import zopfli.gzip
from django.conf import settings
from django.contrib.staticfiles.apps import StaticFilesConfig
from django.contrib.staticfiles.finders import get_finders
from django.core.management import call_command
from whitenoise.compress import Compressor
from whitenoise.storage import CompressedManifestStaticFilesStorage

MINIFIERS = {".css": rcssmin.cssmin, ".js": rjsmin.jsmin}
CSS_IMPORT = re.compile(r'@import "([\w.-]+)";')


class Config(StaticFilesConfig):
    # django-htmx also ships htmx 4 and extensions. No page loads them, they are slow to
    # compress, and a comment in one of them reads like an import of a missing file.
    ignore_patterns = [
        *StaticFilesConfig.ignore_patterns,
        "django_htmx/ext/*",
        "django_htmx/*-4.*",
    ]


class TightCompressor(Compressor):  # type: ignore[misc]
    # Over plain HTTP browsers do not take Brotli, so gzip's size is what a home network sees.
    compress_gzip = staticmethod(zopfli.gzip.compress)


class Storage(CompressedManifestStaticFilesStorage):  # type: ignore[misc]
    support_js_module_import_aggregation = True
    # One pass for each level of modules that import modules.
    max_post_process_passes = 20

    def __init__(self, *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options)
        self._urls: dict[str, str] = {}

    def url(self, name: str, force: bool = False) -> str:
        """Worked out once, since every page asks for several."""
        if force or name not in self._urls:
            self._urls[name] = super().url(name, force)
        return self._urls[name]

    def create_compressor(self, **options: Any) -> Compressor:
        return TightCompressor(**options)

    def post_process(self, paths: dict[str, Any], **options: Any) -> Iterator[Any]:
        """Minifies the copies, and has those hashed in place of their sources."""
        self._urls.clear()
        for name in paths:
            copy = Path(self.path(name))
            if (minify := MINIFIERS.get(copy.suffix)) and ".min." not in name:
                copy.write_text(minify(_with_imported_styles(copy)), "utf-8")
        yield from super().post_process({name: (self, name) for name in paths}, **options)


def _with_imported_styles(file: Path) -> str:
    """One request instead of two, and one file compresses better."""
    text = file.read_text("utf-8")
    return CSS_IMPORT.sub(lambda found: _with_imported_styles(file.with_name(found[1])), text)


def collect() -> None:
    """Rebuild the collected files if their sources have changed since the last start."""
    stamp = Path(settings.STATIC_ROOT) / "fingerprint"
    fingerprint = _fingerprint()
    if stamp.exists() and stamp.read_text() == fingerprint:
        return
    stamp.unlink(missing_ok=True)
    call_command("collectstatic", interactive=False, clear=True, verbosity=0)
    stamp.write_text(fingerprint)


def _fingerprint() -> str:
    # By content: collectstatic trusts file dates, which installers do not keep in order.
    tools = ("django", "whitenoise", "rcssmin", "rjsmin", "zopfli")
    digest = hashlib.sha256(" ".join(map(version, tools)).encode())
    sources = [found for finder in get_finders() for found in finder.list(Config.ignore_patterns)]
    for name, storage in sorted(sources, key=lambda source: source[0]):
        digest.update(name.encode() + Path(storage.path(name)).read_bytes())
    return digest.hexdigest()
