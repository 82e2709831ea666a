"""An avatar on a real OpenSimulator. It speaks the viewer's protocol, and knows only what it is sent."""

import asyncio
import contextlib
import hashlib
import io
import math
import re
import struct
import time
import xmlrpc.client
from urllib.parse import urljoin
from uuid import UUID

import aiohttp

from tests.support.daemons import until
from tests.worlds.secondlife.sight import Seen, Side

PASSWORD = "only-for-tests"
SAY, SHOUT = 1, 2
_RELIABLE, _ZERO_CODED, _HAS_ACKS = 0x40, 0x80, 0x10
_PRIM = 9


def _low(number):
    return b"\xff\xff" + number.to_bytes(2)


async def _post(address, llsd):
    assert address.startswith("http://127.0.0.1:")
    async with (
        aiohttp.ClientSession(
            headers={"Content-Type": "application/llsd+xml"}, raise_for_status=True
        ) as http,
        http.post(address, data=f"<llsd>{llsd}</llsd>") as reply,
    ):
        return await reply.text()


class _Reader(io.BytesIO):
    def take(self, layout):
        values = struct.unpack("<" + layout, self.read(struct.calcsize("<" + layout)))
        return values if len(values) > 1 else values[0]

    def block(self, length="B"):
        return self.read(self.take(length))

    def text(self, length="B"):
        return self.block(length).rstrip(b"\0").decode()

    def by_face(self, layout):
        """One property of a texture entry: a default, and then exceptions."""
        values = [self.take(layout)] * 8
        while True:
            faces = 0
            while (byte := self.take("B")) & 0x80:
                faces = (faces | byte & 0x7F) << 7
            if not (faces := faces | byte):
                return values
            value = self.take(layout)
            values = [value if faces >> face & 1 else old for face, old in enumerate(values)]


def _sides(entry):
    reader = _Reader(entry)
    columns = [reader.by_face(layout) for layout in ("16s", "4B", "f", "f", "h", "h")]
    return [
        Side(
            str(UUID(bytes=texture)),
            (across, up),
            (u / 32767, v / 32767),
            tuple(1 - part / 255 for part in colour[:3]),
            1 - colour[3] / 255,
        )
        for texture, colour, across, up, u, v in zip(*columns, strict=True)
    ]


