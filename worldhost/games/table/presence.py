"""People coming and going."""

from typing import Any

from worldhost.chat.wording import phrase
from worldhost.games.table import seating
from worldhost.games.table.facts import Arrived, Departed
from worldhost.games.table.state import Table
from worldhost.games.table.step import PutOut, Silence, Step


def enter(step: Step[Any], arrival: Arrived) -> None:
    state: Table = step.state
    known = state.people.get(arrival.person)
    if known and known.banned and not arrival.host:
        step.requests.append(PutOut(known.id, phrase("you_are_banned")))
        return
    was_here = known is not None and known.present
    if not (known and was_here and arrival == Arrived(known.id, known.name, known.host, known.bot)):
        step.record(arrival)
    person = state.people[arrival.person]
    if person.muted:
        step.requests.append(Silence(person.id, True))
    if person.host and seating.is_enlisted(state, person):
        seating.leave(step, person)
    if not known:
        step.tell(person, "greeting", "gold", name=person.name, title=step.game.title(state))
        if state.settings.seat_on_entry and not person.host and step.game.seat_count(state) != 0:
            seating.join(step, person)
        step.say(step.game.advice(state, person), person, "gold")
    elif not was_here:
        step.tell(person, "greeting_again", name=person.name)
    step.game.on_entered(step, person)


def leave(step: Step[Any], person: str) -> None:
    if person in step.state.people and step.state.people[person].present:
        step.record(Departed(person))
