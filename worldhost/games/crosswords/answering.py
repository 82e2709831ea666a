"""Clues and answers (rules A, and H2)."""

from collections.abc import Iterator
from functools import partial

from worldhost.games.crosswords import facts
from worldhost.games.crosswords.state import Crosswords
from worldhost.games.crosswords.wall import props_of
from worldhost.games.table import scoring
from worldhost.games.table.state import Person
from worldhost.games.table.step import Step, Timer
from worldhost.text.commands import english_words
from worldhost.text.folding import runs
from worldhost.text.wording import Phrase, phrase


def give_clue(step: Step[Crosswords], person: Person, question: int, *, asked: bool = True) -> None:
    """Unasked, it only repeats a card."""
    state, clue = step.state, step.state.wall.clues[question].text
    if asked:
        step.tell(person, "clue", "blue", clue=clue, question=question)
    elif person.present:
        step.narrate("clue", "blue", person, clue=clue, question=question)
    if question not in state.solved and question not in state.read.get(person.id, ()):
        step.record(facts.ClueRead(person.id, question))


def release_held(step: Step[Crosswords]) -> None:
    """At the end of priority."""
    for question, givers in list(step.state.held.items()):
        take(step, question, givers[0])


def award_held(step: Step[Crosswords]) -> None:
    for question, givers in list(step.state.held.items()):
        solve(step, question, givers[0])


def award_claims(step: Step[Crosswords]) -> None:
    for question, person in list(step.state.claims.items()):
        solve(step, question, person)


def solve(step: Step[Crosswords], question: int, person: str, *, by_host: bool = False) -> None:
    state = step.state
    points, name = len(state.wall.cubes[question]), state.name(person)
    step.record(facts.Solved(question, person, step.after(state.settings.red_seconds), by_host))
    give_points(step, person, points, prize(state, question))
    answer = state.answer(question)
    step.announce("solved", "green", name=name, answer=answer, question=question, points=points)
    celebrate(step, question, phrase("cue_solved", name=name, answer=answer, points=points))


def prize(state: Crosswords, question: int) -> Phrase:
    return phrase("prize_word", answer=state.answer(question), question=question)


def give_points(step: Step[Crosswords], person: str, points: int, prize: Phrase | None = None) -> None:
    if points and not step.state.people[person].host:  # they may have become one since they answered
        scoring.give_points(step, person, points, prize)


def delete_red(step: Step[Crosswords], question: int) -> None:
    step.record(facts.RedDeleted(question))


def red_timers(state: Crosswords) -> Iterator[Timer]:
    if not state.red_waits:
        for question, until in state.red.items():
            yield Timer(until, partial(delete_red, question=question))


def celebrate(step: Step[Crosswords], question: int, banner: Phrase, cue: str = "solve") -> None:
    state = step.state
    step.cue(cue, None, banner, props_of(state.wall.cubes[question]))
    if not state.words_left and state.pairs_left and state.settings.finale_seconds:
        step.announce("finale_begins", "gold")


def tell_of_slip(step: Step[Crosswords], person: Person, line: str) -> bool:
    """Rule A7."""
    state = step.state
    near = (q for q in state.wall.answers.near(line) if q in state.open_questions and q not in state.given)
    question = next(near, None) if state.settings.near_miss else None
    if question is None:
        return False
    if (question, person.id, line) not in state.near_misses:
        step.record(facts.NearlySaid(question, person.id, line))
    step.tell(person, "almost", "gold")
    return True


def is_pass(line: str, language: str) -> bool:
    words = runs(line)
    return 0 < len(words) < 3 and not {"pass", "skip"}.isdisjoint(english_words(" ".join(words), language))


def take(step: Step[Crosswords], question: int, person: str) -> None:
    state = step.state
    if state.assisted:
        step.record(facts.Claimed(question, person))
        step.tell_hosts("host_confirm", **state.credit(question, person))
    else:
        solve(step, question, person)
