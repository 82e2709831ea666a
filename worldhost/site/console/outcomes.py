"""The console's calls about finished games: results, replays and a class's report."""

import asyncio
from collections.abc import Callable
from functools import partial
from pathlib import Path

from aiohttp import web
from msgspec import Struct, structs

from worldhost.agenda.plan import Play
from worldhost.errors import UserError
from worldhost.games.registry import game_names, load_game
from worldhost.games.table.game import Game
from worldhost.games.table.report import Attempt, PupilReport, Report, WordReport
from worldhost.heavy_work import in_subprocess
from worldhost.site.console import drafts
from worldhost.site.console.calls import Calls, host_of
from worldhost.site.console.forms import filled_in, written_settings
from worldhost.site.console.planning import check_nothing_is_lost
from worldhost.site.handling import DAEMON, NUMBER, attachment, read_journal, room_name, room_of, words_of
from worldhost.site.passes import host_query, is_class, pass_query, password_of
from worldhost.store import replays, results, standings
from worldhost.text.wording import Texts, words_in

_GAMES_LISTED = 50

calls = Calls()


class _ReportLine(Struct, frozen=True):
    """A word with its pupils, or a pupil with their words."""

    name: str
    detail: str
    right: int
    of: int
    seconds: float | None
    got: list[tuple[str, float | None]]  # a word that a host gave has no time
    missed: list[str]
    near_misses: list[str]


@calls.at("GET", "rooms/{room}/pass")
async def _pass(request: web.Request) -> object:
    return host_query(request, host_of(request))


@calls.at("GET", "rooms/{room}/results")
async def _results(request: web.Request) -> object:
    name, password = room_name(request), password_of(request)
    language = words_of(request).language

    def read(journal: Path) -> list[results.Result]:
        latest = results.read_results(name, journal, _GAMES_LISTED)
        return [results.retitled(result, journal, language) for result in latest]

    found = await read_journal(request, read)
    seasons = {each.number: each.name for each in await read_journal(request, standings.seasons)}
    is_private = await is_class(request)
    reporting = [game for game in game_names() if type(load_game(game)).report is not Game.report]
    return [
        structs.asdict(result)
        | {
            "has_report": result.game in reporting,
            "season_name": seasons.get(result.season, ""),
            "pass": None if is_private else pass_query(request, password, result.number),
        }
        for result in found
    ]


@calls.at("GET", "rooms/{room}/results.{form:csv|json}")
async def _export(request: web.Request) -> web.Response:
    name, form = room_name(request), request.match_info["form"]
    content = await read_journal(
        request, lambda journal: results.as_file(results.read_results(name, journal), form)
    )
    return attachment(f"{name}-results.{form}", content)


@calls.at("GET", f"rooms/{{room}}/replays/{NUMBER}")
async def _replay(request: web.Request) -> object:
    """Its heading, and then its lines."""
    name, number, words = room_name(request), _number(request), words_of(request, "console")
    room = request.app[DAEMON].rooms.get(name)

    def read(journal: Path) -> list[str]:
        result = results.read_result(name, journal, number)
        own = room.plan.wording.get((result.game, words.language)) if room and result else None
        lines = replays.story(journal, number, words.language, own)
        title = results.retitled(result, journal, words.language).title if result else ""
        return [words("game_heading", number=number, title=title), *lines]

    return await read_journal(request, read)


@calls.at("GET", f"rooms/{{room}}/reports/{NUMBER}")
async def _report(request: web.Request) -> object:
    report, words = await _read_report(request), words_of(request, "console")
    answers = {word.question: word.answer for word in report.words}
    hardest_first = sorted(report.words, key=lambda word: (not word.asked, word.share))
    return {
        "words": [
            _line(word, word.answer, word.clue, word.attempts, lambda each: each.name)
            for word in hardest_first
        ],
        "pupils": [
            _line(
                pupil,
                pupil.name,
                words("report_points", points=pupil.points),
                pupil.attempts,
                lambda each: answers[each.question],
            )
            for pupil in report.pupils
        ],
        "missed": len(report.most_missed()),
    }


def _line(
    of: WordReport | PupilReport,
    name: str,
    detail: str,
    attempts: tuple[Attempt, ...],
    label: Callable[[Attempt], str],
) -> _ReportLine:
    return _ReportLine(
        name,
        detail,
        of.right,
        len(attempts),
        of.median_seconds,
        [(label(each), each.seconds) for each in attempts if each.is_right],
        [label(each) for each in attempts if not each.is_right],
        [f"{typed} ({label(each)})" for each in attempts for typed in each.near_misses],
    )


@calls.at("GET", f"rooms/{{room}}/reports/{NUMBER}/{{by:word|pupil}}.csv")
async def _report_file(request: web.Request) -> web.Response:
    by = request.match_info["by"]
    content = replays.report_file(await _read_report(request), by)
    return attachment(f"{room_name(request)}-report-{_number(request)}-by-{by}.csv", content)


@calls.at("POST", f"rooms/{{room}}/reports/{NUMBER}/practise")
async def _practise(request: web.Request) -> None:
    """Opens the lobby of the same game, with the same settings, on a board of the words that most missed."""
    daemon, words = request.app[DAEMON], words_of(request, "console")
    room, insist = room_of(request).live.room, check_nothing_is_lost(request)
    missed = (await _read_report(request)).most_missed()
    if not missed:
        raise UserError(words("report_nothing_missed"))
    setup, _ = await read_journal(request, lambda journal: replays.finale(journal, _number(request)))
    title = words_in(room.plan.language, "console")("practice_title", number=_number(request))
    try:
        work = partial(setup.game.practice_board, setup.board, [word.question for word in missed], title)
        content = await in_subprocess(work)
    except OSError:  # a TimeoutError too
        raise UserError(words("practice_failed")) from None
    name = await asyncio.to_thread(drafts.keep_board, setup.game, content, daemon.data.boards)
    settings = written_settings(setup.game, filled_in(setup.game, setup.settings))
    await daemon.registry.play(room.name, Play(setup.game.name, settings, name), insist=insist)


async def _read_report(request: web.Request) -> Report:
    """With its clues in the host's language, where the board has them."""
    words = words_of(request, "console")
    report = await read_journal(request, lambda journal: replays.report(journal, _number(request)))
    if report is None:
        raise UserError(words("report_none"))
    translated = (
        structs.replace(word, clue=words.written(Texts(word.clue, dict(word.clues)))) for word in report.words
    )
    return Report(tuple(translated), report.pupils)


def _number(request: web.Request) -> int:
    return int(request.match_info["number"])
