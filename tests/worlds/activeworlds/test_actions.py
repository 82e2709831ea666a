"""An independent parser, npm's @blaxar/aw-action-parser, reads back what we write."""

import json
import subprocess
from pathlib import Path

import pytest
from msgspec import structs

from tests.support.games import Play
from tests.support.programs import missing, need, worldhost
from tests.worlds.activeworlds.rooms import ADDRESS, props_of
from worldhost.games.crosswords.boardfile import read_board
from worldhost.games.crosswords.wall import Wall
from worldhost.games.registry import game_names
from worldhost.shipped import find
from worldhost.stage.pictures import PICTURES
from worldhost.stage.props import Face, Prop
from worldhost.text.cutting import split_line
from worldhost.worlds.activeworlds.looks import Looks
from worldhost.worlds.activeworlds.propdump import read_objects
from worldhost.worlds.activeworlds.settings import Style
from worldhost.worlds.activeworlds.text import fitted

HERE = Path(__file__).parent
SCRIPT = """
import { readFileSync } from "node:fs";
import { AWActionParser } from "@blaxar/aw-action-parser";
const parser = new AWActionParser();
console.log(JSON.stringify(JSON.parse(readFileSync(0)).map((action) => parser.parse(action))));
"""
WIDEST = 20  # metres: the largest stock cube, at the largest scale
CUBE = Prop("cube", (0, 0, 0), (1, 1, 1), Face())


def parsed(actions):
    """Each action's commands, by their trigger and name."""
    if not (HERE / "node_modules").is_dir():
        missing("@blaxar/aw-action-parser (npm install --prefix tests/worlds/activeworlds)")
    command = [need("node"), "--input-type=module", "-e", SCRIPT]
    return [
        {
            f"{trigger} {each.pop('commandType')}": each
            for trigger, commands in action.items()
            for each in commands
        }
        for action in json.loads(
            subprocess.check_output(command, cwd=HERE, input=json.dumps(actions).encode())
        )
    ]


def rgb(colour):
    return dict(zip("rgb", bytes.fromhex(colour[1:]), strict=True))


@pytest.mark.parametrize("game", game_names())
def test_every_prop_of_a_game_has_its_name_size_colours_and_link(game):
    play = Play.started(game).say("Ann", "1 13").say("Ann", "venice").say("Bob", "ABCDA")
    props = (*props_of(play), *props_of(play.say("Hana", "!end")))
    looks = [Looks(Style(), "utf-8", ADDRESS).of(prop, 2) for prop in props]
    for prop, look, read in zip(
        props, looks, parsed([look.action("wh0a1b2") for look in looks]), strict=True
    ):
        scale = read.pop("create scale", {"factor": {"x": 1, "y": 1}})["factor"]
        assert (scale["x"] * look.model.size[0], scale["y"] * look.model.size[1]) == pytest.approx(
            (min(2 * prop.size[0], WIDEST), 2 * prop.size[1]), abs=0.03, rel=0.06
        )
        ink, colour = rgb(prop.face.ink), rgb(prop.face.colour)
        assert read == {
            "create name": {"targetName": "wh0a1b2"},
            **(
                {"create sign": {"color": ink, "bcolor": colour}}
                if look.description
                else {"create color": {"color": colour}}
            ),
            **({"activate url": {"resource": ADDRESS + prop.link}} if prop.link else {}),
        }


@pytest.mark.parametrize(
    ("source", "address"),
    [
        ("daemon", f"{ADDRESS}picture?name=alarm%20clock"),
        ("object-path", "wh-alarm-clock.jpg"),
        ("http://127.0.0.1/art", "http://127.0.0.1/art/wh-alarm-clock.jpg"),
    ],
)
def test_every_picture_has_an_address_of_its_own(source, address):
    looks = Looks(Style(pictures=source), "utf-8", ADDRESS)
    actions = [looks.of(structs.replace(CUBE, face=Face(picture=name)), 2).action() for name in PICTURES]
    addresses = dict(
        zip(PICTURES, (read["create picture"]["resource"] for read in parsed(actions)), strict=True)
    )
    assert (addresses["alarm clock"], len(set(addresses.values()))) == (address, len(PICTURES))


@pytest.mark.parametrize("source", ["names", "daemon", "object-path"])
def test_users_text_is_in_no_action(source):
    text = 'zz";activate teleport,zz'
    faces = [Face(text=text, mark=text), Face(picture=text), Face(colour=text, ink=text, text="a")]
    looks = [
        Looks(Style(pictures=source), "utf-8", ADDRESS).of(structs.replace(CUBE, face=face), 2)
        for face in faces
    ]
    assert not [look for look in looks if "zz" in look.action()]


def test_an_exported_letter_shows_on_its_sign_in_its_words_colour(tmp_path):
    assert (
        worldhost("board", "export", "kitchen", "--to", "propdump", "-o", tmp_path / "dump").returncode == 0
    )
    things = list(read_objects((tmp_path / "dump").read_bytes(), "dump"))
    read = parsed([thing.action for thing in things])
    assert {name for each in read for name in each} == {"create scale", "create color", "create sign"}
    wall = Wall(read_board(find("boards", "kitchen")))
    signs = [
        (thing.description, each.get("create sign", {})) for thing, each in zip(things, read, strict=True)
    ]
    assert [(clue, sign["text"], sign["bcolor"]) for clue, sign in signs if "text" in sign] == [
        (f"{wall.words[tile.question].clue} ({tile.question})", tile.letter, rgb(tile.colour))
        for _, tile in sorted(wall.tiles.items())
        if tile.letter
    ]


def test_a_long_line_of_the_bots_own_loses_no_word_in_any_script():
    text = " ".join(["стена", "日本語"] * 60)
    assert " ".join(fitted(line, "utf-8") for line in split_line(text, 255)) == text
