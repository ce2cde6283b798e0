"""The reference pages, held against the code."""

import ast
import json
import re
from pathlib import Path

from games import limits
from games.parsing import shapes
from games.rules import GAMES, checks, free_scores
from games.rules.tarot import refusals
from games.web.problems import MESSAGES
from tests.api import call

ROOT = Path(__file__).resolve().parents[1]
DEALS = (ROOT / "docs/reference/deals.md").read_text(encoding="utf-8")
CODES = (ROOT / "docs/reference/codes.md").read_text(encoding="utf-8")
LIMITS = (ROOT / "docs/reference/limits.md").read_text(encoding="utf-8")
JSON_EXAMPLES = [json.loads(text) for text in re.findall(r"```json(.*?)```", DEALS, re.DOTALL)]
UNITS = {"kB": 1024, "MB": 1024 * 1024}


def source_trees():
    """But for the files that hold the messages."""
    files = (
        file
        for file in (ROOT / "games").rglob("*.py")
        if "rules" in file.parts or file.name not in ("refusals.py", "words.py")
    )
    return [ast.parse(file.read_text(encoding="utf-8")) for file in files]


def strings_in(tree):
    return {node.value for node in ast.walk(tree) if isinstance(node, ast.Constant)}


def codes_in(expression):
    if isinstance(expression, ast.IfExp):
        return codes_in(expression.body) | codes_in(expression.orelse)
    return {expression.value} if isinstance(expression, ast.Constant) else set()


def test_the_codes_listed_are_those_that_have_a_message():
    first_cells = re.findall(r"^\| (`.*?) \|", CODES, re.MULTILINE)
    assert sorted(re.findall(r"`(\w+)`", " ".join(first_cells))) == sorted(MESSAGES)


def test_every_code_raised_has_a_message_and_every_message_a_use():
    trees = source_trees()
    raised = {
        code
        for tree in trees
        for node in ast.walk(tree)
        if isinstance(node, ast.Call) and ast.unparse(node.func) == "Problem"
        for code in codes_in(node.args[0])
    }
    assert "wrong_sum" in raised
    assert raised - set(MESSAGES) == set()
    assert set(MESSAGES).difference(*map(strings_in, trees)) == set()


def test_the_example_of_settling_is_true():
    body = re.search(r"--json '(.*?)'", DEALS, re.DOTALL)[1]
    assert call("POST", "/api/v1/settle", body.encode()).json() == JSON_EXAMPLES[0]


def test_the_standard_rules_are_those_shown():
    standard = {key: shapes.written_out(game.standard_rules) for key, game in GAMES.items()}
    assert standard in JSON_EXAMPLES


def test_every_limit_is_stated_with_its_value():
    rows = re.findall(r"\| ([\d,]+) ?(\w*)[^|]*\| `(\w+)` \|", LIMITS)
    stated = {name: int(n.replace(",", "")) * UNITS.get(unit, 1) for n, unit, name in rows}
    for first, last, name in re.findall(r"\| (\d+) to (\d+) \| `(\w+)` \|", LIMITS):
        stated[name] = range(int(first), int(last) + 1)
    actual = vars(limits) | vars(checks) | vars(free_scores) | vars(refusals)
    assert stated == {name: actual[name] for name in stated}
    assert {name for name in vars(limits) if name.isupper()} - set(stated) == set()
