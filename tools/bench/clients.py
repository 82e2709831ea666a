"""The thinnest of WebSocket clients, so that the load generator holds up no server.

It keeps the bytes that arrive and when they did. They are searched afterwards, which works because a server's
frames are not masked. Only a client that offers compression, and gets it, takes frames apart.
"""

import bisect
import resource
import select
import socket
import time
import zlib
from collections.abc import Callable, Iterable

_PATIENCE_SECONDS = 60
_SILENT_SECONDS = 15
_PONG = b"\x8a\x80" + bytes(4)
_UPGRADE = (
    "GET {} HTTP/1.1\r\nHost: 127.0.0.1\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
    "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\nSec-WebSocket-Version: 13\r\n{}\r\n"
)
_DEFLATE = (
    "Sec-WebSocket-Extensions: permessage-deflate; client_max_window_bits\r\n"  # as a browser offers it
)


class Client:
    def __init__(self, port: int) -> None:
        self.socket = socket.create_connection(("127.0.0.1", port))
        self.socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self.inflater = None
        self._unframed = b""
        self.forget()

    def forget(self) -> None:
        self.got, self.bytes = bytearray(), 0
        self._ends: list[int] = []
        self._times: list[float] = []

    def send(self, message: bytes | str) -> None:
        """With a mask of zeros, which leaves the payload as it is."""
        kind, data = (0x81, message.encode()) if isinstance(message, str) else (0x82, message)
        length = bytes([0x80 | len(data)]) if len(data) < 126 else b"\xfe" + len(data).to_bytes(2)
        self.socket.sendall(bytes([kind]) + length + bytes(4) + data)

    def read(self) -> None:
        data = self.socket.recv(65536)
        if not data:
            raise RuntimeError(f"The server hung up after {bytes(self.got[-200:])!r}")
        self.bytes += len(data)
        self.got += self._inflated(data) if self.inflater else data
        self._ends.append(len(self.got))
        self._times.append(time.monotonic())

    def time_of(self, end: int) -> float:
        """When the first `end` bytes were there."""
        return self._times[bisect.bisect_left(self._ends, end)]

    def _inflated(self, data: bytes) -> bytes:
        data, text = self._unframed + data, b""
        while len(data) >= 2:
            start = {126: 4, 127: 10}.get(data[1], 2)
            end = start + (int.from_bytes(data[2:start]) if start > 2 else data[1])
            if len(data) < max(start, end):
                break
            payload = data[start:end]
            text += self.inflater.decompress(payload + b"\0\0\xff\xff") if data[0] & 0x40 else payload
            data = data[end:]
        self._unframed = data
        return text


class Clients(list[Client]):
    """Use it in a `with`."""

    def __init__(self, port: int, *, offer_deflate: bool = False) -> None:
        allow_many_files()
        self._port, self._offer = port, _DEFLATE * offer_deflate
        self._heard_at = time.monotonic()
        self._poll = select.epoll()
        self._by_file: dict[int, Client] = {}

    def __enter__(self) -> "Clients":
        return self

    def __exit__(self, *_: object) -> None:
        self._poll.close()
        for client in self:
            client.socket.close()

    def connect(self, path: str) -> Client:
        self.keep_alive()
        client = Client(self._port)
        self.append(client)
        self._by_file[client.socket.fileno()] = client
        self._poll.register(client.socket, select.EPOLLIN)
        client.socket.sendall(_UPGRADE.format(path, self._offer).encode())
        self.expect(b"101 Switching Protocols", [client])
        if b"permessage-deflate" in client.got:
            client.inflater = zlib.decompressobj(-15)
        return client

    def keep_alive(self) -> None:
        """They answer no ping, so between measurements they show unasked that they are there."""
        if time.monotonic() - self._heard_at > _SILENT_SECONDS:
            self._heard_at = time.monotonic()
            for client in self:
                client.socket.sendall(_PONG)
            self.read_until(time.monotonic() + 0.5)

    def forget(self) -> None:
        for client in self:
            client.forget()

    def read_until(self, when: float) -> None:
        while (left := when - time.monotonic()) > 0:
            self._read(left)

    def expect(self, text: bytes, clients: Iterable[Client] | None = None) -> None:
        """Read until each of them has got this."""
        for client in self if clients is None else clients:
            self.wait_for(lambda got=client.got: got.rfind(text) >= 0, text)

    def wait_for(self, condition: Callable[[], bool], what: object) -> None:
        deadline = time.monotonic() + _PATIENCE_SECONDS
        while not condition():
            if time.monotonic() > deadline:
                raise RuntimeError(f"A client never got {what!r}.")
            self._read(1)

    def _read(self, seconds: float) -> None:
        for file, _ in self._poll.poll(seconds, 64):
            self._by_file[file].read()


def allow_many_files() -> None:
    _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most, most))
