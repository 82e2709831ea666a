"""Teams (rule V4)."""

from collections import Counter
from functools import lru_cache
from typing import Any

from worldhost.games.table.facts import Teamed
from worldhost.games.table.state import Person, Standing, Table
from worldhost.games.table.step import Step

# Each is dark enough for white letters. A team that is named after a colour gets it.
_COLOURS = {
    "#c62f2f": "red rot rouge rouges rosso rossi rojo rojos",
    "#1f66d0": "blue blau bleu bleus blu azul azules",
    "#1b7f45": "green grün vert verts verde verdi verdes",
    "#8a6d00": "yellow gold gelb jaune jaunes giallo gialli amarillo amarillos",
    "#7b45c2": "purple violet lila violett viola morado morados",
    "#b8500a": "orange arancione naranja",
    "#c0267c": "pink rosa rose",
    "#0e7480": "teal türkis turquoise turchese turquesa",
}


@lru_cache(maxsize=64)
def colours(teams: tuple[str, ...]) -> dict[str, str]:
    owners = {
        colour: team
        for team in teams
        for colour, names in _COLOURS.items()
        if team.casefold() in names.split()
    }
    own = {team: colour for colour, team in owners.items()}
    spare = (colour for colour in _COLOURS if colour not in owners)
    return {team: own.get(team) or next(spare) for team in teams}


def enlist(step: Step[Any], person: str) -> str:
    """Someone's team, if the room has teams. Without one yet, they join the one with the fewest here."""
    state: Table = step.state
    if state.settings.teams and person not in state.teams:
        counted = state.present if person in state.present else state.people  # the absent are dealt out too
        sizes = Counter(team for who, team in state.teams.items() if who in counted and state.competes(who))
        put(step, state.people[person], min(state.settings.teams, key=sizes.__getitem__))
    return state.teams.get(person, "")


def put(step: Step[Any], person: Person, team: str) -> None:
    step.record(Teamed(person.id, team))
    step.tell(person, "your_team", "gold", team=team)


def shuffle(step: Step[Any]) -> None:
    """Those who are here are dealt out first, so that the teams that play are even."""
    state: Table = step.state
    people = [state.people[person] for person in state.teams if state.competes(person)]
    step.rng.shuffle(people)
    people.sort(key=lambda person: not person.present)
    for index, person in enumerate(people):
        put(step, person, state.settings.teams[index % len(state.settings.teams)])


def together(state: Table, one: str, other: str | None) -> bool:
    """Whether they are the same person, or in the same team."""
    return one == other or (one in state.teams and state.teams[one] == state.teams.get(other or ""))


def scores(state: Table) -> dict[str, int]:
    return {team: state.team_score(team) for team in state.settings.teams}


def members(state: Table) -> dict[str, list[str]]:
    """Each team's names, sorted."""
    names: dict[str, list[str]] = {team: [] for team in state.settings.teams}
    for person, team in state.teams.items():
        if state.competes(person):
            names[team].append(state.name(person))
    return {team: sorted(listed) for team, listed in names.items()}


def standings(state: Table, people: tuple[Standing, ...]) -> tuple[Standing, ...]:
    """The best first. Where the lowest score wins, a team can win only if one of its members could."""
    totals, playing = scores(state), {standing.team for standing in people}
    able = {standing.team for standing in people if not standing.idle}
    idle = {
        team: team not in able if state.lowest_wins else points <= 0
        for team, points in totals.items()
        if team in playing or points
    }
    order = sorted(idle, key=lambda team: (idle[team], totals[team] if state.lowest_wins else -totals[team]))
    return tuple(
        Standing(
            team, team, totals[team], not idle[team] and totals[team] == totals[order[0]], idle=idle[team]
        )
        for team in order
    )
