"""Remakes the pictures in docs/images, but for Luanti's. It needs Chromium, and no display.

python -m tools.screenshots
python -m tools.screenshots --all FOLDER     also the start and end of games, and the fullest tables
"""

import argparse
import asyncio
import contextlib
import tempfile
import time
from pathlib import Path
from random import Random

from tests.support.browser import chromium
from tests.support.daemons import Guest, daemon_in, until
from tests.support.web_players import PhonePlayer
from tools.staged_game import PLAYERS, Watcher, staged_game
from worldhost.bots.names import bot_name
from worldhost.clients.viewer.display import open_window

IMAGES = Path(__file__).parent.parent / "docs" / "images"


class Album:
    """Takes only the pictures that are wanted: all, or those that docs/ shows."""

    IN_THE_MANUAL = ("crosswords", "codebreaker", "mastermind", "console", "phone")

    def __init__(self, folder):
        from worldhost.clients.viewer.renderer import Renderer

        self.folder, self._renderer = folder, Renderer()

    def wants(self, name):
        return self.folder != IMAGES or name in self.IN_THE_MANUAL

    async def save(self, name, sight):
        if self.wants(name):
            await asyncio.sleep(0.3)
            sight.look(time.monotonic())
            self._renderer.photograph(*sight.look(time.monotonic() + 5)).save(self.path(name), optimize=True)

    def path(self, name):
        print(path := self.folder / f"{name}.png")
        return path


async def crosswords(album, name, board, scene):
    async with staged_game(board, scene=scene) as game:
        await album.save(f"{name}-lobby", game.sight)
        await game.start()
        await album.save(f"{name}-start", game.sight)
        await game.play_rounds(game.board.size // 3 - 1)
        await album.save(name, game.sight)
        if name == "crosswords":
            await pages(album, game)
        await game.end()
        await album.save(f"{name}-end", game.sight)


async def pages(album, game):
    async with chromium() as browser:
        phone = await PhonePlayer.enters(browser, game.daemon.room_address("main"), "Noor")
        for prop in [prop for prop in game.host.mirror.props.values() if prop.id.startswith("question")]:
            if prop.face.mark == "?" and not await phone.notes.inner_text():
                await phone.say(f"!clue q{prop.id.split()[1]}")
                await phone.hears(f"({prop.id.split()[1]})")
        console = await browser.page(game.daemon.console_link)
        await asyncio.sleep(2)
        await phone.page.screenshot(path=album.path("phone"))
        await console.screenshot(path=album.path("console"))


@contextlib.asynccontextmanager
async def table(names, scene, game, **settings):
    """The first guest has the viewer's sight. Yields the room too."""
    async with contextlib.AsyncExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        daemon = await stack.enter_async_context(daemon_in(folder, game=game, scene=scene, settings=settings))
        guests = [(Guest if n else Watcher)(daemon.address, name) for n, name in enumerate(names)]
        yield [await stack.enter_async_context(guest) for guest in guests], daemon.rooms["main"].live.room


async def codebreaker(album, name, scene, code, guesses):
    async with table(PLAYERS, scene, "codebreaker") as ((ada, master, *others), room):
        master.say(f"!code {code} tell", whisper=True)
        for number, guess in enumerate(guesses):
            await until(lambda number=number: room.state.puzzle and len(room.state.rows) == number)
            [ada, *others][number % 4].say(guess)
        for symbol in (1, 1, 1):
            ada.click(f"symbol {symbol}")
        await album.save(name, ada.sight)


async def mastermind(album, name, scene, names, tokens, reveals):
    rng = Random(1)
    async with table(names, scene, "mastermind", tokens=tokens, seat_on_entry=True, max_rounds=3) as (
        guests,
        room,
    ):
        guests[0].say("!start")
        for reveal in range(reveals):
            await until(lambda reveal=reveal: room.state.code and room.state.reveals == reveal)
            for guest in guests:
                guest.say("!guess " + " ".join(rng.choices(room.state.tokens, k=5)), whisper=True)
            await asyncio.sleep(1.2)  # under the flood limit
        for token in (1, 4, 2):
            guests[0].click(f"token {token}")
        await album.save(name, guests[0].sight)


async def photograph(album, scene):
    await crosswords(album, "crosswords", "venice", scene)
    await codebreaker(album, "codebreaker", scene, "XXXY3 from X Y 3 4", ["YY344", "XX433", "33Y4X", "XXY43"])
    await mastermind(album, "mastermind", scene, PLAYERS[:4], "elements", 3)
    if album.folder != IMAGES:
        await crosswords(album, "crosswords-16", "world", scene)
        guesses = ["".join(Random(n).choices("0123456789", k=10)) for n in range(18)]
        await codebreaker(album, "codebreaker-full", scene, "3141592653 from 0123456789", guesses)
        await mastermind(album, "mastermind-full", scene, [*PLAYERS, *map(bot_name, range(7))], "clans", 11)


def main():
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--all", type=Path, metavar="FOLDER", default=IMAGES)
    parser.add_argument("--scene", default="venice")
    args = parser.parse_args()
    args.all.mkdir(parents=True, exist_ok=True)
    window = open_window(offscreen=True)
    asyncio.run(photograph(Album(args.all), args.scene))
    window.close()


if __name__ == "__main__":
    main()
