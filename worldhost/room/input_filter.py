"""What a room checks before its game hears of an input: names, rates, lengths and mutes."""

from collections.abc import Iterable
from itertools import count

from worldhost.games.table.state import Person, Table
from worldhost.port import Clicked, Said, Whispered
from worldhost.rates import Windows
from worldhost.room.mail import world_and_local
from worldhost.text.folding import one_line
from worldhost.text.names import is_official, likeness
from worldhost.text.wording import Phrase, phrase

MAX_LINE_CHARACTERS = 500
MAX_NAME_CHARACTERS = 40
CLICKS_PER_TEN_SECONDS = 100


class InputFilter:
    def __init__(self) -> None:
        self._lines = Windows()
        self._clicks = Windows(CLICKS_PER_TEN_SECONDS)
        self._by_likeness: dict[str, str] = {}
        self.past_names: dict[str, str] = {}
        self._past_holders: dict[str, str] = {}

    def admit(
        self, person: Person, event: Said | Whispered | Clicked, now: float
    ) -> tuple[bool, Phrase | None]:
        """Whether the input counts, and if not, what the person should be told."""
        is_click = isinstance(event, Clicked)
        if not person.host:
            window = (self._clicks if is_click else self._lines).of(person.id, now)
            if not window.admit(now):
                notice = phrase("clicking_too_fast" if is_click else "flood")
                return False, notice if window.refusals == 1 else None
            if person.muted:
                return False, None if is_click else phrase("you_are_muted")
        if not isinstance(event, Clicked) and len(event.text) > MAX_LINE_CHARACTERS:
            return False, phrase("line_too_long", limit=MAX_LINE_CHARACTERS)
        return True, None

    def reindex(self, state: Table) -> None:
        people = sorted(state.people.values(), key=state.has_stake)
        self._by_likeness = {likeness(person.name): person.id for person in people}

    def remember(self, people: Iterable[tuple[str, str]]) -> None:
        """Whoever is in the results keeps their name, so that the standings never show two of them."""
        for person, name in people:
            self.past_names[person] = name
            self._past_holders[likeness(name)] = person

    def forget(self, person: str) -> None:
        self.past_names.pop(person, None)

    def holder_of(self, state: Table, name: str) -> str | None:
        """In the present game."""
        person = state.people.get(self._by_likeness.get(likeness(name), ""))
        holds = person and state.has_stake(person) and likeness(person.name) == likeness(name)
        return person.id if person and holds else None

    def past_holder_of(self, name: str) -> str | None:
        person = self._past_holders.get(likeness(name), "")
        return (
            person
            if person in self.past_names and likeness(self.past_names[person]) == likeness(name)
            else None
        )

    def name_for(self, state: Table, person: str, given: str) -> str:
        """Each world keeps its own names apart. A clash with another world's name gets the world added."""
        world = world_and_local(person)[0]
        name = plain = one_line(given)[:MAX_NAME_CHARACTERS] or "?"
        for attempt in count(1):
            holder = self.holder_of(state, name)
            clashes = holder not in (None, person) and (
                attempt > 1 or world_and_local(holder or "")[0] != world
            )
            if not clashes and (attempt > 1 or not is_official(name)):
                break
            name = f"{plain} ({world})" if attempt == 1 else f"{plain} ({world} {attempt})"
        self._by_likeness[likeness(name)] = person
        return name
