"""Writes one of each stored file to tests/stored/fixtures/VERSION, where the tests keep opening them.

    python -m tools.keep_fixtures

Run it for each release that changes a format or adds a fact. Never change an earlier release's folder.
"""

import asyncio
import json
import shutil
import sys
from importlib.metadata import version
from pathlib import Path
from random import Random

import msgspec
import yaml
from PIL import Image

from tests.support.games import SMALL_BOARD, Play
from tests.support.nights import Night
from worldhost.access.grants import Grants
from worldhost.access.register import Register
from worldhost.agenda.plan import Play as PlannedGame
from worldhost.daemon import choices
from worldhost.daemon.config import read_config
from worldhost.daemon.old_choices import read_choices
from worldhost.games.crosswords.boardfile import read_board
from worldhost.games.registry import game_names
from worldhost.games.table.match import replay
from worldhost.room.lobby import first_setup
from worldhost.shipped import find
from worldhost.site.studio.library import Library, following
from worldhost.store import results
from worldhost.store.database import reading
from worldhost.store.folder import DataFolder
from worldhost.store.history import read_game
from worldhost.store.journal import Journal
from worldhost.store.standings import standings
from worldhost.worlds.activeworlds.plot import Plot, keep_plots, recall_plots
from worldhost.worlds.luanti.place import Place, WallPlacement
from worldhost.worlds.luanti.settings import LuantiSettings

FIXTURES = Path(__file__).parent.parent / "tests" / "stored" / "fixtures"
CONFIG = """\
format: 1
port: 0
data: data
limits: {rooms: 10}
rooms:
  crosswords: {board: board.yaml, scene: scene.yaml, wording: words.yaml, preset: brisk, settings: {seats: 3}}
  party: {board: board.yaml, preset: party}
  codebreaker: {game: codebreaker, settings: {review: master}}
  mastermind: {game: mastermind, password: sesame, settings: {start_seconds: 9}}
  evening:
    language: en
    settings: {teams: [Red, Blue]}
    evening: [{board: board.yaml, settings: {answers: private}}, {board: board.yaml},
      mastermind, codebreaker, mastermind]
"""
# Who does what in the evening. A line that begins with a dot is whispered.
EVENING = (
    "Hana !start|Bob !language de|Ann 1 15|Bob .venice|Cy .venice|Hana !team Cy Blue|Hana !merge Vi Bob|"
    "Hana !end|Hana !season Spring|Hana !start|Ann 1 15|Ann venise|Ann Serenissima|"
    "Hana !accept 3 Serenissima|Hana !award 3 Cy|Hana !new|Hana !end|Hana !start|Ann .!guess hhhhh|"
    "Bob .!guess fffff|Cy .!guess nnnnn|Hana !end|Hana !start"
)
# What random play seldom comes to.
OPENINGS = {
    "crosswords": "Vi !join|Hana !kick Vi|Hana !ban Vi|Hana !unban Vi|"
    "Ann 1 13|Bob venice|Ann pass|Cy venice|Hana !skip|"
    "Hana !assist|Hana !reveal 7|Cy lido|Hana !confirm 4|Hana !auto|Ann 20 29|Bob 20 29|Cy 20 29|Hana !end",
    "party": "Ann 1|Ann 15|Bob 13 27|Cy pass|Vi 1 15|Ann venice|Bob doge|Hana !skip|Hana !names friendly",
    "codebreaker": "Hana !end|Ann !code XXY from X Y|Hana !takeover|Hana !end|Hana !end",
    "mastermind": "Ann !code nfhnh|Bob !guess nfhnh|Cy !guess fffff",
}
LUANTI = LuantiSettings(secret="not a real secret")


