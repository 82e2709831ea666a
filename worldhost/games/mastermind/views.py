"""What everyone may know of a match, and what one person may. Both are built from nothing (rule G7)."""

from typing import Any

from msgspec import Struct

from worldhost.games.mastermind.state import Card, Draft, Mastermind, Phase
from worldhost.games.mastermind.tokens import Code
from worldhost.games.table.state import Person
from worldhost.games.table.view import TableView, You, table_view, you


class Public(Struct, frozen=True):
    table: TableView
    tokens: tuple[str, ...]
    max_cards: int
    phase: Phase
    round: int
    rounds: int
    maker: str | None
    maker_name: str
    deadline: float | None
    guessers: int
    ready: frozenset[str]
    at_table: tuple[tuple[str, str], ...]  # ids and names
    reveals: int
    cards: tuple[Card, ...]
    last_code: Code


class Private(Struct, frozen=True):
    you: You
    tokens: tuple[str, ...]
    phase: Phase
    is_maker: bool
    is_guesser: bool
    draft: Draft | None  # while they hold a card
    ready: bool
    hints: bool
    code: Code  # their own


def public(state: Mastermind) -> Public:
    return Public(
        table_view(state),
        state.tokens,
        state.settings.max_cards,
        state.phase,
        state.round,
        state.rounds,
        state.maker,
        state.maker_name,
        state.deadline,
        len(state.guessers),
        frozenset(state.ready),
        tuple([(person, state.name(person)) for person in state.at_table]),
        state.reveals,
        tuple(state.cards),
        state.last_code,
    )


def private(state: Mastermind, person: Person) -> Private:
    is_maker = person.id == state.maker
    return Private(
        you(state, person),
        state.tokens,
        state.phase,
        is_maker,
        person.id in state.guessers,
        state.drafts.get(person.id, Draft()) if state.holds_card(person) else None,
        person.id in state.ready,
        state.settings.hints,
        state.code if is_maker and state.phase == "guess" and state.own_code else (),
    )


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
