"""Reads with a size limit, and writes whole files or nothing."""

import contextlib
import os
import secrets
import shutil
import sys
import time
from pathlib import Path

from worldhost.errors import UserError
from worldhost.text.encoding import unicode_text
from worldhost.text.wording import phrase_in

_WINDOWS = sys.platform == "win32"
_SMALL = 2**16
_WAITS = (0.02, 0.1, 0.3)  # seconds
_DRIVE_REMOTE = 4
_NETWORK_KINDS = {"nfs", "nfs4", "cifs", "smb3", "smbfs", "afpfs", "webdav", "fuse.sshfs", "fuse.gvfsd-fuse"}


def read_bytes(path: Path, limit: int) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(min(limit, _SMALL) + 1)  # a read first takes memory for all that it asks for
            data += file.read(limit + 1 - len(data)) if len(data) > _SMALL else b""
    except FileNotFoundError:
        raise UserError(phrase_in("files", "no_file"), path) from None
    except OSError as error:
        if _is_held(error, path):
            raise UserError(phrase_in("files", "held_unread"), path) from None
        cause = phrase_in("files", "a_folder") if path.is_dir() else error.strerror
        raise UserError(phrase_in("files", "unread", cause=cause), path) from None
    if len(data) > limit:
        raise UserError(phrase_in("files", "too_large", kilobytes=limit // 1024), path)
    return data


def read_text(path: Path, limit: int) -> str:
    """A small text file, however an editor has saved it."""
    return decode(read_bytes(path, limit), path)


def decode(data: bytes, source: Path | str) -> str:
    """Unicode text in any form that an editor saves. A legacy code page is refused, not guessed."""
    try:
        return unicode_text(data)
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise UserError(phrase_in("files", "not_utf8"), source, line) from None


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
            if target.is_file() and not private:
                shutil.copymode(target, draft)
            put_in_place(draft, target)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        if _is_held(error, path):
            raise UserError(phrase_in("files", "held_unwritten"), path) from None
        raise UserError(phrase_in("files", "unwritten", cause=error.strerror), path) from None


def make_folder(folder: Path, *, private: bool = False) -> None:
    """Make a folder and those above it, where they are missing."""
    try:
        for each in (*reversed(folder.parents), folder):
            if not each.is_dir():
                each.mkdir(0o700 if private else 0o777, exist_ok=True)
    except OSError as error:
        raise UserError(phrase_in("faults", "no_folder", cause=error.strerror), folder) from None


def put_in_place(draft: Path, target: Path) -> None:
    """Rename a file or a folder so that a power cut leaves the old one or the whole new one."""
    sync(draft)
    for wait in (*_WAITS, 0):
        try:
            draft.replace(target)
            break
        except OSError as error:  # on Windows a virus scanner holds a new file for a moment
            if not (wait and _is_held(error, target)):
                raise
            time.sleep(wait)
    sync(target.parent)


def sync(path: Path) -> None:
    """Have a file's content, or a folder's list of names, reach the medium."""
    if not path.is_dir():
        _flush(path, os.O_RDWR if sys.platform == "win32" else os.O_RDONLY)
    elif sys.platform != "win32":  # which cannot open a folder
        with contextlib.suppress(OSError):  # nor can every file system sync one
            _flush(path, os.O_RDONLY)


def is_on_network(path: Path) -> bool:
    """Whether this folder, or the one that it would be made in, lies on another machine's disk."""
    if sys.platform == "win32":
        import ctypes

        drive = Path(os.path.abspath(path)).drive.removeprefix("\\\\?\\")  # noqa: PTH100 (resolving would connect)
        is_share = drive.upper().startswith(("\\\\", "UNC"))
        return is_share or ctypes.windll.kernel32.GetDriveTypeW(f"{drive}\\") == _DRIVE_REMOTE
    mounts = {Path(folder): kind for folder, kind in _mounts() if path.resolve().is_relative_to(folder)}
    return bool(mounts) and mounts[max(mounts, key=lambda folder: len(folder.parts))] in _NETWORK_KINDS


def _mounts() -> list[tuple[str, str]]:
    """Each mounted folder, and its kind of file system."""
    import psutil

    return [(each.mountpoint, each.fstype) for each in psutil.disk_partitions(all=True)]


def _flush(path: Path, flags: int) -> None:
    file = os.open(path, flags)
    try:
        os.fsync(file)
        if sys.platform == "darwin":  # where fsync stops at the drive's cache
            import fcntl

            with contextlib.suppress(OSError):
                fcntl.fcntl(file, fcntl.F_FULLFSYNC)
    finally:
        os.close(file)


def _is_held(error: OSError, path: Path) -> bool:
    """Windows says only "Access denied" of a file that another program has open."""
    return _WINDOWS and isinstance(error, PermissionError) and path.is_file()
