"""The browser client's files, as they are sent.

A request's headers weigh as much as a small module, so the room's page gets one style sheet, its own
modules as one script, the 3D view's as another, and all shaders as one file. The sources stay modules as any
browser knows them. Sent one by one, even with `modulepreload`, they make a phone's first load over half as
long again.
"""

import posixpath
import re
from collections.abc import Mapping
from pathlib import Path

import msgspec

from worldhost.stage.figures import WARDROBE

# Found by path, since the daemon imports no client.
_CLIENTS = Path(__file__).parent.parent / "clients"
WEB = _CLIENTS / "web"
# Named here, since Windows takes these from its registry, where ".js" is often plain text.
TYPES = {".css": "text/css", ".js": "text/javascript", ".json": "application/json"}
_PAGE = "main.js"  # is sent as page.js
_ON_DEMAND = ("solid/view.js", "tray.js")

_COMMENT_OR_INDENT = re.compile(r"^[ \t]*(?://[^\n]*|/\*.*?\*/)?", re.MULTILINE | re.DOTALL)
_STYLE_IMPORT = re.compile(r'^@import "([\w.]+)";$', re.MULTILINE)
_IMPORT = re.compile(r'^import (\{[^}]*\}) from "([^"]+)";$', re.MULTILINE)
_EXPORT = re.compile(r"^export ((?:async )?(?:function|class|const) (\w+))", re.MULTILINE)


def client_files() -> dict[str, str]:
    """By their address under client/."""
    files = {
        path.relative_to(WEB).as_posix(): lean(path) for path in WEB.rglob("*.*") if path.suffix in TYPES
    }
    shaders = {path.stem: lean(path) for path in sorted(_CLIENTS.rglob("*.glsl"))}
    return files | {
        "figures.json": msgspec.json.encode(WARDROBE).decode(),
        "shaders.json": msgspec.json.encode(shaders).decode(),
        "page.js": joined(files, _PAGE),
        **{name: joined(files, name, _PAGE) for name in _ON_DEMAND},
    }


def lean(path: Path) -> str:
    """Without comment lines and indents. Line numbers stay true."""
    text = path.read_text("utf-8")
    if path.suffix == ".css":
        text = _STYLE_IMPORT.sub(lambda found: (path.parent / found[1]).read_text("utf-8"), text)
    return _COMMENT_OR_INDENT.sub(lambda found: "\n" * found[0].count("\n"), text)


def joined(files: Mapping[str, str], first: str, other: str = "") -> str:
    """Return one module that does the work of `first` and all that it imports.

    What the module `other` needs too is imported, so that both share one copy. The rest may import only with
    braces, and export only functions, classes and constants.
    """
    shared = _needed(files, other) if other else []
    up = "../" * first.count("/") or "./"

    def part(name: str) -> str:
        if name in shared and other == _PAGE:
            return f'import {{ {_variable(name)} }} from "{up}page.js";'
        if name in shared:
            return f'import * as {_variable(name)} from "{up}{name}";'
        body = _IMPORT.sub(
            lambda found: f"const {found[1].replace(' as ', ': ')} = {_variable(_resolved(name, found))};",
            files[name],
        )
        exports = ", ".join(found[2] for found in _EXPORT.finditer(body))
        body = _EXPORT.sub(r"\1", body)
        binding = f"{{ {exports} }}" if name == first else _variable(name)
        return f"export const {binding} = (() => {{\n{body}\nreturn {{ {exports} }};\n}})();"

    return "\n".join(map(part, _needed(files, first)))


def _variable(module: str) -> str:
    return "$" + re.sub(r"\W", "_", module.removesuffix(".js"))


def _needed(files: Mapping[str, str], name: str) -> list[str]:
    """A module, after all that it imports."""
    imported = (_needed(files, _resolved(name, found)) for found in _IMPORT.finditer(files[name]))
    return [*dict.fromkeys(each for some in imported for each in some), name]


def _resolved(importer: str, found: re.Match[str]) -> str:
    return posixpath.normpath(posixpath.join(posixpath.dirname(importer), found[2]))
