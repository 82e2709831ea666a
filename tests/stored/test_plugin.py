"""The example game as 1.0.0 had it, with its thirteen imports and its wording.yaml, still plays."""

from pathlib import Path

from tests.support.plugins import install
from tests.support.programs import worldhost

PLUGIN = Path(__file__).parent / "fixtures" / "1.0.0" / "plugin"
PYPROJECT = """[project]
name = "higher-lower"
version = "1.0"
entry-points."worldhost.games".higher-lower = "higher_lower:GAME"
"""


def test_its_rehearsal_passes(tmp_path, monkeypatch):
    install(monkeypatch, PYPROJECT, PLUGIN, tmp_path)
    done = worldhost("rehearse", PLUGIN / "rehearsal.yaml")
    assert (done.returncode, done.stderr) == (0, "")
