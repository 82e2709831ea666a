"""Keeps a laptop, and its projector, from falling asleep while they are needed."""

import logging
import threading
from typing import Literal

Need = Literal["", "running", "presenting"]  # nothing; the computer; its screen too

log = logging.getLogger(__name__)


class Awake:
    """A system's hold on sleep belongs to a thread, and asking for it may take a while."""

    def __init__(self) -> None:
        self.need: Need = ""
        self._release = threading.Event()

    def hold(self, need: Need) -> None:
        if need != self.need:
            self._release.set()
            self.need, self._release = need, threading.Event()
            if need:
                threading.Thread(target=_hold, args=(need, self._release), name="awake", daemon=True).start()


def _hold(need: Need, release: threading.Event) -> None:
    from wakepy import keep

    # A server has no desktop to ask, and does not sleep either.
    with (keep.presenting if need == "presenting" else keep.running)(on_fail="pass") as mode:
        log.debug("sleep is %s", "held off" if mode.active else "not held off")
        release.wait()
