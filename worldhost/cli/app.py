"""Host with a small window, and the console in the browser.

This is what the downloads start. A second start opens the console again. It needs no config, but reads
config.yaml in worldhost's folder for settings if there is one.

Example: worldhost app
"""

import argparse


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--quiet", action="store_true", help="open no browser, and start minimised")


def run(args: argparse.Namespace) -> int:
    from worldhost.app.start import run_app

    return run_app(quiet=args.quiet)
