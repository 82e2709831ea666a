"""The mod and the adapter on a real server: placing, clicking, unloading, and bad input."""

import asyncio
import contextlib
import sqlite3

import aiohttp
import pytest
from aiohttp import web

from tests.support.daemons import Guest, until
from tests.support.games import SMALL_BOARD
from tests.support.programs import worldhost
from tests.worlds.luanti.driver import PLACE
from tests.worlds.luanti.player import PUNCH, RIGHT_CLICK
from tests.worlds.luanti.rooms import daemon_for, same_wall
from tests.worlds.luanti.server import ADMIN, GROUND, Server
from worldhost.port import ShowHud
from worldhost.stage.hud import ClueCard, Hud
from worldhost.text.wording import words_in


@contextlib.asynccontextmanager
async def room_in(server, language="en", **luanti):
    """Yields a guest in the built-in world."""
    async with (
        daemon_for(server, luanti, board=str(SMALL_BOARD), language=language) as daemon,
        Guest(daemon.address, "Vi") as vi,
    ):
        await until(lambda: "luanti" in daemon.rooms["main"].live.room.presence.up)
        yield vi


async def test_a_held_button_is_one_click_and_a_bare_hand_does_not_reach(server):
    async with room_in(server) as vi:
        ann = await server.join("ann")
        await same_wall(ann, lambda: vi.mirror.props)
        await until(lambda: ann.has_pointer)
        first, second, third = (ann.box_at(PLACE.point(vi.mirror.props[f"sign {n}"].at)) for n in (1, 2, 3))
        await ann.hears("!join")  # the end of her greeting
        before = len(ann.lines())
        for _ in range(6):
            ann.strike(first, PUNCH)
        ann.strike(second, PUNCH, slot=5)
        ann.strike(third, RIGHT_CLICK)
        await ann.hears(vi.mirror.props["sign 3"].label)
        assert ann.lines()[before:] == [vi.mirror.props[sign].label for sign in ("sign 1", "sign 3")]


async def test_a_latecomer_has_the_open_clues_in_sight(server):
    async with daemon_for(server, board=str(SMALL_BOARD)) as daemon:
        ann = await server.join("ann")
        await ann.hears("!join")
        hud = Hud("Answer now", cards=(ClueCard("City of canals", "1"),))
        daemon.rooms["main"].live.worlds["luanti"].send([ShowHud(hud)])
        await until(lambda: "City of canals" in ann.hud())
        bob = await server.join("bob")
        await until(lambda: "City of canals" in bob.hud(), 5)


async def test_each_player_reads_their_clients_language_in_chat_hud_and_form(server, monkeypatch):
    monkeypatch.setenv("WORLDHOST_PSEUDO", "1")
    async with room_in(server) as vi:
        ann, zoe = await server.join("ann"), await server.join("zoe", "qps")
        await until(lambda: "«" in zoe.hud())
        vi.say("!join")
        await ann.hears("Vi takes seat")
        await zoe.hears("Vi")
        before = len(zoe.lines())
        await zoe.say("/game")
        await zoe.say("/wall here")
        await until(lambda: zoe.form)
        await until(lambda: len(zoe.lines()) > before)
        assert [
            line for line in zoe.lines() if "«" not in line and not line.startswith(("*", "#", "<"))
        ] == []
        assert "Whisper" not in zoe.form and "Waiting" not in zoe.hud()
        assert "«" not in " ".join([*ann.lines(), ann.hud()])


async def test_a_partys_clues_stay_in_sight_and_an_answer_is_whispered_unasked(server):
    settings = {"preset": "party", "choose_seconds": 600, "letter_seconds": 600}
    async with (
        daemon_for(server, {}, board=str(SMALL_BOARD), settings=settings) as daemon,
        Guest(daemon.address, "Vi") as vi,
    ):
        await until(lambda: "luanti" in daemon.rooms["main"].live.room.presence.up)
        ann, bob = await server.join("ann"), await server.join("bob")
        await bob.hears("You are in")
        for line in ("!start", "1 15"):
            vi.say(line)
        await until(lambda: "1 of 3 have chosen" in ann.hud() and "Pick two" in bob.hud())
        for player in (ann, bob):
            await player.say("1 15")
        await until(lambda: "City of canals (3)" in ann.hud())
        await ann.say("doge")
        await bob.hears("ann has (6)")
        assert "doge" not in " ".join(bob.lines())


