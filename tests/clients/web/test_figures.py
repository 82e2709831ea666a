"""Masks, gestures and walking, as a phone, the screen and the 3D view show them."""

from tests.support.browser import PHONE, expect
from tests.support.daemons import until
from tests.support.web_players import Player, SolidPlayer, amount, looks_like

HOLD_THE_LAST_LOOK = """
    const wait = setTimeout;
    window.held = [];
    window.setTimeout = (end, ms) => (ms === 4000 ? -held.push(end) : wait(end, ms));
"""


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


async def test_a_narrow_window_leaves_out_the_question_cubes_for_a_larger_wall(browser, room, host):
    ann = await SolidPlayer.enters(browser, room, "Ann", host)
    await ann.sees("question 1")
    await ann.page.set_viewport_size({"width": 1100, "height": 860})
    left, top, right, bottom = await ann.front_of("cube 1")  # if the whole stage were shown
    wall, white = 36 * (right - left) * (bottom - top), host.mirror.props["cube 1"].face.colour
    await ann.sees_that(lambda photo: amount(photo, white) > 1.2 * wall)
    place = (await ann.photo()).crop(await ann.front_of("question 1"))
    assert not looks_like(place, host.mirror.props["question 1"].face)


async def test_the_wall_is_seen_from_close_by_before_the_podium(browser, room, host):
    ann = await SolidPlayer.enters(browser, room, "Ann", host, script=HOLD_THE_LAST_LOOK)
    await ann.press("Join")
    await host.hears("Ann takes seat")
    await expect(ann.button("Walk around")).to_be_visible()
    host.say("!start")
    await expect(ann.button("Pass")).to_be_visible()
    for line in ("!score Ann +5", "!end"):
        host.say(line)
    await expect(ann.button("Walk around")).to_be_hidden()
    await until(lambda: "podium 1" in host.mirror.props)
    podium, gold = await ann.front_of("podium 1"), host.mirror.props["podium 1"].face.colour
    assert amount((await ann.photo()).crop(podium), gold) < 200
    await ann.page.evaluate("held.forEach((end) => end())")
    await ann.sees("podium 1")
