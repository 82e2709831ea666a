"""Keeps what one room's clients were told, and holds it against the journal after a kill."""

import contextlib
import time
from collections import Counter
from random import Random

import msgspec

from tests.support.daemons import Guest
from tools.crash.victim import UNSYNCED
from worldhost.bots.client import BotClient
from worldhost.bots.names import bot_name
from worldhost.games.registry import shipped_boards
from worldhost.games.table.facts import Finished, Tallied
from worldhost.games.table.match import Match, replay
from worldhost.games.table.places import evening_points
from worldhost.games.table.policy import Character
from worldhost.store import scores
from worldhost.store.checking import verify
from worldhost.store.database import FAULTS, read_only
from worldhost.store.history import read_game
from worldhost.store.standings import read_table
from worldhost.wire import messages as wire
from worldhost.wire.connection import Lost, NotSent

BOTS = 4
SPEED = 60
EVENING_GAMES = 3
MOST_CLOCK_LAG = 2.5  # seconds: one is promised, and the rest allows for a busy machine


class _KeepingBot(BotClient):
    def __init__(self, *given, **options):
        self.arrivals = []
        super().__init__(*given, **options)

    def _receive(self, arrivals):
        self.arrivals += arrivals
        super()._receive(arrivals)


class Witness:
    """Of a room in which bots play."""

    def __init__(self, game, address, journal, rng):
        self.journal = journal
        self.guest = Guest(address, "Witness", bot=True)
        self.faults = []
        self.views_checked = self.games = self.results = 0
        self._bots = self._make_bots(game, address, rng)
        self._onlooker = Guest(address, "Onlooker")  # bots alone start no game
        self._rows, self._books = [], None
        self._declared, self._evenings = {}, {}  # by game
        self._is_evening_over = False

    def clients(self):
        return [self.guest.connection.run(), self._onlooker.connection.run(), *(b.run() for b in self._bots)]

    def is_ready(self):
        return bool(self.guest.got(wire.View)) and not self.guest.mirror.hud.paused

    def start_next_evening(self):
        if self._is_evening_over:
            self._onlooker.say("!start")

    def is_cut_off(self):
        for client in (self.guest, *self._bots):
            heard = (each for each in reversed(client.arrivals) if not isinstance(each, NotSent))
            if not isinstance(next(heard, Lost()), Lost):
                return False
        return True

    def summary(self):
        evenings = len(set(self._evenings.values()) - {0})
        played = f"{self.games} games, {self.results} results" + (
            f" in {evenings} evenings" if evenings else ""
        )
        return f"{played}, {self.views_checked} views checked"

    def check(self, stopped_at):
        """`stopped_at` is when the daemon last had its disk."""
        if self.journal.with_name(UNSYNCED).exists():
            self.faults.append("a step was committed without a sync")
        with read_only(self.journal) as database:
            rows = database.execute("SELECT * FROM steps ORDER BY game, step").fetchall()
            if rows[: len(self._rows)] != self._rows:
                self.faults.append("the journal's past has changed")
            since = self._rows[-1][:2] if self._rows else (1, 0)
            games = [read_game(database, number) for number in range(since[0], rows[-1][0] + 1)]
            self._check_views(games, since)
            self._check_results(database, games)
            self._check_clock(games[-1], stopped_at)
            try:
                verify(database)
            except FAULTS as error:
                self.faults.append(f"the journal is damaged: {error}")
        bill = replay(games[-1].setup, games[-1].history).bill
        self._is_evening_over = bool(bill and bill.last)
        self._rows, self.games = rows, rows[-1][0]
        for client in (self.guest, self._onlooker, *self._bots):
            client.arrivals.clear()

    def _make_bots(self, game, address, rng):
        boards = [game.read_board(path) for path in shipped_boards(game).values()]
        characters = [Character(Random(rng.random()), boards=boards) for _ in range(BOTS)]
        return [
            _KeepingBot(address, bot_name(n), game, each, speed=SPEED) for n, each in enumerate(characters)
        ]

    def _check_views(self, games, since):
        true = list(_true_views(games, since))
        for client in (self.guest, *self._bots):
            for private in (False, True):
                told = _views_sent(client, games, private)
                self.views_checked += len(told)
                if not _in_order(told, [views[private] for views in true]):
                    kind = "private" if private else "public"
                    self.faults.append(f"a client was sent a {kind} view that the journal does not hold")
        for first in _views_sent(self.guest, games, False)[:1]:
            if self._books not in (None, _books(first)):
                self.faults.append("a restart changed a score or a seat")
        is_running = replay(games[-1].setup, games[-1].history).running  # or the next may open unseen
        self._books = _books(true[-1][False][0]) if is_running else None

    def _check_results(self, database, games):
        for saved in games:
            rows = {}
            for fact in (fact for entry in saved.history for fact in entry.facts):
                if isinstance(fact, Finished | Tallied):
                    own = {standing.person: standing for standing in fact.standings}
                    self._declared[saved.number] = rows = own if isinstance(fact, Finished) else rows | own
                    self._evenings[saved.number] = saved.evening
        tables = {evening: Counter() for evening in self._evenings.values() if evening}
        for game, rows in self._declared.items():
            kept = {row.person: row.points for row in scores.rows_of(database, game) if not row.is_team}
            if kept != {person: standing.points for person, standing in rows.items()}:
                self.faults.append("a finished game has no result, or another")
            tables.get(self._evenings[game], Counter()).update(evening_points(list(rows.values())))
        for evening, points in tables.items():
            if {
                row.person: row.points for row in read_table(database, f"evening {evening}", -1).rows
            } != points:
                self.faults.append("an evening's table is not the sum of its games")
        if any(
            games > EVENING_GAMES for evening, games in Counter(self._evenings.values()).items() if evening
        ):
            self.faults.append("a game of an evening was played twice")
        self.results = len(self._declared)

    def _check_clock(self, saved, stopped_at):
        """Among bots each step saves the time."""


