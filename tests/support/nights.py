"""A room from a config, with its journal and a calendar, in virtual time."""

from datetime import datetime
from random import Random

from msgspec import structs

from tests.support.games import SMALL_BOARD, Play
from worldhost.agenda.signals import PlanChanged
from worldhost.daemon.choices import Choice, chosen_plan
from worldhost.daemon.planner import Planner
from worldhost.errors import UserError
from worldhost.games.registry import load_game
from worldhost.port import WorldUp
from worldhost.room.room import Past, Room
from worldhost.room.shelf import Recipe, Shelf
from worldhost.store.journal import Journal
from worldhost.store.standings import people

SMALL = {"game": "crosswords", "board": str(SMALL_BOARD)}
_BOARD = load_game("crosswords").read_board(SMALL_BOARD)


class QuickShelf(Shelf):
    """Its new boards are the small one, under the names of their lists, since packing takes a second."""

    works = True

    def fetch(self, order, rng):
        while isinstance(found := self.find(order), Recipe):
            title = found.lists[0].stem if found.lists[0].is_file() else "Surprise"
            self.stock(found, structs.replace(_BOARD, title=title) if self.works else UserError("It failed."))
        return found


class Night(Play):
    """`begins` is the calendar's time at the start. The other keys are those of a room in a config."""

    def __init__(self, folder, begins="2027-03-05T12:00+01:00", worlds=("here",), **room):
        self.now, self.mail, self.records = 0.0, [], []
        self.folder, self.config = folder, room
        self.epoch = datetime.fromisoformat(begins).timestamp()
        self.journal = journal = Journal(folder / "journal.sqlite")
        plan = self._plan()
        past = Past(journal.saved, journal.notes, journal.merged, journal.last_evening, people(journal.path))
        shelf = QuickShelf(plan.boards, journal.notes)
        self.room = Room(
            "test", plan, worlds, Random(1), past=past, shelf=shelf, calendar=lambda now: self.epoch + now
        )
        for world in worlds:
            self.send(WorldUp(), world)

    def _plan(self):
        return chosen_plan(Planner(lenient=True).plan(self.config), Choice(), self.folder / "boards")

    def replan(self, coming=None, **changed):
        """The config changes while the room is open."""
        self.config = self.config | changed
        plan = self._plan()
        self.room.replan(plan, PlanChanged(plan.agenda, coming))
        return self.wait(0)

    def tell(self, event):
        self.room.sequencer.tell(event)
        return self.wait(0)

    def killed(self, later=0, **changed):
        """The same room, started again so many seconds later. Nobody is back yet."""
        self.journal.close()
        begins = datetime.fromtimestamp(self.epoch + self.now + later).astimezone().isoformat()
        return Night(self.folder, begins, self.room.worlds, **(self.config | changed))

    def wait(self, seconds):
        end = round(self.now + seconds, 6)
        while True:
            due = self.room.due
            self.now = end if due is None else max(self.now, min(due, end))
            self.room.advance(self.now)
            batch = self.room.take_all(self.journal, self.now)
            self.mail += batch.mail
            self.records += batch.records
            if self.now >= end:
                return self

    def until(self, moment):
        return self.wait(datetime.fromisoformat(moment).timestamp() - self.epoch - self.now)

    def seat(self, *names):
        for name in names:
            self.enter(name).say(name, "!join")
        return self

    def table(self, scope="evening"):
        return {row.name: row.points for row in self.journal.standings(scope).rows}

    @property
    def evening(self):
        """The number of the present game's evening, and its place in that."""
        return self.room.agenda.evening[:2]

    @property
    def board(self):
        return self.room.match.setup.board.title

    @property
    def game(self):
        return self.room.match.game.name
