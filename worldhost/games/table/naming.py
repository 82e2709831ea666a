"""Finds the person whom a command names."""

from collections.abc import Iterator

from worldhost.errors import nearest
from worldhost.games.table import scoring
from worldhost.games.table.state import Person, Table
from worldhost.games.table.step import RefusalError
from worldhost.text.names import likeness

_LONGEST_NAME = 64  # with its world added; a longer one is not worth comparing
_WORDS_IN_A_NAME = 20
_LEADERS_COMPARED = 50
_NAMES_SUGGESTED = 50


def exactly(state: Table, name: str) -> list[Person]:
    """Those with this name, the likeliest first. A name goes before an id, unless "@" marks it as one."""
    if name.startswith("@") and name[1:] in state.people:
        return [state.people[state.merged_into.get(name[1:], name[1:])]]
    ids = state.named.get(name.casefold()) or state.named.get(name.lstrip("@").casefold())
    if not ids and name in state.people:  # whoever took an id for a name has had their world added to it
        ids = [each.id for each in state.present.values() if each.name.startswith(name)] or [name]
    people = [state.people[state.merged_into.get(person, person)] for person in ids or ()]
    return sorted(people, key=lambda person: (not person.present, not state.has_stake(person)))


def named(state: Table, name: str) -> Person:
    """By name or id. For someone who is here, seated or ahead, a beginning that fits only them will do."""
    if found := exactly(state, name):
        return found[0]
    if len(name) > _LONGEST_NAME:
        raise RefusalError("nobody_named")
    leaders = (standing.person for standing in scoring.order(state)[:_LEADERS_COMPARED])
    ids = dict.fromkeys([*state.present, *state.seats, *state.queue, *leaders])
    people = [state.people[person] for person in ids]
    folded, like = name.casefold(), likeness(name)
    fitting = [person for person in people if like and likeness(person.name) == like]
    fitting = fitting or [person for person in people if person.name.casefold().startswith(folded)]
    if len(fitting) == 1:
        return fitting[0]
    meant = nearest(name, (person.name for person in (fitting or people)[:_NAMES_SUGGESTED]))
    raise RefusalError("nobody_named_but_near", meant=meant) if meant else RefusalError("nobody_named")


def guest_named(state: Table, name: str) -> Person:
    """The person whom a command names, who must be no host."""
    person = named(state, name)
    if person.host:
        raise RefusalError("host_cannot_play", name=person.name)
    return person


def halves(text: str) -> Iterator[tuple[str, str]]:
    """Each way to read a text as two names, either of which may have spaces."""
    words = text.split(" ")
    return (
        (" ".join(words[:n]), " ".join(words[n:])) for n in range(1, min(len(words), _WORDS_IN_A_NAME + 1))
    )
