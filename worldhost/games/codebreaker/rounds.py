"""A round, from its code to the next master (rules C1 to C6)."""

import math
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from string import ascii_uppercase

from worldhost.games.codebreaker import codes, facts
from worldhost.games.codebreaker.codes import Puzzle, Symbols
from worldhost.games.codebreaker.state import CodeBreaker
from worldhost.games.table import course, scoring
from worldhost.games.table.facts import Resumed, Started
from worldhost.games.table.state import Person, Standing
from worldhost.games.table.step import RefusalError, Step, Timer
from worldhost.text.wording import phrase

DAEMONS_PUZZLE = Puzzle(5, tuple("ABCD"))
_CROWDS = ((16, 10), (11, 8), (7, 6))  # from so many guessers on, so many places and letters
_ABSENCE_SECONDS = 30  # rule C8
_FREE_SECONDS = 30  # in a timed game, for someone to take the free role


def set_code(step: Step[CodeBreaker], master: Person | None, code: Symbols, puzzle: Puzzle) -> None:
    if step.state.over:
        raise RefusalError("game_is_over")
    if not step.state.running:
        step.record(Started())
    step.record(facts.PuzzleSet(master.id if master else None, code, puzzle))
    step.announce("code_set" if master else "code_set_by_daemon", "gold", name=step.state.master_name)
    step.narrate("code_length_is", "gold", length=puzzle.length)
    step.narrate("symbols_are", "gold", symbols=" ".join(puzzle.symbols))
    if puzzle.false is not None:
        step.narrate("false_count_is", "gold", count=puzzle.false)
    if master:
        step.tell(master, "your_code", code="".join(code))


def set_daemons_code(step: Step[CodeBreaker]) -> None:
    """Draw a code that grows with the crowd, so that more get a guess before it falls."""
    crowd = sum(not (person.host or person.muted) for person in step.state.present.values())
    size = next((size for least, size in _CROWDS if crowd >= least), None)
    puzzle = Puzzle(size, tuple(ascii_uppercase[:size])) if size else DAEMONS_PUZZLE
    set_code(step, None, tuple(step.rng.choices(puzzle.symbols, k=puzzle.length)), puzzle)


def open_puzzle(state: CodeBreaker) -> Puzzle:
    if state.over:
        raise RefusalError("game_is_over")
    if state.phase != "guess" or state.puzzle is None:
        raise RefusalError("no_code_yet" if state.master else "no_code", name=state.master_name)
    return state.puzzle


def require_guesser(step: Step[CodeBreaker], person: Person) -> None:
    course.require_play(step)
    if person.id == step.state.setter:
        raise RefusalError("your_own_code")
    if person.host:
        raise RefusalError("host_cannot_play", name=person.name)


def guess(step: Step[CodeBreaker], person: Person, symbols: Symbols) -> None:
    state = step.state
    require_guesser(step, person)
    if state.waiting:
        key = "yours_waits" if state.waiting.person == person.id else "another_waits"
        raise RefusalError(key, name=state.waiting.name, master=state.master_name)
    left = round(state.guessed_at + state.settings.again_seconds - step.now, 6)
    if left > 0 and state.rows and state.rows[-1].person == person.id and state.has_rivals(person):
        raise RefusalError("not_twice_running", seconds=math.ceil(left))
    if state.master and state.settings.review == "master":
        step.record(facts.Guessed(person.id, symbols, step.after(3600 * state.settings.master_hours)))
        step.announce("guess_waits", name=person.name, guess="".join(symbols), master=state.master_name)
        step.tell(state.people[state.master], "please_mark", "gold")
        step.cue("your_turn", state.people[state.master])
    else:
        step.record(facts.Guessed(person.id, symbols))
        mark(step)


def mark(step: Step[CodeBreaker]) -> None:
    state = step.state
    row = state.rows[-1]
    step.record(facts.Marked(codes.mark(state.code, row.guess)))
    marked = facts.in_words(state.rows[-1])
    step.narrate(marked.key, **marked.values)
    if row.guess == state.code:
        _close(step, state.people[row.person])
    else:
        step.cue("turn")


def take_over(step: Step[CodeBreaker]) -> None:
    step.announce("taken_over", "gold", name=step.state.master_name)
    step.record(facts.TakenOver())
    if step.state.waiting:
        mark(step)


def hand_on(step: Step[CodeBreaker], master: Person, person: Person) -> None:
    step.announce("handed_on", "gold", name=master.name, to=person.name)
    _name_master(step, person)


def free_role(step: Step[CodeBreaker], reason: str = "no_code_in_time", master: Person | None = None) -> None:
    step.announce(reason, name=master.name if master else step.state.master_name)
    step.record(facts.MasterNamed())
    step.announce("advice_free", "gold")


