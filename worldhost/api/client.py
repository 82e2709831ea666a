"""What a Python client of the built-in world needs. docs/wire.md describes the protocol.

Make a `Connection` with a room's address and a `Hello`, await its `run`, and give all that arrives to a
`Mirror`, which then holds the room as it is now.
"""

from worldhost.errors import UserError
from worldhost.stage.bulletin import Bulletin, Card, Leader, Section
from worldhost.stage.cues import Cue
from worldhost.stage.hud import Button, ClueCard, Hud, Personal, Pick, clock_text
from worldhost.stage.props import Face, Group, Prop
from worldhost.stage.scene import Backdrop
from worldhost.wire.connection import Arrival, Connection, Lost, NotSent, RefusedError, key_in, room_address
from worldhost.wire.messages import (
    VERSION,
    Avatar,
    Changed,
    Chat,
    Click,
    Cued,
    Emote,
    Figures,
    Heard,
    Hello,
    History,
    Language,
    Move,
    Patch,
    People,
    Ping,
    Pong,
    Posted,
    Refused,
    Say,
    Screens,
    Snapshot,
    Status,
    View,
    Waiting,
    Welcome,
    Whisper,
    Yours,
)
from worldhost.wire.mirror import Mirror

__all__ = [
    "VERSION",
    "Arrival",
    "Avatar",
    "Backdrop",
    "Bulletin",
    "Button",
    "Card",
    "Changed",
    "Chat",
    "Click",
    "ClueCard",
    "Connection",
    "Cue",
    "Cued",
    "Emote",
    "Face",
    "Figures",
    "Group",
    "Heard",
    "Hello",
    "History",
    "Hud",
    "Language",
    "Leader",
    "Lost",
    "Mirror",
    "Move",
    "NotSent",
    "Patch",
    "People",
    "Personal",
    "Pick",
    "Ping",
    "Pong",
    "Posted",
    "Prop",
    "Refused",
    "RefusedError",
    "Say",
    "Screens",
    "Section",
    "Snapshot",
    "Status",
    "UserError",
    "View",
    "Waiting",
    "Welcome",
    "Whisper",
    "Yours",
    "clock_text",
    "key_in",
    "room_address",
]
