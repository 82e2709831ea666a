import asyncio
import csv
import io
import json
import re
import shutil
import sys
from datetime import UTC, datetime

import aiohttp
import pytest

from tests.support.daemons import Guest, daemon_in
from tests.support.evenings import FORMULA, MARKUP, console_api, finish_a_game, host_of, lagoon
from tests.support.programs import worldhost
from worldhost.errors import UserError
from worldhost.store import backup
from worldhost.store.database import reading
from worldhost.store.folder import DataFolder
from worldhost.store.history import read_game
from worldhost.store.results import Result, Score, as_csv


@pytest.fixture(scope="module")
def kept(tmp_path_factory):
    """A data folder with one finished game."""

    async def evening():
        async with lagoon(folder) as daemon:
            await finish_a_game(daemon)

    folder = tmp_path_factory.mktemp("evening")
    asyncio.run(evening())
    return folder / "data"


def test_csv_has_a_row_a_person_and_no_formula(kept, tmp_path):
    done = worldhost("results", "--data", kept)
    rows = list(csv.DictReader(io.StringIO(done.stdout)))
    assert [[row[key] for key in ("place", "name", "points", "winner", "badges")] for row in rows] == [
        ["1", f"'{FORMULA}", "6", "yes", "gold"],
        ["2", MARKUP, "4", "no", ""],
        ["2", "Zoë", "4", "no", ""],
    ]
    worldhost("results", "--data", kept, "-o", tmp_path / "results.csv")
    assert (tmp_path / "results.csv").read_bytes() == done.stdout.encode("utf-8-sig")


@pytest.mark.parametrize("name", ["=1+1", "+1", "-1", "@SUM(1)", " =1", "＝1", "a;=1+1", 'a;"=1', "a,=1"])
@pytest.mark.parametrize("separator", ",;")
def test_no_cell_begins_a_formula_however_a_spreadsheet_splits_the_row(name, separator):
    result = Result("main", 1, "game", name, datetime.now(UTC), [Score(1, "web:a", name, 3, False, [])])
    cells = list(csv.reader(io.StringIO(as_csv([result])), delimiter=separator))[1]
    assert not [cell for cell in cells if cell.strip(' "').startswith(tuple("=+-@＝"))]


def test_a_negative_score_stays_a_number():
    result = Result("main", 1, "game", "title", datetime.now(UTC), [Score(1, "web:a", "Ann", -3, False, [])])
    assert ",Ann,-3,no," in as_csv([result])


def test_json_has_the_names_as_they_are_and_the_config_leads_to_the_data(kept, tmp_path):
    (config := tmp_path / "config.yaml").write_text(f"data: '{kept}'\nrooms: {{main: {{board: gone.yaml}}}}")
    export = json.loads(worldhost("results", config, "--json").stdout)
    (game,) = export["games"]
    assert (export["format"], game["room"], game["number"], game["game"]) == (1, "main", 1, "crosswords")
    assert [score["name"] for score in game["scores"]] == [FORMULA, MARKUP, "Zoë"]
    assert game["scores"][0]["badges"] == ["gold"]


def test_a_replay_settles_who_was_first(kept):
    lines = worldhost("replay", "--data", kept).stdout.splitlines()[1:]
    times, told = zip(
        *(re.fullmatch(r" *(\d+:\d\d\.\d{3})  (.*)", line).groups() for line in lines), strict=True
    )
    assert (times[0], list(times)) == ("0:00.000", sorted(times))
    assert told.index(f"Venice (3) goes to {FORMULA}.") < told.index(f"{MARKUP} says Venice (3), too late.")
    assert told[-1].startswith("Game over!")


def test_a_replay_speaks_the_rooms_own_words(kept, tmp_path):
    (tmp_path / "own.yaml").write_text('story_awarded: "{answer} geht an {name}."')
    (config := tmp_path / "config.yaml").write_text(f"data: '{kept}'\nrooms: {{main: {{wording: own.yaml}}}}")
    assert "Doge geht an Zoë." in worldhost("replay", config).stdout
    config.write_text(config.read_text().replace("wording:", "board: deleted.yaml, wording:"))
    assert "Doge geht an Zoë." in worldhost("replay", config).stdout


