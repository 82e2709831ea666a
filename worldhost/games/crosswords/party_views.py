"""What everyone may know of a party's round, and what one player may (rule G7)."""

from bisect import bisect_left
from heapq import nlargest

from msgspec import Struct

from worldhost.games.crosswords.state import Crosswords
from worldhost.games.crosswords.styles import party
from worldhost.games.table import scoring
from worldhost.games.table.state import Person

_CLIMBERS = 3


class RaceView(Struct, frozen=True, array_like=True):
    """A word of this round."""

    question: int
    letters: tuple[str, ...]  # "_" for each that is hidden
    worth: int  # nothing once it has closed
    count: int  # of those who have it


class RoundView(Struct, frozen=True):
    number: int
    chosen: int
    players: int
    races: tuple[RaceView, ...]
    climbers: tuple[tuple[str, int, int], ...]  # a name, the places gained in this round, and the place


class OwnRound(Struct, frozen=True):
    picked: tuple[int, ...] | None
    got: dict[int, int]  # points, by question
    points: int  # with those that are not yet counted
    place: int
    rival: str  # the name of whoever is just ahead
    gap: int
    known: dict[int, tuple[str, ...]]  # the letters of the open words that they have


def round_view(state: Crosswords) -> RoundView:
    now = state.round
    races = [
        RaceView(question, state.letters_so_far(question), state.worth(question) * is_open, race.counted)
        for is_open, listed in ((True, now.races), (False, now.closed))
        for question, race in listed.items()
    ]
    players = now.players if state.running else len(state.playing)
    return RoundView(now.number, now.chosen, players, tuple(races), state.derive(_climbers, from_scores=True))


def deadline(state: Crosswords) -> float | None:
    if state.phase != "answer":
        return state.deadline
    return max((party.closes_at(state, question) for question in state.round.races), default=state.deadline)


def own_round(state: Crosswords, person: Person) -> OwnRound:
    now, id = state.round, person.id
    points = state.scores.get(id, 0) + (sum(now.owed[id].values()) if id in now.owed else 0)
    negated, names = state.derive(_ladder, from_scores=True)
    ahead = bisect_left(negated, -points)
    return OwnRound(
        now.picks.get(id),
        {question: race.got[id] for question, race in (now.races | now.closed).items() if id in race.got},
        points,
        ahead + 1,
        names[ahead - 1] if ahead else "",
        -negated[ahead - 1] - points if ahead else 0,
        {
            question: tuple(state.wall.tiles[cube].letter for cube in state.wall.cubes[question])
            for question, race in now.races.items()
            if id in race.got
        },
    )


def prompt(state: Crosswords, person: Person, own: OwnRound) -> str:
    if state.phase == "choose" and person.id in state.round.halves:
        return "prompt_choose_one"
    if state.phase == "choose":
        return "party_prompt_chosen" if own.picked is not None else "party_prompt_choose"
    if not state.round.races:
        return "party_prompt_wait" if state.words_left else "prompt_no_word"
    return "party_prompt_done" if own.got.keys() >= state.round.races.keys() else "party_prompt_answer"


def _climbers(state: Crosswords) -> tuple[tuple[str, int, int], ...]:
    order, before = scoring.order(state), state.round.before
    now = state.derive(_ladder, from_scores=True)[0]
    then = sorted(-before.get(each.person, 0) for each in order)
    moves = []
    for each in order:
        ahead, were_ahead = bisect_left(now, -each.points), bisect_left(then, -before.get(each.person, 0))
        moves.append((each.name, were_ahead - ahead, ahead + 1))
    return tuple(move for move in nlargest(_CLIMBERS, moves, key=lambda move: move[1]) if move[1] > 0)


def _ladder(state: Crosswords) -> tuple[list[int], list[str]]:
    """Everyone's points, negated so that they ascend, and their names."""
    order = scoring.order(state)
    return [-standing.points for standing in order], [standing.name for standing in order]
