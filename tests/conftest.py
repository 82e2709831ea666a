from pathlib import Path

import pytest

QUICK = [Path(__file__).parent / name for name in ("api", "text", "games", "rehearsal", "room", "wire")]


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if any(item.path.is_relative_to(folder) for folder in QUICK):
            item.add_marker("quick")
