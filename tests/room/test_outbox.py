import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from worldhost.port import Abilities, Change, Line, Reset, ShowHud, ShowPersonal
from worldhost.room.outbox import Outbox
from worldhost.stage.hud import Hud, Personal
from worldhost.stage.props import Face, Prop
from worldhost.text.cutting import split_line


class Recorder:
    def __init__(self, **abilities):
        self.abilities, self.sent, self.now = Abilities(**abilities), [], 0.0
        self.outbox = Outbox(self)

    def send(self, commands):
        self.sent += [(round(self.now, 2), command) for command in commands]

    def post(self, *commands, until=100):
        self.outbox.post(commands, self.now)
        while self.outbox.due <= until:
            self.now = self.outbox.due
            self.outbox.post([], self.now)
        return self.sent


def prop(id, text="", **more):
    return Prop(id, (0, 0, 0), (1, 1, 1), Face(text=text), **more)


def test_lines_are_paced_and_the_games_own_go_before_relayed_chat():
    sent = Recorder(lines_per_second=2).post(Line("hi", speaker="Ann"), Line("one"), Line("two"))
    assert [(at, line.text) for at, line in sent] == [(0, "one"), (0.5, "two"), (1, "hi")]


def test_waiting_changes_to_one_prop_collapse():
    changes = [Change((prop("a"), prop("b", "1"), prop("c"))), Change((prop("b", "2"),), removed=("c",))]
    assert Recorder(props_per_second=1).post(*changes) == [
        (0, Change((prop("a"),))),
        (1, Change((prop("b", "2"),))),
        (2, Change(removed=("c",))),
    ]


def test_the_clock_is_ticked_in_round_numbers_for_a_world_that_cannot_count():
    world = Recorder(counts_down=False, tick_seconds=5, hud=False)
    sent = world.post(Reset((prop("clock", "idle", clock=True),), ()), ShowHud(Hud(seconds=12)))
    assert [(at, change.props[0].face.text) for at, change in sent[1:]] == [
        (0, "12"),
        (2, "10"),
        (7, "5"),
        (12, "0"),
    ]
    assert world.post(ShowHud(Hud()))[-1][1].props[0].face.text == "idle"


def test_private_props_are_whispered_where_they_cannot_be_shown():
    def card(*labels):
        return ShowPersonal(
            "ann", Personal(props=tuple(prop(str(n), label=text) for n, text in enumerate(labels)))
        )

    sent = Recorder(private_props=False, hud=False).post(
        card("Air: none", "Fire: none"), card("Air: none", "Fire: fate")
    )
    assert [(line.to, line.text) for _, line in sent] == [
        ("ann", "Air: none; Fire: none"),
        ("ann", "Fire: fate"),
    ]


def test_a_world_without_props_gets_only_lines():
    assert Recorder(props=False).post(Reset((), ()), Change((prop("a"),)), Line("hi")) == [(0, Line("hi"))]


@pytest.mark.parametrize(
    ("text", "parts"),
    [
        ("one two three", ["one two", "three"]),
        ("ééééé", ["éééé", "é"]),
        ("abcdefge\u0301", ["abcdefg", "e\u0301"]),
    ],
)
def test_lines_are_split_between_words_or_else_between_letters(text, parts):
    assert split_line(text, 8) == parts


@settings(derandomize=True, database=None, deadline=None)
@given(st.text(), st.integers(4, 30))
def test_splitting_loses_nothing_but_spaces(text, limit):
    parts = split_line(text, limit)
    assert all(len(part.encode()) <= limit for part in parts)
    assert "".join(parts).replace(" ", "") == text.replace(" ", "")
