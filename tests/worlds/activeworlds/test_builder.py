"""The wall in the stand-in's world: whole or absent, never doubled, and nobody else's objects touched."""

import re

import pytest
from msgspec import structs

from tests.support.daemons import until
from tests.support.games import Play
from tests.worlds.activeworlds.rooms import ADDRESS, lobby, props_of
from tests.worlds.activeworlds.standin import HOST
from worldhost import port
from worldhost.games.crosswords.boardfile import read_board
from worldhost.shipped import find
from worldhost.stage.props import Face
from worldhost.worlds.activeworlds.builder import ObjectBuilder
from worldhost.worlds.activeworlds.link import SdkLink

WEB_SPACE = {"pictures": "http://127.0.0.1/a/long/way/down/to/the/pictures/"}


def lettered(props, text):
    """Every prop with as long a face as it can get."""
    faces = [Face(text=text * 300, mark="100"), Face(picture="traffic light")]
    return tuple(structs.replace(prop, face=faces[n % 2]) for n, prop in enumerate(props))


async def test_a_restart_adopts_every_object_and_edits_none(rooms, universe):
    await (await (await rooms(lobby("venice"))).built()).stop()
    before, edits = universe.things(), universe.state.edits
    room = await rooms(lobby("venice"))
    room.send(port.Change((structs.replace(room.props[-1], face=Face(text="changed")),)))
    await until(lambda: universe.showing("changed"))
    assert universe.state.edits == edits + 1
    assert [thing.id for thing in universe.things()] == [thing.id for thing in before]


async def test_a_finale_that_overflows_keeps_its_podium_and_its_pitch(rooms, universe):
    universe.state.cell_limit = 2750
    play = Play.started("crosswords", read_board(find("boards", "venice")))
    room = await (await rooms(props_of(play), objects_per_second=1000)).built()
    width = {min(thing.x for thing in universe.things()), max(thing.x for thing in universe.things())}
    finale = props_of(play.say("Hana", "!score Ann +5").say("Hana", "!end"))
    room.send(port.Reset(finale, ()))
    await until(lambda: universe.is_settled_with(len(finale) - 144))
    assert universe.showing("Ann wins!")
    assert all(min(width) - 100 <= thing.x <= max(width) + 100 for thing in universe.things())


async def test_a_link_lost_in_an_add_doubles_nothing(rooms, universe):
    universe.state.lose_add = 20
    room = await rooms(lobby())
    await room.gets(port.WorldDown)
    universe.c.sim_reconnect()
    await room.built()
    assert universe.state.edits == len(room.props)


@pytest.mark.parametrize("delete_first", [0, 1])
async def test_the_echo_of_a_change_is_no_deletion_in_either_order(rooms, universe, delete_first):
    universe.state.delete_first = delete_first
    room = await (await rooms(lobby())).built()
    (before,), cube = universe.showing("5"), next(prop for prop in room.props if prop.id == "cube 5")
    for letter in "VEN":
        room.send(port.Change((structs.replace(cube, face=Face(text=letter)),)))
        (after,) = await until(lambda letter=letter: universe.showing(letter))
    assert (after.id, universe.state.edits) == (before.id, len(room.props) + 3)
    assert after.number != before.number


async def test_a_cube_that_someone_deletes_comes_back(rooms, universe):
    room = await (await rooms(lobby())).built()
    universe.c.sim_demolish(universe.showing("5")[0].id)
    await room.built()


async def test_a_cube_that_is_deleted_before_its_add_is_confirmed_comes_back(rooms, universe, monkeypatch):
    add, deleted = SdkLink.add, []

    async def add_and_lose(link, thing, on_built):
        identity = await add(link, thing)
        if not deleted:
            deleted.append(identity)
            universe.c.sim_demolish(identity)
            await until(lambda: identity in told)
        on_built(identity)

    edited, told = ObjectBuilder.edited, []
    monkeypatch.setattr(
        ObjectBuilder, "edited", lambda self, identity: (told.append(identity), edited(self, identity))
    )
    monkeypatch.setattr(SdkLink, "add", add_and_lose)
    room = await rooms(lobby())
    await until(lambda: deleted)  # or the wall could be whole before its first cube is lost
    await room.built()
    assert deleted[0] not in [thing.id for thing in universe.things()]


async def test_a_host_takes_the_wall_down_and_only_the_wall(rooms, universe):
    room = await (await rooms(lobby())).built()
    (cube,) = universe.showing("5")
    others = [
        universe.build(cube.x, cube.y, cube.z, "the citizen's own", "create sign"),
        universe.build(cube.x, cube.y, cube.z, "a stranger's copy", cube.action, owner=99),
        universe.build(cube.x + 50, cube.y, cube.z, "the citizen's copy", cube.action),
    ]
    ann, hana = await room.greet("Ann"), await room.greet("Hana", HOST)
    ann.say("!wall off")
    await until(lambda: ann.heard("The wall is also at"))
    assert len(universe.things()) == len(room.props) + 3
    hana.whisper("!wall off")
    await until(lambda: sorted(universe.things()) == others and ann.heard("Play here in the chat"))
    hana.whisper("!wall on")
    await until(lambda: len(universe.things()) == len(room.props) + 3)
    assert set(others) < set(universe.things())


async def test_a_wall_follows_its_position_and_leaves_nothing_behind(rooms, universe):
    await (await (await rooms(lobby())).built()).stop()
    room = await rooms(lobby(), position="90S 40W 0a 90")
    await until(lambda: {round(thing.x, -1) for thing in universe.things()} == {42000})
    await room.built()
    (first,), (last,) = universe.showing("1"), universe.showing("6")
    assert first.z < last.z  # to one who faces west, north is on the right


