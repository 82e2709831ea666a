"""Rule G8: a guest is never lost or locked out."""

import asyncio

import aiohttp
import pytest

from tests.support.daemons import Guest, daemon_in, until
from tests.support.games import SMALL_BOARD
from worldhost.wire import messages as wire
from worldhost.wire.connection import Lost, RefusedError
from worldhost.worlds.builtin import asks, presence, pulse

ROOM = {"board": str(SMALL_BOARD), "settings": {"min_players": 1}}


@pytest.fixture
async def daemon(tmp_path):
    async with daemon_in(tmp_path, **ROOM) as daemon:
        yield daemon


def endpoint_of(daemon):
    return daemon.rooms["main"].endpoint


def here(daemon, room="main"):
    return sorted(
        person.name for person in daemon.rooms[room].live.room.state.people.values() if person.present
    )


def host_of(daemon, name="Hana", **hello):
    return Guest(daemon.address, name, key=daemon.gate.keys.host_key, **hello)


async def refusal_of(address, name, **hello):
    with pytest.raises(RefusedError) as refused:
        async with Guest(address, name, **hello):
            pass
    return refused.value.reason, refused.value.why


async def seated_and_gone(daemon, name="Ann"):
    async with Guest(daemon.address, name) as guest:
        guest.say("!join")
        await guest.hears("seat")
    await until(lambda: guest.mirror.welcome.you not in endpoint_of(daemon).world.guests)
    return guest.mirror.welcome


async def asking(daemon, name):
    guest = Guest(daemon.address, name, ask=True)
    guest.task = asyncio.create_task(guest.connection.run())
    guest.number = (await until(lambda: guest.got(wire.Waiting)))[0].number
    return guest


async def test_a_reload_is_no_leaving_and_private_lines_wait(daemon, monkeypatch):
    ann = await seated_and_gone(daemon)
    async with host_of(daemon) as hana:
        hana.say("!start")
        await hana.hears("Ann")
        hana.say("!mute Ann")
        await until(lambda: daemon.rooms["main"].live.room.state.people[f"web:{ann.you}"].muted)
        await hana.hears("muted")
        assert here(daemon) == ["Ann", "Hana"]
        async with Guest(daemon.address, "", token=ann.token) as back:
            assert (await back.hears("muted")).private
            assert not any(people.gone for people in hana.got(wire.People))
            monkeypatch.setattr(presence, "GRACE_SECONDS", 0.05)
        await until(lambda: here(daemon) == ["Hana"] and ann.you not in hana.mirror.people)


async def test_the_code_or_the_link_makes_another_device_the_same_person(daemon):
    ann = await seated_and_gone(daemon)
    assert await refusal_of(daemon.address, "ann") == ("name", "absent")
    assert await refusal_of(daemon.address, "Ann", code="2222-2222") == ("name", "code")
    async with Guest(daemon.address, "Annie", code=f" {ann.code.lower().replace('-', ' ')}") as phone:
        assert (phone.mirror.welcome.you, phone.mirror.welcome.name) == (ann.you, "Ann")
        assert await refusal_of(daemon.address, "Ann", ask=True) == ("name", "taken")
        async with Guest(ann.link, "") as laptop:
            assert laptop.mirror.welcome.you == ann.you
            laptop.say("!me")
            assert ann.link in (await laptop.hears(ann.code)).text
            with pytest.raises(RefusedError, match="another window"):
                await phone.task
    assert endpoint_of(daemon).code_of(f"web:{ann.you}") == ann.code


async def test_a_host_lets_in_one_of_two_who_ask_for_a_name(daemon, monkeypatch):
    ann = await seated_and_gone(daemon)
    async with host_of(daemon) as hana:
        eve, true, late, bored = [await asking(daemon, "ann") for _ in range(4)]
        bored.task.cancel()
        await until(lambda: len(endpoint_of(daemon).asks()) == 3)
        await hana.hears(f"!letin {true.number}")
        assert not eve.mirror.props
        endpoint_of(daemon).answer(eve.number, False)
        for number in (true.number, true.number, late.number):
            hana.say(f"!letin {number}")
        await hana.hears("here again")
        await until(lambda: true.mirror.welcome)
        assert (true.mirror.welcome.you, true.mirror.welcome.name) == (ann.you, "Ann")
        refusals = await asyncio.gather(eve.task, late.task, return_exceptions=True)
        assert [refusal.why for refusal in refusals] == ["declined", "taken"]
        assert len(hana.lines("You have let Ann in")) == len(hana.lines("Nobody with that number")) == 1
        await true.__aexit__()
    await until(lambda: not endpoint_of(daemon).world.guests)
    monkeypatch.setattr(asks, "ASK_SECONDS", 0.01)
    assert await refusal_of(daemon.address, "Ann", ask=True) == ("name", "unanswered")