class Viewer(asyncio.DatagramProtocol):
    def __init__(self, name):
        self.name = name
        self.chat = []  # when it came, who said it, and one line
        self.prims, self.parents = {}, {}  # by the region's local id
        self.questions = []  # scripts that ask for permission
        self.bodies = []
        self.at = None
        self._sequence, self._seen, self._transport = 0, set(), None

    async def log_in(self, grid, start):
        call = {"first": self.name, "last": "Resident", "start": start, "channel": "worldhost tests"}
        call |= {
            "passwd": "$1$" + hashlib.md5(PASSWORD.encode()).hexdigest(),
            "version": "1",
            "mac": "",
            "id0": "",
        }
        body, headers = xmlrpc.client.dumps((call,), "login_to_simulator"), {"Content-Type": "text/xml"}
        async with aiohttp.ClientSession() as http:
            for _ in range(3):  # the first attempt after a crash only ends the old session
                async with http.post(grid, data=body, headers=headers) as reply:
                    ((login,), _) = xmlrpc.client.loads(await reply.read())
                if login["login"] == "true":
                    break
            assert login["login"] == "true" and login["sim_ip"] == "127.0.0.1", login
        self.key, seed = login["agent_id"], login["seed_capability"]
        self._me = UUID(self.key).bytes + UUID(login["session_id"]).bytes
        self._circuit = struct.pack("<I", login["circuit_code"])
        loop = asyncio.get_running_loop()
        await loop.create_datagram_endpoint(lambda: self, ("127.0.0.1", 0), ("127.0.0.1", login["sim_port"]))
        self._send(_low(3), self._circuit + self._me[16:] + self._me[:16])
        await until(lambda: self._seen)
        self._send(_low(249), self._me + self._circuit)
        await until(lambda: self.at, 60)
        # The region sends what stands in it only after this call.
        wanted = "<array><string>AgentPreferences</string></array>"
        path = re.search(r"AgentPreferences</key><string>http://[^/]+([^<]+)", await _post(seed, wanted))[1]
        self._preferences = urljoin(seed, path)

    async def speak(self, language):
        """The server remembers it for the next visit too."""
        choice = (
            f"<key>language</key><string>{language}</string><key>language_is_public</key><integer>1</integer>"
        )
        await _post(self._preferences, f"<map>{choice}</map>")

    def say(self, text, channel=0, loudness=SAY):
        line = text.encode() + b"\0"
        self._send(
            _low(80), self._me + struct.pack("<H", len(line)) + line + struct.pack("<Bi", loudness, channel)
        )

    def touch(self, local_id):
        """With no coordinates, as some viewers send it."""
        self._send(_low(117), self._me + struct.pack("<I3fB", local_id, 0, 0, 0, 0))
        self._send(_low(119), self._me + struct.pack("<IB", local_id, 0))

    def grant(self, question):
        self._send(_low(132), self._me + question)

    def log_out(self):
        if self._transport:
            self._send(_low(252), self._me)
            self._transport.close()
            self._transport = None

    def connection_made(self, transport):
        self._transport = transport
        transport.get_extra_info("socket").setsockopt(1, 8, 1 << 22)  # room for a whole wall

    def datagram_received(self, data, _address):
        flags, sequence = struct.unpack(">BI", data[:5])
        if flags & _RELIABLE:
            self._send(b"\xff\xff\xff\xfb", struct.pack("<BI", 1, sequence))
        if sequence in self._seen:
            return
        self._seen.add(sequence)
        body = data[6 : -1 - 4 * data[-1]] if flags & _HAS_ACKS else data[6:]
        if flags & _ZERO_CODED:
            body = re.sub(rb"\0(.)", lambda run: bytes(run[1][0]), body, flags=re.DOTALL)
        self.bodies.append(body)
        length = 1 if body[0] != 0xFF else 2 if body[1] != 0xFF else 4
        self._receive(body[:length], _Reader(body[length:]))

    def _send(self, kind, body):
        self._sequence += 1
        with contextlib.suppress(AttributeError):  # after logging out
            self._transport.sendto(struct.pack(">BIB", 0, self._sequence, 0) + kind + body)

    def _receive(self, kind, message):
        if kind == b"\x01":
            self._send(b"\x02", message.read(1))
        elif kind == _low(148):
            self._send(_low(149), self._me + struct.pack("<I", 0))
            rates = struct.pack("<7f", 3e5, 2e5, 2e4, 2e4, 15e5, 5e5, 4e5)  # a viewer's 3,000 kbit/s
            self._send(_low(81), self._me + self._circuit + struct.pack("<IB", 0, len(rates)) + rates)
        elif kind == _low(250):
            self.at = message.take("32x3f")
            camera = struct.pack("<6fB13fIB", *[0] * 6, 0, *self.at, 1, 0, 0, 0, 1, 0, 0, 0, 1, 128, 0, 0)
            self._send(b"\x04", self._me + camera)
        elif kind == _low(139):
            speaker, _ = message.text(), message.read(47)
            self.chat += [(time.monotonic(), speaker, line) for line in message.text("H").split("\n")]
        elif kind == _low(188):
            ids, _, _ = message.read(32), message.text(), message.text()
            self.questions.append(ids + message.read(4))
        elif kind in (b"\x0c", b"\x0f"):
            for _ in range(message.take("10xB")):
                (self._update if kind == b"\x0c" else self._move)(message)
        elif kind == b"\x10":
            gone = {message.take("I") for _ in range(message.take("B"))}
            self.prims = {id: prim for id, prim in self.prims.items() if not gone & {id, self.parents[id]}}

    def _update(self, message):
        id, kind, *size = message.take("I21xB2x3f")
        motion, parent = message.block(), message.take("I4x")
        profile, top_x, top_y, shift = message.take("xB4xBBxb13x")
        entry = message.block("H")
        message.block(), message.block("H"), message.block("H")
        hover, _ = message.text(), message.read(4)
        message.block(), message.block(), message.block(), message.read(66)
        if kind == _PRIM:
            at, (x, y, z) = struct.unpack("<3f", motion[:12]), struct.unpack("<3f", motion[36:48])
            rotation = (x, y, z, math.sqrt(max(0, 1 - x * x - y * y - z * z)))
            top = (2 - top_x / 100, 2 - top_y / 100, shift / 100)
            self.prims[id] = Seen(at, tuple(size), rotation, profile == 0x23, top, _sides(entry), hover)
            self.parents[id] = parent

    def _move(self, message):
        motion, entry = _Reader(message.block()), message.block("H")
        id, is_avatar = motion.take("IxB")
        if not is_avatar and (prim := self.prims.get(id)):
            prim.at = motion.take("3f12x")
            prim.rotation = tuple(part / 32767.5 - 1 for part in motion.take("4H"))
            if entry:
                prim.sides = _sides(entry[4:])
