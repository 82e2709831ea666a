"""Draws docs/images/secondlife.png from the updates that a real OpenSimulator sends to an avatar.

tests/worlds/secondlife/test_opensim.py says how to run it.
"""

import asyncio
import sys
import tempfile
from pathlib import Path
from random import Random

from tests.support.daemons import Guest
from tests.worlds.secondlife import sight
from tests.worlds.secondlife.opensim import what_is_missing
from tests.worlds.secondlife.rooms import daemon_for, hears, real_plot, same_wall
from worldhost.games.crosswords.board import cubes_of

PICTURE = Path(__file__).parent.parent / "docs" / "images" / "secondlife.png"


async def main(folder):
    async with (
        daemon_for(folder, board="venice", settings={"ask_seconds": 300, "red_seconds": 1}) as daemon,
        real_plot(folder, daemon) as plot,
        Guest(daemon.address, "Hana", key=daemon.gate.keys.host_key) as host,
    ):
        players = [await plot.visit(name) for name in ("Ada", "Marco", "Kenji", "Amara")]
        for player in players:
            await player.say("!join")
            await hears(player, f"{player.viewer.name} takes seat")
        host.say("!start")
        board, rng = daemon.rooms["main"].live.room.match.setup.board, Random(3)
        words = rng.sample(board.words, 14)
        shown = [cube for word in words for cube in rng.sample(cubes_of(word, board.size), 2)]
        for cube in [*shown, *(cube for picture in board.pictures[:3] for cube in picture.cubes)]:
            host.say(f"!reveal {cube}")
            await host.hears(f" {cube}")
        for word, player in zip(words, players, strict=False):
            await player.say(word.answer)
            await hears(player, f"solves ({word.question})")
        await asyncio.sleep(3)
        await same_wall(players[0], lambda: host.mirror.props)
        sight.draw(players[0].prims(), plot.images, zoom=100).quantize(256).save(PICTURE, optimize=True)


if __name__ == "__main__":
    if missing := what_is_missing():
        sys.exit(missing)
    with tempfile.TemporaryDirectory() as scratch:
        asyncio.run(main(Path(scratch)))
