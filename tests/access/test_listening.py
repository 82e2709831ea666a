import asyncio
import socket

from worldhost.access.listening import accepting


class Greeter(asyncio.Protocol):
    def connection_made(self, transport):
        transport.write(b"hello\n")
        transport.close()


async def test_the_port_stays_open_after_connections_that_fail_while_they_connect(monkeypatch):
    loop, failures = asyncio.get_running_loop(), [ConnectionResetError()] * 30
    accept = loop.sock_accept

    async def as_on_windows(listener):
        if failures:
            raise failures.pop()
        return await accept(listener)

    monkeypatch.setattr(loop, "sock_accept", as_on_windows)
    with socket.create_server(("127.0.0.1", 0)) as listener:
        async with accepting(listener, Greeter):
            reader, writer = await asyncio.open_connection(*listener.getsockname())
            assert (await reader.readline(), failures) == (b"hello\n", [])
            writer.close()
