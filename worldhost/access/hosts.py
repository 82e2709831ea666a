"""Who is a host: the holder of the host key everywhere, and a co-host in the one room of their link."""

import asyncio
import secrets
from collections.abc import Callable
from pathlib import Path

import msgspec
from msgspec import Struct

from worldhost.access.keys import is_same_secret
from worldhost.errors import UserError
from worldhost.files.disk import write_whole
from worldhost.files.versioned import read_versioned
from worldhost.text.folding import one_line
from worldhost.text.names import is_fit
from worldhost.text.wording import phrase_in
from worldhost.wire.messages import MAX_NAME_CHARACTERS

FORMAT = 1
MAX_LINKS = 20  # for one room


class Host(Struct, frozen=True):
    name: str = ""  # a co-host's
    rooms: tuple[str, ...] | None = None  # None is every room, and the daemon's settings
    link: str = ""  # the id of a co-host's link

    def may_run(self, room: str) -> bool:
        return self.rooms is None or room in self.rooms


class HostLink(Struct, frozen=True):
    id: str
    room: str
    name: str
    key: str

    def __repr__(self) -> str:
        return f"HostLink({self.id}, {self.room}, {self.name})"


class _StoredLinks(Struct, frozen=True):
    format: int
    links: list[HostLink]


class HostLinks:
    """The co-hosts' links. A change is on the disk before it counts. Without a `path` nothing is kept."""

    def __init__(self, path: Path | None = None) -> None:
        self.on_revoked: Callable[[], None] = lambda: None
        self._path = path
        self._changing = asyncio.Lock()
        self._links: dict[str, HostLink] = {}
        if path and path.exists():
            remedy = "Restore it from a backup, or delete it and give each co-host a new link."
            stored = read_versioned(
                path,
                _StoredLinks,
                FORMAT,
                noun="file of co-hosts",
                damaged=f"This file of co-hosts is damaged. {remedy}",
            )
            self._links = {link.id: link for link in stored.links}

    def of(self, room: str) -> list[HostLink]:
        return [link for link in self._links.values() if link.room == room]

    def who(self, key: str) -> Host | None:
        link = self._links.get(key.partition("-")[0])
        return Host(link.name, (link.room,), link.id) if link and is_same_secret(key, link.key) else None

    def is_revoked(self, host: Host) -> bool:
        return bool(host.link) and host.link not in self._links

    async def add(self, room: str, name: str) -> HostLink:
        """Asked twice for one name, it gives the same link."""
        name = one_line(name)
        if not is_fit(name, MAX_NAME_CHARACTERS):
            raise UserError(phrase_in("faults", "co_host_name", most=MAX_NAME_CHARACTERS))
        async with self._changing:
            for link in self.of(room):
                if link.name.casefold() == name.casefold():
                    return link
            if len(self.of(room)) >= MAX_LINKS:
                raise UserError(phrase_in("faults", "co_host_limit", most=MAX_LINKS))
            id = secrets.token_hex(4)
            link = HostLink(id, room, name, f"{id}-{secrets.token_hex(16)}")
            await self._keep({**self._links, id: link})
            return link

    async def revoke(self, room: str, id: str) -> None:
        async with self._changing:
            await self._keep({k: link for k, link in self._links.items() if (link.room, k) != (room, id)})
        self.on_revoked()

    async def _keep(self, links: dict[str, HostLink]) -> None:
        if self._path:
            written = msgspec.json.format(msgspec.json.encode(_StoredLinks(FORMAT, list(links.values()))))
            await asyncio.to_thread(write_whole, self._path, written + b"\n", private=True)
        self._links = links
