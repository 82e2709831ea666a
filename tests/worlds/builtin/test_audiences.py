"""Screens, languages, cues and tags: who gets what, in a world without a room."""

import asyncio
import contextlib
import re
import zlib

import aiohttp
import msgspec
import pytest

from tests.support.daemons import Guest, until
from tests.worlds.builtin.driver import driver
from worldhost import port
from worldhost.stage.bulletin import Bulletin, Tag
from worldhost.stage.cues import Cue
from worldhost.stage.hud import Hud, Personal
from worldhost.stage.props import Face, Prop
from worldhost.stage.scene import load_scene
from worldhost.wire import messages as wire
from worldhost.wire.connection import RefusedError
from worldhost.worlds.builtin import framing, world

ALL = ("cue", "bulletin", "screens", "language")


class Place:
    def __init__(self, made, exits):
        self.world, self.events, self._exits = made.open(), [], exits
        self.address, self.endpoint = made.address, made.endpoint

    def send(self, *commands):
        self.world.send(commands)

    async def enter(self, name, link="", **hello):
        return await self._exits.enter_async_context(Guest(self.address + link, name, **hello))

    async def settle(self, *guests):
        mark = f"mark {sum(len(guest.arrivals) for guest in guests)}."
        self.send(port.Line(mark))
        for guest in guests:
            await guest.hears(mark)


@pytest.fixture
async def place(tmp_path, monkeypatch):
    monkeypatch.setenv("WORLDHOST_PSEUDO", "1")
    site = port.Site("main", load_scene("plain"), "", tmp_path, tmp_path)
    async with driver(site) as made, contextlib.AsyncExitStack() as exits:
        place = Place(made, exits)
        running = asyncio.create_task(place.world.run(place.events.append))
        await until(lambda: place.events)
        place.send(port.Reset((Prop("cube 1", (0, 0, 0), (1, 1, 1), Face()),), ()))
        yield place
        running.cancel()
        await asyncio.wait([running])


async def test_a_screen_is_nobody_and_shows_guests_chat_only_when_told(place):
    ann = await place.enter("Ann", wants=ALL)
    you = ann.mirror.welcome.you
    place.send(port.ShowBulletin(Bulletin("lobby", "Venice")), port.Line("early", speaker="Ann"))
    screen = await place.enter("Sly", screen=True, bot=True, wants=ALL)
    screen.say("from the wall")
    screen.click("cube 1")
    screen.connection.send(wire.Ping())
    await until(lambda: screen.got(wire.Pong) and ann.mirror.screens)
    place.send(
        port.Line("hidden", speaker="Ann"),
        port.Line("a clue", you),
        port.Line("a clue", ""),
        port.ShowPersonal(you, Personal("a clue")),
        port.ShowView("a clue"),
        port.ShowBulletin(Bulletin("play", "Venice", chat=True)),
        port.Line("shown", speaker="Ann"),
    )
    await screen.hears("shown")
    assert screen.mirror.bulletin.phase == "play"
    assert not any(text in repr(screen.arrivals) for text in ("early", "hidden", "a clue"))
    assert (screen.mirror.welcome.you, list(ann.mirror.people)) == ("", [you])
    assert place.events == [port.WorldUp(), port.Entered(you, "Ann")]
    place.send(port.ShowBulletin(Bulletin("play", "Venice")))
    later = await place.enter("", screen=True)
    assert (await until(lambda: later.got(wire.History)))[0].lines == ()
    for each in (screen, later):
        await each.__aexit__()
    await until(lambda: not ann.mirror.screens)


async def test_a_screen_needs_its_rooms_ticket_where_there_is_a_password(place):
    place.endpoint.password = "gondola"
    own, other = (place.endpoint.gate.grants.screen_link(room, "").key for room in ("", "another"))
    for ticket in ("", other):
        with pytest.raises(RefusedError, match="console"):
            await place.enter("", screen=True, ticket=ticket)
    with pytest.raises(RefusedError, match="password"):
        await place.enter("Eve", ticket=own)
    assert (await place.enter("", f"screen#ticket={own}", screen=True)).mirror.props


async def test_each_reads_their_language_which_is_encoded_once_and_can_change(place, monkeypatch):
    ann, bob = await place.enter("Ann", language="tlh", wants=ALL), await place.enter("Bob")
    quin, quo = [await place.enter(name, language="qps", wants=ALL) for name in ("Quin", "Quo")]
    await place.settle(ann, bob, quin, quo)
    encoded, encode = [], framing._to_msgpack
    monkeypatch.setattr(framing, "_to_msgpack", lambda message: encoded.append(message) or encode(message))
    place.send(
        port.Line("Hello", translations={"qps": "Hallo"}),
        port.Line("there", translations={"qps": ""}),
        port.ShowHud(Hud("Wait"), {"qps": Hud("Warte")}),
        port.PlayCue(Cue("win", "Won"), None, {"qps": Cue("win", "Sieg")}),
        port.ShowBulletin(Bulletin("finale", "Venice"), {"qps": Bulletin("finale", "Venedig")}),
    )
    await place.settle(ann, bob, quin, quo)
    assert [message.text for message in encoded if isinstance(message, wire.Chat)][:3] == [
        "Hello",
        "Hallo",
        "there",
    ]
    assert [line.text for line in quo.lines()[1:-1]] == ["Hallo"]
    assert [guest.mirror.hud.status for guest in (ann, bob, quin)] == ["Wait", "Wait", "Warte"]
    assert [[cued.cue.text for cued in guest.got(wire.Cued)] for guest in (ann, bob, quin)] == [
        ["Won"],
        [],
        ["Sieg"],
    ]

    assert [guest.mirror.bulletin.title for guest in (ann, quin)] == ["Venice", "Venedig"]

    place.send(port.SetLanguage(ann.mirror.welcome.you, "qps"), port.Line("Bye", translations={"qps": "Ade"}))
    await ann.hears("Ade")
    assert (ann.mirror.hud.status, ann.mirror.language, ann.connection.hello.language) == (
        "Warte",
        "qps",
        "qps",
    )
    late = await place.enter("Late", language="qps", wants=("outline",))
    assert (await until(lambda: late.got(wire.History)))[0].lines[0].text == "Hallo"
    assert late.mirror.hud.status == "Warte"
    assert [guest.mirror.bulletin.title for guest in (ann, late)] == ["Venedig", "Venedig"]
    with pytest.raises(RefusedError, match="«"):
        await place.enter("!", language="qps")


