"""The podium and every stored table tell the same, whatever a host does during a game or after it."""

import csv
import io
from collections import Counter
from random import Random

import pytest

from tests.support.nights import SMALL, Night
from worldhost.games.table.facts import verdict
from worldhost.games.table.places import evening_points, ranked
from worldhost.store import replays, results

GUESTS = ["Ann", "Bob", "Cy", "Di", "Ed", "Flo"]
WORDS = ["lido", "venice", "rio", "doge", "caffe", "venise"]
GAMES = [
    SMALL | {"settings": {"preset": "class", "active_points": 8}},
    SMALL | {"settings": {"min_players": 1, "active_points": 8}},
    SMALL | {"settings": {"preset": "party", "active_points": 8}},
    {"game": "mastermind", "settings": {"max_rounds": 2, "max_cards": 2}},
    {"game": "codebreaker", "settings": {"again_seconds": 0}},
]


def play_at_random(night, rng):
    state, (one, other) = night.room.state, rng.sample(GUESTS, 2)
    for _ in range(6):
        guest = rng.choice(GUESTS)
        if night.game == "crosswords":
            (night.whisper if state.style.whispers else night.say)(guest, rng.choice(WORDS))
        elif night.game == "mastermind":
            code = [state.tokens[token] for token in state.code] if rng.random() < 0.3 else ["fate"] * 5
            night.whisper(guest, f"!{'code' if state.phase == 'code' else 'guess'} {' '.join(code)}")
        elif state.phase == "guess":
            night.say(guest, "".join(state.code) if rng.random() < 0.3 else "AAAAA")
    lines = {
        "!start": 10,
        f"!award {rng.randint(1, 6)} {one}": 6,
        "!hint": 4,
        "!undo": 3,
        f"!score {one} +{rng.randint(1, 9)}": 3,
        f"!ban {one}": 2,
        f"!unban {one}": 8,
        f"!merge {one} {other}": 1,
        f"!team {one} Blue": 1,
        f"!rename {one} {one}{rng.randint(1, 99)}": 1,
        "!takeover": 2,
        "!end": 4,
    }
    night.say("Hana", rng.choices(list(lines), list(lines.values()))[0]).wait(rng.choice([1, 6, 20]))
    night.leave(one) if rng.random() < 0.2 else night.enter(one).say(one, "!join")


def told(standings):
    points = evening_points(standings)
    return sorted(
        (place, each.name, each.points, each.winner, sorted(each.badges), points[each.person])
        for place, each in ranked(standings)
    )


def stored(scores):
    return sorted((s.place, s.name, s.points, s.winner, sorted(s.badges), s.evening_points) for s in scores)


def check(night):
    path, state = night.journal.path, night.room.state
    games = results.read_results("test", path)
    exported = list(csv.DictReader(io.StringIO(results.as_csv(games))))
    for game in games:
        finale, points = replays.finale(path, game.number)[1], sorted((s.name, s.points) for s in game.scores)
        assert (told(finale.standings), told(finale.team_standings)) == (
            stored(game.scores),
            stored(game.teams),
        )
        assert (
            sorted((r["name"], int(r["points"])) for r in exported if r["number"] == str(game.number))
            == points
        )
        if report := replays.report(path, game.number):
            assert sorted((pupil.name, pupil.points) for pupil in report.pupils) == points
            assert sum(word.right for word in report.words) == sum(pupil.right for pupil in report.pupils)
        last_line = replays.story(path, game.number)[-1]
        assert all(name in last_line for name in verdict(finale).values.get("names", ()))
    if state.over:
        assert (told(state.standings), told(state.team_standings)) == (
            stored(games[-1].scores),
            stored(games[-1].teams),
        )
    for scope in ("all", "season", "evening"):
        table = night.journal.standings(scope)
        counted = [game for game in games if scope != "evening" or table.scope == f"evening {game.evening}"]
        for rows, side in ((table.rows, "scores"), (table.teams, "teams")):
            sums = Counter()
            for score in (score for game in counted for score in getattr(game, side)):
                sums[score.person] += score.evening_points
            assert {row.person: row.points for row in rows} == sums
    if state.bill and state.over:
        assert state.bill.table == tuple((row.rank, row.name, row.points) for row in table.rows)
        assert state.bill.teams == tuple((row.rank, row.name, row.points) for row in table.teams)


@pytest.mark.parametrize("seed", range(6))
def test_all_tables_agree(tmp_path, seed):
    rng = Random(seed)
    teams = {"settings": {"teams": ["Red", "Blue"]}} if seed % 2 else {}
    night = Night(tmp_path, evening=rng.sample(GAMES, len(GAMES)), **teams).enter("Hana").seat(*GUESTS)
    for _ in range(6):
        for _ in range(9):
            play_at_random(night, rng)
        check(night)
    assert night.journal.standings("all").games
    night.journal.look_after()
    assert not night.journal.mishaps
    night.journal.close()
