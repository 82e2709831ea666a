"""An evening, a class and lost guests in Chromium, run as a host would."""

import asyncio
import re
import sys

from tests.daemon.test_tunnel import STAND_IN
from tests.site.using import check, press
from tests.support.browser import PHONE, chromium, expect
from tests.support.daemons import Guest, daemon_in, room_of, until
from tests.support.evenings import MARKUP, host_of, lagoon
from worldhost.daemon import tunnel
from worldhost.wire import messages as wire
from worldhost.worlds.builtin import presence


async def tap_twice(page, name):
    box = await page.get_by_role("button", name=name).bounding_box()
    for _ in range(2):
        await page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)


async def test_an_evening_is_put_together_changed_while_it_runs_and_given_a_time(tmp_path):
    async with (
        lagoon(tmp_path) as daemon,
        chromium() as browser,
        Guest(daemon.address, "Ann") as ann,
        Guest(daemon.address, "Bob") as bob,
    ):
        page = await browser.page(daemon.console_link, timezone_id="Europe/Rome", locale="en-GB")
        titles = page.locator("#items b")
        await press(page, "Set up")
        await page.get_by_role("textbox", name="Teams").fill("Red, Blue")
        await press(page, "Add to the evening")
        await page.get_by_role("radio", name="Classic").check()
        await expect(titles).to_contain_text([MARKUP])
        await page.get_by_role("combobox", name="Theme").select_option('["kitchen"]')
        await press(page, "Add to the evening")
        await expect(titles).to_have_count(2)
        await page.get_by_role("combobox", name="Game").select_option("mastermind")
        await press(page, "Add to the evening", "Play game 3 earlier")
        await expect(titles).to_contain_text([MARKUP, "Mastermind", "kitchen"])
        await expect(page.locator("#evening-length")).to_have_text(re.compile(r"about \d"))
        settings = [each.settings for each in room_of(daemon).agenda.view().games]
        assert [(each.preset, each.teams) for each in settings] == [
            (preset, ("Red", "Blue")) for preset in ("standard", "standard", "show")
        ]

        for guest in (ann, bob):
            guest.say("!join")
        await press(page, "Run", "Manage Bob")
        await page.get_by_role("combobox", name="Team").select_option("Red")
        await expect(page.locator("#people .team")).to_have_text(["Red", "Red"])
        await press(page, "Shuffle the teams")
        await until(lambda: len(set(room_of(daemon).state.teams.values())) == 2)
        await page.get_by_role("button", name="Start Cross Words").click()
        await expect(page.locator("#programme")).to_have_text("Game 1 of 3. Next: Mastermind")
        await press(page, "Manage Ann", "Add", "Set up", "Skip game 3")
        await expect(page.locator("#items > li")).to_contain_text(["now", "Mastermind"])
        await page.get_by_label("It starts").select_option("weekly")
        await page.get_by_label("Time", exact=True).fill("19:30")
        await press(page, "Save the time")
        await expect(page.locator("#starts")).to_contain_text(re.compile("Fri.*19:30"))
        schedule = daemon.rooms["main"].plan.agenda.schedule
        assert (str(schedule), schedule.zone.key) == ("Friday 19:30", "Europe/Rome")
        await check(page)

        await press(page, "Results")
        async with host_of(daemon) as other_host:
            other_host.say("!end")
            await expect(page.locator("#games")).to_contain_text("Game 1: Cross Words")
        await press(page, "Begin a new season")
        await page.get_by_label("Its name").fill("Spring")
        await press(page, "Begin it", "Run", "Next game: Mastermind")
        await ann.hears("Spring")
        await until(lambda: room_of(daemon).match.game.name == "mastermind" and room_of(daemon).state.running)

        await page.goto(f"{daemon.room_address('main')}standings")
        await expect(page.locator("#table tbody th")).to_contain_text(["Ann", "Bob"])
        await expect(page.locator(".countdown")).to_contain_text(re.compile("Fri.*19:30"))
        await check(page)
        await page.get_by_role("link", name="Cross Words").click()
        await expect(page.locator(".podium")).to_contain_text("Ann")
        await check(page)


async def test_a_class_on_a_phone_from_a_fair_answer_to_the_board_of_missed_words(tmp_path, monkeypatch):
    monkeypatch.setattr("worldhost.games.crosswords.looking_back._SECONDS_TO_ANSWER", 0.001)
    async with (
        lagoon(tmp_path, settings={"preset": "class", "window_seconds": 600}) as daemon,
        chromium() as browser,
        Guest(daemon.address, "Ann") as ann,
        Guest(daemon.address, "Bob") as bob,
        Guest(daemon.address, "Cy") as cy,
    ):
        page = await browser.page(daemon.console_link, **PHONE)
        await page.get_by_label("Guests' chat").select_option("off")
        await until(lambda: room_of(daemon).commands.chat == "off")
        await page.evaluate("scrollTo(0, 0)")
        await tap_twice(page, "Start Cross Words")
        await ann.hears("your turn")
        await expect(page.locator(".tap-guard")).to_have_count(0)
        await tap_twice(page, "Skip turn")
        await bob.hears("Bob, your turn")
        bob.say("1 15")
        await bob.hears("Revealed")
        for guest, line in ((ann, "venice"), (bob, "Venezia"), (cy, "venise")):
            guest.say(line, whisper=True)
        await page.get_by_role("button", name="Accept Venezia for (3)").click()
        await until(lambda: len(room_of(daemon).state.windows[3][1]) == 2)
        assert len(cy.lines("The host ends")) == 1
        await check(page)

        await press(page, "End game", "End it now", "Results", "Class report of game 1")
        await expect(page.locator("#by-word tr").first).to_contain_text(re.compile("Doge.*0 of 3"))
        await expect(page.locator("#by-pupil tr").last).to_contain_text("Near misses: venise (Venice)")
        await check(page)
        async with page.expect_download() as saving:
            await press(page, "Save as CSV, by pupil")
        assert "Cy,0,0,2" in (await (await saving.value).path()).read_text(encoding="utf-8")
        await page.get_by_role("button", name="Next board from").click()
        await expect(page.locator("#title")).to_contain_text("Once more")
        setup = room_of(daemon).match.setup
        assert ([word.answer for word in setup.board.words], setup.settings.answers) == (["Doge"], "private")

        await press(page, "Results", "Erase a person")
        await page.get_by_role("combobox", name="Who").select_option(label="Bob")
        await expect(page.locator("#games")).to_contain_text("Bob")
        await press(page, "Erase", "Erase them")
        await expect(page.locator("#games")).not_to_contain_text("Bob")


