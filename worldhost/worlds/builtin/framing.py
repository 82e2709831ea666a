"""Messages as WebSocket frames, made once for any number of clients."""

import struct
import zlib
from collections.abc import Sequence

import msgspec

from worldhost.wire import messages as wire

PING_FRAME = b"\x89\x00"
_TEXT, _BINARY, _DEFLATED = 0x81, 0x82, 0x40
_WINDOW_BITS, _MEMORY_LEVEL = 13, 4  # a Deflater then takes 50 KB
_WORTH_PACKING = 1500  # bytes

_to_json, _to_msgpack = msgspec.json.Encoder().encode, msgspec.msgpack.Encoder().encode


class Packet:
    """A message that remembers its encodings."""

    __slots__ = ("_forms", "_others", "for_bots", "for_screens", "is_blank", "message", "want")

    def __init__(
        self,
        message: wire.FromDaemon,
        others: "dict[str, Packet] | None" = None,
        *,
        for_bots: bool = False,
        for_screens: bool = True,
        want: str = "",
    ) -> None:
        """`others` is the same in other languages than the room's. `for_bots` is for them alone."""
        self._others = others or None
        self.for_screens = for_screens
        self.is_blank = isinstance(message, wire.Chat) and not message.text  # a part that this language lacks
        self.message = message
        self.for_bots = for_bots
        self.want = want or wire.kind_to_ask_for(type(message))
        self._forms = [b""] * 6  # msgpack and JSON, then each deflated, and each packed

    def read_in(self, language: str) -> "Packet":
        return self._others.get(language, self) if self._others else self

    def encoded(self, json: bool) -> bytes:
        if not self._forms[json]:
            self._forms[json] = (_to_json if json else _to_msgpack)(self.message)
        return self._forms[json]

    def deflated_alone(self, json: bool) -> bytes:
        """A frame that refers to none before it."""
        if not self._forms[2 + json]:
            self._forms[2 + json] = Deflater().frame([self.encoded(json)], json)
        return self._forms[2 + json]

    def packed(self, json: bool) -> bytes:
        """Encoded, and if that is long, compressed within a message of its own."""
        if len(self.encoded(json)) < _WORTH_PACKING:
            return self._forms[json]
        if not self._forms[4 + json]:
            self._forms[4 + json] = Packet(wire.Packed(zlib.compress(self._forms[json]))).encoded(json)
        return self._forms[4 + json]


class Deflater:
    """Makes the frames of permessage-deflate (RFC 7692). A client needs every one, from the first on."""

    def __init__(self) -> None:
        self._stream = zlib.compressobj(wbits=-_WINDOW_BITS, memLevel=_MEMORY_LEVEL)

    def frame(self, messages: Sequence[bytes], json: bool) -> bytes:
        payload = self._stream.compress(_listed(messages, json)) + self._stream.flush(zlib.Z_SYNC_FLUSH)
        return _framed((_TEXT if json else _BINARY) | _DEFLATED, payload[:-4])  # a flush always ends alike


def plain_frame(messages: Sequence[bytes], json: bool) -> bytes:
    return _framed(_TEXT if json else _BINARY, _listed(messages, json))


def _listed(messages: Sequence[bytes], json: bool) -> bytes:
    return (_to_json if json else _to_msgpack)([msgspec.Raw(message) for message in messages])


def _framed(kind: int, payload: bytes) -> bytes:
    length = len(payload)
    if length < 126:
        return struct.pack("!BB", kind, length) + payload
    if length < 65536:
        return struct.pack("!BBH", kind, 126, length) + payload
    return struct.pack("!BBQ", kind, 127, length) + payload
