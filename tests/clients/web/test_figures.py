"""Masks, gestures and walking, as a phone, the screen and the 3D view show them."""

from tests.support.browser import PHONE, expect
from tests.support.daemons import until
from tests.support.web_players import Player, SolidPlayer


def avatar(host, name):
    return next(person for person in host.mirror.people.values() if person.name == name)


async def test_a_phone_picks_a_mask_and_waves_to_the_screen(browser, room, host):
    ann, screen = await Player.enters(browser, room, "Ann", **PHONE), await browser.page()
    await screen.goto(f"{room}screen")
    await expect(screen.locator("[data-mask]", has_text="Ann")).to_be_visible()
    await ann.button("Gestures and your mask").click()
    await ann.page.get_by_role("radio", name="Frog").check()
    await ann.page.get_by_role("radio", name="Blue").check()
    await ann.button("Wave").click()
    await expect(screen.locator("#reactions p:has([data-symbol='👋'])")).to_have_text("Ann")
    for page in (screen, ann.page):
        await expect(page.locator("[data-mask]", has_text="Ann").first).to_have_attribute("data-mask", "🐸")
    assert avatar(host, "Ann").own_colour == "#3f86e0"


async def test_a_click_and_the_arrows_walk(browser, room, host):
    ann = await SolidPlayer.enters(browser, room, "Ann", host, reduced_motion="reduce")
    await expect(ann.button("Walk around")).to_be_visible()
    await ann.page.mouse.click(600, 660)
    await until(lambda: avatar(host, "Ann").yaw == 180 and 1 < avatar(host, "Ann").at[0] < 6)
    await ann.page.keyboard.press("F8")
    await ann.page.keyboard.down("ArrowLeft")
    await until(lambda: avatar(host, "Ann").at[0] < 0)
    await ann.page.keyboard.up("ArrowLeft")
    await ann.button("Back to the stage").click()
    await expect(ann.button("Walk around")).to_be_visible()
