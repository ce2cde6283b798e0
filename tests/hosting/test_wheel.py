import re
import sys

from tests.hosting.site import ROOT

PIP = [sys.executable, "-m", "pip", "--disable-pip-version-check"]


def test_an_installed_wheel_serves_pages_static_files_and_french(new_site):
    site, installed = new_site, new_site.folder / "installed"
    offline = ["--no-deps", "--no-index", "--no-build-isolation"]
    pip = site.run("install", *offline, "--target", installed, ROOT, program=PIP)
    assert pip.returncode == 0, pip.stderr
    site.env["PYTHONPATH"] = str(installed)
    script = "from scorekeeper.settings import *; print(BASE_DIR, *LOCALE_PATHS)"
    folders = site.run("-c", script, program=[sys.executable]).stdout
    assert folders == f"{installed / 'scorekeeper'} {installed / 'games' / 'locale'}\n"

    site.program = [installed / "bin" / "scorekeeper"]
    site.start()

    page = site.get(site.new_session()["url"], {"Accept-Language": "fr"})
    assert page.status == 200
    assert "donne" in page.text.lower()
    assert {site.get(url).status for url in re.findall(r'/static/[^" ]+', page.text)} == {200}
