"""The end of a game, on a phone and on the shared screen, and the ways out of dead ends."""

import contextlib

from tests.support.browser import expect
from tests.support.daemons import Guest, daemon_in, room_of
from tests.support.evenings import host_of
from tests.support.games import SMALL_BOARD
from tests.support.web_players import PhonePlayer
from worldhost.site.rooms import RoomChange

NAMES = [
    "Christopher",
    "Maximiliane",
    "Alexandria",
    "Bartholomew",
    "Ann",
    "Bob",
    "Cy",
    "Di",
    "Ed",
    "Flo",
    "Gus",
]
# The words of these elements that are broken over two lines, or cut off.
BROKEN = """(nodes) => nodes.flatMap((node) => {
    const [text, range] = [node.firstChild, new Range()];
    const isBroken = ({ index, 0: word }) => {
        range.setStart(text, index);
        range.setEnd(text, index + word.length);
        return range.getClientRects().length > 1;
    };
    const isCut = node.scrollWidth > node.clientWidth + 2;
    return isCut || [...text.data.matchAll(/\\p{L}+/gu)].some(isBroken) ? text.data : [];
})"""


async def test_the_last_move_then_a_podium_with_whole_names_and_the_evenings_table(tmp_path, browser):
    evening = [{"game": "crosswords", "board": str(SMALL_BOARD)}, "mastermind"]
    settings = {"seat_on_entry": True, "teams": ["Red Lions", "Blue Whales"]}
    async with contextlib.AsyncExitStack() as stack:
        daemon = await stack.enter_async_context(daemon_in(tmp_path, evening=evening, settings=settings))
        room = daemon.room_address("main")
        host = await stack.enter_async_context(host_of(daemon))
        phone = await PhonePlayer.enters(browser, room, NAMES[0])
        for name in NAMES[1:]:
            await stack.enter_async_context(Guest(daemon.address, name))
        screen = await browser.page(f"{room}screen", reduced_motion="reduce")
        host.say("!start")
        for number, name in enumerate(NAMES):
            host.say(f"!score {name} +{60 - number}")
        await expect(screen.locator("#board")).to_be_visible()
        await expect(screen.locator("#leaders li").nth(3)).to_contain_text("57")
        assert await screen.locator("#leaders .name").evaluate_all(BROKEN) == []
        host.say("!end")
        await expect(screen.locator("#status")).to_contain_text("win")
        assert await screen.locator("#board").is_visible()
        await expect(screen.locator(".place-1")).to_contain_text("Christopher")
        await phone.page.locator("#more").tap()
        assert await screen.locator("#podium .name").evaluate_all(BROKEN) == []
        await expect(screen.locator("[data-section=evening]")).to_contain_text("Flo")
        await expect(screen.locator("[data-section=evening] .pages")).to_be_empty()
        await expect(phone.prop("podium 1")).to_contain_text("Christopher, 60 points")
        for page in ("standings?of=all", "games/1"):
            await phone.page.goto(room + page)
            assert await phone.page.locator("th > bdi, .podium bdi").evaluate_all(BROKEN) == []
            assert await phone.page.evaluate("document.documentElement.scrollWidth") == 360


async def test_a_change_of_name_can_be_cancelled_and_a_phone_on_its_side_keeps_its_buttons(
    browser, daemon, room
):
    ann = await PhonePlayer.enters(browser, room, "Ann", viewport={"width": 740, "height": 360})
    await ann.say("hello")
    await ann.hears("hello")
    await expect(ann.page.locator("#line")).to_be_focused()
    await ann.press("Join")
    await ann.page.locator("#open-menu").tap()
    await ann.press("Change your name")
    await ann.page.keyboard.type("Annie")
    await ann.press("Cancel")
    await expect(ann.button("Leave seat")).to_be_visible()
    assert [person.name for person in room_of(daemon).state.by_seat()] == ["Ann"]


async def test_a_guest_reads_scores_and_tokens_in_their_language_and_the_screen_follows_the_room(
    tmp_path, browser
):
    async with daemon_in(tmp_path, game="mastermind") as daemon:
        room = daemon.room_address("main")
        ann = await PhonePlayer.enters(browser, room, "Ann")
        screen = await browser.page(f"{room}screen")
        for line in ("!language de", "!join", "!start"):
            await ann.page.locator("#line").fill(line)
            await ann.page.keyboard.press("Enter")
        await expect(ann.prop("token 1")).to_contain_text("Ehre")
        await expect(ann.page.locator("[data-group=players] h2")).to_have_text("Weniger ist besser")
        await ann.page.reload()
        await expect(ann.prop("token 1")).to_contain_text("Ehre")
        await daemon.registry.set_room("main", RoomChange(language="fr"))
        await expect(screen.locator("html")).to_have_attribute("lang", "fr")
        await expect(screen.locator("#status")).to_contain_text("Manche")
        await ann.page.locator("#line").fill("!language fr")
        await ann.page.keyboard.press("Enter")
        await expect(ann.prop("token 1")).to_contain_text("honneur")


async def test_the_wait_between_two_guesses_counts_down(tmp_path, browser):
    async with (
        daemon_in(tmp_path, game="codebreaker", settings={"again_seconds": 4}) as daemon,
        Guest(daemon.address, "Bob") as bob,
        Guest(daemon.address, "Cy"),
    ):
        bob.say("!code XXXY3 from X Y 3 4", whisper=True)
        ann = await PhonePlayer.enters(browser, daemon.room_address("main"), "Ann")
        await ann.say("XX433")
        await expect(ann.prompt).to_contain_text("Guess again in 0:0")
        await expect(ann.prompt).to_contain_text("5 symbols")
