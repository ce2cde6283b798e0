"""docs/architecture.md, held against the code."""

import ast
import re
import sys
from pathlib import Path

import pytest

from games.rules import GAMES

ROOT = Path(__file__).resolve().parents[1]
PAGE = (ROOT / "docs/architecture.md").read_text(encoding="utf-8")
SOURCES = sorted(
    file
    for file in (ROOT / "games").rglob("*.py")
    if "migrations" not in file.parts and file.stat().st_size
)


def first_column(heading):
    """The names quoted in each row of the table under this heading."""
    section = PAGE.partition(f"\n## {heading}\n")[2].partition("\n## ")[0]
    cells = re.findall(r"^\| (`.*?) \|", section, re.MULTILINE)
    return [re.findall("`(.*?)`", cell) for cell in cells]


DEPTHS = {part: depth for depth, parts in enumerate(first_column("Layers")) for part in parts}
GAME_FILES = [path for (path,) in first_column("Adding a game")]


def part_of(file):
    return file.relative_to(ROOT / "games").parts[0].removesuffix(".py")


def forbidden_imports(part, source):
    names = []
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import):
            names += [alias.name for alias in node.names]
        elif isinstance(node, ast.ImportFrom):
            names += [f"{'.' * node.level}{node.module}.{alias.name}" for alias in node.names]
    return [name for name in names if not may_import(part, *name.split("."))]


def may_import(part, package, other="", *_):
    if package == "games":
        if other == "services" and part in ("forms", "pictures", "templatetags"):
            return False
        return other == part or DEPTHS[other] > DEPTHS[part]
    if part == "rules":
        return package in sys.stdlib_module_names
    return package not in ("", "scorekeeper", "tests")  # "" is a relative import


def test_every_part_has_a_layer():
    assert set(map(part_of, SOURCES)) == set(DEPTHS)


def test_imports_run_downward():
    assert [
        f"{file.relative_to(ROOT)} imports {name}"
        for file in SOURCES
        for name in forbidden_imports(part_of(file), file.read_text(encoding="utf-8"))
    ] == []


@pytest.mark.parametrize(
    ("part", "source"),
    [
        ("rules", "from django.utils import timezone"),
        ("rules", "from games import limits"),
        ("queries", "from games.services import deals"),
        ("forms", "from games.services import deals"),
        ("models", "def late():\n    import games.ledger"),
        ("ledger", "from .views import sheet"),
        ("views", "import scorekeeper.settings"),
    ],
)
def test_the_check_sees_an_import_that_does_not(part, source):
    assert forbidden_imports(part, source)


@pytest.mark.parametrize("key", GAMES)
def test_a_game_has_the_files_listed(key):
    assert [path for path in GAME_FILES if not (ROOT / path.replace("KEY", key)).exists()] == []


def test_every_module_found_by_key_is_listed():
    seekers = {
        f"{file.parent.relative_to(ROOT).as_posix()}/KEY.py"
        for file in SOURCES
        if re.search(r"module_for\(.*__name__\)", file.read_text(encoding="utf-8"))
    }
    assert seekers == {path for path in GAME_FILES if path.endswith(".py")}
