"""What other worlds send. The bridges get their requests without a socket."""

import asyncio
import base64
import io
import json
import re
from collections.abc import Coroutine, Iterator
from functools import cache
from unittest import mock

import msgspec
from aiohttp import web

from tests.support.games import SCENE, Play
from tools.fuzz_targets.kit import FOLDER, file_of, target
from worldhost.errors import UserError
from worldhost.port import Reset, Site
from worldhost.worlds.activeworlds import propdump
from worldhost.worlds.activeworlds.objects import WorldObject
from worldhost.worlds.luanti.bridge import ModBridge as LuantiBridge
from worldhost.worlds.luanti.settings import LuantiSettings
from worldhost.worlds.luanti.world import LuantiWorld
from worldhost.worlds.polling.link import Bookmark
from worldhost.worlds.secondlife import bridge as secondlife_bridge
from worldhost.worlds.secondlife.settings import SecondLifeSettings
from worldhost.worlds.secondlife.world import SecondLifeWorld

_OBJECT = WorldObject((1, 2, -3), 900, "sign1", "Café\r\n5 €", "create sign", 7)


_AVATAR = "01234567-89ab-cdef-0123-456789abcdef"


class _Request:
    method = "POST"

    def __init__(self, body: bytes, tail: str = "") -> None:
        self._body, self.match_info, self.content = io.BytesIO(body), {"tail": tail}, self

    async def read(self, most: int = -1) -> bytes:
        return self._body.read(most)


def _site() -> Site:
    file_of(b"", "world/heard.txt")
    return Site("main", SCENE, "http://127.0.0.1/r/main/", FOLDER / "world", FOLDER)


def _answered(calls: Coroutine[None, None, None]) -> None:
    try:
        asyncio.run(calls)
    except web.HTTPClientError as refusal:
        raise UserError(refusal.reason) from None


def _luanti_seeds() -> Iterator[bytes]:
    hello = {"boot": "ab", "people": [{"t": "entered", "name": "ann", "host": True, "language": "de"}]}
    for event in (
        {"t": "said", "text": "!join"},
        {"t": "whispered", "text": "!help"},
        {"t": "clicked", "prop": "cube 1"},
        {"t": "pressed", "key": "key00"},
        {"t": "placed", "at": [0, 8.5, 0], "look": [0, 0, 1]},
        {"t": "left"},
    ):
        call = {"link": "LINK", "events": [event | {"name": "ann", "n": 1.0}]}
        yield msgspec.json.encode(hello) + b"\n" + msgspec.json.encode(call)


@target(_luanti_seeds)
def luanti(data: bytes) -> None:
    """The mod's hello, and on the next line its events. They reach a room."""

    async def calls() -> None:
        settings, (hello, _, events) = LuantiSettings(secret="s" * 16), data.partition(b"\n")
        (FOLDER / "world" / "place.json").unlink(missing_ok=True)
        world = LuantiWorld(settings, _site())
        bridge = LuantiBridge(settings, world)
        world._emit = lambda event: play().send(event)
        link = json.loads((await bridge._hello(_Request(hello))).body)["link"]
        world.send([Reset((play().room.display.props["cube 1"],), ())])
        await world._jobs.join()
        await bridge._events(_Request(events.replace(b"LINK", link.encode())))
        await world._jobs.join()
        msgspec.json.encode(world._link.waiting)

    play = cache(Play)
    _answered(calls())


def _secondlife_seeds() -> Iterator[bytes]:
    hello = f"1|ab|{_AVATAR}|20|"
    for kind, text in (("enter", ""), ("say", "!join"), ("whisper", "!help"), ("touch", ""), ("leave", "")):
        yield f"{hello}\0LINK|0|1|1\n{kind}|{_AVATAR}|<Ann Resident\nde\n{text}>\0LINK|0|20|".encode()


@target(_secondlife_seeds)
def secondlife(data: bytes) -> None:
    """A hello, a desk's call and a bank's, between zeros. What stands in <> is packed, as a desk does."""

    async def calls() -> None:
        world, (hello, *rest) = SecondLifeWorld(SecondLifeSettings(), _site()), data.split(b"\0")
        world._bridge = secondlife_bridge.DeskBridge("key", Bookmark(FOLDER / "world/heard.txt"), world, "de")
        world._emit = lambda event: play().send(event)
        link = (await world.serve(_Request(b"key|" + hello, "hello"))).body.split()[0]
        world.send([Reset((play().room.display.props["cube 1"],), ())])
        for tail, body in zip(("desk", "paint"), rest, strict=False):
            packed = re.sub(b"<([^>]*)>", lambda found: base64.b64encode(found[1]), body)
            await world.serve(_Request(packed.replace(b"LINK", link), tail))

    play = cache(Play)
    with mock.patch.multiple(secondlife_bridge, POLL_SECONDS=0, _ANSWER_SECONDS=0, _SETTLE_SECONDS=0):
        _answered(calls())


def _dump_seeds() -> Iterator[bytes]:
    for version in (2, 3, 4, 5):
        yield propdump.with_objects(propdump.empty_dump(version), [_OBJECT, _OBJECT], 0)


@target(_dump_seeds)
def dumps(data: bytes) -> None:
    """A dump that is read must also take an object, and keep its own."""
    before = list(propdump.read_objects(data, "the dump"))
    merged = propdump.with_objects(data, [_OBJECT], 0)
    assert merged.startswith(data)
    assert list(propdump.read_objects(merged, "the dump")) == [*before, _OBJECT]
