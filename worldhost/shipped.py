"""Finds the boards and scenes that come with worldhost."""

from pathlib import Path
from typing import Literal

from worldhost.errors import UserError, choices_hint

Kind = Literal["boards", "scenes"]

_PACKAGE = Path(__file__).parent
# A wheel carries them inside the package; a checkout has them beside it.
_ROOT = _PACKAGE / "data" if (_PACKAGE / "data").is_dir() else _PACKAGE.parent


def shipped(kind: Kind) -> dict[str, Path]:
    """The shipped files of one kind, by short name ("venice")."""
    return {path.stem: path for path in sorted((_ROOT / kind).glob("*.yaml"))}


def find(kind: Kind, name: str | Path, beside: Path = Path()) -> Path:
    """The file that a user means: a path, taken from `beside`, or else a shipped file's short name."""
    path = beside / Path(name).expanduser()
    if path.is_file() or Path(name).suffix or len(Path(name).parts) > 1:
        return path
    known = shipped(kind)
    if (short := str(name).casefold()) in known:
        return known[short]
    raise UserError(f"'{name}' is neither a file nor one of the shipped {kind}. {choices_hint(short, known)}")
