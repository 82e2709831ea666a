"""What everyone may know of a game, and what one person may. Both are built from nothing (rule G7)."""

from collections.abc import Collection
from typing import Any

from msgspec import Struct

from worldhost.games.crosswords import ending, facts, hosting, looking_back, party_views
from worldhost.games.crosswords.state import Crosswords, Phase
from worldhost.games.crosswords.styles import party
from worldhost.games.crosswords.wall import Clue, Tile
from worldhost.games.table import presence, scoring
from worldhost.games.table.facts import Scored, Told
from worldhost.games.table.state import Person
from worldhost.games.table.step import Step, people_in
from worldhost.games.table.view import Honour, TableView, You, table_view, you
from worldhost.text.wording import Phrase, Texts

_OF_ONE_TURN = (
    facts.TurnBegan,
    facts.AskedAgain,
    facts.Kept,
    facts.Chose,
    facts.Revealed,
    facts.PriorityBegan,
    facts.OpenBegan,
    facts.TurnEnded,
    facts.PicturesHidden,
    facts.ClueRead,
    facts.RedDeleted,
    facts.Held,
    facts.NearlySaid,
    facts.GivenInPrivate,
    Told,
)
_OF_A_SOLUTION = (facts.Solved, Scored)


class KnownWord(Struct, frozen=True, array_like=True):
    """A word that is solved, or that the end has shown."""

    answer: str
    name: str  # of whoever solved it
    direction: str


class CrosswordsPublic(Struct, frozen=True):
    table: TableView
    title: str
    size: int
    seats: int
    needed: int
    letter_marks: bool
    phase: Phase
    turn: str | None
    turn_name: str
    kept: int | None
    chosen: tuple[int, ...]
    deadline: float | None
    ends_at: float | None
    away: frozenset[str]
    tiles: dict[int, Tile]  # a cube that is not among them is hidden
    questions: tuple[int, ...]
    readable: frozenset[int]
    solved: frozenset[int]
    clues: tuple[Clue, ...] = ()  # those that can be read, the oldest first
    known: dict[int, KnownWord] = {}  # in the order of solving
    turned: tuple[int, ...] = ()
    windows: tuple[int, ...] = ()
    whispers: bool = False
    status: str = ""  # a message key
    turn_team: str = ""
    honours: tuple[Honour, ...] = ()
    round: party_views.RoundView | None = None  # in a party


class Claim(Struct, frozen=True):
    question: int
    name: str
    answer: str


class HostsPart(Struct, frozen=True):
    assisted: bool
    next: Phrase | None = None
    glow: tuple[str, ...] = ()
    claims: tuple[Claim, ...] = ()
    skip: str = ""  # the key of the button for `!skip`, while there is something to skip


class CrosswordsPrivate(Struct, frozen=True):
    you: You
    phase: Phase | None  # in their own turn
    kept: int | None
    away: bool
    clues: tuple[tuple[int, str | Texts], ...]  # of unsolved words, as they were read; their own turn's last
    hosting: HostsPart | None = None
    prompt: str = ""  # a message key
    first: bool = False  # in their team's priority, with a word to answer
    whispers: bool = False
    has_seats: bool = True
    round: party_views.OwnRound | None = None  # in a party
    given: tuple[int, ...] = ()  # the questions that they have answered in private, until those close


def public(state: Crosswords) -> CrosswordsPublic:
    settings, wall, is_party = state.settings, state.wall, state.everyone_plays
    deadline = party_views.deadline(state) if is_party else state.deadline
    return CrosswordsPublic(
        table_view(state),
        state.board.title,
        state.board.size,
        0 if is_party else settings.seats,
        min_players(state),
        settings.letter_marks,
        state.phase,
        state.turn,
        state.name(state.turn) if state.turn else "",
        state.kept,
        state.chosen,
        None if state.assisted and state.phase == "open" else deadline,
        ending.last_moment(state) if state.running else None,
        frozenset(state.away),
        dict(state.tiles),
        tuple(state.wall.words),
        frozenset(state.readable),
        frozenset(state.solved),
        tuple(
            [
                wall.clues[q]
                for q in (wall.words if state.over else {**state.opened_at, **state.solved})
                if q in state.readable
            ]
        ),
        state.derive(_known),
        state.turned,
        tuple(state.windows),
        state.style.whispers,
        state.style.key(f"status_{state.phase}"),
        state.teams.get(state.turn or "", ""),
        tuple(looking_back.honours(state)) if state.over else (),
        party_views.round_view(state) if is_party else None,
    )


