"""The viewer as a process, heard through a real PulseAudio server with no loudspeaker."""

import subprocess
import sys
from array import array

import pytest

from tests.support.daemons import Guest, daemon_in, until
from tests.support.display import running, virtual_display
from tests.support.games import SMALL_BOARD
from tests.support.programs import need

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="needs X11 and PulseAudio")


async def test_ones_turn_is_heard(tmp_path):
    socket, recording = tmp_path / "socket", tmp_path / "heard"
    own = {"PULSE_SERVER": f"unix:{socket}", "XDG_RUNTIME_DIR": str(tmp_path), "HOME": str(tmp_path)}
    modules = [
        "-L",
        f"module-native-protocol-unix socket={socket} auth-anonymous=1",
        "-L",
        "module-null-sink",
    ]
    settings = {"min_players": 1, "seat_on_entry": True, "open_seconds": 0}

    sinks = [need("pactl"), "list", "short", "sinks"]

    def peak():
        heard = recording.read_bytes()
        return max(map(abs, array("h", heard[: len(heard) // 2 * 2])), default=0)

    with (
        virtual_display(tmp_path) as display,
        running(
            [need("pulseaudio"), "-n", "--exit-idle-time=-1", *modules], env=own, stderr=subprocess.DEVNULL
        ),
        recording.open("wb") as file,
    ):
        await until(lambda: b"null" in subprocess.run(sinks, env=own, capture_output=True).stdout)
        record = [need("parec"), "-d", "null.monitor", "--channels=1", "--rate=8000", "--latency-msec=50"]
        async with daemon_in(tmp_path, board=str(SMALL_BOARD), settings=settings) as daemon:
            command = [sys.executable, "-m", "worldhost", "view", daemon.address, "--name", "Ada"]
            with running(record, env=own, stdout=file), running(command, env=display.environment | own):
                async with Guest(daemon.address, "Hana", key=daemon.gate.keys.host_key) as host:
                    await until(lambda: len(host.mirror.people) == 2 and recording.stat().st_size > 16000)
                    assert peak() == 0
                    host.say("!start")
                    await until(lambda: peak() > 5000)
