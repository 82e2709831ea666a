"""Each kind of damage is noticed, what is lost is said, and what can be saved is saved."""

import contextlib
import shutil
import sqlite3
import sys
from pathlib import Path
from random import Random

import pytest

from tests.support.evenings import finish_a_game, host_of, lagoon
from tests.support.journals import as_if_killed, finished, lobby, step, zero_page, zero_table
from tests.support.programs import worldhost
from worldhost.errors import UserError
from worldhost.games.table.facts import Arrived, Banned
from worldhost.store import backup, restore
from worldhost.store import backups as keeper
from worldhost.store.backups import Backups
from worldhost.store.checking import verify
from worldhost.store.database import reading
from worldhost.store.folder import DataFolder
from worldhost.store.journal import Journal
from worldhost.store.records import Erased, RoomNote, SeasonBegun
from worldhost.store.results import read_results
from worldhost.store.standings import standings
from worldhost.text.wording import words_in

on_posix = pytest.mark.skipif(sys.platform == "win32", reason="Windows does not let an open file be deleted")


@pytest.fixture
def data(tmp_path):
    data = DataFolder(tmp_path / "data")
    data.claim()
    data.release()
    return data


def play(journal, games):
    for _ in range(games):
        journal.write(finished(Ann=3, Bob=1), 0)
    journal.write(lobby("Ann", "Bob"), 0)
    return journal


def told(mishaps):
    return " ".join(map(words_in("en", "results").written, mishaps))


def count(path):
    with reading(path) as database:
        verify(database)
    return len(read_results("main", path))


