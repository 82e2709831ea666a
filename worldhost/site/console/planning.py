"""The console's calls about what a room plays: the next game, its boards and themes, and the evening."""

import asyncio
import hashlib
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

import msgspec
from aiohttp import web
from msgspec import Struct, structs

from worldhost.errors import UserError
from worldhost.games.registry import load_game, read_settings, words_for
from worldhost.games.table.state import TableSettings
from worldhost.room.plan import ALL_LISTS, Item, Play
from worldhost.room.programme import Programme
from worldhost.room.room import Room
from worldhost.site.console import drafts, forms
from worldhost.site.console.calls import Who, add_call, read_form
from worldhost.site.handling import DAEMON, room_name, room_of, words_of
from worldhost.site.lengths import evening_minutes, fixed_board, game_minutes
from worldhost.site.rooms import GameRunningError, OpenRoom
from worldhost.text.wording import words_in
from worldhost.words.lists import lists_in


class _Game(Struct, frozen=True):
    """As the form has it."""

    game: str
    settings: dict[str, str] = {}
    board: str = ""
    words: tuple[str, ...] = ()


class _Change(Struct, frozen=True):
    """Of an evening. A place counts the games that are still to come, from 0."""

    seen: str = ""  # the evening that the host was looking at
    add: tuple[_Game, ...] = ()
    move: tuple[int, int] | None = None
    skip: int | None = None
    time: tuple[str, str] | None = None  # as a config's `at` and `timezone`


class _Upcoming(NamedTuple):
    """The game whose lobby is open, or else the one that follows."""

    programme: Programme
    board: Any  # None while it is still to be made
    asked: TableSettings  # without what an evening adds


def add_planning_calls(site: web.Application) -> None:
    for method, path, call in (
        ("POST", "play", _play),
        ("POST", "evening", _change_evening),
        ("GET", "boards/{game}", _boards),
        ("GET", "themes", _themes),
    ):
        add_call(site, method, f"rooms/{{room}}/{path}", Who.ROOM_HOST, call)


def next_view(room: Room, language: str) -> dict[str, Any]:
    programme, board, asked = _upcoming(room)
    return {
        "game": programme.game.name,
        "title": _title(programme, board, language),
        "settings": forms.filled_in(programme.game, asked),
        "board_title": drafts.board_title(programme.game, board.title, language) if board else "",
        "lists": [path.stem for path in programme.words],
    }


def evening_view(opened: OpenRoom, language: str) -> dict[str, Any]:
    room, (items, begun), (at, timezone) = opened.live.room, _evening(opened), _time(opened)

    def described(index: int, item: Item) -> dict[str, Any]:
        programme = item.programme
        is_now = index == begun - 1 and room.state.running and index == room.lineup.progress.index
        return {
            "title": _title(programme, fixed_board(programme), language),
            "minutes": game_minutes(programme),
            "state": "now" if is_now else "done" if index < begun else "coming",
        }

    return {
        "items": [described(index, item) for index, item in enumerate(items)],
        "minutes": evening_minutes(items),
        "at": at,
        "timezone": timezone,
        "starts": opened.starts,
        "seen": _digest(items, begun),
    }


def check_nothing_is_lost(request: web.Request) -> bool:
    """Before a single game is opened. Returns whether the host insists."""
    opened, insists = room_of(request), "insist" in request.query
    room, planned = opened.live.room, opened.plan.evening
    if not insists and (room.state.running or room.evening.is_under_way):
        raise GameRunningError("A game is running.")
    if not insists and planned and not planned.schedule:
        raise web.HTTPConflict(text=words_of(request, "console")("drops_evening"))
    return insists


async def _play(request: web.Request) -> None:
    play, room = await _read_play(request, await read_form(request, _Game)), room_of(request).live.room
    if play.words and room.state.started_at is None and not room.lineup.progress.evening:
        programme = room.programme
        is_new_board = room.match.setup.board not in programme.boards
        if is_new_board and list(play.words) == await _list_names(request, programme):
            play = structs.replace(play, words=())  # a change of settings alone leaves the lobby its board
    await request.app[DAEMON].registry.play(room_name(request), play, insist=check_nothing_is_lost(request))


