"""The browser words each message as the daemon does."""

from datetime import datetime
from pathlib import Path

import pytest
from aiohttp import web
from aiohttp.test_utils import TestClient, TestServer

import worldhost
from tests.support.browser import chromium
from worldhost.site.words import add_word_routes
from worldhost.text.wording import words_in

OWN = Path(__file__).parents[2] / "text" / "languages" / "own"
CASES = [
    ("hint", {}),
    *(("points", {"points": count}) for count in (0, 1, 2, 5, 22, 1.5, 1200)),
    *(("won", {"names": names}) for names in (["A"], ["A", "B"], ["A", "B", "C"])),
]


@pytest.fixture
async def client(monkeypatch):
    async def page(_):
        return web.Response(text='<p data-t="hint" data-t-title="hint"></p>', content_type="text/html")

    monkeypatch.setenv("WORLDHOST_LANGUAGES", str(OWN))
    site = web.Application()
    add_word_routes(site, lambda request: "he" if request.match_info.get("room") else "en")
    site.router.add_get("/", page)
    site.router.add_static("/client", Path(worldhost.__file__).parent / "clients" / "web")
    async with TestClient(TestServer(site)) as client:
        yield client


async def test_a_guest_gets_one_language_and_only_the_parts_asked_for(client):
    reply = await client.get("/r/main/words.json?parts=sample", headers={"Accept-Language": "xx, pl;q=0.5"})
    text = await reply.text()
    assert ("Wpisz" in text, "Type" in text, "first_season" in text) == (True, False, False)
    again = await client.get(
        "/words.json?parts=sample&language=pl", headers={"If-None-Match": reply.headers["ETag"]}
    )
    assert again.status == 304
    assert (await (await client.get("/r/main/words.json?language=xx")).json())["language"] == "he"
    assert (await client.get("/words.json?parts=../en/sample")).status == 404


async def test_the_browser_and_the_daemon_agree_and_a_switch_is_remembered(client):
    load = "async () => (window.w = await import('/client/words.js')).loadWords(['sample'])"
    async with chromium() as browser:
        page = await browser.page(str(client.make_url("/")), locale="pl-PL")
        assert await page.evaluate(load) == "pl"
        for language in ("en", "pl"):
            await page.evaluate("code => w.switchLanguage(code)", language)
            words = words_in(language, "sample")
            said = await page.evaluate("cases => cases.map(each => w.t(...each))", list(map(list, CASES)))
            assert said == [words(key, **values) for key, values in CASES]
            when = await page.evaluate("w.t('when', {at: new Date(2027, 0, 8)})")
            assert when == words("when", at=datetime(2027, 1, 8))
        await page.evaluate("w.switchLanguage('he')")
        assert await page.evaluate("w.t('points', {points: 7})") == words_in("he", "sample")(
            "points", points=7
        )
        assert await page.locator("html[lang=he][dir=rtl] p[title]").inner_text() == words_in("he", "sample")(
            "hint"
        )
        await page.reload()
        assert await page.evaluate(load) == "he"
