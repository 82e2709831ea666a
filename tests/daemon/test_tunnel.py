"""Sharing, against a stand-in for cloudflared that prints what the real one does and opens no connection."""

import sys

import aiohttp
import psutil
import pytest

from tests.support.daemons import Guest, daemon_in, serving, until
from tests.support.programs import worldhost
from worldhost.daemon import tunnel

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="the stand-in is a script with a #! line")

STAND_IN = """#!{python}
import os, pathlib, signal, sys
folder = pathlib.Path(__file__).parent
assert sys.argv[1] == "tunnel" and sys.argv[-1].startswith("http://127.0.0.1:"), sys.argv
if (folder / "offline").exists():
    sys.exit('failed to request quick Tunnel: Post "https://api.trycloudflare.com/tunnel": no such host')
(folder / "pid").write_text(str(os.getpid()))
print(f"INF |  https://tunnel-{{os.getpid()}}.trycloudflare.com      |", file=sys.stderr, flush=True)
signal.pause()
"""


@pytest.fixture
def programs(tmp_path, monkeypatch):
    (folder := tmp_path / "bin").mkdir()
    (folder / "cloudflared").write_text(STAND_IN.format(python=sys.executable))
    (folder / "cloudflared").chmod(0o755)
    monkeypatch.setenv("PATH", str(folder))
    monkeypatch.setattr(tunnel, "FIRST_RETRY_SECONDS", 0.01)
    return folder


def stand_in(programs):
    return psutil.Process(int((programs / "pid").read_text()))


async def test_links_and_origins_follow_a_tunnel_that_is_restarted_and_ends_with_the_daemon(
    tmp_path, programs
):
    async with daemon_in(tmp_path) as daemon, aiohttp.ClientSession() as http:
        daemon.sharing.start()
        daemon.sharing.start()
        first = await until(lambda: daemon.sharing.address)
        assert (
            daemon.room_address("main")
            == f"https://tunnel-{stand_in(programs).pid}.trycloudflare.com/r/main/"
        )
        assert (daemon.is_only_here, daemon.console_link.startswith("http://127.0.0.1")) == (False, True)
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
        daemon.sharing.start()
        await daemon.sharing.settled.wait()
        assert (daemon.sharing.state, daemon.is_only_here) == ("failed", True)
        assert "no such host" in daemon.sharing.fault
        (programs / "offline").unlink()
        await until(lambda: daemon.sharing.state == "on")
        await daemon.sharing.stop()
        assert (daemon.sharing.state, daemon.address) == ("off", daemon.local_address)


async def test_serve_prints_the_tunnels_address_and_a_killed_daemon_leaves_no_tunnel(tmp_path, programs):
    with serving("--share", "--board", "venice", "--port", 0, "--data", tmp_path / "data") as daemon:
        assert daemon.address.endswith(".trycloudflare.com/r/main/")
        process = stand_in(programs)
    await until(lambda: not process.is_running())


def test_without_the_program_serve_says_how_to_get_it(tmp_path, programs):
    (programs / "cloudflared").unlink()
    done = worldhost("serve", "--share", "--board", "venice", "--port", 0, "--data", tmp_path / "data")
    assert (done.returncode, "needs the program cloudflared" in done.stderr) == (2, True)
