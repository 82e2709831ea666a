"""What all commands share, and the examples in their help."""

import re
import textwrap
import tomllib
from pathlib import Path

from tests.support.programs import worldhost
from worldhost.cli import main, rehearse


def test_the_version_is_the_projects(capsys):
    project = tomllib.loads((Path(__file__).parents[2] / "pyproject.toml").read_text())["project"]
    assert main(["--version"]) == 0
    assert capsys.readouterr().out == f"worldhost {project['version']}\n"


def test_the_script_in_the_help_of_rehearse_passes(tmp_path):
    (script := tmp_path / "turn.yaml").write_text(
        textwrap.dedent("".join(re.findall(r"(?m)^    .*\n", rehearse.__doc__)))
    )
    done = worldhost("rehearse", script)
    assert (done.returncode, done.stderr) == (0, "")
    assert "turn Ann" in done.stdout


def test_the_doctor_takes_the_flags_of_serve(tmp_path):
    (config := tmp_path / "config.yaml").write_text("data: written")
    done = worldhost("doctor", config, "--no-viewer", "--data", tmp_path / "given", "--port", 0)
    assert done.returncode == 0
    assert f"in {tmp_path / 'given'}" in done.stdout
    assert "port 0" in done.stdout
    assert not (tmp_path / "written").exists()


def test_a_check_tells_an_evenings_zone_and_a_rooms_language(tmp_path, capsys):
    (config := tmp_path / "config.yaml").write_text(
        """rooms:
             a: {evening: [codebreaker], at: fridays 8 pm, timezone: Europe/Rome}
             b: {words: [food], language: de}"""
    )
    assert main(["serve", str(config), "--check"]) == 0
    _, first, second = capsys.readouterr().out.splitlines()
    assert re.fullmatch(r"a: crosswords; all; .*; at Friday 20:00 in Europe/Rome", first)
    assert second == "b: crosswords; food; preset standard; in web; language de"
