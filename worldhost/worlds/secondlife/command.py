"""Make what the owner of a plot in Second Life or OpenSimulator needs to show a room's games there.

Example: worldhost secondlife pack games.yaml -o wall
"""

import argparse
import re
import sys

from worldhost.arguments import add_command

_PACK = """Write the scripts, the two textures, an archive for OpenSimulator, and a README on using them.

The room needs `worlds: {secondlife: {}}` in the config. The scripts call the config's `public_url`.

Example: worldhost secondlife pack games.yaml -o wall
"""


def add_arguments(parser: argparse.ArgumentParser) -> None:
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    add = add_command(commands, "pack", _PACK).add_argument
    add("config", metavar="CONFIG", help="worldhost's config")
    add("-o", "--output", metavar="FOLDER", required=True, help="where the files go")
    add("--room", metavar="NAME", help="if several stand in Second Life; each gets a folder without this")
    add("--data", metavar="DIR", help="as given to `worldhost serve`")
    add("--at", type=_place, metavar="X,Y,Z", help="the desk's place in the archive (default: 128,124,26)")


def run(args: argparse.Namespace) -> int:
    from pathlib import Path

    from worldhost.errors import UserError, did_you_mean
    from worldhost.files.disk import make_folder, write_whole
    from worldhost.worlds.secondlife import pack
    from worldhost.worlds.secondlife.archive import DEFAULT_PLACE, DESK
    from worldhost.worlds.secondlife.settings import NAME

    rooms = args.rooms_in(NAME, args)
    if not rooms:
        raise UserError("No room stands in Second Life. Give one `worlds: {secondlife: {}}`.", args.config)
    if args.room and args.room not in rooms:
        hint = did_you_mean(args.room, list(rooms))
        raise UserError(f"No room '{args.room}' stands in Second Life. {hint}", args.config)
    if any(":0/" in site.address for _, site in rooms.values()):
        raise UserError(
            "The scripts need an address that stays. Give a 'port' or a 'public_url'.", args.config
        )
    names = [args.room] if args.room else list(rooms)
    for name in names:
        folder, (settings, site) = Path(args.output) / (name if len(names) > 1 else ""), rooms[name]
        make_folder(folder)
        for file, data in pack.pack_files(settings, site, args.at or DEFAULT_PLACE).items():
            write_whole(folder / file, data, private=file.startswith(DESK) or file.endswith(".oar"))
        prims = pack.total_prims(pack.prims_for(settings, site))
        print(f"Room {name} is in {folder}, with a README.txt. It takes {prims} prims and 2 uploads.")
        for note in filter(None, [pack.private_address_advice(site.address), pack.unlettered(site)]):
            print(note, file=sys.stderr)
    return 0


def _place(text: str) -> tuple[float, ...]:
    numbers = re.split(r"[,\s]+", text.strip("<> "))
    if len(numbers) != 3 or not all(re.fullmatch(r"\d{1,4}(\.\d+)?", number) for number in numbers):
        raise argparse.ArgumentTypeError("give a place in the region, such as 128,124,26")
    return tuple(map(float, numbers))
