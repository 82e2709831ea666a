"""Host the games, until Ctrl+C.

With no config there is one room, main, which plays Cross Words & Memory on a new board each time. Games
are saved as they go, and go on at the next start. It prints the players' address, and then the link to the
host's console.

Example: worldhost serve --board venice --listen 0.0.0.0
"""

import argparse
import sys
from typing import TYPE_CHECKING

from worldhost.cli._server import add_server_arguments, with_server_flags

if TYPE_CHECKING:
    from worldhost.daemon.config import Config
    from worldhost.daemon.daemon import Daemon


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_server_arguments(parser)
    parser.add_argument("--share", action="store_true", help="open the first room to guests from afar")
    parser.add_argument(
        "--board", metavar="FILE", help="the first room's board: a file, or a shipped board's name"
    )
    parser.add_argument("--example", action="store_true", help="print a commented config, and stop")
    parser.add_argument("--check", action="store_true", help="read the config, list its rooms, and stop")


def run(args: argparse.Namespace) -> int:
    import asyncio
    from pathlib import Path

    from worldhost.daemon.config import EXAMPLE, default_config, read_config
    from worldhost.daemon.garbage import favour_the_event_loop
    from worldhost.daemon.logs import start_logging

    if args.example:
        sys.stdout.write(EXAMPLE.read_text(encoding="utf-8"))
        return 0
    if args.config:
        config = read_config(Path(args.config), args.board, lenient=not args.check)
    else:
        config = default_config(board=args.board, words=None if args.board else "all")
    config = with_server_flags(config, args)
    if args.check:
        _describe(config)
    else:
        start_logging()
        favour_the_event_loop()
        asyncio.run(_serve(config, share=args.share))
    return 0


def _describe(config: "Config") -> None:
    from worldhost.games.registry import shipped_boards
    from worldhost.site.console.forms import filled_in

    print(f"Listens on {config.server.listen}, port {config.server.port}.")
    for name, plan in config.rooms.items():
        agenda, own = plan.agenda, plan.agenda.own_game()
        lists = [name.rpartition(".")[0] or name for name in own.order.words]
        sources = [f"{len(lists)} word lists"] if len(lists) > 8 else lists
        boards = (plan.boards.read(own.game, each) for each in agenda.playlist or shipped_boards(own.game))
        parts = [
            own.game.name,
            ", ".join(sources or map(own.game.board_title, boards)),
            ", ".join(f"{key} {value}" for key, value in filled_in(own.game, own.settings).items()),
            f"in {', '.join(plan.worlds)}",
            "with a password" if plan.password else "",
            "" if plan.listed else "not listed",
            "" if plan.language == "en" else f"language {plan.language}",
            f"an evening of {', '.join(play.game for play in agenda.games)}" if agenda.games else "",
            f"at {agenda.schedule} in {agenda.schedule.zone}" if agenda.schedule else "",
        ]
        print(f"{name}: {'; '.join(filter(None, parts))}")


async def _serve(config: "Config", *, share: bool) -> None:
    import asyncio

    from worldhost.daemon.daemon import Daemon
    from worldhost.daemon.garbage import collect_garbage
    from worldhost.daemon.process import stop_signal

    stop = stop_signal()
    async with Daemon(config) as daemon:
        first = next(iter(daemon.rooms or daemon.registry.names), "")
        if share:
            await _share(daemon, first)
        address = daemon.room_address(first) if daemon.rooms else daemon.address
        print(f"Players: {address}")
        print(f"Host:    {daemon.console_link}")
        print(f"Games are kept in {daemon.data.path}. Keep the host's link to yourself.", file=sys.stderr)
        if not daemon.rooms:
            print("Every room was closed in the console. Open one there.", file=sys.stderr)
        if daemon.is_only_here(first) and first not in daemon.sharing.rooms:
            remedy = (
                "No local network was found; name its address with --public-url."
                if config.server.listen in ("0.0.0.0", "::")
                else "Choose who can join in the console, or add --listen 0.0.0.0 or --share."
            )
            print(f"These links work on this machine only. {remedy}", file=sys.stderr)
        collector = asyncio.create_task(
            collect_garbage(lambda: sum(len(each.live.room.state.present) for each in daemon.rooms.values()))
        )
        await stop.wait()
        collector.cancel()


async def _share(daemon: "Daemon", room: str) -> None:
    import asyncio
    import contextlib

    from worldhost.errors import UserError

    tunnel = daemon.sharing
    tunnel.start(room)
    if tunnel.state == "missing":
        raise UserError(
            f"--share needs the program cloudflared. Get it, and try again: {tunnel.how_to_install}"
        )
    with contextlib.suppress(TimeoutError):
        await asyncio.wait_for(tunnel.settled.wait(), 30)
    if tunnel.address:
        note = (
            "Guests' traffic passes through Cloudflare, a third party. The address changes with each start."
        )
    else:
        note = (
            "There is no tunnel yet. It is tried again, and its address will be in the console and this log."
        )
    print(note, file=sys.stderr)
