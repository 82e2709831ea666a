"""Searches for the chat line that takes a room longest: its door, parser, rules, wording and stage.

The room has 100 people and a 16 by 16 game in which every clue is open. Each command is tried with each
awkward argument, from a host, the player in turn and a visitor. Then the slowest lines are mutated.
"""

import time
from collections.abc import Iterator
from itertools import chain
from random import Random
from typing import NamedTuple

from tools.bench.servers import BOARD
from worldhost.daemon.planner import Planner
from worldhost.games.crosswords.board import cubes_of
from worldhost.port import Entered, Said, WorldUp
from worldhost.room.lobby import first_setup
from worldhost.room.room import Room
from worldhost.text import folding, names
from worldhost.text.commands import split_command
from worldhost.wire.messages import MAX_LINE_CHARACTERS

PEOPLE, PLAYERS = 100, 10
SPEAKERS = {"host": str(PEOPLE - 1), "player": "0", "visitor": "50"}
_SLOW_CLOCKS = {"ask_seconds": 86400, "picture_seconds": 86400, "time_limit_minutes": 10000}
_PIECES = (
    *("a", "a ", "a,", "1", "1 ", "9,", "+", "= ", "(", "!", "Guest ", "Guest 4", "é", "é ", "e\u0301\u0302"),
    *("ﷺ", "ﷺ ", "㍿", "ǆ,", "Ω", "я ", "한", "한,", "١", "😀", "a\u200d", "\u0301", "\u202e", "½", "ᾂ"),
)
_DISTINCT = [(0xC0, 1), (0x1E00, 1), (0x1F00, 2), (0x4E00, 1), (0xAC00, 2), (0xFBEA, 1), (0xFD50, 1)]
_KEPT = 12


class Timed(NamedTuple):
    seconds: float
    speaker: str
    line: str


class Stand:
    """A room that is set up anew whenever a line has changed its game."""

    def __init__(self) -> None:
        self.plan = Planner().plan({"board": BOARD, "settings": _SLOW_CLOCKS})
        self.setup = first_setup(self.plan)
        self._set_up()

    def time(self, speaker: str, line: str, tries: int = 1) -> Timed:
        line = line[:MAX_LINE_CHARACTERS]
        return Timed(min(self._seconds(SPEAKERS[speaker], line) for _ in range(tries)), speaker, line)

    def _seconds(self, person: str, line: str) -> float:
        self._now += 1.01  # under the flood limit
        folding._fold_letter.cache_clear()  # as if nobody had ever typed these letters
        names.likeness.cache_clear()
        for known in self._room.state.people.values():
            names.likeness(known.name)
        began = time.thread_time()
        self._room.handle("web", Said(person, line), self._now)
        batch = self._room.take()
        seconds = time.thread_time() - began
        if batch.records or self._now > 80000:
            self._set_up()
        return seconds

    def _set_up(self) -> None:
        self._room, self._now = Room("main", self.plan, ["web"], Random(1)), 0.0
        board, host = self.setup.board, SPEAKERS["host"]
        shown = [cube for word in board.words for cube in cubes_of(word, board.size)[1:]]
        for event in (
            WorldUp(),
            *(Entered(str(n), f"Guest {n}", host=str(n) == host) for n in range(PEOPLE)),
            *(Said(str(n), "!join") for n in range(PLAYERS)),
            Said(host, "!start"),
            *(Said(host, f"!reveal {cube}") for cube in shown),
        ):
            self._room.handle("web", event, self._now)
        self._room.take()


def slowest_of_each_kind(seconds: float) -> dict[str, float]:
    """In milliseconds."""
    slowest: dict[str, float] = {}
    for timed in search(seconds, 1):
        slowest.setdefault("host" if timed.speaker == "host" else "guest", timed.seconds * 1000)
    return slowest


def _command(timed: Timed) -> str:
    return (split_command(folding.one_line(timed.line)) or ("",))[0][:8]


def search(seconds: float, seed: int) -> list[Timed]:
    """The slowest that were found, the slowest first. Each time is the least of five tries."""
    stand, rng, deadline = Stand(), Random(seed), time.monotonic() + seconds
    found = [stand.time(speaker, line) for line in _first_lines(stand) for speaker in SPEAKERS]
    slowest = _slowest([stand.time(*timed[1:], 5) for timed in _slowest(found)])
    while time.monotonic() < deadline:
        _, speaker, line = rng.choice(slowest)
        timed = stand.time(speaker, _mutated(line, rng))
        if timed.seconds > min(each.seconds for each in slowest if each.speaker == speaker):
            slowest = _slowest([*slowest, stand.time(*timed[1:], 5)])
    return slowest


def _first_lines(stand: Stand) -> Iterator[str]:
    board = stand.setup.board
    answers = sorted((word.answer for word in board.words), key=lambda answer: (" " in answer, -len(answer)))
    awkward = [piece * MAX_LINE_CHARACTERS for piece in _PIECES]
    for first, spacing in _DISTINCT:
        letters = [chr(first + n) for n in range(MAX_LINE_CHARACTERS)]
        awkward.append(("" if spacing == 1 else ",").join(letters))
    hidden = [cubes_of(word, board.size)[0] for word in board.words]
    yield from (*awkward, " ".join(answers[:12]), ",".join(answers), f"{hidden[0]} {hidden[-1]}", "pass")
    yield from (f"!{text}" for text in awkward)
    for command in stand.setup.game.commands:
        yield from (command.example, f"!{command.name}")
        if " " in command.usage:
            for text in ("Guest 5", "Guset 5", "Guest", "7", "venice", *awkward):
                yield f"!{command.name} {text}"
                if command.usage.count(" ") > 1:
                    yield from (f"!{command.name} 7 {text}", f"!{command.name} {text[:380]} +3")


def _mutated(line: str, rng: Random) -> str:
    start = rng.randrange(len(line) + 1)
    end = rng.choice([start, start + 1, rng.randint(start, len(line))])
    piece = rng.choice([*_PIECES, "", line[start:end], chr(rng.randrange(0xA0, 0xD800))])
    return line[:start] + piece * rng.choice([1, 1, 2, 10, 100]) + line[end:]


def _slowest(found: list[Timed]) -> list[Timed]:
    """A few for each speaker, one to a command, so that the search does not settle on one kind of line."""
    kinds = {(timed.speaker, _command(timed)): timed for timed in sorted(found)}
    ranked = sorted(kinds.values(), reverse=True)
    kept = ([timed for timed in ranked if timed.speaker == speaker][:_KEPT] for speaker in SPEAKERS)
    return sorted(chain(*kept), reverse=True)