async def test_a_privilege_makes_a_host_who_places_the_wall_where_they_stand(server):
    async with room_in(server, position=None) as vi:
        admin, ann = await server.join(ADMIN), await server.join("ann")
        await ann.hears("Welcome")
        await ann.say("/wall here")
        await ann.hears("Only a host")
        assert not ann.boxes
        await admin.say("/grant ann worldhost")
        await ann.hears("The wall has no place yet")
        await ann.say("/wall here")
        await ann.hears(f"The wall stands at [0, {GROUND}, 0], facing south")
    async with room_in(server, position=None) as vi:
        await ann.hears("Welcome back")
        await same_wall(ann, lambda: vi.mirror.props)
        await ann.say("/wall remove")
        await until(lambda: not ann.boxes and not ann.has_pointer)


async def test_with_a_radius_the_room_is_the_ground_around_the_wall(server):
    async with room_in(server, radius=30) as vi:
        ann = await server.join("ann")
        await until(ann.hud)
        await ann.teleport(0, 9, -60)
        await until(lambda: not ann.hud())
        await ann.say("far away")
        await ann.teleport(0, 9, -20)
        await ann.hears("Welcome back")
        await ann.say("near")
        await vi.hears("near")
        assert not vi.lines("far away")


async def test_someone_outside_the_room_is_answered_in_its_language(server):
    async with room_in(server, "it", radius=5):
        bob = await server.join("bob")
        await until(lambda: bob.boxes)  # until the wall stands, the room has no edge
        ann = await server.join("ann")
        await ann.whisper("!help")
        await ann.hears(words_in("it", "luanti")("luanti_too_far"))


async def test_the_wall_comes_back_once_and_as_it_now_is_after_its_area_was_unloaded(tmp_path):
    async with Server(tmp_path, server_unload_unused_data_timeout=1) as server, room_in(server) as vi:
        ann = await server.join("ann")
        await same_wall(ann, lambda: vi.mirror.props)
        await ann.teleport(0, 9, -2000)
        async with asyncio.timeout(60):
            while not ann.lines("Entities: 0."):
                await ann.say("/entities")
                await ann.hears("Entities", len(ann.lines("Entities")) + 1)
                await asyncio.sleep(0.2)
        vi.say("!join")
        await vi.hears("takes seat")
        await ann.teleport(0, 9, -18)
        await same_wall(ann, lambda: vi.mirror.props)
        assert server.faults() == []


async def test_a_line_typed_while_the_daemon_is_away_arrives_once(server):
    async with room_in(server):
        ann = await server.join("ann")
        await ann.hears("Welcome")
    await until(lambda: "The game is away" in ann.hud())
    await ann.say("!status")
    async with room_in(server):
        await ann.hears("We need")
        await ann.say("!score")
        await ann.hears("You have 0")
    assert len(ann.lines("We need")) == 1


async def test_an_event_that_is_sent_again_is_heard_once_also_by_the_next_daemon(server):
    """This test calls in the mod's place, as one whose confirmations got lost."""
    await server.stop()
    events = [{"t": "said", "n": float(n), "name": "ann", "text": f"line {n}"} for n in (1, 2, 3)]
    address, secret = f"http://127.0.0.1:{server.bridge_port}/", {"Authorization": f"Bearer {server.secret}"}
    heard = []
    for batches in ([events[:1], events[:2]], [events]):
        async with (
            daemon_for(server) as daemon,
            Guest(daemon.address, "Vi") as vi,
            aiohttp.ClientSession(address) as http,
        ):
            hello = {"boot": "b007", "people": [{"t": "entered", "name": "ann"}]}
            assert (await http.post("hello", json=hello)).status == 403
            link = await (await http.post("hello", json=hello, headers=secret)).json()
            for batch in batches:
                await http.post("events", json=link | {"events": batch}, headers=secret)
            await vi.hears(batch[-1]["text"])
            heard += [line.text for line in vi.lines() if line.name]
    assert heard == ["line 1", "line 2", "line 3"]


