"""The chat commands of Cross Words & Memory."""

import re

from worldhost.games.crosswords import answering, awarding, ending, facts, hosting, turns
from worldhost.games.crosswords.state import Crosswords
from worldhost.games.crosswords.wall import props_of
from worldhost.games.table import host_commands, naming
from worldhost.games.table.course import require_play, require_running
from worldhost.games.table.state import Person
from worldhost.games.table.step import MisuseError, RefusalError, Step
from worldhost.text.commands import Commands
from worldhost.text.numbers import only_number
from worldhost.text.wording import phrase

_OWN = Commands()
_QUESTION = re.compile(r"(?:q(?:uestion)? ?|\()(\d{1,6})\)?", re.IGNORECASE)
_MINUTES = re.compile(r"([-+−]?) ?(\d{1,4}(?:\.\d+)?)(?: ?m\w*)?")


@_OWN.add("!pass", move=True, help_key="help_pass")
def pass_(step: Step[Crosswords], person: Person, argument: str) -> None:
    require_running(step.state)
    step.state.style.pass_(step, person)


@_OWN.add("!clue CUBE", "!clue 40", help_key="help_clue")
def clue(step: Step[Crosswords], person: Person, argument: str) -> None:
    state = step.state
    if _QUESTION.fullmatch(argument):
        give_question(step, person, _question(state, argument))
        return
    cube = _cube(state, argument)
    if cube not in state.tiles or not state.tiles[cube].question:
        raise RefusalError("no_letter_there", cube=cube)
    give_question(step, person, state.tiles[cube].question)


def give_question(step: Step[Crosswords], person: Person, question: int) -> None:
    if question not in step.state.readable:
        raise RefusalError("no_letter_yet", question=question)
    answering.give_clue(step, person, question)
    if question in step.state.solved:  # which shows where it lies
        step.cue("turn", person, props=props_of(step.state.wall.cubes[question]))


@_OWN.add("!clues", help_key="help_clues")
def clues(step: Step[Crosswords], person: Person, argument: str) -> None:
    state = step.state
    if solved := sorted(state.readable - state.open_questions):
        done = [
            phrase("clue", clue=state.wall.clues[question].text, question=question) for question in solved
        ]
        step.tell(person, "solved_clues", clues=done)
    questions = sorted(state.open_questions)
    if not questions:
        step.tell(person, "no_clues")
    for question in questions:
        answering.give_clue(step, person, question)


@_OWN.add("!wall", help_key="help_wall")
def wall(step: Step[Crosswords], person: Person, argument: str) -> None:
    state, size = step.state, step.state.board.size
    for row in range(size):
        numbers = range(row * size + 1, (row + 1) * size + 1)
        cubes = [state.sight(cube) if cube in state.tiles else cube for cube in numbers]
        step.tell(person, "wall_row", row=row + 1, cubes=cubes)


@_OWN.add("!next", host=True, move=True, help_key="help_next")
def next_(step: Step[Crosswords], host: Person, argument: str) -> None:
    require_running(step.state)
    hosting.click_clock(step)


@_OWN.add("!confirm QUESTION", "!confirm 7", host=True, move=True, help_key="help_confirm")
def confirm(step: Step[Crosswords], host: Person, argument: str) -> None:
    require_running(step.state)
    hosting.confirm(step, _question(step.state, argument))


@_OWN.add("!reveal CUBE", "!reveal 40", host=True, help_key="help_reveal")
def reveal(step: Step[Crosswords], host: Person, argument: str) -> None:
    state = step.state
    require_running(state)
    cube = _cube(state, argument)
    if cube in state.unrevealed() or (cube in state.tiles and state.tiles[cube].red):
        require_play(step)
        hosting.click_cube(step, cube)
    elif cube in state.hidden:
        turns.reveal_for_host(step, cube)
    else:
        raise RefusalError("not_hidden", cube=cube)


@_OWN.add("!hint [QUESTION]", host=True, help_key="help_hint")
def hint(step: Step[Crosswords], host: Person, argument: str) -> None:
    state = step.state
    require_running(state)
    questions = [_question(state, argument)] if argument else state.wall.words
    cubes = [
        cube
        for question in questions
        for cube in state.wall.cubes[question]
        if cube in state.hidden and cube not in state.chosen
    ]
    if not cubes:
        raise RefusalError("no_hint")
    stuck_on = [cube for cube in cubes if state.wall.tiles[cube].question in state.readable]
    turns.reveal_for_host(step, step.rng.choice(stuck_on or cubes), "hint")


@_OWN.add("!skip", host=True, help_key="help_skip")
def skip(step: Step[Crosswords], host: Person, argument: str) -> None:
    require_running(step.state)
    step.state.style.skip(step)
    hosting.prompt(step)


@_OWN.add("!award QUESTION NAME", "!award 7 Ann", host=True, help_key="help_award")
def award(step: Step[Crosswords], host: Person, argument: str) -> None:
    state = step.state
    number, _, name = argument.partition(" ")
    if not name:
        raise MisuseError
    awarding.award(step, _question(state, number), naming.guest_named(state, name))
    hosting.prompt(step)


@_OWN.add("!accept QUESTION ANSWER", "!accept 7 Venezia", host=True, help_key="help_accept")
def accept(step: Step[Crosswords], host: Person, argument: str) -> None:
    require_running(step.state)
    number, _, form = argument.partition(" ")
    awarding.accept(step, host, _question(step.state, number), form)


@_OWN.add("!time +10", "!time +10", host=True, help_key="help_time")
def time(step: Step[Crosswords], host: Person, argument: str) -> None:
    require_running(step.state)
    found = _MINUTES.fullmatch(argument)
    if not found:
        raise MisuseError
    seconds = float(found[2]) * (-60 if found[1] in ("-", "−") else 60)
    ending.set_limit(step, max(step.now, round(step.state.ends_at + seconds, 6)))
    step.announce("time_changed", "gold", minutes=ending.minutes_left(step.state, step.now))


@_OWN.add("!auto", host=True, help_key="help_auto")
def auto(step: Step[Crosswords], host: Person, argument: str) -> None:
    if not step.state.assisted:
        raise RefusalError("already_auto")
    hosting.go_auto(step, by_host=True)


@_OWN.add("!assist", host=True, help_key="help_assist")
def assist(step: Step[Crosswords], host: Person, argument: str) -> None:
    if step.state.assisted:
        raise RefusalError("already_assisted")
    step.record(facts.ModeSet("assisted", by_host=True))
    step.announce(step.state.style.key("mode_assisted"), name=host.name)
    step.say(hosting.next_click(step.state)[0], host, "gold")


def _cube(state: Crosswords, text: str) -> int:
    cube, last = only_number(text.lower().removeprefix("cube")), state.board.size**2
    if cube is None:
        raise MisuseError
    if not 1 <= cube <= last:
        raise RefusalError("off_the_board", cube=cube, last=last)
    return cube


def _question(state: Crosswords, text: str) -> int:
    found = _QUESTION.fullmatch(text)
    question = int(found[1]) if found else only_number(text)
    if question is None:
        raise MisuseError
    if question not in state.wall.words:
        raise RefusalError("no_such_question", last=max(state.wall.words, default=0))
    return question


COMMANDS = Commands(host_commands.COMMANDS, _OWN)
