"""The ways to start the viewer. Call them on the main thread; each may raise NoWindowError."""

import getpass
import random
from contextlib import closing
from typing import TYPE_CHECKING

from worldhost.clients.viewer import tokens
from worldhost.clients.viewer.display import SIZE, NoWindowError, open_window
from worldhost.wire import messages as wire
from worldhost.wire.connection import key_in, room_address

if TYPE_CHECKING:
    from PIL.Image import Image

__all__ = ["NoWindowError", "describe_opengl", "run_viewer", "take_screenshot"]


def run_viewer(address: str, name: str, *, key: str = "", password: str = "", remember: bool = True) -> None:
    """Show a room until the window is closed. The room is entered only once there is a window.

    With `remember`, the same name on the same daemon is the same person as before. An empty name is the one
    last used there, or else the user's login name.
    """
    room = room_address(address)
    known = tokens.recall(room, name) if remember else None
    name = name or (known.name if known else _login_name())
    hello = wire.Hello(wire.VERSION, name, known.token if known else "", key or key_in(address), password)

    def welcomed(welcome: wire.Welcome) -> None:
        if remember:
            tokens.keep(tokens.Identity(room, name, welcome.token))

    with closing(open_window()) as window:
        from worldhost.clients.viewer.viewer import Viewer

        Viewer(window, room, hello, welcomed).run()


def take_screenshot(
    address: str, name: str = "", *, password: str = "", size: tuple[int, int] = SIZE
) -> "Image":
    """Enter as a new visitor for a moment, so that nobody's own window is pushed out."""
    room, hello = (
        room_address(address),
        wire.Hello(wire.VERSION, name or f"Camera {random.randrange(1000)}", password=password),
    )
    with closing(open_window(size, offscreen=True)) as window:
        from worldhost.clients.viewer.viewer import Viewer

        return Viewer(window, room, hello, lambda _: None).screenshot()


def describe_opengl() -> str:
    """Such as "OpenGL 4.5, llvmpipe (LLVM 15.0.6, 256 bits)". Raises if the viewer could not open."""
    with closing(open_window((64, 64))) as window:
        info = window.context.get_info()
        return "OpenGL {}.{}, {}".format(*info.get_version(), info.get_renderer())


def _login_name() -> str:
    try:
        return getpass.getuser().capitalize()[: wire.MAX_NAME_CHARACTERS]
    except (OSError, KeyError, ImportError):
        return "Guest"
