"""Static files under hashed names, compressed once, for phones to keep for ever."""

import hashlib
from importlib.metadata import version
from pathlib import Path
from typing import Any

import brotli
from django.conf import settings
from django.contrib.staticfiles.apps import StaticFilesConfig
from django.contrib.staticfiles.finders import get_finders
from django.core.management import call_command
from whitenoise.compress import Compressor
from whitenoise.storage import CompressedManifestStaticFilesStorage


class Config(StaticFilesConfig):
    # django-htmx also ships htmx 4, extensions and unminified copies. No page loads them, they are
    # slow to compress, and a comment in one of them reads like an import of a missing file.
    ignore_patterns = [
        *StaticFilesConfig.ignore_patterns,
        "django_htmx/ext/*",
        "django_htmx/*-4.*",
        "django_htmx/htmx-2.js",
    ]


class QuickCompressor(Compressor):  # type: ignore[misc]
    @staticmethod
    def compress_brotli(data: bytes) -> bytes:
        # The default quality would add a fifth to a first start, and browsers ask for Brotli only
        # over HTTPS. This one still beats gzip.
        return bytes(brotli.compress(data, quality=5))


class Storage(CompressedManifestStaticFilesStorage):  # type: ignore[misc]
    keep_only_hashed_files = True
    support_js_module_import_aggregation = True
    # One pass for each level of modules that import modules.
    max_post_process_passes = 20

    def create_compressor(self, **options: Any) -> Compressor:
        return QuickCompressor(**options)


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
    tools = ("django", "whitenoise")
    digest = hashlib.sha256(" ".join(map(version, tools)).encode())
    sources = [found for finder in get_finders() for found in finder.list(Config.ignore_patterns)]
    for name, storage in sorted(sources, key=lambda source: source[0]):
        digest.update(name.encode() + Path(storage.path(name)).read_bytes())
    return digest.hexdigest()
