"""The flags that override a config's keys about the daemon, for `serve` and `doctor`."""

import argparse
from typing import TYPE_CHECKING

from worldhost.arguments import whole_number

if TYPE_CHECKING:
    from worldhost.daemon.config import Config


def add_server_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("config", nargs="?", metavar="CONFIG", help="a YAML file that names rooms and worlds")
    parser.add_argument(
        "--port", type=whole_number(0, 65535), metavar="N", help="8642 by default; 0 picks a free one"
    )
    parser.add_argument("--listen", metavar="ADDRESS", help="0.0.0.0 opens worldhost to the local network")
    parser.add_argument(
        "--public-url", metavar="URL", help="the address at which guests reach a tunnel or proxy"
    )
    parser.add_argument("--data", metavar="DIR", help="where games and keys are kept")


def with_server_flags(config: "Config", args: argparse.Namespace) -> "Config":
    import dataclasses

    from msgspec import structs

    from worldhost.daemon.config import Server
    from worldhost.files.typed import convert

    given = {
        name: value
        for name in ("port", "listen", "public_url", "data")
        if (value := getattr(args, name, None)) is not None
    }
    flags = convert(given, Server, None, name="the flags")
    server = structs.replace(config.server, **{name: getattr(flags, name) for name in given})
    return dataclasses.replace(config, server=server)
