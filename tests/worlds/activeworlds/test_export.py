"""Propdumps, and `worldhost board export`."""

import math

import pytest
from PIL import Image

from tests.support.games import SMALL_BOARD
from tests.support.programs import outside_files, worldhost
from worldhost.errors import UserError
from worldhost.worlds.activeworlds.objects import WorldObject, cell_loads
from worldhost.worlds.activeworlds.propdump import empty_dump, read_objects, with_objects

SIGN = WorldObject((-1, 2, 3), 900, "sign1", "é €\r\ntwo\nthree", "create sign", 7)


def export(folder, *flags, board=SMALL_BOARD):
    return worldhost("board", "export", board, "--to", "propdump", "-o", folder / "dump.txt", *flags)


def things_in(folder):
    return list(read_objects((folder / "dump.txt").read_bytes(), "dump"))


@pytest.mark.parametrize(
    ("version", "line"),
    [
        (3, b"7 5 -1 2 3 900 0 0 5 14 11 sign1\xe9 \x80\x80\x7ftwo\x7fthreecreate sign\r\n"),
        (4, b"7 5 -1 2 3 900 0 0 0 5 14 11 0 sign1\xe9 \x80\x80\x7ftwo\x7fthreecreate sign\r\n"),
        (5, b"7 5 -1 2 3 900 0 0 0 5 17 11 0 sign1\xc3\xa9 \xe2\x82\xac\x80\x7ftwo\x7fthreecreate sign\r\n"),
    ],
)
def test_an_accent_a_euro_and_two_line_breaks_survive_a_round_trip(version, line):
    dump = with_objects(empty_dump(version), [SIGN], 5)
    assert dump == b"propdump version %d\r\n" % version + line
    assert list(read_objects(dump, "dump")) == [SIGN]


def test_version_5_is_also_read_with_its_lengths_in_characters():
    (thing,) = read_objects("propdump version 5\n0 0 0 0 0 0 0 0 0 1 2 1 0 mé€a\n".encode(), "dump")
    assert (thing.description, thing.action) == ("é€", "a")


@pytest.mark.parametrize(
    ("dump", "line"),
    [
        (b"atdump version 1\r\n", 1),
        (b"propdump version 9\r\n", 1),
        (b"propdump version 3\n\n0 0 0 0 0 0 0 0 9 0 0 cut", 3),
    ],
)
def test_what_is_no_dump_is_refused_with_its_line(dump, line):
    with pytest.raises(UserError) as caught:
        list(read_objects(dump, "dump"))
    assert caught.value.line == line


@pytest.mark.parametrize(
    ("flags", "version"), [([], 4), (["--dump-version", 3], 3), (["--dump-version", 5], 5)]
)
def test_each_letter_stands_within_its_numbered_cube_with_its_clue(tmp_path, flags, version):
    done = export(tmp_path, "--owner", 7, *flags)
    assert "holds every answer" in done.stderr
    assert "replaces every object" in done.stderr
    assert (tmp_path / "dump.txt").read_bytes().startswith(empty_dump(version))
    things = things_in(tmp_path)
    (cover,), (letter,) = (
        [thing for thing in things if wanted(thing)]
        for wanted in (lambda it: it.description == "8", lambda it: '"È"' in it.action)
    )
    assert (letter.description, math.dist(cover.at, letter.at) < 30) == ("What Florian serves (5)", True)
    assert {"(7)", "Players", "Name two cubes, like 5 40"} <= {thing.description for thing in things}
    assert {thing.owner for thing in things} == {7}


@pytest.mark.parametrize("name", ["lemuria-v3.txt", "records-v3.txt", "records-v5.txt"])
def test_a_merge_keeps_a_real_dump_byte_for_byte(tmp_path, name):
    source = outside_files("samples/propdump") / name
    assert export(tmp_path).returncode == 0
    board = len(things_in(tmp_path))
    assert export(tmp_path, "--merge", source).returncode == 0
    assert (tmp_path / "dump.txt").read_bytes().startswith(source.read_bytes())
    assert len(things_in(tmp_path)) == board + len(source.read_bytes().splitlines()) - 1


def test_a_second_wall_in_the_same_place_is_refused(tmp_path):
    export(tmp_path)
    first = (tmp_path / "dump.txt").rename(tmp_path / "first.txt")
    assert "has a wall" in export(tmp_path, "--merge", first).stderr
    assert export(tmp_path, "--merge", first, "--at", "20S 5W 0a 90").returncode == 0


def test_a_wall_is_spread_out_to_fit_the_cells_or_refused_with_a_pitch_that_does(tmp_path):
    refused = export(tmp_path, "--cell-limit", "huge", board="world")
    assert (refused.returncode, list(tmp_path.iterdir())) == (2, [])
    pitch = refused.stderr.partition("A pitch of ")[2].split()[0]
    assert export(tmp_path, "--cell-limit", "huge", "--max-pitch", pitch, board="world").returncode == 0
    assert max(cell_loads(things_in(tmp_path), "cp1252").values()) <= 4400


def test_letters_that_an_old_dump_cannot_hold_are_named(tmp_path):
    board = tmp_path / "board.yaml"
    board.write_text(SMALL_BOARD.read_text("utf-8").replace("Doge", "Дожи"), "utf-8")
    assert "--dump-version 5" in export(tmp_path, board=board).stderr
    assert export(tmp_path, "--dump-version", 5, board=board).returncode == 0


def test_every_picture_that_a_dump_names_is_among_the_exported_files(tmp_path):
    export(tmp_path, "--pictures", "object-path")
    assert worldhost("board", "export", SMALL_BOARD, "--to", "pictures", "-o", tmp_path).returncode == 0
    named = {thing.action.split()[-1] for thing in things_in(tmp_path) if "picture" in thing.action}
    assert [Image.open(tmp_path / name).format for name in named] == ["JPEG"] * 3
