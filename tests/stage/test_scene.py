import itertools

import msgspec
import pytest

from worldhost.errors import UserError
from worldhost.shipped import shipped
from worldhost.stage.scene import Repeat, Shape, load_scene


@pytest.mark.parametrize("name", shipped("scenes"))
def test_a_shipped_scene_is_small_and_its_areas_lie_apart(name):
    scene = load_scene(name)
    assert len(msgspec.json.encode(scene.backdrop)) < 40_000
    for one, other in itertools.combinations((*msgspec.structs.astuple(scene.areas), scene.picture), 2):
        across = min(one.left + one.width, other.left + other.width) - max(one.left, other.left)
        upwards = min(one.bottom + one.height, other.bottom + other.height) - max(one.bottom, other.bottom)
        assert min(across, upwards) <= 0


@pytest.mark.parametrize("name", shipped("scenes"))
def test_nothing_stands_where_the_crowd_walks(name):
    backdrop = load_scene(name).backdrop
    (left, ground, back), (right, _, front) = backdrop.crowd
    for shape in (shape for shape in backdrop.shapes if not shape.tilt):
        for x, y, z in shape.places():
            assert not (left < x < right and back < z < front and y + shape.size[1] / 2 > ground + 0.1), shape


def test_two_repeats_make_a_grid():
    shape = Shape("box", (1, 0, 0), (1, 1, 1), "#ffffff", repeat=(Repeat(2, (2, 0, 0)), Repeat(2, (0, 3, 0))))
    assert shape.places() == [(1, 0, 0), (1, 3, 0), (3, 0, 0), (3, 3, 0)]


def test_repeats_past_the_limit_are_refused_without_being_made(tmp_path):
    repeats = ", ".join(["{times: 200, step: [1, 0, 0]}"] * 9)
    shape = f'    - {{kind: box, at: [0, 0, 0], size: [1, 1, 1], colour: "#ffffff", repeat: [{repeats}]}}\n'
    (tmp_path / "big.yaml").write_text(shipped("scenes")["plain"].read_text() + shape)
    with pytest.raises(UserError, match=r"big\.yaml, line \d+: The backdrop has over 5,000 shapes"):
        load_scene(tmp_path / "big.yaml")
