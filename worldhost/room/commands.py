"""Carries out the chat commands that concern the room and its past, and not the game in hand."""

from collections.abc import Callable, Mapping, Sequence
from itertools import chain
from typing import Any

from worldhost.agenda.signals import Input, NextAsked
from worldhost.games.table import naming, presence
from worldhost.games.table.host_commands import make_one
from worldhost.games.table.step import AskRoom, KeepForm, NextGame, Step
from worldhost.port import BUILT_IN, Dress, ShowGesture, TellCode
from worldhost.rates import Windows
from worldhost.room.current import CurrentGame
from worldhost.room.evening import EveningNews, table_entries
from worldhost.room.mail import Mail
from worldhost.room.name_commands import NameCommands
from worldhost.stage.figures import COLOURS, MASKS
from worldhost.store.classes import had_class, is_for_class
from worldhost.store.journal import Journal
from worldhost.store.records import Combined, RoomNote, SeasonBegun
from worldhost.store.standings import Rank, Standings, StandingsRow
from worldhost.text.folding import one_line
from worldhost.text.wording import Phrase, phrase

TOP_RANKS = 10
MAX_SEASON_NAME = 40
GESTURES_IN_TEN_SECONDS = 4
_CHAT = "chat"  # the key of its note in the journal

Known = tuple[str, str]  # a person's id and name


