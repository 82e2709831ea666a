import subprocess

import pytest

from tests.support.programs import need, worldhost
from worldhost.games.mastermind.tokens import SETS


@pytest.mark.parametrize(("tokens", "last_spot"), [("basic", "Void"), ("clans", "5")])
def test_each_player_gets_a_card_and_five_of_every_token(tmp_path, tokens, last_spot):
    assert worldhost("cards", "--tokens", tokens, "--players", 3, "-o", tmp_path / "a.pdf").returncode == 0
    text = subprocess.check_output([need("pdftotext"), tmp_path / "a.pdf", "-"], encoding="utf-8")
    words = text.split()
    assert {words.count(token) for token in SETS[tokens][2:]} == {15}
    assert words.count(last_spot) == 3 + 1  # and on the record sheet


@pytest.mark.parametrize(
    ("tokens", "file", "said"),
    [
        ("clan", "a.pdf", "'clans'"),
        ("red,red", "a.pdf", "twice"),
        ("\U00030000,火", "a.pdf", "font"),
        ("basic", "a.png", ".pdf"),
    ],
)
def test_what_cannot_be_printed_gets_one_sentence(tmp_path, tokens, file, said):
    done = worldhost("cards", "--tokens", tokens, "-o", tmp_path / file)
    assert (done.returncode, done.stderr.count("\n"), list(tmp_path.iterdir())) == (2, 1, [])
    assert said in done.stderr
