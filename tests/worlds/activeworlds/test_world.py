"""People, chat and the connection, through the stand-in library."""

import gc
import logging

import pytest

from tests.support.daemons import until
from tests.worlds.activeworlds.rooms import ADDRESS, lobby
from tests.worlds.activeworlds.standin import CITIZEN, HOST, PASSWORD
from worldhost import port
from worldhost.errors import UserError
from worldhost.worlds.activeworlds import library, world
from worldhost.worlds.activeworlds.attributes import Attributes


async def test_hosts_are_known_by_number_and_a_hosts_bot_or_namesake_is_none(rooms, universe):
    room = await rooms()
    bot = universe.come("[Helper]", HOST)
    bot.say("!end")
    for name, citizen in [("Hana", HOST), ('"Hana"', 0), ("Owner", CITIZEN)]:
        await room.greet(name, citizen)
    assert [(who.name, who.host) for who in room.got(port.Entered)] == [
        ("Hana", True),
        ('"Hana"', False),
        ("Owner", False),
    ]
    assert not room.got(port.Said)


async def test_with_no_list_of_hosts_the_bots_citizen_hosts(rooms):
    room = await rooms(hosts=None)
    await room.greet("Owner", CITIZEN)
    assert room.got(port.Entered)[0].host


async def test_a_tourist_is_the_same_person_later_but_a_namesake_gets_no_whisper(rooms):
    room = await rooms()
    first = await room.greet('"Bob"', 0)
    first.leave()
    again, namesake = await room.greet('"bob"', 0), await room.greet('"Bob"', 0)
    assert first.person == again.person != namesake.person
    room.send(port.Line("Your code", again.person))
    await until(lambda: again.heard("Your code"))
    assert not namesake.heard()


async def test_a_citizen_whose_old_session_lingers_does_not_leave_with_it(rooms):
    room = await rooms()
    old, new = await room.greet("Ann", 7), await room.greet("Ann", 7)
    old.leave()
    new.say("here")
    assert await room.gets(port.Said) == [port.Said(old.person, "here")]
    assert not room.got(port.Left)


async def test_someone_of_whom_the_server_never_told_plays_as_a_guest_until_gone(rooms, universe):
    room = await rooms()
    far = universe.come("Hana", HOST, noticed=False)
    far.say("venice")
    (said,) = await room.gets(port.Said)
    assert room.got(port.Entered) == [port.Entered(said.person, "Hana", host=False)]
    far.leave(noticed=False)
    room.send(port.Line("A clue", said.person))
    assert await room.gets(port.Left) == [port.Left(said.person)]


async def test_answers_count_on_every_channel(rooms):
    room = await rooms()
    ann = await room.greet("Ann")
    for channel in (0, 1, 2):
        ann.say(f"answer {channel}", kind=channel % 2, channel=channel)
    assert [said.text for said in await room.gets(port.Said, 3)] == ["answer 0", "answer 1", "answer 2"]


@pytest.mark.parametrize(
    ("caretaker", "whole_world", "public", "private"),
    [(0, False, "say", "whisper"), (1, False, "console", "console"), (1, True, "console", "console")],
)
async def test_a_caretaker_speaks_in_colour(rooms, universe, caretaker, whole_world, public, private):
    universe.state.caretaker = caretaker
    room = await rooms(whole_world=whole_world)
    ann = await room.greet("Ann")
    room.send(port.Line("Hello"), port.Line("A clue", ann.person, "blue"))
    await until(lambda: ann.heard("A clue"))
    hello, clue = ann.heard()
    assert (hello.kind, clue.kind, clue.colour) == (public, private, 0xC8 * caretaker)
    assert bool(hello.session) == (caretaker and not whole_world)
    assert universe.state.is_global == whole_world


async def test_a_bot_that_stops_being_a_caretaker_whispers_the_same_line(rooms, universe):
    universe.state.caretaker = 1
    room = await rooms()
    ann = await room.greet("Ann")
    universe.state.caretaker = 0
    room.send(port.Line("A clue", ann.person, "blue"))
    assert [line.kind for line in await until(ann.heard)] == ["whisper"]


