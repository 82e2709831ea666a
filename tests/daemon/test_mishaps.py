"""Crashes, disks, clocks and damaged files."""

import asyncio
import sqlite3
import stat
import subprocess
import sys
import threading
import time

import aiohttp
import psutil
import pytest

from tests.support.daemons import Guest, daemon_in, serving, until
from tests.support.games import SMALL_BOARD
from worldhost.store.journal import Journal

ROOM = {"board": str(SMALL_BOARD), "settings": {"min_players": 1}}


async def in_priority(guest):
    for line in ("!join", "!start", "1 15"):
        guest.say(line)
    await guest.hears("answers first")


async def test_nobody_hears_of_a_move_before_the_disk_has_it_but_chat_does_not_wait(tmp_path, monkeypatch):
    disk, write = threading.Event(), Journal.write
    async with daemon_in(tmp_path, **ROOM) as daemon, Guest(daemon.address, "Ann") as ann:
        await in_priority(ann)
        monkeypatch.setattr(Journal, "write", lambda *given: disk.wait(30) and write(*given))
        ann.say("venice")
        await ann.hears("venice")
        ann.say("a slow disk")
        await ann.hears("a slow disk")
        assert not ann.lines("solves")
        disk.set()
        await ann.hears("solves")


@pytest.mark.skipif(sys.platform != "linux", reason="needs prlimit")
async def test_a_full_disk_pauses_the_game_until_there_is_room(tmp_path):
    config = tmp_path / "config.yaml"
    config.write_text(f"port: 0\ndata: data\nrooms: {{main: {ROOM}}}\n")
    with serving(config, stderr=subprocess.PIPE) as daemon:
        async with Guest(daemon.address, "Ann") as ann:
            await in_priority(ann)
            process = psutil.Process(daemon.pid)
            process.rlimit(psutil.RLIMIT_FSIZE, (1, psutil.RLIM_INFINITY))  # no file may grow
            ann.say("venice")
            await until(lambda: ann.lines("cannot be saved") and ann.mirror.hud.paused)
            seconds = ann.mirror.hud.seconds
            ann.say("doge")
            await until(lambda: len(ann.lines("cannot be saved")) == 2)
            assert not ann.lines("solves")
            process.rlimit(psutil.RLIMIT_FSIZE, (psutil.RLIM_INFINITY, psutil.RLIM_INFINITY))
            await until(lambda: ann.lines("goes on.") and not ann.mirror.hud.paused)
            assert [arrival.hud.seconds for arrival in ann.arrivals if hasattr(arrival, "hud")][
                -1
            ] > seconds - 0.5
            ann.say("doge")
            await ann.hears("Doge")
        daemon.kill()
        assert "cannot be written" in daemon.stderr.read()
    assert len(ann.lines("solves (3)")) == 1
    assert Journal(tmp_path / "data/rooms/main/journal.sqlite").saved


async def test_a_read_only_disk_pauses_the_game_and_the_move_counts_once_afterwards(tmp_path, monkeypatch):
    connect = sqlite3.connect
    async with daemon_in(tmp_path, **ROOM) as daemon, Guest(daemon.address, "Ann") as ann:
        await in_priority(ann)
        live = daemon.rooms["main"].live
        with monkeypatch.context() as patch:
            patch.setattr(
                sqlite3, "connect", lambda path, **more: connect(f"file:{path}?mode=ro", uri=True, **more)
            )
            live._journal._database.execute("PRAGMA query_only = ON")
            ann.say("venice")
            await ann.hears("cannot be saved")
        await ann.hears("solves")
        assert list(live.room.state.scores.values()) == [6]


async def test_a_jump_of_the_system_clock_changes_no_timer(tmp_path, monkeypatch):
    real = time.time
    async with daemon_in(tmp_path, **ROOM) as daemon, Guest(daemon.address, "Ann") as ann:
        await in_priority(ann)
        for jump in (86400, -86400):
            monkeypatch.setattr(time, "time", lambda jump=jump: real() + jump)
            ann.arrivals.clear()
            ann.say("!status")
            assert "60 minutes" in (await ann.hears("Ann answers first")).text


async def test_a_damaged_journal_closes_its_room_and_no_other(tmp_path):
    config, journal = tmp_path / "config.yaml", tmp_path / "data/rooms/first/journal.sqlite"
    config.write_text("port: 0\ndata: data\nrooms: {first: , second: }\n")
    journal.parent.mkdir(parents=True)
    journal.write_bytes(b"rubbish" * 1000)
    with serving(config, stderr=subprocess.PIPE) as daemon:
        async with Guest(daemon.address, "Ann"), aiohttp.ClientSession() as http:
            assert (await http.get(daemon.address.replace("second", "first") + "rules")).status == 503
        daemon.terminate()
        assert "first stays closed" in await asyncio.to_thread(daemon.stderr.read)
    assert journal.read_bytes() == b"rubbish" * 1000


@pytest.mark.skipif(sys.platform == "win32", reason="Windows keeps a user's own folders private by itself")
async def test_the_data_is_its_owners_alone(tmp_path):
    (tmp_path / "data").mkdir(0o755)
    async with daemon_in(tmp_path) as daemon:
        modes = {
            path.name: stat.S_IMODE(path.stat().st_mode)
            for path in (daemon.data.path, *daemon.data.path.rglob("*"))
        }
    assert "journal.sqlite-wal" in modes
    assert {name: mode for name, mode in modes.items() if mode & 0o077} == {}
