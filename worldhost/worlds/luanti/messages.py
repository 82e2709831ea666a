"""What the mod and the adapter tell each other, as JSON. Places are in the map's own coordinates."""

from typing import Literal

from msgspec import Struct

from worldhost.stage.props import Vec

PROTOCOL = 1

Show = Literal["open", "close", "as before"]


def _tag(name: str) -> str:
    return name.removeprefix("Mod").lower()


class ModMessage(Struct, frozen=True, omit_defaults=True, tag_field="t", tag=_tag):
    pass


# Events, from the mod. On the wire each also has a number, `n`.


class ModEntered(ModMessage, frozen=True):
    name: str
    host: bool = False
    language: str = ""  # their client's


class ModLeft(ModMessage, frozen=True):
    name: str


class ModSaid(ModMessage, frozen=True):
    name: str
    text: str


class ModWhispered(ModMessage, frozen=True):
    name: str
    text: str


class ModClicked(ModMessage, frozen=True):
    name: str
    prop: str


class ModPressed(ModMessage, frozen=True):
    """A button of the person's form."""

    name: str
    key: str


class ModPlaced(ModMessage, frozen=True):
    """A host's /wall here."""

    name: str
    at: Vec
    look: Vec


class ModRemoved(ModMessage, frozen=True):
    """A host's /wall remove."""

    name: str


Event = ModEntered | ModLeft | ModSaid | ModWhispered | ModClicked | ModPressed | ModPlaced | ModRemoved


class ModHello(Struct, frozen=True):
    boot: str  # new at each start of the server, when its events count from 1 again
    people: tuple[ModEntered, ...] = ()
    unclaimed: tuple[str, ...] = ()  # hosts without an account
    engine: str = ""
    step: float = 0.0  # the server's settings that matter to a game
    chat_limit: float = 0.0


# Orders, to the mod


class ModLine(ModMessage, frozen=True):
    text: str
    colour: str
    to: str | None = None


class ModSay(ModMessage, frozen=True):
    """Have a person say this in public, as if they had typed it."""

    name: str
    text: str


class Box(Struct, frozen=True, omit_defaults=True):
    id: str
    at: Vec
    size: Vec
    front: int  # which of a cube's six textures is `face`, from 1
    face: str
    side: str
    prop: str | None = None  # what a click on it reports; without, it cannot be pointed at


class ModWall(ModMessage, frozen=True):
    """Exactly these boxes. `at` is the middle of the room."""

    at: Vec | None = None
    put: tuple[Box, ...] = ()


class ModBoxes(ModMessage, frozen=True):
    put: tuple[Box, ...] = ()
    drop: tuple[str, ...] = ()


class ModStatus(ModMessage, frozen=True):
    text: str
    ring: str  # the texture for `ModYours.rings`
    seconds: float | None = None
    game_seconds: float | None = None
    paused: bool = False
    translations: dict[str, str] = {}  # of `text`, by language


class ModYours(ModMessage, frozen=True):
    to: str
    prompt: str
    notes: str
    your_move: bool = False
    rings: tuple[Vec, ...] = ()
    secret: tuple[str, ...] = ()  # commands that are whispered unasked
    whisper: bool = False  # and so is all that is no command
    language: str = ""
    words: dict[str, str] = {}  # what the mod says by itself, in that language; %s stands for a value
    known: bool = False  # whether the room has said yet what is secret for this person


class ModForm(ModMessage, frozen=True):
    to: str
    form: str  # a formspec
    show: Show = "as before"


class ModMute(ModMessage, frozen=True):
    name: str
    muted: bool


class ModEject(ModMessage, frozen=True):
    name: str


Order = ModLine | ModSay | ModWall | ModBoxes | ModStatus | ModYours | ModForm | ModMute | ModEject
