"""Try all that a config needs, and say what fails.

It checks the port and data folder, each other world step by step, and the 3D viewer's OpenGL. In
Active Worlds it logs the bot in, and builds and removes test objects. Give it the config and the flags that
`serve` has.

Example: worldhost doctor venice.yaml
"""

import argparse
from typing import TYPE_CHECKING

from worldhost.cli._server import add_server_arguments, with_server_flags

if TYPE_CHECKING:
    from worldhost.daemon.config import Config
    from worldhost.port import Finding


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_server_arguments(parser)
    parser.add_argument("--no-viewer", action="store_true", help="leave the viewer out, as on a server")


def run(args: argparse.Namespace) -> int:
    import asyncio
    from pathlib import Path

    from worldhost.daemon.config import default_config, read_config

    config = read_config(Path(args.config)) if args.config else default_config()
    findings = asyncio.run(_worlds(with_server_flags(config, args)))
    if not args.no_viewer:
        print("The 3D viewer")
        findings.append(_told(_viewer()))
    failed = [finding.step for finding in findings if not finding.ok]
    print(f"Failed: {'; '.join(failed)}." if failed else "Nothing failed.")
    return int(bool(failed))


async def _worlds(config: "Config") -> list["Finding"]:
    from worldhost.daemon.doctor import examine_config

    findings, last_heading = [], ""
    async for heading, finding in examine_config(config):
        if heading != last_heading:
            print(last_heading := heading)
        findings.append(_told(finding))
    return findings


def _viewer() -> "Finding":
    from worldhost.clients.viewer.launch import NoWindowError, describe_opengl
    from worldhost.port import Finding

    try:
        return Finding("Open a window", True, describe_opengl())
    except NoWindowError as error:
        return Finding("Open a window", False, f"{error} A server needs none: add --no-viewer.")


def _told(finding: "Finding") -> "Finding":
    detail = f": {finding.detail}" if finding.detail else ""
    print(f"  {'ok' if finding.ok else 'FAILED':<7}{finding.step}{detail}")
    return finding
