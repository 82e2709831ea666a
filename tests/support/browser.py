"""The system's Chromium under Playwright, and axe-core for the pages that it shows."""

import contextlib
from urllib.parse import urlsplit

from axe_playwright_python.async_playwright import Axe
from playwright.async_api import async_playwright, expect

from tests.support.daemons import PATIENCE_SECONDS
from tests.support.programs import need

DESKTOP = {"viewport": {"width": 1280, "height": 720}}
PHONE = {"viewport": {"width": 360, "height": 740}, "is_mobile": True, "has_touch": True}

expect.set_options(timeout=PATIENCE_SECONDS * 1000)


class Browser:
    def __init__(self, browser):
        self._browser = browser
        self.faults = []

    async def page(self, address=None, **device):
        """A page with storage of its own, as on another person's machine: `page(address, **PHONE)`."""
        context = await self._browser.new_context(**DESKTOP | device)
        context.set_default_timeout(PATIENCE_SECONDS * 1000)
        context.on("weberror", lambda fault: self.faults.append(fault.error.stack or str(fault.error)))
        context.on("console", self._note_breach)
        context.on("request", self._note_request)
        page = await context.new_page()
        if address:
            await page.goto(address)
        return page

    def _note_breach(self, message):
        if "Content Security Policy" in message.text or "GL_INVALID" in message.text:
            self.faults.append(message.text)

    def _note_request(self, request):
        parts = urlsplit(request.url)
        if parts.scheme in ("http", "https") and parts.hostname not in ("127.0.0.1", "localhost"):
            self.faults.append(f"A page asked for {request.url}")


@contextlib.asynccontextmanager
async def chromium(*flags):
    """Fails at its end if a page threw an error, broke its security policy or reached for another site."""
    program = need("chromium", "chromium-browser", "google-chrome")
    async with async_playwright() as playwright:
        launched = await playwright.chromium.launch(executable_path=program, args=flags)
        browser = Browser(launched)
        try:
            yield browser
        finally:
            await launched.close()
            assert not browser.faults


async def accessibility_faults(page):
    """What axe-core finds wrong with the page as it stands, of any severity."""
    found = await Axe().run(page)
    return [
        f"{fault['id']} ({fault['impact']}) at {node['target']}: {node['failureSummary']}"
        for fault in found.response["violations"]
        for node in fault["nodes"]
    ]
