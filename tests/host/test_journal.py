import contextlib
import sqlite3

import pytest

from tests.support.games import Play
from worldhost.errors import UserError
from worldhost.host.journal import Journal, Rank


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
    change(path, "PRAGMA user_version = 2")
    with pytest.raises(UserError, match="format 2"):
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
    assert journal.ranks(play.room.match.game, 10) == [Rank("Vi", 2, 9, 2), Rank("Ann", 0, 6, 1)]
