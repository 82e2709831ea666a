"""What can happen in a match of Mastermind."""

from worldhost.games.mastermind.state import CardInHand, GuessCard, Mastermind
from worldhost.games.mastermind.tokens import Code
from worldhost.games.table.facts import Fact, facts_in
from worldhost.text.wording import Phrase, phrase


class MatchBegan(Fact, frozen=True, tag="MatchBegan"):
    players: tuple[str, ...]
    daemons_rounds: int = 0  # with none, each player is maker once
    crowds_tokens: str = ""

    def apply(self, state: Mastermind, at: float) -> None:
        state.players, state.daemons_rounds = dict.fromkeys(self.players), self.daemons_rounds
        state.makers = [] if self.daemons_rounds else list(self.players)
        state.crowds_tokens = self.crowds_tokens


class CameLate(Fact, frozen=True, tag="CameLate"):
    person: str

    def apply(self, state: Mastermind, at: float) -> None:
        state.players[self.person] = None


class RoundBegan(Fact, frozen=True, tag="RoundBegan"):
    maker: str | None
    guessers: tuple[str, ...]
    deadline: float

    def apply(self, state: Mastermind, at: float) -> None:
        state.phase, state.round, state.deadline = "code", state.round + 1, self.deadline
        state.maker, state.guessers = self.maker, list(self.guessers)
        if self.maker:
            state.makers.remove(self.maker)

    def story(self, state: Mastermind) -> Phrase:
        return phrase("story_round", round=state.round, name=state.maker_name or phrase("the_daemon"))


class CodeSet(Fact, frozen=True, tag="CodeSet"):
    code: Code
    by_maker: bool
    deadline: float

    def apply(self, state: Mastermind, at: float) -> None:
        state.phase, state.deadline, state.drafts = "guess", self.deadline, {}
        state.code, state.own_code = self.code, self.by_maker
        if state.maker and state.maker not in state.present:
            state.passed_over.add(state.maker)
        state.at_table, state.reveals, state.cards = tuple(state.guessers), 0, []

    def story(self, state: Mastermind) -> Phrase:
        return phrase("story_code", name=state.maker_name if self.by_maker else phrase("the_daemon"))


class CardDrafted(Fact, frozen=True, tag="Drafted"):
    changes_table = False
    person: str
    draft: CardInHand

    def apply(self, state: Mastermind, at: float) -> None:
        state.drafts[self.person] = self.draft


class Readied(Fact, frozen=True, tag="Readied"):
    changes_table = False
    person: str

    def apply(self, state: Mastermind, at: float) -> None:
        state.ready.add(self.person)
        if code := state.drafts.get(self.person, CardInHand()).code:
            state.laid[self.person] = code


class Withdrew(Fact, frozen=True, tag="Withdrew"):
    """A guesser has given up their seat."""

    person: str

    def apply(self, state: Mastermind, at: float) -> None:
        state.guessers.remove(self.person)
        state.ready.discard(self.person)
        state.drafts.pop(self.person, None)
        state.laid.pop(self.person, None)


class CardsRevealed(Fact, frozen=True, tag="Revealed"):
    cards: tuple[GuessCard, ...]
    deadline: float

    def apply(self, state: Mastermind, at: float) -> None:
        state.reveals, state.deadline = state.reveals + 1, self.deadline
        state.cards += self.cards
        laid = {card.person for card in self.cards}
        state.missed = {each: state.missed.get(each, 0) + 1 for each in state.guessers if each not in laid}
        # A card that is half filled in stays in its owner's hand.
        state.drafts = {person: draft for person, draft in state.drafts.items() if person not in laid}
        state.ready, state.laid = set(), {}
        state.carded |= laid
        state.passed_over.update(person for person in state.missed if person not in state.present)
        state.cracks += [(card.reveal, card.person) for card in self.cards if card.tokens == state.code]

    def story(self, state: Mastermind) -> Phrase:
        cards = [in_words(state, card) for card in self.cards]
        return phrase("story_reveal" if cards else "reveal_empty", reveal=state.reveals, cards=cards)


class RoundEnded(Fact, frozen=True, tag="RoundEnded"):
    worst: int | None = None  # None if it was cut short, and does not count
    teams: tuple[tuple[str, int], ...] = ()  # each team's score in it

    def apply(self, state: Mastermind, at: float) -> None:
        if self.worst is not None:
            state.worst.append(self.worst)
        if state.phase == "guess":
            state.last_code = state.code
            state.last_cards = tuple(card for card in state.cards if card.reveal == state.reveals)
        for team, points in self.teams:
            state.add_team_points(team, points)
            if self.worst and points < self.worst:
                crackers = (card.person for card in state.last_cards if card.tokens == state.code)
                own = [person for person in crackers if state.teams.get(person) == team]
                state.team_cracks.append((team, self.worst - points, own))
        state.guessers, state.drafts, state.ready, state.laid = [], {}, set(), {}

    def story(self, state: Mastermind) -> Phrase | None:
        return phrase("code_was", code=state.worded(state.code)) if state.phase == "guess" else None


class MatchEnded(Fact, frozen=True, tag="MatchEnded"):
    def apply(self, state: Mastermind, at: float) -> None:
        state.phase, state.maker, state.deadline = "over", None, None


def in_words(state: Mastermind, card: GuessCard) -> Phrase:
    name, tokens = state.name(card.person), state.worded(card.tokens) if card.tokens else phrase("row_laid")
    return phrase("card", name=name, tokens=tokens, honour=card.honour, fate=card.fate, reveal=card.reveal)


FACTS = facts_in(globals())
