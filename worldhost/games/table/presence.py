"""People coming and going."""

from typing import Any

from msgspec import structs

from worldhost.games.table import course, seating
from worldhost.games.table.facts import Arrived, Departed, Queued, Seated, Teamed, Told
from worldhost.games.table.state import Person, Table
from worldhost.games.table.step import PutOut, Silence, Step, people_in
from worldhost.text.wording import phrase


def enter(step: Step[Any], arrival: Arrived) -> None:
    state: Table = step.state
    known = state.people.get(arrival.person)
    if known and known.banned and not arrival.host:
        step.requests.append(PutOut(known.id, phrase("you_are_banned")))
        return
    was_here = known is not None and known.present
    passed_over, was_kicked = arrival.person in state.passed_over, arrival.person in state.kicked
    if ":" in arrival.name:  # "@" and an id always means that id, so no name may look like it
        arrival = structs.replace(arrival, name=arrival.name.lstrip("@ "))
    if not (known and was_here and _is_unchanged(known, arrival)):
        step.record(arrival)
    person = state.people[arrival.person]
    if person.muted:
        step.requests.append(Silence(person.id, True))
    if person.host and seating.is_enlisted(state, person):
        seating.leave(step, person)
    if not known:
        step.tell(person, "greeting", "gold", name=person.name, title=step.game.title(state))
    elif not was_here:
        step.tell(person, "greeting_again", name=person.name)
        if passed_over and state.running:
            step.tell(person, "you_were_passed_over", "gold")
    if state.settings.seat_on_entry and not was_here and seating.may_join(step, person):
        seating.join(step, person)
    if not known:
        seating.advise(step, person, "gold")
    if was_kicked and person.id not in state.kicked and state.has_played(person.id):
        course.amend(step)
    step.game.on_entered(step, person)


def leave(step: Step[Any], person: str) -> None:
    if person in step.state.people and step.state.people[person].present:
        step.record(Departed(person))


def know(step: Step[Any], person: str, name: str) -> Person:
    """Return someone whom this game may never have seen. They stay out of the world."""
    state: Table = step.state
    if person not in state.people:
        step.record(Arrived(person, name))
        step.record(Departed(person))
    return state.people[person]


def only_guests_move(step: Step[Any]) -> bool:
    """Whether guests have come or gone, no more, and the game had enough players and still has."""
    state: Table = step.state
    return (
        all(isinstance(fact, Arrived | Departed | Seated | Queued | Teamed | Told) for fact in step.facts)
        and not people_in(step.facts) & state.hosts.keys()
        and state.hostless_since != step.at
        and state.derive(course.players) > step.game.min_players(state)
    )


def only_fills_the_lobby(step: Step[Any]) -> bool:
    """Such a step changes no other guest's private view."""
    return step.state.started_at is None and only_guests_move(step)


def _is_unchanged(known: Person, arrival: Arrived) -> bool:
    same = (known.name, known.host, known.bot) == (arrival.name, arrival.host, arrival.bot)
    return same and arrival.language in ("", known.clients_language)
