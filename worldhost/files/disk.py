"""Reads with a size limit, and writes whole files or nothing."""

import codecs
import os
import secrets
import shutil
from pathlib import Path

from worldhost.errors import UserError

_BYTE_ORDER_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


def read_bytes(path: Path, limit: int) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(limit + 1)
    except FileNotFoundError:
        raise UserError("There is no such file. Check the name and the folder.", path) from None
    except OSError as error:
        cause = "it is a folder" if path.is_dir() else error.strerror
        raise UserError(f"This cannot be read ({cause}). Name a file that you can open.", path) from None
    if len(data) > limit:
        raise UserError(f"This file is over the limit of {limit // 1024:,} KB. Use a smaller one.", path)
    return data


def decode(data: bytes, source: Path | str) -> str:
    """Unicode text in any form that an editor saves. A legacy code page is refused, not guessed."""
    encoding = next((name for mark, name in _BYTE_ORDER_MARKS if data.startswith(mark)), "utf-8-sig")
    if encoding == "utf-8-sig" and b"\0" in data[:2]:
        encoding = "utf-16-be" if data[0] == 0 else "utf-16-le"
    try:
        return data.decode(encoding)
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise UserError("This is not UTF-8 text. Save it with the encoding UTF-8.", source, line) from None


def write_whole(path: Path, data: bytes, *, private: bool = False) -> None:
    """Replace a file in one step, so that a failure or an interruption leaves the old one untouched."""
    target = path.resolve()
    draft = target.parent / f".{target.name}.{secrets.token_hex(4)}.part"
    mode = 0o600 if private else 0o666
    try:
        if target.is_char_device() or path.is_fifo():  # such as standard output, which cannot be replaced
            path.write_bytes(data)
            return
        try:
            with open(draft, "xb", opener=lambda name, flags: os.open(name, flags, mode)) as file:
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
            if target.is_file() and not private:
                shutil.copymode(target, draft)
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise UserError(f"This cannot be written ({error.strerror}). Choose another place.", path) from None
