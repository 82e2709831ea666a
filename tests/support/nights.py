"""A room from a config, with its journal and a calendar, in virtual time."""

import dataclasses
from datetime import datetime
from random import Random

from tests.support.games import SMALL_BOARD, Play
from worldhost.daemon.planner import Planner
from worldhost.games.registry import load_game
from worldhost.port import WorldUp
from worldhost.room.lineup import Lineup
from worldhost.room.room import Past, Room
from worldhost.store.journal import Journal
from worldhost.store.standings import people

SMALL = {"game": "crosswords", "board": str(SMALL_BOARD)}
_BOARD = load_game("crosswords").read_board(SMALL_BOARD)


class Night(Play):
    """`begins` is the calendar's time at the start. The other keys are those of a room in a config."""

    def __init__(self, folder, begins="2027-03-05T12:00+01:00", worlds=("here",), **room):
        self.now, self.mail, self.records = 0.0, [], []
        self.folder, self.config, self.makes_boards = folder, room, True
        self.epoch = datetime.fromisoformat(begins).timestamp()
        self.journal = journal = Journal(folder / "journal.sqlite")
        plan = Planner().plan(room)
        lineup = Lineup(
            dataclasses.replace(plan.programme, keeps_forms=True),
            plan.evening,
            journal.notes,
            journal.last_evening,
        )
        past = Past(journal.notes, journal.merged, people(journal.path))
        self.room = Room(
            "test",
            lineup,
            worlds,
            Random(1),
            saved=journal.saved,
            past=past,
            calendar=lambda now: self.epoch + now,
        )
        for world in worlds:
            self.send(WorldUp(), world)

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
            while self.makes_boards and (wish := self.room.succession.wish):
                self.room.succession.supply(wish, _BOARD)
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
    def game(self):
        return self.room.match.game.name