def write(folder):
    folder.mkdir(parents=True)
    (folder / "config.yaml").write_text(CONFIG)
    (folder / "words.yaml").write_text('format: 1\nyour_score: "Punti: {points}."\n')
    shutil.copyfile(find("scenes", "venice"), folder / "scene.yaml")
    Image.new("RGB", (8, 8), "teal").save(folder / "square.png")
    board = SMALL_BOARD.read_text("utf-8").partition("format")
    (folder / "board.yaml").write_text("".join(board[1:]).replace("♪", "square.png"), "utf-8")
    data, rooms = DataFolder(folder / "data"), read_config(folder / "config.yaml").rooms
    token = data.claim().token("Ann", "Ann")
    data.release()
    choice = choices.Choice(
        games=(PlannedGame("mastermind"),),
        time=("2999-01-01 20:00", "Europe/Rome"),
        listed=False,
        config=choices.config_keys(rooms["codebreaker"]),
    )
    choices.write_choices(data.choices, {"codebreaker": choice})
    for room in (*game_names(), "party"):
        setup = first_setup(rooms[room])
        game = setup.game.name
        settings = msgspec.structs.asdict(setup.settings)
        play = Play.started(game, setup.board, worlds=("web",), **settings)
        for step in filter(None, OPENINGS.get(room, "").split("|")):
            (play.say if game == "crosswords" else play.whisper)(*step.split(" ", 1)).wait(2.5)
        play.at_random(Random(1), 1000).wait(10).enter("Hana").say("Hana", "!names own")
        play.enter("Ann", "Bob", "Cy", "Vi")
        play.say("Hana", "!unmute Ann").say("Hana", "!new!")
        for name in ("Ann", "Bob", "Cy", "Vi"):
            play.say(name, "!leave")
        play.say("Ann", "!join").say("Bob", "!join").say("Cy", "!join").say("Hana", "!start")
        data.room(room).mkdir()
        journal = Journal(data.journal(room))
        journal.write(play.records, play.now)
        journal.close()
    _hold_evening(folder, data.room("evening"))
    asyncio.run(_let_people_in(data))
    Library(data).add(following(None, read_board(folder / "board.yaml")))
    WallPlacement(LUANTI, folder).move(Place((1, 2, 3), "east"))
    keep_plots(folder, [Plot("venice3d", 7, "main 6.5N 11.5E 12a", ((-1, 1),))])
    (folder / "contents.json").write_text(
        json.dumps(contents(folder) | {"token": token}, ensure_ascii=False), "utf-8"
    )
    for pattern in ("*.lock", "*-shm", "*-wal"):  # empty, and left by reading
        for path in list(folder.rglob(pattern)):
            path.unlink()


def _hold_evening(folder, room):
    room.mkdir()
    board = str(shutil.copy(folder / "board.yaml", room))  # since !accept writes to it
    shutil.copy(folder / "square.png", room)
    written = yaml.safe_load(CONFIG.replace("board.yaml", board))["rooms"]["evening"]
    night = Night(room, worlds=("web",), **written).enter("Hana", "Vi").seat("Ann", "Bob", "Cy")
    for step in EVENING.split("|"):
        name, line = step.split(" ", 1)
        (night.whisper if line[0] == "." else night.say)(name, line.lstrip(".")).wait(4)
    night.say("Hana", "!end").wait(20).say("Hana", "!new!").wait(4)
    night.replan(coming=()).wait(20)  # the last game is skipped
    night.say("Hana", "!new!").wait(4).say("Hana", "!start")
    night.journal.close()
    for name in ("board.yaml", "square.png"):
        (room / name).unlink()


async def _let_people_in(data):
    await Grants(data.path).add_co_host("evening", "Ivo")
    register = Register(data.room("evening") / "guests.json")
    register.let_in("Ann", "Ann", lambda *_: True)
    await register.saved()


def contents(folder):
    """What the files mean, as JSON."""
    data, config = DataFolder(folder / "data"), read_config(folder / "config.yaml")
    keys = data.claim()
    data.release()
    scene = config.rooms["crosswords"].scene
    guest = Register(data.room("evening") / "guests.json").get("Ann")
    found = {
        "token": keys.token("Ann", "Ann"),
        "board": msgspec.structs.replace(read_board(folder / "board.yaml"), images={}),
        "scene": [scene.areas, scene.palette, len(scene.backdrop.shapes)],
        "settings": {name: first_setup(room).settings for name, room in config.rooms.items()},
        "choices": read_choices(data.choices),
        "games": {room: list(_games(data.journal(room))) for room in data.rooms()},
        "results": {room: results.read_results(room, data.journal(room)) for room in data.rooms()},
        "seasons": {room: standings(data.journal(room), "season 1") for room in data.rooms()},
        "co-hosts": Grants(data.path).of("evening"),
        "guest": guest and (guest.name, guest.code, guest.has_pass),
        "library": {each.id: Library(data).read(each.id).content for each in Library(data).listed()},
        "worlds": [WallPlacement(LUANTI, folder).place, recall_plots(folder)],
    }
    return msgspec.json.decode(msgspec.json.encode(found))


def _games(journal):
    with reading(journal) as database:
        for (number,) in database.execute("SELECT id FROM games").fetchall():
            saved = read_game(database, number)
            state = replay(saved.setup, saved.history)
            yield saved.setup.game.look(state) | {"scores": state.scores, "seats": state.seats}


if __name__ == "__main__":
    target = FIXTURES / version("worldhost")
    if target.exists():
        sys.exit(f"{target} exists. Raise the version in pyproject.toml first.")
    write(target)