async def test_a_hidden_cube_holds_nothing_but_its_number(rooms, universe):
    await (await rooms(lobby("venice"), style=WEB_SPACE)).built()
    cubes = [thing for thing in universe.things() if thing.description.isdecimal()]
    assert len(cubes) >= 143
    assert len({(thing.model, re.sub(r"name wh\w{5}", "", thing.action)) for thing in cubes}) == 1


@pytest.mark.parametrize(("limit", "style"), [(11000, WEB_SPACE), (5500, {}), (4400, {})])
async def test_the_longest_faces_overflow_no_cell_and_move_nothing(rooms, universe, limit, style):
    universe.state.cell_limit = limit
    room = await (await rooms(lobby("world"), style=style)).built()
    places = {thing[3:6] for thing in universe.things()}
    room.send(port.Change(lettered(room.props, "é")))
    await until(lambda: universe.state.edits == 2 * len(room.props))
    assert {thing[3:6] for thing in universe.things()} == places
    assert not universe.state.cells_full


async def test_a_wall_that_cannot_fit_is_refused_with_a_pitch_that_does(rooms, universe, caplog):
    universe.state.cell_limit = 2750
    room = await rooms(lobby("world"))
    ann, hana = await room.greet("Ann"), await room.greet("Hana", HOST)
    await until(lambda: ann.heard(ADDRESS) and hana.heard("!wall on"))
    assert "cells of 2,750 bytes" in caplog.text
    assert not universe.state.edits
    await room.stop()
    pitch = re.search(r"'max_pitch' to ([\d.]+)", " ".join(line.text for line in hana.heard()))[1]
    await (await rooms(lobby("world"), style={"max_pitch": pitch})).built()
    assert not universe.state.cells_full


async def test_what_others_have_built_counts_against_a_cell(rooms, universe):
    for height in range(36):
        universe.build(-11500, height * 100, 7500, "x" * 250, owner=99)
    await (await rooms(lobby("world"))).built(36)
    assert not universe.state.cells_full


async def test_where_objects_cost_more_than_was_reckoned_the_wall_spreads_out(rooms, universe):
    universe.state.cell_limit, universe.state.object_bytes = 5500, 100
    await (await rooms(lobby("world"))).built()
    assert universe.state.cells_full


@pytest.mark.parametrize(("code", "remedy"), [(300, "another 'position'"), (306, "'models'"), (303, "cell")])
async def test_a_refusal_halfway_leaves_no_half_wall(rooms, universe, code, remedy):
    universe.state.add_code, universe.state.adds_allowed = code, 30
    room = await rooms(lobby())
    hana = await room.greet("Hana", HOST)
    await until(lambda: hana.heard("!wall on") and not universe.things())
    assert hana.heard(remedy)
    universe.state.add_code = 0
    hana.say("!wall on")
    await room.built()


async def test_without_the_build_right_the_game_goes_on_in_chat(rooms, universe):
    universe.state.may_build = 0
    room = await rooms(lobby())
    hana = await room.greet("Hana", HOST)
    await until(lambda: hana.heard(ADDRESS) and hana.heard("props: off"))
    assert not room.got(port.WorldDown)
    room.send(port.SetLanguage(hana.person, "de"))
    await room.greet("Hana", HOST)
    await until(lambda: hana.heard("darf hier nicht bauen"))


async def test_building_keeps_its_pace_and_outlasts_a_stricter_server(rooms, universe):
    universe.state.edits_per_second = 80
    room = await (await rooms(lobby(), objects_per_second=60)).built()
    assert not universe.state.too_fast
    await room.stop()
    await (await rooms(lettered(lobby(), "x"))).gets(port.WorldUp)
    await until(lambda: universe.state.edits == 2 * len(room.props))
    assert universe.state.too_fast


def code_breaker():
    play = Play("codebreaker", again_seconds=0).enter("Ann", "Bob")
    yield props_of(play.whisper("Ann", "!code ABCDEFGHIJ from A B C D E F G H I J"))
    for guess in range(32):
        play.wait(2).say("Bob", f"!guess {'ABCDEFGHIJ'[guess % 10] * 9}{'ABCD'[guess // 10]}")
        if guess % 5 == 0:
            yield props_of(play)
    yield props_of(play.wait(2).say("Bob", "!guess ABCDEFGHIJ"))


def mastermind():
    names = [f"Player{letter}" for letter in "ABCDEFGHIJKL"]
    play = Play("mastermind", tokens="clans").enter(*names)
    for name in names:
        play.say(name, "!join")
    yield props_of(play)
    play.say(names[0], "!start").wait(15).whisper(names[0], "!code crab crane lion void fire")
    for _ in range(8):
        for name in names[1:]:
            play.whisper(name, "!guess crane crab lion none air")
        yield props_of(play.wait(10))


@pytest.mark.parametrize("game", [code_breaker, mastermind])
async def test_a_game_that_adds_and_removes_props_overflows_no_cell(rooms, universe, game):
    universe.state.cell_limit = 5500
    room, counts = await rooms(), []
    for step, props in enumerate(game()):
        mark = structs.replace(props[0], face=Face(text=f"step {step}"))
        gone = {prop.id for prop in room.props} - {prop.id for prop in props}
        room.props = (mark, *props[1:])
        room.send(port.Change(room.props, tuple(gone)))
        await until(lambda step=step: universe.showing(f"step {step}"))
        await room.built()
        counts.append(len(props))
    assert max(counts) > 2 * counts[0] or max(counts) > 300
    assert not universe.state.cells_full
