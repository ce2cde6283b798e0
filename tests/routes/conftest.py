import pytest

from tests.routes.club import found_club


@pytest.fixture
def club(db, settings):
    # Looking for a static file on every request would take most of the time.
    settings.WHITENOISE_AUTOREFRESH = settings.WHITENOISE_USE_FINDERS = False
    settings.STATIC_ROOT = None
    return found_club()
