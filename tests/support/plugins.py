"""Another package's game or world, found through its entry point."""

import os
import tomllib


def install(monkeypatch, pyproject, code, site):
    """Leave in `site` what `pip install` would, for child processes, without reaching for a registry."""
    project = tomllib.loads(pyproject)["project"]
    (record := site / "plugin-1.0.dist-info").mkdir()
    (record / "METADATA").write_text(f"Name: {project['name']}\nVersion: {project['version']}\n")
    ((group, entries),) = project["entry-points"].items()
    (record / "entry_points.txt").write_text("\n".join([f"[{group}]", *map(" = ".join, entries.items())]))
    monkeypatch.setenv("PYTHONPATH", os.pathsep.join(map(str, [site, code])))
