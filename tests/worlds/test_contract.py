"""Runs the adapters' suite in each world that has a tests/worlds/NAME/driver.py."""

from importlib import import_module
from pathlib import Path

import pytest

from worldhost.api.world import Contract, bench_in

WORLDS = sorted(path.parent.name for path in Path(__file__).parent.glob("*/driver.py"))


@pytest.fixture(params=WORLDS)
async def bench(request, tmp_path):
    async with bench_in(tmp_path, import_module(f"tests.worlds.{request.param}.driver").driver) as bench:
        yield bench


class TestEveryWorld(Contract):
    pass
