"""The state of a match of Mastermind.

    lobby → code → guess (reveal after reveal) → code (the next maker) … → over

A round of the daemon's own has no phase code.
"""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Literal

from msgspec import Struct, structs

from worldhost.games.mastermind.settings import MastermindSettings
from worldhost.games.mastermind.tokens import SETS, SPOTS, Code, worded
from worldhost.games.table.state import Person, Table, hand_over, renamed
from worldhost.text.wording import Phrase

Phase = Literal["lobby", "code", "guess", "over"]


class GuessCard(Struct, frozen=True, array_like=True):
    """A guess that has been turned over."""

    person: str
    reveal: int  # from 1
    tokens: Code  # none, as others see it while it lies face down
    honour: int
    fate: int


class CardInHand(Struct, frozen=True):
    """The private card in someone's hand."""

    tokens: tuple[int | None, ...] = (None,) * len(SPOTS)
    spot: int = 0  # which the next token goes to

    @property
    def code(self) -> Code | None:
        filled = tuple(token for token in self.tokens if token is not None)
        return filled if len(filled) == len(SPOTS) else None


@dataclass(kw_only=True)
class Mastermind(Table):
    settings: MastermindSettings
    phase: Phase = "lobby"
    deadline: float | None = None

    players: dict[str, None] = field(default_factory=dict)  # all who have had a seat in this match
    makers: list[str] = field(default_factory=list)  # who have yet to be maker
    daemons_rounds: int = 0  # in all
    crowds_tokens: str = ""  # the name of their set, in a match that has grown with its crowd (rule M9)
    worst: list[int] = field(default_factory=list)  # the worst score of each round that is over

    carded: set[str] = field(default_factory=set)  # who have had a card turned
    cracks: list[tuple[int, str]] = field(default_factory=list)  # at which reveal, and by whom
    # For each round that a team cracked: the team, how far that put it below the worst, and who did it.
    team_cracks: list[tuple[str, int, list[str]]] = field(default_factory=list)

    round: int = 0
    maker: str | None = None
    guessers: list[str] = field(default_factory=list)  # by seat
    drafts: dict[str, CardInHand] = field(default_factory=dict)
    ready: set[str] = field(default_factory=set)
    laid: dict[str, Code] = field(default_factory=dict)  # each card as it was last laid whole
    missed: dict[str, int] = field(default_factory=dict)  # how many of the last reveals

    # These stay until the next code is set.
    code: Code = ()
    own_code: bool = False  # the maker chose it, and so may see it
    at_table: tuple[str, ...] = ()  # the guessers when it was set
    reveals: int = 0
    cards: list[GuessCard] = field(default_factory=list)

    last_code: Code = ()  # of the last round that is over
    last_cards: tuple[GuessCard, ...] = ()  # its last reveal

    @property
    def tokens(self) -> tuple[str, ...]:
        return SETS[self.crowds_tokens] if self.crowds_tokens else self.settings.token_names

    @property
    def face_down(self) -> bool:
        """Whether this round's cards show their tokens to their owners alone (rule M9)."""
        return bool(self.crowds_tokens) and self.phase == "guess"

    @property
    def rounds(self) -> int:
        return self.daemons_rounds or self.round + sum(maker in self.seats for maker in self.makers)

    @property
    def is_last_round(self) -> bool:
        return self.running and self.round >= self.rounds

    @property
    def maker_name(self) -> str:
        return self.name(self.maker) if self.maker else ""

    def seen_by(self, person: str | None, card: GuessCard) -> GuessCard:
        """Return a card of this round as that person, or with None everyone, may see it."""
        return structs.replace(card, tokens=()) if self.face_down and card.person != person else card

    def holds_card(self, person: Person) -> bool:
        if self.phase == "code":
            return person.id == self.maker
        return self.phase == "guess" and person.id in self.guessers

    def awaited(self) -> list[str]:
        """The guessers for whom the reveal waits (rule M4)."""
        return list(filter(self.is_awaited, self.guessers))

    def is_awaited(self, guesser: str) -> bool:
        if guesser in self.ready or guesser not in self.present:
            return False
        return self.missed.get(guesser, 0) < 2 and not self.people[guesser].muted

    def worded(self, code: Code) -> str | Phrase:
        return worded(code, self.tokens)

    def team_score(self, team: str) -> int:
        """A round that only the banned cracked for it counts as missed."""
        void = (
            gain
            for each, gain, crackers in self.team_cracks
            if each == team and not any(map(self.competes, crackers))
        )
        return super().team_score(team) + sum(void)

    def merge(self, old: str, new: str) -> None:
        """Each was charged for the rounds that the other played."""
        charged_twice = sum(self.worst) if old in self.players and new in self.players else 0
        super().merge(old, new)
        if charged_twice:
            self.scores[new] = max(0, self.scores.get(new, 0) - charged_twice)
        for by_person in (self.players, self.drafts, self.laid):
            hand_over(by_person, old, new)
        self.maker = new if self.maker == old else self.maker
        self.makers = [person for person in renamed(self.makers, old, new) if person != self.maker]
        self.guessers = [person for person in renamed(self.guessers, old, new) if person != self.maker]
        self.at_table = tuple(renamed(self.at_table, old, new))
        self.ready = set(renamed(self.ready, old, new)).intersection(self.guessers)
        self.carded = set(renamed(self.carded, old, new))
        self.team_cracks = [(team, gain, renamed(who, old, new)) for team, gain, who in self.team_cracks]
        self.missed.pop(new, None)
        self.cards = _handed_over(self.cards, old, new)
        self.last_cards = tuple(_handed_over(self.last_cards, old, new))
        self.cracks = [(reveal, new if person == old else person) for reveal, person in self.cracks]


def _handed_over(cards: Iterable[GuessCard], old: str, new: str) -> list[GuessCard]:
    return [structs.replace(card, person=new) if card.person == old else card for card in cards]
