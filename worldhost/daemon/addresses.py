"""The addresses at which a daemon is reached."""

from urllib.parse import urlsplit

from worldhost.daemon.config import Server
from worldhost.daemon.network import is_loopback, network_addresses


class Addresses:
    def __init__(self, server: Server) -> None:
        self._server = server
        self.tunnel = ""  # while there is one, it goes before all others for the rooms that are shared
        self.shared: frozenset[str] = frozenset()
        self.public = server.public_url
        self.on_network = next(iter(network_addresses()), None) if server.listen == "0.0.0.0" else None
        self.port = server.port  # once the daemon listens, the one that it got

    @property
    def local(self) -> str:
        host = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(self._server.listen, self._server.listen)
        return f"http://[{host}]:{self.port}/" if ":" in host else f"http://{host}:{self.port}/"

    @property
    def front(self) -> str:
        """The front page, as guests reach it."""
        return self._front(self.tunnel)

    def is_only_here(self, room: str) -> bool:
        """Whether a room's links are of no use on another machine."""
        return is_loopback(urlsplit(self.room(room)).hostname or "")

    def room(self, name: str) -> str:
        return f"{self._front(self.tunnel if name in self.shared else '')}r/{name}/"

    def _front(self, tunnel: str) -> str:
        if public := tunnel or self.public:
            return public.rstrip("/") + "/"
        return f"http://{self.on_network}:{self.port}/" if self.on_network else self.local
