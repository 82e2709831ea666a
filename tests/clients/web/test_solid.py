"""The 3D view, judged by its pixels against the viewer's camera and the daemon's own drawing of faces."""

import asyncio

from PIL import Image, ImageChops, ImageStat

from tests.support.browser import DESKTOP, chromium, expect
from tests.support.daemons import until
from tests.support.programs import worldhost
from tests.support.web_players import Player, SolidPlayer, amount

GLOW, HOVER = "#ff4fd8", "#5fd0ff"
COUNT_DRAWS = """
    window.draws = 0;
    const draw = WebGL2RenderingContext.prototype.drawArraysInstanced;
    WebGL2RenderingContext.prototype.drawArraysInstanced = function (...given) {
        draws++;
        draw.apply(this, given);
    };
"""
SOME_FRAMES = (
    "async () => { for (let n = 0; n < 10; n++) await new Promise(requestAnimationFrame); return draws; }"
)


def difference(one, other):
    """The mean, from 0 to 255, between small copies."""
    small = [image.resize((48, 36), Image.Resampling.BOX) for image in (one, other)]
    return ImageStat.Stat(ImageChops.difference(*small).convert("L")).mean[0]


async def test_it_looks_like_the_viewer_and_draws_nothing_while_nothing_changes(
    tmp_path, browser, room, host
):
    await asyncio.to_thread(worldhost, "view", room, "--screenshot", tmp_path / "viewer.png")
    await until(lambda: len(host.mirror.people) == 1)
    ann = await SolidPlayer.enters(browser, room, "Ann", host, script=COUNT_DRAWS)
    await ann.sees("cube 1", "cube 36")
    stage = await ann.page.locator("#stage").bounding_box()
    with Image.open(tmp_path / "viewer.png") as viewer:
        theirs = viewer.convert("RGB").crop((0, 0, 952, 720))
    assert difference((await ann.photo()).crop((0, 0, stage["width"], 720)), theirs) < 6

    draws = await ann.page.evaluate(SOME_FRAMES)
    host.say("!status")  # other talk has a bubble
    await ann.hears("!status")
    await ann.page.keyboard.type("and typing")
    await ann.page.mouse.move(5, 5)
    assert await ann.page.evaluate(SOME_FRAMES) == draws > 0


async def test_the_hosts_glow_and_the_keyboards_place_show_on_the_wall(browser, daemon, room, host):
    hugo = await SolidPlayer.enters(browser, f"{room}#key={daemon.gate.keys.host_key}", "Hugo", host)
    ann = await Player.enters(browser, room, "Ann")
    await ann.press("Join")
    await host.hears("takes seat")
    host.say("!start")
    host.say("!assist")
    await ann.hears("turns the cubes")
    await ann.say("1 13")

    async def rim_of(prop, colour):
        left, top, right, bottom = await hugo.front_of(prop)
        around = (left - 5, top - 5, right + 5, bottom + 5)
        await hugo.sees_that(lambda photo: amount(photo.crop(around), colour) > 300)

    for cube in ("cube 1", "cube 13"):
        await rim_of(cube, GLOW)
        await hugo.click(cube)
    await rim_of("clock", GLOW)
    await hugo.page.mouse.move(5, 5)
    await hugo.sees("cube 1", "cube 13")
    await expect(hugo.page.locator("#line")).to_be_focused()
    await hugo.page.keyboard.press("Escape")
    await rim_of("clock", HOVER)
    await hugo.page.keyboard.press("Enter")
    await ann.hears("answers first, for")


async def test_flying_is_seen_by_others_and_escape_returns(browser, room, host):
    ann = await SolidPlayer.enters(browser, room, "Ann", host, reduced_motion="reduce")
    await ann.sees("cube 1")
    home = await ann.photo()

    def avatar():
        return next(person for person in host.mirror.people.values() if person.name == "Ann")

    ground, mouse = avatar(), ann.page.mouse
    await mouse.move(500, 300)
    await mouse.wheel(0, -300)
    await mouse.down()
    await mouse.move(600, 330, steps=2)
    await mouse.up()
    await until(lambda: avatar().yaw and avatar().at[1] > 1)
    await ann.sees_that(lambda photo: difference(photo, home) > 20)
    await expect(ann.button("Back to the stage")).to_be_visible()
    await ann.page.keyboard.press("Escape")
    await until(lambda: avatar() == ground)
    await ann.sees("cube 36")


async def test_a_lost_context_gives_the_flat_view_until_it_is_back(browser, room, host):
    ann = await SolidPlayer.enters(browser, room, "Ann", host)
    await ann.page.evaluate(
        "(window.loss = solid.getContext('webgl2').getExtension('WEBGL_lose_context')).loseContext()"
    )
    await expect(ann.button("3D view")).to_be_visible()
    await ann.page.evaluate("loss.restoreContext()")
    await expect(ann.button("Flat view")).to_be_visible()
    await ann.sees("cube 1", "cube 36")
    await ann.press("Flat view")
    await ann.page.reload()
    await expect(ann.button("3D view")).to_be_visible()


async def test_without_webgl_there_is_the_flat_view(room):
    async with chromium("--disable-3d-apis") as browser:
        ann = await Player.enters(browser, room, "Ann", **DESKTOP)
        await ann.hears("cannot draw the 3D view")
        await ann.click("sign 1")
        await ann.hears("name two hidden cubes")
