"""The renderer's short cuts must give the picture that drawing everything afresh gives."""

import sys

import pytest
from msgspec import structs
from PIL import ImageChops

from tests.support.programs import missing
from tests.support.web_players import front_from_home
from worldhost.clients.viewer.boxes import DrawnBox
from worldhost.clients.viewer.display import NoWindowError, open_window
from worldhost.stage.props import Face
from worldhost.stage.scene import load_scene
from worldhost.wire import messages as wire

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="needs EGL")


@pytest.fixture(scope="module")
def new_renderer():
    with pytest.MonkeyPatch.context() as patch:
        patch.delenv("DISPLAY", raising=False)
        try:
            window = open_window(offscreen=True)
        except NoWindowError:
            missing("EGL")
    from worldhost.clients.viewer.renderer import Renderer

    yield Renderer
    window.close()


def difference(one, other):
    return ImageChops.difference(one, other).convert("L").getextrema()[1]


@pytest.mark.parametrize("motion", ["turn", "fall"])
def test_redrawing_only_what_moves_leaves_no_trail(new_renderer, sight, motion):
    renderer = new_renderer()
    first = renderer.photograph(*sight.look(0))
    sight.receive([wire.Changed(patched=(wire.Patch("2", face=Face("#00ff00", "A"), motion=motion),))], 0)
    for tenth in range(15):
        last = renderer.photograph(*sight.look(tenth / 10))
    assert difference(last, new_renderer().photograph(*sight.look(2))) < 8 < difference(last, first)


def test_nothing_is_drawn_while_nothing_changes(new_renderer, sight):
    renderer = new_renderer()
    renderer.draw(*sight.look(0))
    assert renderer.is_showing(*sight.look(1))
    sight.visit.entry.insert("a")
    assert not renderer.is_showing(*sight.look(1))


@pytest.mark.parametrize("bottom", [1.0, 1.5, 1.8])
def test_nobody_covers_a_cube_by_talking_cheering_flying_or_winning(new_renderer, sight, bottom):
    def cubes(now):
        image, mirror = renderer.photograph(sight.look(now)[0], []), sight.visit.mirror
        first, last = (front_from_home(mirror, id, sight.panel.left, 720) for id in ("1", "16"))
        return image.crop((*first[:2], last[2] - 1, last[3] - 1)), image

    old, renderer = sight.visit.mirror, new_renderer()
    wall = [structs.replace(p, at=(p.at[0], p.at[1] + bottom - 0.1, -1.9)) for p in old.props.values()]
    sight.receive([wire.Snapshot(load_scene().backdrop, tuple(wall), old.groups)], 0)
    bare, empty_stage = cubes(0)
    places = [(n * 1.5 - 6, 0, 2.5 + n % 3 * 3) for n in range(9)] + [(0, 8, 4)]
    people = [wire.Avatar(f"{at}", f"{at}", at, 180, True, on_turn=at[0] > 2, mask="🐰") for at in places]
    sight.receive([wire.People(tuple(people)), wire.Chat("Hello", people[1].name)], 0)
    sight.receive([wire.Emote("cheer", one.name, "🎉", one.id) for one in people[::3]], 0)
    sight.receive([wire.People((structs.replace(people[4], at=(0, bottom + 16.5, -0.5)),))], 0)
    for tenth in range(1, 8):
        covered, stage = cubes(tenth / 10)
        assert difference(covered, bare) < 8 < difference(stage, empty_stage)


def test_more_faces_than_the_atlas_holds_are_all_drawn(new_renderer, sight):
    world, _ = sight.look(0)
    places = [(n % 8 * 2 - 5, n // 8 * 2 + 3, n / 100) for n in range(64)]
    boxes = [DrawnBox(at, (6, 6, 0.005), Face(f"#{n * 4:02x}8040", mark="x")) for n, at in enumerate(places)]
    renderer = new_renderer()
    renderer.draw(world._replace(boxes=boxes[:8]), [])
    image = renderer.photograph(world._replace(boxes=boxes), [])
    for n, (x, y, z) in enumerate(places):
        across, high = world.camera.pixel((x - 2, y - 2, z))
        assert image.getpixel((round(across), 720 - round(high))) == pytest.approx((n * 4, 128, 64), abs=1)
