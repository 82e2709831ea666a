"""Clues and answers (rules A, and H2)."""

from worldhost.games.crosswords.facts import Claimed, ClueRead, Held, RedDeleted, Solved, TooLate
from worldhost.games.crosswords.state import Crosswords
from worldhost.games.table.facts import Scored
from worldhost.games.table.state import Person
from worldhost.games.table.step import Step

_DISPUTE_SECONDS = 10  # so long after a word is taken, the journal notes who else gave it


def give_clue(step: Step[Crosswords], person: Person, question: int) -> None:
    state = step.state
    step.tell(person, "clue", "blue", clue=state.wall.words[question].clue, question=question)
    if question not in state.solved and question not in state.read.get(person.id, ()):
        step.record(ClueRead(person.id, question))


def read_answers(step: Step[Crosswords], person: Person, line: str) -> bool:
    """Whether the line took a word. A held or void answer takes none."""
    state, settings = step.state, step.state.settings
    reserved = state.phase == "priority" or bool(state.clicked)
    waits = reserved and person.id != state.turn
    if state.phase in ("choose", "reveal") and settings.answers_while_choosing == "void":
        return False
    if waits and settings.answers_out_of_turn == "void":
        return False
    if waits:
        step.tell_once(person, "how_answers_are_held")
    took = False
    for question in state.wall.answers.find(line, settings.line_words):
        if question in state.given:
            taken_at, givers = state.given[question]
            if person.id not in givers and step.now - taken_at < _DISPUTE_SECONDS:
                step.record(TooLate(question, person.id))
        elif question not in state.readable:
            continue
        elif not waits:
            _take(step, question, person.id)
            took = True
        elif person.id not in state.held.get(question, ()):
            step.record(Held(question, person.id))
    return took


def release_held(step: Step[Crosswords]) -> None:
    """At the end of priority."""
    for question, givers in list(step.state.held.items()):
        _take(step, question, givers[0])


def award_held(step: Step[Crosswords]) -> None:
    for question, givers in list(step.state.held.items()):
        solve(step, question, givers[0])


def award_claims(step: Step[Crosswords]) -> None:
    for question, person in list(step.state.claims.items()):
        solve(step, question, person)


def solve(step: Step[Crosswords], question: int, person: str) -> None:
    state = step.state
    points = len(state.wall.cubes[question])
    step.record(Solved(question, person, step.after(state.settings.red_seconds)))
    give_points(step, person, points)
    answer = state.wall.words[question].answer
    step.announce("solved", "green", name=state.name(person), answer=answer, question=question, points=points)


def give_points(step: Step[Crosswords], person: str, points: int) -> None:
    if points and not step.state.people[person].host:  # they may have become one since they answered
        step.record(Scored(person, points))


def delete_red(step: Step[Crosswords], question: int) -> None:
    step.record(RedDeleted(question))


def _take(step: Step[Crosswords], question: int, person: str) -> None:
    state = step.state
    if state.assisted:
        step.record(Claimed(question, person))
        answer = state.wall.words[question].answer
        step.tell_hosts("host_confirm", name=state.name(person), answer=answer, question=question)
    else:
        solve(step, question, person)
