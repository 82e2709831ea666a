"""A game through Debian's nginx, with TLS and under a sub-path, set up as docs/server.md says."""

import re
import ssl
import subprocess
from pathlib import Path
from urllib.parse import urljoin

import aiohttp
import pytest

from tests.support.daemons import daemon_in, until
from tests.support.games import SMALL_BOARD
from tests.support.ports import free_port, is_listening
from tests.support.programs import need

MANUAL = Path(__file__).parents[2] / "docs" / "server.md"


@pytest.fixture
def nginx(tmp_path):
    """Its own port, and the one that it passes requests to."""
    program, outer, inner = need("nginx"), free_port(), free_port()
    certificate = (
        "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -keyout privkey.pem -out fullchain.pem"
    )
    subject = ["-subj", "/CN=test", "-addext", "subjectAltName=IP:127.0.0.1"]
    subprocess.run(
        [need("openssl"), *certificate.split(), *subject], cwd=tmp_path, check=True, capture_output=True
    )
    server = re.search(r"```nginx\n(.*?)```", MANUAL.read_text(encoding="utf-8"), re.DOTALL)[1]
    server = server.replace("443", f"127.0.0.1:{outer}").replace(":8642/", f":{inner}/")
    folders = "".join(
        f"{kind}_temp_path {kind};" for kind in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    )
    main = "daemon off; master_process off; pid nginx.pid; events {}"
    config = f"{main} http {{ access_log off; {folders} {server.replace('/etc/ssl/games', str(tmp_path))} }}"
    (tmp_path / "nginx.conf").write_text(config)
    with subprocess.Popen([program, "-p", tmp_path, "-c", "nginx.conf", "-e", "stderr"]) as process:
        yield outer, inner
        process.terminate()


async def test_a_game_through_nginx(tmp_path, nginx):
    outer, inner = nginx
    await until(lambda: is_listening(outer))
    origin = f"https://127.0.0.1:{outer}"
    server = {"port": inner, "public_url": f"{origin}/play"}
    settings = {"min_players": 1, "open_seconds": 0, "priority_seconds": 0}
    tls = aiohttp.TCPConnector(ssl=ssl.create_default_context(cafile=tmp_path / "fullchain.pem"))
    async with (
        daemon_in(tmp_path, server, board=str(SMALL_BOARD), settings=settings) as daemon,
        aiohttp.ClientSession(connector=tls, raise_for_status=True) as http,
    ):
        room = daemon.room_address("main")
        assert room == f"{origin}/play/r/main/"
        for address in (daemon.address, room.rstrip("/"), f"{room}rules"):
            page = await http.get(address)
            links = re.findall(r'(?:href|src)="(?!data:)([^"]+)"', await page.text())
            assert links
            for link in links:
                assert str((await http.get(urljoin(str(page.url), link))).url).startswith(daemon.address)

        async with http.ws_connect(f"{room}ws", origin=origin) as ann:

            async def hears(text):
                while not any(
                    text in message.get("text", "") for message in await ann.receive_json(timeout=30)
                ):
                    pass

            await ann.send_json({"t": "hello", "version": 1, "name": "Ann"})
            for line in (
                "!join",
                "!start",
                "13 27",
                "20 29",
                "26 30",
                "1 36",
                "7 12",
                "15 25",
                "venice, po, doge, lido, caffe, cadoro",
            ):
                await ann.send_json({"t": "say", "text": line})
            await hears("Ca' d'Oro")
            await ann.send_json({"t": "say", "text": "22 24"})
            await hears("22: R")
        async with http.ws_connect(f"{room}ws", origin=origin) as bob:
            await bob.send_json({"t": "hello", "version": 1, "name": "Bob"})
            await bob.send_json({"t": "say", "text": "rio"})
            state = daemon.rooms["main"].live.room.state
            await until(lambda: state.over)
        assert [(standing.name, standing.points) for standing in state.standings] == [("Ann", 45), ("Bob", 3)]
