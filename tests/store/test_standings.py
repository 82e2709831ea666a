import csv
import io
import json
import shutil
from pathlib import Path
from random import Random

import pytest

from tests.support.journals import finished, lobby, standings, step
from worldhost.errors import UserError
from worldhost.games.registry import load_game
from worldhost.games.table.facts import Banned, Finished, Merged, Tallied
from worldhost.games.table.state import Standing
from worldhost.store import ledger
from worldhost.store import standings as tables
from worldhost.store.checking import verify
from worldhost.store.journal import Journal
from worldhost.store.records import Combined, Erased, RoomNote, SeasonBegun
from worldhost.store.replays import story
from worldhost.store.results import read_result, read_results

RELEASED = Path(__file__).parents[1] / "stored/fixtures/1.0.0/data/rooms"


@pytest.fixture
def journal(tmp_path):
    journal = Journal(tmp_path / "journal.sqlite")
    yield journal
    journal.ask(verify)
    assert not journal.mishaps
    journal.close()


def table(journal, scope="all"):
    return [(row.rank, row.name, row.points) for row in tables.standings(journal.path, scope).rows]


def result(journal, number=1):
    scores = read_result("main", journal.path, number).scores
    return [(score.place, score.name, score.points, *score.badges) for score in scores]


def test_an_evening_adds_up_places_with_corrections_and_equals_share(journal):
    journal.write(finished(evening=1, Ann=6, Vi=6, Bob=4, Cy=0), 0)
    assert table(journal, "evening") == [(1, "Ann", 10), (1, "Vi", 10), (3, "Bob", 5), (4, "Cy", 1)]
    journal.write([step(Finished(standings(Bob=7, Ann=6, Vi=6, Cy=0)))], 0)
    journal.write(finished("mastermind", evening=1, Ann=2, Bob=3, Cy=3), 0)
    assert table(journal, "evening") == [(1, "Ann", 17), (1, "Bob", 17), (3, "Cy", 8), (4, "Vi", 7)]
    journal.write([*lobby(evening=2), RoomNote("a", "1"), RoomNote("b", "2"), RoomNote("b", "")], 0)
    assert (table(journal, "evening"), table(journal, "evening 1")) == ([], table(journal, "season"))
    again = Journal(journal.path)
    assert (again.notes, again.last_evening, again.saved.evening) == ({"a": "1"}, 2, 2)


def test_a_game_counts_for_all_who_took_part_and_games_are_numbered_as_they_finish(journal):
    journal.write([*lobby(), *lobby(), *finished(Ann=0, Bob=0), *lobby(), *finished(Ann=2, Bob=2, Cy=0)], 0)
    ranks = journal.ranks(load_game("codebreaker"), 10)
    assert [(rank.rank, rank.name, rank.games) for rank in ranks] == [
        (1, "Ann", 2),
        (1, "Bob", 2),
        (3, "Cy", 1),
    ]
    assert [each.number for each in read_results("main", journal.path)] == [1, 2]


def test_seasons_stay_readable_with_badges_and_exports(journal):
    journal.write(
        [*finished(Ann=2, Bob=1), *finished(Ann=2), SeasonBegun("Sprnig"), SeasonBegun("Spring")], 0
    )
    journal.write(finished(**{"=Bob": 1}), 0)
    assert [season.name for season in tables.seasons(journal.path)] == ["", "Spring"]
    first, second = (tables.standings(journal.path, scope) for scope in ("season 1", "season"))
    assert (first.games, first.rows[0].badges, second.title, second.games) == (2, {"gold": 2}, "Spring", 1)
    rows = list(csv.reader(io.StringIO(tables.table_file(second, "csv").decode("utf-8-sig"))))
    assert rows[1] == ["person", "1", "'=Bob", "10", "1", "1", "1 gold"]
    assert json.loads(tables.table_file(first, "json"))["standings"]["rows"][1]["points"] == 7
    with pytest.raises(UserError, match="no such standings"):
        tables.standings(journal.path, "game codebreaker")


def test_a_banned_winner_is_left_out_until_the_ban_is_lifted(journal):
    journal.write([*finished(Ann=9, Bob=5, Cy=0), *lobby("Ann"), step(Banned("web:ann", True))], 0)
    assert (result(journal), table(journal)) == (
        [(1, "Bob", 5, "gold"), (2, "Cy", 0)],
        [(1, "Bob", 10), (2, "Cy", 1)],
    )
    journal.write([step(Finished(standings(Bob=1), barred=(Standing("web:ann", "Ann", 4),)))], 0)
    assert result(journal, 2) == [(1, "Bob", 1, "gold")]
    journal.write([step(Banned("web:ann", False))], 0)
    assert result(journal)[:2] == [(1, "Ann", 9, "gold"), (2, "Bob", 5)]
    assert result(journal, 2) == [(1, "Ann", 4, "gold"), (2, "Bob", 1)]


