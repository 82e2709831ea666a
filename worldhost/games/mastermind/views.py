"""What everyone may know of a match, and what one person may. Both are built from nothing (rule G7)."""

from collections import Counter
from collections.abc import Collection, Iterator
from operator import itemgetter
from typing import Any, NamedTuple

from msgspec import Struct

from worldhost.games.mastermind import facts
from worldhost.games.mastermind.state import CardInHand, GuessCard, Mastermind, Phase
from worldhost.games.mastermind.tokens import Code
from worldhost.games.table import presence
from worldhost.games.table.honours import for_the_best
from worldhost.games.table.state import Person
from worldhost.games.table.step import Step, people_in
from worldhost.games.table.view import Honour, TableView, You, table_view, you

MOST_BOARDS = 20  # more could not be read. The best are in view, and !cards tells all.
_FEW_BOARDS = 6  # of the last round, or face down


class MastermindPublic(Struct, frozen=True):
    table: TableView
    tokens: tuple[str, ...]
    max_cards: int
    phase: Phase
    round: int
    rounds: int
    maker: str | None
    maker_name: str
    deadline: float | None
    guessers: frozenset[str]  # those who are here, or have laid a card
    ready: frozenset[str]
    at_table: tuple[tuple[str, str], ...]  # ids and names of those whose boards are in view
    reveals: int
    cards: tuple[GuessCard, ...]
    last_code: Code
    are_last_rounds: bool = False  # the cards, which stay until there are new ones
    honours: tuple[Honour, ...] = ()
    face_down: bool = False  # so that each guesser needs room for their own cards


class MastermindPrivate(Struct, frozen=True):
    you: You
    tokens: tuple[str, ...]
    phase: Phase
    is_maker: bool
    is_guesser: bool
    draft: CardInHand | None  # while they hold a card
    ready: bool
    hints: bool
    code: Code  # their own
    changed: bool = False  # since they laid it
    board: int = 0  # which in view is theirs, from 1
    cards: tuple[GuessCard, ...] = ()  # their own, unless their board is in view and shows the tokens
    face_down: bool = False
    is_too_late: bool = False  # for any round of this match


def public(state: Mastermind) -> MastermindPublic:
    view = state.derive(_in_view)
    return MastermindPublic(
        table_view(state),
        state.tokens,
        state.settings.max_cards,
        state.phase,
        state.round,
        state.rounds,
        state.maker,
        state.maker_name,
        state.deadline,
        state.derive(_guessers_here) | state.ready,
        frozenset(state.ready),
        view.people,
        state.reveals,
        view.cards,
        state.last_code,
        view.are_last_rounds,
        tuple(_honours(state)) if state.over else (),
        state.face_down and not view.are_last_rounds,
    )


def private(state: Mastermind, person: Person) -> MastermindPrivate:
    is_maker, view = person.id == state.maker, state.derive(_in_view)
    draft = state.drafts.get(person.id, CardInHand())
    return MastermindPrivate(
        you(state, person, 1),
        state.tokens,
        state.phase,
        is_maker,
        person.id in state.guessers,
        draft if state.holds_card(person) else None,
        person.id in state.ready,
        state.settings.hints,
        state.code if is_maker and state.phase == "guess" and state.own_code else (),
        person.id in state.laid and draft.code != state.laid[person.id],
        view.numbers.get(person.id, 0),
        tuple(view.others.get(person.id, ())),
        state.face_down,
        person.id not in state.guessers and state.is_last_round,
    )


def concerned(step: Step[Mastermind]) -> Collection[str] | None:
    in_a_hand = all(isinstance(fact, facts.CardDrafted | facts.Readied) for fact in step.facts)
    return people_in(step.facts) if in_a_hand or presence.only_fills_the_lobby(step) else None


def look(state: Mastermind) -> dict[str, Any]:
    return {
        "phase": state.phase,
        "maker": state.maker_name or None,
        "ready": sorted(map(state.name, state.ready)),
        "cards": [
            {
                "by": state.name(card.person),
                "tokens": [state.tokens[token] for token in card.tokens],
                "honour": card.honour,
                "fate": card.fate,
            }
            for card in state.cards
        ],
        "winners": sorted(standing.name for standing in state.standings if standing.winner),
    }


def _guessers_here(state: Mastermind) -> frozenset[str]:
    return frozenset(state.present.keys() & state.guessers)


class _InView(NamedTuple):
    people: tuple[tuple[str, str], ...]
    numbers: dict[str, int]
    cards: tuple[GuessCard, ...]
    others: dict[str, list[GuessCard]]
    are_last_rounds: bool


def _in_view(state: Mastermind) -> _InView:
    """The daemon's next code follows a round at once, so that round's last reveal stays until a new one."""
    past = state.phase == "guess" and not state.reveals and bool(state.last_cards) and state.maker is None
    by_person: dict[str, list[GuessCard]] = {} if past else {person: [] for person in state.at_table}
    for card in state.last_cards if past else state.cards:
        by_person.setdefault(card.person, []).append(card)
    most = _FEW_BOARDS if past or state.face_down else MOST_BOARDS
    best = set(sorted(by_person, key=lambda person: merit(by_person[person]), reverse=True)[:most])
    shown = [person for person in by_person if person in best]
    names = tuple((person, state.name(person)) for person in shown)
    if past:
        return _InView(names, {}, tuple(card for card in state.last_cards if card.person in best), {}, True)
    readable = () if state.face_down else best
    return _InView(
        names,
        {
            person: number
            for number, person in enumerate(shown, 1)
            if person in readable and by_person[person]
        },
        tuple(state.seen_by(None, card) for card in state.cards if card.person in best),
        {person: cards for person, cards in by_person.items() if person not in readable},
        False,
    )


def merit(cards: list[GuessCard]) -> tuple[int, int]:
    return max(((card.honour, card.fate) for card in cards), default=(-1, 0))


def _honours(state: Mastermind) -> Iterator[Honour]:
    quickest: dict[str, int] = {}
    for reveal, person in sorted(state.cracks, key=itemgetter(0)):
        quickest.setdefault(person, reveal)
    yield from for_the_best(state, "honour_quickest", "honour_cards", quickest, min)
    yield from for_the_best(state, "honour_most", "honour_codes", Counter(who for _, who in state.cracks))
