"""The one function that says who did what in a game. Every table of results is a view of what it returns."""

from collections.abc import Callable
from copy import copy
from typing import Any

from msgspec import structs

from worldhost.games.table import teams
from worldhost.games.table.facts import Finished
from worldhost.games.table.state import Person, Standing, Table, with_names

Ranking = Callable[[Any], tuple[Standing, ...]]  # a game's `standings`


def result(state: Table, ranking: Ranking) -> Finished:
    """Return the people's and the teams' standings, with the state's bans, kicks and merges allowed for."""
    state = with_final_names(state)
    people = tuple(each for each in _with_teams(state, ranking) if not state.is_left_out(each.person))
    return Finished(people, teams.standings(state, people), _barred(state, ranking))


def with_final_names(state: Table) -> Table:
    """Return the state with everyone called as at the game's end. A correction changes points, not names."""
    if not (names := state.final_names):
        return state
    state = _with(state, [structs.replace(state.people[person], name=name) for person, name in names.items()])
    state.standings = with_names(state.standings, names)
    return state


def _with_teams(state: Table, ranking: Ranking) -> tuple[Standing, ...]:
    return tuple(structs.replace(each, team=state.teams.get(each.person, "")) for each in ranking(state))


def _barred(state: Table, ranking: Ranking) -> tuple[Standing, ...]:
    """Return the results that the banned would have, for when a ban is lifted."""
    banned = [each for each in state.people.values() if each.banned and each.id not in state.kicked]
    pardoned = _with(state, [structs.replace(each, banned=False) for each in banned])
    standings = _with_teams(pardoned, ranking) if banned else ()
    return tuple(each for each in standings if state.people[each.person].banned)


def _with(state: Table, changed: list[Person]) -> Table:
    """Return the state as it would be with these people in it."""
    if not changed:
        return state
    otherwise = copy(state)
    otherwise.people = state.people | {person.id: person for person in changed}
    otherwise.derived, otherwise.derived_from_scores = {}, {}
    return otherwise