async def test_a_pass_outlasts_a_new_password_and_a_restart_but_not_a_kick(tmp_path):
    async with daemon_in(tmp_path, **ROOM) as daemon:
        ann, bob = await seated_and_gone(daemon), await seated_and_gone(daemon, "Bob")
    async with daemon_in(tmp_path, **ROOM, password="gondola") as daemon, host_of(daemon) as hana:
        stranger = daemon.gate.keys.token("abc", "Eve")  # as another room of this daemon gives it
        assert await refusal_of(daemon.address, "", token=stranger) == ("password", "")
        async with (
            Guest(daemon.address, "", token=ann.token),
            Guest(daemon.address, "", token=bob.token) as kicked,
        ):
            hana.say("!kick Bob")
            await until(kicked.task.done)
            assert "Bob" not in here(daemon)
    async with daemon_in(tmp_path, **ROOM, password="gondola") as daemon:
        assert await refusal_of(daemon.address, "", token=bob.token) == ("password", "")
        assert await refusal_of(daemon.address, "", code=bob.code) == ("name", "code")
        async with Guest(daemon.address, "", token=bob.token, password="gondola") as back:
            assert back.mirror.welcome.you == bob.you


async def test_a_player_keeps_the_pass_that_a_crash_kept_from_the_disk(tmp_path):
    async with daemon_in(tmp_path, **ROOM) as daemon, Guest(daemon.address, "Ann") as ann:
        for line in ("!join", "!start"):
            ann.say(line)
        await until(lambda: ann.mirror.personal.pick)
    (daemon.data.room("main") / "guests.json").unlink()
    async with (
        daemon_in(tmp_path, **ROOM, password="gondola") as daemon,
        Guest(daemon.address, "", token=ann.mirror.welcome.token) as back,
    ):
        assert back.mirror.welcome.you == ann.mirror.welcome.you


@pytest.mark.parametrize("command", ["!mute", "!ban"])
async def test_lines_straight_after_hello_do_not_slip_past_a_mute_or_ban(daemon, command):
    eve = await seated_and_gone(daemon, "Eve")
    async with host_of(daemon) as hana, aiohttp.ClientSession() as http:
        hana.say(f"{command} Eve")
        person = daemon.rooms["main"].live.room.state.people[f"web:{eve.you}"]
        await until(lambda: person.muted or person.banned)
        async with http.ws_connect(f"{daemon.address}ws") as socket:
            await socket.send_json({"t": "hello", "version": 1, "token": eve.token})
            await socket.send_json({"t": "say", "text": "rude", "n": 9})
            first = await socket.receive_json()
            if command == "!ban":
                assert [(message["t"], message["why"]) for message in first] == [("refused", "banned")]
            while command == "!mute" and {"t": "heard", "n": 9} not in first:
                first = await socket.receive_json()
        hana.say("the end")
        await hana.hears("the end")
    assert not hana.lines("rude")


async def test_real_names_stand_side_by_side_and_their_imitations_do_not(daemon):
    for name in ("Ian", "Lan", "Ella", "Elia", "Arnie", "Amie", "Ida"):
        await seated_and_gone(daemon, name)
    for name in ("EIIa", "lda", "web:0123456789ab"):
        assert (await refusal_of(daemon.address, name))[0] == "name"


async def test_a_host_needs_no_name(daemon):
    async with host_of(daemon, "") as first, host_of(daemon, "Host") as second:
        assert [host.mirror.welcome.name for host in (first, second)] == ["Host", "Host 2"]
        assert first.mirror.welcome.code == ""
    await until(lambda: not endpoint_of(daemon).world.guests)
    async with host_of(daemon, "") as again:
        assert again.mirror.welcome.you == first.mirror.welcome.you


async def test_a_closed_room_says_so_for_good(daemon):
    address = daemon.room_address("main")
    async with Guest(address, "Ann") as ann, Guest(address, "", screen=True) as screen:
        await daemon.registry.close("main")
        refusals = await asyncio.gather(ann.task, screen.task, return_exceptions=True)
    # Clients of 1.0.0 stop at "ejected".
    assert [(refusal.reason, refusal.why) for refusal in refusals] == [("ejected", "closed")] * 2
    assert not ann.got(Lost)
    assert await refusal_of(address, "", token=ann.mirror.welcome.token) == ("ejected", "closed")


async def test_after_a_merge_both_browsers_are_the_one_person(daemon):
    old, new = await seated_and_gone(daemon), await seated_and_gone(daemon, "Annie")
    async with host_of(daemon) as hana:
        hana.say("!merge Ann Annie")
        await until(lambda: f"web:{old.you}" not in daemon.rooms["main"].live.room.state.seats)
        for proof in ({"token": old.token}, {"code": old.code}):
            async with Guest(daemon.address, "Ann", **proof) as back:
                assert (back.mirror.welcome.you, back.mirror.welcome.name) == (new.you, "Annie")


async def test_a_guest_whose_phone_has_died_asks_at_once_and_hears_whether_a_host_is_there(
    daemon, monkeypatch
):
    monkeypatch.setattr(pulse, "PROBE_SECONDS", 0.4)
    async with aiohttp.ClientSession() as session:
        phone = await session.ws_connect(daemon.room_address("main") + "ws", autoping=False)
        await phone.send_json({"t": "hello", "version": wire.VERSION, "name": "Ann", "dozes": True})
        (you,) = await until(lambda: list(endpoint_of(daemon).world.guests))
        assert await refusal_of(daemon.address, "Ann") == ("name", "absent")
        ann = await asking(daemon, "Ann")
        assert "No host is here" in ann.got(wire.Waiting)[-1].text
        async with host_of(daemon) as hana:
            await until(lambda: "Waiting for a host" in ann.got(wire.Waiting)[-1].text)
            await hana.hears(f"!letin {ann.number}")
            hana.say(f"!letin {ann.number}")
            assert (await until(lambda: ann.mirror.welcome)).you == you
        await ann.__aexit__()
