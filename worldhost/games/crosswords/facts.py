"""What can happen in a game of Cross Words & Memory."""

from collections.abc import Iterable

from msgspec import structs

from worldhost.games.crosswords.settings import Mode
from worldhost.games.crosswords.state import Crosswords, Phase
from worldhost.games.crosswords.wall import RED
from worldhost.games.table.facts import Fact, facts_in
from worldhost.text.wording import Phrase, phrase


class WallFact(Fact, frozen=True):
    """The base of the facts that leave the scoreboard as it is."""

    changes_table = False


# Turns


class TurnBegan(WallFact, frozen=True, tag="TurnBegan"):
    person: str
    deadline: float

    def apply(self, state: Crosswords, at: float) -> None:
        _enter(state, "choose", self.deadline)
        last, seat = state.turn_seat, state.seats[self.person]
        for person, own in state.seats.items():
            lies_between = last < own < seat if last < seat else not seat <= own <= last
            if lies_between and person not in state.present:
                state.passed_over.add(person)
        state.turn, state.turn_seat, state.asked = self.person, seat, 1
        state.turns_had[self.person] += 1

    def story(self, state: Crosswords) -> Phrase:
        return phrase("story_turn", name=state.name(self.person))


class AskedAgain(WallFact, frozen=True, tag="AskedAgain"):
    def apply(self, state: Crosswords, at: float) -> None:
        state.asked += 1


class Kept(WallFact, frozen=True, tag="Kept"):
    cube: int | None

    def apply(self, state: Crosswords, at: float) -> None:
        state.kept = self.cube


class Chose(WallFact, frozen=True, tag="Chose"):
    cubes: tuple[int, ...]

    def apply(self, state: Crosswords, at: float) -> None:
        _enter(state, "reveal")
        state.chosen = state.turned = self.cubes

    def story(self, state: Crosswords) -> Phrase:
        return phrase("story_chose", name=state.name(state.turn or ""), cubes=self.cubes)


class PriorityBegan(WallFact, frozen=True, tag="PriorityBegan"):
    deadline: float

    def apply(self, state: Crosswords, at: float) -> None:
        _enter(state, "priority", self.deadline)

    def story(self, state: Crosswords) -> Phrase:
        return phrase("story_priority", name=state.name(state.turn or ""))


class OpenBegan(WallFact, frozen=True, tag="OpenBegan"):
    deadline: float  # counts only in auto mode

    def apply(self, state: Crosswords, at: float) -> None:
        _enter(state, "open", self.deadline)

    def story(self, state: Crosswords) -> Phrase:
        return phrase("story_open")


class TurnEnded(WallFact, frozen=True, tag="TurnEnded"):
    """The phase is open, with nobody's turn, unless another turn begins in the same step."""

    person: str
    ran_out: bool = False

    def apply(self, state: Crosswords, at: float) -> None:
        _enter(state, "open")
        state.turn = None
        if self.ran_out:
            state.ran_out.add(self.person)
            if self.person not in state.present:
                state.passed_over.add(self.person)
        else:
            state.ran_out.discard(self.person)

    def story(self, state: Crosswords) -> Phrase | None:
        return phrase("ran_out", name=state.name(self.person)) if self.ran_out else None


class WentAway(Fact, frozen=True, tag="WentAway"):
    person: str

    def apply(self, state: Crosswords, at: float) -> None:
        state.away.add(self.person)
        state.ran_out.discard(self.person)


class CameBack(Fact, frozen=True, tag="CameBack"):
    person: str

    def apply(self, state: Crosswords, at: float) -> None:
        state.away.discard(self.person)


# Cubes


class Revealed(WallFact, frozen=True, tag="Revealed"):
    cube: int
    until: float | None = None  # for a picture

    def apply(self, state: Crosswords, at: float) -> None:
        show(state, [self.cube], at)
        if self.until is not None:
            state.passing[self.cube] = self.until
        if self.cube in state.chosen and self.cube not in state.clicked:
            state.clicked += (self.cube,)

    def story(self, state: Crosswords) -> Phrase:
        return phrase("story_revealed", cube=state.sight(self.cube))


