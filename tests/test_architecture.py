"""What import-linter and mypy cannot check."""

import ast
import sys
from pathlib import Path

import pytest

from games.registry import DEFINITIONS
from games.rules import GAMES

ROOT = Path(__file__).resolve().parents[1]


def imported_packages(file):
    for node in ast.walk(ast.parse(file.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name.partition(".")[0] for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield node.module.partition(".")[0]


def test_the_rules_need_only_the_standard_library():
    files = (ROOT / "games/rules").rglob("*.py")
    packages = {package for file in files for package in imported_packages(file)}
    assert packages - sys.stdlib_module_names == {"games"}


def test_every_game_is_in_the_registry():
    assert [definition.game for definition in DEFINITIONS] == list(GAMES.values())


@pytest.mark.parametrize("key", GAMES)
def test_a_game_has_its_templates_and_scripts(key):
    files = [f"templates/games/{key}/{name}.html" for name in ("entry", "sheet", "rule_book")]
    files += [f"static/js/games/{key}/{name}.js" for name in ("entry", "deal", "scoring")]
    assert [file for file in files if not (ROOT / file).exists()] == []
