import itertools

import pytest
from msgspec import structs

from worldhost.clients.viewer.boxes import LIT
from worldhost.clients.viewer.moments import Moments
from worldhost.stage.bulletin import Bulletin
from worldhost.stage.cues import Cue
from worldhost.stage.hud import Hud, Personal, Wait
from worldhost.stage.props import Face, Prop
from worldhost.text.wording import words_in
from worldhost.wire import messages as wire


def on_screen(box, camera):
    """Left, bottom, right and top."""
    (x, y, z), (width, height, _) = box.at, (side * (1 - box.shrunk) / 2 for side in box.size)
    return (*camera.pixel((x - width, y - height, z)), *camera.pixel((x + width, y + height, z)))


def overlap(one, other):
    return one[0] < other[2] and other[0] < one[2] and one[1] < other[3] and other[1] < one[3]


@pytest.mark.parametrize("less_motion", [False, True])
def test_a_solved_word_is_lit_under_a_banner_and_all_comes_to_rest(sight, less_motion):
    sight.less_motion = less_motion
    resting, overlays = sight.look(0)
    sight.receive([wire.Cued(Cue("solve", "Ada solves it", ("5", "6", "gone")))], 0)
    world, more = sight.look(0.7)
    assert [box.face.colour for box in world.boxes[16:]] == [LIT, LIT]
    assert len(more) == len(overlays) + 1
    assert (sight.seconds_to_change(0.7) > 1) == less_motion
    assert (world.boxes[4].at[2] < -1.9) == less_motion
    assert sight.moments.take_sounds() == ["solve"]
    now = 0.7
    while (wait := sight.seconds_to_change(now)) is not None:
        now += max(wait, 0.1)
        world, more = sight.look(now)
    assert now < 7 and world == resting and len(more) == len(overlays)


@pytest.mark.parametrize("less_motion", [False, True])
def test_confetti_keeps_to_the_sides_and_honours_less_motion(sight, less_motion):
    sight.less_motion = less_motion
    sight.receive([wire.Cued(Cue("win"))], 0)
    flakes = [box for tenth in range(45) for box in sight.look(tenth / 10)[0].boxes[16:]]
    assert bool(flakes) != less_motion
    assert all(abs(flake.at[0]) > 4 for flake in flakes)
    assert sight.seconds_to_change(4.5) is None


def test_an_unknown_cue_changes_nothing_on_the_stage(sight):
    before, _ = sight.look(0)
    sight.receive([wire.Cued(Cue("from the future", props=("5",)))], 0)
    assert sight.look(0.7)[0] == before


@pytest.mark.parametrize(("seconds", "ticking", "ticks"), [(20, True, 3), (20, False, 0), (5, True, 0)])
def test_only_ones_own_long_countdown_ticks_at_its_end(seconds, ticking, ticks):
    moments, heard = Moments(), []
    for step in range(seconds * 2 + 1):
        moments.advance(step, Hud(seconds=seconds - step / 2), ticking=ticking)
        heard += moments.take_sounds()
    assert heard == ["last_seconds"] * ticks


def test_no_name_tag_covers_another_and_whoever_is_on_turn_has_the_largest(sight):
    sight.receive([wire.Changed(removed=("13", "16"))], 0)
    crowd = [
        wire.Avatar(str(n), f"Guest {n}", (n * 0.618 % 1 * 20 - 10, 0, 1 + n % 3 / 2)) for n in range(14, 30)
    ]
    crowd[-1] = structs.replace(crowd[-1], team="Red", colour="#d62728", on_turn=True)
    sight.receive([wire.People(tuple(crowd))], 0)
    world, _ = sight.look(0)
    tags = world.boxes[14:]
    assert len(tags) > 8
    assert not any(
        overlap(*pair) for pair in itertools.combinations([on_screen(t, world.camera) for t in tags], 2)
    )
    assert not any(-4 < tag.at[0] / 0.7 < 4 and tag.at[1] > 2 for tag in tags), "a cube's number is covered"
    assert max(tags, key=lambda tag: tag.size[1]).face.text == "▶ \u2068Guest 29\u2069 · Red"


def test_name_tags_follow_the_people_the_camera_and_the_language(sight):
    def tag():
        return sight.look(0)[0].boxes[-1]

    sight.less_motion = True
    bot = wire.Avatar("b", "Bea", (0, 0, 2), bot=True)
    sight.receive([wire.People((bot,))], 0)
    assert (tag().at[0], tag().turn, tag().face.text[-3:]) == (0, 0, "bot")
    sight.receive([wire.People((structs.replace(bot, at=(3, 0, 2)),))], 0)
    assert tag().at[0] > 2
    sight.flight.camera = sight.flight.camera.turned(5, 0)
    assert tag().turn > 0
    sight.visit.words = words_in("de", "viewer", "screen")
    assert tag().face.text.endswith("Bot")


def test_the_deciding_move_is_seen_before_the_podium_and_the_fanfare(sight):
    podium = Prop("podium 1", (0, 20, -2), (4, 4, 1), Face(text="Ada"), group="podium")
    sight.receive([wire.Posted(Bulletin("play", "Game", ("wall",)))], 0)
    ending = wire.Changed(added=(podium,)), wire.Posted(Bulletin("finale", "Game", ("wall",)))
    sight.receive([*ending, wire.Cued(Cue("solve", "Ada solves it")), wire.Cued(Cue("win"))], 10)
    assert "Ada" not in [box.face.text for box in sight.look(11)[0].boxes]
    assert (sight.moments.banner.text, sight.moments.take_sounds()) == ("Ada solves it", ["solve"])
    sight.look(13.9)
    assert sight.seconds_to_change(13.9) < 0.2
    sight.look(14)
    assert "Ada" in [box.face.text for box in sight.look(16)[0].boxes]
    assert sight.moments.take_sounds() == ["win"]


@pytest.mark.parametrize(
    ("seconds", "prompt"), [(600, "Again in 10:00"), (9, "Again in 0:09"), (0, "Guess!")]
)
def test_ones_own_countdown_takes_the_place_of_the_prompt(sight, seconds, prompt):
    sight.receive([wire.Yours(Personal("Wait", wait=Wait(seconds, "Again in %s", "Guess!")))], 0)
    assert sight.visit.prompt == prompt
    assert (sight.seconds_to_change(0) is None) == (seconds == 0)


def test_props_read_as_in_ones_own_language_until_that_is_taken_back(sight):
    own = structs.replace(sight.visit.props()["5"], face=Face(text="fünf"))
    for taking_back in (wire.Reworded(removed=("5",)), wire.Reworded(whole=True)):
        sight.receive([wire.Reworded((own,))], 0)
        assert sight.visit.props()["5"].face.text == "fünf"
        sight.receive([taking_back], 0)
        assert sight.visit.props()["5"].face.text == "5"
