"""Joins the scoring sheet's modules into one file, when the static files are collected.

A browser fetches six files at a time over plain HTTP, so on a slow link forty small modules take
twice as long as one large one. Each module becomes a function that runs when it is first imported.
"""

import posixpath
import re
from collections.abc import Callable, Iterable
from fnmatch import fnmatch

ENTRY = "js/table/sheet/page.js"
# The page gives the addresses of these, so no import statement leads to them.
NAMED_BY_THE_PAGE = ("js/games/*.js", "js/table/entry/free-scores.js")

# The dollar signs keep these names apart from those of the modules.
LOADER = r"""
const loaded = {};
const $load = (name) => (loaded[name] ??= modules[name]());
function $loadAddress(address) {
  const name = address.replace(/^.*?\/static\/|\.[0-9a-f]{12}(?=\.js$)/g, "");
  return name in modules ? $load(name) : import(address);
}
"""

COMMENT_OR_INDENT = re.compile(r"/\*\*[\s\S]*?\*/|^ *//.*\n|^ +", re.MULTILINE)
IMPORT = re.compile(r'^import (?:(\{[^}]*\}|\* as \w+) from )?"(\.[^"]+)";', re.MULTILINE)
LATER_IMPORT = re.compile(r'\bimport\("(\.[^"]+)"\)')
EXPORT_LIST = re.compile(r'^export (\{[^}]*\})(?: from "(\.[^"]+)")?;', re.MULTILINE)
EXPORT = re.compile(
    r"^export (?=(?:const|class|(?:async )?function\*?) (\w+|\{[^}]*\}|\[[^]]*\]))", re.MULTILINE
)


def bundle(names: Iterable[str], read: Callable[[str], str]) -> str:
    """`names` are those of all the static files, and `read` gives the text of one."""
    wanted = [name for name in names if any(fnmatch(name, glob) for glob in NAMED_BY_THE_PAGE)]
    wanted.append(ENTRY)
    functions = {}
    while wanted:
        if (name := wanted.pop()) not in functions:
            functions[name], imported = as_function(name, read(name))
            wanted += imported
    modules = "".join(f'"{name}": {functions[name]},\n' for name in sorted(functions))
    return f'const modules = {{\n{modules}}};{LOADER}$load("{ENTRY}");\n'


def as_function(name: str, source: str) -> tuple[str, list[str]]:
    """A function that runs the module and returns its exports; and the modules that it imports."""
    imported: list[str] = []
    exports: list[str] = []

    def load(path: str) -> str:
        imported.append(posixpath.normpath(posixpath.join(posixpath.dirname(name), path)))
        return f'$load("{imported[-1]}")'

    def replace_import(match: re.Match[str]) -> str:
        if not match[1]:
            return f"await {load(match[2])};"
        target = match[1].removeprefix("* as ").replace(" as ", ": ")
        return f"const {target} = await {load(match[2])};"

    def replace_list(match: re.Match[str]) -> str:
        for own, alias in re.findall(r"(\w+)(?: as (\w+))?", match[1]):
            value = f"(await {load(match[2])}).{own}" if match[2] else own
            exports.append(f"{alias or own}: {value}")
        return ""

    def replace_export(match: re.Match[str]) -> str:
        exports.extend(re.findall(r"(\w+)\b(?!:)", match[1]))
        return ""

    body = COMMENT_OR_INDENT.sub("", source)
    body = IMPORT.sub(replace_import, body)
    body = EXPORT.sub(replace_export, EXPORT_LIST.sub(replace_list, body))
    body = LATER_IMPORT.sub(lambda match: load(match[1]), body)
    body = re.sub(r"\bimport\(", "$loadAddress(", body)
    # An exported `let` is among these: its importers would never see it change.
    if left := re.search(r"^(import|export) .*", body, re.MULTILINE):
        raise ValueError(f"{name} cannot be bundled, because of this line: {left[0]}")
    return f"async () => {{\n{body}\nreturn {{ {', '.join(exports)} }};\n}}", imported
