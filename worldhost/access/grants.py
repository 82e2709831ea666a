"""Grants: what a co-host's link, a screen's link or a guest's code allows, until it is withdrawn.

Links are kept here, and codes in each room's register. All are withdrawn here, and checked here.
"""

import asyncio
import logging
import secrets
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from worldhost.access.keys import is_same_secret
from worldhost.access.withdrawals import mark_of_secret, read_withdrawals, write_withdrawals
from worldhost.errors import UserError
from worldhost.files.versioned import read_versioned, write_versioned
from worldhost.text.folding import one_line
from worldhost.text.names import is_fit
from worldhost.text.wording import phrase_in
from worldhost.wire.messages import MAX_NAME_CHARACTERS

FILE = "hosts.json"
FORMAT = 1
MAX_LINKS = 20  # of co-hosts, for one room
MAX_SCREENS = 100  # for one room

log = logging.getLogger(__name__)


class Grant(Struct, frozen=True, omit_defaults=True):
    id: str
    room: str
    name: str  # a co-host's
    key: str
    allows: Literal["run", "watch"] = "run"
    maker: str = ""  # the id of the co-host's link with which a screen's was made
    # A screen's link is "new" until it is used. The first to use it gets a grant as its host's "projector",
    # which is "idle" while it does not watch.
    use: Literal["", "new", "projector", "idle"] = ""

    def __repr__(self) -> str:
        return f"Grant({self.id}, {self.room}, {self.allows})"


class _StoredGrants(Struct, frozen=True):
    format: int
    links: list[Grant]
    screens: list[Grant] = []  # apart, or an older release would take them for co-hosts
    passwords: dict[str, str] = {}  # the mark of each room's
    host_key: str = ""  # its mark


