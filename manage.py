#!/usr/bin/env python
"""Django's administrative commands."""

import os
import sys

from django.core.management import execute_from_command_line

if __name__ == "__main__":
    command = sys.argv[1:2]
    settings = "tests.settings" if command == ["test"] else "scorekeeper.settings"
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", settings)
    if command == ["runserver"]:
        os.environ.setdefault("SCOREKEEPER_DEBUG", "true")
    execute_from_command_line(sys.argv)
