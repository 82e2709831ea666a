"""What everyone in the built-in world can see, kept so that a newcomer gets it at once."""

import time
from collections import deque
from collections.abc import Iterator

from msgspec import structs

from worldhost import port
from worldhost.stage.bulletin import Bulletin
from worldhost.stage.diff import difference
from worldhost.stage.hud import Hud
from worldhost.stage.props import Group, Prop
from worldhost.stage.scene import Backdrop
from worldhost.wire import messages as wire
from worldhost.wire.mirror import patch_between
from worldhost.worlds.builtin.fanout import ClientKind
from worldhost.worlds.builtin.framing import Packet

_HISTORY_LINES = 30


class SharedView:
    """Each change returns what tells everyone of it."""

    def __init__(self, backdrop: Backdrop) -> None:
        self.backdrop = backdrop
        self.hung: tuple[Prop, ...] = ()
        self.props: dict[str, Prop] = {}
        self.is_lobby = False
        self._groups: tuple[Group, ...] = ()
        self._snapshot: Packet | None = None
        self._view: Packet | None = None
        self._bulletin: Packet | None = None
        self._outline: Packet | None = None
        self._outlines: object = None
        self._translations = port.ShowTranslations()
        self._own_props: dict[str, dict[str, Prop]] = {}  # the same, by language and id
        self._reworded: dict[str, Packet] = {}  # by language, for newcomers
        self._screens_show_chat = False
        self._hud, self._hud_at = port.ShowHud(Hud()), 0.0
        self._history: deque[Packet] = deque(maxlen=_HISTORY_LINES)
        self._histories: dict[tuple[ClientKind, str], Packet] = {}  # the same, as newcomers got it

    def snapshot(self) -> Packet:
        if self._snapshot is None:
            props = tuple(self.props[id] for id in sorted(self.props))
            self._snapshot = Packet(wire.Snapshot(self.backdrop, props + self.hung, self._groups))
        return self._snapshot

    def status(self) -> Packet:
        since = time.monotonic() - self._hud_at
        others = {code: Packet(wire.Status(hud.after(since))) for code, hud in self._hud.translations.items()}
        return Packet(wire.Status(self._hud.hud.after(since)), others)

    def history(self, form: ClientKind, rooms_language: str) -> Packet:
        """The daemon's lines from before anyone read this language are left out."""
        if kept := self._histories.get((form, rooms_language)):
            return kept
        legible = (
            line
            for line in self._history
            if form.language == rooms_language
            or _is_a_guests(line)
            or line.read_in(form.language) is not line
        )
        lines = (line.message for line in map(form.take, legible) if line)
        history = wire.History(tuple(line for line in lines if isinstance(line, wire.Chat)))
        return self._histories.setdefault((form, rooms_language), Packet(history))

    def extras(self, form: ClientKind) -> list[Packet]:
        """What only some clients get."""
        language, (props, groups) = form.language, structs.astuple(self._translations)
        if language not in self._reworded:
            whole = wire.Reworded(props.get(language, ()), (), groups.get(language, ()), whole=True)
            self._reworded[language] = Packet(whole)
        kept = filter(None, (self._reworded[language], self._view, self._bulletin, self._outline))
        return list(filter(None, map(form.take, kept)))

    def set_backdrop(self, backdrop: Backdrop, hung: tuple[Prop, ...]) -> Packet:
        self.backdrop, self.hung, self._snapshot = backdrop, hung, None
        return self.snapshot()

    def reset(self, reset: port.Reset) -> Packet:
        self.props = {prop.id: prop for prop in reset.props}
        self._groups, self._snapshot = reset.groups, None
        return self.snapshot()

    def change(self, change: port.Change) -> Packet:
        known = self.props
        added = tuple(prop for prop in change.props if prop.id not in known)
        patched = tuple(patch_between(known[prop.id], prop) for prop in change.props if prop.id in known)
        removed = tuple(id for id in change.removed if known.pop(id, None))
        known.update((prop.id, prop) for prop in change.props)
        if change.groups is not None:
            self._groups = change.groups
        self._snapshot = None
        return Packet(wire.Changed(added, patched, removed, change.groups))

    def translate(self, new: port.ShowTranslations) -> Packet:
        old, self._translations, self._reworded = self._translations, new, {}
        others = {}
        for language in old.props.keys() | new.props.keys():
            had = self._own_props.get(language, {})
            has = self._own_props[language] = {prop.id: prop for prop in new.props.get(language, ())}
            groups = new.groups.get(language, ())
            news = wire.Reworded(
                *difference(had, has), None if groups == old.groups.get(language) else groups
            )
            if news != wire.Reworded():
                others[language] = Packet(news)
        packet = Packet(wire.Reworded(), others)
        packet.is_blank = True
        return packet

    def say(self, line: port.Line) -> Packet:
        chat = wire.Chat(line.text, line.speaker, line.colour, routine=line.routine)
        others = {code: Packet(structs.replace(chat, text=text)) for code, text in line.translations.items()}
        for_screens = not line.speaker or self._screens_show_chat
        packet = Packet(chat, others, for_screens=for_screens)
        self._history.append(packet)
        self._histories.clear()
        return packet

    def take_back(self, taken: port.TakeBack) -> Packet:
        for line in list(self._history):
            if isinstance(line.message, wire.Chat) and taken.covers(line.message.name, line.message.text):
                self._history.remove(line)
        self._histories.clear()
        # A name that is erased must not be sent once more, so clients are then told to drop all lines.
        return Packet(wire.Unsaid() if taken.mentions else wire.Unsaid(taken.speaker, taken.text))

    def show_hud(self, shown: port.ShowHud) -> None:
        self._hud, self._hud_at = shown, time.monotonic()

    def show_view(self, shown: port.ShowView) -> Packet:
        self._view = Packet(wire.View(shown.view), for_bots=True)
        return self._view

    def show_bulletin(self, shown: port.ShowBulletin) -> Iterator[Packet]:
        whole, self.is_lobby = shown.bulletin, shown.bulletin.phase == "lobby"
        if self._screens_show_chat and not whole.chat:
            for line in self._history:
                line.for_screens = not _is_a_guests(line)
            self._histories.clear()
        self._bulletin, self._screens_show_chat = _posted(whole, shown.translations), whole.chat
        yield self._bulletin
        outlines = _outline(whole), {code: _outline(each) for code, each in shown.translations.items()}
        if outlines != self._outlines:
            self._outlines, self._outline = outlines, _posted(*outlines, want=wire.OUTLINE)
            yield self._outline


def _is_a_guests(line: Packet) -> bool:
    return isinstance(line.message, wire.Chat) and bool(line.message.name)


def _outline(whole: Bulletin) -> Bulletin:
    if whole.phase != "play":
        return whole
    return Bulletin("play", whole.title, whole.main)


def _posted(bulletin: Bulletin, translations: dict[str, Bulletin], want: str = "") -> Packet:
    others = {code: Packet(wire.Posted(each), want=want) for code, each in translations.items()}
    return Packet(wire.Posted(bulletin), others, want=want)
