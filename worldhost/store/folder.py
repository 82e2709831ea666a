"""The data folder: one daemon's keys, its console's choices and a folder for each room. It is private."""

from pathlib import Path

import filelock
import platformdirs

from worldhost.access import grants, withdrawals
from worldhost.access.keys import Keys, load_keys
from worldhost.errors import UserError
from worldhost.files.disk import is_on_network

KEYS = "keys.json"
JOURNAL = "journal.sqlite"
CHOICES = "console.json"
LOCK = "daemon.lock"
BACKUPS = "backups"
FOLDERS = ("boards", "rooms")  # with the .json files, all that a backup holds
_OWN_NAMES = {KEYS, CHOICES, grants.FILE, withdrawals.FILE, LOCK, BACKUPS, *FOLDERS}


class DataFolder:
    def __init__(self, path: str | Path = "") -> None:
        self.path = Path(path).expanduser() if path else platformdirs.user_data_path("worldhost", False)
        self._lock = filelock.FileLock(self.path / LOCK, mode=0o600, thread_local=False)
        self.choices = self.path / CHOICES
        self.boards = self.path / "boards"  # those that were made in the console

    def claim(self) -> Keys:
        """Take the folder for this daemon, until `release` or the end of the process."""
        self.lock()
        return load_keys(self.path / KEYS)

    def lock(self) -> None:
        if is_on_network(self.path):
            remedy = "Name a folder on this machine's own disk with --data. Backups may go anywhere."
            raise UserError(f"Games cannot be kept safely on a network drive. {remedy}", self.path)
        try:
            self.path.mkdir(0o700, parents=True, exist_ok=True)
            if {entry.name for entry in self.path.iterdir()} <= _OWN_NAMES:
                self.path.chmod(0o700)  # but not a folder that holds other things too
            self._lock.acquire(timeout=0)
            (self.path / "rooms").mkdir(0o700, exist_ok=True)
        except filelock.Timeout:
            raise UserError(
                "Another worldhost is using this folder. Stop it, or name another with --data.", self.path
            ) from None
        except OSError as error:
            raise UserError(
                f"Games cannot be kept here ({error.strerror}). Name another folder with --data.", self.path
            ) from None

    def release(self) -> None:
        self._lock.release()

    def room(self, name: str) -> Path:
        return self.path / "rooms" / name

    def journal(self, room: str) -> Path:
        return self.room(room) / JOURNAL

    def backups(self, room: str) -> list[Path]:
        """The copies of a room's journal that the daemon made by itself, the newest first."""
        return sorted((self.path / BACKUPS / room).glob("[0-9]*-[0-9]*-[0-9]*-games.sqlite"), reverse=True)

    def rooms(self) -> list[str]:
        """Those that have a journal, whether they are open or not."""
        return sorted(path.parent.name for path in self.path.glob(f"rooms/*/{JOURNAL}"))
