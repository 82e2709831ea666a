"""The ways to start the viewer. Call them on the main thread; each may raise NoWindowError."""

import getpass
from contextlib import closing
from typing import TYPE_CHECKING

from msgspec import structs

from worldhost.clients.viewer import tokens
from worldhost.clients.viewer.display import SIZE, NoWindowError, open_window
from worldhost.clients.viewer.preferences import Preferences
from worldhost.errors import UserError
from worldhost.text.names import is_fit
from worldhost.wire import messages as wire
from worldhost.wire.connection import RefusedError, key_in, room_address

if TYPE_CHECKING:
    from PIL.Image import Image

__all__ = ["NoWindowError", "describe_opengl", "run_viewer", "take_screenshot"]

_WANTS = ("cue", "language", "named", "unsaid", "figures", "emote", "reworded", "outline")
_SCREEN_WANTS = ("cue", "language", "bulletin", "unsaid", "figures", "emote")
_WAYS_IN = {
    "absent": "In the viewer, add --code with your private code, or --ask, or another --name.",
    "taken": "In the viewer, add --code with your private code, or another --name.",
}


def run_viewer(
    address: str,
    name: str,
    *,
    key: str = "",
    password: str = "",
    remember: bool = True,
    code: str = "",
    ask: bool = False,
    screen: bool = False,
    language: str = "",
) -> None:
    """Show a room until the window is closed. The room is entered only once there is a window.

    With `remember`, the same name on the same daemon is the same person as before. An empty name is the one
    last used there, or else the user's login name. A guest's private `code` makes one that guest, and `ask`
    asks a host for that. A `screen` is nobody. An empty `language` is the user's own.
    """
    room, preferences = room_address(address), Preferences.recall()
    known = tokens.recall(room, name) if remember and not ask else None
    name, token = name or (known.name if known else _login_name()), known.token if known else ""
    hello = wire.Hello(wire.VERSION, key=key or key_in(address), password=password)
    if screen:
        hello = structs.replace(hello, screen=True, wants=_SCREEN_WANTS)
    else:
        language = language or preferences.spoken()
        hello = structs.replace(
            hello, name=name, token=token, wants=_WANTS, language=language, code=code, ask=ask
        )

    def welcomed(welcome: wire.Welcome) -> bool:
        nonlocal token
        if screen or not remember:
            return False
        by_code = code or "#code=" in address
        tokens.keep(tokens.Identity(room, welcome.name if by_code else name, welcome.token))
        before, token = token, welcome.token
        return token != before

    with closing(open_window()) as window:
        from worldhost.clients.viewer.viewer import Viewer

        try:
            Viewer(window, address, hello, welcomed, preferences).run()
        except RefusedError as refusal:
            if refusal.why in _WAYS_IN:
                raise UserError(f"{refusal} {_WAYS_IN[refusal.why]}") from None
            raise


def take_screenshot(
    address: str, name: str = "", *, password: str = "", size: tuple[int, int] = SIZE, screen: bool = False
) -> "Image":
    """Without a name it only watches, as a screen does: in a party or a class, every guest has a result."""
    if screen or not name:
        hello = wire.Hello(
            wire.VERSION, key=key_in(address), password=password, screen=True, wants=_SCREEN_WANTS
        )
    else:
        address, hello = room_address(address), wire.Hello(wire.VERSION, name, password=password)
    with closing(open_window(size, offscreen=True)) as window:
        from worldhost.clients.viewer.viewer import Viewer

        return Viewer(window, address, hello, lambda _: None, guests_view=not screen).screenshot()


def describe_opengl() -> str:
    """Such as "OpenGL 4.5, llvmpipe (LLVM 15.0.6, 256 bits)". Raises if the viewer could not open."""
    with closing(open_window((64, 64))) as window:
        info = window.context.get_info()
        return "OpenGL {}.{}, {}".format(*info.get_version(), info.get_renderer())


def _login_name() -> str:
    try:
        name = getpass.getuser().capitalize()[: wire.MAX_NAME_CHARACTERS]
    except (OSError, KeyError, ImportError):
        name = ""
    return name if is_fit(name, wire.MAX_NAME_CHARACTERS) else "Guest"
