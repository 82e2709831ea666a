"""Play a game with bots, in the 3D viewer.

With no display it prints an address for a browser, and keeps running. Nothing is saved: for an evening with
guests, use `worldhost serve`.

Example: worldhost play crosswords --board venice --bots 3
"""

import argparse
import gc
import sys

from worldhost.arguments import add_skill, whole_number

_OBJECTS_A_COLLECTION = 50_000  # at the usual 700, a tenth of the start goes to looking for garbage


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "game",
        nargs="?",
        default="crosswords",
        metavar="GAME",
        help="crosswords (the default), codebreaker or mastermind",
    )
    parser.add_argument("--board", metavar="FILE", help="a board file, or a shipped board's name")
    parser.add_argument("--bots", type=whole_number(0, 100), default=3, metavar="N", help="3 by default")
    parser.add_argument(
        "--as", dest="role", choices=["player", "host"], default="player", help="a host clicks the cubes"
    )
    add_skill(parser)
    parser.add_argument("--name", help="yours, in the game (default: your login)")
    parser.add_argument("--language", help="of the game and its words, such as de (default: your system's)")
    parser.add_argument("--preset", help="show by default; or party, standard, brisk, relaxed")
    parser.add_argument(
        "--port", type=whole_number(0, 65535), default=0, metavar="N", help="by default, any free one"
    )
    parser.add_argument("--browser", action="store_true", help="open no window, and only print the address")


def run(args: argparse.Namespace) -> int:
    gc.set_threshold(_OBJECTS_A_COLLECTION)
    import logging
    import signal
    import time

    from worldhost.clients.viewer.launch import NoWindowError, run_viewer
    from worldhost.clients.viewer.preferences import Preferences
    from worldhost.daemon.config import DEFAULT_ROOM, default_config
    from worldhost.daemon.logs import start_logging
    from worldhost.daemon.practice import practice
    from worldhost.daemon.trials import practice_settings
    from worldhost.games.registry import load_game

    hosting = args.role == "host"
    game = load_game(args.game)
    settings = practice_settings(game, args.bots + (0 if hosting else 1), hosted=hosting)
    if args.preset:
        settings["preset"] = args.preset
    words = "all" if game.takes_words and not args.board else None
    language = args.language or Preferences.recall().spoken("en")
    config = default_config(
        game=args.game, board=args.board, words=words, language=language, settings=settings
    )
    language = config.rooms[DEFAULT_ROOM].language
    start_logging(logging.WARNING)
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        with practice(config, args.port, args.bots, args.skill) as daemon:
            address, key = daemon.room_address(DEFAULT_ROOM), daemon.gate.keys.host_key if hosting else ""
            print(f"In a browser: {address}{'#key=' if key else ''}{key}")
            try:
                if not args.browser:
                    run_viewer(address, args.name or "", key=key, remember=False, language=language)
                    return 0
            except NoWindowError as error:
                print(f"worldhost: {error}", file=sys.stderr)
            print("Open that address to play. Ctrl+C ends the game.", file=sys.stderr)
            while True:
                time.sleep(0.25)  # a signal that comes just before a sleep is noticed only after it
    except KeyboardInterrupt:
        return 0
