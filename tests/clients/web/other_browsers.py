"""The system's Firefox and WebKit, which Playwright cannot drive: each through its own WebDriver protocol."""

import asyncio
import contextlib
import itertools
import json
import subprocess
import time

import aiohttp

from tests.support.daemons import PATIENCE_SECONDS, until
from tests.support.display import running, virtual_display
from tests.support.ports import free_port, is_listening
from tests.support.programs import need

QUIET = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
ENTER = "\ue007"


class Page:
    """A real pointer and real keys. A subclass has `go`, `value` and `act`."""

    async def waits_for(self, expression):
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not (value := await self.value(expression)):
            assert time.monotonic() < deadline, await self.value("document.body.innerText")
            await asyncio.sleep(0.05)
        return value

    async def shows(self, selector, text):
        node = f"document.querySelector({json.dumps(selector)})"
        await self.waits_for(f"{node}?.offsetHeight && {node}.textContent.includes({json.dumps(text)})")

    async def click(self, selector):
        x, y = await self.waits_for(f"""(() => {{
            const node = document.querySelector({json.dumps(selector)});
            const {{ x, y, width, height }} = node?.getBoundingClientRect() ?? new DOMRect();
            const middle = [x + width / 2, y + height / 2].map(Math.round);
            return node?.contains(document.elementFromPoint(...middle)) && middle;
        }})()""")
        steps = [{"type": "pointerMove", "x": x, "y": y}]
        steps += [{"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp")]
        await self.act({"type": "pointer", "id": "mouse", "actions": steps})

    async def enter(self, text):
        steps = [{"type": kind, "value": key} for key in text + ENTER for kind in ("keyDown", "keyUp")]
        await self.act({"type": "key", "id": "keyboard", "actions": steps})


class _Firefox(Page):
    def __init__(self, link):
        self._link, self._ids = link, itertools.count(1)
        self.context = None

    async def call(self, method, **params):
        await self._link.send_json({"id": next(self._ids), "method": method, "params": params})
        reply = await self._link.receive_json()
        assert reply["type"] == "success", reply
        return reply["result"]

    async def go(self, address):
        await self.call("browsingContext.navigate", context=self.context, url=address, wait="complete")

    async def value(self, expression):
        script = {"expression": f"JSON.stringify(({expression}) ?? null)", "awaitPromise": False}
        reply = await self.call("script.evaluate", target={"context": self.context}, **script)
        return json.loads(reply["result"]["value"])

    async def act(self, source):
        await self.call("input.performActions", context=self.context, actions=[source])


class _WebKit(Page):
    def __init__(self, http, address):
        self._http, self.address = http, address

    async def call(self, path, **body):
        reply = await self._http.post(self.address + path, json=body)
        assert reply.ok, await reply.text()
        return (await reply.json())["value"]

    async def go(self, address):
        await self.call("/url", url=address)

    async def value(self, expression):
        return await self.call("/execute/sync", script=f"return {expression}", args=[])

    async def act(self, source):
        await self.call("/actions", actions=[source])


@contextlib.asynccontextmanager
async def firefox(folder):
    port, profile = free_port(), folder / "firefox"
    profile.mkdir()
    (profile / "user.js").write_text('user_pref("network.dns.disabled", true);\n')  # it calls nobody
    options = ["--headless", "--no-remote", "--profile", profile, "--remote-debugging-port", port]
    with running([need("firefox-esr", "firefox"), *options], **QUIET):
        await until(lambda: is_listening(port), 4 * PATIENCE_SECONDS)
        async with aiohttp.ClientSession() as http, http.ws_connect(f"ws://127.0.0.1:{port}/session") as link:
            page = _Firefox(link)
            await page.call("session.new", capabilities={})
            page.context = (await page.call("browsingContext.create", type="tab"))["context"]
            yield page


@contextlib.asynccontextmanager
async def webkit(folder):
    port = free_port()
    with (
        virtual_display(folder) as display,
        running([need("WebKitWebDriver"), f"--port={port}"], env=display.environment, **QUIET),
    ):
        await until(lambda: is_listening(port))
        async with aiohttp.ClientSession() as http:
            page = _WebKit(http, f"http://127.0.0.1:{port}/session")
            page.address += "/" + (await page.call("", capabilities={}))["sessionId"]
            try:
                yield page
            finally:
                await http.delete(page.address)
