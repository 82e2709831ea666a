"""Remakes docs/images/luanti.png with Luanti's real client, on a virtual display.

python -m tools.screenshot_luanti                  the middle of a game
python -m tools.screenshot_luanti --all FOLDER     also its start and end, and a card of Mastermind
"""

import argparse
import asyncio
import contextlib
import tempfile
from pathlib import Path

from tests.support.daemons import Guest, until
from tests.worlds.luanti.client import real_client
from tests.worlds.luanti.rooms import daemon_for
from tests.worlds.luanti.server import MEADOW, Server
from tools.staged_game import PLAYERS, StagedGame, Watcher
from worldhost.agenda.plan import Play
from worldhost.games.crosswords.game import GAME
from worldhost.shipped import find
from worldhost.worlds.luanti.place import Place

IMAGE = Path(__file__).parent.parent / "docs" / "images" / "luanti.png"
PLACES = {
    "south": (0, 8.5, 0),
    "north": (0, 8.5, -36),
    "east": (-18, 8.5, -18),
    "west": (18, 8.5, -18),
}  # each faces the spawn point


async def photograph(files, facing):
    async def save(moment):
        if moment in files:
            await client.aim(place.point((0, 6.5, 0)))
            await asyncio.sleep(3)
            (await client.grab()).save(files[moment], optimize=True)
            print(files[moment])

    async def click(prop):
        await client.aim(place.point((*prop.at[:2], 0)))
        await asyncio.sleep(1)
        await client.press_button()

    place = Place(PLACES[facing], facing)
    async with contextlib.AsyncExitStack() as stack:
        enter = stack.enter_async_context
        server = await enter(Server(stack.enter_context(tempfile.TemporaryDirectory()), **MEADOW))
        luanti = {"position": place.position, "facing": facing, "hosts": ()}
        settings = {"open_seconds": 0.05, "red_seconds": 0.2}
        daemon = await enter(daemon_for(server, luanti, board="world", settings=settings))
        client = await enter(real_client(server, "Noor"))
        players = [await enter(Watcher(daemon.address, name)) for name in PLAYERS]
        host = await enter(Guest(daemon.address, "Hana", key=daemon.gate.keys.host_key))
        game = StagedGame(daemon, GAME.read_board(find("boards", "world")), players, host)
        await save("lobby")
        await game.start()
        await game.play_rounds(4)
        letters = [prop for prop in host.mirror.props.values() if prop.group == "wall" and prop.face.mark]
        for prop in letters[3::9][:2]:
            await click(prop)
        await save("middle")
        await game.end()
        await save("end")
        if "card" in files:
            await daemon.registry.play("main", Play("mastermind"), insist=True)
            await client.say("!join")
            await until(lambda: any("Noor" in prop.label for prop in host.mirror.props.values()))
            host.say("!start")
            await host.hears("makes the code")
            players[0].say("!code f h n h f", whisper=True)
            await save("card")


def main():
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--all", type=Path, metavar="FOLDER")
    parser.add_argument("--facing", choices=PLACES, default="south")
    args = parser.parse_args()
    files = {"middle": IMAGE}
    if args.all:
        args.all.mkdir(parents=True, exist_ok=True)
        files = {moment: args.all / f"{moment}.png" for moment in ("lobby", "middle", "end", "card")}
    asyncio.run(photograph(files, args.facing))


if __name__ == "__main__":
    main()
