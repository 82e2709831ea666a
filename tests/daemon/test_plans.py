"""What a host plans in the console, on a running daemon."""

import asyncio
import subprocess
import sys
from datetime import UTC, datetime, timedelta

import pytest

from tests.support.daemons import Guest, daemon_in, room_of, until
from tests.support.games import SMALL_BOARD
from worldhost.agenda.plan import Play
from worldhost.daemon import choices
from worldhost.daemon.config import read_config
from worldhost.daemon.daemon import Daemon
from worldhost.errors import UserError
from worldhost.room.live import ASLEEP_SECONDS
from worldhost.room.sequencer import PROGRESS
from worldhost.site.rooms import GameRunningError
from worldhost.store.database import read_only

ALONE = {"min_players": 1, "seat_on_entry": True}
VENICE, KITCHEN, MASTERMIND = (
    Play(settings=ALONE, board="venice"),
    Play(settings=ALONE, board="kitchen"),
    Play("mastermind"),
)


def host_of(daemon):
    return Guest(daemon.address, "Hana", key=daemon.gate.keys.host_key)


def titles(daemon):
    room = room_of(daemon)
    return [room.shelf.find(each.order).board.title for each in room.agenda.view().games]


def answers(daemon):
    return {word.answer for word in room_of(daemon).match.setup.board.words}


async def test_an_evening_is_changed_while_it_runs_and_that_holds_for_it_alone(tmp_path):
    async with daemon_in(tmp_path) as daemon, host_of(daemon) as host, Guest(daemon.address, "Ann"):
        room = room_of(daemon)
        await daemon.registry.set_evening("main", [KITCHEN, MASTERMIND])
        host.say("!start")
        await until(lambda: room.state.running)
        await daemon.registry.set_evening("main", [VENICE])
        with pytest.raises(GameRunningError):
            await daemon.registry.play("main", MASTERMIND, insist=False)
    async with daemon_in(tmp_path) as daemon, host_of(daemon) as host:
        room = room_of(daemon)
        assert [each.play for each in room.agenda.view().games] == [KITCHEN, VENICE]
        host.say("!end")
        await host.hears("Next comes Cross Words")
        await daemon.registry.set_evening("main", [])
        await until(lambda: room.display.bulletin.last)
        host.say("!new")
        await until(lambda: room.agenda.evening[0] == 2)
        assert [each.play for each in room.agenda.view().games] == [KITCHEN, MASTERMIND]
        await daemon.registry.set_evening("main", [])
        assert room.agenda.evening[0] == 0


async def test_a_change_for_tonight_is_on_the_disk_before_it_is_confirmed(tmp_path):
    async with daemon_in(tmp_path) as daemon, host_of(daemon) as host, Guest(daemon.address, "Ann"):
        await daemon.registry.set_evening("main", [KITCHEN, MASTERMIND])
        host.say("!start")
        await until(lambda: room_of(daemon).state.running)
        await daemon.registry.set_evening("main", [VENICE])
        with read_only(daemon.data.journal("main")) as database:
            assert "venice" in str(
                database.execute("SELECT * FROM notes WHERE key = ?", [PROGRESS]).fetchone()
            )


async def test_a_change_is_refused_whole_if_a_game_begins_while_it_is_stored(tmp_path, monkeypatch):
    async with daemon_in(tmp_path) as daemon, host_of(daemon) as host, Guest(daemon.address, "Ann"):
        await daemon.registry.set_evening("main", [KITCHEN, MASTERMIND])
        stored, write, loop = (
            daemon.data.choices.read_bytes(),
            choices.write_choices,
            asyncio.get_running_loop(),
        )

        async def start():
            host.say("!start")
            await until(lambda: room_of(daemon).state.running)

        def write_slowly(*given):
            if not room_of(daemon).state.running:
                asyncio.run_coroutine_threadsafe(start(), loop).result()
            write(*given)

        monkeypatch.setattr(choices, "write_choices", write_slowly)
        with pytest.raises(UserError, match="has begun meanwhile"):
            await daemon.registry.set_evening("main", [MASTERMIND, VENICE])
        assert [each.play for each in room_of(daemon).agenda.view().games] == [KITCHEN, MASTERMIND]
        assert daemon.data.choices.read_bytes() == stored


