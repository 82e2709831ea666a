"""What a line of chat or a click means, and what follows from any change."""

from worldhost.games.crosswords import answering, choosing, ending, hosting, turns
from worldhost.games.crosswords.commands import give_question
from worldhost.games.crosswords.state import Crosswords
from worldhost.games.table.course import require_play
from worldhost.games.table.state import Person
from worldhost.games.table.step import RefusalError, Step
from worldhost.text.folding import runs
from worldhost.text.numbers import numbers_in
from worldhost.text.wording import phrase


def on_line(step: Step[Crosswords], person: Person, line: str, *, public: bool) -> None:
    state = step.state
    in_turn = person.id == state.turn
    if state.private and state.running and not person.host:
        _read_in_private(step, person, line, public=public)
        return
    if not public and (person.host or not state.running):
        step.say(step.game.advice(state, person), person, "grey")
        return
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
        _read_move(step, person, line, may_pass=not took_a_word)
    else:
        _refuse_numbers(step, person, line)


def _read_in_private(step: Step[Crosswords], person: Person, line: str, *, public: bool) -> None:
    """Rule A8. Clients whisper unasked, so a move counts either way."""
    state, in_turn = step.state, person.id == step.state.turn
    if step.paused:
        if in_turn or not public:
            raise RefusalError("is_paused")
        return
    if not public:
        turns.come_back(step, person)
        if answering.read_whisper(step, person, line):
            return
    if in_turn and _read_move(step, person, line, may_pass=True):
        return
    if _refuse_numbers(step, person, line):
        return
    if public:
        step.tell_once(person, "whisper_your_answers")
    else:
        step.tell(person, "whisper_is_wrong" if state.open_questions else "no_clues")


def _read_move(step: Step[Crosswords], person: Person, line: str, *, may_pass: bool) -> bool:
    """Whether the line was one."""
    phase = step.state.phase
    if phase == "choose" and (numbers := numbers_in(line)):
        choosing.choose(step, numbers)
    elif phase in ("choose", "priority") and may_pass and answering.is_pass(line, person.language):
        turns.pass_(step)
    else:
        return False
    return True


def _refuse_numbers(step: Step[Crosswords], person: Person, line: str) -> bool:
    """Whether the line was a choice out of turn."""
    turn = step.state.turn
    if turn is None or person.id == turn or not len(runs(line)) == len(numbers_in(line)) == 2:
        return False
    step.refuse(person, "not_your_turn", name=step.state.name(turn))
    return True


def on_click(step: Step[Crosswords], person: Person, prop: str) -> None:
    state = step.state
    kind, _, rest = prop.partition(" ")
    number = int(rest) if rest.isdecimal() and len(rest) < 7 else 0
    tile = state.tiles.get(number)
    hosts = person.host and state.running
    if kind == "cube" and tile and tile.question:
        give_question(step, person, tile.question)
    elif kind == "cube" and number == state.kept and person.id == state.turn:
        require_play(step)
        choosing.drop_kept(step)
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
    if person.id == step.state.turn and step.state.phase == "choose":
        step.cue("your_turn", person, phrase("cue_your_turn"))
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
