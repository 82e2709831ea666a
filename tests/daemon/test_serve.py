import asyncio
import socket
import sys
from random import Random
from urllib.parse import urlsplit

import aiohttp
import pytest

from tests.support.daemons import Guest, daemon_in, playing, serving, until
from tests.support.games import SMALL_BOARD
from tests.support.programs import outside_files, worldhost
from worldhost.bots.client import BotClient
from worldhost.bots.names import bot_name
from worldhost.games.crosswords.game import GAME
from worldhost.games.table.policy import Character
from worldhost.shipped import find
from worldhost.wire import messages as wire
from worldhost.wire.connection import Lost


def config(tmp_path, settings="min_players: 1"):
    path = tmp_path / "config.yaml"
    path.write_text(f"data: data\nrooms:\n  main: {{board: {SMALL_BOARD}, settings: {{{settings}}}}}\n")
    return path


@pytest.mark.parametrize("stop", ["kill", "terminate"])
async def test_a_game_goes_on_after_a_restart_in_mid_turn(tmp_path, stop):
    path = config(tmp_path, "min_players: 1, priority_seconds: 100, red_seconds: 0")
    with serving(path, "--port", 0) as first:
        async with Guest(first.address, "Ann") as ann:
            for line in ("!join", "!start", "1 13", "venice"):
                ann.say(line)
            await ann.hears("solves")
            await until(lambda: ann.mirror.hud.seconds < 98)
            props, seconds = dict(ann.mirror.props), ann.mirror.hud.seconds
            getattr(first, stop)()
            await until(lambda: ann.got(Lost))
            if stop == "terminate" and sys.platform != "win32":
                assert ann.lines("Your game is saved")
                assert first.wait() == 0
            first.wait()
            with serving(path, "--port", urlsplit(first.address).port):
                await until(lambda: len(ann.got(wire.Welcome)) == 2 and ann.lines("The game goes on"))
                assert ann.mirror.props == props
                assert not ann.mirror.hud.paused
                assert ann.got(wire.Status)[-1].hud.seconds == pytest.approx(seconds, abs=1)
                assert ann.mirror.personal.your_move


@pytest.mark.parametrize("word_list", ["shipped", "es-fr-anki.csv"])
async def test_bots_play_a_board_to_its_end_over_sockets(tmp_path, word_list):
    path = find("boards", "venice")
    if word_list != "shipped":
        path = tmp_path / "board.yaml"
        made = worldhost(
            "board", "make", outside_files("wordlists") / word_list, "--size", 12, "--seed", 1, "-o", path
        )
        assert made.returncode == 0
    board = GAME.read_board(path)
    quick = {"priority_seconds": 0.1, "open_seconds": 0.02, "red_seconds": 0.02, "ask_seconds": 0.5}
    async with daemon_in(tmp_path, board=str(path), settings=quick) as daemon:
        characters = [Character(Random(n), 0.8, boards=[board]) for n in range(8)]
        bots = [
            BotClient(daemon.address, bot_name(n), GAME, each, speed=100) for n, each in enumerate(characters)
        ]
        tasks = [asyncio.create_task(bot.run()) for bot in bots]
        async with Guest(daemon.address, "Hana", key=daemon.gate.keys.host_key) as hana:
            await until(lambda: len(daemon.rooms["main"].live.room.state.seats) == 8)
            hana.say("!start")
            await until(lambda: hana.lines("Game over"), 200)
        for task in tasks:
            task.cancel()
        state = daemon.rooms["main"].live.room.state
    assert sum(state.scores.values()) == board.size**2 - bool(board.blank) + 4 * len(board.pictures)
    assert "(bot)" in hana.mirror.props["seat 1"].face.text


async def test_health_and_the_rules_page_with_the_rooms_own_settings(tmp_path):
    async with daemon_in(tmp_path, preset="brisk") as daemon, aiohttp.ClientSession(daemon.address) as http:
        assert (await http.get("/healthz")).status == 200
        assert (await http.get("/r/other/rules")).status == 404
        rules = await http.get("/r/main/rules")
        assert "default-src 'none'" in rules.headers["Content-Security-Policy"]
        assert "For <strong>12</strong>" in await rules.text()


def test_a_port_in_use_gets_one_sentence_and_a_way_forward(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        done = worldhost("serve", "--data", tmp_path, "--port", taken.getsockname()[1])
    assert (done.returncode, done.stderr.count("\n")) == (2, 1)
    assert "--port 0" in done.stderr


def test_a_broken_board_gets_one_message_with_its_line(tmp_path):
    board = tmp_path / "board.yaml"
    board.write_text(
        SMALL_BOARD.read_text(encoding="utf-8").replace("start: 36", "start: 32"), encoding="utf-8"
    )
    done = worldhost("serve", "--data", tmp_path, "--board", board)
    assert (done.returncode, done.stderr.count("\n")) == (2, 1)
    assert "board.yaml, line" in done.stderr


def test_a_second_daemon_on_the_same_data_is_refused(tmp_path):
    with serving("--data", tmp_path, "--port", 0):
        second = worldhost("serve", "--data", tmp_path, "--port", 0)
    assert second.returncode == 2
    assert "Another worldhost" in second.stderr


@pytest.mark.parametrize(
    ("game", "cue"),
    [
        ("crosswords", "Ann, your turn"),
        ("codebreaker", "has set a code"),
        ("mastermind", "the computer has made the code"),
    ],
)
async def test_play_seats_you_with_bots_and_starts_by_itself(game, cue):
    with playing(game) as address:
        async with Guest(address, "Ann") as ann:
            await ann.hears(cue)
            assert sum(avatar.bot for avatar in ann.mirror.people.values()) == 3
