"""A room's standings, and the page of each finished game. They stay readable when the room is closed."""

from collections.abc import Callable
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from aiohttp import web
from msgspec import json, structs

from worldhost.errors import UserError
from worldhost.games.registry import game_names, load_game, words_for
from worldhost.games.table import teams
from worldhost.site.handling import (
    DAEMON,
    NUMBER,
    attachment,
    page,
    problem,
    read_journal,
    room_name,
    room_title,
    words_of,
)
from worldhost.site.passes import PUPIL, Page, for_readers, is_class
from worldhost.site.spoilers import answers_in_play
from worldhost.stage.bulletin import Section
from worldhost.stage.scene import load_scene
from worldhost.store import replays, results, standings
from worldhost.text.folding import answer_key
from worldhost.text.wording import Wording

_RANKS_SHOWN = 100
_GAMES_SHOWN = 20
_FINALE_SECTIONS = ("honours", "missed")

T = TypeVar("T")
routes = web.RouteTableDef()


class _Finale(NamedTuple):
    title: str
    sections: list[Section]
    colours: dict[str, str]  # of its teams
    answers: frozenset[str] = frozenset()  # the keys of its board's


def _page_at(path: str) -> Callable[[Page], object]:
    """Declare a page that only its readers get. POST is for the form that asks for the password."""
    path = f"/r/{{room}}/{path}"
    return lambda handler: routes.get(path)(routes.post(path)(for_readers(handler)))


@_page_at("standings")
async def _standings(request: web.Request) -> web.Response:
    name, words = room_name(request), words_of(request, "pages", "results")
    pupil = request.get(PUPIL)

    def read(journal: Path) -> dict[str, Any]:
        latest = results.read_results(name, journal, _GAMES_SHOWN)
        games = [results.retitled(game, journal, words.language) for game in reversed(latest)]
        scope = request.query.get("of") or ("evening" if games and games[0].evening else "all")
        table = _own_rows(standings.standings(journal, scope, -1 if pupil else _RANKS_SHOWN), pupil)
        games = [own for game in games if (own := _own_score(game, pupil))]
        kind, _, number = table.scope.partition(" ")
        return {
            "table": table,
            "kind": kind,
            "seasons": standings.seasons(journal) if table.rows or not pupil else [],
            "by_game": results.read_standings(journal, _RANKS_SHOWN, words.language)
            if kind == "all" and not pupil
            else {},
            "games": [game for game in games if kind == "all" or getattr(game, kind) == int(number)],
        }

    found = await _read(request, read)
    badges = _badges(words, {badge for row in found["table"].rows for badge in row.badges})
    title = words("standings_of", room=room_title(request, name))
    return page(
        request,
        "standings.html",
        words,
        title=title,
        badges=badges,
        is_own=bool(pupil),
        colours=_team_colours(request, found["table"]),
        **found,
    )


@_page_at("standings.{form:csv|json}")
async def _export(request: web.Request) -> web.Response:
    form, scope = request.match_info["form"], request.query.get("of") or "all"
    table = await _read(request, lambda journal: standings.standings(journal, scope, -1))
    name = f"{room_name(request)}-{table.scope.replace(' ', '-')}.{form}"
    return attachment(name, standings.table_file(_own_rows(table, request.get(PUPIL)), form))


