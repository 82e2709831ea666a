"""From a double click on the Linux download to its console, by the wall clock."""

import asyncio
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from tests.support.browser import chromium
from tests.support.desktop import desktop_in
from tools.bundle.contents import ROOT, VERSION


def measure() -> dict[str, float]:
    """Time the first start, a later one, and a second while it runs. The browser is open already."""
    archive = ROOT / "dist" / f"worldhost-{VERSION}-linux.tar.xz"
    if not archive.exists():
        subprocess.run([sys.executable, "-m", "tools.bundle", "linux"], check=True, stdout=sys.stderr)
    with tempfile.TemporaryDirectory() as home, desktop_in(Path(home)) as desktop:
        subprocess.run(["tar", "-xf", archive, "-C", home], check=True)
        return asyncio.run(_starts(desktop, Path(home, "worldhost", "worldhost")))


async def _starts(desktop, launcher):
    async def to_console(page, began, number):
        await page.goto(desktop.link(number))
        await page.wait_for_selector("#tabs")
        return time.perf_counter() - began

    async with chromium() as browser:
        first, later, again = [await browser.page() for _ in range(3)]
        began = time.perf_counter()
        with desktop.start(launcher):
            seconds = {"first": await to_console(first, began, 1)}
        await first.close()
        began = time.perf_counter()
        with desktop.start(launcher):
            seconds["later"] = await to_console(later, began, 2)
            began = time.perf_counter()
            with desktop.start(launcher):
                seconds["again"] = await to_console(again, began, 3)
    return seconds
