"""The sound of each cue, synthesised: soft mallets and bells, all in C major so that any two may overlap."""

import io
import math
import struct
import wave
from functools import cache
from typing import NamedTuple

RATE = 22050
_ATTACK_SECONDS, _RELEASE_SECONDS = 0.005, 0.04
# Each overtone's multiple of the pitch, its strength, and how much faster it dies away.
Timbre = tuple[tuple[float, float, float], ...]
_WOOD: Timbre = ((1, 1, 1), (4, 0.22, 3.5))
_BELL: Timbre = ((1, 1, 1), (2, 0.35, 1.6), (3, 0.12, 2.6), (4.2, 0.05, 5))


class _Note(NamedTuple):
    start: float
    pitch: int  # semitones above middle C
    seconds: float
    timbre: Timbre = _BELL


def _run(pitches: tuple[int, ...], step: float, seconds: float, start: float = 0.0) -> list[_Note]:
    return [_Note(start + index * step, pitch, seconds) for index, pitch in enumerate(pitches)]


# The notes, and the peak as a share of full scale: what is heard most often is the quietest.
_SCORES: dict[str, tuple[list[_Note], float]] = {
    "turn": ([_Note(0, 7, 0.12, _WOOD), _Note(0.07, 12, 0.16, _WOOD)], 0.25),
    "last_seconds": ([_Note(0, 21, 0.12, _WOOD)], 0.25),  # one tick
    "your_turn": (_run((19, 24), 0.16, 0.6), 0.45),
    "pair": (_run((16, 16, 21), 0.1, 0.45), 0.4),
    "solve": (_run((12, 16, 19, 24), 0.075, 0.6), 0.45),
    "leader": (_run((7, 14, 19), 0.12, 0.6, start=0.45), 0.35),  # it waits for the solve that caused it
    "cracked": ([*_run((12, 14, 16, 19, 21), 0.06, 0.3), *_run((12, 19, 24), 0.0, 0.9, start=0.34)], 0.5),
    "win": (
        [
            *_run((7, 12, 16), 0.14, 0.4),
            *_run((12, 16, 19), 0.0, 0.5, start=0.42),
            *_run((14, 17, 21), 0.0, 0.4, start=0.77),
            *_run((0, 12, 16, 19, 24), 0.025, 1.3, start=1.05),
        ],
        0.6,
    ),
}
NAMES = tuple(_SCORES)


@cache
def wav(name: str) -> bytes:
    """A mono WAV file. Raises KeyError for a name that is not in NAMES."""
    notes, peak = _SCORES[name]
    samples = [0.0] * (1 + math.ceil(max(note.start + note.seconds for note in notes) * RATE))
    for note in notes:
        _strike(samples, note)
    gain = peak * 32767 / max(map(abs, samples))
    with wave.open(file := io.BytesIO(), "wb") as sound:
        sound.setparams((1, 2, RATE, 0, "NONE", ""))
        sound.writeframes(struct.pack(f"={len(samples)}h", *(round(sample * gain) for sample in samples)))
    return file.getvalue()


def _strike(samples: list[float], note: _Note) -> None:
    first, length = int(note.start * RATE), int(note.seconds * RATE)
    step = math.tau * 261.63 * 2 ** (note.pitch / 12) / RATE
    attack, release = _ATTACK_SECONDS * RATE, _RELEASE_SECONDS * RATE
    for multiple, strength, haste in note.timbre:
        fading = math.exp(-4.5 * haste / length)
        for index in range(length):
            strength *= fading
            edge = min(1.0, index / attack, (length - index) / release)  # or it would click
            samples[first + index] += strength * edge * math.sin(step * multiple * index)
