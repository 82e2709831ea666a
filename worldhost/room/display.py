"""Derives what people should see from a game's views, and says what has changed since the last time."""

from collections.abc import Collection, Iterable, Iterator
from typing import Any

from worldhost.chat.wording import Wording
from worldhost.games.game import Show, Staging
from worldhost.games.match import Match
from worldhost.games.table.state import Person
from worldhost.port import Change, Reset, ShowHud, ShowPersonal, ShowView
from worldhost.room.mail import Mail, world_and_local
from worldhost.stage.diff import difference
from worldhost.stage.hud import Hud, Personal
from worldhost.stage.props import Prop
from worldhost.stage.scene import Scene


class Display:
    def __init__(self, match: Match, scene: Scene, words: Wording) -> None:
        self.props: dict[str, Prop] = {}
        self._show = Show((), (), "")
        self._hud_source: object = None
        self._personals: dict[str, Personal] = {}
        self._blank_worlds: list[str] = []
        self.restage(match, scene, words)

    def restage(self, match: Match, scene: Scene, words: Wording) -> None:
        """A new game. The worlds still show the old one, and get the difference."""
        self._match, self._words = match, words
        self._staging: Staging[Any, Any] = match.game.staging(scene, words)
        self._public: object = None
        self._privates: dict[str, object] = {}
        self.touch_everyone()

    def touch(self, *people: str) -> None:
        """The public view may have changed, and the private views of these people."""
        self._is_stale = True
        if self._touched is not None:
            self._touched.update(dict.fromkeys(people))

    def touch_everyone(self) -> None:
        self._is_stale = True
        self._touched: dict[str, None] | None = None

    def show_all(self, world: str) -> None:
        """This world has come up, and may show anything."""
        self._is_stale = True
        self._blank_worlds.append(world)

    def changes(self, at: float) -> list[Mail]:
        if not self._is_stale:
            return []
        touched, blank_worlds = self._touched, self._blank_worlds
        self._is_stale, self._touched, self._blank_worlds = False, {}, []
        return list(self.update(at, touched, blank_worlds))

    def forget(self, person: str) -> None:
        """They have left, or have a new client that knows nothing."""
        self._privates.pop(person, None)
        self._personals.pop(person, None)

    def forget_hud(self) -> None:
        """The worlds were sent one out of turn."""
        self._hud_source = None

    def update(
        self, at: float, touched: Iterable[str] | None, blank_worlds: Collection[str]
    ) -> Iterator[Mail]:
        """`touched` are those whose private views may have changed on their own; None is everyone."""
        state = self._match.state
        public = self._match.game.public(state)
        changed = public != self._public
        if changed:
            self._public = public
            yield from self._change(self._staging.show(public))
            yield Mail(None, ShowView(public))
        source = (
            self._show.status,
            self._show.deadline,
            self._show.ends_at,
            self._is_paused(),
            state.paused_for,
        )
        if source != self._hud_source:
            self._hud_source = source
            yield Mail(None, ShowHud(self.hud(at)))
        for world in blank_worlds:
            yield Mail(world, Reset(tuple(self.props.values()), self._show.groups))
            yield Mail(world, ShowHud(self.hud(at)))
            yield Mail(world, ShowView(public))
        for person in state.people if changed or touched is None else dict.fromkeys([*touched, *state.hosts]):
            if person in state.people and state.people[person].present:
                yield from self._personal(state.people[person])

    def hud(self, at: float) -> Hud:
        now, show = self._match.state.play_time(at), self._show

        def left(deadline: float | None) -> float | None:
            return None if deadline is None else round(max(0.0, deadline - now), 2)

        paused = self._is_paused()
        status = self._words("status_paused", status=show.status) if paused else show.status
        return Hud(status, left(show.deadline), left(show.ends_at), paused)

    def personal_of(self, person: str) -> Personal:
        return self._personals.get(person, Personal())

    def _is_paused(self) -> bool:
        return self._match.halted or self._match.state.paused

    def _change(self, show: Show) -> Iterator[Mail]:
        wanted = {prop.id: prop for prop in show.props}
        props, removed = difference(self.props, wanted)
        groups = None if show.groups == self._show.groups else show.groups
        self.props, self._show = wanted, show
        if props or removed or groups is not None:
            yield Mail(None, Change(props, removed, groups))

    def _personal(self, person: Person) -> Iterator[Mail]:
        private = self._match.game.private(self._match.state, person)
        if private == self._privates.get(person.id):
            return
        self._privates[person.id] = private
        world, local = world_and_local(person.id)
        personal = self._staging.personal(private)
        if personal != self._personals.get(person.id):
            self._personals[person.id] = personal
            yield Mail(world, ShowPersonal(local, personal))
        if person.bot:
            yield Mail(world, ShowView(private, local))
