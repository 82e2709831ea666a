"""The agenda in each of its stages: a restart, a changed plan, and random weeks of both."""

from contextlib import closing
from datetime import timedelta
from random import Random

import pytest

from tests.support.games import SMALL_BOARD
from tests.support.nights import SMALL, Night
from worldhost.agenda import signals
from worldhost.agenda.machine import TRANSITIONS, Stage
from worldhost.agenda.plan import Play
from worldhost.games.table.match import replay
from worldhost.store.journal import read_game, reading

PLAYERS = ("Ann", "Bob", "Cy")
FRIDAY = {
    "board": "kitchen",
    "evening": [SMALL, "mastermind", SMALL],
    "at": "Friday 20:00",
    "timezone": "Europe/Rome",
}
TEAMS = {"teams": ["Red", "Blue"]}


def host(night, *lines):
    for line in lines:
        night.say("Hana", line)
    return night


def reach(stage, folder, **config):
    night = Night(folder, "2027-03-05T19:40+01:00", **FRIDAY | config).enter("Hana").seat(*PLAYERS)
    if stage is Stage.HELD_UP:
        host(night, "!start", "!award 1 Ann")
    if stage is not Stage.OPEN:
        night.until("2027-03-05T19:55+01:00")
    later = {Stage.PLAYING: 0, Stage.BREAK: 1, Stage.BETWEEN: 2, Stage.FINALE: 6}
    if stage in later:
        host(night.until("2027-03-05T20:00+01:00"), "!award 3 Ann")
        host(night, *["!end", "!new", "!start", "!end", "!start", "!end"][: later[stage]])
    assert night.room.agenda.view().stage is stage
    return night


def seen(night):
    view = night.room.agenda.view()
    return view.stage, view.begun, view.starts, view.next.play, night.evening, night.room.title, night.scores


def test_every_input_has_its_transitions():
    assert set(TRANSITIONS) == set(signals.Input.__args__)


@pytest.mark.parametrize("stage", Stage)
def test_a_restart_changes_nothing(tmp_path, stage):
    night = reach(stage, tmp_path)
    before = seen(night)
    again = night.killed(later=5).enter("Hana", *PLAYERS)
    assert seen(again) == before
    assert [record for record in again.records if type(record).__name__ == "Opening"] == []


@pytest.mark.parametrize("restarts", [False, True])
@pytest.mark.parametrize(
    "change", [{"language": "de"}, {"preset": "brisk"}, {"listed": False}, {"board": "world"}], ids=str
)
@pytest.mark.parametrize("stage", Stage)
def test_a_change_of_another_key_leaves_the_evening_where_it_is(tmp_path, stage, change, restarts):
    night = reach(stage, tmp_path)
    before = (*seen(night)[:3], night.evening, night.game, night.scores)
    night = night.killed(**change).enter("Hana", *PLAYERS) if restarts else night.replan(**change)
    assert (*seen(night)[:3], night.evening, night.game, night.scores) == before


@pytest.mark.parametrize("stage", Stage)
def test_a_week_later_the_next_evening_is_held_and_old_points_have_their_result(tmp_path, stage):
    night = reach(stage, tmp_path)
    had_points = stage not in (Stage.OPEN, Stage.LOBBY)
    night = night.killed(later=timedelta(days=7, minutes=-30).total_seconds()).enter(*PLAYERS)
    view = night.until("2027-03-12T20:00:05+01:00").room.agenda.view()
    assert (view.stage, view.begun) == (Stage.PLAYING, 1)
    assert ("Ann" in night.table("all")) == had_points


@pytest.mark.parametrize("stage", [Stage.PLAYING, Stage.BREAK, Stage.BETWEEN])
@pytest.mark.parametrize("second", ["mastermind", "codebreaker", SMALL])
def test_skipping_the_rest_gives_the_finale(tmp_path, stage, second):
    night = reach(stage, tmp_path, evening=[SMALL, second, SMALL]).replan(coming=())
    if stage is Stage.PLAYING:
        host(night, "!end")
    assert "Ann wins the evening" in night.lines()
    night = host(night, "!ban Cy").killed().enter("Hana").wait(10)
    assert (night.room.display.bulletin.last, night.journal.standings("evening").games) == (True, 1)
    assert len(night.room.agenda.view().games) == 3
    assert host(night, "!new").board == "In the kitchen"


def test_a_game_that_is_added_later_has_the_evenings_teams_as_they_were_dealt(tmp_path):
    night = host(reach(Stage.BREAK, tmp_path, settings=TEAMS), "!team Cy Blue")
    dealt = dict(night.room.state.teams)
    assert host(night.replan(coming=(Play("codebreaker"),)), "!start").room.state.teams == dealt


