"""The console's page of results, and its teams."""

from tests.site.using import press
from tests.support.browser import chromium, expect
from tests.support.daemons import Guest
from tests.support.evenings import host_of, lagoon


async def test_shuffle_waits_for_a_games_end_whose_result_has_its_teams_and_season(tmp_path):
    async with (
        lagoon(tmp_path, settings={"teams": ["Red", "Blue"], "seat_on_entry": True}) as daemon,
        chromium() as browser,
        host_of(daemon) as host,
        Guest(daemon.address, "Ann"),
    ):
        page = await browser.page(daemon.console_link)
        await expect(page.locator("#shuffle")).to_be_visible()
        host.say("!season Spring")
        await host.hears("Spring")
        host.say("!start")
        await expect(page.locator("#shuffle")).to_be_hidden()
        host.say("!score Ann +3")
        host.say("!end")
        await expect(page.locator("#shuffle")).to_be_visible()
        await press(page, "Results")
        await expect(page.locator("#games")).to_contain_text("Spring")
        await expect(page.locator("#games .teams")).to_contain_text("Red 3")
