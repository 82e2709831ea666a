import pytest

from tests.worlds.luanti.server import Server


@pytest.fixture
async def server(tmp_path):
    async with Server(tmp_path) as server:
        yield server
        assert server.faults() == []
