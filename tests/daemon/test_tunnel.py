"""Sharing, against a stand-in for cloudflared that prints what the real one does and opens no connection."""

import re
import sys
from urllib.parse import urlsplit

import aiohttp
import psutil
import pytest

from tests.support.calls import done
from tests.support.daemons import Guest, daemon_in, serving, until
from tests.support.evenings import console_api
from tests.support.programs import worldhost
from worldhost.daemon import tunnel

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="the stand-in is a script with a #! line")

# A file beside it says how the network is. It prints its address first, and never gives up by itself.
STAND_IN = """#!{python}
import os, pathlib, sys, time
folder = pathlib.Path(__file__).parent
assert sys.argv[1] == "tunnel" and sys.argv[-1].startswith("http://127.0.0.1:"), sys.argv
if (folder / "offline").exists():
    sys.exit('failed to request quick Tunnel: Post "https://api.trycloudflare.com/tunnel": no such host')
(folder / "pid").write_text(str(os.getpid()))
say = lambda line: print(line, file=sys.stderr, flush=True)
say(f"INF |  https://tunnel-{{os.getpid()}}.trycloudflare.com      |")
is_up = False
while True:
    is_shut = (folder / "shut").exists() or ((folder / "no udp").exists() and "http2" not in sys.argv)
    if is_shut:
        say('ERR Serve tunnel error error="DialContext error: i/o timeout" connIndex=0')
        say("INF Retrying connection in up to 2s connIndex=0")
    elif not is_up:
        say("INF Registered tunnel connection connIndex=0 protocol=http2")
    is_up = not is_shut
    time.sleep(0.05)
"""


@pytest.fixture
def programs(tmp_path, monkeypatch):
    (folder := tmp_path / "bin").mkdir()
    (folder / "cloudflared").write_text(STAND_IN.format(python=sys.executable))
    (folder / "cloudflared").chmod(0o755)
    monkeypatch.setenv("PATH", str(folder))
    monkeypatch.setattr(tunnel, "FIRST_RETRY_SECONDS", 0.01)
    monkeypatch.setattr(tunnel, "NAME_SECONDS", 0.01)
    return folder


def stand_in(programs):
    return psutil.Process(int((programs / "pid").read_text()))


async def test_links_and_origins_follow_a_tunnel_that_is_restarted_and_ends_with_the_daemon(
    tmp_path, programs
):
    async with daemon_in(tmp_path) as daemon, aiohttp.ClientSession() as http:
        daemon.sharing.start("main")
        daemon.sharing.start("main")
        first = await until(lambda: daemon.sharing.address)
        assert (
            daemon.room_address("main")
            == f"https://tunnel-{stand_in(programs).pid}.trycloudflare.com/r/main/"
        )
        assert (daemon.is_only_here("main"), daemon.console_link.startswith("http://127.0.0.1")) == (
            False,
            True,
        )
        stand_in(programs).kill()
        await until(lambda: daemon.sharing.address not in ("", first))
        async with Guest(daemon.local_address, "Ann") as ann:
            assert ann.mirror.welcome.link.startswith(daemon.sharing.address)
        await (await http.ws_connect(f"{daemon.local_address}ws", origin=daemon.sharing.address[:-1])).close()
        with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
            await http.ws_connect(f"{daemon.local_address}ws", origin=first[:-1])
        last = stand_in(programs)
    assert not last.is_running()


async def test_a_tunnel_that_cannot_start_says_why_and_is_tried_again(tmp_path, programs):
    (programs / "offline").touch()
    async with daemon_in(tmp_path) as daemon:
        daemon.sharing.start("main")
        await daemon.sharing.settled.wait()
        assert (daemon.sharing.state, daemon.is_only_here("main")) == ("failed", True)
        assert "no such host" in daemon.sharing.fault
        (programs / "offline").unlink()
        await until(lambda: daemon.sharing.state == "on")
        await daemon.sharing.stop()
        assert (daemon.sharing.state, daemon.address) == ("off", daemon.local_address)


async def test_no_link_is_given_before_it_works_and_none_is_called_shared_once_it_is_dead(
    tmp_path, programs, monkeypatch
):
    monkeypatch.setattr(tunnel, "CONNECT_SECONDS", 2)
    for trouble in ("no udp", "shut"):
        (programs / trouble).touch()
    async with daemon_in(tmp_path) as daemon:
        sharing = daemon.sharing
        sharing.start("main")
        await sharing.settled.wait()
        assert (sharing.state, sharing.address, "i/o timeout" in sharing.fault) == ("failed", "", True)
        (programs / "shut").unlink()
        first = await until(lambda: sharing.state == "on" and sharing.address)
        (programs / "shut").touch()
        await until(lambda: sharing.state == "failed")
        (programs / "shut").unlink()
        assert await until(lambda: sharing.state == "on" and sharing.address) == first
        (programs / "shut").touch()
        await until(lambda: not sharing.address)


async def test_serve_prints_the_tunnels_address_and_a_killed_daemon_leaves_no_tunnel(tmp_path, programs):
    with serving("--share", "--board", "venice", "--port", 0, "--data", tmp_path / "data") as daemon:
        assert daemon.address.endswith(".trycloudflare.com/r/main/")
        process = stand_in(programs)
    await until(lambda: not process.is_running())


def test_without_the_program_serve_says_how_to_get_it(tmp_path, programs):
    (programs / "cloudflared").unlink()
    done = worldhost("serve", "--share", "--board", "venice", "--port", 0, "--data", tmp_path / "data")
    assert (done.returncode, "needs the program cloudflared" in done.stderr) == (2, True)


async def test_only_the_chosen_rooms_are_shared_and_a_room_that_stops_puts_its_far_guests_out(
    tmp_path, programs
):
    async with daemon_in(tmp_path) as daemon, console_api(daemon) as api:
        for room in ("club", "choir"):
            await daemon.registry.open(room)
            await done(api.post("share", json={"on": True, "room": room}))
        front = await until(lambda: daemon.sharing.address)
        views = [await done(api.get(f"rooms/{room}")) for room in ("main", "club")]
        assert [(view["link"].startswith(front), view["share"]["state"]) for view in views] == [
            (False, "off"),
            (True, "on"),
        ]
        headers = {"Host": urlsplit(front).netloc, "CF-Connecting-IP": "203.0.113.7"}
        async with aiohttp.ClientSession(daemon.local_address, headers=headers) as afar:
            assert re.findall(r'href="r/(\w+)/"', await (await afar.get("/")).text()) == ["club", "choir"]
            async with afar.ws_connect("/ws") as socket:
                await socket.send_json({"t": "hello", "version": 1, "name": "Ann"})
                assert (await socket.receive_json())[0]["link"].startswith(f"{front}r/club/")
                await done(api.post("share", json={"on": False, "room": "club"}))
                assert [frame.json() async for frame in socket][-1][-1]["why"] == "closed"
            assert [(await afar.get(f"/r/{room}/")).status for room in ("club", "choir")] == [404, 200]
        await done(api.post("share", json={"on": False, "room": "choir"}))
        assert daemon.sharing.state == "off"
