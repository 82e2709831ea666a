"""A bare aiohttp server that passes each message on to everyone, with no room, rules or journal."""

import sys

from aiohttp import web

sockets: set[web.WebSocketResponse] = set()


async def relay(request: web.Request) -> web.WebSocketResponse:
    socket = web.WebSocketResponse(compress=False)
    await socket.prepare(request)
    sockets.add(socket)
    async for message in socket:
        for each in tuple(sockets):
            await each.send_bytes(message.data)
    sockets.discard(socket)
    return socket


site = web.Application()
site.router.add_get("/", relay)
web.run_app(site, host="127.0.0.1", port=int(sys.argv[1]), print=lambda _: print("ready", flush=True))
