"""A client meets a later daemon, and a daemon an earlier client."""

import msgspec
import pytest
from msgspec import inspect

from worldhost.stage.props import Face, Prop
from worldhost.wire import messages as wire
from worldhost.wire.reading import read_frame
from worldhost.worlds.builtin.fanout import ClientKind
from worldhost.worlds.builtin.framing import Packet


def test_a_client_skips_unknown_messages_and_values_and_keeps_the_rest():
    place = {"at": [0, 0, 0], "size": [1, 1, 1]}
    prop = {"id": "a", **place, "face": {"text": "A", "align": "right"}, "motion": "spin", "shine": 1}
    shapes = [{"kind": kind, **place, "colour": "#ffffff"} for kind in ("torus", "box")]
    frame = [
        {"t": "weather", "rain": True},
        {"t": "snapshot", "backdrop": {"shapes": shapes}, "props": [prop], "groups": []},
        {"t": "changed", "patched": [{"id": "a", "label": "B", "motion": "spin"}]},
        {"t": "refused", "reason": "curfew", "text": "Good night."},
    ]
    snapshot, changed, refused = read_frame(msgspec.msgpack.encode(frame))
    assert snapshot.props == (Prop("a", (0, 0, 0), (1, 1, 1), Face(text="A")),)
    assert [shape.kind for shape in snapshot.backdrop.shapes] == ["box"]
    assert changed.patched == (wire.Patch("a", label="B"),)
    assert refused.reason == "curfew"


def test_a_new_kind_goes_only_to_a_client_that_asked():
    class Weather(wire.Message, frozen=True):
        pass

    assert not ClientKind().take(Packet(Weather()))
    assert ClientKind(wants=frozenset(["weather"])).take(Packet(Weather()))
    assert ClientKind().take(Packet(wire.Pong()))


def choices_in(kind):
    if isinstance(kind, inspect.LiteralType):
        yield kind.values
    inner = [field.type for field in getattr(kind, "fields", ())] + list(getattr(kind, "types", ()))
    for each in [*inner, *([kind.item_type] if hasattr(kind, "item_type") else [])]:
        yield from choices_in(each)


def test_what_every_client_gets_has_no_choice_that_the_first_release_lacked():
    assert {values for kind in wire.FIRST_KINDS for values in choices_in(inspect.type_info(kind))} == {
        ("", "fall", "flush", "turn"),
        ("centre", "left"),
        ("arch", "box", "cone", "cylinder", "pyramid", "sphere"),
    }


def test_a_patch_can_carry_every_field_of_a_prop():
    assert wire.Patch.__struct_fields__ == Prop.__struct_fields__


def test_a_frame_that_is_nested_without_end_is_refused_as_any_rubbish_is():
    with pytest.raises(ValueError, match="nested"):
        read_frame(b"\x91\x82\xa1t\xa1x\xa1y" + b"\x91" * 100_000 + b"\x01")
