"""Erasures in the journals of earlier releases."""

import shutil
from pathlib import Path

import pytest

from tests.support.journals import finished, lobby
from worldhost.store import ledger, renaming
from worldhost.store.backups import Backups
from worldhost.store.checking import verify
from worldhost.store.folder import DataFolder
from worldhost.store.journal import Journal
from worldhost.store.records import Erased
from worldhost.store.replays import story
from worldhost.store.results import read_results
from worldhost.store.scores import ERASED
from worldhost.store.standings import people

FIXTURES = Path(__file__).parent.parent / "stored" / "fixtures"
RELEASED = [path.relative_to(FIXTURES).as_posix() for path in sorted(FIXTURES.glob("*/data/rooms/*"))]


@pytest.mark.parametrize("room", RELEASED)
def test_everyone_in_a_released_journal_can_be_erased_and_its_games_still_replay(tmp_path, room):
    data = DataFolder(tmp_path)
    shutil.copytree(FIXTURES / room, data.room("main"))
    journal = Backups(data).open("main")
    everyone = {person for person, _ in journal.ask(renaming.named_in) if not person.startswith("gone:")}
    games = [result.number for result in read_results("main", journal.path)]
    lengths = [len(story(journal.path, number)) for number in games]
    journal.write([Erased(person, "1") for person in sorted(everyone)], 0)
    journal.leave_no_trace()
    journal.ask(verify)
    assert [len(story(journal.path, number)) for number in games] == lengths
    assert {name for _, name in journal.ask(renaming.named_in)} == {"…"}
    kept = b"".join(path.read_bytes() for path in data.room("main").glob("journal*"))
    assert everyone
    assert (data.room("main") / "journal.format-1.sqlite").exists() == room.startswith("1.0.0")
    assert [person for person in everyone if person.encode() in kept] == []


def test_an_erasure_that_an_earlier_release_began_is_finished_and_spares_later_games(tmp_path):
    journal = Journal(tmp_path / "journal.sqlite")
    journal.write(finished(Zebedee=9, Bob=5), 0)

    def begin(database):
        with database:
            database.execute("INSERT INTO erasures VALUES ('web:zebedee', 1)")
            database.execute("DELETE FROM people WHERE person = 'web:zebedee'")
            ledger.revise(
                database, "web:zebedee", lambda row: row._replace(person=ERASED + row.person, name="")
            )

    journal.ask(begin)
    assert "Zebedee" not in " ".join(story(journal.path, 1))
    journal.write(lobby(), 0)
    assert b"zebedee" not in journal.path.read_bytes().lower()
    journal.write([*finished(Zebedee=1, Bob=0), *lobby()], 0)
    assert sorted(name for _, name in people(journal.path)) == ["Bob", "Zebedee"]
