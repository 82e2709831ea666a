"""A headless player, who knows only what the server sent. miney writes the packets that log it in."""

import asyncio
import contextlib
import io
import re
import struct
from dataclasses import dataclass
from hashlib import sha256

from miney.luanticlient.protocol import Protocol
from miney.luanticlient.srp import SRPClient

from tests.support.daemons import until
from tests.worlds.luanti.transport import PROTOCOL_ID, Transport

PASSWORD = "only for tests"
PUNCH, RIGHT_CLICK, USE = 0, 3, 4
_PACKETS = Protocol(PROTOCOL_ID, 28, 39, "worldhost tests")
_ESCAPE = re.compile(r"\x1b(\([^)]*\)|.)")


@dataclass
class Entity:
    id: int
    at: tuple
    size: tuple = ()
    textures: tuple = ()
    pointable: bool = False


class _Reader(io.BytesIO):
    def take(self, layout):
        values = struct.unpack(">" + layout, self.read(struct.calcsize(">" + layout)))
        return values if len(values) > 1 else values[0]

    def string(self, length="H"):
        return self.read(self.take(length))

    def vector(self, unit=1):
        return tuple(round(n / unit, 3) for n in self.take("3f"))


class _Login(SRPClient):
    def _calculate_u(self, a, b):
        """The server pads both numbers. miney does not, so about one login in a hundred would fail."""
        return int.from_bytes(sha256(a.to_bytes(256) + b.to_bytes(256)).digest())


class Player:
    def __init__(self, name, language=""):
        self.name, self.language = name, language
        self.packets = []
        self.chat = []  # with its colour escapes
        self.boxes = {}  # the mod's entities, by the server's id
        self.hud_texts = {}
        self.form = ""
        self.inventory = ""
        self.at = None
        self._transport = Transport(self._receive)
        self._is_greeted = False

    async def join(self, port):
        await asyncio.get_running_loop().create_datagram_endpoint(
            lambda: self._transport, ("127.0.0.1", 0), ("127.0.0.1", port)
        )
        await until(lambda: self._transport.peer)
        for _ in range(100):  # the server ignores this until its next step has noticed the newcomer
            self._transport.send(_PACKETS.create_init_command(self.name, ""))
            with contextlib.suppress(TimeoutError):
                await until(lambda: self._is_greeted, 0.2)
                break
        await until(lambda: self.at)

    async def leave(self):
        self._transport.close()

    async def say(self, text):
        self._transport.send(_PACKETS.create_chat_message_command(text))

    async def whisper(self, text):
        await self.say(f"/game {text}")

    async def teleport(self, *at):
        await self.say(f"/teleport {','.join(map(str, at))}")
        await until(lambda: self.at == at)

    def strike(self, entity, action=USE, slot=0):
        """`slot` is the place in the hotbar of what they hold. The server checks its reach."""
        target = struct.pack(">BBH", 0, 2, entity.id)
        pose = struct.pack(">8iIBB", *(round(n * 1000) for n in self.at), 0, 0, 0, 0, 0, 0, 100, 10)
        self._transport.send(struct.pack(">HBHI", 0x39, action, slot, len(target)) + target + pose)

    async def point_at(self, at):
        await until(lambda: self.has_pointer)
        self.strike(self.box_at(at))

    def drop(self, slot=0):
        self._transport.send(b"\0\x31" + f"Drop 0 current_player main {slot}".encode())

    def submit(self, **fields):
        self._transport.send(_PACKETS.create_formspec_response_command("worldhost:yours", fields))

    def box_at(self, at):
        """The one box there, or None."""
        found = [box for box in self.boxes.values() if max(map(abs, map(float.__sub__, box.at, at))) < 0.015]
        assert len(found) < 2
        return found[0] if found else None

    @property
    def has_pointer(self):
        return "worldhost:pointer" in self.inventory

    def lines(self, text=""):
        return [line for line in (_ESCAPE.sub("", line) for line in self.chat) if text in line]

    async def hears(self, text, times=1):
        return (await until(lambda: self.lines(text)[times - 1 :]))[-1]

    def hud(self):
        return "\n".join(self.hud_texts.values())

    def received(self):
        """Chat travels as UTF-16, so it is added as UTF-8."""
        return b"".join(data for _, data in self.packets) + "\n".join(self.chat).encode()

    def _receive(self, command, data):
        self.packets.append((command, data))
        if handler := self._HANDLERS.get(command):
            handler(self, _Reader(data))

    def _on_hello(self, reader):
        self._is_greeted = True
        self._login = _Login(self.name, PASSWORD, hash_alg=sha256)
        if reader.take("BHHI")[3] & 4:  # the name is free
            self._transport.send(_PACKETS.create_first_srp_command(*self._login.generate_first_srp_data()))
        else:
            self._transport.send(_PACKETS.create_srp_bytes_a_command(self._login.start_authentication()[1]))

    def _on_challenge(self, reader):
        proof = self._login.process_challenge(reader.string(), reader.string())
        self._transport.send(_PACKETS.create_srp_bytes_m_command(proof))

    def _on_accepted(self, _):
        self._transport.send(
            _PACKETS.create_init2_command() + len(self.language).to_bytes(2) + self.language.encode()
        )
        self._transport.send(_PACKETS.create_client_ready_command())

    def _on_moved(self, reader):
        self.at = reader.vector(10)

    def _on_inventory(self, reader):
        if main := re.search(r"(?s)List main \d+.*?EndInventoryList", reader.read().decode()):
            self.inventory = main[0]

    def _on_chat(self, reader):
        reader.read(reader.take("2xH") * 2)
        self.chat.append(reader.read(reader.take("H") * 2).decode("utf-16-be", "replace"))

    def _on_entities(self, reader):
        for _ in range(reader.take("H")):
            self.boxes.pop(reader.take("H"), None)
        for _ in range(reader.take("H")):
            id, start = reader.take("Hx"), _Reader(reader.string("I"))
            start.string("xH")
            if not start.take("?2x"):  # no player; nothing else makes entities in these tests
                self.boxes[id] = Entity(id, start.vector(10))
                for _ in range(start.take("14xB")):
                    self._update(id, start.string("I"))

    def _on_entity_news(self, reader):
        while reader.tell() < len(reader.getbuffer()):
            self._update(reader.take("H"), reader.string())

    def _update(self, id, message):
        if message[0] == 0 and (box := self.boxes.get(id)):  # its properties
            reader = _Reader(message)
            box.pointable = reader.take("57x?")
            reader.string()
            box.size = reader.vector()
            box.textures = tuple(reader.string().decode() for _ in range(reader.take("H")))

    def _on_form(self, reader):
        self.form = reader.string("I").decode()

    def _on_hud_added(self, reader):
        id = reader.take("I9x")
        reader.string()
        self.hud_texts[id] = reader.string("8xH").decode()

    def _on_hud_removed(self, reader):
        self.hud_texts.pop(reader.take("I"), None)

    def _on_hud_changed(self, reader):
        id, field = reader.take("IB")
        if field == 3:
            self.hud_texts[id] = reader.string().decode()

    _HANDLERS = {  # noqa: RUF012
        0x02: _on_hello,
        0x03: _on_accepted,
        0x27: _on_inventory,
        0x2F: _on_chat,
        0x31: _on_entities,
        0x32: _on_entity_news,
        0x34: _on_moved,
        0x44: _on_form,
        0x49: _on_hud_added,
        0x4A: _on_hud_removed,
        0x4B: _on_hud_changed,
        0x60: _on_challenge,
    }
