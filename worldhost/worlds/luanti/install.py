"""Puts the mod into a world's folder, and takes it out. All that it ever leaves there is its own folder."""

import os
import re
import secrets
import shutil
import sys
from dataclasses import dataclass
from pathlib import Path

from worldhost.errors import UserError
from worldhost.files.disk import read_text, write_whole
from worldhost.worlds.luanti.settings import DEFAULT_PORT

FORMAT = 1
MOD = Path(__file__).parent / "mod"
SERVER_LINES = (
    "secure.http_mods = worldhost",
    "dedicated_server_step = 0.02",
    "chat_message_limit_per_10sec = 30",
    "strip_color_codes = true",
)
_CONFIG = "bridge.conf"


@dataclass(frozen=True)
class Installed:
    folder: Path
    address: str
    secret: str


def install(world: Path, address: str | None = None) -> Installed:
    """Over an earlier copy, it keeps that one's secret, and its address unless another is given."""
    folder = _mod_folder(world)
    earlier = _read_config(folder / _CONFIG)
    installed = Installed(
        folder,
        address or earlier.get("address") or f"http://127.0.0.1:{DEFAULT_PORT}/",
        earlier.get("secret") or secrets.token_hex(16),
    )
    config = f"format = {FORMAT}\naddress = {installed.address}\nsecret = {installed.secret}\n"
    # Made beside the world's own files, since the server would load a half-made mod from worldmods.
    draft, old = (world / f".worldhost.{secrets.token_hex(4)}.{kind}" for kind in ("part", "old"))
    try:
        draft.mkdir()
        for source in MOD.iterdir():
            shutil.copyfile(source, draft / source.name)
        write_whole(draft / _CONFIG, config.encode(), private=True)
        folder.parent.mkdir(exist_ok=True)
        _give_to_owner_of(world, [folder.parent, draft, *draft.iterdir()])
        if folder.exists():
            folder.rename(old)
        draft.rename(folder)
    except OSError as error:
        raise _cannot_change(world, error) from None
    finally:
        if old.exists() and not folder.exists():
            old.rename(folder)
        for leftover in (draft, old):
            shutil.rmtree(leftover, ignore_errors=True)
    return installed


def remove(world: Path) -> bool:
    """False if the mod was not there."""
    folder = _mod_folder(world)
    if not folder.exists():
        return False
    try:
        shutil.rmtree(folder)
        if not any(folder.parent.iterdir()):
            folder.parent.rmdir()
    except OSError as error:
        raise _cannot_change(world, error) from None
    return True


def _mod_folder(world: Path) -> Path:
    folder = world / "worldmods" / "worldhost"
    try:
        if not (world / "world.mt").is_file():
            inner = sorted([*world.glob("*/world.mt"), *world.glob("worlds/*/world.mt")])
            remedy = f"Did you mean {inner[0].parent}?" if inner else "Start the server once, to make one."
            raise UserError(f"This is no Luanti world: it has no world.mt. {remedy}", world)
        if folder.exists() and not (folder / "bridge.lua").is_file():
            raise UserError("This is not worldhost's mod, so it was left alone. Move it away.", folder)
    except OSError as error:
        raise _cannot_change(world, error) from None
    return folder


def _read_config(path: Path) -> dict[str, str]:
    text = read_text(path, 4096) if path.exists() else ""
    config = dict(re.findall(r"(?m)^\s*(\w+)[ \t]*=[ \t]*(\S+)", text))
    if config.get("format", str(FORMAT)) != str(FORMAT):
        raise UserError("A newer worldhost installed this mod. Use that one, or remove the mod first.", path)
    return config


def _give_to_owner_of(world: Path, paths: list[Path]) -> None:
    """After `sudo`, the server's own user must still be able to read the secret."""
    if sys.platform != "win32" and os.geteuid() == 0:
        owner = world.stat()
        for path in paths:
            os.chown(path, owner.st_uid, owner.st_gid, follow_symlinks=False)


def _cannot_change(world: Path, error: OSError) -> UserError:
    return UserError(
        f"This world cannot be changed ({error.strerror}). Run this as the server's user.", world
    )
