"""Turns what a host asks for into a programme. These functions may read boards from the disk."""

import dataclasses
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

from worldhost.errors import UserError, did_you_mean
from worldhost.games.crosswords.board import Board
from worldhost.games.registry import load_game, messages_of, read_settings
from worldhost.games.table.game import AnyGame
from worldhost.room.plan import ALL_LISTS, Item, Play
from worldhost.room.programme import Programme, shipped_playlist
from worldhost.text.wording import phrase_in
from worldhost.words.lists import lists_in, shipped_lists

BREAK_SECONDS = 60  # rule V1
_ONLY_ALONE = ("venice",)  # its clues speak of "the city", which only the board's title names


def takes_words(game: AnyGame) -> bool:
    return game.board_type is Board


def lists_for(game: AnyGame, names: Sequence[str], language: str, own: Iterable[Path]) -> tuple[Path, ...]:
    """By name: the room's own lists, and the shipped ones, in its language where there is one."""
    if not names:
        return ()
    if not takes_words(game):
        raise UserError(phrase_in("faults", "takes_no_words", game=game.name))
    native = {each.name.rpartition("/")[2]: each.path for each in lists_in(language)}
    known = {each.name: each.path for each in shipped_lists()} | native
    known |= {path.name.casefold(): path for path in own}
    found: list[Path] = []
    for name in names:
        if name.casefold() == ALL_LISTS:
            found += (path for name, path in native.items() if name not in _ONLY_ALONE)
        elif name.casefold() in known:
            found.append(known[name.casefold()])
        else:
            raise UserError(
                phrase_in("faults", "no_list", name=name[:50], hint=did_you_mean(name, [ALL_LISTS, *known]))
            )
    return tuple(dict.fromkeys(found))


def in_language(programme: Programme, language: str) -> Programme:
    """A room's own wording was written in its own language, and so were its shipped lists."""
    if language in ("", programme.language):
        return programme
    words = programme.words
    if words and words == lists_for(programme.game, [ALL_LISTS], programme.language, ()):
        words = lists_for(programme.game, [ALL_LISTS], language, ())
    messages = messages_of(programme.game, language)
    return dataclasses.replace(programme, language=language, messages=messages, words=words)


def playing(base: Programme, play: Play, board: Any = None) -> Programme:
    """`board` is the one that `play` names, if it has been read already."""
    game, programme = load_game(play.game), base
    if game is not base.game:  # a room's own wording was written for its own game
        messages, boards = messages_of(game, base.language), shipped_playlist(game)
        programme = dataclasses.replace(base, game=game, messages=messages, boards=boards, words=())
    boards = programme.boards
    if play.board:
        first = board or _read_board(programme, play.board)
        boards = (first, *(each for each in boards if each != first))
    words = lists_for(game, play.words, base.language, base.lists) or programme.words
    return dataclasses.replace(
        programme, settings=read_settings(game, play.settings), boards=boards, words=words
    )


def item(base: Programme, play: Play, *, is_timed: bool, board: Any = None) -> Item:
    """A game of an evening. It has its own board, or else a new one."""
    game = load_game(play.game)
    implied = {"break_seconds": BREAK_SECONDS, "teams": list(base.settings.teams), **game.evening_settings}
    settings = implied | play.settings
    if is_timed:  # or the first to come would start it without the others
        settings = {"start": "host"} | settings | {"start_seconds": None}
    programme = playing(base, Play(play.game, settings, play.board, play.words), board)
    if play.board:
        programme = dataclasses.replace(programme, boards=programme.boards[:1], words=())
    elif takes_words(game) and not programme.words:
        programme = dataclasses.replace(programme, words=lists_for(game, [ALL_LISTS], base.language, ()))
    return Item(play, programme)


def _read_board(programme: Programme, name: str) -> Any:
    files = programme.board_files()
    if name not in files:
        raise UserError(phrase_in("faults", "no_board", name=name[:50], hint=did_you_mean(name, files)))
    return programme.game.read_board(files[name])
