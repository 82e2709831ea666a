"""The chat commands of Code Breaker."""

from worldhost.games.codebreaker import codes, facts, rounds
from worldhost.games.codebreaker.state import CodeBreaker
from worldhost.games.table import course, host_commands, naming
from worldhost.games.table.state import Person
from worldhost.games.table.step import RefusalError, Step
from worldhost.text.commands import Commands

_OWN = Commands()
_ROWS_TOLD = 100


@_OWN.add("!start", move=True, help_key="help_start")
def start(step: Step[CodeBreaker], person: Person, argument: str) -> None:
    state = step.state
    if not rounds.may_start(state, person):
        if rounds.must_wait(state, person):
            raise RefusalError("prompt_starts_by_itself")
        if state.phase == "guess":
            raise RefusalError("code_is_set")
        if state.master is None:
            raise RefusalError("next_game_by_host" if state.over else "host_starts")
        raise RefusalError(
            "you_set_the_code" if state.master == person.id else "no_code_yet", name=state.master_name
        )
    if state.over:
        course.start(step, person)
        return
    if state.phase == "guess":
        rounds.withdraw(step)
    rounds.set_daemons_code(step)


@_OWN.add("!code CODE from SYMBOLS", "!code KQ7KQ from K Q 7 9", move=True, secret=True, help_key="help_code")
def code(step: Step[CodeBreaker], person: Person, argument: str) -> None:
    state = step.state
    if state.phase == "guess":
        raise RefusalError("code_is_set")
    if rounds.must_wait(state, person):
        raise RefusalError("prompt_starts_by_itself")
    if state.master not in (None, person.id):
        raise RefusalError("not_master", name=state.master_name)
    rounds.set_code(step, person, *codes.read_code(argument, person.language))


@_OWN.add("!guess SYMBOLS", "!guess K K 7 9 Q", move=True, aloud=True, help_key="help_guess")
def guess(step: Step[CodeBreaker], person: Person, argument: str) -> None:
    rounds.guess(step, person, codes.read_guess(argument, rounds.open_puzzle(step.state)))


@_OWN.add("!mark", move=True, help_key="help_mark")
def mark(step: Step[CodeBreaker], person: Person, argument: str) -> None:
    if not step.state.waiting:
        raise RefusalError("nothing_to_mark")
    _require_master(step.state, person)
    rounds.mark(step)


@_OWN.add("!mycode", help_key="help_mycode")
def mycode(step: Step[CodeBreaker], person: Person, argument: str) -> None:
    _require_master(step.state, person)
    if step.state.phase == "code":
        raise RefusalError("you_set_the_code")
    step.tell(person, "your_code", code="".join(step.state.code))


@_OWN.add("!pass [NAME]", move=True, help_key="help_pass")
def pass_(step: Step[CodeBreaker], person: Person, argument: str) -> None:
    state = step.state
    _require_master(state, person)
    if state.phase == "guess" and state.rows:
        raise RefusalError("too_late_to_pass")
    successor = naming.named(state, argument) if argument else None
    if successor and (successor is person or successor.banned or successor.muted):
        raise RefusalError("pass_to_another")
    if state.phase == "guess":
        rounds.withdraw(step)
    if successor:
        rounds.hand_on(step, person, successor)
    else:
        rounds.free_role(step, "passes", person)


@_OWN.add("!rows", help_key="help_rows")
def rows(step: Step[CodeBreaker], person: Person, argument: str) -> None:
    if not step.state.rows:
        step.tell(person, "no_rows")
    for row in step.state.rows[-_ROWS_TOLD:]:
        step.say(facts.in_words(row), person, "grey")


@_OWN.add("!hint", help_key="help_hint")
def hint(step: Step[CodeBreaker], person: Person, argument: str) -> None:
    if not step.state.settings.hints:
        raise RefusalError("no_hints")
    puzzle = rounds.open_puzzle(step.state)
    places = codes.open_symbols(puzzle, {(row.guess, row.marks) for row in step.state.rows if row.marks})
    count = codes.count_codes(puzzle, places)
    step.tell(person, "hint", "blue", count=count, codes=count)


@_OWN.add("!takeover", host=True, move=True, help_key="help_takeover")
def takeover(step: Step[CodeBreaker], host: Person, argument: str) -> None:
    if step.state.master is None:
        raise RefusalError("no_master")
    if step.state.phase == "guess":
        rounds.take_over(step)
    else:
        rounds.free_role(step, "freed_by_host")


def _require_master(state: CodeBreaker, person: Person) -> None:
    if person.id != state.master:
        raise RefusalError("not_master" if state.master else "no_master", name=state.master_name)


COMMANDS = Commands(host_commands.COMMANDS, _OWN)
