"""Cross Words & Memory, as the rest of worldhost sees it."""

import math
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

from worldhost.games.crosswords import (
    awarding,
    ending,
    facts,
    hosting,
    inputs,
    looking_back,
    party_facts,
    turns,
    views,
)
from worldhost.games.crosswords.board import Board
from worldhost.games.crosswords.boardfile import add_form, glance, read_board
from worldhost.games.crosswords.bot import CrosswordsBot
from worldhost.games.crosswords.commands import COMMANDS
from worldhost.games.crosswords.foreign import tell_language
from worldhost.games.crosswords.settings import PRESETS, CrosswordsSettings
from worldhost.games.crosswords.staging import PARTY_SIGNS, SIGNS, CrosswordsStaging, status_of
from worldhost.games.crosswords.state import Crosswords
from worldhost.games.crosswords.styles import aloud, party, private
from worldhost.games.crosswords.views import CrosswordsPrivate, CrosswordsPublic
from worldhost.games.table.common_props import lobby_status
from worldhost.games.table.course import HOSTLESS_SECONDS
from worldhost.games.table.facts import Fact, verdict
from worldhost.games.table.game import Acceptable, Game, Secret
from worldhost.games.table.state import Person
from worldhost.games.table.step import Step, Timer
from worldhost.shipped import shipped
from worldhost.text.catalogue import ENGLISH
from worldhost.text.commands import split_command
from worldhost.text.folding import answer_key
from worldhost.text.wording import Phrase, Wording, phrase, words_in

DEFAULT_BOARD = "venice"
_STYLES = {"public": aloud.STYLE, "private": private.STYLE, "party": party.STYLE}
_TURNS_A_WORD, _TURNS_A_PAIR, _ROUNDS_A_WORD = 1.5, 1.0, 0.7


