"""What can happen in a game of Code Breaker."""

from msgspec import structs

from worldhost.games.codebreaker.codes import Puzzle, Symbols
from worldhost.games.codebreaker.state import CodeBreaker, GuessRow
from worldhost.games.table.facts import Fact, facts_in
from worldhost.games.table.state import Person
from worldhost.text.wording import Phrase, phrase


class Carried(Fact, frozen=True, tag="Carried"):
    """Only in journals in which each code was a game: what it took over from the one before."""

    people: tuple[Person, ...]  # those who are out of the world, and must not be forgotten
    scores: dict[str, int]
    scorings: tuple[tuple[str, int], ...]
    puzzle: Puzzle | None
    code: Symbols
    rows: tuple[GuessRow, ...]

    def apply(self, state: CodeBreaker, at: float) -> None:
        for person in self.people:
            if person.id not in state.people:
                state.enrol(structs.replace(person))
        state.scores, state.scorings = dict(self.scores), list(self.scorings)
        state.carried = dict(self.scores)
        state.puzzle, state.code, state.rows = self.puzzle, self.code, list(self.rows)


class MasterNamed(Fact, frozen=True, tag="MasterNamed"):
    """Without a person, the role is free."""

    person: str | None = None
    deadline: float | None = None

    def apply(self, state: CodeBreaker, at: float) -> None:
        state.master, state.deadline, state.since = self.person, self.deadline, state.play_time(at)

    def story(self, state: CodeBreaker) -> Phrase:
        return phrase("story_master" if self.person else "story_role_free", name=state.master_name)


class PuzzleSet(Fact, frozen=True, tag="CodeSet"):
    master: str | None
    code: Symbols
    puzzle: Puzzle

    def apply(self, state: CodeBreaker, at: float) -> None:
        state.phase, state.master, state.setter, state.deadline = "guess", self.master, self.master, None
        state.puzzle, state.code, state.rows = self.puzzle, self.code, []
        state.drafts, state.since = {}, state.play_time(at)

    def story(self, state: CodeBreaker) -> Phrase:
        name = state.master_name or phrase("the_daemon")
        return phrase("story_code", name=name, length=len(self.code), symbols=" ".join(self.puzzle.symbols))


class GuessDrafted(Fact, frozen=True, tag="Drafted"):
    changes_table = False
    person: str
    symbols: Symbols

    def apply(self, state: CodeBreaker, at: float) -> None:
        state.drafts[self.person] = self.symbols


class Guessed(Fact, frozen=True, tag="Guessed"):
    changes_table = False
    person: str
    guess: Symbols
    deadline: float | None = None  # if it waits for the master

    def apply(self, state: CodeBreaker, at: float) -> None:
        state.rows.append(GuessRow(self.person, state.name(self.person), self.guess))
        state.guessed_at, state.deadline = state.play_time(at), self.deadline
        state.drafts.pop(self.person, None)

    def story(self, state: CodeBreaker) -> Phrase | None:
        if self.deadline is None:
            return None  # its marks follow at once, and name it
        return phrase("story_guessed", name=state.name(self.person), guess="".join(self.guess))


class Marked(Fact, frozen=True, tag="Marked"):
    changes_table = False
    marks: str

    def apply(self, state: CodeBreaker, at: float) -> None:
        state.rows[-1], state.deadline = structs.replace(state.rows[-1], marks=self.marks), None

    def story(self, state: CodeBreaker) -> Phrase:
        return in_words(state.rows[-1])


class TakenOver(Fact, frozen=True, tag="TakenOver"):
    def apply(self, state: CodeBreaker, at: float) -> None:
        state.master, state.deadline = None, None

    def story(self, state: CodeBreaker) -> Phrase:
        return phrase("story_taken_over")


class CodeShown(Fact, frozen=True, tag="CodeShown"):
    withdrawn: bool = False  # by whoever set it, so that it is no round

    def apply(self, state: CodeBreaker, at: float) -> None:
        if not self.withdrawn:
            state.played += 1
        state.took_part.update(dict.fromkeys(row.person for row in state.rows))
        if state.rows and state.rows[-1].guess == state.code:
            count = len(state.rows)
            if state.quickest is None or count < state.quickest[0]:
                state.quickest = (count, state.rows[-1].person)
            if state.setter and (state.toughest is None or count > state.toughest[0]):
                state.toughest = (count, state.setter)
        state.phase, state.master, state.deadline = "code", None, None
        state.since = state.play_time(at)

    def story(self, state: CodeBreaker) -> Phrase:
        return phrase("code_was", code="".join(state.code))


def in_words(row: GuessRow) -> Phrase:
    if row.marks is None:
        return phrase("row_waiting", name=row.name, guess="".join(row.guess))
    marks = phrase("marks_end")
    for sign in reversed(row.marks):
        marks = phrase("marks_more", mark=phrase("mark_correct" if sign == "C" else "mark_wrong"), rest=marks)
    return phrase("row_marked", name=row.name, guess="".join(row.guess), marks=marks)


FACTS = facts_in(globals())
