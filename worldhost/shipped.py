"""Finds the boards and scenes that come with worldhost."""

import os
from pathlib import Path
from typing import Literal

from worldhost.errors import UserError, did_you_mean
from worldhost.text.wording import phrase_in

Kind = Literal["boards", "scenes"]

_PACKAGE = Path(__file__).parent
# A wheel carries them inside the package; a checkout has them beside it.
_ROOT = _PACKAGE / "data" if (_PACKAGE / "data").is_dir() else _PACKAGE.parent


def shipped(kind: Kind) -> dict[str, Path]:
    """The shipped files of one kind, by short name ("venice")."""
    return {path.stem: path for path in sorted((_ROOT / kind).glob("*.yaml"))}


def find(kind: Kind, name: str | Path, beside: Path = Path()) -> Path:
    """The file that a user means: a path, taken from `beside`, or else a shipped file's short name."""
    # Unlike pathlib's, these two raise nothing for an unknown user or a name that is too long.
    path = beside / os.path.expanduser(name)  # noqa: PTH111
    is_file = os.path.isfile(path)  # noqa: PTH113
    if is_file or Path(name).suffix or len(Path(name).parts) > 1:
        return path
    known = shipped(kind)
    if (short := str(name).casefold()) in known:
        return known[short]
    raise UserError(
        phrase_in("files", "not_shipped", name=str(name), kind=kind, hint=did_you_mean(short, known))
    )
