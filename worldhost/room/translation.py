"""Follows how the stage reads in a guest's language, where that is not the room's."""

from collections.abc import Iterable, Mapping

from worldhost.games.table.game import Show
from worldhost.stage.diff import restaged
from worldhost.stage.props import Prop


class Translation:
    def __init__(self) -> None:
        self.show = Show((), (), "")
        self.differing: dict[str, Prop] = {}  # from the room's
        self._props: dict[str, Prop] = {}

    def follow(self, show: Show, rooms: Mapping[str, Prop], changed: Iterable[str]) -> None:
        """Take this language's show. `changed` are the ids of the room's props that are not as they were."""
        self.show = show
        self._props, fresh, removed = restaged(self._props, show.props)
        for id in sorted({*changed, *removed, *(prop.id for prop in fresh)}):
            if (own := self._props.get(id)) and own != rooms.get(id):
                self.differing[id] = own
            else:
                self.differing.pop(id, None)
