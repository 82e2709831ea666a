"""What the SDK tells of a world, copied out of its attributes before the next event overwrites them."""

from msgspec import Struct

from worldhost.worlds.activeworlds.attributes import Attributes
from worldhost.worlds.activeworlds.constants import WHISPER, Number, SdkEvent, TextAttribute
from worldhost.worlds.activeworlds.reasons import CONNECTION_LOST


class Came(Struct, frozen=True):
    session: int
    name: str
    citizen: int  # 0 for a tourist, and its owner's for a bot


class Went(Struct, frozen=True):
    session: int


class Spoke(Struct, frozen=True):
    session: int
    name: str
    text: str
    whispered: bool


class Touched(Struct, frozen=True):
    session: int
    name: str
    object: int


class Edited(Struct, frozen=True):
    """Someone else added, changed or deleted an object."""

    object: int


class Dropped(Struct, frozen=True):
    code: int


News = Came | Went | Spoke | Touched | Edited | Dropped


def read_news(event: SdkEvent, read: Attributes, own_session: int) -> News | None:
    number, text = read.number, read.text
    match event:
        case SdkEvent.AVATAR_ADD:
            return Came(
                number(Number.AVATAR_SESSION), text(TextAttribute.AVATAR_NAME), number(Number.AVATAR_CITIZEN)
            )
        case SdkEvent.AVATAR_DELETE:
            return Went(number(Number.AVATAR_SESSION))
        case SdkEvent.CHAT:  # on any channel, since servers have been seen to mislabel them
            whispered = number(Number.CHAT_TYPE) == WHISPER
            return Spoke(
                number(Number.CHAT_SESSION),
                text(TextAttribute.AVATAR_NAME),
                text(TextAttribute.CHAT_MESSAGE),
                whispered,
            )
        case SdkEvent.OBJECT_CLICK:
            return Touched(
                number(Number.AVATAR_SESSION), text(TextAttribute.AVATAR_NAME), number(Number.OBJECT_ID)
            )
        case SdkEvent.OBJECT_ADD | SdkEvent.OBJECT_DELETE if number(Number.OBJECT_SESSION) != own_session:
            return Edited(number(Number.OBJECT_ID))
        case SdkEvent.WORLD_DISCONNECT:
            return Dropped(number(Number.DISCONNECT_REASON) or CONNECTION_LOST)
    return None
