import pytest

from tests.support.browser import chromium
from tests.support.daemons import Guest, daemon_in
from tests.support.games import SMALL_BOARD

UNHURRIED = {
    "min_players": 1,
    "ask_seconds": 100,
    "priority_seconds": 200,
    "open_seconds": 0,
    "red_seconds": 0,
}


@pytest.fixture
async def browser():
    async with chromium() as browser:
        yield browser


@pytest.fixture
async def daemon(tmp_path):
    async with daemon_in(tmp_path, board=str(SMALL_BOARD), settings=UNHURRIED) as daemon:
        yield daemon


@pytest.fixture
def room(daemon):
    return daemon.room_address("main")


@pytest.fixture
async def host(daemon):
    async with Guest(daemon.address, "Hana", key=daemon.gate.keys.host_key) as host:
        yield host
