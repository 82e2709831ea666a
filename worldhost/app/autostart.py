"""Has the system start the app when its user logs in. Each function may raise OSError."""

import plistlib
import re
import subprocess
import sys
from pathlib import Path

import platformdirs

from worldhost.app.commands import python_command

_RUN_KEY = r"Software\Microsoft\Windows\CurrentVersion\Run"  # the uninstaller removes the value too
_NAME = "worldhost"


def starts_at_login() -> bool:
    if sys.platform == "win32":
        import winreg

        try:
            with winreg.OpenKey(winreg.HKEY_CURRENT_USER, _RUN_KEY) as key:
                return bool(winreg.QueryValueEx(key, _NAME))
        except FileNotFoundError:
            return False
    return _entry().exists()


def start_at_login(wanted: bool) -> None:
    command = python_command("worldhost", "app", "--quiet")
    if sys.platform == "win32":
        import winreg

        with winreg.CreateKey(winreg.HKEY_CURRENT_USER, _RUN_KEY) as key:
            if wanted:
                winreg.SetValueEx(key, _NAME, 0, winreg.REG_SZ, subprocess.list2cmdline(command))
            elif starts_at_login():
                winreg.DeleteValue(key, _NAME)
    elif wanted:
        _entry().parent.mkdir(parents=True, exist_ok=True)
        _entry().write_bytes(launch_agent(command) if sys.platform == "darwin" else desktop_entry(command))
    else:
        _entry().unlink(missing_ok=True)


def launch_agent(command: list[str]) -> bytes:
    return plistlib.dumps({"Label": _NAME, "ProgramArguments": command, "RunAtLoad": True})


def desktop_entry(command: list[str]) -> bytes:
    """An argument is escaped twice: within its quotes, and then as a value of the file."""
    quoted = " ".join('"' + re.sub(r'["`$\\]', r"\\\g<0>", each) + '"' for each in command)
    line = quoted.replace("\\", "\\\\").replace("%", "%%").replace("\n", "\\n")
    return f"[Desktop Entry]\nType=Application\nName={_NAME}\nExec={line}\n".encode(errors="surrogateescape")


def _entry() -> Path:
    if sys.platform == "darwin":
        return Path.home() / "Library" / "LaunchAgents" / f"{_NAME}.plist"
    return platformdirs.user_config_path() / "autostart" / f"{_NAME}.desktop"