def test_a_flipped_bit_in_the_log_costs_no_finished_game_and_is_told(data, tmp_path):
    journal = play(Journal(data.journal("main")), 10)
    for name in "CDEF":
        journal.write([step(Arrived(f"web:{name}", name))], 0)
    size = journal.path.with_name("journal.sqlite-wal").stat().st_size
    for place in (None, 5, 40, size // 2, size - 1):
        path = as_if_killed(journal, tmp_path / str(place))
        if place:
            log = bytearray(path.with_name("journal.sqlite-wal").read_bytes())
            log[place] ^= 1
            path.with_name("journal.sqlite-wal").write_bytes(log)
        again = Journal(path)
        assert count(path) == 10
        assert ("Lost: the latest moves" in told(again.mishaps)) == bool(place)


@pytest.mark.parametrize("made", ["by the command", "by hand"])
def test_a_backup_put_in_place_by_hand_after_a_kill_is_safe(data, tmp_path, made):
    play(Journal(data.journal("main")), 3).close()
    backup.back_up(data, tmp_path / "copy") if made == "by the command" else shutil.copytree(
        data.path, tmp_path / "copy"
    )
    path = as_if_killed(play(Journal(data.journal("main")), 4), tmp_path / "killed")
    shutil.copyfile(DataFolder(tmp_path / "copy").journal("main"), path)
    again = Journal(path)
    assert "put aside" in told(again.mishaps)
    assert "the results of 4 finished games" in told(again.mishaps)
    assert count(play(again, 1).path) == 4


@pytest.mark.parametrize("table", ["scores", "totals", "people", "totals_by_most"])
@pytest.mark.parametrize("met_by", ["a question", "a game's end", "the keeper"])
def test_a_zeroed_page_of_results_is_mended_from_the_facts(data, table, met_by):
    play(Journal(data.journal("main")), 5).close()
    zero_table(data.journal("main"), table)
    keeping = Backups(data)
    journal = keeping.open("main")
    if met_by == "a question":
        assert journal.ranks(journal.saved.setup.game, 1)[0].wins == 5
    elif met_by == "the keeper":
        keeping.look_after("main")
        assert count(data.backups("main")[0]) == 5
    play(journal, 1)
    assert "has been mended" in told(keeping.mishaps("main"))
    assert "Nothing was lost" in told(keeping.mishaps("main"))
    assert (count(journal.path), standings(journal.path, "season").rows[0].points) == (6, 60)
    assert list(data.room("main").glob("journal.damaged-*"))


def test_the_running_game_outlives_damage_to_its_own_steps(data):
    journal = play(Journal(data.journal("main")), 2)
    journal.close()
    zero_table(journal.path, "steps")
    journal.write([step(Arrived("web:cy", "Cy"))], 0)
    assert "Lost: moves in the replays of 2 games" in told(journal.mishaps)
    assert (len(Journal(journal.path).saved.history), count(journal.path)) == (4, 2)


@on_posix
@pytest.mark.parametrize("gone", ["rooms/main", "rooms/main/journal.sqlite-wal", "."])
def test_a_journal_that_is_deleted_while_in_use_is_written_anew(data, gone):
    journal = play(Journal(data.journal("main")), 2)
    (shutil.rmtree if (data.path / gone).is_dir() else type(data.path).unlink)(data.path / gone)
    journal.write([step(Arrived("web:cy", "Cy"))], 0)
    assert "deleted" in told(journal.mishaps)
    assert len(Journal(as_if_killed(journal, data.path / "killed")).saved.history) == 4
    assert count(play(journal, 1).path) == 3


@on_posix
def test_a_deleted_folder_may_be_made_again_by_another_thread_first(data, monkeypatch):
    journal, mkdir = play(Journal(data.journal("main")), 2), Path.mkdir

    def second(folder, *args, **more):
        mkdir(folder, exist_ok=True)
        mkdir(folder, *args, **more)

    shutil.rmtree(data.room("main"))
    monkeypatch.setattr(Path, "mkdir", second)
    journal.write([step(Arrived("web:cy", "Cy"))], 0)
    assert count(journal.path) == 2


def test_whichever_page_or_bit_is_hit_restore_brings_all_back_with_the_daemons_backup(data):
    keeping = Backups(data)
    journal = keeping.open("main")
    journal.write([*finished(Cy=2, Di=1, Ed=0), Erased("web:di"), step(Banned("web:ed", True))], 0)
    journal.write([SeasonBegun("Spring"), RoomNote("evening", "{}")], 0)
    play(journal, 30).close()
    keeping.look_after("main")
    path, rng = journal.path, Random(1)

    def contents():
        tables = [standings(path, scope) for scope in ("all", "season 1", "season 2")]
        return tables, [result.scores for result in read_results("main", path)], Journal(path).notes

    sound, before = path.read_bytes(), contents()
    pages = range(1, len(sound) // 4096 + 1)
    flips = [sound.index(text) + rng.randrange(len(text)) for text in (b'"points":3', b"web:annAnn")]
    for page, flip in [*((page, 0) for page in pages), *((0, flip) for flip in flips)]:
        path.write_bytes(sound[:flip] + bytes([sound[flip] ^ bool(flip)]) + sound[flip + 1 :])
        if page:
            zero_page(path, page)
        assert "mended" in restore.mend(data, "main"), (page, flip)
        assert contents() == before, (page, flip)


def test_restore_says_what_it_could_not_save(data):
    play(Journal(data.journal("main")), 3).close()
    for table in ("steps", "scores"):
        zero_table(data.journal("main"), table)
    with pytest.raises(UserError, match="worldhost restore"):
        Journal(data.journal("main"))
    done = worldhost("restore", "--data", data.path)
    assert "Lost: the results of 3 finished games" in done.stdout
    assert count(play(Journal(data.journal("main")), 1).path) == 1


def test_backup_names_a_damaged_page_and_restore_puts_a_backup_back_after_a_kill(data, tmp_path):
    play(Journal(data.journal("main")), 3).close()
    assert worldhost("backup", "--data", data.path, "-o", tmp_path / "friday").returncode == 0
    killed = DataFolder(tmp_path / "killed")
    as_if_killed(journal := play(Journal(data.journal("main")), 2), killed.room("main"))
    done = worldhost("restore", "--data", killed.path, "--from", tmp_path / "friday")
    assert "2 fewer" in done.stdout
    assert (count(killed.journal("main")), Journal(killed.journal("main")).mishaps) == (3, [])
    assert count(next(killed.room("main").glob("journal.replaced-*.sqlite"))) == 5
    assert killed.claim() == data.claim()
    assert "Another worldhost" in worldhost("restore", "--data", data.path).stderr
    journal.close()
    zero_table(journal.path, "scores")
    done = worldhost("backup", "--data", data.path, "-o", tmp_path / "saturday")
    assert (done.returncode, "damaged" in done.stderr) == (1, True)
    killed.release()
    assert worldhost("restore", "--data", killed.path, "--from", tmp_path / "saturday").returncode == 2


async def test_the_keeper_backs_up_at_the_stop_and_a_deleted_room_comes_back_from_that(data):
    async with Backups(data) as keeping:
        play(keeping.open("main"), 2).close()
    shutil.rmtree(data.room("main"))
    assert str(data.backups("main")[0]) in told(Backups(data).open("main").mishaps)
    assert "2 finished games" in restore.mend(data, "main")
    assert count(data.journal("main")) == 2


def test_a_few_backups_are_kept_and_a_loss_does_not_push_out_the_fullest(tmp_path):
    names = [
        f"202701{day:02}-{hour}0000-{90 if day == 1 else day}-games.sqlite"
        for day in range(1, 9)
        for hour in (20, 21)
    ]
    backups = [tmp_path / name for name in reversed(names)]
    kept = [path.name[6:11] for path in backups if path not in keeper.surplus(backups)]
    assert kept == ["08-21", "08-20", "07-21", "06-21", "05-21", "01-21"]


def test_a_kill_within_a_transaction_without_a_log_is_undone(data, tmp_path):
    play(Journal(data.journal("main")), 3).close()
    with contextlib.closing(sqlite3.connect(data.journal("main"))) as database:
        database.executescript("PRAGMA journal_mode = DELETE; PRAGMA cache_size = 1")
        database.execute("UPDATE steps SET facts = zeroblob(20000)")
        path = shutil.copytree(data.room("main"), tmp_path / "killed") / "journal.sqlite"
    assert (Journal(path).mishaps, count(path)) == ([], 3)


@pytest.mark.parametrize("room", ["crosswords", "mastermind"])
def test_a_damaged_journal_of_the_first_release_is_mended_too(data, room):
    shutil.copytree(Path(__file__).parents[1] / "stored/fixtures/1.0.0/data/rooms" / room, data.room("main"))
    before = read_results("main", data.journal("main"))
    zero_table(data.journal("main"), "results")
    assert "Nothing was lost" in restore.mend(data, "main")
    assert read_results("main", data.journal("main")) == before


@on_posix
async def test_a_game_that_is_won_after_the_folder_was_deleted_is_kept_and_the_host_is_told(tmp_path):
    async with lagoon(tmp_path) as daemon:
        shutil.rmtree(daemon.data.room("main"))
        await finish_a_game(daemon)
        async with host_of(daemon) as host:
            assert "Nothing was lost" in (await host.hears("written anew")).text
    assert count(daemon.data.journal("main")) == count(daemon.data.backups("main")[0]) == 1
