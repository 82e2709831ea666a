import csv
import io

from tests.support.games import Play
from worldhost.store import replays
from worldhost.store.journal import Journal
from worldhost.store.records import Erased


def rows(report, by):
    return list(csv.DictReader(io.StringIO(replays.report_file(report, by).decode("utf-8-sig"))))


def test_a_class_report_by_word_and_by_pupil_leaves_out_whoever_is_erased(tmp_path):
    play = Play.started(answers="private").say("Ann", "1 15").wait(2).whisper("Bob", "venice")
    play.whisper("Cy", "venise").whisper("Ann", "venice").say("Hana", "!end")
    journal = Journal(tmp_path / "journal.sqlite")
    journal.write([*play.records, Erased(journal_id(play, "Ann"))], 0)
    report = replays.report(journal.path, 1)
    venice = next(row for row in rows(report, "word") if row["answer"] == "Venice")
    assert (venice["right_by"], venice["missed_by"], venice["near_misses"]) == ("Bob", "Cy", "venise (Cy)")
    assert [(row["name"], row["Venice"]) for row in rows(report, "pupil")] == [
        ("Bob", "2.0"),
        ("Cy", "venise"),
    ]
    story = " ".join(replays.story(journal.path, 1))
    assert ("Bob" in story, "Ann" in story, replays.finale(journal.path, 1)[1].over) == (True, False, True)


def journal_id(play, name):
    return next(person.id for person in play.room.state.people.values() if person.name == name)


def test_a_game_without_an_end_is_told_up_to_its_last_result_and_no_further(tmp_path):
    play = (
        Play.started("codebreaker")
        .say("Hana", "!new!")
        .whisper("Ann", "!code XXY from X Y")
        .say("Bob", "XXY")
    )
    play.whisper("Bob", "!code QRQR from Q R").say("Ann", "QQQQ")
    journal = Journal(tmp_path / "journal.sqlite")
    journal.write(play.records, 0)
    story = " ".join(replays.story(journal.path, 1))
    assert ("XXY" in story, "Q" in story) == (True, False)
    assert journal.standings("season").rows[0].name == "Bob"
