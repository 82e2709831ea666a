import os
import re

from tests.support.programs import worldhost


def test_a_translator_starts_a_language_checks_it_and_sees_it_used(tmp_path):
    folder = tmp_path / "languages" / "nl"
    assert worldhost("wording", "--translate", folder).returncode == 0
    assert worldhost("wording", "--translate", folder).stdout == "nl is whole and sound.\n"
    table, rules = folder / "table.ftl", folder / "crosswords.md"
    table.write_text(
        re.sub(r"(?m)^seated = .*", "seated = { $naam } zit.", table.read_text("utf-8")), "utf-8"
    )
    rules.write_text("# Regels", "utf-8")
    done = worldhost("wording", "--translate", folder)
    line = table.read_text("utf-8").splitlines().index("seated = { $naam } zit.") + 1
    assert done.returncode == 1
    assert f"table.ftl, line {line}: 'seated' has $naam" in done.stdout
    assert "crosswords.md: This leaves out `" in done.stdout
    table.write_text(table.read_text("utf-8").replace("$naam", "$name"), "utf-8")
    done = worldhost(
        "wording", "--language", "nl", env=os.environ | {"WORLDHOST_LANGUAGES": str(folder.parent)}
    )
    assert '\nseated: "{name} zit."\n' in done.stdout
    assert worldhost("wording", "--language", "nl").returncode == 2
