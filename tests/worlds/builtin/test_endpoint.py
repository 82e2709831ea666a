"""Who gets in, as whom, and what a bad connection costs the others."""

import asyncio
import json
import logging
import socket

import aiohttp
import msgpack
import pytest

from tests.support.daemons import Guest, daemon_in, until
from tests.support.games import SMALL_BOARD
from worldhost.access.gate import Limits
from worldhost.wire import messages as wire
from worldhost.wire.connection import Lost, NotSent, RefusedError
from worldhost.worlds.builtin import fanout, presence, pulse, sockets

FAR_AWAY = {"X-Forwarded-For": "192.0.2.7"}  # as a proxy on this machine would report a guest


@pytest.fixture(autouse=True)
def short_grace(monkeypatch):
    monkeypatch.setattr(presence, "GRACE_SECONDS", 0.05)


@pytest.fixture
async def daemon(tmp_path, caplog):
    async with daemon_in(tmp_path, board=str(SMALL_BOARD), settings={"min_players": 1}) as daemon:
        yield daemon
    assert [record for record in caplog.get_records("call") if record.levelno >= logging.ERROR] == []


@pytest.fixture
async def http():
    async with aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0)) as session:
        yield session


def hello(name, **more):
    return {"t": "hello", "version": 1, "name": name, **more}


async def first_reply(http, daemon, message, **options):
    async with http.ws_connect(f"{daemon.address}ws", **options) as connection:
        await connection.send_json(message)
        return (await connection.receive_json())[0]


def guests_of(daemon):
    return {guest.name: guest for guest in daemon.rooms["main"].endpoint.world.guests.values()}


async def test_a_latecomer_sees_what_an_early_one_does(daemon):
    async with Guest(daemon.address, "Ann") as ann:
        for line in ("!join", "!start", "1 13"):
            ann.say(line)
        await ann.hears("answers first")
        async with Guest(daemon.address, "Bob") as bob:
            assert bob.mirror.props == ann.mirror.props
            assert bob.mirror.props["cube 1"].face.text == "V"
            assert 15 < bob.mirror.hud.seconds <= 20


async def test_msgpack_and_json_carry_the_same_messages(daemon, http):
    snapshots = []
    for name, send, decode in (("Ann", json.dumps, json.loads), ("Bob", msgpack.packb, msgpack.unpackb)):
        async with http.ws_connect(f"{daemon.address}ws") as connection:
            data = send(hello(name))
            await (connection.send_str if isinstance(data, str) else connection.send_bytes)(data)
            snapshots.append(decode((await connection.receive()).data)[1])
    assert snapshots[0] == snapshots[1]
    assert snapshots[0]["t"] == "snapshot"


async def test_clients_that_deflate_get_the_same_whenever_they_come_and_whatever_they_alone_are_told(
    daemon, http
):
    async def read(connection, lines):
        while "the end" not in lines:
            lines += [
                m["text"]
                for m in await connection.receive_json()
                if m["t"] == "chat" and not m.get("private")
            ]

    heard = []
    async with (
        Guest(daemon.address, "Hana", key=daemon.gate.keys.host_key) as hana,
        asyncio.TaskGroup() as group,
    ):
        for number in range(12):
            connection = await http.ws_connect(f"{daemon.address}ws", compress=15 * bool(number))
            assert bool(connection.compress) == bool(number)
            hana.say(f"a line before guest {number} comes")
            await connection.send_json(hello(f"Guest {number}"))
            await connection.send_json({"t": "say", "text": "!help"})
            heard.append([])
            group.create_task(read(connection, heard[-1]))
            await until(lambda: "!help" in heard[-1])
        hana.say("the end")
    assert [lines for lines in heard if lines != heard[0][-len(lines) :]] == []


async def test_a_small_frame_that_inflates_past_the_limit_ends_its_connection(daemon, http):
    async with http.ws_connect(f"{daemon.address}ws", compress=15) as connection:
        await connection.send_json(hello("Eve", padding=" " * 2_000_000))
        assert b"welcome" not in repr([frame.data async for frame in connection]).encode()
    assert guests_of(daemon) == {}


@pytest.mark.parametrize("compress", [0, 15])
async def test_a_message_may_have_exactly_4096_bytes(daemon, http, compress):
    async with http.ws_connect(f"{daemon.address}ws", compress=compress) as connection:
        await connection.send_str(json.dumps(hello("Ann")).ljust(4096))
        assert (await connection.receive_json())[0]["t"] == "welcome"
        await connection.send_str('{"t": "ping", "x": "é"}'.ljust(4096))
        assert "pong" not in repr([frame.data async for frame in connection])


