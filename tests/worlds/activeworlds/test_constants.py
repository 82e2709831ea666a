"""Our numbers beside those of korth-spirit, another binding of the SDK."""

import re
import runpy
from importlib.util import find_spec
from pathlib import Path

import pytest

from worldhost.worlds.activeworlds.constants import Callback, Flag, Number, SdkEvent, TextAttribute
from worldhost.worlds.activeworlds.coordinates import Position, cell_of, read_position, sector_of

# Found by path, since importing the package needs the SDK's library.
THEIRS = Path(find_spec("korth_spirit").origin).parent / "sdk" / "enums"


@pytest.mark.parametrize(
    ("ours", "file", "name", "prefix"),
    [
        (Number, "attribute.py", "AttributeEnum", "AW_"),
        (TextAttribute, "attribute.py", "AttributeEnum", "AW_"),
        (Flag, "attribute.py", "AttributeEnum", "AW_"),
        (SdkEvent, "event.py", "EventEnum", "AW_EVENT_"),
        (Callback, "callback.py", "CallBackEnum", "AW_CALLBACK_"),
    ],
)
def test_each_constant_has_their_number(ours, file, name, prefix):
    theirs = runpy.run_path(str(THEIRS / file))[name]
    assert {each.name: each.value for each in ours} == {
        each.name: theirs[prefix + each.name].value for each in ours
    }


@pytest.mark.parametrize(("ours", "kind"), [(Number, "int"), (TextAttribute, "str"), (Flag, "bool")])
def test_each_attribute_has_their_type(ours, kind):
    theirs = dict(re.findall(r"\.AW_(\w+): (\w+)", (THEIRS / "attribute_types.py").read_text()))
    assert {each.name: theirs[each.name] for each in ours} == dict.fromkeys(ours.__members__, kind)


@pytest.mark.parametrize("text", ["6.5N 11.5E 12a", "6,5n 11,5e 12A", " 6.5 N, 11.5 E, +12 a 360"])
def test_the_games_own_position(text):
    position = read_position(text)
    assert (position, str(position)) == (Position(-11500, 12000, 6500), "6.5N 11.5E 12a")
    assert (cell_of(position[:3]), sector_of(cell_of(position[:3]))) == ((-12, 6), (-1, 1))


@pytest.mark.parametrize("text", ["6.5N", "11.5E 6.5N", "1N 1W 0a 45", "99999N 1W"])
def test_what_is_no_position_is_refused(text):
    with pytest.raises(ValueError, match=r"position|outside"):
        read_position(text)