async def test_a_lost_guest_is_let_in_or_merged_while_the_host_looks_at_another_room(tmp_path, monkeypatch):
    monkeypatch.setattr(presence, "GRACE_SECONDS", 0.01)
    monkeypatch.setattr(tunnel, "PROGRAM", str(stand_in := tmp_path / "cloudflared"))
    async with lagoon(tmp_path) as daemon, chromium() as browser:
        await daemon.registry.open("other")
        async with Guest(daemon.address, "Ann") as ann:
            ann.say("!join")
            await ann.hears("takes seat")
        page = await browser.page(daemon.console_link)
        await press(page, "Manage Ann", "Show their code")
        await expect(page.locator(".code")).to_have_text(ann.mirror.welcome.code)
        await press(page, "Close")
        await page.get_by_role("combobox", name="Room").select_option("other")
        await expect(page.locator("#link")).to_contain_text("other")
        await daemon.registry.close("other")
        await expect(page.locator("#closed")).to_be_visible()

        phone = Guest(daemon.address, "Ann", ask=True)
        phone.task = asyncio.create_task(phone.connection.run())
        waiting, *_ = await until(lambda: phone.got(wire.Waiting))  # again when the console is back
        await expect(page.locator("#asks")).to_contain_text(waiting.number)
        await check(page)
        await press(page, "Let in as Ann")
        assert (await until(lambda: phone.mirror.welcome)).you == ann.mirror.welcome.you
        assert [host.name for host in room_of(daemon).state.hosts.values()] == ["Host"]
        await phone.__aexit__()

        await page.get_by_role("combobox", name="Room").select_option("main")
        async with Guest(daemon.address, "Annie"):
            await press(page, "Manage Annie", "Merge", "Make them one")
            await until(lambda: [each.name for each in room_of(daemon).state.by_seat()] == ["Annie"])

        await page.get_by_role("radio", name="Online").click()
        await expect(page.locator("#sheet")).to_contain_text("a third party")
        await press(page, "Share on the internet")
        await expect(page.locator("#sheet")).to_contain_text(daemon.sharing.how_to_install)
        await press(page, "Close", "Room")
        await page.get_by_label("Co-host's name").fill("Cleo")
        await press(page, "Make a link")
        (link,) = await until(lambda: daemon.gate.grants.of("main"))
        address = f"{daemon.address}console/#key={link.key}"
        await expect(page.locator("#sheet .address")).to_have_text(address)
        cleo = await browser.page(address, **PHONE)
        await expect(cleo.locator("#people")).to_contain_text("Cleo")
        await expect(cleo.locator("#rooms option")).to_have_text(["main"])
        await expect(cleo.locator("[data-owner]:not([hidden])")).to_have_count(0)
        await press(page, "Close", "Revoke the link of Cleo", "Revoke it")
        await expect(cleo.locator("#login .error")).to_contain_text("revoked")

        if sys.platform != "win32":  # the stand-in is a script with a #! line
            stand_in.write_text(STAND_IN.format(python=sys.executable))
            stand_in.chmod(0o755)
            await press(page, "Run")
            await page.get_by_role("radio", name="Online").click()
            await press(page, "Share on the internet")
            await expect(page.locator("#link")).to_contain_text("trycloudflare.com/r/main/")
            await page.get_by_role("radio", name="This computer").click()
            await press(page, "Stop it")
            await expect(page.locator("#only-here")).to_be_visible()


async def test_what_set_up_shows_and_a_button_names_is_what_is_played(tmp_path):
    settings = {"min_players": 1}
    async with (
        daemon_in(tmp_path, settings=settings, password="sesame", board="kitchen") as daemon,
        chromium() as browser,
    ):
        page = await browser.page(daemon.console_link)
        await press(page, "Set up")
        await page.locator("[data-setting=seats]").fill("4")
        await press(page, "Open the lobby: Cross Words & Memory: In the kitchen")
        await expect(page.locator("#counts")).to_contain_text("of 4 seated")
        assert room_of(daemon).match.setup.board.title == "In the kitchen"

        await press(page, "Shared screen")
        async with page.context.expect_page() as opening:
            await page.get_by_role("link", name="Open it here").click()
        await expect((await opening.value).locator("body")).to_contain_text("In the kitchen")
        await (await opening.value).close()

        await press(page, "Close", "Set up", "Suggest an evening")
        await expect(page.locator("#items b")).to_contain_text(["Surprise me", "Surprise me"])
        await expect(page.get_by_label("Surprise me")).to_be_checked()
        await until(lambda: room_of(daemon).state.settings.preset == "party")  # once its board is made
        await page.get_by_role("combobox", name="Board").select_option("world")
        await press(page, "Open the lobby: Cross Words & Memory: Around the world")
        await expect(page.locator("#sheet")).to_contain_text("An evening is planned")
        await press(page, "Do it anyway")
        await expect(page.get_by_role("button", name="Start")).to_contain_text("Around the world")
