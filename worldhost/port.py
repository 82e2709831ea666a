"""The World protocol: events in, commands out, and what an adapter can do.

People appear here under their world's own id for them. All calls happen on the daemon's event loop.
"""

import re
from collections.abc import AsyncIterator, Awaitable, Callable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Generic, Protocol, TypeVar

from msgspec import Struct

from worldhost.stage.bulletin import Bulletin, Tag
from worldhost.stage.cues import Cue
from worldhost.stage.hud import Hud, Personal
from worldhost.stage.props import Group, Prop
from worldhost.stage.scene import Scene
from worldhost.text.wording import Phrase

BUILT_IN = "web"  # the name of the world that every room stands in

# Events


class WorldUp(Struct, frozen=True):
    """The world is reachable. The room answers with Reset; the adapter goes on with Entered for all there."""


class WorldDown(Struct, frozen=True):
    """The world is gone, and everyone in it with it. The adapter keeps trying by itself."""

    reason: str | Phrase  # the console shows a Phrase in the host's language


class Entered(Struct, frozen=True):
    """Also sent for someone already there, when they reconnect or their name or rights change."""

    person: str
    name: str
    host: bool = False
    bot: bool = False  # is marked as one, and gets ShowView
    language: str = ""  # their client's, as a tag such as "de-AT"; none is the room's


class Left(Struct, frozen=True):
    """Someone has left the world."""

    person: str


class Said(Struct, frozen=True):
    """A public line. A world that `shows_chat` has shown it to its own people."""

    person: str
    text: str
    unseen: bool = False  # the world has not shown it, so the room can still hold it back


class Whispered(Struct, frozen=True):
    """A line for the daemon alone."""

    person: str
    text: str


class Clicked(Struct, frozen=True):
    """A click or touch on a prop, by its id."""

    person: str
    prop: str


class Retracted(Struct, frozen=True):
    """The world's own moderators have deleted a person's line, or with no text all of them."""

    person: str
    text: str = ""
    banned: bool = False  # they have banned them too, and so does the room


Event = WorldUp | WorldDown | Entered | Left | Said | Whispered | Clicked | Retracted

# Commands


class Line(Struct, frozen=True):
    """A line of chat to show."""

    text: str
    to: str | None = None  # None is everyone
    colour: str = "plain"  # a key of stage.hud.LINE_COLOURS
    speaker: str = ""  # set when a person said it; otherwise it is the daemon's
    translations: dict[str, str] = {}  # of a public line, by language; `text` is in the room's
    routine: bool = False  # it tells only what the props and the HUD show, for those who cannot see them
    answered: bool = False  # the game's reply to this person's line follows as soon as it is stored


class Reset(Struct, frozen=True):
    """Make the world show exactly these props, whatever it shows now."""

    props: tuple[Prop, ...]
    groups: tuple[Group, ...]


class Change(Struct, frozen=True):
    """Alter some props, and leave the rest."""

    props: tuple[Prop, ...] = ()  # new or changed, each in full
    removed: tuple[str, ...] = ()
    groups: tuple[Group, ...] | None = None  # None is unchanged


class ShowTranslations(Struct, frozen=True):
    """How the public props read in other languages than the room's, in place of what was said before."""

    props: dict[str, tuple[Prop, ...]] = {}  # by language, those that differ
    groups: dict[str, tuple[Group, ...]] = {}  # by language, all


class ShowHud(Struct, frozen=True):
    """The status line and the countdowns, for everyone."""

    hud: Hud
    translations: dict[str, Hud] = {}  # by language; `hud` is in the room's


class ShowPersonal(Struct, frozen=True):
    """What one person alone sees, in place of what they had."""

    to: str
    personal: Personal


class ShowView(Struct, frozen=True):
    """A game's view as data, for bots: the public one, or the private one of `to`."""

    view: Any
    to: str | None = None


class Mute(Struct, frozen=True):
    """The room ignores a muted person; a world that can also keeps their lines from the others."""

    person: str
    muted: bool


class Eject(Struct, frozen=True):
    """Put a person out, if the world allows it. The room ejects a banned person at each entry."""

    person: str
    reason: str


class SetLanguage(Struct, frozen=True):
    """Which of the translations this person gets. It follows each entry, and each change."""

    person: str
    language: str


class PlayCue(Struct, frozen=True):
    """A moment that a world may turn into a sound or a flourish."""

    cue: Cue
    to: str | None = None
    translations: dict[str, Cue] = {}


class ShowBulletin(Struct, frozen=True):
    """What a shared screen shows besides props and the HUD."""

    bulletin: Bulletin
    translations: dict[str, Bulletin] = {}  # during play, only their titles differ


class ShowTag(Struct, frozen=True):
    """What this person's avatar wears."""

    person: str
    tag: Tag


class ShowGesture(Struct, frozen=True):
    """Someone in any of the room's worlds waves, claps or the like."""

    name: str  # the person's, as in their Lines
    gesture: str  # a key of stage.figures.GESTURES


class Dress(Struct, frozen=True):
    """This person has chosen a mask, a colour or both, by their names in stage.figures."""

    person: str
    mask: str = ""
    colour: str = ""


class TellCode(Struct, frozen=True):
    """Tell this person, in private, how to be themselves on another device."""

    person: str


class Forget(Struct, frozen=True):
    """A host has erased this person. Drop what is kept of them."""

    person: str


class ShowName(Struct, frozen=True):
    """What the room calls this person from now on, in place of the name that they came with."""

    person: str
    name: str


