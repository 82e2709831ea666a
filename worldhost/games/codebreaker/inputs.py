"""Lines that are no commands, and clicks."""

from worldhost.games.codebreaker import codes, facts, rounds
from worldhost.games.codebreaker.state import CodeBreaker
from worldhost.games.table.state import Person
from worldhost.games.table.step import RefusalError, Step


def on_line(step: Step[CodeBreaker], person: Person, line: str, *, public: bool) -> None:
    state = step.state
    if codes.is_slashed(line):
        guess = codes.read_guess(line, rounds.open_puzzle(state))
    elif state.phase == "guess" and (bare := codes.bare_guess(line, rounds.open_puzzle(state))):
        guess = bare
    elif (
        state.phase == "guess"
        and state.may_guess(person)
        and codes.is_mistyped(line, rounds.open_puzzle(state))
    ):
        guess = codes.read_guess(line, rounds.open_puzzle(state))
    else:
        if not public:
            step.say(step.game.advice(state, person), person, "grey")
        return
    if not public:
        raise RefusalError("say_it_aloud")
    rounds.guess(step, person, guess)


def on_click(step: Step[CodeBreaker], person: Person, prop: str) -> None:
    """A symbol goes into the next place of one's own row. A click there takes it back, with all after it."""
    state = step.state
    kind, _, number = prop.partition(" ")
    if kind not in ("symbol", "draft", "send"):
        return
    puzzle = rounds.open_puzzle(state)
    rounds.require_guesser(step, person)
    draft = state.drafts.get(person.id, ())
    index = next((index for index in range(codes.PLACES[-1]) if number == str(index + 1)), None)
    if kind == "send":
        if len(draft) < puzzle.length:
            raise RefusalError("draft_unfinished", count=puzzle.length - len(draft))
        rounds.guess(step, person, draft)
    elif kind == "symbol" and index is not None and index < len(puzzle.symbols):
        step.record(facts.GuessDrafted(person.id, (*draft[: puzzle.length - 1], puzzle.symbols[index])))
    elif kind == "draft" and index is not None and index < len(draft):
        step.record(facts.GuessDrafted(person.id, draft[:index]))
    elif kind == "draft":
        step.tell(person, "click_a_symbol")