async def test_no_order_ends_the_server_and_none_is_carried_out_twice(tmp_path):
    odd = [None, True, -1, 1e300, "", "x" * 70000, "\x1b(c@", [], [1e9, "a"], {}, [{}], [[]]]
    box = {"id": "a", "at": [0, 9, -10], "size": [1, 1, 1], "front": 6, "face": "", "side": "", "prop": "a"}
    sound = [
        {"t": "status", "text": "a", "ring": "", "seconds": 1, "game_seconds": 1, "paused": False},
        {"t": "line", "text": "a", "colour": "#ffffff", "to": "ann"},
        {"t": "say", "name": "ann", "text": "a"},
        {"t": "wall", "at": [0, 9, 0], "put": [box]},
        {"t": "boxes", "put": [box], "drop": ["a"]},
        {"t": "yours", "to": "ann", "prompt": "a", "notes": "a", "your_move": True, "rings": [[0, 0, 0]]},
        {"t": "form", "to": "ann", "form": "size[1,1]", "show": "open"},
        {"t": "mute", "name": "ann", "muted": False},
        {"t": "eject", "name": "nobody"},
    ]
    orders = [order | {key: value} for order in sound for key in order for value in odd]
    orders += [{"t": "boxes", "put": [box | {key: value}]} for key in box for value in odd]
    orders += [value for value in odd if value is not None]
    orders.append({"t": "line", "text": "The last order", "colour": "#ffffff"})
    replies = [b"", b"null", b"[1]", b'{"first": "a"}', b'{"first": 1, "orders": 2}', b"\xff{"]
    calls = []

    async def answer(request):
        if request.path == "/orders" and replies:
            return web.Response(body=replies.pop())
        calls.append(request.path)
        return web.json_response({"hosts": [], "link": "a", "heard": 1e9, "first": 1, "orders": orders})

    site = web.Application()
    site.router.add_post("/{any}", answer)
    async with Server(tmp_path) as server, contextlib.AsyncExitStack() as stack:
        ann = await server.join("ann")
        await (runner := web.AppRunner(site)).setup()
        stack.push_async_callback(runner.cleanup)
        await web.TCPSite(runner, "127.0.0.1", server.bridge_port).start()
        await until(lambda: calls.count("/orders") > 3)
        await ann.say("still here")
        await ann.hears("<ann> still here")
        assert len(ann.lines("The last order")) == 1


async def test_nothing_that_a_player_sends_raises_an_error(server):
    async with room_in(server) as vi:
        hana = await server.join("hana")
        await until(lambda: hana.has_pointer)
        while not vi.lines("line 9"):  # the engine allows a newcomer only a few lines in their first second
            for digit in "0123456789":
                await hana.say(f"line {digit}")
            await asyncio.sleep(0.2)
        for text in ("", " ", "%s%d", "\x1b(c@#f00)red", "\x1b(", "😀" * 100, "\\\"']];", "here\0"):
            for line in (text, f"/game {text}", f"/wall {text}", f"///{text}"):
                await hana.say(line)
            hana.submit(key_enter_field="whisper", whisper=text)
            hana.submit(**{f"key{text}": text, "key00": text})
        hana.submit(key_enter_field="whisper")
        hana.drop()
        await hana.say("the end")
        await vi.hears("the end")
        assert hana.has_pointer
        assert not vi.lines("\x1b")


async def test_removing_the_mod_leaves_nothing_in_the_world(server):
    async with room_in(server) as vi:
        ann = await server.join("ann")
        await same_wall(ann, lambda: vi.mirror.props)
        await until(lambda: ann.has_pointer)
        await server.stop()
    assert worldhost("luanti", "remove", server.world).returncode == 0
    assert list(server.world.rglob("*worldhost*")) == []
    with contextlib.closing(sqlite3.connect(server.world / "players.sqlite")) as players:
        assert "worldhost" not in "".join(players.iterdump())
    await server.start()
    ann = await server.join("ann")
    await ann.say("/entities")
    await ann.say("/nodes")
    counts = [await ann.hears(what) for what in ("Entities", "Nodes")]
    assert [line.split(" (")[0] for line in counts] == [
        "Entities: 0.",
        "Nodes: 0.",
    ]  # a slow one adds its time


@pytest.mark.parametrize(
    ("secret", "status", "said"),
    [(None, 0, "Hear from the mod: Luanti 5."), ("x" * 16, 1, "secret is not the config's")],
)
async def test_the_doctor_hears_the_mod_or_says_why_not(server, secret, status, said):
    config = server.folder / "config.yaml"
    luanti = server.written(secret=secret or server.secret, hosts=[], position=[0, 9, 0])
    config.write_text(str({"data": "data", "port": 0, "rooms": {"main": {"worlds": {"luanti": luanti}}}}))
    done = await asyncio.to_thread(worldhost, "doctor", config, "--no-viewer")
    assert done.returncode == status
    assert said in done.stdout
