"""What a room is to play. A plan names its boards and lists, and holds none of their content."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

from msgspec import Struct, json

from worldhost.agenda.schedule import Schedule
from worldhost.games.registry import DEFAULT_GAME, load_game, read_settings
from worldhost.games.table.game import AnyGame
from worldhost.games.table.state import TableSettings

ALL_LISTS = "all"  # the whole word bank
BREAK_SECONDS = 60  # rule V1
MAX_EVENING_GAMES = 20


class Play(Struct, frozen=True):
    """A game as a host asks for it."""

    game: str = DEFAULT_GAME
    settings: dict[str, Any] = {}  # the preset is one of them
    board: str = ""
    words: tuple[str, ...] = ()  # lists that give it a new board


def plain_settings(game: AnyGame, written: Any, source: Path | None = None) -> dict[str, Any]:
    """Settings as a file or form gives them, checked and in the one form in which a plan keeps them."""
    settings = read_settings(game, written, source)
    keys = (key.strip().lower().replace("-", "_") for key in written)
    return {key: json.decode(json.encode(getattr(settings, key))) for key in keys}


class BoardOrder(NamedTuple):
    """Where a game's board is to come from: the named one, or else the lists, or else the playlist."""

    game: str
    name: str = ""
    words: tuple[str, ...] = ()
    playlist: tuple[str, ...] = ()
    language: str = "en"
    is_typed: bool = False  # a host typed the name, which may be a title. No other board will do.
    keeps: str | None = None  # the version of the lobby's board, which stays if it is still right
    title: str = ""  # of a lobby's board from before 1.2.0, which is known by nothing else
    co_hosts_of: str = ""  # the room, if one of its co-hosts typed the name
    level: str = ""  # of the words that are taken from the lists


class Delivery(NamedTuple):
    """The answer to an order."""

    board: Any = None
    name: str = ""  # empty for a board that was made from lists
    version: str = ""  # of those lists
    trouble: Any = None  # a UserError, if the board is a stand-in for the one that was ordered


class Upcoming(NamedTuple):
    """A game that the room could open."""

    play: Play
    game: AnyGame
    settings: TableSettings  # with all that its evening adds
    order: BoardOrder
    evening: int = 0  # the number of its evening, if it has one
    place: int = 0  # within that evening, from 0


class Plan(Struct, frozen=True):
    play: Play = Play()  # the room's own game, for when there is no evening
    playlist: tuple[str, ...] = ()  # that game's boards; with none, the shipped ones
    language: str = "en"
    # The evening's games, time and teams, each on its own.
    games: tuple[Play, ...] = ()
    schedule: Schedule | None = None
    teams: tuple[str, ...] = ()

    def own_game(self) -> Upcoming:
        """A board that was chosen for it joins its playlist."""
        play, game = self.play, load_game(self.play.game)
        playlist = tuple(dict.fromkeys(filter(None, (play.board, *self.playlist))))
        settings = read_settings(game, play.settings)
        order = BoardOrder(
            game.name, "", play.words, playlist, self.language, level=game.word_level(settings)
        )
        return Upcoming(play, game, settings, order)

    def games_after(self, played: Sequence[Play]) -> list[Play]:
        """The evening's games that are still to come, also if the plan has changed since these began."""
        coming, changed = dict(enumerate(self.games)), {}
        for place, done in enumerate(played):
            if (same := next((n for n, each in coming.items() if each == done), None)) is not None:
                del coming[same]
            else:
                changed[place] = done.game
        # A game of the same kind in the place of one that was played is that one, edited.
        return [each for place, each in coming.items() if changed.get(place) != each.game]

    def evening_game(self, play: Play, evening: int = 0, place: int = 0) -> Upcoming:
        """It has its own board, or else a new one."""
        game = load_game(play.game)
        settings = {"break_seconds": BREAK_SECONDS, **game.evening_settings, **play.settings}
        if self.schedule:  # or the first to come would start it without the others
            settings = {"start": "host"} | settings | {"start_seconds": None}
        is_new = game.takes_words and not play.board
        words = (play.words or self.play.words or (ALL_LISTS,)) if is_new else ()
        playlist = self.playlist if play.game == self.play.game and not play.board else ()
        in_full = read_settings(game, settings | {"teams": list(self.teams)})
        order = BoardOrder(
            game.name, play.board, words, playlist, self.language, level=game.word_level(in_full)
        )
        return Upcoming(play, game, in_full, order, evening, place)


def evening_minutes(games: Sequence[Upcoming], boards: Sequence[Any] = ()) -> float:
    """Return how long an evening is expected to last, with each game's board where that is known."""
    breaks = sum(each.settings.break_seconds or 0 for each in games[:-1])
    played = zip(games, boards or [None] * len(games), strict=True)
    return sum(each.game.expected_minutes(each.settings, board) for each, board in played) + breaks / 60
