"""What only a real OpenSimulator can show.

They need a built one, `dotnet` and libgdiplus. It listens on every address, so they run only in a network
namespace, as do tools.bench.secondlife and tools.screenshot_secondlife:

    export WORLDHOST_OPENSIM=~/opensim/bin
    unshare -rn sh -c 'ip link set lo up && .venv/bin/python -m pytest tests/worlds/secondlife'
"""

import pytest

from tests.support.daemons import Guest, until
from tests.support.games import SMALL_BOARD
from tests.worlds.secondlife import opensim
from tests.worlds.secondlife.rooms import daemon_for, hears, packing_for, real_plot, same_wall
from worldhost.worlds.secondlife.examine import examine

pytestmark = pytest.mark.skipif(bool(opensim.what_is_missing()), reason=opensim.what_is_missing())


@pytest.mark.timeout(600)
async def test_an_archive_loaded_twice_stands_once_and_the_doctor_finds_nothing_wrong(tmp_path):
    async with (
        daemon_for(tmp_path, board=str(SMALL_BOARD)) as daemon,
        real_plot(tmp_path, daemon) as plot,
        Guest(daemon.address, "Vi") as vi,
    ):
        ann = await plot.visit("ann")
        await until(lambda: len(daemon.rooms["main"].live.room.state.people) == 2)
        await same_wall(ann, lambda: vi.mirror.props)
        assert [finding async for finding in examine(*packing_for(daemon)) if not finding.ok] == []
        before, owner = len(ann.wall()), await plot.visit(opensim.OWNER)
        await plot.server.load(tmp_path / "wall.oar")
        await hears(owner, "Another desk has this room")
        await until(lambda: len(ann.wall()) == before, 60)
        await same_wall(ann, lambda: vi.mirror.props)
        await ann.say("!join")
        await hears(ann, "takes seat 1.")


@pytest.mark.timeout(600)
async def test_an_avatar_is_greeted_in_their_viewers_language(tmp_path, monkeypatch):
    monkeypatch.setenv("WORLDHOST_PSEUDO", "1")
    async with daemon_for(tmp_path, board=str(SMALL_BOARD)) as daemon, real_plot(tmp_path, daemon) as plot:
        ann, people = await plot.visit("ann"), daemon.rooms["main"].live.room.state.people
        await hears(ann, "Play in nearby chat")
        await ann.viewer.speak("qps")
        await ann.leave()
        await until(lambda: not any(person.present for person in people.values()))
        await hears(await plot.visit("ann"), "«", 2)


@pytest.mark.timeout(600)
async def test_the_wall_builds_itself_when_its_owner_allows_it(tmp_path):
    async with (
        daemon_for(tmp_path, secondlife={"prims": 12}, board=str(SMALL_BOARD)) as daemon,
        real_plot(tmp_path, daemon) as plot,
    ):
        owner = await plot.visit(opensim.OWNER)
        await hears(owner, "Play in nearby chat")
        await until(lambda: len(owner.viewer.prims) == 14)
        await owner.whisper("wall remove")
        await until(lambda: len(owner.viewer.prims) == 1)
        await owner.whisper("wall build")
        owner.viewer.grant((await until(lambda: owner.viewer.questions, 60))[0])
        await until(lambda: len([it for it in owner.readings() if it.text]) == 12, 120)
        assert len(owner.viewer.prims) == 14
        assert "error" not in " ".join(owner.lines()).lower()
