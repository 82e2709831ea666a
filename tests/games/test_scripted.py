"""Scripted games in which several rules meet."""

from pathlib import Path

import pytest

from tests.rehearsal.test_rehearsals import misses_of


@pytest.mark.parametrize(
    "path", sorted(Path(__file__).parent.glob("rehearsals/*.yaml")), ids=lambda path: path.stem
)
def test_it_has_its_right_results(path):
    assert misses_of(path) == []
