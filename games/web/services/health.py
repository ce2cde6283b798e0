"""Whether a deal could be saved now."""

import shutil
import threading
from pathlib import Path

from django.db import connection, transaction

from games.models import Creation

SPARE_BYTES = 1024 * 1024
TRIAL_ROWS = 1000  # more pages than a deal writes

# Set when this process fails to use the database, and cleared once a trial write succeeds.
storage_failed = threading.Event()


def can_save() -> bool:
    """Writes only after a failure, or an idle database would need a new daily copy every day."""
    if not _has_room():
        return False
    if storage_failed.is_set():
        with transaction.atomic():
            Creation.objects.bulk_create(Creation(address="trial") for _ in range(TRIAL_ROWS))
            Creation.objects.filter(address="trial").delete()
        storage_failed.clear()
    return True


def _has_room() -> bool:
    with connection.cursor() as cursor:
        if connection.vendor == "postgresql":
            cursor.execute("SHOW transaction_read_only")
            return bool(cursor.fetchone()[0] == "off")
        cursor.execute("SELECT 1")
    return shutil.disk_usage(Path(connection.settings_dict["NAME"]).parent).free >= SPARE_BYTES
