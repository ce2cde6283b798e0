"""Finding and placing the real programs that these tests run."""

import os
import shutil
import socket

import pytest


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def find_program(name, *other_folders):
    folders = [os.environ["PATH"], *map(str, other_folders)]
    return shutil.which(name, path=os.pathsep.join(folders))


def required(found, advice):
    """Skip the test when its program is missing, except in CI."""
    if not found:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(advice)
    return found
