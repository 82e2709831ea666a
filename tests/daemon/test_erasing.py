"""An erased name is in no byte of the data folder, on no page and in no log, also after a restore."""

import asyncio
import logging
import shutil

import aiohttp

from tests.support.daemons import Guest, daemon_in, room_of, until
from tests.support.games import SMALL_BOARD
from worldhost.store import restore
from worldhost.store.backup import back_up
from worldhost.store.folder import DataFolder
from worldhost.store.standings import people
from worldhost.wire import messages as wire
from worldhost.wire.connection import key_in

NAME = "Zedekiah"
CLASS = {"board": str(SMALL_BOARD), "settings": {"preset": "class"}}
WANTS = ("bulletin", "named", "unsaid")
CALLS = ("", "/people", "/results", "/results.csv", "/replays/1", "/reports/1", "/reports/1/pupil.csv")
PAGES = ("", "standings", "standings.csv", "games/1")


def holding(folder, name=NAME):
    files = (path for path in folder.rglob("*") if path.is_file() and path.name != "daemon.lock")
    return [path.name for path in files if name.lower().encode() in path.read_bytes().lower()]


def host_of(daemon):
    return Guest(daemon.address, "Hana", key=key_in(daemon.console_link), wants=WANTS)


async def pages(daemon):
    root, key = daemon.console_link.partition("console/")[0], key_in(daemon.console_link)
    paths = [*(f"console/api/rooms/main{call}" for call in CALLS), *(f"r/main/{page}" for page in PAGES)]
    async with aiohttp.ClientSession(headers={"X-Host-Key": key}) as http:
        return {path: await (await http.get(root + path)).text() for path in paths}


async def test_an_erased_name_is_nowhere_and_no_restore_brings_it_back(tmp_path, caplog):
    caplog.set_level(logging.DEBUG, "worldhost")
    data, away = DataFolder(tmp_path / "data"), tmp_path / "away"
    async with (
        daemon_in(tmp_path, **CLASS) as daemon,
        host_of(daemon) as host,
        Guest(daemon.address, "Ann", wants=WANTS) as ann,
        Guest(daemon.address, f"{NAME} 2"),
        Guest(daemon.address, NAME) as zed,
    ):
        zed.say("hello")
        ann.say(f"hello, {NAME}")
        ann.say("nice wall")
        await host.hears("nice wall")
        for line in ("!start", f"!merge {NAME} 2 {NAME}", f"!score {NAME} +5", "!end"):
            host.say(line, whisper=True)
        await until(lambda: room_of(daemon).display.bulletin.result)
        await asyncio.to_thread(daemon.backups.look_after, "main")
        await daemon.rooms["main"].endpoint.world.register.saved()
        back_up(data, away)
        shutil.copy(data.backups("main")[0], data.room("main") / "journal.replaced-1.sqlite")
        (data.room("main") / "journal.damaged-1.sqlite").write_bytes(
            data.backups("main")[0].read_bytes()[99:]
        )
        assert sum(NAME in page for page in (await pages(daemon)).values()) >= len(CALLS)

        host.say(f"!erase {NAME}")
        await host.hears("is erased")
        await until(lambda: zed.task.done() and not holding(data.path))
        assert [path for path, page in (await pages(daemon)).items() if NAME in page] == []
        assert wire.Unsaid() in ann.arrivals
        assert wire.Chat("nice wall", "Ann") in ann.got(wire.History)[-1].lines
        async with (
            Guest(daemon.address, "", screen=True, wants=WANTS) as screen,
            Guest(daemon.address, "Cy") as cy,
        ):
            await until(lambda: screen.got(wire.History) and cy.got(wire.History))
            assert NAME not in repr([screen.arrivals, cy.arrivals, ann.mirror.bulletin, ann.mirror.props])
    assert (holding(data.path), NAME in caplog.text) == ([], False)
    assert "journal.replaced-1.sqlite" in holding(data.path, "Ann")

    data.journal("main").unlink()  # so that only its copies know of the erasure
    assert {"guests.json", "journal.sqlite"} <= set(holding(away))
    list(restore.put_back_all(data, DataFolder(away)))
    assert (holding(data.path), [name for _, name in people(data.journal("main"))]) == ([], ["Ann"])
    assert "guests.json" in holding(data.path, "Ann")
    async with daemon_in(tmp_path, **CLASS) as daemon:
        assert [room_of(daemon).state.name(each) for each in room_of(daemon).state.seats] == ["Ann"]


async def test_a_rude_name_reaches_nobody_and_a_rename_reaches_the_avatar(tmp_path):
    async with (
        daemon_in(tmp_path, **CLASS) as daemon,
        host_of(daemon) as host,
        Guest(daemon.address, "Hitler", wants=WANTS) as guest,
    ):
        friendly = guest.mirror.welcome.name
        await guest.hears(f"so you are {friendly}")
        host.say(f"!rename {friendly} Tom", whisper=True)
        await until(lambda: guest.mirror.welcome.name == "Tom" and "Tom" in repr(host.got(wire.People)))
        async with Guest(daemon.address, "Hitler", token=guest.mirror.welcome.token) as again:
            assert again.mirror.welcome.name == "Tom"
        assert "Hitler" not in repr(host.arrivals)
    assert holding(tmp_path, "Hitler") == []
