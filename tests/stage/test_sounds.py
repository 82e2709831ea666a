import io
import math
import wave
from array import array
from itertools import pairwise

import pytest

from worldhost.stage import cues, sounds


def test_every_cue_has_a_sound_of_its_own():
    assert {*cues.NAMES, "last_seconds"} == set(sounds.NAMES)
    assert len(set(map(sounds.wav, sounds.NAMES))) == len(sounds.NAMES)


@pytest.mark.parametrize("name", sounds.NAMES)
def test_a_sound_is_short_soft_and_free_of_clicks(name):
    with wave.open(io.BytesIO(sounds.wav(name))) as file:
        assert (file.getnchannels(), file.getsampwidth()) == (1, 2)
        samples = [sample / 32768 for sample in array("h", file.readframes(file.getnframes()))]
        seconds = len(samples) / file.getframerate()
    loudness = 10 * math.log10(sum(sample**2 for sample in samples) / len(samples))
    assert 0.1 <= seconds <= {"win": 2.5, "turn": 0.3, "last_seconds": 0.2}.get(name, 1.4)
    assert -30 < loudness < -17
    assert max(map(abs, samples)) < 0.61
    assert max(map(abs, samples[:3] + samples[-3:])) < 0.01
    assert max(abs(after - before) for before, after in pairwise(samples)) < 0.25
