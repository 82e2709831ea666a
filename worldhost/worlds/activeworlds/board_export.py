"""Write a board as Active Worlds objects, or the pictures that a world needs.

A propdump is for a host who runs the game by hand: numbered cubes over letters, with clues, question cubes, a
scoreboard and signs. Loading one replaces every object in a world, so use --merge.

Example: worldhost board export venice --to propdump --merge world.txt --at "6.5N 11.5E 12a" -o tonight.txt
"""

import argparse
import sys
from typing import TYPE_CHECKING

from worldhost.arguments import whole_number

if TYPE_CHECKING:
    from pathlib import Path

    from worldhost.stage.covered import CoveredWall

_DEFAULT_VERSION = 4
_MAX_DUMP_BYTES = 200 << 20


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("board", metavar="BOARD", help="a board file, or a shipped board's name")
    add("--to", type=str.lower, choices=("propdump", "pictures"), required=True)
    add("-o", "--output", metavar="FILE", required=True, help="the dump, or the folder for the pictures")
    add = parser.add_argument_group("for a propdump").add_argument
    add("--merge", metavar="DUMP", help="the world's own dump, whose objects are kept")
    add("--at", default="6.5N 11.5E 12a", metavar="POSITION", help="of the audience (default: %(default)s)")
    add("--dump-version", type=int, choices=(3, 4, 5), help="default: 4, or that of the merged dump")
    add("--owner", type=whole_number(0, 2**31 - 1), default=0, metavar="N", help="your citizen number")
    add("--cell-limit", default="ultra", metavar="LIMIT", help="normal, large, huge, mega, ultra or bytes")
    add("--scene", metavar="FILE", help="its layout, models and pictures (default: venice)")
    add("--max-pitch", metavar="METRES", help="in place of the scene's")
    add("--pictures", metavar="ADDRESS", help="in place of the scene's: a web folder, or object-path")


def run(args: argparse.Namespace) -> int:
    from pathlib import Path

    from worldhost.errors import UserError
    from worldhost.shipped import find

    output = Path(args.output)
    for source in filter(None, [find("boards", args.board), args.merge, args.scene]):
        if output.is_file() and Path(source).is_file() and output.samefile(source):
            raise UserError("Writing here would replace a file that is read. Give -o another name.", output)
    wall = args.wall_of(args.board, args.scene)
    if args.to == "pictures":
        _write_pictures(wall, output)
    else:
        _write_dump(wall, output, args)
    return 0


def _write_dump(wall: "CoveredWall", output: "Path", args: argparse.Namespace) -> None:
    from msgspec import structs

    from worldhost.errors import UserError
    from worldhost.files.disk import write_whole
    from worldhost.files.typed import convert
    from worldhost.worlds.activeworlds.by_hand import Order, export_board
    from worldhost.worlds.activeworlds.coordinates import read_position
    from worldhost.worlds.activeworlds.layout import limit_name
    from worldhost.worlds.activeworlds.settings import Style, style_of

    given = {name: getattr(args, name) for name in ("max_pitch", "pictures") if getattr(args, name)}
    flags = convert(given, Style, None, name="the flags")
    style = structs.replace(style_of(wall.scene), **{name: getattr(flags, name) for name in given})
    try:
        position = read_position(args.at)
        style.__post_init__()
    except ValueError as error:
        raise UserError(str(error)) from None
    order = Order(style, position, _cell_limit(args.cell_limit), args.owner, _base(args), args.merge or "")
    dump, layout, foot, notes = export_board(wall, order)
    write_whole(output, dump)
    warnings = [
        *notes,
        "This file holds every answer, and so will the world: whoever selects a cube can read it.",
        f"Loading it with the admin tool replaces every object in the world. It has those of {args.merge}, "
        "so only what was built since that dump is lost."
        if args.merge
        else "Loading it with the admin tool replaces every object in the world. To keep them, save the "
        "world's own propdump and name it with --merge.",
        "" if args.owner else "The objects belong to no citizen. Give your number with --owner.",
    ]
    print(*filter(None, warnings), sep="\n", file=sys.stderr)
    print(
        f"{len(layout.centres)} objects are in {output}. The wall stands at {foot}, with a pitch of "
        f"{layout.pitch:g} m. Its fullest cell takes about {layout.load:,} bytes, which needs a cell limit "
        f"of {limit_name(layout.load) or 'more than Ultra'}.",
        file=sys.stdout if output.is_file() else sys.stderr,
    )


def _base(args: argparse.Namespace) -> bytes:
    from pathlib import Path

    from worldhost.errors import UserError
    from worldhost.files.disk import read_bytes
    from worldhost.worlds.activeworlds.propdump import empty_dump, version_of

    if not args.merge:
        return empty_dump(args.dump_version or _DEFAULT_VERSION)
    dump = read_bytes(Path(args.merge), _MAX_DUMP_BYTES)
    if args.dump_version not in (None, version := version_of(dump, args.merge)):
        remedy = f"Leave out --dump-version, or save the world's dump as version {args.dump_version}."
        raise UserError(f"This dump has version {version}, and a merge keeps that. {remedy}", args.merge)
    return dump


def _cell_limit(text: str) -> int:
    from worldhost.errors import UserError
    from worldhost.worlds.activeworlds.objects import CELL_LIMITS

    if text.capitalize() in CELL_LIMITS:
        return CELL_LIMITS[text.capitalize()]
    if text.isdecimal() and 3 <= len(text) <= 7:
        return int(text)
    raise UserError(f"Give --cell-limit as {', '.join(CELL_LIMITS).lower()} or bytes, such as 5500.")


def _write_pictures(wall: "CoveredWall", folder: "Path") -> None:
    from worldhost.files.disk import make_folder, write_whole
    from worldhost.worlds.activeworlds.by_hand import picture_files

    make_folder(folder)
    files = dict(picture_files(wall))
    for name, data in files.items():
        write_whole(folder / name, data)
    print(
        f"{len(files)} files are in {folder}. Upload them to a web folder, or to 'textures' on the world's "
        "object path, and set the scene's 'pictures' to that address, or to object-path."
    )
