"""The crash tool's daemon, with a promise broken on purpose in each room or board that is named after one."""

import queue
import threading

from tools.crash import victim
from worldhost.games.table.match import RecordedStep
from worldhost.site.studio import library
from worldhost.store import ledger
from worldhost.store.journal import Journal
from worldhost.store.records import RoomNote

PRIVATE_FACTS = {"ClueRead"}

write, take_in = Journal.write, ledger.take_in
write_whole, save = library.write_whole, library.Library.save
later = queue.SimpleQueue()


def broken_write(journal, records, at):
    match journal.path.parent.name:
        case "speaks-first":
            later.put((journal, records, at))
        case "no-clock" if not records:
            pass
        case "no-private-facts":
            write(journal, list(map(without_private_facts, records)), at)
        case "no-plan":
            write(journal, [each for each in records if not isinstance(each, RoomNote)], at)
        case "no-sync":
            journal.ask(lambda database: database.execute("PRAGMA synchronous = OFF"))
            write(journal, records, at)
        case _:
            write(journal, records, at)


def without_private_facts(record):
    if not isinstance(record, RecordedStep):
        return record
    return RecordedStep(record.at, tuple(f for f in record.facts if type(f).__name__ not in PRIVATE_FACTS))


def write_behind():
    while True:
        write(*later.get())


def broken_write_whole(path, data, **options):
    if "writes-in-place" in path.name:
        path.write_bytes(data)
    else:
        write_whole(path, data, **options)


def broken_save(self, id, draft):
    return draft if "only-confirms" in id and self.read(id).wall else save(self, id, draft)


Journal.write = broken_write
library.write_whole, library.Library.save = broken_write_whole, broken_save
ledger.take_in = lambda database, *more: (
    set() if database.folder.name == "no-results" else take_in(database, *more)
)
threading.Thread(target=write_behind, daemon=True).start()
victim.serve()
