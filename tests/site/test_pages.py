"""The pages that anyone may read."""

import io
import re
from datetime import UTC, datetime, timedelta

import aiohttp
import pytest
from dateutil.rrule import rrulestr
from dateutil.tz import tzical
from icalendar import Calendar

from tests.support.daemons import daemon_in
from tests.support.evenings import FORMULA, console_api, finish_a_game, host_of, lagoon
from worldhost.agenda.plan import Play
from worldhost.agenda.schedule import read_schedule
from worldhost.games.registry import game_names, load_game, read_settings
from worldhost.games.table.match import Setup
from worldhost.site.calendar_file import calendar_file
from worldhost.site.rooms import RoomChange
from worldhost.site.rules import rules_parts


def browser_of(daemon):
    jar = aiohttp.CookieJar(unsafe=True)  # which takes cookies from a numeric address
    return aiohttp.ClientSession(daemon.room_address("main"), cookie_jar=jar, headers={"Accept": "text/html"})


async def text_of(request, status=200):
    response = await request
    assert response.status == status, await response.text()
    return await response.text()


def rules_of(name, **settings):
    game = load_game(name)
    parts = rules_parts(Setup(game, read_settings(game, settings), None), "en")
    return " ".join(html.striptags() for _, html in parts)


async def test_the_rules_follow_the_preset_and_lead_back(tmp_path):
    async with daemon_in(tmp_path, settings={"preset": "former"}) as daemon, browser_of(daemon) as http:
        page = await text_of(http.get("rules"))
    assert 'href="./">Back to the room' in page
    assert "plays with the preset" in page
    assert "is held" in rules_of("crosswords")
    assert "is held" not in rules_of("crosswords", preset="former")
    assert "For 10 seconds" in rules_of("crosswords", preset="former")


@pytest.mark.parametrize("name", game_names())
def test_no_preset_leaves_a_condition_or_a_numbers_name_in_the_rules(name):
    for preset in ("standard", *load_game(name).presets):
        assert not re.findall(r"<!--|&lt;!--|\b[a-z]+_[a-z_]+: \d", rules_of(name, preset=preset))


async def test_equals_share_a_rank_and_a_closed_room_keeps_its_standings(tmp_path):
    async with lagoon(tmp_path) as daemon, browser_of(daemon) as http:
        await finish_a_game(daemon)
        await daemon.registry.close("main")
        for scope, tables in (("all", 2), ("season", 1), ("evening", 0)):
            page = await text_of(http.get("standings", params={"of": scope}))
            assert re.findall(r"<tr[^>]*><td>(\d+)</td>", page) == ["1", "2", "2"] * tables
        assert "closed just now" in page
        export = await http.get("standings.csv", params={"of": "season 1"})
        assert f"person,1,'{FORMULA},10,1,1,1 gold" in await export.text()
        assert "main-season-1.csv" in export.headers["Content-Disposition"]
        assert f"{FORMULA} wins!" in await text_of(http.get("games/1"))
        assert "/standings" in await text_of(http.get("rules"), 404)
        for missing in ("games/2", "standings?of=week", "standings.csv?of=season+x", "../other/standings"):
            assert "Open rooms" in await text_of(http.get(missing), 404)


async def test_a_password_is_asked_once_and_a_shared_game_opens_no_other_page(tmp_path):
    pages = ("standings", "standings.csv", "standings.json", "games/1")

    async def opened(http, query=""):
        return [page for page in pages if "Zo" in await text_of(http.get(page + query))]

    async with lagoon(tmp_path, password="sesame") as daemon, console_api(daemon) as api:
        await finish_a_game(daemon, password="sesame")
        (result,) = await (await api.get("rooms/main/results")).json()
        hosts_pass = await (await api.get("rooms/main/pass")).json()
        async with browser_of(daemon) as stranger, browser_of(daemon) as guest, browser_of(daemon) as host:
            assert await opened(stranger, result["pass"]) == ["games/1"]
            assert await opened(stranger) == []
            await text_of(guest.post("games/1", data={"password": "sesame"}))
            await host.get(f"standings{hosts_pass}")
            assert await opened(guest) == await opened(host) == list(pages)
            await daemon.registry.set_room("main", RoomChange(password="another"))
            await daemon.registry.close("main")
            assert await opened(guest) == await opened(stranger, result["pass"]) == []


