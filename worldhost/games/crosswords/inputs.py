"""What a line of chat or a click means."""

from worldhost.games.crosswords import choosing, hosting, turns
from worldhost.games.crosswords.commands import give_question
from worldhost.games.crosswords.party_facts import HalfPicked
from worldhost.games.crosswords.state import Crosswords
from worldhost.games.table import seating, teams
from worldhost.games.table.common_props import clicked
from worldhost.games.table.course import require_play
from worldhost.games.table.state import Person
from worldhost.games.table.step import Step
from worldhost.text.wording import phrase


def on_line(step: Step[Crosswords], person: Person, line: str, *, public: bool) -> None:
    state = step.state
    if state.running and not person.host:
        state.style.on_line(step, person, line, public)
    elif not public:
        seating.advise(step, person)


def on_click(step: Step[Crosswords], person: Person, prop: str) -> None:
    state = step.state
    kind, number = clicked(prop)
    tile = state.tiles.get(number)
    hosts = person.host and state.running
    if kind == "cube" and tile and tile.question:
        give_question(step, person, tile.question)
    elif kind == "cube" and number == state.kept and person.id == state.turn:
        require_play(step)
        choosing.drop_kept(step)
    elif kind == "cube" and number == state.round.halves.get(person.id):
        require_play(step)
        step.record(HalfPicked(person.id, None))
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
    if step.state.everyone_plays and not person.host:
        teams.enlist(step, person.id)
    if person.id == step.state.turn and step.state.phase == "choose":
        step.cue("your_turn", person, phrase("cue_your_turn"))
    if person.host:
        hosting.prompt(step, person)