async def test_a_token_is_the_same_person_and_a_seat_keeps_its_name(daemon, http):
    async with Guest(daemon.address, "Ann") as ann:
        ann.say("!join")
        await ann.hears("seat 1")
    welcome = ann.mirror.welcome
    assert (await first_reply(http, daemon, hello("Ann")))["reason"] == "name"
    assert (await first_reply(http, daemon, hello("Ann", token=welcome.token[:-1] + "x")))["reason"] == "name"
    again = await first_reply(http, daemon, hello("", token=welcome.token))
    assert (again["you"], again["name"]) == (welcome.you, "Ann")


async def test_a_second_window_replaces_the_first(daemon):
    async with (
        Guest(daemon.address, "Ann") as first,
        Guest(daemon.address, "", token=first.mirror.welcome.token),
    ):
        with pytest.raises(RefusedError, match="another window"):
            await first.task
        assert daemon.rooms["main"].live.room.state.people[f"web:{first.mirror.welcome.you}"].present


@pytest.mark.parametrize(
    "name", ["ann", "Аnn", "A\u202enn", "W0rldHost", "Bob (host)", "", "\u3164", "!join", "x" * 25]
)
async def test_a_name_in_use_or_unfit_is_refused(daemon, http, name):
    async with Guest(daemon.address, "Ann"):
        assert (await first_reply(http, daemon, hello(name)))["reason"] == "name"


async def test_control_and_direction_characters_reach_nobody(daemon, caplog):
    caplog.set_level(logging.INFO, "worldhost")
    async with Guest(daemon.address, "E\x1b[2Jve\u202e\n") as eve:
        eve.say("a\x07\r\nworldhost: \u2066b" + "\u0363" * 50)
        line = await eve.hears("worldhost:")
    assert (line.name, line.text) == ("E[2Jve", "a worldhost: b" + "\u0363" * 4)
    assert "2Jve" not in caplog.text


async def test_only_the_key_makes_a_host_and_no_secret_is_logged(daemon, http, caplog):
    caplog.set_level(logging.DEBUG)
    key = daemon.gate.keys.host_key
    assert "host" not in await first_reply(http, daemon, hello("Ann", host=True))
    assert (await first_reply(http, daemon, hello("Bob", key=key[:-1])))["reason"] == "key"
    welcome = await first_reply(http, daemon, hello("Hana", key=key))
    assert welcome["host"]
    assert "host" not in await first_reply(http, daemon, hello("Hana", token=welcome["token"]))
    assert "not the host key" in caplog.text
    assert key[:-1] not in caplog.text
    assert welcome["token"] not in caplog.text


async def test_guessing_the_key_locks_out_that_address_alone(daemon, http):
    right = hello("Hana", key=daemon.gate.keys.host_key)
    for guess in range(10):
        assert (await first_reply(http, daemon, hello("Eve", key=f"k{guess}"), headers=FAR_AWAY))[
            "reason"
        ] == "key"
    assert (await first_reply(http, daemon, right, headers=FAR_AWAY))["reason"] == "busy"
    assert (await first_reply(http, daemon, right))["host"]


async def test_a_password_keeps_strangers_out(tmp_path, http):
    async with daemon_in(tmp_path, password="gondola") as daemon:
        replies = [
            await first_reply(http, daemon, hello("Ann", password=given)) for given in ("", "boat", "gondola")
        ]
    assert [reply.get("reason", reply["t"]) for reply in replies] == ["password", "password", "welcome"]


async def test_another_sites_page_is_refused(daemon, http):
    assert (await first_reply(http, daemon, hello("Ann"), origin=daemon.address.rstrip("/")))[
        "t"
    ] == "welcome"
    for origin in ("https://example.org", "null"):
        with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
            await first_reply(http, daemon, hello("Eve"), origin=origin)


@pytest.mark.parametrize("limit", ["connections", "connections_per_address", "joins_per_minute"])
async def test_connections_past_a_limit_are_refused(tmp_path, http, limit):
    async with daemon_in(tmp_path, {"limits": Limits(**{limit: 2})}) as daemon:
        held = [await http.ws_connect(f"{daemon.address}ws", headers=FAR_AWAY) for _ in range(2)]
        with pytest.raises(aiohttp.WSServerHandshakeError, match="429"):
            await http.ws_connect(f"{daemon.address}ws", headers=FAR_AWAY)
        for connection in held:
            await connection.close()


async def test_another_version_is_refused_by_name(daemon, http):
    assert "version 1" in (await first_reply(http, daemon, hello("Ann", version=2)))["text"]


@pytest.mark.parametrize(
    "rubbish",
    [
        b"\xc1",
        b"\x91" * 4000,
        b"\xdd\xff\xff\xff\xff",
        '{"t":"say"}',
        '{"t":"ping","x":' + "[" * 4000,
        "x" * 5000,
    ],
    ids=["no msgpack", "nested msgpack", "endless list", "missing field", "nested json", "too long"],
)
async def test_rubbish_ends_its_own_connection_and_no_other(daemon, http, rubbish):
    async with Guest(daemon.address, "Ann") as ann, http.ws_connect(f"{daemon.address}ws") as eve:
        await eve.send_json(hello("Eve"))
        await until(lambda: "Eve" in guests_of(daemon))
        await (eve.send_str if isinstance(rubbish, str) else eve.send_bytes)(rubbish)
        await until(lambda: "Eve" not in guests_of(daemon))
        ann.say("!join")
        assert await ann.hears("seat 1")


