"""Runs a room's evening: it keeps its time, and says how it stands (rules V1 to V3).

Which game comes next is the lineup's to say, and the store adds up the points.
"""

import logging
from collections.abc import Callable, Sequence
from datetime import UTC, datetime, timedelta
from typing import Any

from worldhost.games.table import course
from worldhost.games.table.facts import Billed, StartPlanned
from worldhost.games.table.step import Step
from worldhost.room.controls import Controls
from worldhost.room.plan import Item
from worldhost.room.schedule import LOBBY_BEFORE, POSTPONED_AFTER, Schedule
from worldhost.store.standings import Standings, StandingsRow
from worldhost.text.wording import Phrase, phrase

ROWS_BILLED = 60
_ROWS_SAID = 10
_LOOK_SECONDS = 30.0  # the calendar may jump, when a laptop wakes or its clock is set
_MARGIN_SECONDS = 2.0  # the lobby's countdown ends this much after the evening has started the game itself
_FINALE_SECONDS = 1800  # of a timed evening, which only a host could leave sooner
_LEFT_OVER_AFTER = timedelta(hours=12)  # from an evening's time

Calendar = Callable[[float], float]  # from the caller's clock to a timestamp

log = logging.getLogger(__name__)


class Evening:
    def __init__(self, room: Controls, calendar: Calendar) -> None:
        self.due: float | None = None  # when `look` has something to do, on the caller's clock
        self._room, self._calendar = room, calendar
        self._held_up: datetime | None = None  # the time whose lobby waits for a game that is being played

    @property
    def schedule(self) -> Schedule | None:
        plan = self._room.lineup.evening
        return plan.schedule if plan and plan.items else None

    @property
    def begun(self) -> int:
        """How many of tonight's games have been started."""
        progress, state = self._room.lineup.progress, self._room.match.state
        return progress.index + int(state.started_at is not None) if progress.evening else 0

    @property
    def is_under_way(self) -> bool:
        is_over = self._room.match.state.over and self.begun >= len(self._room.lineup.tonight)
        return self.begun > 0 and not is_over

    def starts(self, now: float) -> datetime | None:
        """The time of the evening whose lobby is open, or else of the next."""
        progress = self._room.lineup.progress
        if progress.starts_itself and not self.begun:
            return datetime.fromtimestamp(progress.slot, UTC)
        return self._next_slot(datetime.fromtimestamp(self._calendar(now), UTC))

    def look(self, now: float) -> None:
        """Do what the calendar asks for. It is called after every input."""
        self.due = None
        if (schedule := self.schedule) is None:
            return
        moment = datetime.fromtimestamp(round(self._calendar(now), 6), UTC)
        slot = self._next_slot(moment)
        if self._held_up and self._held_up != slot:
            self._tell_crowded_out(self._held_up, schedule)
        if slot and moment >= slot - LOBBY_BEFORE:
            self._open_lobby(slot, schedule)
        if self.begun and not self.is_under_way:
            self._room.act(_leave_finale)
        times = [slot - LOBBY_BEFORE, slot + POSTPONED_AFTER] if slot else []
        if self.is_under_way and self._room.lineup.progress.slot:
            times += self._end_if_abandoned(moment)
        if self._room.lineup.progress.starts_itself:
            times += self._start_when_ready(moment)
        waits = [(each - moment).total_seconds() for each in times if each > moment]
        self.due = now + min([*waits, _LOOK_SECONDS]) if slot or times else None

    def bill(self, *, has_news: bool = False) -> None:
        """Have the game show the evening's table, and what comes next."""
        match, number = self._room.match, self._room.lineup.progress.evening

        def show(table: Standings) -> None:
            if self._room.match is match:
                self._bill(table, has_news)

        if number:
            self._room.errand(lambda journal: journal.standings(f"evening {number}", ROWS_BILLED), show)

    def tell(self, person: str, now: float) -> None:
        """The programme and the table, for `!evening`."""
        room, lineup, starts = self._room, self._room.lineup, self.starts(now)
        if starts and self.schedule and not self.is_under_way:
            room.say(phrase("evening_next_time", **_when(starts, self.schedule)), person, "grey")
        items = lineup.tonight or (lineup.evening.items if lineup.evening else ())
        if not items:
            room.say(phrase("evening_none"), person, "grey")
            return
        games = [phrase("evening_entry", number=n, game=_name(item)) for n, item in enumerate(items, 1)]
        room.say(phrase("evening_programme", games=games), person, "grey")
        if number := lineup.progress.evening:
            room.say(self._heading(), person, "grey")
            room.errand(
                lambda journal: journal.standings(f"evening {number}", _ROWS_SAID),
                lambda table: self._say_table(table, person),
                person,
            )

    def _next_slot(self, moment: datetime) -> datetime | None:
        """The first time that has not been taken up, and that it is not too late for."""
        schedule = self.schedule
        slot = schedule.after(moment - POSTPONED_AFTER) if schedule else None
        if schedule and slot and slot.timestamp() == self._room.lineup.progress.slot:
            return schedule.after(slot)
        return slot

    def _open_lobby(self, slot: datetime, schedule: Schedule) -> None:
        room, state = self._room, self._room.match.state
        turn, game = room.lineup.new_evening(), room.match.game
        is_played = state.running and not game.is_endless(state) and state.present
        last = room.lineup.progress
        is_left_over = last.evening and 0 < last.slot < (slot - _LEFT_OVER_AFTER).timestamp()
        if is_played and not is_left_over:
            if self._held_up != slot:
                self._held_up = slot
                room.say(phrase("evening_held_up", **_when(slot + POSTPONED_AFTER, schedule)))
            return
        self._held_up = None
        if room.lineup.lacks(turn.programme):
            return
        room.open(turn)
        room.keep(room.lineup.change(slot=slot.timestamp(), starts_itself=True))
        room.say(phrase("evening_soon", **_when(slot, schedule)))

    def _tell_crowded_out(self, slot: datetime, schedule: Schedule) -> None:
        self._held_up = None
        if schedule.has(slot.timestamp()):  # or else a host has moved it
            log.warning("%s: the evening is postponed, as another game is still running", self._room.name)
            self._room.say(phrase("evening_crowded_out"))

    def _end_if_abandoned(self, moment: datetime) -> list[datetime]:
        """Or it would go on for whoever looks in days later. Returns the time that it waits for."""
        room = self._room
        end = datetime.fromtimestamp(room.lineup.progress.slot, UTC) + _LEFT_OVER_AFTER
        if moment >= end and not room.match.state.running:
            self._call_off("evening_abandoned")
        return [end]

    def _call_off(self, why: str) -> None:
        """A finale stays, and a lobby gives way to the room's own game."""
        room = self._room
        room.say(phrase(why))
        room.keep(room.lineup.change(evening=0, starts_itself=False))
        if not room.match.state.over:
            room.open(room.lineup.turn(onward=False))

    def _start_when_ready(self, moment: datetime) -> list[datetime]:
        """Returns the times that it waits for."""
        room, state = self._room, self._room.match.state
        slot = datetime.fromtimestamp(room.lineup.progress.slot, UTC)
        if state.started_at is not None:
            room.keep(room.lineup.change(starts_itself=False))
            return []
        if not self.begun and moment >= slot + POSTPONED_AFTER:
            self._call_off("evening_postponed")
            return []
        room.act(lambda step: self._count_down(step, (slot - moment).total_seconds()))
        return [slot, slot + POSTPONED_AFTER]

    def _count_down(self, step: Step[Any], seconds: float) -> None:
        planned = step.state.starts_at
        if step.halted:
            return
        if seconds > 0:
            wanted = step.after(seconds + _MARGIN_SECONDS / 2)
            if planned is None or abs(planned - wanted) > _MARGIN_SECONDS / 4:
                step.record(StartPlanned(wanted))
        elif course.is_ready(step):
            course.start(step)
        elif planned is not None:
            step.record(StartPlanned(None))
            step.announce("evening_waiting", "gold", needed=step.game.min_players(step.state))

    def _heading(self) -> Phrase:
        number = self._room.lineup.progress.index + 1  # a changed config may have fewer games than that
        return phrase("evening_heading", number=number, games=max(number, len(self._room.lineup.tonight)))

    def _bill(self, table: Standings, has_news: bool) -> None:
        room, state = self._room, self._room.match.state
        following = room.lineup.tonight[room.lineup.progress.index + 1 :]
        is_last = state.over and not following
        billed = Billed(
            phrase("evening_over") if is_last else self._heading(),
            _rows(table.rows),
            _rows(table.teams),
            _name(following[0]) if following else None,
            is_last,
        )
        was = state.bill
        if was is None or billed != Billed(was.heading, was.table, was.teams, was.next, was.last):
            room.act(lambda step: step.record(billed))
            has_news |= is_last and not (was and was.last)
        if has_news and state.over:
            self._say_table(table, None)
            if billed.next:
                room.say(phrase("evening_next_game", game=billed.next))
            elif winners := [row for row in table.teams or table.rows if row.rank == 1]:
                names = course.few([row.name for row in winners], 5)
                room.say(phrase("evening_won", names=names, winners=len(winners), points=winners[0].points))

    def _say_table(self, table: Standings, to: str | None) -> None:
        for key, rows in (("evening_table", table.rows), ("evening_teams", table.teams)):
            if rows:
                self._room.say(phrase(key, rows=table_entries(rows)), to, "grey" if to else "gold")


def _leave_finale(step: Step[Any]) -> None:
    """So that guests can play the room's own game until the next evening."""
    if not step.state.hosts and step.now >= step.state.finished_at + _FINALE_SECONDS:
        course.ask_for_next(step)


def table_entries(rows: Sequence[StandingsRow]) -> list[Phrase]:
    return [
        phrase("table_entry", rank=row.rank, name=row.name, points=row.points) for row in rows[:_ROWS_SAID]
    ]


def _rows(rows: Sequence[StandingsRow]) -> tuple[tuple[int, str, int], ...]:
    return tuple((row.rank, row.name, row.points) for row in rows)


def _name(item: Item) -> Phrase:
    """A shipped game's name is in every game's catalogue. A plugin's is only in its own."""
    return phrase("evening_game", game=item.programme.game.name, name=item.programme.messages["name"])


def _when(moment: datetime, schedule: Schedule) -> dict[str, object]:
    return {"at": moment.astimezone(schedule.zone), "zone": schedule.zone.key.replace("_", " ")}
