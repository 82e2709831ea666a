"""Honours that several people may share."""

from collections.abc import Callable, Iterable, Iterator, Mapping

from worldhost.games.table.course import few
from worldhost.games.table.state import Table
from worldhost.games.table.view import Honour
from worldhost.text.wording import phrase

_NAMES_HONOURED = 2


def for_the_best(
    state: Table,
    title: str,
    detail: str,
    counts: Mapping[str, int],
    best: Callable[[Iterable[int]], int] = max,
) -> Iterator[Honour]:
    """Yield the honour of those with the best count, if anyone who competes has one."""
    if counts := {person: count for person, count in counts.items() if count and state.competes(person)}:
        record = best(counts.values())
        names = [state.name(person) for person, count in counts.items() if count == record]
        yield Honour(title, phrase(detail, names=few(names, _NAMES_HONOURED), count=record))
