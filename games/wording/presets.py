"""The names of each game's presets, by the keys of `Game.presets`."""

from django.utils.functional import Promise
from django.utils.translation import gettext_lazy as _

PRESET_NAMES: dict[str, Promise] = {
    "fft": _("FFT"),
    "fft_misere_pousse": _("FFT with misères and pousse"),
    "classic": _("Classic"),
    "club": _("Club, with doubles"),
    "32_cards": _("32 cards"),
    "standard": _("Standard"),
    "adjacent": _("Touching cards only"),
}
