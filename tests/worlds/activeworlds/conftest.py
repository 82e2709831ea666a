import asyncio

import pytest

from tests.support.daemons import until
from tests.worlds.activeworlds.driver import hurry
from tests.worlds.activeworlds.rooms import Room
from tests.worlds.activeworlds.standin import Universe


@pytest.fixture
def universe(tmp_path, monkeypatch):
    hurry(monkeypatch)
    made = Universe(tmp_path)
    yield made
    assert not made.state.breach


@pytest.fixture
async def rooms(universe):
    """`await rooms(props, ...)` starts an adapter, and waits until its world is up or it has given up."""
    started = []

    async def start(*arguments, **options):
        started.append(room := Room(universe, *arguments, **options))
        await until(lambda: room.events or room.task.done())
        return room

    yield start
    await asyncio.gather(*(room.stop() for room in started))
    await until(lambda: universe.state.bots == 0)
