import json

import pytest

from tests.support.games import REHEARSALS, SMALL_BOARD
from tests.support.programs import worldhost
from worldhost.errors import UserError
from worldhost.rehearsal.runner import Rehearsal, Seen
from worldhost.rehearsal.script import read_script

SCRIPTS = sorted(path for path in REHEARSALS.glob("*.yaml") if not path.name.endswith(".board.yaml"))


def misses_of(path):
    looks = [seen for seen in Rehearsal(read_script(path)).play() if isinstance(seen, Seen)]
    assert looks
    return [miss for seen in looks for miss in seen.misses]


def script(tmp_path, *steps):
    path = tmp_path / "script.yaml"
    path.write_text(f"board: {SMALL_BOARD}\nsteps:\n" + "".join(f"  - {step}\n" for step in steps))
    return path


@pytest.mark.parametrize("path", SCRIPTS, ids=lambda path: path.stem)
def test_a_scripted_game_has_its_right_results(path):
    assert misses_of(path) == []


@pytest.mark.parametrize(
    "expectation",
    [
        "phase: open",
        "turn: Ann",
        "paused: true",
        "scores: {Ann: 1}",
        "shown: [1]",
        "panels: {Ann: grey}",
        "heard: {Ann: [gondola]}",
        "unheard: {Ann: [WELCOME]}",
        "private: [Bob]",
    ],
)
def test_each_kind_of_expectation_can_fail(tmp_path, expectation):
    assert len(misses_of(script(tmp_path, "[0, Ann, enter]", f"[1, look, {{{expectation}}}]"))) == 1


@pytest.mark.parametrize(
    ("step", "cause"),
    [
        ("[0, look]", "goes back"),
        ("[5, Bob, say, hi]", "has not entered"),
        ("[5, Ann, sya, hi]", "Did you mean 'say'"),
        ("[5, Ann, say, a, b]", "quotes"),
        ("[5, Ann, say, !join ]", "quotes"),
        ("[5, Ann, click, cub 5]", "cube 5"),
        ("[5, look, {phaze: open}]", "Did you mean 'phase'"),
        ("[soon, look]", "must be a number"),
    ],
)
def test_a_bad_step_is_named_with_its_line(tmp_path, step, cause):
    with pytest.raises(UserError, match=cause) as caught:
        misses_of(script(tmp_path, "[1, Ann, enter]", step))
    assert caught.value.line == 4


def test_json_has_a_line_for_each_look():
    given = REHEARSALS / "crosswords-turn.yaml"
    done = worldhost("rehearse", given, "--json")
    looks = [json.loads(line) for line in done.stdout.splitlines()]
    assert done.returncode == 0
    assert [look["time"] for look in looks] == [4, 5, 10, 12, 23.9, 24, 29]
    assert looks[1]["script"] == str(given)
    assert looks[1]["chat"] == [{"to": "Vi", "colour": "blue", "text": "City of canals (3)"}]


def test_a_missed_expectation_exits_with_1_after_the_transcript(tmp_path):
    done = worldhost("rehearse", script(tmp_path, "[0, Ann, enter]", "[1, look, {phase: open}]"))
    assert done.returncode == 1
    assert "Ann enters" in done.stdout
    assert "line 4: at 1 s, phase is lobby, not open" in done.stderr
