"""Says how a room's evening stands: its programme, its table and its winner (rules V1 and V2)."""

from collections.abc import Sequence

from msgspec import structs

from worldhost.agenda.machine import Agenda
from worldhost.games.registry import name_of
from worldhost.games.table import course
from worldhost.games.table.facts import Billed
from worldhost.room.current import CurrentGame
from worldhost.store.standings import Standings, StandingsRow
from worldhost.text.wording import Phrase, phrase

ROWS_SHOWN = 60
_ROWS_SAID = 10


class EveningNews:
    def __init__(self, current: CurrentGame, agenda: Agenda) -> None:
        self._current, self._agenda = current, agenda

    def show(self, *, has_news: bool = False) -> None:
        """Have the game show the evening's table, and what comes next."""
        match, (number, _, _) = self._current.match, self._agenda.evening

        def show(table: Standings) -> None:
            if self._current.match is match:
                self._show(self._as_called_now(table), has_news)

        if number:
            self._current.job(lambda journal: journal.standings(f"evening {number}", ROWS_SHOWN), show)

    def tell(self, person: str) -> None:
        """Tell the programme and the table, for `!evening`."""
        current, view, (number, _, _) = self._current, self._agenda.view(), self._agenda.evening
        if view.starts and view.plan.schedule and not view.is_under_way:
            current.say(view.plan.schedule.phrase("evening_next_time", view.starts), person, "grey")
        if not view.games:
            current.say(phrase("evening_none"), person, "grey")
            return
        games = [
            phrase("evening_entry", number=n, game=name_of(each.game)) for n, each in enumerate(view.games, 1)
        ]
        current.say(phrase("evening_programme", games=games), person, "grey")
        if number:
            current.say(self._heading(), person, "grey")
            current.job(
                lambda journal: journal.standings(f"evening {number}", _ROWS_SAID),
                lambda table: self._say_table(self._as_called_now(table), person),
                person,
            )

    def _as_called_now(self, table: Standings) -> Standings:
        """Results keep the names that their games had, but one screen must not show two for a person."""
        people = self._current.state.people
        rows = [
            structs.replace(row, name=people[row.person].name) if row.person in people else row
            for row in table.rows
        ]
        return structs.replace(table, rows=rows)

    def _heading(self) -> Phrase:
        _, index, games = self._agenda.evening  # a changed config may have fewer games than were played
        return phrase("evening_heading", number=index + 1, games=max(index + 1, games))

    def _show(self, table: Standings, has_news: bool) -> None:
        current, state, (_, index, games) = self._current, self._current.state, self._agenda.evening
        following = name_of(self._agenda.following.game) if index + 1 < games else None
        is_last = state.over and not following
        heading = phrase("evening_over") if is_last else self._heading()
        billed, was = Billed(heading, _rows(table.rows), _rows(table.teams), following, is_last), state.bill
        if was is None or billed != Billed(was.heading, was.table, was.teams, was.next, was.last):
            current.act(lambda step: step.record(billed))
            has_news |= is_last and not (was and was.last)
        if has_news and state.over:
            self._say_table(table, None)
            if following:
                current.say(phrase("evening_next_game", game=following))
            elif winners := [row for row in table.teams or table.rows if row.rank == 1]:
                names = course.few([row.name for row in winners], 5)
                won = phrase("evening_won", names=names, winners=len(winners), points=winners[0].points)
                current.post(current.voice.line(won, None, "gold", routine=True))

    def _say_table(self, table: Standings, to: str | None) -> None:
        """Unless someone has asked, it is routine: the finale shows the table when its time has come."""
        current, colour = self._current, "grey" if to else "gold"
        for key, rows in (("evening_table", table.rows), ("evening_teams", table.teams)):
            if rows:
                current.post(
                    current.voice.line(phrase(key, rows=table_entries(rows)), to, colour, routine=not to)
                )


def table_entries(rows: Sequence[StandingsRow]) -> list[Phrase]:
    return [
        phrase("table_entry", rank=row.rank, name=row.name, points=row.points) for row in rows[:_ROWS_SAID]
    ]


def _rows(rows: Sequence[StandingsRow]) -> tuple[tuple[int, str, int], ...]:
    return tuple((row.rank, row.name, row.points) for row in rows)
