"""The command's messages, in the terminal's language.

They are in the site's catalogue, but read without Django: some are needed before its settings load.
"""

import locale
import sys
from gettext import NullTranslations, translation
from pathlib import Path

LOCALE_DIR = Path(__file__).resolve().parents[1] / "games" / "locale"


def gettext(message: str) -> str:
    return _catalogue().gettext(message)


def terminal_language() -> str:
    return _catalogue().info().get("language", "en")


def _catalogue() -> NullTranslations:
    # Windows sets no LANG. It names its locale "fr_FR" or "French_France".
    languages = [(locale.getlocale()[0] or "")[:2].lower()] if sys.platform == "win32" else None
    return translation("django", LOCALE_DIR, languages, fallback=True)