def test_a_new_game_gives_the_running_one_its_result_if_it_has_points(tmp_path):
    night = host(reach(Stage.PLAYING, tmp_path), "!new!")
    assert (night.table()["Ann"], night.game) == (10, "mastermind")


@pytest.mark.parametrize(("begins", "next_day"), [("05T18:00", 12), ("02T18:00", 5)])
def test_start_now_takes_the_place_of_todays_evening_but_not_of_a_later_one(tmp_path, begins, next_day):
    night = Night(tmp_path, f"2027-03-{begins}+01:00", **FRIDAY).seat(*PLAYERS).tell(signals.StartNow())
    view = night.room.agenda.view()
    assert (view.stage, view.starts.day) == (Stage.PLAYING, next_day)


def test_a_time_that_is_moved_in_mid_evening_does_not_begin_it_again(tmp_path):
    night = reach(Stage.BETWEEN, tmp_path).replan(at="Friday 20:15").until("2027-03-05T20:20+01:00")
    assert (night.evening, night.room.agenda.starts.day) == ((1, 1), 12)


def test_after_a_single_evening_the_rooms_own_game_comes_next(tmp_path):
    night = reach(Stage.FINALE, tmp_path, at="2027-03-05 20:00")
    assert not night.room.agenda.view().next.evening
    assert host(night, "!start").board == "In the kitchen"


@pytest.mark.parametrize("seed", range(12))
def test_random_weeks_of_edits_restarts_jumps_and_failures(tmp_path, seed):
    rng, ours, text = Random(seed), tmp_path / "ours.yaml", SMALL_BOARD.read_text("utf-8")
    ours.write_text(text, "utf-8")
    games = [{"board": str(ours)}, {"board": "world"}, {"words": "food"}, "mastermind", "codebreaker"]
    night = Night(tmp_path, "2027-03-05T19:40+01:00", **FRIDAY).enter("Hana").seat(*PLAYERS)

    def change():
        return rng.choice(
            [
                {"evening": rng.choices(games, k=rng.randint(1, 3))},
                {"at": rng.choice([None, "Friday 20:00", "Friday 20:15", "2027-03-05 21:00"])},
                {"board": rng.choice(["kitchen", str(ours)])},
                {"settings": rng.choice([{}, TEAMS, {"seat_on_entry": True}])},
                {"language": rng.choice(["en", "de"])},
            ]
        )

    for _ in range(80):
        match rng.choice(
            ["play", "play", "play", "next", "plan", "tonight", "restart", "jump", "file", "now"]
        ):
            case "play":
                host(night, *rng.choice([["!start"], ["!score Ann +3"], ["!end"], ["!new!"], ["!pause"]]))
            case "next" if not night.room.state.running:
                told, was_over = night.room.agenda.view().next, night.room.state.over
                board = night.room.shelf.find(told.order) if was_over else night.room.match.setup
                setup = host(night, "!new" if was_over else "!start").room.match.setup
                if (
                    night.evening[0] == told.evening or not night.room.agenda.starts_by_itself
                ):  # or its time came
                    assert (setup.game, setup.settings, night.evening[0]) == (
                        told.game,
                        told.settings,
                        told.evening,
                    )
                    assert getattr(board, "board", setup.board) == setup.board
            case "plan":
                night.replan(**change())
            case "tonight":
                night.replan(coming=(Play("mastermind"),) * rng.randint(0, 2))
            case "restart":
                later = rng.choice([1, 600, 86400, 7 * 86400 - 900])
                night = night.killed(later, **change() if rng.random() < 0.5 else {}).enter("Hana", *PLAYERS)
            case "jump":
                night.epoch += rng.choice([-3600, 300, 900, 50000])
                night.wait(rng.choice([1, 70]))
            case "file":
                ours.write_text(
                    rng.choice(["words: [", text.replace("lagoon", f"lagoon {rng.random()}")]), "utf-8"
                )
                night.room.shelf.works = rng.random() < 0.7
                night.replan()
            case "now":
                night.tell(signals.StartNow())
    with closing(night.journal), reading(night.journal.path) as database:
        numbers = [number for (number,) in database.execute("SELECT id FROM games ORDER BY id")]
        for saved in (read_game(database, number) for number in numbers[:-1]):
            state = replay(saved.setup, saved.history)
            assert state.over or state.tallied or not any(state.scores.values())
