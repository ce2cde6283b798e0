"""WebKitGTK, the engine of Safari, on a screen of its own."""

import os
import subprocess

import pytest
from selenium import webdriver
from selenium.webdriver.webkitgtk.service import Service

from tests.hosting.programs import find_program, required
from tests.hosting.site import Site

ADVICE = "No WebKitGTK: install webkit2gtk-driver and xvfb."


@pytest.fixture
def site(tmp_path):
    site = Site(tmp_path)
    site.start()
    yield site
    site.stop()


@pytest.fixture
def display():
    # With -displayfd, Xvfb picks a free display and prints its number once it is ready.
    command = [required(find_program("Xvfb"), ADVICE), "-displayfd", "1", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as screen:
        yield f":{screen.stdout.readline().strip()}"
        screen.terminate()


@pytest.fixture
def webkit(display, tmp_path, monkeypatch):
    monkeypatch.setenv("no_proxy", "localhost,127.0.0.1")
    environment = {
        "PATH": os.environ["PATH"],
        "HOME": str(tmp_path),
        "DISPLAY": display,
        "WEBKIT_DISABLE_COMPOSITING_MODE": "1",  # there is no graphics card
    }
    service = Service(required(find_program("WebKitWebDriver"), ADVICE), env=environment)
    with webdriver.WebKitGTK(service=service) as driver:
        driver.set_window_size(390, 844)
        yield driver
