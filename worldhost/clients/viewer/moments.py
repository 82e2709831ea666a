"""Which banner is up, and which sounds are due."""

import math

from worldhost.stage.cues import Cue
from worldhost.stage.hud import Hud

_BANNER_SECONDS = 2.8
_TICKS = 3  # at the end of a countdown
_SHORTEST_COUNTDOWN = 10  # seconds; a shorter one would tick for most of its time


class Moments:
    def __init__(self) -> None:
        self.banner: Cue | None = None
        self.banner_ends: float | None = None
        self._waiting: list[Cue] = []
        self._sounds: list[str] = []
        self._second = self._began = 0

    def celebrate(self, cue: Cue) -> None:
        """A banner replaces the one that is up, but a change of leader waits for the move that made it."""
        self._sounds.append(cue.name)
        if cue.text and cue.name == "leader":
            self._waiting = [*(old for old in self._waiting if old.name != "leader"), cue]
        elif cue.text:  # the finale itself names the winner
            self._waiting, self.banner_ends = [] if cue.name == "win" else [cue], None

    def advance(self, now: float, hud: Hud, *, ticking: bool) -> None:
        if self.banner_ends is None or now >= self.banner_ends:
            self.banner = self._waiting.pop(0) if self._waiting else None
            self.banner_ends = now + _BANNER_SECONDS if self.banner else None
        second = math.ceil(hud.seconds or 0)
        if not self._second - 2 <= second <= self._second:
            self._began = second
        elif ticking and self._began >= _SHORTEST_COUNTDOWN and 0 < second < min(self._second, _TICKS + 1):
            self._sounds.append("last_seconds")
        self._second = second

    def take_sounds(self) -> list[str]:
        """Each once, however often it was cued."""
        sounds, self._sounds = self._sounds, []
        return list(dict.fromkeys(sounds))
