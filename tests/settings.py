import atexit
import os
import shutil
import tempfile

_data_dir = tempfile.mkdtemp(prefix="scorekeeper-tests-")
atexit.register(shutil.rmtree, _data_dir, ignore_errors=True)
os.environ["SCOREKEEPER_DATA_DIR"] = _data_dir
os.environ.pop("SCOREKEEPER_PUBLIC_URL", None)

from scorekeeper.settings import *  # noqa: E402, F403
from scorekeeper.settings import DATA_DIR, DATABASES  # noqa: E402

TEST_RUNNER = "tests.runner.PytestRunner"
# Straight from static/, with nothing to collect. Browser and hosting tests get the built files.
STORAGES = {"staticfiles": {"BACKEND": "django.contrib.staticfiles.storage.StaticFilesStorage"}}
WHITENOISE_USE_FINDERS = WHITENOISE_AUTOREFRESH = True
CREATE_RATE = "100000/h"

if "sqlite" in DATABASES["default"]["ENGINE"]:
    # On disk, so that threads contend for it as they do in service.
    DATABASES["default"]["TEST"] = {"NAME": str(DATA_DIR / "test.sqlite3")}
