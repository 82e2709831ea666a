"""What the console is told of the games to come. The agenda says which; here their boards are looked up."""

import asyncio
import hashlib
from typing import Any

import msgspec

from worldhost.agenda.machine import PLAYING, AgendaView
from worldhost.agenda.plan import ALL_LISTS, Delivery, Upcoming, evening_minutes
from worldhost.errors import UserError
from worldhost.games.registry import read_settings, words_for
from worldhost.games.table.game import AnyGame
from worldhost.room.room import Room
from worldhost.site.console import forms
from worldhost.site.console.calls import fault_text
from worldhost.text.wording import words_in
from worldhost.words.lists import shipped_lists


async def coming_view(room: Room, language: str) -> tuple[dict[str, Any], list[str]]:
    """The keys `next` and `evening` of a room's view, and why any of those games will not be as planned."""
    view, lobby = room.agenda.view(), _lobby(room)
    words = words_in(language, "console")

    def describe() -> tuple[dict[str, Any], list[str]]:
        board = (lobby or _found(room, view.next)).board
        planned = [_found(room, each) for each in view.games]
        boards = [each.board if each.name and not each.trouble else None for each in planned]
        troubles = [fault_text(trouble, language) for trouble in room.plan.troubles]
        for number, each in enumerate(planned[view.begun :], view.begun + 1):
            if each.trouble:
                troubles.append(
                    words("game_trouble", number=number, reason=fault_text(each.trouble, language))
                )
        if not view.next.evening and (trouble := _own_trouble(room, view.next)):
            troubles.append(words("board_trouble", reason=fault_text(trouble, language)))
        described = {"next": _next(view, board, language), "evening": _evening(view, boards, language)}
        return described, troubles

    return await asyncio.to_thread(describe)


def next_board(room: Room, game: Upcoming) -> str:
    """The name of the board on which the next game is played, if that has a file. Blocks on the disk."""
    return (_lobby(room) or _found(room, game)).name


def evening_time(view: AgendaView) -> tuple[str, str]:
    """As a config writes it. A time that has passed for good is none."""
    schedule = view.plan.schedule
    is_due = view.starts or view.is_under_way or not view.games
    return (str(schedule), schedule.zone.key) if schedule and is_due else ("", "")


def evening_mark(view: AgendaView) -> str:
    """It changes with the evening's games, so that a change to an outdated list can be refused."""
    written = msgspec.json.encode([view.begun, [each.play for each in view.games]], enc_hook=str)
    return hashlib.sha256(written).hexdigest()[:16]


def board_title(game: AnyGame, title: str, language: str) -> str:
    """A shipped board may have one in each language."""
    words = words_for(game, language, game.settings_type())
    return words("board_name", board=title) if "board_name" in words else title


def _lobby(room: Room) -> Delivery | None:
    """The open lobby's board, unless another is on its way."""
    is_open = room.state.started_at is None and not room.state.over and not room.agenda.order
    return Delivery(room.match.setup.board, room.agenda.board) if is_open else None


def _found(room: Room, game: Upcoming) -> Delivery:
    """With no board, if that is still to be made."""
    found = room.shelf.find(game.order)
    return found if isinstance(found, Delivery) else Delivery(trouble=_unread(room, game, game.order.name))


def _own_trouble(room: Room, game: Upcoming) -> UserError | None:
    names = (game.order.name, *(() if game.order.words else game.order.playlist))
    faults = (_unread(room, game, name) for name in names)
    return next(filter(None, faults), None) or _found(room, game).trouble


def _unread(room: Room, game: Upcoming, name: str) -> UserError | None:
    try:
        if name:
            room.plan.boards.read(game.game, name)
    except UserError as error:
        return error
    return None


def _next(view: AgendaView, board: Any, language: str) -> dict[str, Any]:
    coming, game = view.next, view.next.game
    asked = coming.play.settings | ({"teams": list(view.plan.teams)} if coming.evening else {})
    return {
        "game": game.name,
        "title": _title(coming, board, language),
        "settings": forms.filled_in(game, read_settings(game, asked)),
        "board_title": "" if board is None else board_title(game, game.board_title(board), language),
        "lists": list(coming.order.words),
        "in_evening": bool(coming.evening),
    }


def _evening(view: AgendaView, boards: list[Any], language: str) -> dict[str, Any]:
    def state(index: int) -> str:
        return (
            "coming"
            if index >= view.begun
            else "now"
            if view.stage is PLAYING and index == view.begun - 1
            else "done"
        )

    at, timezone = evening_time(view)
    return {
        "items": [
            {
                "title": _title(each, board, language),
                "minutes": evening_minutes([each], [board]),
                "state": state(index),
            }
            for index, (each, board) in enumerate(zip(view.games, boards, strict=True))
        ],
        "minutes": evening_minutes(view.games, boards),
        "at": at,
        "timezone": timezone,
        "teams": view.plan.teams,
        "starts": view.starts,
        "can_start": bool(view.games and view.plan.schedule) and not view.is_under_way,
        "seen": evening_mark(view),
    }


def _title(coming: Upcoming, board: Any, language: str) -> str:
    game, lists = coming.game, coming.order.words
    words = words_for(game, language, coming.settings)
    if board is not None or game.board_type is None:
        return words.written(game.title(game.new(coming.settings, board)))
    if not game.takes_words:
        return words("name")
    own = words_in(language, "console")
    theme = own("surprise")
    if len(lists) == 1 and lists[0] != ALL_LISTS:
        titles = {each.name: each.title for each in shipped_lists(coming.order.language)}
        theme = titles.get(lists[0]) or lists[0].rpartition(".")[0]
    return own("game_with", game=words("name"), words=theme)