async def test_an_evenings_time_is_checked_and_kept(tmp_path):
    async with daemon_in(tmp_path) as daemon:
        with pytest.raises(UserError, match="has passed"):
            await daemon.registry.set_evening("main", [VENICE], ("2020-01-01 20:00", "Europe/Rome"))
        await daemon.registry.set_evening("main", [MASTERMIND], ("2999-01-01 20:00", "Europe/Rome"))
        assert room_of(daemon).match.game.name == "crosswords"
    async with daemon_in(tmp_path) as daemon:
        assert f"{daemon.rooms['main'].starts:%Y %H:%M}" == "2999 19:00"


async def test_changing_only_a_setting_keeps_the_board(tmp_path):
    async with daemon_in(tmp_path, board=str(SMALL_BOARD)) as daemon, host_of(daemon) as host:
        host.say("!new kitchen")
        await until(lambda: "kitchen" in room_of(daemon).title)
        await daemon.registry.play("main", Play(settings={"seats": 4}), insist=False)
        assert ("kitchen" in room_of(daemon).title, room_of(daemon).state.settings.seats) == (True, 4)


@pytest.mark.parametrize("in_an_evening", [False, True])
async def test_an_open_lobby_follows_a_board_that_is_edited(tmp_path, in_an_evening):
    async with daemon_in(tmp_path) as daemon:
        daemon.data.boards.mkdir(exist_ok=True)
        (path := daemon.data.boards / "ours.yaml").write_text(text := SMALL_BOARD.read_text("utf-8"), "utf-8")
        if in_an_evening:
            await daemon.registry.set_evening("main", [Play(board="ours")])
        else:
            await daemon.registry.play("main", Play(board="ours"), insist=False)
        path.write_text(text.replace("City of canals", "City of bridges"), "utf-8")
        await until(
            lambda: "City of bridges" in [word.clue for word in room_of(daemon).match.setup.board.words]
        )


async def test_each_game_has_new_words_also_across_a_restart(tmp_path):
    seen = []
    for name in ("Ann", "Bob"):
        async with (
            daemon_in(tmp_path, words="all", settings=ALONE) as daemon,
            host_of(daemon) as host,
            Guest(daemon.address, name),
        ):
            host.say("!end")
            host.say("!start")
            await until(lambda: room_of(daemon).state.running and answers(daemon) not in seen, 90)
            seen.append(answers(daemon))
    assert (min(map(len, seen)) > 10, seen[0] & seen[1]) == (True, set())


async def test_a_deleted_board_stops_neither_its_running_game_nor_another_room(tmp_path):
    (board := tmp_path / "mine.yaml").write_bytes(SMALL_BOARD.read_bytes())
    (path := tmp_path / "config.yaml").write_text(
        "port: 0\ndata: data\nrooms:\n"
        "  main: {board: mine.yaml, password: sesame, settings: {min_players: 1, seat_on_entry: on}}\n"
        "  idle: {board: mine.yaml}\n  typo: {pasword: x}\n  other: {game: mastermind}\n"
    )
    async with (
        Daemon(read_config(path, lenient=True)) as daemon,
        Guest(daemon.address, "Ann", password="sesame") as ann,
    ):
        ann.say("!start")
        await until(lambda: room_of(daemon).state.running)
    board.unlink()
    async with Daemon(read_config(path, lenient=True)) as daemon:
        assert (list(daemon.rooms), sorted(daemon.broken)) == (["main", "other"], ["idle", "typo"])
        assert (room_of(daemon).state.running, daemon.rooms["main"].plan.password) == (True, "sesame")
        assert "line 5" in str(daemon.broken["idle"])


