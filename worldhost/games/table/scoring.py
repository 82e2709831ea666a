"""Giving points, taking them back, and who is ahead."""

from collections import Counter
from typing import Any

from worldhost.games.table import teams
from worldhost.games.table.facts import Scored, Undone
from worldhost.games.table.state import ScoreDetail, Standing, Table
from worldhost.games.table.step import Step
from worldhost.text.wording import Phrase, phrase


def give_points(
    step: Step[Any], person: str, points: int, prize: Phrase | None = None, *, by_host: bool = False
) -> None:
    """To a person and their team. `prize` says what for, in plain values; `by_host` marks a correction."""
    step.record(Scored(person, points, teams.enlist(step, person), prize, by_host))


def holds(state: Table, person: str, prize: Phrase) -> bool:
    """Whether they have points for this."""
    return sum(points for (who, _), points in _given_for(state, prize).items() if who == person) > 0


def take_back(step: Step[Any], prize: Phrase) -> None:
    """All that was given for this, from whoever got it and from the team that they were then in."""
    for (person, team), points in _given_for(step.state, prize).items():
        if points:
            step.record(Scored(person, -points, team, prize, by_host=True))


def _given_for(state: Table, prize: Phrase) -> Counter[tuple[str, str]]:
    given: Counter[tuple[str, str]] = Counter()
    for index, reason in state.reasons.items():
        if reason.prize == prize:
            person, points = state.scorings[index]
            given[person, reason.team] += points
    return given


def undoing(state: Table) -> Undone | None:
    """What `!undo` would record."""
    if not state.scorings:
        return None
    reason = state.reasons.get(len(state.scorings) - 1, ScoreDetail())
    return Undone(*state.scorings[-1], reason.prize, reason.by_host)


def what_undo_does(state: Table) -> Phrase | None:
    """For a button that says `!undo`."""
    undone = undoing(state)
    if undone is None:
        return None
    key = "undo_correction" if undone.by_host else "undo_prize" if undone.prize else "undo_points"
    return phrase(key, name=state.name(undone.person), points=undone.points, prize=undone.prize or "")


def order(state: Table) -> tuple[Standing, ...]:
    """All who count in this game (G10, G11), the best first. The best wins, unless they scored nothing."""
    return state.derive(_order, from_scores=True)


def _order(state: Table) -> tuple[Standing, ...]:
    people = filter(state.competes, state.scores | state.took_part)
    points = {person: state.scores.get(person, 0) for person in people}
    best_first = sorted(points, key=points.__getitem__, reverse=not state.lowest_wins)
    return tuple(
        Standing(
            person,
            state.name(person),
            points[person],
            0 < points[person] == points[best_first[0]],
            idle=points[person] <= 0 and not state.lowest_wins,
        )
        for person in best_first
    )


def leader(state: Table) -> Standing | None:
    """Whoever is ahead alone."""
    first, *second = order(state)[:2] or (None,)
    return first if first and first.points and all(each.points != first.points for each in second) else None
