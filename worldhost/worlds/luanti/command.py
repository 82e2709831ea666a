"""Put the mod that shows the games into a Luanti (Minetest) world, or take it out.

Example: worldhost luanti install ~/.minetest/worlds/world
"""

import argparse
import re
import sys

from worldhost.arguments import add_command, whole_number

_INSTALL = """Put the mod into a world, and print what the server's config and worldhost's need.

Running it again brings the mod up to date, and keeps its secret.

Example: worldhost luanti install ~/.minetest/worlds/world
"""
_REMOVE = """Take the mod out of a world. Stop the server first.

Example: worldhost luanti remove ~/.minetest/worlds/world
"""


def add_arguments(parser: argparse.ArgumentParser) -> None:
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    install, remove = add_command(commands, "install", _INSTALL), add_command(commands, "remove", _REMOVE)
    for command, work in ((install, _install), (remove, _remove)):
        command.add_argument("world", metavar="WORLD_DIR", help="the folder that holds world.mt")
        command.set_defaults(work=work)
    where = install.add_mutually_exclusive_group()
    where.add_argument(
        "--port", type=whole_number(1, 65535), metavar="N", help="where the mod calls worldhost (8643)"
    )
    where.add_argument(
        "--address", type=_address, metavar="URL", help="the same, for a worldhost on another machine"
    )


def run(args: argparse.Namespace) -> int:
    args.work(args)
    return 0


def _install(args: argparse.Namespace) -> None:
    from pathlib import Path

    from worldhost.worlds.luanti.install import SERVER_LINES, install

    address = f"http://127.0.0.1:{args.port}/" if args.port else args.address
    installed = install(Path(args.world).expanduser(), address)
    print(f"The mod is in {installed.folder}.", file=sys.stderr)
    print("# For the server's config (minetest.conf). The first line is needed, the others are advised.")
    print("# If it has secure.http_mods already, add worldhost to that line, after a comma.")
    print(*SERVER_LINES, sep="\n")
    print("\n# For worldhost's config, such as games.yaml. Keep the secret to yourself.")
    print(f"rooms:\n  main:\n    worlds:\n      luanti:\n        secret: {installed.secret}")
    if local := re.fullmatch(r"http://127\.0\.0\.1:(\d+)/", installed.address):
        print(f"        port: {local[1]}")
    else:
        print(f"        # Add the 'listen' and 'port' to which {installed.address} leads.")
    print("Then restart the server, and run: worldhost serve games.yaml", file=sys.stderr)


def _remove(args: argparse.Namespace) -> None:
    from pathlib import Path

    from worldhost.worlds.luanti.install import remove

    if remove(Path(args.world).expanduser()):
        print("The mod is removed. You can take worldhost out of secure.http_mods in the server's config.")
    else:
        print("The mod is not in this world.")


def _address(text: str) -> str:
    if not re.fullmatch(r"https?://[\w.:\[\]-]+(/[\w./~-]*)?", text, re.ASCII):
        raise argparse.ArgumentTypeError("give an address such as http://192.168.1.20:8643/")
    return text.rstrip("/") + "/"