def test_a_merge_makes_one_person_in_past_results(journal):
    journal.write(
        [*finished(Bob=5, Ann=3, Anna=4), *finished("mastermind", Ann=9, Anna=4, Bob=5), *finished(Ann=1)], 0
    )
    journal.write([*lobby("Anna"), Combined("web:ann", "web:anna")], 0)
    assert result(journal) == [(1, "Anna", 7, "gold"), (2, "Bob", 5)]
    assert result(journal, 2) == [(1, "Anna", 4, "gold"), (2, "Bob", 5)]
    assert table(journal) == [(1, "Anna", 30), (2, "Bob", 14)]
    assert (journal.person_named("ann"), journal.person_named("ANNA")) == (None, ("web:anna", "Anna"))
    assert Journal(journal.path).merged == {"web:ann": "web:anna"}


def test_an_erased_name_is_nowhere_in_the_file_and_the_others_keep_their_places(journal):
    journal.write([*finished(Zebedee=9, Bob=5), *finished(Zebedee=3, Bob=2), Erased("web:zebedee")], 0)
    assert (result(journal), result(journal, 2), table(journal)) == (
        [(2, "Bob", 5)],
        [(2, "Bob", 2)],
        [(1, "Bob", 14)],
    )
    assert tables.people(journal.path) == [("web:bob", "Bob")]
    assert "Zebedee" not in " ".join([*story(journal.path, 1), *story(journal.path, 2)])
    assert b"zebedee" not in b"".join(path.read_bytes().lower() for path in journal.path.parent.iterdir())


def test_teams_get_evening_points_as_people_do(journal):
    teams = (Standing("Red", "Red", 6, True), Standing("Blue", "Blue", 4))
    people = (Standing("web:a", "Red", 6, True, team="Blue"),)
    journal.write([*lobby(evening=1), step(Finished(people, teams=teams))], 0)
    evening = journal.standings("evening")
    assert ([(row.name, row.points) for row in evening.teams], len(evening.rows)) == (
        [("Red", 10), ("Blue", 7)],
        1,
    )
    assert read_result("main", journal.path, 1).scores[0].team == "Blue"


def test_a_game_without_an_end_counts_as_it_goes(journal):
    journal.write([*lobby("Ann", "Bob"), step(Tallied(standings(Ann=1, Bob=0)))], 0)
    journal.write([step(Tallied(standings(Bob=2)))], 0)
    assert (result(journal), table(journal)) == (
        [(1, "Bob", 2, "gold"), (2, "Ann", 1)],
        [(1, "Bob", 10), (2, "Ann", 7)],
    )


def test_the_running_sums_are_those_of_adding_up_afresh():
    rng, names, journal = Random(1), "ABCDEFGH", Journal(None)
    for evening in range(150):
        one, other = (f"web:{name.lower()}" for name in rng.sample(names, 2))
        changes = [
            step(Banned(one, rng.random() < 0.4)),
            step(Merged(one, other)),
            Erased(one),
            SeasonBegun("S"),
        ]
        points = {name: rng.randrange(4) for name in rng.sample(names, 4)}
        game = finished(rng.choice(["codebreaker", "mastermind"]), evening // 4, **points)
        journal.write([*game, *rng.choices(changes, (20, 0.5, 0.5, 2))], 0)

    def totals(database):
        return [(*row[:-1], json.loads(row[-1])) for row in database.execute("SELECT * FROM totals")]

    running = journal.ask(totals)
    journal.ask(verify)
    journal.ask(ledger.add_up_afresh)
    assert len(running) > 50
    assert journal.ask(totals) == running


@pytest.mark.parametrize("room", sorted(path.name for path in RELEASED.iterdir()))
def test_results_of_the_first_release_are_in_all_time_and_in_no_season(tmp_path, room):
    path = Path(shutil.copy(RELEASED / room / "journal.sqlite", tmp_path))
    before = read_results(room, path)
    journal = Journal(path)
    assert journal.standings("all").games == len(before) > 0
    assert journal.standings("all").rows
    assert journal.standings("season").rows == []
    journal.write(finished(Ann=1), 0)
    journal.ask(verify)
    assert read_results(room, path)[:-1] == before
    assert read_results(room, path)[-1].number == before[-1].number + 1
    assert path.with_name("journal.format-1.sqlite").exists()
