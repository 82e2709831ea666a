"""Turns, with whispered answers: all who give a word within its window score it (rule A8)."""

from collections.abc import Iterator
from functools import partial

from worldhost.games.crosswords import answering, choosing, facts, turns
from worldhost.games.crosswords.state import Crosswords
from worldhost.games.table.state import Person
from worldhost.games.table.step import RefusalError, Step, Timer
from worldhost.text.wording import phrase

_FIRST_BONUS = 2
_REWORDED = {
    "priority": "priority_private",
    "priority_alone": "priority_private",
    "open": "",
    "status_priority": "status_private",
    "status_open": "status_private",
    "prompt_priority": "prompt_whisper_or_pass",
    "prompt_watch": "prompt_whisper",
    "word_moved": "word_given",
}


def _on_line(step: Step[Crosswords], person: Person, line: str, public: bool) -> None:
    """Clients whisper unasked, so a move counts either way."""
    state, in_turn = step.state, person.id == step.state.turn
    if step.paused:
        if in_turn or not public:
            raise RefusalError("is_paused")
        return
    if not public:
        turns.come_back(step, person)
        if _read_whisper(step, person, line):
            return
    if in_turn and choosing.read_move(step, person, line, may_pass=True):
        return
    if choosing.refuse_numbers(step, person, line):
        return
    if public:
        step.tell_once(person, "whisper_your_answers")
    else:
        step.tell(person, "whisper_is_wrong" if state.open_questions else "no_clues")


def _read_whisper(step: Step[Crosswords], person: Person, line: str) -> bool:
    """Whether the line is a word that can be answered, or nearly."""
    state = step.state
    found = [q for q in state.wall.answers.whole(line) if q in state.readable]
    for question in found:
        if question in state.solved:
            step.tell(person, "window_closed", question=question)
        else:
            _enter_window(step, question, person.id)
    if not found:
        state.hear(person.id, line)
    return bool(found) or answering.tell_of_slip(step, person, line)


def _accept(step: Step[Crosswords], question: int, person: str) -> None:
    """Count a person's answer for a host. A hidden word gets a letter, so that the others can answer too."""
    state = step.state
    if question not in state.readable:
        cubes = state.wall.cubes[question]
        turns.reveal_for_host(step, next((cube for cube in cubes if cube not in state.chosen), cubes[0]))
    _enter_window(step, question, person, by_host=True)
    step.tell_hosts("story_awarded", **state.credit(question, person))


def _enter_window(step: Step[Crosswords], question: int, person: str, *, by_host: bool = False) -> None:
    state = step.state
    if question not in state.windows:
        step.announce("window_open", "gold", question=question)
    if person not in state.windows.get(question, (0, ()))[1]:
        step.record(
            facts.GivenInPrivate(question, person, step.after(state.settings.window_seconds), by_host)
        )
    step.tell(state.people[person], "whisper_is_right", "green", question=question)


def _close_window(step: Step[Crosswords], question: int) -> None:
    state = step.state
    first, *others = state.windows[question][1]
    points, answer = len(state.wall.cubes[question]), state.answer(question)
    step.record(facts.Solved(question, first, step.after(state.settings.red_seconds)))
    answering.give_points(step, first, points + _FIRST_BONUS, answering.prize(state, question))
    for person in others:
        answering.give_points(step, person, points, answering.prize(state, question))
    count, values = 1 + len(others), state.credit(question, first)
    step.announce("window_solved", "green", **values, points=points, count=count, bonus=_FIRST_BONUS)
    answering.celebrate(step, question, phrase("cue_solved_by_many", answer=answer, count=count))


def _timers(state: Crosswords) -> Iterator[Timer]:
    for question, (closes_at, _) in state.windows.items():
        yield Timer(closes_at, partial(_close_window, question=question))
    yield from turns.timers(state)


def _finish(step: Step[Crosswords]) -> None:
    for question in list(step.state.windows):
        _close_window(step, question)


STYLE = choosing.style_with_turns(
    on_line=_on_line,
    timers=_timers,
    accept=_accept,
    finish=_finish,
    whispers=True,
    shares_words=True,
    reworded=_REWORDED,
)
