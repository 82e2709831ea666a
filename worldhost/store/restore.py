"""Puts a stopped daemon's data right: from a backup, or from what a damaged journal still holds."""

import contextlib
import shutil
import sqlite3
from collections.abc import Iterator
from pathlib import Path

from worldhost.access import grants, keys, withdrawals
from worldhost.errors import UserError
from worldhost.files.disk import put_in_place, write_whole
from worldhost.store import copies, ledger, scores
from worldhost.store.aliases import is_alias
from worldhost.store.backup import kept_files
from worldhost.store.checking import verify
from worldhost.store.database import DamageError, copy_to, read_only, reading, scratch
from worldhost.store.folder import BACKUPS, JOURNAL, KEYS, DataFolder
from worldhost.store.history import read_game
from worldhost.store.mark import LOG, MARK, beside, has_stale_log, read_mark, set_aside, spare_name
from worldhost.store.salvage import salvage
from worldhost.text.wording import phrase, words_in


def known_rooms(data: DataFolder) -> list[str]:
    """Also those of which only backups are left."""
    return sorted(
        {*data.rooms(), *(path.name for path in data.path.glob(f"{BACKUPS}/*") if data.backups(path.name))}
    )


def mend(data: DataFolder, room: str) -> str:
    """Returns what was done. A sound journal is left alone."""
    journal = data.journal(room)
    if not journal.exists():
        return put_back(data, room, _first_sound(data.backups(room), journal))
    if has_stale_log(journal):
        set_aside(journal, "stale", (LOG,))
        beside(journal, MARK).unlink(missing_ok=True)
    try:
        return f"{room} is sound, with {_games(_check(journal))}. Nothing was changed."
    except DamageError:
        pass
    with _writing(journal), scratch() as sound:
        with read_only(journal) as damaged:
            loss = salvage(damaged, data.backups(room), read_mark(journal), sound)
        games, kept = ledger.count_finished(sound), _replace(journal, sound, "damaged")
    told = words_in("en", "results").written(loss.after(phrase("mishap_mended", file=kept.name)))
    return f"{room}: {told} It has {_games(games)}."


def put_back(data: DataFolder, room: str, backup: Path) -> str:
    """One journal, as a backup has it, less whoever was erased since. Returns what was done."""
    journal, games = data.journal(room), _check(backup)
    had, known, lifted = journal.exists(), read_mark(journal).finished, len(_bans(journal) - _bans(backup))
    with _writing(journal), scratch() as copy:
        with reading(backup) as database:
            database.backup(copy)
        copies.catch_up(copy, copies.known_erasures(data, room))
        journal.parent.mkdir(0o700, exist_ok=True)
        kept = _replace(journal, copy, "replaced")
        copies.clear_copies(data, room)
    fewer = f" That is {known - games} fewer than it had." if known > games else ""
    aside = f" Its journal of before is kept as {kept.name}." if had else ""
    bans = f" It lacks {lifted} of the room's bans, which were made since." if lifted else ""
    return f"{room} is now as in {backup}, with {_games(games)}.{fewer}{bans}{aside}"


def put_back_all(data: DataFolder, backup: DataFolder) -> Iterator[str]:
    """All that `worldhost backup` copied. Nothing is touched unless all of its journals are sound."""
    for room in backup.rooms():
        _check(backup.journal(room))
    if withdrawn := withdrawals.read_withdrawals(backup.path):
        withdrawals.write_withdrawals(data.path, withdrawn | withdrawals.read_withdrawals(data.path))
    for file in kept_files(backup):
        target = data.path / file.relative_to(backup.path)
        with _writing(target):
            content = None if file.name == JOURNAL else _content(data, backup, file)
            if content is None or (target.exists() and target.read_bytes() == content):
                continue
            target.parent.mkdir(0o700, parents=True, exist_ok=True)
            if target.exists():
                kept = data.path / BACKUPS / copies.REPLACED / file.relative_to(backup.path)
                kept.parent.mkdir(0o700, parents=True, exist_ok=True)
                shutil.copy2(target, kept := spare_name(kept, "replaced"))
                yield f"{target.name} is put back. The one of before is kept as {kept}."
            write_whole(target, content, private=True)
    for room in backup.rooms():
        yield put_back(data, room, backup.journal(room))


def _content(data: DataFolder, backup: DataFolder, file: Path) -> bytes | None:
    """What to put back of a backup's file, less who was erased and what was withdrawn since."""
    is_at_top = file.parent == backup.path
    if is_at_top and file.name == withdrawals.FILE:
        return None
    if is_at_top and file.name == grants.FILE and _may_hold_revoked_links(data, backup):
        return None
    if is_at_top and file.name == KEYS:
        return keys.restored(file, data.path / KEYS)
    if file.stem != Path(copies.GUESTS).stem or file.parent.parent.name != "rooms":
        return file.read_bytes()
    since = copies.known_erasures(data, file.parent.name) - copies.erasures_in(file.with_name(JOURNAL))
    return copies.without_erased(file.read_bytes(), since)


def _may_hold_revoked_links(data: DataFolder, backup: DataFolder) -> bool:
    """Whether this daemon made the backup before 1.2.0, when a revoked link was deleted and not noted."""
    try:
        grants.Grants(data.path)
        is_ours = (data.path / KEYS).read_bytes() == (backup.path / KEYS).read_bytes()
        is_older = b'"screens":' not in (backup.path / grants.FILE).read_bytes()
    except (OSError, UserError):
        return False
    return is_ours and is_older and (data.path / grants.FILE).exists()


def _check(journal: Path) -> int:
    """Returns how many finished games it has."""
    with reading(journal) as database:
        verify(database)
        read_game(database)
        return ledger.count_finished(database)


def _bans(journal: Path) -> set[str]:
    """Those of the erased aside, and none if it cannot be read."""
    with contextlib.suppress(UserError), reading(journal) as database:
        return {each for each in scores.banned(database) if not is_alias(each.removeprefix(scores.ERASED))}
    return set()


def _first_sound(backups: list[Path], journal: Path) -> Path:
    for backup in backups:
        with contextlib.suppress(UserError):
            _check(backup)
            return backup
    raise UserError("This is gone, and no backup of it here is sound. Name another with --from.", journal)


def _replace(journal: Path, database: sqlite3.Connection, word: str) -> Path:
    """The new one is whole on the disk before the old one, with its log, is moved out of the way."""
    copy_to(database, draft := journal.with_name("restored.part"))
    kept = set_aside(journal, word)
    beside(journal, MARK).unlink(missing_ok=True)
    put_in_place(draft, journal)
    return kept


@contextlib.contextmanager
def _writing(path: Path) -> Iterator[None]:
    try:
        yield
    except (OSError, sqlite3.Error) as error:
        cause = getattr(error, "strerror", None) or error
        raise UserError(
            f"This cannot be restored ({cause}). Check the disk and your permissions.", path
        ) from None


def _games(count: int) -> str:
    return f"{count} finished game{'' if count == 1 else 's'}"
