"""Masks, gestures, and where the show places people."""

import contextlib
import math
from itertools import combinations
from random import Random

import pytest

from tests.support.daemons import Guest, daemon_in, until
from worldhost.stage.bulletin import Tag
from worldhost.stage.figures import GESTURES
from worldhost.wire import messages as wire
from worldhost.worlds.builtin.crowd import MAX_AVATARS, Crowd
from worldhost.worlds.builtin.ground import GAP

GROUND = ((-10.0, 0.0, 2.0), (10.0, 0.0, 8.0))


def avatar(guest, name):
    return next(person for person in guest.mirror.people.values() if person.name == name)


def crowd_of(people):
    crowd = Crowd(GROUND, lambda _: None)
    for number in range(people):
        crowd.add(str(number), f"Guest {number}", ("fox", "red"), host=False, bot=False)
    return crowd


async def test_gestures_reach_only_those_who_want_them_and_not_too_often(tmp_path):
    async with (
        daemon_in(tmp_path) as daemon,
        Guest(daemon.address, "Ann") as ann,
        Guest(daemon.address, "", screen=True, wants=("emote", "figures")) as screen,
    ):
        for line in ("!wave", "!tanzen", "!clap", "!laugh", "!think"):
            ann.say(line, whisper=True)
        await ann.hears("Catch your breath")
        await until(lambda: len(screen.got(wire.Emote)) == 4)
        assert screen.got(wire.Emote)[1] == wire.Emote("dance", "Ann", "💃", ann.mirror.welcome.you)
        assert screen.mirror.wardrobe.movements.keys() >= GESTURES.keys()
        assert not ann.got(wire.Emote) and not ann.got(wire.Figures)


@pytest.mark.parametrize("is_host", [False, True])
async def test_a_mask_and_a_colour_outlast_a_restart(tmp_path, is_host):
    def enters(daemon, **hello):
        return Guest(daemon.address, "Ann", key=daemon.gate.keys.host_key * is_host, **hello)

    async with daemon_in(tmp_path) as daemon, enters(daemon) as ann:
        ann.say("!mask walrus", whisper=True)
        await ann.hears("Masks: fox, cat")
        ann.say("!maske Eule", whisper=True)
        ann.say("!mask blue", whisper=True)
        await until(lambda: (avatar(ann, "Ann").mask, avatar(ann, "Ann").own_colour) == ("🦉", "#3f86e0"))
        token = ann.mirror.welcome.token
    async with daemon_in(tmp_path) as daemon, enters(daemon, token=token) as ann:
        await until(lambda: ann.mirror.people)
        assert (avatar(ann, "Ann").mask, avatar(ann, "Ann").own_colour) == ("🦉", "#3f86e0")


async def test_a_given_look_is_nobody_elses_and_outlasts_a_restart(tmp_path):
    async with daemon_in(tmp_path) as daemon, contextlib.AsyncExitStack() as stack:
        guests = [await stack.enter_async_context(Guest(daemon.address, f"Guest {n}")) for n in range(12)]
        await until(lambda: len(guests[0].mirror.people) == 12)
        worn = [(one.mask, one.own_colour) for one in guests[0].mirror.people.values()]
        assert len(set(worn)) == 12
        assert [len(set(some)) for some in zip(*worn[:8], strict=True)] == [8, 8]
        token = guests[5].mirror.welcome.token
    async with daemon_in(tmp_path) as daemon, Guest(daemon.address, "Guest 5", token=token) as back:
        await until(lambda: back.mirror.people)
        assert (avatar(back, "Guest 5").mask, avatar(back, "Guest 5").own_colour) == worn[5]


async def test_the_turn_steps_forward_the_host_reads_along_and_the_solver_cheers_and_wins(tmp_path):
    async with (
        daemon_in(tmp_path, board="venice", settings={"min_players": 2}) as daemon,
        Guest(daemon.address, "Ann", wants=("emote",)) as ann,
        Guest(daemon.address, "Bo") as bo,
        Guest(daemon.address, "Hana", key=daemon.gate.keys.host_key) as host,
    ):
        for guest in (ann, bo):
            guest.say("!join")
            await until(lambda guest=guest: "!leave" in [b.line for b in guest.mirror.personal.buttons])
        host.say("!start")
        player = await until(lambda: next((each for each in (ann, bo) if each.mirror.personal.pick), None))
        name, wall = player.mirror.welcome.name, daemon.rooms["main"].live.room.state.wall
        await until(lambda: avatar(host, name).on_turn)
        assert avatar(host, name).at[2] == host.mirror.backdrop.crowd[1][2]
        question, cubes = max(wall.cubes.items(), key=lambda word: len(word[1]))
        player.say(f"{cubes[0]} {cubes[-1]}")
        await until(lambda: any(f"({question})" in note for note in host.mirror.personal.notes))
        player.say(wall.words[question].answer)
        await until(lambda: [(e.gesture, e.name) for e in ann.got(wire.Emote)] == [("cheer", name)])
        host.say("!end")
        await until(lambda: avatar(host, name).at[1] > 10)
        host.say("!new")
        await until(lambda: avatar(host, name).at[1] == 0)


@pytest.mark.parametrize(("wanted", "kept"), [((50, 0, -9), (10, 0, 2)), ((0, 9, -40), (0, 9, 1.5))])
async def test_nobody_leaves_the_scene_or_enters_the_wall(wanted, kept):
    crowd = crowd_of(1)
    crowd.move("0", wire.Move(wanted))
    await until(lambda: crowd.avatars["0"].at == kept)


def test_teams_stand_apart():
    crowd = crowd_of(20)
    for person in crowd.avatars:
        crowd.tag(person, Tag("AB"[int(person) % 2]))
    crowd.publish()
    assert all((each.at[0] < -1) if each.team == "A" else (each.at[0] > 1) for each in crowd.avatars.values())


@pytest.mark.parametrize(("people", "teams"), [(3, ""), (40, ""), (40, "ABC"), (MAX_AVATARS, "AB")])
async def test_nobody_stands_in_anyone_else(people, teams):
    def least_gap():
        crowd.publish()
        return min(math.dist(a.at, b.at) for a, b in combinations(crowd.avatars.values(), 2))

    crowd, random = crowd_of(people), Random(1)
    assert least_gap() >= GAP
    for person in list(crowd.avatars) * bool(teams):
        crowd.tag(person, Tag(random.choice(teams)))
    assert least_gap() >= GAP
    for person in range(1, min(people, 20)):  # all to where the turn's player will stand
        crowd.move(str(person), wire.Move((0, 0, 8), 77))
    await until(lambda: crowd.avatars["1"].yaw == 77)
    crowd.tag("0", Tag(on_turn=True))
    assert least_gap() >= GAP


def test_the_others_stay_where_they_are_while_turns_pass_and_people_come_and_go():
    crowd = crowd_of(12)
    crowd.remove("0")
    before = dict(crowd.avatars)
    for tag in (Tag(on_turn=True), Tag()):
        crowd.tag("5", tag)
        crowd.publish()
    crowd.add("12", "Late", ("owl", "red"), host=False, bot=False)
    assert crowd.avatars.items() > before.items()


def test_a_full_crowd_makes_room_for_the_turn_and_fills_a_gap():
    crowd = crowd_of(MAX_AVATARS + 5)
    crowd.tag("104", Tag(on_turn=True))
    crowd.publish()
    assert crowd.avatars["104"].on_turn and len(crowd.avatars) == MAX_AVATARS
    crowd.remove("0")
    assert "0" not in crowd.avatars and len(crowd.avatars) == MAX_AVATARS
