"""What the stand-ins for Twitch and Discord share: a server on loopback, which can stop and start again."""

from aiohttp import web

from tests.support.ports import free_port


class StandIn:
    """A subclass gives its `site`, and can `drop` its connections."""

    def __init__(self):
        self.port = free_port()

    async def __aenter__(self):
        await self.start()
        return self

    async def __aexit__(self, *_):
        await self.stop()

    async def start(self):
        self._runner = web.AppRunner(self.site(), shutdown_timeout=0.1)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", self.port).start()

    async def stop(self):
        await self.drop()
        await self._runner.cleanup()
