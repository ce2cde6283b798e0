import gzip
import json
import re
from urllib.parse import urljoin

import brotli
from django.core.files.storage import storages

from scorekeeper import static_files

HASHED = re.compile(r"\.[0-9a-f]{12}\.\w+$")
TYPES_ONLY = re.compile(r"/\*\* @import .*")
IMPORT = re.compile(r"""\b(?:from|import)\s*\(?["'](\.{1,2}/[^"']+)["']""")


def test_a_page_gets_hashed_compressed_files_that_never_expire(site):
    site.start()

    urls = re.findall(r'"(/static/[^"]+\.(?:css|js))"', site.get("/").text)

    assert urls
    for url in urls:
        reply = site.get(url, {"Accept-Encoding": "br"})
        assert HASHED.search(url)
        assert "immutable" in reply.headers["Cache-Control"]
        assert brotli.decompress(reply.body) == site.get(url).body
        zipped = site.get(url, {"Accept-Encoding": "gzip"}).body
        assert gzip.decompress(zipped) == site.get(url).body


def test_every_module_imports_the_hashed_names_that_pages_load(started_once):
    # Django rewrites an import only if it ends in a semicolon. Missed, a module runs twice.
    folder = started_once / "static"
    names = set(json.loads((folder / "staticfiles.json").read_text())["paths"].values())
    imports = {
        urljoin(name, target)
        for name in names
        if name.endswith(".js")
        for target in IMPORT.findall(TYPES_ONLY.sub("", (folder / name).read_text()))
    }

    assert imports
    assert imports <= names


def test_files_are_rebuilt_only_when_a_source_has_changed(settings, tmp_path):
    (source := tmp_path / "source").mkdir()
    settings.STATIC_ROOT = tmp_path / "collected"
    settings.STATICFILES_DIRS = [source]
    settings.STATICFILES_FINDERS = ["django.contrib.staticfiles.finders.FileSystemFinder"]
    settings.STORAGES = {"staticfiles": {"BACKEND": "scorekeeper.static_files.Storage"}}
    (source / "page.js").write_text('import { a } from "./part.js";')
    (source / "part.js").write_text("export const a = 1;")
    static_files.collect()
    first = storages["staticfiles"].url("page.js")
    (marker := settings.STATIC_ROOT / "marker").touch()

    static_files.collect()
    assert marker.exists()

    (source / "part.js").write_text("export const a = 2;")
    static_files.collect()
    assert not marker.exists()
    assert storages["staticfiles"].url("page.js") != first
