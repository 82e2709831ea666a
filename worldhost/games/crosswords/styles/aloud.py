"""Turns, with answers said aloud: the first to give a word takes it (rules A3 to A6)."""

from worldhost.games.crosswords import answering, choosing, ending, facts, turns
from worldhost.games.crosswords.state import Answering, Crosswords
from worldhost.games.table import teams
from worldhost.games.table.state import Person
from worldhost.games.table.step import RefusalError, Step
from worldhost.text.numbers import numbers_in

_DISPUTE_SECONDS = 10  # so long after a word is taken, the journal notes who else gave it


def _on_line(step: Step[Crosswords], person: Person, line: str, public: bool) -> None:
    state, in_turn = step.state, person.id == step.state.turn
    if not public:
        chooses = in_turn and state.phase == "choose" and numbers_in(line)
        raise RefusalError("whispered_numbers" if chooses else "whispered")
    if step.paused:
        if in_turn:
            step.refuse(person, "is_paused")
        return
    took_a_word = _read_answers(step, person, line)
    if took_a_word:
        ending.settle(step)
    if person.id == state.turn and in_turn:
        choosing.read_move(step, person, line, may_pass=not took_a_word)
    else:
        choosing.refuse_numbers(step, person, line)


def _answering(state: Crosswords, person: str) -> Answering:
    if state.phase in ("choose", "reveal") and state.settings.answers_while_choosing == "void":
        return "void"
    if _must_wait(state, person):
        return "void" if state.settings.answers_out_of_turn == "void" else "now"
    return "first" if state.phase == "priority" else "now"


def _must_wait(state: Crosswords, person: str) -> bool:
    """Whether it is somebody else's priority (rules A5 and V4)."""
    reserved = state.phase == "priority" or bool(state.clicked)
    return reserved and not teams.together(state, person, state.turn)


def _read_answers(step: Step[Crosswords], person: Person, line: str) -> bool:
    """Whether the line took a word. A held or void answer takes none."""
    state = step.state
    if _answering(state, person.id) == "void":
        return False
    waits = _must_wait(state, person.id)
    if waits:
        step.tell_once(person, "how_answers_are_held")
    took, found = False, state.wall.answers.find(line, state.settings.line_words)
    for question in found:
        if question in state.given:
            taken_at, givers = state.given[question]
            if person.id not in givers and step.now - taken_at < _DISPUTE_SECONDS:
                step.record(facts.TooLate(question, person.id))
        elif question not in state.readable:
            continue
        elif not waits:
            answering.take(step, question, person.id)
            took = True
        elif person.id not in state.held.get(question, ()):
            step.record(facts.Held(question, person.id))
    if state.readable.isdisjoint(found):
        state.hear(person.id, line)
    if not (took or waits or answering.tell_of_slip(step, person, line)):
        _tell_of_miss(step, person, line)
    return took


def _tell_of_miss(step: Step[Crosswords], person: Person, line: str) -> None:
    """Once, so that a newcomer sees that their typing is heard. After that it would disturb their chat."""
    state = step.state
    is_first = person.id == state.turn and state.phase == "priority"
    if is_first and state.open_questions and not answering.is_pass(line, person.language):
        step.tell_once(person, "whisper_is_wrong")


def _finish(step: Step[Crosswords]) -> None:
    answering.award_claims(step)
    answering.award_held(step)


STYLE = choosing.style_with_turns(
    on_line=_on_line, timers=turns.timers, answering=_answering, accept=answering.solve, finish=_finish
)
