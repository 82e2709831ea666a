"""Clues and answers (rules A, and H2)."""

from worldhost.games.crosswords import facts
from worldhost.games.crosswords.state import Crosswords
from worldhost.games.table import scoring, teams
from worldhost.games.table.state import Person
from worldhost.games.table.step import Step
from worldhost.text.commands import english_words
from worldhost.text.folding import runs
from worldhost.text.wording import Phrase, phrase

FIRST_BONUS = 2  # rule A8
_DISPUTE_SECONDS = 10  # so long after a word is taken, the journal notes who else gave it


def give_clue(step: Step[Crosswords], person: Person, question: int) -> None:
    state = step.state
    step.tell(person, "clue", "blue", clue=state.wall.clues[question].text, question=question)
    if question not in state.solved and question not in state.read.get(person.id, ()):
        step.record(facts.ClueRead(person.id, question))


def must_wait(state: Crosswords, person: str) -> bool:
    """Whether it is somebody else's priority (rules A5 and V4)."""
    reserved = state.phase == "priority" or bool(state.clicked)
    return reserved and not state.private and not teams.together(state, person, state.turn)


def is_void(state: Crosswords, person: str) -> bool:
    """Whether an answer of theirs would now be dropped (rules P)."""
    settings = state.settings
    if state.phase in ("choose", "reveal") and settings.answers_while_choosing == "void":
        return not state.private
    return settings.answers_out_of_turn == "void" and must_wait(state, person)


def read_answers(step: Step[Crosswords], person: Person, line: str) -> bool:
    """Whether the line took a word. A held or void answer takes none."""
    state = step.state
    if is_void(state, person.id):
        return False
    waits = must_wait(state, person.id)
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
            _take(step, question, person.id)
            took = True
        elif person.id not in state.held.get(question, ()):
            step.record(facts.Held(question, person.id))
    if state.readable.isdisjoint(found):
        state.heard.append((person.id, line))
    if not (took or waits or _tell_of_slip(step, person, line)):
        _tell_of_miss(step, person, line)
    return took


def read_whisper(step: Step[Crosswords], person: Person, line: str) -> bool:
    """Rule A8. Whether the line had a word that can be answered, or nearly."""
    state = step.state
    found = [q for q in state.wall.answers.find(line, state.settings.line_words) if q in state.readable]
    for question in found:
        if question in state.solved:
            step.tell(person, "window_closed", question=question)
        else:
            enter_window(step, question, person)
    if not found:
        state.heard.append((person.id, line))
    return bool(found) or _tell_of_slip(step, person, line)


def enter_window(step: Step[Crosswords], question: int, person: Person) -> None:
    state = step.state
    if question not in state.windows:
        step.announce("window_open", "gold", question=question)
    if person.id not in state.windows.get(question, (0, ()))[1]:
        step.record(facts.Whispered(question, person.id, step.after(state.settings.window_seconds)))
    step.tell(person, "whisper_is_right", "green", question=question)


def close_window(step: Step[Crosswords], question: int) -> None:
    state = step.state
    first, *others = state.windows[question][1]
    points, answer = len(state.wall.cubes[question]), state.wall.words[question].answer
    step.record(facts.Solved(question, first, step.after(state.settings.red_seconds)))
    give_points(step, first, points + FIRST_BONUS, prize(state, question))
    for person in others:
        give_points(step, person, points, prize(state, question))
    name, count = state.name(first), 1 + len(others)
    step.announce(
        "window_solved",
        "green",
        name=name,
        answer=answer,
        question=question,
        points=points,
        count=count,
        bonus=FIRST_BONUS,
    )
    _celebrate(step, question, phrase("cue_solved_by_many", answer=answer, count=count))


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


def solve(step: Step[Crosswords], question: int, person: str, *, by_host: bool = False) -> None:
    state = step.state
    points, name = len(state.wall.cubes[question]), state.name(person)
    step.record(facts.Solved(question, person, step.after(state.settings.red_seconds), by_host))
    give_points(step, person, points, prize(state, question))
    answer = state.wall.words[question].answer
    step.announce("solved", "green", name=name, answer=answer, question=question, points=points)
    _celebrate(step, question, phrase("cue_solved", name=name, answer=answer, points=points))


def prize(state: Crosswords, question: int) -> Phrase:
    return phrase("prize_word", answer=state.wall.words[question].answer, question=question)


def give_points(step: Step[Crosswords], person: str, points: int, prize: Phrase | None = None) -> None:
    if points and not step.state.people[person].host:  # they may have become one since they answered
        scoring.give_points(step, person, points, prize)


def delete_red(step: Step[Crosswords], question: int) -> None:
    step.record(facts.RedDeleted(question))


def _celebrate(step: Step[Crosswords], question: int, banner: Phrase) -> None:
    step.cue("solve", None, banner, (f"cube {cube}" for cube in step.state.wall.cubes[question]))
    state = step.state
    if not state.words_left and state.pairs_left and state.settings.finale_seconds:
        step.announce("finale_begins", "gold")


def _tell_of_slip(step: Step[Crosswords], person: Person, line: str) -> bool:
    """Rule A7."""
    state = step.state
    near = (q for q in state.wall.answers.near(line) if q in state.readable and q not in state.given)
    question = next(near, None) if state.settings.near_miss else None
    if question is None:
        return False
    if (question, person.id, line) not in state.near_misses:
        step.record(facts.NearlySaid(question, person.id, line))
    step.tell(person, "almost", "gold")
    return True


def _tell_of_miss(step: Step[Crosswords], person: Person, line: str) -> None:
    """Once, so that a newcomer sees that their typing is heard. After that it would disturb their chat."""
    state = step.state
    is_first = person.id == state.turn and state.phase == "priority"
    if is_first and state.open_questions and not is_pass(line, person.language):
        step.tell_once(person, "whisper_is_wrong")


def is_pass(line: str, language: str) -> bool:
    words = runs(line)
    return 0 < len(words) < 3 and not {"pass", "skip"}.isdisjoint(english_words(" ".join(words), language))


def _take(step: Step[Crosswords], question: int, person: str) -> None:
    state = step.state
    if state.assisted:
        step.record(facts.Claimed(question, person))
        answer = state.wall.words[question].answer
        step.tell_hosts("host_confirm", name=state.name(person), answer=answer, question=question)
    else:
        solve(step, question, person)