class PicturesHidden(WallFact, frozen=True, tag="PicturesHidden"):
    cubes: tuple[int, ...]

    def apply(self, state: Crosswords, at: float) -> None:
        for cube in self.cubes:
            del state.tiles[cube], state.passing[cube]
            state.hidden.add(cube)


class PairFound(Fact, frozen=True, tag="PairFound"):
    person: str
    cubes: tuple[int, ...]

    def apply(self, state: Crosswords, at: float) -> None:
        keep_pair(state, self.cubes, [self.person], at)

    def story(self, state: Crosswords) -> Phrase:
        return phrase("story_pair", name=state.name(self.person), picture=state.tiles[self.cubes[0]].called)


class RedDeleted(WallFact, frozen=True, tag="RedDeleted"):
    question: int

    def apply(self, state: Crosswords, at: float) -> None:
        for cube in state.red_cubes(self.question):
            state.tiles[cube] = structs.replace(state.wall.tiles[cube], fell=True)
        state.readable.add(self.question)
        del state.red[self.question]


class RedTimed(Fact, frozen=True, tag="RedTimed"):
    """The red cubes that waited for the host get their timer."""

    until: float

    def apply(self, state: Crosswords, at: float) -> None:
        state.red = dict.fromkeys(state.red, self.until)


# Answers


class ClueRead(WallFact, frozen=True, tag="ClueRead"):
    person: str
    question: int

    def apply(self, state: Crosswords, at: float) -> None:
        state.read.setdefault(self.person, []).append(self.question)


class Answer(WallFact, frozen=True):
    """The base of the facts about one person's right answer."""

    question: int
    person: str

    def _story(self, key: str, state: Crosswords) -> Phrase:
        return phrase(key, **state.credit(self.question, self.person))

    def _take(self, state: Crosswords, at: float) -> None:
        givers = list(dict.fromkeys([self.person, *state.held.pop(self.question, ())]))
        state.given.setdefault(self.question, (state.play_time(at), givers))

    def _time(self, state: Crosswords, at: float) -> None:
        if self.question in state.opened_at:
            seconds = round(state.play_time(at) - state.opened_at[self.question], 1)
            state.answered.setdefault(self.question, {}).setdefault(self.person, seconds)


class Held(Answer, frozen=True, tag="Held"):
    def apply(self, state: Crosswords, at: float) -> None:
        self._time(state, at)
        state.held.setdefault(self.question, []).append(self.person)

    def story(self, state: Crosswords) -> Phrase:
        return self._story("story_held", state)


class Claimed(Answer, frozen=True, tag="Claimed"):
    def apply(self, state: Crosswords, at: float) -> None:
        self._take(state, at)
        self._time(state, at)
        state.claims[self.question] = self.person

    def story(self, state: Crosswords) -> Phrase:
        return self._story("story_claimed", state)


class Solved(Answer, frozen=True, tag="Solved"):
    changes_table = True  # for what the views derive from the solved words
    red_until: float  # counts only in auto mode
    by_host: bool = False

    def apply(self, state: Crosswords, at: float) -> None:
        self._take(state, at)
        state.claims.pop(self.question, None)
        state.solved[self.question], state.closed_at[self.question] = self.person, state.play_time(at)
        state.missed.discard(self.question)
        if not state.windows.pop(self.question, None) and not self.by_host:
            self._time(state, at)
        if not state.words_left and state.last_word_at is None:
            state.last_word_at = state.play_time(at)
        if cubes := sorted(state.hidden.intersection(state.wall.cubes[self.question])):
            state.hidden.difference_update(cubes)
            state.tiles.update(dict.fromkeys(cubes, RED))
            state.red[self.question], state.uncovered_at = self.red_until, state.play_time(at)

    def story(self, state: Crosswords) -> Phrase:
        return self._story("story_awarded" if self.by_host else "story_solved", state)


