"""The built-in world's messages. docs/wire.md describes them for the authors of other clients.

A client sends one message a frame; the daemon sends a list of them a frame. Binary frames are msgpack and
text frames JSON, and the daemon answers in the form of the client's Hello. Unknown fields are ignored.
"""

from typing import Any

from msgspec import UNSET, Struct, UnsetType

from worldhost.stage.bulletin import Bulletin
from worldhost.stage.cues import Cue
from worldhost.stage.figures import Wardrobe
from worldhost.stage.hud import Hud, Personal
from worldhost.stage.props import Face, Group, Motion, Prop, Vec
from worldhost.stage.scene import Backdrop

VERSION = 1
MAX_FRAME_BYTES = 4096  # from a client
MAX_LINE_CHARACTERS = 400
MAX_NAME_CHARACTERS = 24
OUTLINE = "outline"  # in `Hello.wants`: the bulletin, but during play only its phase, title and main


class Message(Struct, frozen=True, omit_defaults=True, tag_field="t", tag=str.lower):
    pass


# From a client


class Hello(Message, frozen=True):
    """The first message on a connection."""

    version: int
    name: str = ""  # may be left out with a known token
    token: str = ""  # from an earlier Welcome: the same person again
    key: str = ""  # the host key
    password: str = ""
    bot: bool = False
    wants: tuple[str, ...] = ()  # the kinds of message that it takes, besides FIRST_KINDS
    language: str = ""  # a tag such as "de-AT", or several as in Accept-Language
    code: str = ""  # a guest's private code: that person, whatever the token says
    ask: bool = False  # if the name is an absent person's, wait for a host to let one in as them
    screen: bool = False  # only watch, as nobody
    ticket: str = ""  # lets a screen into a room with a password
    console: bool = False  # this host is present in all their rooms
    dozes: bool = False  # a phone that cannot keep its screen on, and is waited for longer when it drops


class Say(Message, frozen=True):
    """A line for everyone."""

    text: str
    n: int = 0  # a client counts its lines upwards, so that Heard can confirm them


class Whisper(Message, frozen=True):
    """A line for the daemon alone."""

    text: str
    n: int = 0


class Click(Message, frozen=True):
    """A click on the prop with this id."""

    prop: str


class Move(Message, frozen=True):
    """Where one's avatar stands and looks."""

    at: Vec  # the feet
    yaw: float = 0.0  # degrees anticlockwise from facing the stage, seen from above


class Ping(Message, frozen=True):
    """Asks for a Pong. A browser has no other way to notice a dead connection."""


FromClient = Hello | Say | Whisper | Click | Move | Ping

# From the daemon


class Avatar(Struct, frozen=True, omit_defaults=True):
    """A person, as others see them."""

    id: str
    name: str
    at: Vec
    yaw: float = 0.0
    host: bool = False
    bot: bool = False
    team: str = ""
    colour: str = ""  # the team's
    on_turn: bool = False
    mask: str = ""  # its symbol
    own_colour: str = ""


class Patch(Struct, frozen=True):
    """The fields of a prop that have changed."""

    id: str
    at: Vec | UnsetType = UNSET
    size: Vec | UnsetType = UNSET
    face: Face | UnsetType = UNSET
    label: str | UnsetType = UNSET
    group: str | UnsetType = UNSET
    row: int | UnsetType = UNSET
    column: int | UnsetType = UNSET
    clickable: bool | UnsetType = UNSET
    link: str | UnsetType = UNSET
    pick: str | UnsetType = UNSET
    clock: bool | UnsetType = UNSET
    motion: Motion | UnsetType = UNSET


class Welcome(Message, frozen=True):
    """The first message to someone who is let in."""

    version: int
    you: str
    name: str
    token: str
    title: str
    host: bool = False
    heard: int = 0  # the last of this person's lines that arrived; number the next one higher
    code: str = ""  # makes another client this same person; hosts and screens have none
    link: str = ""  # the room's address as guests reach it, with that code
    language: str = ""  # in which the daemon speaks to this client
    screens: bool = False  # whether a screen is watching


class Waiting(Message, frozen=True):
    """The answer to `Hello.ask`. A Welcome or a Refused follows."""

    number: str
    text: str