class CrosswordsGame(Game[Crosswords, CrosswordsPublic, CrosswordsPrivate]):
    name = "crosswords"
    folder = Path(__file__).parent
    settings_type = CrosswordsSettings
    presets = PRESETS
    board_type = Board
    takes_words = True
    facts = (*facts.FACTS, *party_facts.FACTS)
    commands = COMMANDS
    view_types = (CrosswordsPublic, CrosswordsPrivate)

    read_board = staticmethod(read_board)
    add_form = staticmethod(add_form)
    on_line = staticmethod(inputs.on_line)
    on_click = staticmethod(inputs.on_click)
    on_entered = staticmethod(inputs.on_entered)
    on_spoke = staticmethod(turns.come_back)
    end = staticmethod(ending.end)
    standings = staticmethod(ending.standings)
    min_players = staticmethod(views.min_players)
    public = staticmethod(views.public)
    private = staticmethod(views.private)
    concerned = staticmethod(views.concerned)
    look = staticmethod(views.look)
    staging = staticmethod(CrosswordsStaging)
    bot = staticmethod(CrosswordsBot)
    report = staticmethod(looking_back.report)

    def new(self, settings: CrosswordsSettings, board: Board) -> Crosswords:
        return Crosswords(settings=settings, board=board, style=_STYLES[settings.answers])

    def title_in(self, path: Path) -> str:
        return (glance(path) or read_board(path)).title

    def board_files(self) -> list[Path]:
        return sorted(shipped("boards").values(), key=lambda path: path.stem != DEFAULT_BOARD)

    def board_answers(self, board: Board) -> set[str]:
        return {word.answer for word in board.words}

    def word_level(self, settings: CrosswordsSettings) -> str:
        return "" if settings.level == "mixed" else settings.level

    def board_from(
        self, lists: Sequence[Path], played: Mapping[str, int], seed: int, language: str, level: str
    ) -> tuple[Board, list[str]]:
        from worldhost.games.crosswords.making.fresh import fresh_board  # slow to load

        last_played = {answer_key(answer): count for answer, count in played.items()}
        board, notes = fresh_board(lists, last_played, seed, language, level)
        return board, [note.message for note in notes]

    def practice_board(self, board: Board, questions: Collection[int], title: str) -> bytes:
        from worldhost.games.crosswords.making.missed import missed_board  # slow to load

        return missed_board(board, questions, title)

    def practice_settings(self, *, players: int, hosted: bool) -> dict[str, Any]:
        return {
            "preset": "show",
            "min_players": max(1, min(players, 3)),
            "mode": "assisted" if hosted else "auto",
            "first_turn_seconds": 300,
        }

    def expected_minutes(self, settings: CrosswordsSettings, board: Board | None) -> float:
        """Fitted to the games of four bots on the shipped boards."""
        words, pairs = (len(board.words), len(board.pictures)) if board else (20, 12)
        if settings.answers == "party":
            seconds = _ROUNDS_A_WORD * words * (settings.choose_seconds + 7 * settings.letter_seconds)
            seconds += settings.finale_seconds or 300
        else:
            turn, priority = 9 + settings.open_seconds, settings.priority_seconds
            memory = priority if settings.memory_seconds is None else settings.memory_seconds
            hunt = _TURNS_A_PAIR * pairs * (turn + memory)
            seconds = _TURNS_A_WORD * words * (turn + priority)
            seconds += hunt if settings.finale_seconds is None else min(hunt, settings.finale_seconds)
        return round(min(seconds / 60, settings.time_limit_minutes), 1)

    def has_progress(self, state: Crosswords) -> bool:
        return bool(state.opened_at) or super().has_progress(state)

    def carried(self, state: Crosswords) -> tuple[Fact, ...]:
        return (facts.ModeSet(state.hosts_mode, by_host=True),) if state.hosts_mode else ()

    def seat_count(self, state: Crosswords) -> int:
        return 0 if state.everyone_plays else state.settings.seats

    def on_opened(self, step: Step[Crosswords]) -> None:
        step.narrate(step.state.style.key("lobby_open"), "gold", title=self.title(step.state))

    def start(self, step: Step[Crosswords]) -> None:
        state = step.state
        ending.set_limit(step, step.after(60 * state.settings.time_limit_minutes))
        step.announce(
            "started", "gold", board=state.board.title, words=state.words_left, pairs=state.pairs_left
        )

    def settle(self, step: Step[Crosswords]) -> None:
        tell_language(step)
        ending.settle(step)

    def on_unseated(self, step: Step[Crosswords], person: Person) -> None:
        if person.id == step.state.turn and step.state.phase == "choose":
            turns.end_turn(step)

    def holds_back(self, state: Crosswords, person: Person, line: str) -> bool:
        typed = split_command(line) if person.host else None
        command = typed and self.commands.find(*typed, person.language, self.folder)
        if command and command.name == "accept":  # it names a right answer
            return True
        return state.running and state.style.holds_back(state, person, line)

    def timers(self, state: Crosswords) -> Iterable[Timer]:
        return [*ending.timers(state), *state.style.timers(state)] if state.running else ()

    def without_host(self, state: Crosswords) -> Timer | None:
        waits = state.assisted and state.running
        return Timer(state.hostless_since + HOSTLESS_SECONDS, hosting.go_auto) if waits else None

    def title(self, state: Crosswords) -> Phrase:
        return phrase("title", board=state.board.title)

    def advice(self, state: Crosswords, person: Person) -> Phrase:
        if person.id in state.queue:
            return phrase("advice_queued")
        who = "host" if person.host else "player" if state.plays(person.id) else "visitor"
        return phrase(state.style.key(f"advice_{who}" if state.running else f"advice_{who}_waiting"))

    def status(self, state: Crosswords, now: float) -> Iterator[Phrase]:
        if state.over:
            yield verdict(state)
        elif not state.running:
            key = state.style.key("status_lobby")
            yield lobby_status(len(state.players_here()), views.min_players(state), key)
        else:
            view = views.public(state)
            doing = status_of(view)
            if view.deadline is not None:
                doing = phrase("status_timed", status=doing, seconds=math.ceil(view.deadline - now))
            minutes = ending.minutes_left(state, now)
            yield phrase(
                "status_left", status=doing, words=state.words_left, pairs=state.pairs_left, minutes=minutes
            )

    def signs(self, state: Crosswords) -> Sequence[str]:
        return PARTY_SIGNS if state.everyone_plays else SIGNS

    def secrets(self, state: Crosswords) -> Sequence[Secret]:
        return self.secrets_in(state, words_in(ENGLISH, self.name))

    def secrets_in(self, state: Crosswords, words: Wording) -> Sequence[Secret]:
        wall = state.wall
        clues = {question: words.written(clue.text) for question, clue in wall.clues.items()}

        def place(cubes: Iterable[int]) -> str:
            return f"[{' '.join(map(str, cubes))}]"

        answers = [
            Secret(
                f"({question})",
                word.answer,
                f"{clues[question]} {place(wall.cubes[question])}",
                f"!award {question}" if state.running or question in state.solved else "",
                state.name(state.solved[question]) if question in state.solved else "",
                clues[question] if question in state.readable else "",
            )
            for question, word in wall.words.items()
        ]
        return answers + [
            Secret("", words.written(wall.tiles[pair.cubes[0]].called), place(pair.cubes))
            for pair in state.board.pictures
        ]

    def accepts(self, state: Crosswords) -> Sequence[Acceptable]:
        return list(awarding.acceptable(state)) if state.running else ()


GAME = CrosswordsGame()
