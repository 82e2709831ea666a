"""A line between a client and the daemon, on loopback, that counts its bytes and can go dead."""

import asyncio
import contextlib
import re


class Relay:
    """Like a proxy, it serves the daemon under a sub-path only."""

    def __init__(self, port):
        self.bytes = 0
        self.strays = []  # requests from outside the sub-path
        self._port = port
        self._live = set()
        self._writers = []

    async def __aenter__(self):
        self._server = await asyncio.start_server(self._join, "127.0.0.1", 0)
        self.address = f"http://127.0.0.1:{self._server.sockets[0].getsockname()[1]}/games/"
        return self

    async def __aexit__(self, *_):
        self._server.close()
        for writer in self._writers:
            writer.transport.abort()

    def go_dead(self):
        """The connections of this moment stay open and carry nothing, as after a phone's sleep."""
        self._live.clear()

    async def _join(self, reader, writer):
        inner_reader, inner_writer = await asyncio.open_connection("127.0.0.1", self._port)
        self._writers += [writer, inner_writer]
        self._live |= {writer, inner_writer}
        await asyncio.gather(self._pass(reader, inner_writer), self._pass(inner_reader, writer))

    async def _pass(self, reader, writer):
        with contextlib.suppress(OSError):
            while data := await reader.read(65536):
                self.bytes += len(data)
                self.strays += re.findall(rb"^GET (?!/games/)\S+", data)
                if writer in self._live:
                    writer.write(re.sub(rb"^GET /games/", b"GET /", data))
        if writer in self._live:
            writer.close()