class Refused(Message, frozen=True):
    """The last message on a connection. A client comes back by itself only after "busy" and "closing"."""

    reason: str  # any text, so that a client stops at a reason that it does not know
    text: str
    why: str = ""  # tells the causes of one reason apart


class Snapshot(Message, frozen=True):
    """Everything in view, replacing what the client had. Follows Welcome."""

    backdrop: Backdrop
    props: tuple[Prop, ...]
    groups: tuple[Group, ...]


class Changed(Message, frozen=True):
    """How the public props differ from what the client had."""

    added: tuple[Prop, ...] = ()
    patched: tuple[Patch, ...] = ()
    removed: tuple[str, ...] = ()
    groups: tuple[Group, ...] | None = None


class Reworded(Message, frozen=True):
    """Public props and groups as they read in this client's language, to show in place of the room's."""

    props: tuple[Prop, ...] = ()
    removed: tuple[str, ...] = ()  # these read as the room's again
    groups: tuple[Group, ...] | None = None  # None is unchanged, and empty is the room's
    whole: bool = False  # forget all that came before


class Status(Message, frozen=True):
    """The HUD, which is the same for everyone."""

    hud: Hud


class Yours(Message, frozen=True):
    """What this person alone sees, replacing what the client had."""

    personal: Personal


class Chat(Message, frozen=True):
    """A line of chat."""

    text: str
    name: str = ""  # who said it; empty for the daemon
    colour: str = "plain"
    private: bool = False
    routine: bool = False  # the props and the HUD show the same, so only a screen reader needs it


class History(Message, frozen=True):
    """The latest public lines, on entry. A client that has a chat log already may ignore it."""

    lines: tuple[Chat, ...]


class People(Message, frozen=True):
    """Avatars that are new or have moved, and ids that have gone. A big crowd is only partly shown."""

    here: tuple[Avatar, ...] = ()
    gone: tuple[str, ...] = ()


class View(Message, frozen=True):
    """A game's view as data. Only bots get it, and it holds no more than the props and notes do."""

    view: Any
    private: bool = False


class Heard(Message, frozen=True):
    """This person's lines have arrived, up to this number."""

    n: int


class Pong(Message, frozen=True):
    """The answer to a Ping."""


class Cued(Message, frozen=True, tag="cue"):
    """A moment that a client may mark with a sound or a flourish."""

    cue: Cue


class Posted(Message, frozen=True, tag="bulletin"):
    """All that a screen shows besides props and the HUD, replacing what it had."""

    bulletin: Bulletin


class Screens(Message, frozen=True):
    """The first screen has come, or the last has gone."""

    watching: bool


class Language(Message, frozen=True):
    """The daemon speaks this language to this person from now on."""

    language: str


class Named(Message, frozen=True):
    """This person goes by another name from now on."""

    name: str


class Figures(Message, frozen=True):
    """How to draw and move avatars. It follows the first Snapshot."""

    wardrobe: Wardrobe


class Emote(Message, frozen=True):
    """Someone makes a gesture."""

    gesture: str
    name: str
    symbol: str = ""
    person: str = ""  # their avatar's id, if they have one


class Unsaid(Message, frozen=True):
    """Lines that leave the chat log. With no name all do, and a History with those that stay follows."""

    name: str = ""  # who said them
    text: str = ""  # only the line that reads so

    def covers(self, line: Chat) -> bool:
        return not self.name or (line.name == self.name and self.text in ("", line.text))


class Packed(Message, frozen=True):
    """A long message, for a client whose socket does not compress, such as Safari's."""

    data: bytes  # its encoding, compressed with zlib


FromDaemon = (
    Welcome
    | Refused
    | Snapshot
    | Changed
    | Reworded
    | Status
    | Yours
    | Chat
    | History
    | People
    | View
    | Heard
    | Pong
    | Waiting
    | Cued
    | Posted
    | Screens
    | Language
    | Named
    | Unsaid
    | Figures
    | Emote
    | Packed
)
# Clients of 1.0.0 hang up on any other kind, and on a new choice within these. New fields are safe.
FIRST_KINDS = frozenset(
    (Welcome, Refused, Snapshot, Changed, Status, Yours, Chat, History, People, View, Heard, Pong)
)


def kind_to_ask_for(message: type[Message]) -> str:
    """What `Hello.wants` must hold for a client to get such a message; empty if all get it."""
    return "" if message in FIRST_KINDS else str(message.__struct_config__.tag)
