"""The console's calls about what a room plays: the next game, its boards and themes, and the evening."""

import asyncio

from aiohttp import web
from msgspec import Struct

from worldhost.agenda.plan import Play, plain_settings
from worldhost.errors import UserError
from worldhost.games.registry import load_game
from worldhost.room.board_files import BoardFiles
from worldhost.room.room import Room
from worldhost.site.console import coming, forms
from worldhost.site.console.calls import Calls, host_of, read_form
from worldhost.site.handling import DAEMON, room_name, room_of, words_of
from worldhost.site.rooms import GameRunningError
from worldhost.words.lists import lists_in

calls = Calls()


class _PlayForm(Struct, frozen=True):
    game: str
    settings: dict[str, str] = {}
    board: str = ""
    words: tuple[str, ...] = ()


class _EveningChange(Struct, frozen=True):
    """A place counts the games that are still to come, from 0. What is left out stays as it is."""

    seen: str = ""  # the evening that the host was looking at
    add: tuple[_PlayForm, ...] = ()
    move: tuple[int, int] | None = None
    skip: int | None = None
    time: tuple[str, str] | None = None  # as a config's `at` and `timezone`
    teams: tuple[str, ...] | None = None


def check_nothing_is_lost(request: web.Request) -> bool:
    """Ask before a single game replaces another, or an evening. Returns whether the host insists."""
    room, insists = room_of(request).live.room, "insist" in request.query
    if not insists and (room.state.running or room.agenda.is_under_way):
        raise GameRunningError("A game is running.")
    if not insists and room.plan.agenda.games and not room.plan.agenda.schedule:
        raise web.HTTPConflict(text=words_of(request, "console")("drops_evening"))
    return insists


@calls.at("POST", "rooms/{room}/play")
async def _play(request: web.Request) -> None:
    play = await _read_play(request, await read_form(request, _PlayForm))
    await request.app[DAEMON].registry.play(room_name(request), play, insist=check_nothing_is_lost(request))


@calls.at("POST", "rooms/{room}/evening")
async def _change_evening(request: web.Request) -> None:
    change = await read_form(request, _EveningChange)
    added = [await _read_play(request, each) for each in change.add]
    view = room_of(request).live.room.agenda.view()
    games = [each.play for each in view.games[view.begun :]]
    places = [*(change.move or ()), *([] if change.skip is None else [change.skip])]
    is_stale = bool(change.seen) and change.seen != coming.evening_mark(view)
    if is_stale or (change.move and change.skip is not None) or not all(0 <= n < len(games) for n in places):
        raise UserError(words_of(request, "console")("evening_changed"))
    if change.move:
        games.insert(change.move[1], games.pop(change.move[0]))
    if change.skip is not None:
        del games[change.skip]
    time, teams = change.time, change.teams
    if time is None and added and view.plan.schedule and not coming.evening_time(view)[0]:
        time = ("", "")  # the form shows none, since that one has passed
    if teams is None:
        teams = next((play.settings["teams"] for play in added if play.settings.get("teams")), None)
    registry = request.app[DAEMON].registry
    await registry.set_evening(room_name(request), [*games, *added] if added or places else None, time, teams)


@calls.at("POST", "rooms/{room}/evening/start")
async def _start_evening(request: web.Request) -> None:
    await request.app[DAEMON].registry.start_evening(room_name(request), insist="insist" in request.query)


@calls.at("GET", "rooms/{room}/boards/{game}")
async def _boards(request: web.Request) -> object:
    room, game = room_of(request).live.room, load_game(request.match_info["game"])
    language, upcoming = words_of(request).language, room.agenda.view().next

    def listed() -> list[dict[str, object]]:
        current, following = room.agenda.board, coming.next_board(room, upcoming)
        titles = dict(room.plan.boards.titles(game))
        offered = (
            {*_files_for(request).paths(game), *_chosen_boards(room)} if host_of(request).link else titles
        )
        return [
            {
                "name": name,
                "title": coming.board_title(game, title, language) or name,
                "current": name == current,
                "next": name == following,
            }
            for name, title in titles.items()
            if name in offered
        ]

    return await asyncio.to_thread(listed)


@calls.at("GET", "rooms/{room}/themes")
async def _themes(request: web.Request) -> object:
    room = room_of(request).live.room
    shipped = sorted(await asyncio.to_thread(lists_in, room.plan.language), key=lambda each: each.title)
    own = [{"name": path.name, "title": path.name} for path in room.plan.boards.lists]
    native = {each.name.rpartition("/")[2]: each.name for each in shipped}
    return {
        "lists": own + [{"name": each.name, "title": each.title} for each in shipped],
        "next": [native.get(name, name) for name in room.agenda.view().next.order.words],
    }


async def _read_play(request: web.Request, form: _PlayForm) -> Play:
    game = await asyncio.to_thread(load_game, form.game)
    language = words_of(request).language
    try:
        settings = plain_settings(game, forms.written_settings(game, form.settings, language))
    except UserError:
        forms.check_each(game, form.settings, language)
        raise
    if form.board and form.board not in _chosen_boards(room_of(request).live.room):
        await asyncio.to_thread(_files_for(request).path, game, form.board)
    return Play(game.name, settings, form.board, form.words)


def _files_for(request: web.Request) -> BoardFiles:
    files = room_of(request).plan.boards
    return files.for_co_hosts(room_name(request)) if host_of(request).link else files


def _chosen_boards(room: Room) -> set[str]:
    """Return the names of those that the room has already, which a co-host may keep in a form."""
    plan = room.plan.agenda
    return {room.agenda.board, *(play.board for play in (plan.play, *plan.games))}
