"""A round, from its code to the next master (rules C1 to C6)."""

import math
from collections.abc import Iterator

from msgspec import structs

from worldhost.games.codebreaker import codes, facts
from worldhost.games.codebreaker.codes import Puzzle, Symbols
from worldhost.games.codebreaker.state import CodeBreaker
from worldhost.games.table.facts import Finished, Resumed, Scored, Started
from worldhost.games.table.state import Person, Standing
from worldhost.games.table.step import NextGame, RefusalError, Step, Timer

DAEMONS_PUZZLE = Puzzle(5, tuple("ABCD"))
_UNDOABLE = 20  # points that `!undo` still reaches in later rounds


def set_code(step: Step[CodeBreaker], master: Person | None, code: Symbols, puzzle: Puzzle) -> None:
    if not step.state.running:
        step.record(Started())
    step.record(facts.CodeSet(master.id if master else None, code, puzzle))
    step.announce("code_set" if master else "code_set_by_daemon", "gold", name=step.state.master_name)
    step.announce("code_length_is", "gold", length=puzzle.length)
    step.announce("symbols_are", "gold", symbols=" ".join(puzzle.symbols))
    if puzzle.false is not None:
        step.announce("false_count_is", "gold", count=puzzle.false)
    if master:
        step.tell(master, "your_code", code="".join(code))


def set_daemons_code(step: Step[CodeBreaker]) -> None:
    code = tuple(step.rng.choices(DAEMONS_PUZZLE.symbols, k=DAEMONS_PUZZLE.length))
    set_code(step, None, code, DAEMONS_PUZZLE)


def open_puzzle(state: CodeBreaker) -> Puzzle:
    if state.phase != "guess" or state.puzzle is None:
        raise RefusalError("no_code_yet" if state.master else "no_code", name=state.master_name)
    return state.puzzle


def require_guesser(step: Step[CodeBreaker], person: Person) -> None:
    if step.paused:
        raise RefusalError("is_paused")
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
    if left > 0 and state.rows and state.rows[-1].person == person.id and _has_rivals(state, person):
        raise RefusalError("not_twice_running", seconds=math.ceil(left))
    if state.master and state.settings.review == "master":
        step.record(facts.Guessed(person.id, symbols, step.after(3600 * state.settings.master_hours)))
        step.announce("guess_waits", name=person.name, guess="".join(symbols), master=state.master_name)
        step.tell(state.people[state.master], "please_mark", "gold")
    else:
        step.record(facts.Guessed(person.id, symbols))
        mark(step)


def mark(step: Step[CodeBreaker]) -> None:
    state = step.state
    row = state.rows[-1]
    step.record(facts.Marked(codes.mark(state.code, row.guess)))
    step.say(facts.in_words(state.rows[-1]))
    if row.guess == state.code:
        _close(step, state.people[row.person])


def take_over(step: Step[CodeBreaker]) -> None:
    step.announce("taken_over", "gold", name=step.state.master_name)
    step.record(facts.TakenOver())
    if step.state.waiting:
        mark(step)


def hand_on(step: Step[CodeBreaker], person: Person) -> None:
    step.announce("handed_on", "gold", name=step.state.master_name, to=person.name)
    step.record(_named(step, person))
    step.tell(person, "advice_master", "gold")


def free_role(step: Step[CodeBreaker], reason: str = "no_code_in_time") -> None:
    step.announce(reason, name=step.state.master_name)
    step.record(facts.MasterNamed())
    step.announce("advice_free", "gold")


def end(step: Step[CodeBreaker]) -> None:
    """A host gives the code up. A guess that waits is marked first, and may yet be the code."""
    state = step.state
    if state.paused:
        step.record(Resumed())
    if state.phase == "code":
        step.record(facts.MasterNamed())
        step.announce("advice_free", "gold")
        return
    if state.waiting:
        mark(step)
    if state.running:
        _close(step, None)


def timers(state: CodeBreaker) -> Iterator[Timer]:
    if state.deadline is not None:
        yield Timer(state.deadline, take_over if state.phase == "guess" else free_role)


def _has_rivals(state: CodeBreaker, person: Person) -> bool:
    return any(
        other.present and other is not person and state.may_guess(other) for other in state.people.values()
    )


def _named(step: Step[CodeBreaker], person: Person) -> facts.MasterNamed:
    return facts.MasterNamed(person.id, step.after(60 * step.state.settings.code_minutes))


def _close(step: Step[CodeBreaker], winner: Person | None) -> None:
    """Finish this game, and ask for the next one."""
    state = step.state
    if winner and (winner.host or winner.banned):  # it happened while their guess waited
        winner = None
    step.record(facts.CodeShown())
    if winner:
        step.record(Scored(winner.id, 1))
        total, count = state.scores[winner.id], len(state.rows)
        step.announce("cracked", "green", name=winner.name, count=count, total=total)
        step.tell(winner, "advice_master", "gold")
    else:
        step.announce("code_was", "gold", code="".join(state.code))
        step.announce("advice_free", "gold")
    guessers = [state.people[person] for person in dict.fromkeys(row.person for row in reversed(state.rows))]
    step.record(Finished(tuple(Standing(p.id, p.name, int(p is winner), p is winner) for p in guessers)))
    absent = tuple(structs.replace(state.people[p]) for p in state.scores if not state.people[p].present)
    scorings = tuple(state.scorings[-_UNDOABLE:])
    carried = facts.Carried(absent, dict(state.scores), scorings, state.puzzle, state.code, tuple(state.rows))
    successor = [_named(step, winner)] if winner else []
    step.requests.append(NextGame(carried=(carried, Started(), *successor)))
