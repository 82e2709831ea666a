import io
import re

import aiohttp
import pytest
from PIL import Image

from tests.support.daemons import daemon_in
from worldhost.stage import sounds


@pytest.fixture
async def http(tmp_path):
    async with daemon_in(tmp_path) as daemon, aiohttp.ClientSession(daemon.address) as http:
        yield http


async def test_a_room_without_its_slash_is_sent_on_by_a_relative_address(http):
    moved = await http.get("/r/main", allow_redirects=False)
    assert (moved.status, moved.headers["Location"]) == (302, "./main/")
    assert [(await http.get(path)).status for path in ("/r/other", "/r/other/")] == [404, 404]


async def test_files_come_packed_or_plain_and_only_once(http):
    packed = await http.get("/r/main/client/main.js")
    plain = await http.get("/client/main.js", headers={"Accept-Encoding": "identity"})
    assert (packed.content_type, packed.headers["Content-Encoding"]) == ("text/javascript", "gzip")
    assert "Content-Encoding" not in plain.headers
    assert await packed.text() == await plain.text()
    assert (
        await http.get("/client/main.js", headers={"If-None-Match": packed.headers["ETag"]})
    ).status == 304


@pytest.mark.parametrize("name", ["none.js", "index.html", "shaders/..%2Fgpu.py", "..%2F..%2Ferrors.py"])
async def test_nothing_but_the_clients_files_is_served(http, name):
    assert (await http.get(f"/client/{name}")).status == 404


async def test_a_script_is_one_file_but_for_what_the_page_has_already(http):
    page, solid = [
        await (await http.get(f"/r/main/client/{name}")).text() for name in ("page.js", "solid/view.js")
    ]
    assert "class Visit" in page and not re.search("^import ", page, re.MULTILINE)
    assert set(re.findall(r'^import .* from "(.*)";', solid, re.MULTILINE)) == {"../page.js"}
    assert "class Renderer" in solid and "function loadWords" not in solid


async def test_the_page_speaks_the_browsers_language_before_any_script_runs(http, monkeypatch):
    monkeypatch.setenv("WORLDHOST_PSEUDO", "1")
    page = await (await http.get("/r/main/", headers={"Accept-Language": "qps"})).text()
    assert '<html lang="qps" dir="ltr">' in page
    assert "<noscript><p>«" in page


async def test_a_sound_is_served_by_its_cues_name(http):
    sound = await http.get("/r/main/client/sounds/solve.wav")
    assert (sound.content_type, await sound.read()) == ("audio/wav", sounds.wav("solve"))
    assert (await http.get("/client/sounds/fanfare.wav")).status == 404


async def test_a_symbol_comes_in_the_wanted_ink_on_a_clear_ground(http):
    reply = await http.get("/r/main/picture", params={"name": "●", "ink": "#ff0000"})
    picture = Image.open(io.BytesIO(await reply.read())).convert("RGBA")
    assert picture.getpixel((64, 64)) == pytest.approx((255, 0, 0, 255), abs=2)
    assert picture.getpixel((0, 0))[3] == 0


@pytest.mark.parametrize(
    "query", [{}, {"name": "x" * 41}, {"name": "data:,"}, {"name": "a\n"}, {"name": "anchor", "ink": "red"}]
)
async def test_what_is_no_picture_is_not_found(http, query):
    assert (await http.get("/r/main/picture", params=query)).status == 404


@pytest.mark.parametrize("name", ["anchor", "alarm clock", "🇮🇹", "日", " ", "\ufe0f", "\u200d", "%", "👩‍🚀"])
async def test_any_short_name_gives_a_picture(http, name):
    reply = await http.get("/r/main/picture", params={"name": name})
    assert Image.open(io.BytesIO(await reply.read())).size == (128, 128)
