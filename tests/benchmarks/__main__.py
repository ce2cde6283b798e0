"""`make bench`. docs/performance.md gives the method."""

import argparse
import os
import sys
import tempfile
from importlib import import_module
from pathlib import Path

import django

from tests.benchmarks import report
from tests.hosting.site import Site

# The load comes first, so that its memory is that of a server that has done nothing else.
# The parts that leave very large groups behind come last.
PARTS = (
    "load",
    "pages",
    "browsers",
    "latency",
    "starting",
    "tournaments",
    "groups",
    "locks",
    "importing",
)


def main():
    parser = argparse.ArgumentParser(prog="make bench", description=__doc__)
    parser.add_argument("--only", choices=PARTS, nargs="+", default=PARTS)
    parser.add_argument("--port", type=int, help="on 127.0.0.1; any free one by default")
    parser.add_argument("--workers", default="2", help="of the server; 2 by default")
    options = parser.parse_args()

    with tempfile.TemporaryDirectory(prefix="scorekeeper-bench-") as folder:
        site = Site(Path(folder))
        site.port = options.port or site.port
        site.env["SCOREKEEPER_CREATE_RATE"] = "100000/h"  # the large imports would use it up
        try:
            site.start("--workers", options.workers)
            _share_database(site)
            report.print_heading()
            missed = 0
            for part in options.only:
                for row in import_module(f"tests.benchmarks.{part}").measure(site):
                    print(row, flush=True)
                    missed += row.holds is False
        finally:
            site.stop()
        print(f"\nThe server logged:\n{site.log}" if site.log else "")
        print(f"Targets missed: {missed}" if missed else "Every target holds.")
        return bool(missed)


def _share_database(site):
    """This process seeds, and counts queries, with the server's own settings."""
    os.environ.clear()
    os.environ.update(site.env, DJANGO_SETTINGS_MODULE="scorekeeper.settings")
    django.setup()


if __name__ == "__main__":
    sys.exit(main())