class TakeBack(Struct, frozen=True):
    """Take someone's lines out of the chat, on every screen and for whoever comes later."""

    speaker: str  # as in their Lines
    text: str = ""  # only the line that reads so; none is all of theirs
    mentions: bool = False  # also every line that names them

    def covers(self, speaker: str, text: str) -> bool:
        if self.mentions and re.search(rf"(?<!\w){re.escape(self.speaker)}(?!\w)", text, re.IGNORECASE):
            return True
        return speaker == self.speaker and self.text in ("", text)


class Invite(Struct, frozen=True):
    """How and when to come. It follows each WorldUp, and each change."""

    link: str  # the room's page; empty while that works on the host's computer alone
    starts: float | None = None  # the next evening's time, as a timestamp


Command = (
    Line
    | Reset
    | Change
    | ShowTranslations
    | ShowHud
    | ShowPersonal
    | ShowView
    | Mute
    | Eject
    | SetLanguage
    | PlayCue
    | ShowBulletin
    | ShowTag
    | ShowGesture
    | Dress
    | TellCode
    | Forget
    | Invite
    | ShowName
    | TakeBack
)


class Abilities(Struct, frozen=True, kw_only=True):
    """What a world can do. The outbox makes up for the rest, and reads this anew at each use."""

    # Without, the room sends back each public line that may be heard, as a Line. Only such a world can hold
    # back one that would give a secret away (rule G13); from any other, it is just not passed on.
    shows_chat: bool = True
    props: bool = True  # without: no Reset or Change
    private_props: bool = True  # without: the labels of changed private props are whispered
    hud: bool = True  # without: no ShowHud or ShowPersonal
    counts_down: bool = True  # without: the outbox rewrites the clock prop's text
    tick_seconds: float = 1.0  # how often it does so
    line_bytes: int | None = None  # longer lines, in UTF-8, are split between words
    lines_per_second: float | None = None
    props_per_second: float | None = None  # paces Change; an adapter paces a Reset itself
    lag_seconds: float = 0.0  # by which its people see the game late, as in a video. A party waits for them.
    whispers: bool = True  # without: its people can neither whisper nor be told anything in private
    invitation: str | Phrase = ""  # how to play in this world, for the shared screen
    # A world gets the following commands only if it asks for them.
    languages: bool = False  # SetLanguage
    translations: bool = False  # ShowTranslations
    cues: bool = False  # PlayCue
    bulletin: bool = False  # ShowBulletin
    tags: bool = False  # ShowTag
    invites: bool = False  # Invite
    codes: bool = False  # TellCode and Forget
    names: bool = False  # ShowName
    takes_back: bool = False  # TakeBack
    figures: bool = False  # ShowGesture and Dress


class World(Protocol):
    """What an adapter gives a room.

    One that also has `async def serve(request)`, an aiohttp handler, gets all that is sent to
    /r/ROOM/worlds/NAME/{tail} on the daemon's own port.
    """

    @property
    def abilities(self) -> Abilities: ...

    async def run(self, emit: Callable[[Event], None]) -> None:
        """Connect, report and reconnect until cancelled. Raise UserError for what only a user can mend."""

    def send(self, commands: Sequence[Command]) -> None:
        """Carry out commands in order. Never blocks; while the world is down they are dropped."""


class Guestbook(Protocol):
    """What the built-in world asks of its room before it lets someone in. People have their full ids."""

    def title(self) -> str: ...

    def language(self) -> str: ...

    def holder_of(self, name: str) -> str | None:
        """Who has this name, or one that looks like it, in this game or in past results."""

    def name_of(self, person: str) -> str: ...

    def name_for(self, person: str, wanted: str) -> str:
        """What a guest who comes under this name is called. The room tells them if it is another."""

    def successor_of(self, person: str) -> str:
        """Themselves, unless they were merged into another."""

    def is_present(self, person: str) -> bool: ...

    def is_banned(self, person: str) -> bool: ...


@dataclass(frozen=True)
class Site:
    """What an adapter is told of the room that it serves."""

    room: str
    scene: Scene
    address: str  # the room's page in a browser, ending in "/"; a prop's link is relative to it
    data: Path  # a private folder in which this adapter may keep files for this room
    config_folder: Path  # relative paths in its settings start here
    props: tuple[Prop, ...] = ()  # for `examine` alone: the largest lobby that the room would show
    language: str = "en"  # the room's


class Finding(Struct, frozen=True):
    """One step of `worldhost doctor`. A failure's detail holds the remedy."""

    step: str
    ok: bool
    detail: str = ""


class FormField(Struct, frozen=True):
    """A line to type in a WorldForm, or with `options` a choice."""

    name: str
    label: str
    value: str = ""
    options: tuple[tuple[str, str], ...] = ()  # each a value and its label
    is_secret: bool = False


class WorldForm(Struct, frozen=True):
    """A world's card in the console, worded in `Site.language`."""

    title: str
    steps: tuple[str, ...] = ()
    fields: tuple[FormField, ...] = ()
    links: tuple[tuple[str, str], ...] = ()  # each a label and an address
    settings: dict[str, Any] | None = None  # as a config would give them, once the form is complete
    wants_screen: bool = False  # the card gives the shared screen's link, as an overlay
    download: str = ""  # the label of the button that saves `Adapter.download`


S = TypeVar("S")


@dataclass(frozen=True)
class Adapter(Generic[S]):
    """What an entry point in the group `worldhost.worlds` names."""

    settings: type[S]  # a Struct, read from the world's part of the config
    open: Callable[[S, Site], World]
    examine: Callable[[S, Site], AsyncIterator[Finding]]
    # For the console: what to ask next, given the settings so far with what the host has typed.
    form: Callable[[Mapping[str, str], Site], Awaitable[WorldForm]] | None = None
    # A ZIP file for the world's owner. It is made in a process of its own, so name a module's function.
    download: Callable[[S, Site], bytes] | None = None
