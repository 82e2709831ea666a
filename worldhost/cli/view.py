"""Open the 3D viewer on a room.

F1 in the window lists the keys. The same name at the same address is the same person on the next run.

Examples:
  worldhost view http://127.0.0.1:8642/ --name Ada
  worldhost view http://127.0.0.1:8642/ --screenshot room.png
  worldhost view http://127.0.0.1:8642/r/main/ --screen
"""

import argparse


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "url", metavar="URL", help="the address that `worldhost serve` prints; a host's link too"
    )
    parser.add_argument(
        "--name", default="", help="what others call you (default: as last time, or your login)"
    )
    parser.add_argument("--password", default="", help="the room's password, if it has one")
    who = parser.add_mutually_exclusive_group()
    who.add_argument(
        "--code", default="", help="your private code, to be the same person as on another device"
    )
    who.add_argument("--ask", action="store_true", help="ask a host to let you in as the absent --name")
    who.add_argument(
        "--screen", action="store_true", help="be the shared screen, for a projector or a stream"
    )
    parser.add_argument("--screenshot", metavar="FILE", help="save a PNG or JPEG and leave; needs no display")


def run(args: argparse.Namespace) -> int:
    import io
    from pathlib import Path

    from worldhost.clients.viewer.launch import run_viewer, take_screenshot
    from worldhost.files.disk import write_whole

    if args.screenshot is None:
        run_viewer(
            args.url, args.name, password=args.password, code=args.code, ask=args.ask, screen=args.screen
        )
        return 0
    path, data = Path(args.screenshot), io.BytesIO()
    image = take_screenshot(args.url, args.name, password=args.password, screen=args.screen)
    image.save(data, "JPEG" if path.suffix.lower() in (".jpg", ".jpeg") else "PNG", quality=92)
    write_whole(path, data.getvalue())
    return 0