async def test_a_flood_reaches_nobody_and_ends_its_connection(daemon, http):
    async with Guest(daemon.address, "Ann") as ann, http.ws_connect(f"{daemon.address}ws") as eve:
        await eve.send_json(hello("Eve"))
        for _ in range(sockets.FRAMES_PER_TEN_SECONDS + 1):
            await eve.send_json({"t": "say", "text": "spam"})
        await until(lambda: any(people.gone for people in ann.got(wire.People)))
        assert len(ann.lines("spam")) == 10


async def test_a_client_that_never_reads_is_dropped_and_the_others_miss_nothing(daemon, http, monkeypatch):
    monkeypatch.setattr(fanout, "MAX_BACKLOG_BYTES", 200_000)
    async with Guest(daemon.address, "Hana", key=daemon.gate.keys.host_key) as hana:
        deaf = await http.ws_connect(f"{daemon.address}ws")
        await deaf.send_json(hello("Eve"))
        eve = await until(lambda: guests_of(daemon).get("Eve"))
        eve.client.transport.get_extra_info("socket").setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 4096)
        said = 0
        while "Eve" in guests_of(daemon):
            for _ in range(100):
                hana.say("語" * 400)
            said += 100
            await until(lambda said=said: len(hana.lines("語")) == said)
        assert not hana.got(Lost)


async def test_a_silent_connection_is_dropped_but_a_quiet_person_stays(tmp_path, http, monkeypatch):
    monkeypatch.setattr(pulse, "PING_SECONDS", 0.5)
    monkeypatch.setattr(sockets, "HELLO_SECONDS", 0.5)
    async with daemon_in(tmp_path) as daemon, Guest(daemon.address, "Ann") as ann:
        mute = await http.ws_connect(f"{daemon.address}ws")
        half_open = await http.ws_connect(f"{daemon.address}ws", autoping=False)
        await half_open.send_json(hello("Eve"))
        await until(lambda: any(people.gone for people in ann.got(wire.People)))
        assert list(guests_of(daemon)) == ["Ann"]
        assert b"hello in time" in (await mute.receive()).data


async def test_a_connection_that_sends_no_request_is_closed(tmp_path, monkeypatch):
    monkeypatch.setattr("worldhost.daemon.daemon.IDLE_SECONDS", 0.1)
    async with daemon_in(tmp_path) as daemon:
        for start in (b"", b"GET / HT"):
            reader, writer = await asyncio.open_connection("127.0.0.1", daemon.port)
            writer.write(start)
            assert await asyncio.wait_for(reader.read(), 10) == b""
            writer.close()


async def test_500_clients_that_reconnect_at_once_all_get_the_right_wall(daemon):
    crowd = [Guest(daemon.address, f"Guest {number}") for number in range(500)]
    tasks = []
    for guest in crowd:  # a first try has only ten seconds
        tasks.append(asyncio.create_task(guest.connection.run()))
        if len(tasks) % 50 == 0:
            await until(lambda: all(each.mirror.props for each in crowd[: len(tasks)]), 120)
    async with Guest(daemon.address, "Ann") as ann:
        for name, guest in guests_of(daemon).items():
            if name != "Ann":
                guest.client.transport.abort()
        for line in ("!join", "!start", "1 15", "venice", "doge"):
            ann.say(line)
        await until(lambda: ann.mirror.props["cube 18"].face.text == "E")
        await until(lambda: all(len(guest.got(wire.Welcome)) > 1 for guest in crowd), 120)
        await until(lambda: all(guest.mirror.props == ann.mirror.props for guest in crowd), 120)
    assert len(daemon.rooms["main"].live.room.state.people) == 501
    for task in tasks:
        task.cancel()
    await asyncio.wait(tasks)


async def test_a_line_sent_during_a_reconnect_arrives_once_or_is_reported(daemon):
    async with Guest(daemon.address, "Ann") as ann, Guest(daemon.address, "Bob") as bob:
        ann.say("line before")
        await bob.hears("line before")
        guests_of(daemon)["Ann"].client.transport.abort()
        ann.say("line into a dead connection")
        await until(lambda: ann.got(Lost))
        ann.say("line while away")
        await until(lambda: len(ann.got(wire.Welcome)) == 2)
        ann.say("line after")
        await bob.hears("line after")
    assert [line.text for line in bob.lines("line ")] == ["line before", "line after"]
    assert sorted(line.text for line in ann.got(NotSent)) == [
        "line into a dead connection",
        "line while away",
    ]