@_page_at(f"games/{NUMBER}")
async def _game(request: web.Request) -> web.Response:
    name, number, words = room_name(request), int(request.match_info["number"]), words_of(request, "pages")
    result = await _read(request, lambda journal: results.read_result(name, journal, number))
    if result is None:
        raise problem(request, web.HTTPNotFound, "no_such_game")
    version, is_first_erased = json.encode(result), bool(result.scores) and result.scores[0].place > 1
    has_winner = is_first_erased or any(score.winner for score in result.scores)
    names = tuple(score.name for score in result.scores)
    finale = await _read(request, lambda journal: _finale(journal, number, words.language, version, names))
    if (result := _own_score(result, request.get(PUPIL))) is None:
        raise problem(request, web.HTTPForbidden, "class_results")
    sections = [each for each in finale.sections if each.id != "honours" or PUPIL not in request]
    if finale.answers and (in_play := finale.answers & await answers_in_play(request.app[DAEMON], name)):
        sections = [each for each in sections if not _tells(each, in_play)]
    return page(
        request,
        "game.html",
        words,
        title=finale.title or result.title,
        game=result,
        room_title=room_title(request, result.room),
        sections=sections,
        has_winner=has_winner,
        lowest_wins=result.game in game_names() and load_game(result.game).lowest_wins,
        is_own=PUPIL in request,
        is_class=await is_class(request),
        colours=finale.colours,
        badges=_badges(words, {badge for score in result.scores for badge in score.badges}),
    )


@lru_cache(maxsize=128)
def _finale(journal: Path, number: int, language: str, version: bytes, names: tuple[str, ...]) -> _Finale:
    """It takes a replay, and a shared link is opened by many. A correction makes a new `version`."""
    try:
        setup, state = replays.finale(journal, number)
    except UserError:  # the scores can still be shown, as when the game is no longer installed
        return _Finale("", [], {})
    game, words = setup.game, words_for(setup.game, language, setup.settings)
    bulletin = game.staging(load_scene(), words).show(game.public(state)).bulletin
    sections = {each.id: each for each in bulletin.sections} if bulletin else {}
    if honours := sections.get("honours"):
        gone = [each.name for each in state.standings if each.name not in names]
        cards = tuple(card for card in honours.cards if not any(name in card.detail for name in gone))
        sections["honours"] = structs.replace(honours, cards=cards)
    shown = [sections[id] for id in _FINALE_SECTIONS if id in sections]
    answers = frozenset(map(answer_key, () if setup.board is None else game.board_answers(setup.board)))
    return _Finale(words.written(game.title(state)), shown, teams.colours(setup.settings.teams), answers)


def _tells(section: Section, answers: frozenset[str]) -> bool:
    """The whole section goes, or the gap in it would say which word is in play."""
    return any(answer in answer_key(card.detail) for card in section.cards for answer in answers)


def _own_rows(table: standings.Standings, pupil: str | None) -> standings.Standings:
    if pupil is None:
        return table
    rows = [row for row in table.rows if row.person == pupil]
    return structs.replace(table, rows=rows, teams=[], title=table.title if rows else "")


def _own_score(result: results.Result, pupil: str | None) -> results.Result | None:
    """Return the game as this pupil may see it: their own score, and nothing if they did not play."""
    if pupil is None:
        return result
    scores = [score for score in result.scores if score.person == pupil]
    return structs.replace(result, scores=scores, teams=[]) if scores else None


def _team_colours(request: web.Request, table: standings.Standings) -> dict[str, str]:
    """As they are in the room, for the teams that it has now."""
    opened = request.app[DAEMON].rooms.get(room_name(request))
    now = opened.live.room.state.settings.teams if opened else ()
    return teams.colours(now or tuple(sorted(row.name for row in table.teams))[:8])


def _badges(words: Wording, names: set[str]) -> dict[str, tuple[str, str]]:
    """Each badge's name and meaning, which names the game that gives it."""
    games = map(load_game, game_names())
    wordings = [words_for(game, words.language, game.settings_type(), "") for game in games]

    def worded(name: str) -> tuple[str, str]:
        title, meaning = f"badge_{name}", f"badge_{name}_help"
        return (
            next((each(title) for each in wordings if title in each), name),
            next((f"{each(meaning)} ({each('name')})" for each in wordings if meaning in each), ""),
        )

    return {name: worded(name) for name in sorted(names)}


async def _read(request: web.Request, read: Callable[[Path], T]) -> T:
    if not standings.SCOPE.fullmatch(request.query.get("of") or "all"):
        raise problem(request, web.HTTPNotFound, "no_such_standings")
    try:
        return await read_journal(request, read)
    except UserError:
        raise problem(request, web.HTTPServiceUnavailable, "unreadable") from None
