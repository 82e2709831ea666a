"""What a line of chat or a click means, and what follows from any change."""

from worldhost.chat.folding import runs
from worldhost.chat.numbers import numbers_in
from worldhost.games.crosswords import answering, choosing, ending, hosting, turns
from worldhost.games.crosswords.commands import give_question
from worldhost.games.crosswords.state import Crosswords
from worldhost.games.table.course import require_play
from worldhost.games.table.state import Person
from worldhost.games.table.step import RefusalError, Step


def on_line(step: Step[Crosswords], person: Person, line: str, *, public: bool) -> None:
    state = step.state
    in_turn = person.id == state.turn
    if not public:
        chooses = in_turn and state.phase == "choose" and numbers_in(line)
        raise RefusalError("whispered_numbers" if chooses else "whispered")
    if not state.running or person.host:
        return
    if step.paused:
        if in_turn:
            step.refuse(person, "is_paused")
        return
    took_a_word = answering.read_answers(step, person, line)
    if took_a_word:
        settle(step)
    if person.id == state.turn and in_turn:
        _read_move(step, line, may_pass=not took_a_word)
    elif state.turn and person.id != state.turn and len(runs(line)) == len(numbers_in(line)) == 2:
        step.refuse(person, "not_your_turn", name=state.name(state.turn))


def _read_move(step: Step[Crosswords], line: str, *, may_pass: bool) -> None:
    phase = step.state.phase
    if phase in ("choose", "priority") and may_pass and " ".join(runs(line)).casefold() in ("pass", "skip"):
        turns.pass_(step)
    elif phase == "choose" and (numbers := numbers_in(line)):
        choosing.choose(step, numbers)


def on_click(step: Step[Crosswords], person: Person, prop: str) -> None:
    state = step.state
    kind, _, rest = prop.partition(" ")
    number = int(rest) if rest.isdecimal() and len(rest) < 7 else 0
    tile = state.tiles.get(number)
    hosts = person.host and state.running
    if kind == "cube" and tile and tile.question:
        answering.give_clue(step, person, tile.question)
    elif kind == "cube" and hosts and state.assisted and (number in state.hidden or (tile and tile.red)):
        require_play(step)
        hosting.click_cube(step, number)
    elif kind == "question" and number in state.wall.words:
        if hosts and state.assisted:
            require_play(step)
            hosting.confirm(step, number)
        else:
            give_question(step, person, number)
    elif prop == "clock" and hosts:
        require_play(step)
        hosting.click_clock(step)


def on_entered(step: Step[Crosswords], person: Person) -> None:
    turns.come_back(step, person)
    if person.host:
        hosting.prompt(step, person)


def settle(step: Step[Crosswords]) -> None:
    state = step.state
    if not state.running:
        return
    if not state.words_left and not state.pairs_left:
        ending.end(step)
    elif state.turn is None:
        turns.begin_turn(step)
    else:
        choosing.settle(step)
