"""What a host reads when a button of the console is refused."""

import pytest

from tests.support.games import Play


@pytest.mark.parametrize("line", ["!erase {}", "!rename {} Bo", "!merge {} Ann", "!ban {}", "!score {} +1"])
def test_no_refusal_quotes_a_persons_id(line):
    refusal = Play.started().whisper("Hana", line.format("@web:4f2a9c")).lines("Hana")
    assert refusal and "4f2a9c" not in refusal
