"""The first visit to the console, and a phone's way from the link to the lobby, on a slow line."""

import tempfile
import time
from pathlib import Path

from tests.support.browser import PHONE, chromium
from tests.support.daemons import serving

_LINE = {"offline": False, "latency": 150, "downloadThroughput": 200_000, "uploadThroughput": 94_000}
_LOADED = "[...performance.getEntriesByType('navigation'), ...performance.getEntriesByType('resource')]"


async def measure() -> dict[str, float]:
    with tempfile.TemporaryDirectory() as folder:
        (config := Path(folder, "config.yaml")).write_text(
            "{port: 0, data: data, rooms: {main: {board: venice}}}"
        )
        with serving(config) as daemon:
            root = daemon.address.partition("/r/")[0].rstrip("/")
            for _ in range(2):  # the first time, the server prepares its files
                figures = await _visit("console", f"{root}/console/#key={daemon.key}")
                figures |= await _visit("phone", f"{root}/r/main/")
    return figures


async def _visit(who: str, link: str) -> dict[str, float]:
    async with chromium() as browser:
        page = await browser.page("about:blank", **(PHONE if who == "phone" else {}))
        network = await page.context.new_cdp_session(page)
        await network.send("Network.enable")
        await network.send("Network.emulateNetworkConditions", _LINE)
        began = time.monotonic()
        await page.goto(link, wait_until="commit")
        if who == "phone":
            await page.get_by_role("textbox").fill(f"Ann {round(began) % 1000}")
            await page.keyboard.press("Enter")
        await page.wait_for_function(
            "id => document.getElementById(id)?.checkVisibility()", arg="run" if who == "console" else "chat"
        )
        seconds = time.monotonic() - began
        sizes = await page.evaluate(f"{_LOADED}.map((each) => each.transferSize)")
        return {who: seconds, f"{who}'s requests": len(sizes), f"{who}'s bytes": sum(sizes) / 1000}
