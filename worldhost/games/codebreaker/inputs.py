"""Lines that are no commands, and clicks."""

from worldhost.games.codebreaker import codes, facts, rounds
from worldhost.games.codebreaker.state import CodeBreaker
from worldhost.games.table.common_props import clicked
from worldhost.games.table.seating import advise
from worldhost.games.table.state import Person
from worldhost.games.table.step import MisuseError, RefusalError, Step
from worldhost.text.commands import after_bare_command


def on_line(step: Step[CodeBreaker], person: Person, line: str, *, public: bool) -> None:
    state = step.state
    puzzle = state.puzzle if state.phase == "guess" else None
    if codes.is_slashed(line):
        guess = codes.read_guess(line, rounds.open_puzzle(state))
    elif puzzle and (bare := codes.bare_guess(line, puzzle)):
        guess = bare
    elif puzzle and state.may_guess(person) and codes.is_mistyped(line, puzzle):
        guess = codes.read_guess(line, puzzle)
    else:
        if not public:
            advise(step, person)
        return
    if not public:
        raise RefusalError("say_it_aloud")
    rounds.guess(step, person, guess)


def holds_back(state: CodeBreaker, person: Person, line: str) -> bool:
    """A `!code` that lacks its "!" or its name, from whoever could set the code or knows it (rule G13)."""
    is_free = state.phase == "code" and state.master in (None, person.id) and not state.over
    is_theirs = state.phase == "guess" and state.setter == person.id
    if not (is_free or is_theirs):
        return False
    try:
        codes.read_code(line, person.language)
    except (MisuseError, RefusalError):
        return bool(after_bare_command(line, "!code", person.language))
    return True


def on_click(step: Step[CodeBreaker], person: Person, prop: str) -> None:
    """A symbol goes into the next place of one's own row. A click there takes it back, with all after it."""
    state = step.state
    kind, number = clicked(prop)
    if kind not in ("symbol", "draft", "send"):
        return
    puzzle = rounds.open_puzzle(state)
    rounds.require_guesser(step, person)
    draft = state.drafts.get(person.id, ())
    if kind == "send":
        if len(draft) < puzzle.length:
            raise RefusalError("draft_unfinished", count=puzzle.length - len(draft))
        rounds.guess(step, person, draft)
    elif kind == "symbol" and 0 < number <= len(puzzle.symbols):
        step.record(facts.GuessDrafted(person.id, (*draft[: puzzle.length - 1], puzzle.symbols[number - 1])))
    elif kind == "draft" and 0 < number <= len(draft):
        step.record(facts.GuessDrafted(person.id, draft[: number - 1]))
    elif kind == "draft":
        step.tell(person, "click_a_symbol")
