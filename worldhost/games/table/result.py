"""The one function that says who did what in a game. Every table of results is a view of what it returns."""

from collections.abc import Callable
from copy import copy
from typing import Any

from msgspec import structs

from worldhost.games.table import teams
from worldhost.games.table.facts import Finished
from worldhost.games.table.state import Standing, Table

Ranking = Callable[[Any], tuple[Standing, ...]]  # a game's `standings`


def result(state: Table, ranking: Ranking) -> Finished:
    """Return the people's and the teams' standings, with the state's bans and merges allowed for."""
    state = _with_bans(state, dict.fromkeys(state.kicked, True))
    people = tuple(each for each in _with_teams(state, ranking) if not state.people[each.person].banned)
    return Finished(people, teams.standings(state, people), _barred(state, ranking))


def _with_teams(state: Table, ranking: Ranking) -> tuple[Standing, ...]:
    return tuple(structs.replace(each, team=state.teams.get(each.person, "")) for each in ranking(state))


def _barred(state: Table, ranking: Ranking) -> tuple[Standing, ...]:
    """Return the results that the banned would have, for when a ban is lifted."""
    pardoned = {
        each.id: False for each in state.people.values() if each.banned and each.id not in state.kicked
    }
    standings = _with_teams(_with_bans(state, pardoned), ranking) if pardoned else ()
    return tuple(each for each in standings if each.person in pardoned)


def _with_bans(state: Table, bans: dict[str, bool]) -> Table:
    """Return the state as it would be if these people were banned, or were not."""
    if not bans:
        return state
    changed = {person: structs.replace(state.people[person], banned=ban) for person, ban in bans.items()}
    otherwise = copy(state)
    otherwise.people, otherwise.derived, otherwise.derived_from_scores = state.people | changed, {}, {}
    return otherwise
