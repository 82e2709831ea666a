"""Carries out the chat commands that concern the room and its past, and not the game in hand."""

import contextlib
from collections.abc import Mapping, Sequence
from itertools import chain
from typing import Any

from worldhost.errors import UserError
from worldhost.games.crosswords.boardfile import add_form
from worldhost.games.table import naming
from worldhost.games.table.facts import Arrived, Departed
from worldhost.games.table.host_commands import make_one
from worldhost.games.table.step import AskRoom, KeepForm, Step
from worldhost.port import BUILT_IN, Forget, TellCode
from worldhost.room.controls import Controls
from worldhost.room.evening import table_entries
from worldhost.room.identities import Identities
from worldhost.room.input_filter import InputFilter
from worldhost.store.journal import Combined, Erased, Journal, Rank, RoomNote, SeasonBegun
from worldhost.store.standings import Standings
from worldhost.text.folding import one_line
from worldhost.text.wording import Phrase, phrase

TOP_RANKS = 10
MAX_SEASON_NAME = 40
_CHAT = "chat"  # the key of its note in the journal

Known = tuple[str, str]  # a person's id and name


class RoomCommands:
    def __init__(
        self, room: Controls, identities: Identities, names: InputFilter, notes: Mapping[str, str]
    ) -> None:
        self.chat = notes.get(_CHAT, "on")  # or "off", or "screen": on, and on the shared screen too
        self._room, self._identities, self._names = room, identities, names

    def list_top(self, person: str) -> None:
        game = self._room.match.game
        self._room.errand(
            lambda journal: journal.ranks(game, TOP_RANKS),
            lambda ranks: self._room.say(_top(ranks), person, "grey"),
            person,
        )

    def carry_out(self, ask: AskRoom) -> None:
        commands = {
            "me": self._me,
            "season": self._season,
            "chat": self._chat,
            "erase": self._erase,
            "merge": self._merge,
        }
        commands[ask.command](ask.by, one_line(ask.argument))

    def keep_form(self, wanted: KeepForm) -> None:
        room = self._room
        board, programme = room.match.setup.board, room.lineup.current
        answer = next(word.answer for word in board.words if word.question == wanted.question)

        def add(_: Journal) -> bool:
            for path in programme.own_files_of(board):
                with contextlib.suppress(UserError):
                    add_form(path, wanted.question, wanted.form, answer)
                    return True
            return False

        def tell(is_kept: bool) -> None:
            if is_kept:
                room.lineup.learn(board, wanted.question, wanted.form)
            for host in room.match.state.hosts:
                room.say(phrase("form_kept" if is_kept else "form_not_kept", form=wanted.form), host, "grey")

        room.errand(add, tell)

    def _me(self, by: str, _: str) -> None:
        if self._identities.address(by)[0] == BUILT_IN:
            self._room.command(by, TellCode)
        else:
            self._room.say(phrase("me_elsewhere"), by, "grey")

    def _season(self, by: str, name: str) -> None:
        room = self._room

        def tell(table: Standings) -> None:
            key = "season_table" if table.rows else "season_empty"
            room.say(phrase(key, rows=table_entries(table.rows)), by, "grey")

        def begin(present: Standings) -> None:
            if present.title.casefold() == name.casefold():  # as after a second tap
                room.say(phrase("season_already", name=name), by, "red")
            else:
                room.keep(SeasonBegun(name))
                room.say(phrase("season_begun", name=name))
                if (
                    room.match.state.running and room.match.state.tallied
                ):  # it would go on counting for the old
                    room.open(room.lineup.turn(onward=False))

        if len(name) > MAX_SEASON_NAME:
            room.say(phrase("season_name_too_long", limit=MAX_SEASON_NAME), by, "red")
        else:
            room.errand(lambda journal: journal.standings("season", TOP_RANKS), begin if name else tell, by)

    def _chat(self, by: str, mode: str) -> None:
        self.chat = mode
        self._room.keep(RoomNote(_CHAT, self.chat))
        self._room.say(phrase(f"chat_{self.chat}"))

    def _erase(self, by: str, name: str) -> None:
        def erase(found: Known | None) -> None:
            if found is None:
                self._room.say(phrase("nobody_in_results", name=name), by, "red")
                return
            self._room.keep(Erased(found[0]))
            self._room.command(found[0], Forget)
            self._names.forget(found[0])
            self._room.say(phrase("erased", name=found[1]), by)

        self._room.errand(lambda journal: _named(journal, name), erase, by)

    def _merge(self, by: str, both: str) -> None:
        """For a name that is only in past results."""
        state, pairs = self._room.match.state, list(naming.halves(both))
        names = chain.from_iterable(pairs)
        here = {name: (each.id, each.name) for name in names for each in naming.exactly(state, name)[:1]}

        def find(journal: Journal) -> tuple[Known, Known] | None:
            found = ([here.get(name) or _named(journal, name) for name in pair] for pair in pairs)
            return next(((old, new) for old, new in found if old and new), None)

        def merge(found: tuple[Known, Known] | None) -> None:
            person = self._identities.person
            if found is None or person(found[0][0]) == person(found[1][0]):
                self._room.say(phrase("merge_needs_two"), by, "red")
                return
            (old, old_name), (new, name) = found
            old, new, people = person(old), person(new), self._room.match.state.people
            for each in (people[each] for each in (old, new) if each in people):
                if each.host or each.banned:
                    key = "is_banned" if each.banned else "host_cannot_play"
                    self._room.say(phrase(key, name=each.name), by, "red")
                    return
            if old in people:
                self._room.act(lambda step: _hand_over(step, old, (new, name)))
            else:
                self._room.keep(Combined(old, new))
                self._identities.merge(old, new)
                self._room.say(phrase("merged_past", old=old_name, name=name), by)

        self._room.errand(find, merge, by)


def _hand_over(step: Step[Any], old: str, new: Known) -> None:
    """Someone of this game goes on as someone whom it may not know yet."""
    if new[0] not in step.state.people:
        step.record(Arrived(*new))
        step.record(Departed(new[0]))
    make_one(step, step.state.people[old], step.state.people[new[0]])


def _named(journal: Journal, name: str) -> Known | None:
    return journal.person_named(name) or journal.person_named(name.removeprefix("@"))


def _top(ranks: Sequence[Rank]) -> Phrase:
    entries = [
        phrase("top_entry", rank=rank.rank, name=rank.name, wins=rank.wins, points=rank.points)
        for rank in ranks
    ]
    return phrase("top" if ranks else "no_top", ranks=entries)
