"""Opens a window, or explains why none can be had. Import pyglet's windows and OpenGL only after this."""

import contextlib
import locale
import os
import sys
from typing import TYPE_CHECKING

import pyglet

from worldhost.errors import UserError

if TYPE_CHECKING:
    from pyglet.window import Window

SIZE = (1280, 720)
_LINUX = sys.platform.startswith("linux")


class NoWindowError(UserError):
    """There is no display, or no OpenGL 3.3."""


def open_window(size: tuple[int, int] = SIZE, *, offscreen: bool = False) -> "Window":
    """It is not yet visible. One that stays `offscreen` needs no display on Linux."""
    headless = _LINUX and not os.environ.get("DISPLAY")
    if headless and not offscreen:
        raise _no_display()
    _configure(headless)
    try:
        from pyglet import gl
        from pyglet.window import Window

        config = gl.Config(double_buffer=True, depth_size=24, major_version=3, minor_version=3)  # type: ignore[abstract]
        window = Window(*size, "worldhost", resizable=True, visible=False, config=config)
    except Exception as error:  # each platform and driver fails in its own way
        if type(error).__name__ == "NoSuchDisplayException":
            raise _no_display() from error
        raise _no_opengl(headless) from error
    if window.context.get_info().get_version() < (3, 3):
        window.close()
        raise _no_opengl(headless)
    return window


def _configure(headless: bool) -> None:
    pyglet.options.shadow_window = False
    pyglet.options.debug_gl = False
    pyglet.options.dpi_scaling = "platform"  # type: ignore[assignment]
    pyglet.options.headless = headless
    # In any other locale, pyglet on X11 crashes on the first accented letter.
    for name in ("C.UTF-8", "en_US.UTF-8") if _LINUX else ():
        if locale.nl_langinfo(locale.CODESET) != "UTF-8":
            with contextlib.suppress(locale.Error):
                locale.setlocale(locale.LC_CTYPE, name)


def _no_display() -> NoWindowError:
    return NoWindowError(
        "There is no display to open the 3D viewer on. Run it on a desktop, or open the room in a browser."
    )


def _no_opengl(headless: bool) -> NoWindowError:
    packages = "libegl1 libegl-mesa0" if headless else "libglx-mesa0"
    debian = f" (on Debian, install libgl1 libgl1-mesa-dri {packages})" if _LINUX else ""
    return NoWindowError(
        "The 3D viewer needs OpenGL 3.3, which this machine does not offer. "
        f"Update the graphics driver{debian}, or open the room in a browser."
    )