def withdraw(step: Step[CodeBreaker]) -> None:
    """Rule C8."""
    state = step.state
    step.announce("withdrawn", name=state.name(state.setter or ""), code="".join(state.code))
    step.record(facts.CodeShown(withdrawn=True))


def must_wait(state: CodeBreaker, person: Person) -> bool:
    """In the lobby of a timed evening, which a guest's code would begin too soon (rule V3)."""
    is_timed = state.bill is not None and state.starts_at is not None and not state.settings.start_seconds
    return is_timed and not person.host


def may_start(state: CodeBreaker, person: Person) -> bool:
    """Whether their !start has the daemon set a code, or begins the next game (rules C1 and C8)."""
    if state.over:
        return person.host or (state.settings.start != "host" and not state.hosts)
    if state.phase == "code" and state.master is None:
        return person.host or state.settings.start != "host"
    holder = state.master if state.phase == "code" else state.setter
    return person.id == holder and not state.waiting and not state.has_rivals(person)


def end(step: Step[CodeBreaker]) -> None:
    """End the game, and show its open code. A guess that waits may yet be the code."""
    state = step.state
    if state.paused:
        step.record(Resumed())
    if state.waiting:
        mark(step)
    if state.phase == "guess":
        _close(step, None, last=True)
    elif state.running:
        step.record(facts.MasterNamed())
        course.finish(step)


def settle(step: Step[CodeBreaker]) -> None:
    """Nobody waits for a master whose lines do not count."""
    state = step.state
    if state.master and (state.people[state.master].banned or state.people[state.master].muted):
        if state.phase == "guess":
            take_over(step)
        if state.master:
            free_role(step, "freed_by_host")


def standings(state: CodeBreaker) -> tuple[Standing, ...]:
    if not state.carried:
        return scoring.order(state)
    own = {person: points - state.carried.get(person, 0) for person, points in state.scores.items()}
    scores = {person: points for person, points in own.items() if points}
    return scoring.order(replace(state, scores=scores, derived_from_scores={}))


def timers(state: CodeBreaker) -> Iterator[Timer]:
    if state.deadline is not None:
        yield Timer(state.deadline, take_over if state.phase == "guess" else free_role)
    left_at = state.people[state.master].left_at if state.master and state.phase == "code" else None
    if left_at is not None and state.settings.preset != "forum":
        yield Timer(left_at + _ABSENCE_SECONDS, partial(free_role, reason="master_left"))
    if (due := moves_on_at(state)) is not None:
        yield Timer(due, _run_out if state.phase == "guess" else set_daemons_code)


def moves_on_at(state: CodeBreaker) -> float | None:
    """With `crack_minutes` a game waits neither for a crack nor for a master."""
    minutes = state.settings.crack_minutes
    if minutes is None or not state.running or (state.phase == "code" and state.master):
        return None
    return round(state.since + (60 * minutes if state.phase == "guess" else _FREE_SECONDS), 6)


def _run_out(step: Step[CodeBreaker]) -> None:
    """A guess that waits may yet be the code."""
    if step.state.waiting:
        mark(step)
    if step.state.phase == "guess":
        step.announce("not_cracked_in_time", "gold")
        _close(step, None)


def _name_master(step: Step[CodeBreaker], person: Person) -> None:
    step.record(facts.MasterNamed(person.id, step.after(60 * step.state.settings.code_minutes)))
    step.tell(person, "advice_master" if step.state.has_rivals(person) else "advice_alone", "gold")
    step.cue("your_turn", person)


def _close(step: Step[CodeBreaker], winner: Person | None, *, last: bool = False) -> None:
    state = step.state
    if winner and not state.competes(winner.id):  # it happened while their guess waited
        winner = None
    step.record(facts.CodeShown())
    rounds = state.settings.rounds
    is_over = last or (rounds is not None and state.played >= rounds)
    if winner:
        scoring.give_points(step, winner.id, 1, phrase("prize_code", code="".join(state.code)))
        total, count = state.scores[winner.id], len(state.rows)
        step.announce(
            "cracked_last" if is_over else "cracked", "green", name=winner.name, count=count, total=total
        )
        row = (f"row 1 place {place}" for place in range(1, len(state.code) + 1))
        step.cue("cracked", None, phrase("cue_cracked", name=winner.name), row)
    else:
        step.announce("code_was", "gold", code="".join(state.code))
    if is_over:
        course.finish(step)
        return
    if winner and step.can_whisper(winner.id):
        _name_master(step, winner)
    else:
        step.announce("advice_free", "gold")
    course.amend(step)