def test_a_weekly_calendar_file_keeps_its_local_time_through_daylight_saving():
    schedule = read_schedule("Friday 20:00", "Europe/Rome")
    first = schedule.after(datetime(2027, 3, 20, tzinfo=UTC))
    content = calendar_file(schedule, first, 90, "Quiz; für alle, " + "ä" * 80, "http://a/r/b/", "id")
    lines = content.split(b"\r\n")
    assert max(len(line.decode().encode()) for line in lines) <= 75
    text = content.decode().replace("\r\n ", "")
    (event,) = Calendar.from_ical(content).events
    zone = tzical(io.StringIO(content.decode())).get()  # as a program reads it that has no zones of its own
    starts = rrulestr(event["rrule"].to_ical().decode(), dtstart=event.start.replace(tzinfo=zone))[:2]
    assert [f"{each.astimezone(UTC):%m-%d %H:%M}" for each in starts] == ["03-26 19:00", "04-02 18:00"]
    assert (event.end - event.start, "X-WR" in text, event["sequence"] > 0) == (
        timedelta(minutes=90),
        False,
        True,
    )
    moved = read_schedule("Monday 19:00", "Europe/Rome")
    assert (
        Calendar.from_ical(calendar_file(moved, moved.after(first), 90, "", "", "id")).events[0]["uid"]
        == event["uid"]
    )
    assert f"SUMMARY:Quiz\\; für alle\\, {'ä' * 80}\r\n" in text


async def test_a_timed_evening_has_a_countdown_and_a_calendar_file(tmp_path):
    async with lagoon(tmp_path) as daemon, browser_of(daemon) as http:
        await text_of(http.get("evening.ics"), 404)
        await daemon.registry.set_evening("main", [Play("mastermind")], ("2999-01-04 20:00", "Asia/Tokyo"))
        assert re.findall(r"DTSTART:(\w+)", await text_of(http.get("evening.ics"))) == ["29990104T110000Z"]
        for page in ("../../", "standings"):
            assert 'data-until="2999-01-04T11:00:00+00:00"' in await text_of(http.get(page))


async def test_a_games_page_is_no_key_to_its_board_while_that_is_played_again(tmp_path):
    async with lagoon(tmp_path) as daemon, browser_of(daemon) as http:
        await finish_a_game(daemon)
        assert "What Florian serves" in await text_of(http.get("games/1"))
        await daemon.registry.play("main", Play(board="lagoon"), insist=False)
        assert "caffè" not in await text_of(http.get("games/1"))


async def test_a_games_page_leaves_out_whoever_is_banned_later(tmp_path):
    async with lagoon(tmp_path) as daemon, browser_of(daemon) as http, host_of(daemon) as host:
        await finish_a_game(daemon)
        assert f"{FORMULA} · Venice" in await text_of(http.get("games/1"))
        host.say("!new")
        await host.hears("A new game")
        host.say(f"!ban {FORMULA}")
        await host.hears("banned")
        assert f"{FORMULA} ·" not in await text_of(http.get("games/1"))


async def test_the_others_keep_their_places_when_the_winner_is_erased(tmp_path):
    async with lagoon(tmp_path) as daemon, aiohttp.ClientSession() as session:
        await finish_a_game(daemon)
        async with host_of(daemon) as host:
            host.say(f"!erase {FORMULA}")
            await host.hears("is erased")
        text = await (await session.get(f"{daemon.room_address('main')}games/1")).text()
    assert (text.count("<td>2</td>"), "place-2" in text, "Nobody won" in text) == (2, True, False)