async def test_a_tag_stays_on_an_avatar_through_a_reload(place):
    ann, bob = await place.enter("Ann"), await place.enter("Bob")
    you = ann.mirror.welcome.you
    place.send(port.ShowTag(you, Tag("Red", "#ff0000", on_turn=True)))
    await until(lambda: bob.mirror.people[you].on_turn)
    again = await place.enter("", token=ann.mirror.welcome.token)
    assert (await until(lambda: again.mirror.people.get(you))).team == "Red"


async def test_an_outline_costs_nothing_during_play(place):
    ann, bob = await place.enter("Ann", wants=("outline",)), await place.enter("Bob", wants=("outline", *ALL))
    moments = [("play", "Ann"), ("play", "Bob"), ("finale", "Bob")]
    place.send(*(port.ShowBulletin(Bulletin(phase, "Venice", turn=turn)) for phase, turn in moments))
    await place.settle(ann, bob)
    turns = [[posted.bulletin.turn for posted in guest.got(wire.Posted)] for guest in (ann, bob)]
    assert turns == [["", "Bob"], ["Ann", "Bob", "Bob"]]


async def test_private_and_public_lines_keep_their_order_and_props_come_before_what_names_them(place):
    guests = [await place.enter("Ann"), await place.enter("Bob", bot=True)]  # with and without compression
    await place.settle(*guests)
    for guest in guests:
        you, start = guest.mirror.welcome.you, len(guest.arrivals)
        hud, personal = port.ShowHud(Hud("2")), port.ShowPersonal(you, Personal("3"))
        place.send(port.Line("1", you), hud, personal, port.Line("4"), port.Line("5", you), port.Line("6"))
        await until(lambda guest=guest, start=start: len(guest.arrivals) >= start + 6)
        assert [re.search(r"'(\d)'", repr(each))[1] for each in guest.arrivals[start:]] == list("123456")
        await place.settle(*guests)


async def test_the_first_of_a_language_gets_guests_earlier_lines_and_none_that_they_cannot_read(place):
    place.send(
        port.Line("A new game"),
        port.Line("hi all", speaker="Ann"),
        port.Line("Go", translations={"de": "Los"}),
    )
    for language, wanted in (
        ("de", ["hi all", "Los"]),
        ("fr", ["hi all"]),
        ("en", ["A new game", "hi all", "Go"]),
    ):
        guest = await place.enter(f"Guest {language}", language=language)
        (history,) = await until(lambda guest=guest: guest.got(wire.History))
        assert [line.text for line in history.lines] == wanted


@pytest.mark.parametrize("codec", [msgspec.json, msgspec.msgpack])
async def test_a_socket_without_compression_can_have_long_messages_packed(place, codec):
    props = tuple(Prop(f"cube {n}", (n, 0, 0), (1, 1, 1), Face(text=str(n))) for n in range(100, 300))
    place.send(port.Reset(props, ()))
    hello = codec.encode(wire.Hello(wire.VERSION, "Ann", wants=("packed",)))
    async with aiohttp.ClientSession() as session, session.ws_connect(f"{place.address}ws") as socket:
        await (socket.send_str(hello.decode()) if codec is msgspec.json else socket.send_bytes(hello))
        frame = (await socket.receive()).data
    welcome, packed, *_ = codec.decode(frame, type=list[wire.FromDaemon])
    assert welcome.name == "Ann" and len(frame) < len(codec.encode(props)) / 3
    assert codec.decode(zlib.decompress(packed.data), type=wire.FromDaemon).props == props


async def test_a_crowd_in_a_lobby_is_told_only_the_latest_count_and_the_start_at_once(place, monkeypatch):
    monkeypatch.setattr(world, "CROWD", 1)
    ann = await place.enter("Ann")
    place.send(port.ShowBulletin(Bulletin("lobby", "Venice")))
    for count in range(1, 4):
        place.send(port.ShowHud(Hud(f"{count} here")))
    await until(lambda: ann.mirror.hud.status == "3 here")
    place.send(port.ShowHud(Hud("4 here")))
    place.send(port.ShowHud(Hud("Go")), port.ShowBulletin(Bulletin("play", "Venice")))
    await place.settle(ann)
    assert [status.hud.status for status in ann.got(wire.Status)] == ["", "3 here", "Go"]
