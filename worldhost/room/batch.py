"""What a room leaves for whoever runs it: records to store, mail to send, and jobs that need a disk."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from worldhost.errors import UserError
from worldhost.room.mail import Mail
from worldhost.store.journal import Journal
from worldhost.store.records import Record


class JournalJob(NamedTuple):
    work: Callable[[Journal], Any]  # runs off the event loop, so it must not touch the room
    done: Callable[[Any], None]
    failed: Callable[[UserError], None]

    def attempt(self, journal: Journal) -> Callable[[], None]:
        """Do the work, and give what the room must then run."""
        try:
            result = self.work(journal)
        except UserError as error:
            fault = error
            return lambda: self.failed(fault)
        return lambda: self.done(result)


@dataclass
class Batch:
    """Commit the records, and only then send the mail and run the jobs."""

    records: list[Record] = field(default_factory=list)
    mail: list[Mail] = field(default_factory=list)
    jobs: list[JournalJob] = field(default_factory=list)
