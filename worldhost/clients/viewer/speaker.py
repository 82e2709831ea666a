"""Plays the cues. With no audio device it is silent, and says nothing about it."""

import contextlib
import io
import sys
import threading
from typing import Any

import pyglet

from worldhost.stage import sounds


class Speaker:
    def __init__(self) -> None:
        self._sources: dict[str, Any] = {}

    def open(self) -> None:
        """Beforehand, since finding the device and synthesising would hold up a frame."""
        if sys.platform == "linux":
            pyglet.options.audio = ("pulse", "silent")  # OpenAL would have ALSA complain on the terminal
        with contextlib.suppress(Exception):  # each platform and driver fails in its own way
            from pyglet import media

            driver = media.get_audio_driver()  # type: ignore[no-untyped-call]
            if driver is not None and type(driver).__name__ != "SilentDriver":
                threading.Thread(target=self._synthesise, name="viewer sounds", daemon=True).start()

    def play(self, name: str) -> None:
        if source := self._sources.get(name):
            with contextlib.suppress(Exception):  # the device may have been unplugged
                source.play()

    def _synthesise(self) -> None:
        from pyglet.media.codecs.wave import WaveDecoder

        decoder: Any = WaveDecoder()
        for name in sounds.NAMES:
            self._sources[name] = decoder.decode(f"{name}.wav", io.BytesIO(sounds.wav(name)), streaming=False)
