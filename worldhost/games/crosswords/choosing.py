"""How a player's numbers become a choice of cubes (rules T2 to T4)."""

from functools import partial

from worldhost.games.crosswords import answering, turns
from worldhost.games.crosswords.board import apart, neighbours
from worldhost.games.crosswords.facts import Kept
from worldhost.games.crosswords.state import Crosswords, PlayStyle
from worldhost.games.table.state import Person
from worldhost.games.table.step import RefusalError, Step
from worldhost.text.folding import runs
from worldhost.text.numbers import numbers_in
from worldhost.text.wording import Phrase, phrase


def choose(step: Step[Crosswords], numbers: list[int]) -> None:
    state, player = step.state, turns.player_of(step.state)
    if len(numbers) > 2:
        raise RefusalError("too_many_numbers")
    before = state.kept
    if len(numbers) == 2 and before is not None:
        step.record(Kept(None))
    for cube in numbers:
        if fault := fault_in(state, cube, state.kept):
            step.say(fault, player, "red")
        elif state.kept is not None:
            turns.complete_choice(step, (state.kept, cube))
        else:
            step.record(Kept(cube))
            _settle(step)
        if state.phase != "choose":
            return
    if state.kept is None and before is not None:
        step.tell(player, "kept_replaced", "gold", kept=before)
    elif state.kept is not None and (len(numbers) == 2 or before is None):
        step.tell(player, "kept", "gold", kept=state.kept)


def drop_kept(step: Step[Crosswords]) -> None:
    step.tell(turns.player_of(step.state), "kept_put_back", "gold", kept=step.state.kept)
    step.record(Kept(None))


def fault_in(state: Crosswords, cube: int, kept: int | None) -> Phrase | None:
    size = state.board.size
    if not 1 <= cube <= size * size:
        return phrase("off_the_board", cube=cube, last=size * size)
    if cube not in state.hidden:
        return phrase("not_hidden", cube=cube)
    if cube == kept:
        return phrase("same_cube", cube=cube)
    if kept is not None and cube in neighbours(kept, size):
        return phrase("neighbour", cube=cube, kept=kept)
    return None


def _settle(step: Step[Crosswords]) -> None:
    """Begins a turn if it is nobody's, or mends the choice that is under way."""
    if step.state.turn is None:
        turns.begin_turn(step)
    else:
        _mend_choice(step)


def _mend_choice(step: Step[Crosswords]) -> None:
    """A solved word or a host may have taken the kept cube, all that could go with it, or every cube."""
    state, kept = step.state, step.state.kept
    if state.phase != "choose":
        return
    if not state.hidden or turns.player_of(state).muted:
        turns.end_turn(step)
    elif kept is not None and kept not in state.hidden:
        step.record(Kept(None))
        step.tell(turns.player_of(state), "kept_dropped", "gold", kept=kept)
    elif kept is not None and not apart(kept, state.hidden, state.board.size):
        turns.complete_choice(step, (kept,))


def read_move(step: Step[Crosswords], person: Person, line: str, *, may_pass: bool) -> bool:
    """Reads a choice or a pass, and says whether the line was one."""
    phase = step.state.phase
    if phase == "choose" and (numbers := numbers_in(line)):
        choose(step, numbers)
    elif phase in ("choose", "priority") and may_pass and answering.is_pass(line, person.language):
        turns.pass_(step, person)
    else:
        return False
    return True


def is_two_numbers(line: str) -> bool:
    return len(runs(line)) == len(numbers_in(line)) == 2


def refuse_numbers(step: Step[Crosswords], person: Person, line: str) -> bool:
    """Whether the line was a choice out of turn."""
    turn = step.state.turn
    if turn is None or person.id == turn or not is_two_numbers(line):
        return False
    step.refuse(person, "not_your_turn", name=step.state.name(turn))
    return True


style_with_turns = partial(
    PlayStyle, settle=_settle, pass_=turns.pass_, skip=turns.skip, go_on=turns.end_turn
)