class RoomCommands:
    def __init__(
        self,
        current: CurrentGame,
        names: NameCommands,
        news: EveningNews,
        tell_agenda: Callable[[Input], None],
        notes: Mapping[str, str],
    ) -> None:
        self.chat = notes.get(_CHAT, "on")  # or "off", or "screen": on, and on the shared screen too
        self._current, self._identities, self._names = current, current.identities, names
        self._news, self._tell_agenda = news, tell_agenda
        self._gestures = Windows(GESTURES_IN_TEN_SECONDS)
        current.display.add_to_bulletin(chat=self.chat == "screen")

    def list_top(self, person: str) -> None:
        game, visible = self._current.match.game, self._visible_to(person)

        def read(journal: Journal) -> list[Rank]:
            return visible(journal, lambda limit: journal.ranks(game, limit))

        self._current.job(read, lambda ranks: self._current.say(_top(ranks), person, "grey"), person)

    def carry_out(self, ask: AskRoom, now: float) -> None:
        commands = {
            "evening": lambda by, _: self._news.tell(by),
            "me": self._me,
            "gesture": lambda by, name: self._gesture(by, name, now),
            "mask": self._mask,
            "season": self._season,
            "chat": self._chat,
            "merge": self._merge,
            "erase": self._names.erase,
            "rename": self._names.rename,
            "names": self._names.set_mode,
        }
        commands[ask.command](ask.by, one_line(ask.argument))

    def keep_form(self, wanted: KeepForm, name: str) -> None:
        """Write an accepted answer to the file of the present board, which has that name."""
        current, setup, files = self._current, self._current.match.setup, self._current.plan.boards
        if current.is_co_host(wanted.by):
            files = files.for_co_hosts(current.name)

        def add(_: Journal) -> bool:
            return files.add_form(setup.game, name, setup.board, wanted.question, wanted.form)

        def tell(is_kept: bool) -> None:
            for host in current.state.hosts:
                current.say(
                    phrase("form_kept" if is_kept else "form_not_kept", form=wanted.form), host, "grey"
                )

        current.job(add, tell)

    def _me(self, by: str, _: str) -> None:
        if self._identities.address(by)[0] == BUILT_IN:
            self._current.command(by, TellCode)
        else:
            self._current.say(phrase("me_elsewhere"), by, "grey")

    def _gesture(self, by: str, name: str, now: float) -> None:
        window = self._gestures.of(by, now)
        if window.admit(now):
            self._current.post(Mail(None, ShowGesture(self._current.state.name(by), name)))
        elif window.refusals == 1:
            self._current.say(phrase("gestures_too_fast"), by, "grey")

    def _mask(self, by: str, chosen: str) -> None:
        mask, colour = (next((w for w in chosen.split() if w in known), "") for known in (MASKS, COLOURS))
        if self._identities.address(by)[0] == BUILT_IN:
            self._current.command(by, lambda local: Dress(local, mask, colour))
        else:
            self._current.say(phrase("mask_elsewhere"), by, "grey")

    def _season(self, by: str, name: str) -> None:
        current = self._current

        visible = self._visible_to(by)

        def read(journal: Journal) -> list[StandingsRow]:
            return visible(journal, lambda limit: journal.standings("season", limit).rows)

        def tell(rows: list[StandingsRow]) -> None:
            current.say(
                phrase("season_table" if rows else "season_empty", rows=table_entries(rows)), by, "grey"
            )

        def begin(present: Standings) -> None:
            if present.title.casefold() == name.casefold():  # as after a second tap
                current.say(phrase("season_already", name=name), by, "red")
            else:
                current.keep(SeasonBegun(name))
                current.say(phrase("season_begun", name=name))
                if current.state.running and current.state.tallied:  # it would go on counting for the old
                    self._tell_agenda(NextAsked(NextGame()))

        if len(name) > MAX_SEASON_NAME:
            current.say(phrase("season_name_too_long", limit=MAX_SEASON_NAME), by, "red")
        elif name:
            current.job(lambda journal: journal.standings("season", 0), begin, by)
        else:
            current.job(read, tell, by)

    def _visible_to(self, person: str) -> Callable[[Journal, Callable[[int], list[Any]]], list[Any]]:
        """Return what reads the best rows of a table for this person. A class's pupil gets only their own."""
        state = self._current.state
        is_host, is_class = person in state.hosts, is_for_class([state.settings])

        def visible(journal: Journal, rows: Callable[[int], list[Any]]) -> list[Any]:
            if is_host or not (is_class or journal.ask(had_class)):
                return rows(TOP_RANKS)
            own = journal.person_named(person)  # as the results have them, which may be another name
            return [row for row in rows(-1) if own and row.name == own[1]]

        return visible

    def _chat(self, by: str, mode: str) -> None:
        self.chat = mode
        self._current.keep(RoomNote(_CHAT, self.chat))
        self._current.display.add_to_bulletin(chat=mode == "screen")
        self._current.say(phrase(f"chat_{self.chat}"))

    def _merge(self, by: str, both: str) -> None:
        """For a name that is only in past results."""
        state, pairs = self._current.match.state, list(naming.halves(both))
        names = chain.from_iterable(pairs)
        here = {name: (each.id, each.name) for name in names for each in naming.exactly(state, name)[:1]}

        def find(journal: Journal) -> tuple[Known, Known] | None:
            found = ([here.get(name) or _named(journal, name) for name in pair] for pair in pairs)
            return next(((old, new) for old, new in found if old and new), None)

        def merge(found: tuple[Known, Known] | None) -> None:
            person = self._identities.person
            if found is None or person(found[0][0]) == person(found[1][0]):
                self._current.say(phrase("merge_needs_two"), by, "red")
                return
            (old, old_name), (new, name) = found
            old, new, people = person(old), person(new), self._current.match.state.people
            for each in (people[each] for each in (old, new) if each in people):
                if each.host or each.banned:
                    key = "is_banned" if each.banned else "host_cannot_play"
                    self._current.say(phrase(key, name=each.name), by, "red")
                    return
            if old in people:
                self._current.act(lambda step: _hand_over(step, old, (new, name)))
            else:
                self._current.keep(Combined(old, new))
                self._identities.merge(old, new)
                self._news.show()
                self._current.say(phrase("merged_past", old=old_name, name=name), by)

        self._current.job(find, merge, by)


def _hand_over(step: Step[Any], old: str, new: Known) -> None:
    """Someone of this game goes on as someone whom it may not know yet."""
    make_one(step, step.state.people[old], presence.know(step, *new))


def _named(journal: Journal, name: str) -> Known | None:
    return journal.person_named(name) or journal.person_named(name.removeprefix("@"))


def _top(ranks: Sequence[Rank]) -> Phrase:
    entries = [
        phrase("top_entry", rank=rank.rank, name=rank.name, wins=rank.wins, points=rank.points)
        for rank in ranks
    ]
    return phrase("top" if ranks else "no_top", ranks=entries, game=phrase("name"))
