"""What can happen in a party, besides what can in any game of Cross Words (rules Y)."""

from worldhost.games.crosswords.facts import Answer, WallFact, keep_pair, show
from worldhost.games.crosswords.party_state import Race
from worldhost.games.crosswords.state import Crosswords
from worldhost.games.table.facts import Fact, facts_in
from worldhost.text.wording import Phrase, phrase


class ChoosingBegan(WallFact, frozen=True, tag="RoundBegan"):
    deadline: float
    lag: float = 0.0

    def apply(self, state: Crosswords, at: float) -> None:
        state.phase, state.deadline, state.turned = "choose", self.deadline, ()
        state.round.number, state.round.lag = state.round.number + 1, self.lag
        state.round.picks, state.round.halves, state.round.chosen = {}, {}, 0
        state.round.players = len(state.playing)

    def story(self, state: Crosswords) -> Phrase:
        return phrase("party_story_round", round=state.round.number)


class Picked(WallFact, frozen=True, tag="Picked"):
    """A whole choice, in place of any before it. With no cubes, a pass."""

    person: str
    cubes: tuple[int, ...]

    def apply(self, state: Crosswords, at: float) -> None:
        state.round.halves.pop(self.person, None)
        state.round.picks.pop(self.person, None)
        state.round.picks[self.person], state.round.uncounted = self.cubes, True


class HalfPicked(WallFact, frozen=True, tag="HalfPicked"):
    person: str
    cube: int | None

    def apply(self, state: Crosswords, at: float) -> None:
        state.round.halves.pop(self.person, None)
        if self.cube is not None:
            state.round.halves[self.person] = self.cube


class AnswersBegan(Fact, frozen=True, tag="AnswersBegan"):
    cubes: tuple[int, ...]  # those that the choices have turned
    deadline: float  # the round ends no sooner

    def apply(self, state: Crosswords, at: float) -> None:
        state.phase, state.deadline, state.turned = "answer", self.deadline, self.cubes
        state.round.picks, state.round.halves, state.round.closed = {}, {}, {}
        state.round.before = dict(state.scores)


class PairStayed(WallFact, frozen=True, tag="PairStayed"):
    cubes: tuple[int, ...]
    people: tuple[str, ...] = ()  # who named it

    def apply(self, state: Crosswords, at: float) -> None:
        keep_pair(state, self.cubes, self.people, at)

    def story(self, state: Crosswords) -> Phrase:
        picture = state.tiles[self.cubes[0]].called
        return phrase("party_story_pair", picture=picture, count=len(self.people))


class Paced(WallFact, frozen=True, tag="Paced"):
    """A word can be answered, and its next letter comes at this time."""

    question: int
    next_at: float | None = None
    hurried: bool = False
    cube: int | None = None  # the letter that has just turned

    def apply(self, state: Crosswords, at: float) -> None:
        race = state.round.races.setdefault(self.question, Race())
        race.next_at, race.hurried = self.next_at, self.hurried
        if self.cube is not None:
            show(state, [self.cube], at)


class Got(Answer, frozen=True, tag="Got"):
    """A right answer. Its points are owed until a count gives them."""

    points: int
    by_host: bool = False

    def apply(self, state: Crosswords, at: float) -> None:
        if not self.by_host:
            self._time(state, at)
        state.round.races[self.question].got[self.person] = self.points
        state.round.owed.setdefault(self.person, {})[self.question] = self.points
        state.round.uncounted = True

    def story(self, state: Crosswords) -> Phrase:
        return self._story("story_awarded" if self.by_host else "party_story_got", state)


class Counted(WallFact, frozen=True, tag="Counted"):
    """All learn how many have chosen, or have each word."""

    paid: bool = True  # what was owed has been given

    def apply(self, state: Crosswords, at: float) -> None:
        now = state.round
        now.owed = {} if self.paid else now.owed
        now.uncounted, now.counted_at = False, state.play_time(at)
        now.chosen, now.players = len(state.playing.intersection(now.picks)), len(state.playing)
        for race in now.races.values():
            race.counted = len(race.got)


class WordClosed(Fact, frozen=True, tag="WordClosed"):
    question: int

    def apply(self, state: Crosswords, at: float) -> None:
        race = state.round.closed[self.question] = state.round.races.pop(self.question)
        if hidden := sorted(state.hidden.intersection(state.wall.cubes[self.question])):
            show(state, hidden, at)
        if race.got:
            state.solved[self.question] = next(iter(race.got))
        else:
            state.missed.add(self.question)
        state.closed_at[self.question] = state.play_time(at)
        if not state.words_left:
            state.last_word_at = state.play_time(at)

    def story(self, state: Crosswords) -> Phrase:
        answer, count = state.answer(self.question), state.round.closed[self.question].counted
        return phrase("party_closed", answer=answer, question=self.question, count=count)


class AnswersEnded(WallFact, frozen=True, tag="RoundEnded"):
    """The phase is open until the next round begins, which an assisted game leaves to its host."""

    def apply(self, state: Crosswords, at: float) -> None:
        state.phase, state.deadline = "open", None


FACTS = facts_in(globals())