def private(state: Crosswords, person: Person) -> CrosswordsPrivate:
    if state.everyone_plays and state.running and not person.host:
        return _party_private(state, person)
    in_turn, clues = person.id == state.turn, state.wall.clues
    read = [q for q in state.read[person.id] if q not in state.solved] if person.id in state.read else []
    if person.host and state.running and not state.everyone_plays:  # a party has them on its cards
        read = [*sorted(state.readable - state.solved.keys() - {*read}), *read]
    if in_turn:
        read.sort(
            key={state.tiles[cube].question for cube in state.turned if cube in state.tiles}.__contains__
        )
    answering: str = "no_clue" if state.words_left else "no_word"
    if not state.readable <= state.solved.keys():
        answering = state.style.answering(state, person.id)
    return CrosswordsPrivate(
        you(state, person, min_players(state)),
        state.phase if in_turn else None,
        state.kept if in_turn else None,
        person.id in state.away,
        tuple([(question, clues[question].text) for question in read]) if read else (),
        _hosts_part(state) if person.host else None,
        state.style.key(_prompt(state, person, answering)),
        answering == "first",
        state.style.whispers,
        not state.everyone_plays,
        given=_given(state, person) if state.windows else (),
    )


def _given(state: Crosswords, person: Person) -> tuple[int, ...]:
    return tuple(question for question, (_, givers) in state.windows.items() if person.id in givers)


def _party_private(state: Crosswords, person: Person) -> CrosswordsPrivate:
    own = party_views.own_round(state, person)
    return CrosswordsPrivate(
        you(state, person),
        "choose" if state.phase == "choose" else None,
        state.round.halves.get(person.id),
        False,
        (),
        prompt=party_views.prompt(state, person, own),
        round=own,
    )


def concerned(step: Step[Crosswords]) -> Collection[str] | None:
    """Most of a turn changes nothing for those who watch it. A solution moves places, and closes a clue."""
    state, settings = step.state, step.state.settings
    if presence.only_fills_the_lobby(step):
        return people_in(step.facts)
    if state.everyone_plays:
        return party.concerned(step)
    if settings.teams or "void" in (settings.answers_out_of_turn, settings.answers_while_choosing):
        return None
    if not all(isinstance(fact, _OF_ONE_TURN + _OF_A_SOLUTION) for fact in step.facts):
        return None
    turned = sum(isinstance(fact, facts.Revealed) for fact in step.facts)
    if turned and len(state.open_questions) <= turned:  # the first clue may have opened
        return None
    people = people_in(step.facts) | ({state.turn} if state.turn else set())
    if not any(isinstance(fact, _OF_A_SOLUTION) for fact in step.facts):
        return people
    if not state.open_questions:
        return None
    return people.union(state.read, (standing.person for standing in scoring.order(state)))


def _prompt(state: Crosswords, person: Person, answering: str) -> str:
    phase = state.phase if person.id == state.turn else None
    if phase == "choose":
        return "prompt_choose" if state.kept is None else "prompt_choose_one"
    if person.id in state.away:
        return "prompt_away"
    if answering in ("void", "no_clue", "no_word"):
        return "prompt_pass" if phase == "priority" else f"prompt_{answering}"
    if phase == "priority":
        return "prompt_priority"
    return "prompt_team_priority" if answering == "first" else "prompt_watch"


def _known(state: Crosswords) -> dict[int, KnownWord]:
    names = {question: state.name(person) for question, person in state.solved.items()}
    words = state.wall.words
    shown = {**names, **words} if state.over else [*names, *sorted(state.missed)]
    return {q: KnownWord(words[q].answer, names.get(q, ""), words[q].direction) for q in shown}


def min_players(state: Crosswords) -> int:
    settings = state.settings
    return settings.min_players if state.everyone_plays else min(settings.min_players, settings.seats)


def panel_colour(phase: Phase) -> str:
    """Of the turn's player."""
    return "green" if phase == "priority" else "yellow"


def look(state: Crosswords) -> dict[str, Any]:
    view = public(state)
    return {
        "phase": view.phase,
        "turn": view.turn_name or None,
        "panels": {
            entry.name: panel_colour(view.phase) if entry.person == view.turn else "grey"
            for entry in view.table.players
        },
        "shown": sorted(cube for cube, tile in view.tiles.items() if not tile.red),
        "red": sorted(cube for cube, tile in view.tiles.items() if tile.red),
        "solved": sorted(view.solved | state.missed),
        "winners": sorted(view.table.winners),
        "badges": {standing.name: list(standing.badges) for standing in state.standings if standing.badges},
    }


def _hosts_part(state: Crosswords) -> HostsPart:
    may_skip = state.turn is not None or (state.everyone_plays and state.phase != "open")
    skip = state.style.key("button_skip") if may_skip else ""
    if not (state.assisted and state.running):
        return HostsPart(state.assisted, skip=skip)
    said, glow = hosting.next_click(state)
    claims = (Claim(**state.credit(*claim)) for claim in state.claims.items())
    return HostsPart(True, said, glow, tuple(claims), skip)
