"""Plays the cues. With no audio device it is silent, and says nothing about it."""

import contextlib
import io
import sys
import threading
from functools import cache
from typing import Any

import pyglet

from worldhost.stage import sounds


class Speaker:
    def __init__(self) -> None:
        self._opened = self._audible = False

    def open(self) -> None:
        """Once the room is shown, since finding the device would hold up the first frame."""
        if self._opened:
            return
        self._opened = True
        if sys.platform == "linux":
            pyglet.options.audio = ("pulse", "silent")  # OpenAL would have ALSA complain on the terminal
        with contextlib.suppress(Exception):  # each platform and driver fails in its own way
            from pyglet import media

            driver = media.get_audio_driver()  # type: ignore[no-untyped-call]
            self._audible = driver is not None and type(driver).__name__ != "SilentDriver"
        if self._audible:
            threading.Thread(target=_synthesise_all, name="viewer sounds", daemon=True).start()

    def play(self, name: str) -> None:
        if self._audible and name in sounds.NAMES:
            with contextlib.suppress(Exception):  # the device may have been unplugged
                _source(name).play()


def _synthesise_all() -> None:
    """Beforehand, since a long one would hold up a frame."""
    for name in sounds.NAMES:
        sounds.wav(name)


@cache
def _source(name: str) -> Any:
    from pyglet.media.codecs.wave import WaveDecoder

    decoder: Any = WaveDecoder()
    return decoder.decode(f"{name}.wav", io.BytesIO(sounds.wav(name)), streaming=False)
