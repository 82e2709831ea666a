"""Plays the cues. With no audio device it is silent, and says nothing about it."""

import io
import sys
from typing import Any

import pyglet

from worldhost.stage import sounds


class Speaker:
    def __init__(self) -> None:
        self._sources: dict[str, Any] = {}
        self._deaf = False

    def play(self, name: str) -> None:
        if self._deaf or name not in sounds.NAMES:
            return
        try:
            self._play(name)
        except Exception:  # each platform and driver fails in its own way
            self._deaf = True

    def _play(self, name: str) -> None:
        if sys.platform == "linux":
            pyglet.options.audio = ("pulse", "silent")  # OpenAL would have ALSA complain on the terminal
        from pyglet import media
        from pyglet.media.codecs.wave import WaveDecoder

        driver = media.get_audio_driver()  # type: ignore[no-untyped-call]
        if type(driver).__name__ in ("NoneType", "SilentDriver"):
            self._deaf = True
            return
        if name not in self._sources:
            file = io.BytesIO(sounds.wav(name))
            self._sources[name] = WaveDecoder().decode(f"{name}.wav", file, streaming=False)  # type: ignore[no-untyped-call]
        self._sources[name].play()
