"""Walking, bubbles and gestures in the viewer, in virtual time."""

import math

import pytest
from msgspec import structs
from pyglet.math import Vec3

from worldhost.stage.bulletin import Bulletin
from worldhost.stage.props import Face, Group, Prop
from worldhost.stage.scene import Backdrop
from worldhost.wire import messages as wire

ADA = wire.Avatar("ada", "Ada", (0, 0, 4), 180, mask="🦊", own_colour="#e0485a")
BO = wire.Avatar("bo", "Bo", (-11, 0, 4), 180, mask="🐸", own_colour="#3f86e0")


def watch(sight, start, seconds):
    """Returns the figures of the last frame, by name."""
    for frame in range(round(seconds * 20) + 1):
        world, _ = sight.look(start + frame / 20)
    return {figure.person.name: figure for figure in world.people}


def test_a_figure_walks_to_its_place_and_then_nothing_is_drawn(sight):
    sight.receive([wire.People((BO,))], 0)
    sight.receive([wire.People((wire.Avatar("bo", "Bo", (-5, 0, 4), 180),))], 0)
    midway = watch(sight, 0, 0.5)["Bo"]
    assert -10 < midway.at[0] < -6 and round(midway.yaw % 360) == 270 and any(midway.pose)
    assert watch(sight, 0.5, 4)["Bo"][1:3] == ((-5, 0, 4), 180)
    assert sight.seconds_to_change(4.5) is None


def test_a_walker_goes_around_whoever_is_in_the_way(sight):
    sight.receive([wire.People((ADA, BO))], 0)
    sight.receive([wire.People((structs.replace(BO, at=(3, 0, 4)),))], 0)
    way = [watch(sight, frame / 50, 0)["Bo"].at for frame in range(120)]
    assert min(math.dist(at, ADA.at) for at in way) > 0.85 and way[-1] == (3, 0, 4)


def test_with_less_motion_a_gesture_is_only_its_symbol(sight):
    sight.less_motion = True
    sight.receive([wire.People((BO,)), wire.Emote("dance", "Bo", "💃", "bo")], 0)
    bo = watch(sight, 0, 1)["Bo"]
    assert bo.symbol == "💃" and not any(bo.pose) and sight.seconds_to_change(1) > 2


def test_only_a_public_line_has_a_bubble_until_it_is_taken_back(sight):
    sight.receive([wire.People((ADA, BO)), wire.Chat("1234", "Ada", private=True), wire.Chat("Hi", "Bo")], 0)
    assert [figure.said for figure in watch(sight, 0, 1).values()] == ["", "Hi"]
    sight.receive([wire.Unsaid("Bo")], 1)
    assert not watch(sight, 1, 0)["Bo"].said


def test_a_click_and_the_keys_walk_within_the_ground(sight, sent):
    sight.receive([wire.People((ADA,))], 0)
    watch(sight, 0, 0)
    sight.swap_view()
    watch(sight, 0, 0)
    sight.click(*sight.flight.camera.pixel((2, 0, 4)))
    watch(sight, 0, 0.5)
    assert sent == [wire.Move((2, 0, 4), 270)]
    sight.walker.way = Vec3(0, 0, 1)
    assert watch(sight, 0.5, 3)["Ada"].at[2] == sight.visit.mirror.backdrop.crowd[0][2]
    sight.swap_view()
    sight.flight.advance(1)
    assert sight.flight.at_home


def test_the_wheel_does_not_fly_through_the_wall(sight):
    for _ in range(60):
        sight.flight.approach(400, 400, 2)
    assert sight.flight.camera.eye.z >= 1


def test_a_winner_walks_on_and_cheers_once_the_last_look_is_over(sight):
    sight.receive([wire.People((ADA,)), wire.Posted(Bulletin("play", "Game", ("wall",)))], 0)
    on_the_podium = structs.replace(ADA, at=(0, 17, -1))
    sight.receive([wire.People((on_the_podium,)), wire.Posted(Bulletin("finale", "Game", ("wall",)))], 0)
    assert not watch(sight, 0, 3.9) and sight.seconds_to_change(3.9) > 0
    assert watch(sight, 4, 0.1)["Ada"].walks
    assert watch(sight, 4.1, 1)["Ada"][1:6:4] == (on_the_podium.at, "🎉")


def test_in_a_crowd_the_names_go_to_those_who_are_in_the_picture(sight):
    aside = [wire.Avatar(f"a{n}", "Aside", (40 + 3 * n, 0, 6), 180) for n in range(20)]
    sight.receive([wire.People((*aside, structs.replace(BO, at=(0, 0, 6))))], 0)
    assert ["Bo" in box.face.text for box in sight.look(0)[0].boxes[16:]] == [True]


@pytest.mark.parametrize(
    ("width", "host", "is_left_out"), [(1280, False, False), (960, False, True), (960, True, False)]
)
def test_a_narrow_window_leaves_the_hosts_cubes_out_for_a_larger_wall(sight, width, host, is_left_out):
    question = Prop("question", (12, 14, -1), (4, 4, 2), Face(text="(1)"), group="questions")
    groups = (*sight.visit.mirror.groups, Group("questions", "Questions", 1, when_glowing=True))
    backdrop, props = Backdrop(view=((-15, -3, 0), (15, 20, 0))), tuple(sight.visit.props().values())
    sight.resize((width, 720))
    welcome = wire.Welcome(wire.VERSION, "ada", "Ada", "token", "Room", host)
    sight.receive([welcome, wire.Snapshot(backdrop, props, groups)], 0)
    whole = sight.flight.home.focal
    sight.receive([wire.Changed(added=(question,))], 0)
    assert ("(1)" not in [box.face.text for box in sight.look(0)[0].boxes]) == is_left_out
    assert (sight.flight.home.focal > 1.15 * whole) == is_left_out