async def test_a_room_notices_that_the_process_did_not_run(tmp_path, monkeypatch):
    loop = asyncio.get_running_loop()
    async with daemon_in(tmp_path, settings=ALONE) as daemon, Guest(daemon.address, "Ann") as ann:
        ann.say("!start")
        await until(lambda: room_of(daemon).state.running)
        live, real = daemon.rooms["main"].live, loop.time
        before = live.room.clock.at(real())
        with monkeypatch.context() as patch:
            patch.setattr(loop, "time", lambda: real() + 62)
            live.change(lambda: None)
            assert live.room.clock.at(loop.time()) - before < ASLEEP_SECONDS


def test_a_terminal_that_takes_no_output_stops_nothing():
    program = (
        "import logging; from worldhost.daemon.logs import start_logging; start_logging()\n"
        "for n in range(20_000): logging.getLogger('worldhost').info('a line that nobody reads: %d', n)\n"
        "print('went on', flush=True)"
    )
    pipe = subprocess.PIPE
    with subprocess.Popen([sys.executable, "-c", program], stdout=pipe, stderr=pipe, text=True) as process:
        assert process.stdout.readline() == "went on\n"
        process.kill()


async def test_a_game_that_fails_to_open_stops_no_other_room(tmp_path, monkeypatch):
    monkeypatch.setattr("worldhost.games.mastermind.game.MastermindGame.new", None)
    (config := tmp_path / "rooms.yaml").write_text(
        "port: 0\ndata: data\nrooms: {a: {game: mastermind}, b: {game: codebreaker}}\n", "utf-8"
    )
    async with Daemon(read_config(config)) as daemon:
        assert (list(daemon.rooms), list(daemon.broken)) == (["b"], ["a"])


async def test_another_game_does_not_replace_an_evenings_lobby_unasked(tmp_path):
    async with daemon_in(tmp_path, game="mastermind") as daemon:
        soon = datetime.now(UTC) + timedelta(minutes=5)
        await daemon.registry.set_evening("main", [MASTERMIND], (f"{soon:%Y-%m-%d %H:%M}", "UTC"))
        await until(lambda: room_of(daemon).agenda.evening[0])
        with pytest.raises(GameRunningError):
            await daemon.registry.play("main", MASTERMIND, insist=False)


async def test_an_evenings_boards_may_have_the_same_name_in_different_folders(tmp_path):
    for title in ("one", "two"):
        (tmp_path / title).mkdir()
        text = SMALL_BOARD.read_text("utf-8").replace("A small lagoon", title)
        (tmp_path / title / "board.yaml").write_text(text, "utf-8")
    evening = [{"board": str(tmp_path / title / "board.yaml")} for title in ("one", "two")]
    async with daemon_in(tmp_path, evening=evening) as daemon:
        assert titles(daemon) == ["one", "two"]
        one, two = daemon.rooms["main"].plan.agenda.games
        await daemon.registry.set_evening("main", [two, one])
    async with daemon_in(tmp_path, evening=evening) as daemon:
        assert titles(daemon) == ["two", "one"]


async def test_a_new_room_with_a_weekly_evening_opens_and_follows_a_board_that_a_host_typed(tmp_path):
    weekly = {"board": "kitchen", "evening": ["mastermind"], "at": "2999-01-01 20:00", "timezone": "UTC"}
    async with daemon_in(tmp_path, **weekly) as daemon, host_of(daemon) as host:
        daemon.data.boards.mkdir(exist_ok=True)
        (path := daemon.data.boards / "ours.yaml").write_text(text := SMALL_BOARD.read_text("utf-8"), "utf-8")
        host.say("!new A small lagoon")
        await until(lambda: "lagoon" in room_of(daemon).title)
        path.write_text(text.replace("A small lagoon", "Mended"), "utf-8")
        await until(lambda: "Mended" in room_of(daemon).title)
