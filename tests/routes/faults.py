"""What must never come of a request, whatever it holds."""

import csv
import re

FORMULA = re.compile(r"[=@]|[+-].*[A-Za-z(]")


def faults_of(outcome):
    for shown in (outcome, *outcome.afterwards):
        cause = "" if shown is outcome else f", after {outcome}"
        for fault in (*_of_reply(shown), *_of_markup(shown), *_of_spreadsheet(shown)):
            yield f"{fault}: {shown}{cause}"


def _of_reply(outcome):
    if outcome.status >= 500:
        yield "server error"
    if outcome.changed and outcome.status >= 400:
        yield "refused, yet written"
    if outcome.changed and outcome.request.method in ("GET", "HEAD", "OPTIONS"):
        yield "written by a safe method"
    if outcome.stray_writes:
        yield "written outside the services"
    wanted = "application/json" if outcome.request.path.startswith("/api/") else "text/html"
    if outcome.status >= 400 and outcome.kind != wanted:
        yield f"a refusal that is not {wanted}"


def _of_markup(outcome):
    if not outcome.page.elements:
        return
    if "<xss" in outcome.text:
        yield "text became a tag"
    if "&amp;lt;xss" in outcome.text:
        yield "text was escaped twice"
    if "default-src 'self'" not in outcome.response.get("Content-Security-Policy", ""):
        yield "no content security policy"
    for tag, attributes in outcome.page.elements:
        if "xss" in attributes:
            yield f"text became an attribute of {tag}"
        is_data = attributes.get("type") == "application/json"
        if tag == "style" or (tag == "script" and "src" not in attributes and not is_data):
            yield f"an inline {tag}"
        for name, value in attributes.items():
            is_script = name in ("href", "action") and value.startswith("javascript:")
            if name == "style" or name.startswith(("on", "hx-on")) or is_script:
                yield f"inline code in the {name} of {tag}"


def _of_spreadsheet(outcome):
    if outcome.kind == "text/csv" and outcome.text:  # a reply to HEAD has none
        lines = outcome.text.removeprefix("\ufeff").splitlines()
        separator = max(",;\t", key=lines[0].count)
        for row in csv.reader(lines, delimiter=separator):
            yield from (f"a formula, {cell!a}" for cell in row if FORMULA.match(cell))


def assert_none(faults):
    """Shows one of each kind on each route."""
    kinds = {fault.partition(" gave ")[0]: fault for fault in faults}
    assert not kinds, "\n".join(kinds.values())