class TooLate(Answer, frozen=True, tag="TooLate"):
    """Earns nothing. It is kept to settle who was first."""

    def apply(self, state: Crosswords, at: float) -> None:
        self._time(state, at)
        if self.question in state.given:
            state.given[self.question][1].append(self.person)

    def story(self, state: Crosswords) -> Phrase:
        return self._story("story_too_late", state)


class GivenInPrivate(Answer, frozen=True, tag="Whispered"):
    """A right answer in private. The first opens the word's window."""

    closes_at: float
    by_host: bool = False

    def apply(self, state: Crosswords, at: float) -> None:
        if not self.by_host:
            self._time(state, at)
        state.windows.setdefault(self.question, (self.closes_at, []))[1].append(self.person)

    def story(self, state: Crosswords) -> Phrase:
        return self._story("story_awarded" if self.by_host else "story_whispered", state)


class Reawarded(Answer, frozen=True, tag="Reawarded"):
    """A host gives a word that is closed to someone else, or with private answers, to someone more."""

    changes_table = True

    def apply(self, state: Crosswords, at: float) -> None:
        if not (state.style.shares_words and self.question in state.solved):
            state.solved[self.question] = self.person

    def story(self, state: Crosswords) -> Phrase:
        return self._story("story_awarded", state)


class NearlySaid(WallFact, frozen=True, tag="NearlySaid"):
    question: int
    person: str
    line: str

    def apply(self, state: Crosswords, at: float) -> None:
        state.near_misses.append((self.question, self.person, self.line))


class FormAccepted(WallFact, frozen=True, tag="FormAccepted"):
    question: int
    form: str

    def apply(self, state: Crosswords, at: float) -> None:
        state.accepted += ((self.question, self.form),)
        state.wall.accept(state.accepted)

    def story(self, state: Crosswords) -> Phrase:
        return phrase("story_accepted", form=self.form, question=self.question)


# The whole game


class ModeSet(Fact, frozen=True, tag="ModeSet"):
    mode: Mode
    by_host: bool = False

    def apply(self, state: Crosswords, at: float) -> None:
        state.mode = self.mode
        if self.by_host:
            state.hosts_mode = self.mode

    def story(self, state: Crosswords) -> Phrase:
        return phrase("story_assisted" if self.mode == "assisted" else "mode_auto")


class LimitSet(Fact, frozen=True, tag="LimitSet"):
    ends_at: float
    warned: bool = False

    def apply(self, state: Crosswords, at: float) -> None:
        state.ends_at, state.warned = self.ends_at, self.warned
        if state.phase == "lobby":
            state.phase = "open"


class WallShown(Fact, frozen=True, tag="WallShown"):
    def apply(self, state: Crosswords, at: float) -> None:
        _enter(state, "over")
        state.turn = None
        for question in list(state.red):
            RedDeleted(question).apply(state, at)
        opened_at = dict(state.opened_at)
        show(state, sorted(state.hidden), at)
        state.opened_at, state.turned = opened_at, ()
        state.passing.clear()
        # No sooner, since a new name on the scoreboard would betray a held answer.
        state.took_part.update({who: None for times in state.answered.values() for who in times})
        state.took_part.update({who: None for _, who, _ in state.near_misses})


def _enter(state: Crosswords, phase: Phase, deadline: float | None = None) -> None:
    state.phase, state.deadline = phase, deadline
    state.kept, state.chosen, state.clicked = None, (), ()


def show(state: Crosswords, cubes: Iterable[int], at: float) -> None:
    for cube in cubes:
        tile = state.tiles[cube] = state.wall.tiles[cube]
        state.hidden.discard(cube)
        if tile.question:
            state.readable.add(tile.question)
            state.opened_at.setdefault(tile.question, state.play_time(at))
    state.uncovered_at = state.play_time(at)


def keep_pair(state: Crosswords, cubes: tuple[int, ...], finders: Iterable[str], at: float) -> None:
    show(state, cubes, at)
    state.paired.update(cubes)
    for cube in cubes:
        state.passing.pop(cube, None)
    for person in finders:
        state.pairs[person] = state.pairs.get(person, 0) + 1


FACTS = tuple(kind for kind in facts_in(globals()) if kind not in (WallFact, Answer))
