"""The renderer's short cuts must give the picture that drawing everything afresh gives."""

import sys

import pytest
from PIL import ImageChops

from tests.support.programs import missing
from worldhost.clients.viewer.boxes import DrawnBox
from worldhost.clients.viewer.display import NoWindowError, open_window
from worldhost.stage.props import Face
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
