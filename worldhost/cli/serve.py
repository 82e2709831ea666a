"""Run the daemon, until Ctrl+C.

With no config there is one room, main, which plays Cross Words & Memory. Games are saved as they go, and
go on at the next start.

Example: worldhost serve --board venice --listen 0.0.0.0
"""

import argparse
import sys
from typing import TYPE_CHECKING

from worldhost.cli._options import whole_number

if TYPE_CHECKING:
    from worldhost.app.config import Config


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("config", nargs="?", metavar="CONFIG", help="a YAML file that names rooms and worlds")
    parser.add_argument(
        "--port", type=whole_number(0, 65535), metavar="N", help="8642 by default; 0 picks a free one"
    )
    parser.add_argument("--listen", metavar="ADDRESS", help="0.0.0.0 opens the daemon to the local network")
    parser.add_argument(
        "--public-url", metavar="URL", help="the address at which guests reach a tunnel or proxy"
    )
    parser.add_argument("--data", metavar="DIR", help="where games and keys are kept")
    parser.add_argument(
        "--board", metavar="FILE", help="the first room's board: a file, or a shipped board's name"
    )


def run(args: argparse.Namespace) -> int:
    import asyncio
    import dataclasses
    from pathlib import Path

    from msgspec import structs

    from worldhost.app.config import Server, default_config, read_config
    from worldhost.app.serving import start_logging
    from worldhost.files.typed import convert

    config = read_config(Path(args.config), args.board) if args.config else default_config(board=args.board)
    given = {
        name: getattr(args, name)
        for name in ("port", "listen", "public_url", "data")
        if getattr(args, name) is not None
    }
    flags = convert(given, Server, None, name="the flags")
    server = structs.replace(config.server, **{name: getattr(flags, name) for name in given})
    start_logging()
    asyncio.run(_serve(dataclasses.replace(config, server=server)))
    return 0


async def _serve(config: "Config") -> None:
    from worldhost.app.daemon import Daemon
    from worldhost.app.serving import stop_signal

    stop = stop_signal()
    async with Daemon(config) as daemon:
        address = daemon.room_address(next(iter(daemon.rooms))) if daemon.rooms else daemon.address
        print(f"Players: {address}")
        print(f"Host:    {daemon.console_link}")
        print(f"Games are kept in {daemon.data.path}. Keep the host's link to yourself.", file=sys.stderr)
        if config.server.listen == "127.0.0.1" and not config.server.public_url:
            print(
                "Only this machine can connect. Add --listen 0.0.0.0 for the local network.", file=sys.stderr
            )
        await stop.wait()
