"""Starts the app, or hands over to the one that runs already."""

import contextlib
import ctypes
import os
import sys
import time
from pathlib import Path

import filelock
import platformdirs

from worldhost.app.hosting import Hosting
from worldhost.clients.viewer.preferences import Preferences
from worldhost.daemon.logs import start_logging
from worldhost.errors import UserError
from worldhost.text.wording import phrase_in, words_in

_PATIENCE_SECONDS = 20  # for a running app to answer, or to finish quitting
_MOST_LOG_BYTES = 5_000_000
_ANY_PROCESS, _STD_ERROR_HANDLE = -1, -12  # as Windows names them


def run_app(*, quiet: bool) -> int:
    """Show the window until Quit. Returns the exit status."""
    try:
        from worldhost.app.window import AppWindow
    except ImportError as error:
        raise UserError(phrase_in("app", "no_tk", cause=str(error))) from None

    folder = platformdirs.user_log_path("worldhost", appauthor=False)
    log, knock = folder / "worldhost.log", folder / "knock"
    lock = filelock.FileLock(folder / "app.lock")
    words, hosting = words_in(Preferences.recall().spoken("en"), "app"), Hosting()
    try:
        folder.mkdir(0o700, parents=True, exist_ok=True)
        if not _take_over(lock, knock, quiet):
            return 0
    except TimeoutError:
        hosting.failure = phrase_in("app", "no_answer")
    except OSError:
        hosting.failure = phrase_in("app", "folder_refused", folder=str(folder))
    window = AppWindow(hosting, words, log, knock if lock.is_locked else None, quiet=quiet)
    if lock.is_locked:
        with contextlib.suppress(OSError):  # an evening can do without its log
            _send_errors_to(log)
        start_logging()
        hosting.start(platformdirs.user_config_path("worldhost", appauthor=False) / "config.yaml")
    try:
        window.run()
    finally:
        hosting.stop()
        lock.release()
    return 2 if hosting.failure else 0


def _take_over(lock: filelock.BaseFileLock, knock: Path, quiet: bool) -> bool:
    """Take the lock and return True, or knock until the app that has it answers by removing the file."""
    deadline, has_knocked = time.monotonic() + _PATIENCE_SECONDS, False
    while time.monotonic() < deadline:
        with contextlib.suppress(filelock.Timeout):
            lock.acquire(timeout=0)
            knock.unlink(missing_ok=True)
            return True
        if quiet or (has_knocked and not knock.exists()):
            return False
        if not has_knocked:
            if sys.platform == "win32":  # or the browser would open behind other windows
                ctypes.windll.user32.AllowSetForegroundWindow(_ANY_PROCESS)
            knock.touch()
            has_knocked = True
        time.sleep(0.05)
    raise TimeoutError


def _send_errors_to(log: Path) -> None:
    """Make the file this process's standard error, and its children's."""
    if log.exists() and log.stat().st_size > _MOST_LOG_BYTES:
        log.replace(log.with_suffix(".old.log"))
    sys.stderr = log.open("a", encoding="utf-8", errors="replace", buffering=1)
    if sys.platform == "win32":
        import msvcrt

        handle = ctypes.c_void_p(msvcrt.get_osfhandle(sys.stderr.fileno()))
        ctypes.windll.kernel32.SetStdHandle(_STD_ERROR_HANDLE, handle)
    else:
        os.dup2(sys.stderr.fileno(), 2)