async def _change_evening(request: web.Request) -> None:
    change = await read_form(request, _Change)
    added = [await _read_play(request, each) for each in change.add]
    opened = room_of(request)
    items, begun = _evening(opened)
    coming = [item.play for item in items[begun:]]
    places = [*(change.move or ()), *([] if change.skip is None else [change.skip])]
    is_stale = bool(change.seen) and change.seen != _digest(items, begun)
    if is_stale or (change.move and change.skip is not None) or not all(0 <= n < len(coming) for n in places):
        raise UserError(words_of(request, "console")("evening_changed"))
    if change.move:
        coming.insert(change.move[1], coming.pop(change.move[0]))
    if change.skip is not None:
        del coming[change.skip]
    time = change.time or _time(opened)
    await request.app[DAEMON].registry.set_evening(room_name(request), [*coming, *added], *time)


async def _boards(request: web.Request) -> object:
    room, game = room_of(request).live.room, load_game(request.match_info["game"])
    marked = {"current": room.match.setup.board, "next": _upcoming(room).board}
    return await asyncio.to_thread(
        drafts.board_list, game, room.programme, marked, words_of(request).language
    )


async def _themes(request: web.Request) -> object:
    programme = _upcoming(room_of(request).live.room).programme
    shipped = sorted(await asyncio.to_thread(lists_in, programme.language), key=lambda each: each.title)
    own = [{"name": path.name, "title": path.name} for path in programme.lists]
    return {
        "lists": own + [{"name": each.name, "title": each.title} for each in shipped],
        "next": await _list_names(request, programme),
    }


async def _read_play(request: web.Request, form: _Game) -> Play:
    game = await asyncio.to_thread(load_game, form.game)
    language = words_of(request).language
    settings = forms.written_settings(game, form.settings, language)
    try:
        read_settings(game, settings)
    except UserError:
        forms.check_each(game, form.settings, language)
        raise
    return Play(game.name, settings, form.board, form.words)


def _upcoming(room: Room) -> _Upcoming:
    lineup, has_started = room.lineup, room.state.started_at is not None
    turn = lineup.turn(onward=has_started)
    programme, board = turn.programme, room.match.setup.board
    if has_started:
        board = None if lineup.lacks(programme) else lineup.board_for(programme, board)
    items = (*lineup.tonight, *(lineup.evening.items if lineup.evening else ()))
    item = next((each for each in items if each.programme is programme), None)
    return _Upcoming(
        programme, board, read_settings(programme.game, item.play.settings) if item else programme.settings
    )


async def _list_names(request: web.Request, programme: Programme) -> list[str]:
    """Its lists, as a host asks for them."""
    if len(programme.words) > 1:
        surprise = Play(programme.game.name, words=(ALL_LISTS,))
        if (
            programme.words
            == (await request.app[DAEMON].registry.describe(room_name(request), surprise)).words
        ):
            return [ALL_LISTS]
    shipped = {each.path: each.name for each in await asyncio.to_thread(lists_in, programme.language)}
    return [
        shipped.get(path) or (path.name if path in programme.lists else path.stem) for path in programme.words
    ]


def _title(programme: Programme, board: Any, language: str) -> str:
    game, words = programme.game, words_for(programme.game, language, programme.settings)
    if board is None and programme.words:
        own = words_in(language, "console")
        is_theme = len(programme.words) == 1
        theme = _theme_title(programme.words[0], programme.language) if is_theme else own("surprise")
        return own("game_with", game=words("name"), words=theme)
    return words.written(game.title(game.new(programme.settings, board)))


@cache
def _theme_title(path: Path, language: str) -> str:
    return next((each.title for each in lists_in(language) if each.path == path), path.stem)


def _evening(opened: OpenRoom) -> tuple[tuple[Item, ...], int]:
    """The evening that is under way, or else the planned one, and how many of its games have begun."""
    room, planned = opened.live.room, opened.plan.evening
    if room.evening.is_under_way:
        return room.lineup.tonight, room.evening.begun
    return planned.items if planned else (), 0


def _time(opened: OpenRoom) -> tuple[str, str]:
    """A time that has passed for good is none."""
    schedule = opened.live.room.evening.schedule
    is_due = schedule and (opened.starts or opened.live.room.evening.is_under_way)
    return (str(schedule), schedule.zone.key) if schedule and is_due else ("", "")


def _digest(items: Sequence[Item], begun: int) -> str:
    written = msgspec.json.encode([begun, [item.play for item in items]], enc_hook=str)
    return hashlib.sha256(written).hexdigest()[:16]
