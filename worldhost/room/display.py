"""Derives what people should see from a game's views, and says what has changed since the last time."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from typing import Any

from msgspec import structs

from worldhost.games.table.game import Show, Staging
from worldhost.games.table.match import Match
from worldhost.games.table.state import Person
from worldhost.port import (
    Change,
    Reset,
    SetLanguage,
    ShowBulletin,
    ShowHud,
    ShowPersonal,
    ShowTag,
    ShowTranslations,
    ShowView,
)
from worldhost.room.mail import Mail
from worldhost.room.translation import Translation
from worldhost.room.voice import Voice
from worldhost.stage.bulletin import Bulletin, Tag
from worldhost.stage.diff import restaged
from worldhost.stage.hud import ClueCard, Hud, Personal
from worldhost.stage.props import Prop
from worldhost.stage.scene import Scene
from worldhost.text.wording import Wording, phrase

_NO_TAG, _NO_CHANGE = Tag(), Change()


class Display:
    def __init__(self, match: Match, scene: Scene, voice: Voice) -> None:
        self.props: dict[str, Prop] = {}
        self.bulletin: Bulletin | None = None
        self._translated: dict[str, Translation] = {}  # by language
        self._translations = ShowTranslations()
        self._own_news: dict[str, Any] = {}  # the fields of the bulletin that only the room knows
        self._show = Show((), (), "")
        self._cards: tuple[ClueCard, ...] = ()
        self._hud_source: object = None
        self._personals: dict[str, Personal] = {}
        self._languages: dict[str, str] = {}
        self._tags: dict[str, Tag] = {}
        self._blank_worlds: list[str] = []
        self._touched: dict[str, None] | None = None  # None is everyone
        self._is_stale = True
        self._is_exact = False  # whether `_touched` holds even if the public view has changed
        self.restage(match, scene, voice)

    def restage(self, match: Match, scene: Scene, voice: Voice) -> None:
        """A new game. The worlds still show the old one, and get the difference."""
        self._match, self._scene, self._voice = match, scene, voice
        self._stagings: dict[str, Staging[Any, Any]] = {}
        self._public: object = None
        self._privates: dict[str, object] = {}
        self.touch_everyone()
        for person in match.state.present:
            voice.language_of(person)

    def touch(self, people: Iterable[str] = (), *, and_no_other: bool = False) -> None:
        """These private views may have changed. If the public view has, so may all the others."""
        self._is_stale = True
        self._is_exact &= and_no_other
        if self._touched is not None:
            self._touched.update(dict.fromkeys(people))

    def touch_everyone(self) -> None:
        self._is_stale, self._touched = True, None

    def show_all(self, world: str) -> None:
        """This world has come up, and may show anything."""
        self._is_stale = True
        self._blank_worlds.append(world)

    def add_to_bulletin(self, **news: Any) -> None:
        self._own_news |= news
        self._is_stale = True

    def forget(self, person: str) -> None:
        """They have left, or have a new client that knows nothing."""
        for sent in (self._privates, self._personals, self._languages, self._tags):
            sent.pop(person, None)

    def forget_hud(self) -> None:
        """The worlds have one that is out of step."""
        self._hud_source, self._is_stale = None, True

    def changes(self, at: float) -> list[Mail]:
        if not self._is_stale:
            return []
        touched, blank_worlds, is_exact = self._touched, self._blank_worlds, self._is_exact
        self._is_stale, self._touched, self._blank_worlds, self._is_exact = False, {}, [], True
        return list(self.update(at, touched, blank_worlds, is_exact=is_exact))

    def update(
        self,
        at: float,
        touched: Iterable[str] | None,
        blank_worlds: Collection[str],
        *,
        is_exact: bool = False,
    ) -> Iterator[Mail]:
        """`touched` are those whose private views may have changed on their own; None is everyone."""
        state = self._match.state
        public = self._match.game.public(state)
        changed, change = public != self._public, _NO_CHANGE
        everyone = touched is None or (changed and not is_exact)
        ids = state.present if everyone else dict.fromkeys([*(touched or ()), *state.hosts])
        people = [state.present[person] for person in ids if person in state.present]
        yield from self._new_languages(people)
        if changed:
            self._public, self._cards = public, self._staging(self._voice.words).cards(public)
            change = self._change(self._staging(self._voice.words).show(public))
            if change != _NO_CHANGE:
                yield Mail(None, change)
            yield Mail(None, ShowView(public))
        has_new_language = self._translated.keys() != self._voice.others.keys()
        if (changed or has_new_language) and (translations := self._translate(change)) != self._translations:
            self._translations = translations
            yield Mail(None, translations)
        show, paused = self._show, self._is_paused()
        source = (
            show.status,
            self._cards,
            show.deadline,
            show.ends_at,
            paused,
            state.paused_for,
            self._voice,
            *self._voice.others,
        )
        if source != self._hud_source:
            self._hud_source = source
            yield Mail(None, self.huds(at))
        bulletin = show.bulletin and structs.replace(show.bulletin, **self._own_news)
        if bulletin != self.bulletin or (bulletin and has_new_language):
            self.bulletin = bulletin
            yield Mail(None, self._bulletins())
        for world in blank_worlds:
            yield Mail(world, Reset(tuple(self.props.values()), show.groups))
            if self._translations.props:
                yield Mail(world, self._translations)
            yield Mail(world, self.huds(at))
            yield Mail(world, ShowView(public))
            if bulletin:
                yield Mail(world, self._bulletins())
        yield from self._new_tags(show.tags, [*show.tags, *self._tags] if changed else [p.id for p in people])
        yield from self._new_personals(people, state.play_time(at))

    def hud(self, at: float, words: Wording | None = None) -> Hud:
        now, show, words = self._match.state.play_time(at), self._show, words or self._voice.words

        def left(deadline: float | None) -> float | None:
            return None if deadline is None else round(max(0.0, deadline - now), 2)

        paused = self._is_paused()
        said = phrase("status_standing_still") if self._is_halted() else show.status
        status = words("status_paused", status=said) if paused else words.written(said)
        cards = self._cards
        if cards and self._public and words is not self._voice.words:
            cards = self._staging(words).cards(self._public)
        return Hud(status, left(show.deadline), left(show.ends_at), paused, cards)

    def huds(self, at: float) -> ShowHud:
        others = {language: self.hud(at, words) for language, words in self._voice.others.items()}
        return ShowHud(self.hud(at), others)

    def personal_of(self, person: str) -> Personal:
        return self._personals.get(person, Personal())

    def _translate(self, change: Change) -> ShowTranslations:
        changed, others = [*(prop.id for prop in change.props), *change.removed], self._voice.others
        self._translated = each = {code: self._translated.get(code) or Translation() for code in others}
        for code, words in others.items():
            each[code].follow(self._staging(words).show(self._public), self.props, changed)
        return ShowTranslations(
            {code: tuple(own.differing.values()) for code, own in each.items()},
            {code: own.show.groups for code, own in each.items()},
        )

    def _bulletins(self) -> ShowBulletin:
        if self.bulletin is None:
            return ShowBulletin(Bulletin("play", ""))
        others = {
            code: structs.replace(own.show.bulletin or self.bulletin, **self._own_news)
            for code, own in self._translated.items()
        }
        return ShowBulletin(self.bulletin, others)

    def _is_paused(self) -> bool:
        return self._match.halted or self._match.state.paused

    def _is_halted(self) -> bool:
        """Whether the room has stopped a game, whose own views know nothing of that."""
        return self._match.halted and self._match.state.running and not self._match.state.paused

    def _staging(self, words: Wording) -> Staging[Any, Any]:
        if words.language not in self._stagings:
            self._stagings[words.language] = self._match.game.staging(self._scene, words)
        return self._stagings[words.language]

    def _change(self, show: Show) -> Change:
        self.props, props, removed = restaged(self.props, show.props)
        groups = None if show.groups == self._show.groups else show.groups
        self._show = show
        return Change(props, removed, groups)

    def _new_languages(self, people: Iterable[Person]) -> Iterator[Mail]:
        for person in people:
            language = self._voice.language_of(person.id)
            if language != self._languages.get(person.id):
                self._languages[person.id] = language
                self._privates.pop(person.id, None)
                world, local = self._voice.route(person.id)
                yield Mail(world, SetLanguage(local, language))

    def _new_tags(self, wanted: Mapping[str, Tag], people: Iterable[str]) -> Iterator[Mail]:
        for person in people:
            tag = wanted.get(person, _NO_TAG)
            if tag != self._tags.get(person, _NO_TAG) and person in self._match.state.present:
                self._tags[person] = tag
                world, local = self._voice.route(person)
                yield Mail(world, ShowTag(local, tag))

    def _new_personals(self, people: Iterable[Person], now: float) -> Iterator[Mail]:
        private_of, state, voice = self._match.game.private, self._match.state, self._voice
        is_halted = self._is_halted()
        for person in people:
            private = private_of(state, person)
            if (private, is_halted) == self._privates.get(person.id):
                continue
            self._privates[person.id] = private, is_halted
            world, local = voice.route(person.id)
            personal = self._staging(voice.words_of(person.id)).personal(private)
            if is_halted:
                prompt = voice.words_of(person.id)("prompt_halted")
                personal = structs.replace(personal, prompt=prompt, wait=None)
            if personal != self._personals.get(person.id):
                self._personals[person.id] = personal
                yield Mail(world, ShowPersonal(local, personal.at(now)))
            if person.bot:
                yield Mail(world, ShowView(private, local))