class Grants:
    """A change counts at once, and is on the disk after `saved`. Without a `folder` nothing is kept."""

    def __init__(self, folder: Path | None = None) -> None:
        self.on_withdrawn: Callable[[], None] = lambda: None
        stored = _read(folder / FILE) if folder and (folder / FILE).exists() else _StoredGrants(FORMAT, [])
        self._folder, self._withdrawn = folder, read_withdrawals(folder) if folder else set()
        self._grants = {each.id: each for each in (*stored.links, *stored.screens) if self.stands(each.key)}
        self._passwords, self._host_key = stored.passwords, stored.host_key
        self._unsaved, self._saved_withdrawals = False, len(self._withdrawn)
        self._saving: asyncio.Task[UserError | None] | None = None

    def stands(self, secret: str) -> bool:
        return not self.is_withdrawn(mark_of_secret(secret))

    def is_withdrawn(self, mark: str) -> bool:
        return mark in self._withdrawn

    def get(self, id: str) -> Grant | None:
        return self._grants.get(id)

    def find(self, key: str, allows: str) -> Grant | None:
        grant = self._grants.get(key.partition("-")[0])
        return grant if grant and grant.allows == allows and is_same_secret(key, grant.key) else None

    def of(self, room: str, allows: str = "run") -> list[Grant]:
        return [each for each in self._grants.values() if (each.room, each.allows) == (room, allows)]

    def withdraw(self, keys: Iterable[str]) -> None:
        """End these links or codes for good."""
        for key in list(keys):
            self._withdrawn.add(mark_of_secret(key))
            self._grants.pop(key.partition("-")[0], None)
            self._changed()

    def follow_host_key(self, key: str) -> None:
        """Note the host key. One that it has replaced is withdrawn."""
        if self._host_key != (mark := mark_of_secret(key)):
            self._withdrawn |= {self._host_key} - {""}
            self._host_key = mark
            self._changed()

    def follow_password(self, room: str, password: str) -> None:
        """Note a room's password. A new one ends the links of its screens."""
        mark = mark_of_secret(password) if password else ""
        if self._passwords.get(room, "") != mark:
            self._passwords = self._passwords | {room: mark}
            self._changed()
            if password:
                self.end_screens(room)

    # Co-hosts

    async def add_co_host(self, room: str, name: str) -> Grant:
        """Make a co-host's link. Asked twice for one name, it gives the same."""
        name, others = one_line(name), self.of(room)
        if not is_fit(name, MAX_NAME_CHARACTERS):
            raise UserError(phrase_in("faults", "co_host_name", most=MAX_NAME_CHARACTERS))
        if same := next((each for each in others if each.name.casefold() == name.casefold()), None):
            return same
        if len(others) >= MAX_LINKS:
            raise UserError(phrase_in("faults", "co_host_limit", most=MAX_LINKS))
        link = self._keep(replace(_new_grant(room), name=name))
        try:
            await self.saved()
        except UserError:
            self._grants.pop(link.id, None)
            raise
        return link

    async def revoke(self, room: str, id: str) -> None:
        """End a co-host's link, their projectors, and every link to the room's screen."""
        if (link := self.get(id)) and link in self.of(room):
            self.withdraw([link.key, *(each.key for each in self.of(room, "watch") if each.maker == id)])
            self.end_screens(room)
        await self.saved()

    # Screens

    def screen_link(self, room: str, maker: str) -> Grant:
        """Return the link that this host can hand to a screen: one that nobody has used yet."""
        unused = (each for each in self.of(room, "watch") if (each.use, each.maker) == ("new", maker))
        return next(unused, None) or self.add_screen(room, maker, "new")

    def add_screen(self, room: str, maker: str, use: Literal["new", "projector"]) -> Grant:
        earlier = sorted(self.of(room, "watch"), key=lambda each: each.use in ("new", "projector"))
        if len(earlier) >= MAX_SCREENS:
            self.withdraw([earlier[0].key])
        return self._keep(replace(_new_grant(room), allows="watch", maker=maker, use=use))

    def set_use(self, grant: Grant, use: Literal["", "projector", "idle"]) -> None:
        if (kept := self.get(grant.id)) and kept.use != use:
            self._keep(replace(kept, use=use))

    def end_screens(self, room: str, *, projectors_too: bool = False) -> None:
        """End the links to a room's screen. A host's projector that is watching carries on."""
        self.withdraw(g.key for g in self.of(room, "watch") if projectors_too or g.use != "projector")
        self.on_withdrawn()

    # The disk

    async def saved(self) -> None:
        """Wait until every change is on the disk. Raises UserError if it could not get there."""
        if self._unsaved:
            self._changed()
        if self._saving and (fault := await asyncio.shield(self._saving)):
            raise fault

    def _keep(self, grant: Grant) -> Grant:
        self._grants[grant.id] = grant
        self._changed()
        return grant

    def _changed(self) -> None:
        self._unsaved = True
        if self._folder and (self._saving is None or self._saving.done()):
            self._saving = asyncio.create_task(self._save(self._folder))

    async def _save(self, folder: Path) -> UserError | None:
        while self._unsaved:
            self._unsaved, withdrawn = False, frozenset(self._withdrawn)
            links, screens = ([g for g in self._grants.values() if g.allows == to] for to in ("run", "watch"))
            stored = _StoredGrants(FORMAT, links, screens, self._passwords, self._host_key)
            try:
                if len(withdrawn) != self._saved_withdrawals:
                    await asyncio.to_thread(write_withdrawals, folder, withdrawn)
                    self._saved_withdrawals = len(withdrawn)
                await asyncio.to_thread(write_versioned, folder / FILE, stored)
            except UserError as error:
                log.warning("Links and their withdrawals could not be saved. %s", error)
                self._unsaved = True  # the next change tries again
                return error
        return None


def _new_grant(room: str) -> Grant:
    id = secrets.token_hex(4)
    return Grant(id, room, "", f"{id}-{secrets.token_hex(16)}")


def _read(path: Path) -> _StoredGrants:
    damaged = "This file of co-hosts is damaged. Restore it from a backup, or delete it and make new links."
    return read_versioned(path, _StoredGrants, FORMAT, noun="file of co-hosts", damaged=damaged, limit=2**25)
