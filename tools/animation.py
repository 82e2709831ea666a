"""Remakes docs/images/evening.webp: a real evening of three games, played by scripted guests.

python -m tools.animation     needs Chromium, and no display
"""

import asyncio
import contextlib
import io
import time

from PIL import Image

from tests.support.browser import chromium
from tests.support.daemons import until
from tools import screenshots
from tools.screenshots import GAMES, IMAGES
from worldhost.clients.viewer.display import open_window

FILE = IMAGES / "evening.webp"
SIZE = (800, 450)
GUESTS = 9
_FRAME_MS = 90
# At each moment: the view, the seconds for which it moves, and those for which its last frame stands.
STORY = {
    "crosswords lobby": [("screen", 0, 1.6)],
    "crosswords choosing": [("viewer", 0, 0.8)],
    "crosswords clues": [("viewer", 0.7, 0.9), ("screen", 0, 1.8)],
    "crosswords solved": [("viewer", 1.5, 0.8)],
    "codebreaker guesses": [("screen", 0, 1.5)],
    "mastermind cards": [("screen", 0, 1.5)],
    "mastermind finale": [("screen", 2.4, 2.2)],
}
_SET_TIME = "(ms) => document.getAnimations().forEach((each) => { each.pause(); each.currentTime = ms; })"


class Film:
    """Time is set for each frame, so a slow machine makes the same film."""

    def __init__(self):
        from worldhost.clients.viewer.renderer import Renderer

        self.frames, self.durations = [], []
        self.page = self.game = None
        self._renderer = Renderer()

    async def watch(self, moment, party):
        for view, moving, standing in STORY.get(f"{self.game} {moment}", ()):
            if moving and view == "screen":
                await self.page.locator(".step").first.wait_for(state="attached")
            elif moving:
                await asyncio.sleep(0.5)
            else:
                for _ in range(7):  # until the banners and rings of before are gone
                    party.players[0].sight.look(time.monotonic())
                    await asyncio.sleep(1)
            start, count = time.monotonic(), 1 + round(moving * 1000 / _FRAME_MS)
            for frame in range(count):
                image = await self._frame(view, party, start, frame * _FRAME_MS if moving else None)
                self.frames.append(image.convert("RGB").resize(SIZE, Image.Resampling.LANCZOS))
                self.durations.append(_FRAME_MS if frame < count - 1 else round(standing * 1000))

    async def _frame(self, view, party, start, ms):
        if view == "viewer":
            return self._renderer.photograph(*party.players[0].sight.look(start + (ms or 0) / 1000))
        if ms is not None:
            await self.page.evaluate(_SET_TIME, ms)
        return Image.open(io.BytesIO(await self.page.screenshot()))


async def record():
    film = Film()
    evening = [{"game": game, "settings": settings} for game, (_, settings) in GAMES.items()]
    evening[0]["board"] = "venice"
    async with chromium() as browser, screenshots.party(GUESTS, film.watch, {}, evening=evening) as party:
        film.page = await browser.page(party.daemon.room_address("main") + "screen")
        for film.game, (script, _) in GAMES.items():
            if film.frames:
                party.host.say("!start")
                await until(lambda: party.onlooker.mirror.bulletin.phase != "finale")
            await script(party)
    return film


def main():
    with contextlib.closing(open_window(offscreen=True)):
        film = asyncio.run(record())
    first, *rest = film.frames
    first.save(FILE, save_all=True, append_images=rest, duration=film.durations, loop=0, quality=70, method=5)
    print(f"{FILE}: {sum(film.durations) / 1000:.0f} seconds, {FILE.stat().st_size // 1024} KB")


if __name__ == "__main__":
    main()
