"""The user's language, sound and motion: as they chose in the viewer, or else as their system says."""

import contextlib
import ctypes
import locale
import os
import subprocess
import sys

from worldhost.clients.viewer.own_files import OwnFile, read_own, write_own
from worldhost.errors import UserError
from worldhost.text.languages import choose_language

_FILE = "viewer-preferences.json"
_SPI_GETCLIENTAREAANIMATION = 0x1042


class Preferences(OwnFile):
    language: str = ""  # empty follows the system
    muted: bool = False
    less_motion: bool | None = None  # None follows the system

    @classmethod
    def recall(cls) -> "Preferences":
        return read_own(_FILE, cls)

    def spoken(self, default: str = "") -> str:
        """The tag of the best language that there is for this user."""
        return choose_language(self.language or system_language(), default)

    def keep(self) -> None:
        """If that fails, or a newer worldhost wrote the file, the choice holds for this run."""
        with contextlib.suppress(UserError):
            write_own(_FILE, self)


def system_language() -> str:
    """Such as de_AT.UTF-8. It is empty, or C, if the system names none."""
    if named := next(filter(None, map(os.environ.get, ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"))), ""):
        return named.replace(":", ",")
    if sys.platform == "win32":
        return locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")
    return _output("defaults", "read", "-g", "AppleLocale") if sys.platform == "darwin" else ""


def system_asks_for_less_motion() -> bool:
    if sys.platform == "win32":
        animated = ctypes.c_int(1)
        ctypes.windll.user32.SystemParametersInfoW(_SPI_GETCLIENTAREAANIMATION, 0, ctypes.byref(animated), 0)
        return not animated.value
    if sys.platform == "darwin":
        return _output("defaults", "read", "com.apple.universalaccess", "reduceMotion") == "1"
    return _output("gsettings", "get", "org.gnome.desktop.interface", "enable-animations") == "false"


def _output(*command: str) -> str:
    try:
        return subprocess.run(command, capture_output=True, timeout=2).stdout.decode(errors="replace").strip()
    except (OSError, subprocess.TimeoutExpired):
        return ""
