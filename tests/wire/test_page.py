"""docs/wire.md is enough to write a client. The one here uses a WebSocket, JSON and that page."""

import re
from pathlib import Path
from typing import get_args

import aiohttp
from msgspec import inspect

from tests.support.daemons import daemon_in
from tests.support.games import SMALL_BOARD
from worldhost.access.refusals import _ON_THE_WIRE
from worldhost.wire import messages as wire

PAGE = (Path(__file__).parents[2] / "docs" / "wire.md").read_text("utf-8")


class PageClient:
    def __init__(self, socket):
        self.socket, self.props, self.personal, self.last, self.lines = socket, {}, {}, {}, []
        self.n = 0

    async def send(self, kind, text):
        self.n += 1
        await self.socket.send_json({"t": kind, "text": text, "n": self.n})

    async def until(self, condition):
        while not condition():
            for message in await self.socket.receive_json(timeout=30):
                self.take(message)

    def take(self, message):
        self.last[message["t"]] = message
        match message["t"]:
            case "welcome":
                self.n = message.get("heard", 0)
            case "snapshot":
                self.props = {prop["id"]: prop for prop in message["props"]}
            case "changed":
                self.props |= {prop["id"]: prop for prop in message.get("added", [])}
                for patch in message.get("patched", []):
                    self.props[patch["id"]] |= patch
                for gone in message.get("removed", []):
                    del self.props[gone]
            case "yours":
                self.personal = message["personal"]
            case "chat":
                self.lines.append(message["text"])

    def faces(self):
        return {id: prop["face"] for id, prop in self.props.items()}


async def test_a_client_that_follows_the_page_joins_picks_scores_and_comes_back(tmp_path):
    async with (
        daemon_in(tmp_path, board=str(SMALL_BOARD), settings={"min_players": 1}) as daemon,
        aiohttp.ClientSession() as http,
    ):

        async def enter(**hello):
            client = PageClient(await http.ws_connect(f"{daemon.address}r/main/ws"))
            await client.socket.send_json({"t": "hello", "version": 1, **hello})
            await client.until(lambda: "yours" in client.last)
            return client

        ann = await enter(name="Ann")
        await ann.send("say", "!join")
        await ann.send("whisper", "!start")
        await ann.until(lambda: ann.personal.get("your_move") and "pick" in ann.personal)
        pick = ann.personal["pick"]
        offered = [
            prop for prop in ann.props.values() if prop.get("group") == pick["group"] and prop.get("pick")
        ]
        offered.sort(key=lambda prop: (prop.get("row", 0), prop.get("column", 0)))
        await ann.send("say", " ".join(prop["pick"] for prop in offered[::12][: pick["count"]]))
        await ann.until(lambda: ann.personal.get("notes"))
        assert ann.faces()["cube 1"]["text"] == "V"
        assert ann.last["status"]["hud"]["seconds"] > 0
        await ann.send("say", "venice")
        await ann.until(lambda: ann.faces()["cube 2"].get("text") == "E")
        await ann.socket.close()

        again = await enter(token=ann.last["welcome"]["token"])
        assert (again.last["welcome"]["you"], again.n) == (ann.last["welcome"]["you"], 4)
        assert again.faces()["cube 2"] == ann.faces()["cube 2"]
        assert not {"cue", "bulletin", "screens", "language"} & (ann.last.keys() | again.last.keys())


def names_in(kind):
    if isinstance(kind, inspect.LiteralType):
        yield from filter(None, kind.values)
    for field in getattr(kind, "fields", ()):
        yield field.name
        if field.name != "backdrop":  # scenes.md has it
            yield from names_in(field.type)
    for inner in (*getattr(kind, "types", ()), *([kind.item_type] if hasattr(kind, "item_type") else [])):
        yield from names_in(inner)


def test_the_page_names_every_kind_field_choice_and_refusal():
    kinds = [inspect.type_info(kind) for kind in get_args(wire.FromClient | wire.FromDaemon)]
    names = {name for kind in kinds for name in (kind.tag, *names_in(kind))}
    names |= {name for pair in _ON_THE_WIRE.values() for name in pair if name}
    assert names - set(re.findall(r"`(\w+)`", PAGE)) == set()