class ClockWitness(Witness):
    """Of a room in which one player sits through a long turn."""

    def __init__(self, *given):
        super().__init__(*given)
        self.worst_lag = 0.0
        self._shown = self._ends_at = self._saved_left = None
        receive = self.guest._receive

        def watch(arrivals):
            receive(arrivals)
            for hud in (arrival.hud for arrival in arrivals if isinstance(arrival, wire.Status)):
                if hud.seconds and hud.seconds > 60:
                    self._shown = self._shown or hud.seconds
                    self._ends_at = None if hud.paused else time.monotonic() + hud.seconds

        self.guest.connection._receive = watch

    def is_ready(self):
        return self._ends_at is not None

    def summary(self):
        return f"the saved clock was at most {self.worst_lag:.2f} s behind"

    def _make_bots(self, *_):
        return []

    def _check_clock(self, saved, stopped_at):
        if self._saved_left and not 0 <= round(self._saved_left - self._shown, 1) < 1:
            self.faults.append("the countdown did not go on from the saved clock")
        self._saved_left = Match(saved.setup, Random(), saved.history).due - saved.at
        self.worst_lag = max(self.worst_lag, lag := self._saved_left - (self._ends_at - stopped_at))
        if lag > MOST_CLOCK_LAG:
            self.faults.append("the clock was not saved")
        self._shown = self._ends_at = None


def _true_views(games, since):
    """After each step from `since` on: the public view, and the private views of all who are there."""
    for saved in games:
        game = saved.setup.game
        state = replay(saved.setup, ())
        for step, entry in enumerate(saved.history, 1):
            for fact in entry.facts:
                fact.apply(state, entry.at)
            if (saved.number, step) >= since:
                state.derived.clear()
                state.derived_from_scores.clear()
                private = [_as_sent(game.private(state, each)) for each in state.present.values() if each.bot]
                yield [_as_sent(game.public(state))], private


def _as_sent(view):
    """The values of a phrase lose their types on the wire."""
    return msgspec.msgpack.decode(msgspec.msgpack.encode(view), type=type(view))


def _in_order(told, true):
    place = 0
    for view in told:
        while place < len(true) and view not in true[place]:
            place += 1
    return place < len(true) or not told


def _views_sent(client, games, private):
    """Each as the view of whichever of these games it fits, or else as None."""

    def typed(view):
        for game in {saved.setup.game for saved in games}:
            with contextlib.suppress(msgspec.ValidationError):
                return msgspec.convert(view, game.view_types[private], str_keys=True)
        return None

    return [typed(m.view) for m in client.arrivals if isinstance(m, wire.View) and m.private == private]


def _books(view):
    return view and [
        (line.person, line.seat, line.points) for line in (*view.table.players, *view.table.visitors)
    ]
