import contextlib
import sqlite3

import pytest

from tests.support.games import Play
from worldhost.errors import UserError
from worldhost.store.database import reading
from worldhost.store.journal import Journal
from worldhost.store.schema import FORMAT, MIGRATIONS
from worldhost.store.standings import Rank


@pytest.fixture
def path(tmp_path):
    journal = Journal(tmp_path / "journal.sqlite")
    journal.write(Play.started().say("Ann", "1 15").say("Ann", "venice").records, 0)
    journal.close()
    return journal.path


def change(path, statement):
    with contextlib.closing(sqlite3.connect(path)) as database, database:
        database.execute(statement)


DAMAGE = {
    "overwritten": lambda path: path.write_bytes(b"not a journal" * 100),
    "cut short": lambda path: path.write_bytes(path.read_bytes()[:9000]),
    "a changed digit": lambda path: path.write_bytes(path.read_bytes().replace(b'"points":6', b'"points":7')),
    "a lost step": lambda path: change(path, "DELETE FROM steps WHERE step = 3"),
    "a lost table": lambda path: change(path, "DROP TABLE clock"),
    "another program's": lambda path: change(path, "PRAGMA application_id = 7"),
}


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_journal_is_reported_and_left_as_it_is(path, damage):
    DAMAGE[damage](path)
    before = path.read_bytes()
    with pytest.raises(UserError, match="left as it is"):
        Journal(path)
    assert path.read_bytes() == before


def test_a_newer_journal_is_refused_by_name(path):
    change(path, "PRAGMA user_version = 99")
    with pytest.raises(UserError, match="format 99"):
        Journal(path)


def test_a_file_that_a_crash_left_empty_is_a_new_journal(tmp_path):
    (tmp_path / "journal").touch()
    assert Journal(tmp_path / "journal").saved is None


def test_the_standings_add_up_finished_games_with_their_corrections():
    play = Play.started().say("Hana", "!award 3 Ann").say("Hana", "!award 6 Vi").say("Hana", "!end")
    play.say("Hana", "!score Vi +3").say("Hana", "!start").say("Hana", "!award 2 Vi").say("Hana", "!end")
    play.say("Hana", "!start").say("Hana", "!award 1 Bob")
    journal = Journal(None)
    journal.write(play.records, 0)
    assert journal.ranks(play.room.match.game, 10)[:2] == [Rank("Vi", 2, 9, 2, 1), Rank("Ann", 0, 6, 2, 2)]


def format_and_tables(path):
    with contextlib.closing(sqlite3.connect(path)) as database:
        tables = {name for (name,) in database.execute("SELECT name FROM sqlite_master")}
        return database.execute("PRAGMA user_version").fetchone()[0], tables & {"one", "two"}


@pytest.fixture
def two_more_steps(path):
    MIGRATIONS.extend(lambda db, name=name: db.execute(f"CREATE TABLE {name} (x)") for name in ("one", "two"))
    yield
    del MIGRATIONS[-2:]


def test_a_journal_moves_forward_after_a_backup_and_a_reader_moves_nothing(path, two_more_steps):
    with reading(path) as database:
        database.execute("SELECT * FROM two")
    assert format_and_tables(path) == (FORMAT, set())
    assert Journal(path).saved.history
    assert format_and_tables(path) == (FORMAT + 2, {"one", "two"})
    assert format_and_tables(path.with_name(f"journal.format-{FORMAT}.sqlite")) == (FORMAT, set())


def test_a_step_that_fails_leaves_the_whole_format_before_it(path, two_more_steps):
    def fail_on_the_disk(database):
        database.execute("CREATE TABLE two (x)")
        if database.execute("PRAGMA database_list").fetchone()[2]:
            raise sqlite3.OperationalError("database or disk is full")

    MIGRATIONS[-1] = fail_on_the_disk
    with pytest.raises(UserError, match="cannot be upgraded"):
        Journal(path)
    assert format_and_tables(path) == (FORMAT + 1, {"one"})
