"""Remakes the viewer's picture in docs/images. It needs no display.

python -m tools.screenshots                  docs/images/crosswords.png
python -m tools.screenshots --all FOLDER     the start, middle and end of a game at both sizes
"""

import argparse
import asyncio
import time
from pathlib import Path

from tools.staged_game import staged_game
from worldhost.clients.viewer.display import open_window

IMAGES = Path(__file__).parent.parent / "docs" / "images"


async def photograph_game(board, scene, files):
    """`files` says where to save each of the moments lobby, start, middle and end that is wanted."""
    from worldhost.clients.viewer.renderer import Renderer

    async def save(moment):
        if moment in files:
            await asyncio.sleep(0.3)
            game.sight.look(time.monotonic())
            settled = game.sight.look(time.monotonic() + 5)
            renderer.photograph(*settled).save(files[moment], optimize=True)
            print(files[moment])

    renderer = Renderer()
    async with staged_game(board, scene=scene) as game:
        await save("lobby")
        await game.start()
        await save("start")
        await game.play_rounds(game.board.size // 3 - 1)
        await save("middle")
        await game.end()
        await save("end")


def main():
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--all", type=Path, metavar="FOLDER")
    parser.add_argument("--scene", default="venice")
    args = parser.parse_args()
    (args.all or IMAGES).mkdir(parents=True, exist_ok=True)
    window = open_window(offscreen=True)
    if args.all:
        for board in ("venice", "world"):
            files = {
                moment: args.all / f"{board}-{moment}.png" for moment in ("lobby", "start", "middle", "end")
            }
            asyncio.run(photograph_game(board, args.scene, files))
    else:
        asyncio.run(photograph_game("venice", args.scene, {"middle": IMAGES / "crosswords.png"}))
    window.close()


if __name__ == "__main__":
    main()
