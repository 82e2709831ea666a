import tempfile

import aiohttp

from tests.support.daemons import Guest, daemon_in, until
from tests.support.games import SMALL_BOARD
from worldhost.daemon import trials
from worldhost.games.crosswords.boardfile import read_board

BOARD = read_board(SMALL_BOARD)


async def test_a_trial_has_bots_is_in_no_list_and_leaves_nothing_behind(tmp_path, monkeypatch):
    (scratch := tmp_path / "scratch").mkdir()
    monkeypatch.setattr(tempfile, "tempdir", str(scratch))
    monkeypatch.setattr(trials, "_START_SECONDS", 0.1)
    async with daemon_in(tmp_path, board="venice") as daemon, aiohttp.ClientSession(daemon.address) as http:
        first = await daemon.trials.open(BOARD, "en", "")
        name = await daemon.trials.open(BOARD, "en", "")
        assert list(daemon.trials.rooms) == [name]
        assert (await http.get(f"r/{first}/")).status == 404
        room = daemon.trials.rooms[name].live.room
        async with Guest(daemon.room_address(name), "Ann") as ann:
            await ann.hears("your turn")
            await until(lambda: len(room.state.present) == 1 + trials.BOTS)
        assert room.match.setup.board == BOARD
        for page in ("", "rules", "standings", "next"):
            assert (await http.get(f"r/{name}/{page}")).status == 200
        assert name not in await (await http.get("")).text()
        assert (daemon.registry.names, daemon.data.rooms()) == (["main"], ["main"])
        assert not daemon.rooms["main"].live.room.state.people
    assert list(scratch.iterdir()) == []


async def test_trials_are_few_and_end_when_nobody_is_there(tmp_path, monkeypatch):
    monkeypatch.setattr(trials, "MAX_TRIALS", 2)
    async with daemon_in(tmp_path, board="venice") as daemon:
        names = [await daemon.trials.open(BOARD, "en", host) for host in "abc"]
        assert list(daemon.trials.rooms) == names[1:]
        monkeypatch.setattr(trials, "IDLE_SECONDS", 0.01)
        await daemon.trials.open(BOARD, "en", "c")
        await until(lambda: list(daemon.trials.rooms) == names[1:2])