async def test_a_burst_of_lines_stays_under_the_rate_and_in_order(rooms, universe):
    room = await rooms()
    ann = await room.greet("Ann")
    room.send(*(port.Line(str(number)) for number in range(110)))
    await until(lambda: ann.heard("109"))
    assert [line.text for line in ann.heard()] == [str(number) for number in range(110)]
    assert not universe.state.too_fast


@pytest.mark.parametrize(
    ("encoding", "codec", "arrives"),
    [("auto", "utf-8", "é € ★ Ж"), ("wide", "utf-8", "é € ★ Ж"), ("windows-1252", "cp1252", "é € * ?")],
)
async def test_text_crosses_in_each_encoding(rooms, universe, encoding, codec, arrives):
    universe.codec = codec
    room = await rooms(encoding=encoding)
    zoe = await room.greet("Zoë")
    zoe.say("caffè €")
    room.send(port.Line("é € ★ Ж"), port.Line("é" * 300 + "\0\ud800", zoe.person))
    await until(lambda: len(zoe.heard()) == 2)
    assert [line.text for line in zoe.heard()] == [arrives, "é" * (255 // len("é".encode(codec)))]
    assert (await room.gets(port.Said))[0].text == "caffè €"
    assert room.got(port.Entered)[0].name == "Zoë"


async def test_where_is_answered_by_the_adapter_but_not_without_end(rooms):
    room = await rooms()
    ann = await room.greet("Ann")
    for _ in range(10):
        ann.say(" !Where am I")
    ann.say("done")
    assert await room.gets(port.Said) == [port.Said(ann.person, "done")]
    room.send(port.Line("end"))
    await until(lambda: ann.heard("end"))
    assert [line.kind for line in ann.heard("Venice3d 6.5N 11.5E 12a")] == ["whisper"] * 3


async def test_someone_put_out_is_ignored_until_they_type_a_command(rooms):
    room = await rooms()
    ann = await room.greet("Ann")
    room.send(port.Eject(ann.person, "The host has put you out."))
    await room.gets(port.Left)
    ann.say("venice")
    ann.say("!join")
    assert await room.gets(port.Said) == [port.Said(ann.person, "!join")]
    assert len(room.got(port.Entered)) == 2
    await until(lambda: ann.heard("put you out"))


async def test_with_props_off_the_old_wall_goes_and_guests_get_the_link(rooms, universe):
    await (await (await rooms(lobby())).built()).stop()
    room = await rooms(lobby(), props=False)
    ann = await room.greet("Ann")
    await until(lambda: ann.heard(ADDRESS) and not universe.things())


async def test_after_the_silent_reconnect_only_those_still_there_enter_and_edits_are_mended(rooms, universe):
    room = await (await rooms(lobby())).built()
    ann, bob = await room.greet("Ann"), await room.greet("Bob")
    universe.c.sim_drop(471)
    (down,) = await room.gets(port.WorldDown)
    bob.leave()
    emptied = [thing for thing in universe.things() if thing.x // 1000 == -12]
    for thing in emptied:
        universe.c.sim_demolish(thing.id)
    room.events.clear()
    edits = universe.state.edits
    universe.c.sim_reconnect()
    await room.built()
    assert "connection was lost" in str(down.reason)
    assert room.events == [port.WorldUp(), port.Entered(ann.person, "Ann")]
    assert (universe.state.logins, universe.state.edits) == (1, edits + len(emptied))


async def test_if_the_sdk_never_reconnects_a_new_bot_takes_the_old_ones_place(rooms, universe, monkeypatch):
    monkeypatch.setattr(world, "RECONNECT_SECONDS", 0.2)
    room = await rooms()
    universe.c.sim_drop(471)
    universe.state.down = 0
    await room.gets(port.WorldUp, 2)
    assert (universe.state.logins, universe.state.bots) == (2, 1)


@pytest.mark.parametrize(("code", "remedy"), [(466, "ejected"), (467, "bots right")])
async def test_an_ejected_bot_stays_out(rooms, universe, code, remedy):
    room = await rooms()
    universe.c.sim_drop(code)
    with pytest.raises(UserError, match=remedy):
        await room.task
    assert (universe.state.logins, universe.state.bots) == (1, 0)


@pytest.mark.parametrize(
    ("state", "settings", "remedy"),
    [
        ({"password": b"other"}, {}, "privilege password is wrong"),
        ({"login_code": 3}, {}, "Check 'citizen'"),
        ({"login_code": 58}, {}, "newer one"),
        ({"enter_code": 32}, {}, "caretaker"),
        ({}, {"build": 101}, "Correct 'build'"),
        ({}, {"library": "aw64.dll"}, "no such file. Set 'library'"),
        ({}, {"library": "password.txt"}, "cannot be loaded"),
        ({}, {"password_file": "", "password_env": PASSWORD}, "variable that 'password_env' names"),
    ],
)
async def test_what_only_a_user_can_mend_ends_the_tries(rooms, universe, caplog, state, settings, remedy):
    caplog.set_level(logging.DEBUG)
    for name, value in state.items():
        setattr(universe.state, name, value)
    room = await rooms(**settings)
    with pytest.raises(UserError, match=remedy) as caught:
        await room.task
    assert PASSWORD not in f"{caught.value} {caplog.text}"
    assert universe.state.logins <= 1


@pytest.mark.parametrize(
    ("name", "value", "cause"),
    [("down", 1, "cannot be reached"), ("login_code", 59, "bot slot"), ("enter_code", 27, "not running")],
)
async def test_what_may_pass_is_tried_again(rooms, universe, monkeypatch, name, value, cause):
    monkeypatch.setenv("WORLDHOST_AW_PASSWORD", PASSWORD)
    setattr(universe.state, name, value)
    room = await rooms(password_file="")
    assert cause in str(room.events[0].reason)
    setattr(universe.state, name, 0)
    await room.gets(port.WorldUp)
    assert universe.state.bots == 1


async def test_handlers_outlive_a_collection(rooms):
    room = await rooms()
    gc.collect()
    litter = [library._EventHandler(lambda: None) for _ in range(100)]  # which would take their places
    assert (await room.greet("Ann")).person
    del litter


async def test_every_call_that_was_made_has_its_types_declared(rooms, universe):
    universe.state.caretaker = 1
    room = await (await rooms(lobby(), encoding="wide")).built()
    await room.stop()
    used = {name: call for name, call in vars(library.open_library(universe.path).c).items() if "aw_" in name}
    assert "aw_create" in used
    assert [name for name, call in used.items() if call.argtypes is None] == []


async def test_two_rooms_share_one_library_and_keep_their_own_walls(rooms, universe):
    one = await (await rooms(lobby())).built()
    other = await rooms(lobby(), name="other", position="8.5N 11.5E 12a")
    await other.built(len(one.props))
    (await one.greet("Ann")).click(max(universe.showing("5"), key=lambda thing: thing.z))
    assert [click.prop for click in await other.gets(port.Clicked)] == ["cube 5"]
    assert not one.got(port.Clicked)


async def test_a_click_counts_on_an_object_that_has_only_just_been_built(rooms, universe, monkeypatch):
    room, props = await rooms(), lobby()
    ann, call = await room.greet("Ann"), Attributes.call

    def call_and_click(self, name, *numbers, text=None):
        call(self, name, *numbers, text=text)
        if name == "aw_object_add":
            ann.click(universe.things()[-1])

    monkeypatch.setattr(Attributes, "call", call_and_click)
    room.send(port.Change(props, ()))
    clickable = {prop.id for prop in props if prop.clickable}
    assert {click.prop for click in await room.gets(port.Clicked, len(clickable))} == clickable
