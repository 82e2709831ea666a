"""Who is a host: the holder of the host key everywhere, and a co-host in the one room of their link."""

from msgspec import Struct


class Host(Struct, frozen=True):
    name: str = ""  # a co-host's
    rooms: tuple[str, ...] | None = None  # None is every room, and the daemon's settings
    link: str = ""  # the id of a co-host's link

    def may_run(self, room: str) -> bool:
        return self.rooms is None or room in self.rooms
