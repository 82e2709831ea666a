"""Which banner is up, and which sounds are due."""

import math
from collections import deque

from worldhost.stage.cues import Cue
from worldhost.stage.hud import Hud

_BANNER_SECONDS = 2.8
_MOST_WAITING = 2  # a banner that would come much later than its moment is dropped
_LAST_SECONDS = 3
_SHORTEST_COUNTDOWN = 9  # seconds; a shorter one would tick for most of its time


class Moments:
    def __init__(self) -> None:
        self.banner: Cue | None = None
        self.banner_ends: float | None = None
        self._waiting: deque[Cue] = deque(maxlen=_MOST_WAITING)
        self._sounds: list[str] = []
        self._second = self._began = 0

    def celebrate(self, cue: Cue) -> None:
        self._sounds.append(cue.name)
        if cue.text:
            self._waiting.append(cue)

    def advance(self, now: float, hud: Hud, *, ticking: bool) -> None:
        if self.banner_ends is None or now >= self.banner_ends:
            self.banner = self._waiting.popleft() if self._waiting else None
            self.banner_ends = now + _BANNER_SECONDS if self.banner else None
        second = math.ceil(hud.seconds or 0)
        if not self._second - 2 <= second <= self._second:
            self._began = second
        elif (
            ticking
            and 0 < second < self._second
            and second <= _LAST_SECONDS < _SHORTEST_COUNTDOWN < self._began
        ):
            self._sounds.append("last_seconds")
        self._second = second

    def take_sounds(self) -> list[str]:
        """Each once, however often it was cued."""
        sounds, self._sounds = self._sounds, []
        return list(dict.fromkeys(sounds))
