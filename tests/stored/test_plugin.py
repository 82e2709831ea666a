"""The example game as 1.0.0 had it, with its thirteen imports and its wording.yaml, still plays."""

import os
from pathlib import Path

from tests.support.programs import worldhost

PLUGIN = Path(__file__).parent / "fixtures" / "1.0.0" / "plugin"


def test_its_rehearsal_passes(tmp_path, monkeypatch):
    (record := tmp_path / "higher_lower-1.0.dist-info").mkdir()
    (record / "METADATA").write_text("Name: higher-lower\nVersion: 1.0\n")
    (record / "entry_points.txt").write_text("[worldhost.games]\nhigher-lower = higher_lower:GAME\n")
    monkeypatch.setenv("PYTHONPATH", os.pathsep.join(map(str, [tmp_path, PLUGIN])))
    done = worldhost("rehearse", PLUGIN / "rehearsal.yaml")
    assert (done.returncode, done.stderr) == (0, "")