def test_a_replay_is_in_the_rooms_language_whichever_game_is_its_own(kept, tmp_path):
    config = tmp_path / "config.yaml"
    config.write_text(f"data: '{kept}'\nrooms: {{main: {{game: mastermind, language: de}}}}")
    assert "Hana beendet das Spiel." in worldhost("replay", config).stdout


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        (["results", "--room", "mian"], "Did you mean 'main'?"),
        (["results", "-o", "results.xlsx"], "End the name with .csv"),
        (["replay", "--number", "7"], "The latest is number 1."),
        (["backup", "-o", "."], "exists already"),
        (["backup", "-o", "nowhere/backup"], "No backup was made"),
        (["results", "--data", "nowhere"], "No games are kept here"),
    ],
)
def test_a_mistake_gets_one_sentence_and_writes_nothing(kept, tmp_path, arguments, said):
    done = worldhost(arguments[0], "--data", kept, *arguments[1:], cwd=tmp_path)
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (2, "", 1)
    assert said in done.stderr
    assert not list(tmp_path.iterdir())


def test_a_damaged_room_is_named_and_the_others_are_still_exported_and_backed_up(kept, tmp_path):
    data = DataFolder(shutil.copytree(kept, tmp_path / "data"))
    data.room("torn").mkdir()
    data.journal("torn").write_bytes(b"rubbish" * 100)
    for command in (["results"], ["replay"], ["backup", "-o", tmp_path / "copy"]):
        done = worldhost(*command, "--data", data.path)
        assert (done.returncode, "torn" in done.stderr) == (1, True), command
        assert "Zoë" in done.stdout or "backup" in command
    assert DataFolder(tmp_path / "copy").journal("torn").read_bytes() == b"rubbish" * 100
    assert "Zoë" in worldhost("results", "--data", tmp_path / "copy", "--room", "main").stdout


async def test_a_game_that_is_not_finished_has_no_replay(tmp_path):
    async with lagoon(tmp_path) as daemon, console_api(daemon) as api:
        assert "no finished game." in await (await api.get("rooms/main/replays/1")).text()


async def test_top_and_the_standings_page_agree(tmp_path):
    async with lagoon(tmp_path) as daemon, aiohttp.ClientSession(daemon.address) as http:
        await finish_a_game(daemon)
        async with Guest(daemon.address, "Vi") as visitor:
            visitor.say("!top")
            assert await visitor.hears(f"1. {FORMULA} (1 win, 6 points)")
        page = await (await http.get("r/main/standings")).text()
    assert re.search(r"<td>1</td>.*=1\+1.*>1<.*>6<.*>1<", page)
    assert "<img" not in page


async def test_the_standings_of_a_room_with_a_password_need_it(tmp_path):
    async with lagoon(tmp_path, password="sesame") as daemon, aiohttp.ClientSession(daemon.address) as http:
        await finish_a_game(daemon, password="sesame")
        assert "Zoë" not in await (await http.get("r/main/standings")).text()
        wrong = await http.post("r/main/standings", data={"password": "guess"})
        assert (wrong.status, "Zoë" in await wrong.text()) == (403, False)
        assert "Zoë" in await (await http.post("r/main/standings", data={"password": "sesame"})).text()


async def test_backups_of_a_busy_daemon_are_whole_and_a_daemon_goes_on_from_one(tmp_path):
    async with lagoon(tmp_path) as daemon, host_of(daemon) as host, Guest(daemon.address, "Ann") as ann:
        ann.say("!join")
        await host.hears("takes seat")
        host.say("!start")

        async def keep_scoring():
            for total in range(1, 100_000):
                host.say("!score Ann +1")
                await host.hears(f"score to {total}.")

        scoring = asyncio.create_task(keep_scoring())
        for number in range(5):
            await host.hears(f"score to {10 * number + 10}.")
            told = len(host.lines("score to"))
            copy = DataFolder(tmp_path / f"copy{number}" / "data")
            copy.path.parent.mkdir()
            assert await asyncio.to_thread(backup.back_up, daemon.data, copy.path) == []
            with reading(copy.journal("main")) as database:
                assert database.execute("PRAGMA integrity_check").fetchone() == ("ok",)
                assert len(read_game(database).history) > told
        scoring.cancel()
        token, key = ann.connection.hello.token, daemon.gate.keys.host_key
    assert sys.platform == "win32" or not copy.path.stat().st_mode & 0o077
    async with daemon_in(copy.path.parent) as restored, Guest(restored.address, "", token=token) as ann:
        state = restored.rooms["main"].live.room.state
        assert (restored.gate.keys.host_key, ann.connection.hello.name, state.running) == (key, "Ann", True)
        assert sum(state.scores.values()) >= told


def test_a_backup_that_fails_leaves_nothing_behind(kept, tmp_path, monkeypatch):
    def full(_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(backup.os, "fsync", full)
    with pytest.raises(UserError, match="No space left"):
        backup.back_up(DataFolder(kept), tmp_path / "copy")
    assert not list(tmp_path.iterdir())
