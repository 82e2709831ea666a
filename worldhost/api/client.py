"""What a Python client of the built-in world needs. docs/wire.md describes the protocol.

Make a `Connection` with a room's address and a `Hello`, await its `run`, and give all that arrives to a
`Mirror`, which then holds the room as it is now.
"""

from worldhost.errors import UserError
from worldhost.stage.hud import Button, Hud, Personal, Pick, clock_text
from worldhost.stage.props import Face, Group, Prop
from worldhost.stage.scene import Backdrop
from worldhost.wire.connection import Arrival, Connection, Lost, NotSent, RefusedError, key_in, room_address
from worldhost.wire.messages import (
    VERSION,
    Avatar,
    Changed,
    Chat,
    Click,
    Heard,
    Hello,
    History,
    Move,
    Patch,
    People,
    Ping,
    Pong,
    Refused,
    Say,
    Snapshot,
    Status,
    View,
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
    "Button",
    "Changed",
    "Chat",
    "Click",
    "Connection",
    "Face",
    "Group",
    "Heard",
    "Hello",
    "History",
    "Hud",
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
    "Prop",
    "Refused",
    "RefusedError",
    "Say",
    "Snapshot",
    "Status",
    "UserError",
    "View",
    "Welcome",
    "Whisper",
    "Yours",
    "clock_text",
    "key_in",
    "room_address",
]
