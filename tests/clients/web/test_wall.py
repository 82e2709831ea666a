"""The wall and its clues, as someone who only watches sees them."""

from tests.support.browser import accessibility_faults, expect
from tests.support.daemons import Guest, daemon_in, room_of, until
from tests.support.web_players import PhonePlayer

MARK_GAP = """cube => {
    const [letter, mark] = [".line", ".mark"].map((part) => cube.querySelector(part).getBoundingClientRect());
    return mark.top - letter.bottom;
}"""


async def test_clues_come_unasked_the_newest_first_and_a_solved_word_recedes(browser, daemon, room, host):
    async with Guest(daemon.address, "Ben") as ben:
        ben.say("!join")
        ann = await PhonePlayer.enters(browser, room, "Ann")
        host.say("!start")
        await until(lambda: ben.mirror.personal.pick)
        ben.say("1 13")
        await expect(ann.cards.locator(".number")).to_have_text(["3"])
        for cube in (36, 25, 7, 12, 15):
            host.say(f"!reveal {cube}")
        await expect(ann.cards.locator(".number")).to_have_text(["3", "6", "5", "4", "2", "1"])
        await ann.click("cube 36")
        await expect(ann.cards.get_by_text("The golden house")).to_be_in_viewport(ratio=0.95)
        await ann.hears("The golden house (1)")
        await expect(ann.notes).to_be_hidden()
        assert await ann.prop("cube 36").evaluate(MARK_GAP) > -1

        ben.say("venice")
        await expect(ann.prop("cube 2")).to_have_text("E")
        await expect(ann.prop("cube 1")).to_have_text("V→")
        await expect(ann.prop("seat 1")).to_contain_text("Ben")
        await expect(ann.prop("seat 2").or_(ann.prop("question 1"))).to_have_count(0)
        assert await accessibility_faults(ann.page) == []
        await ann.page.locator("#line").tap()
        await ann.page.set_viewport_size({"width": 360, "height": 400})
        await expect(ann.cards.locator("li").first).to_be_in_viewport(ratio=0.99)


async def test_the_screen_has_every_open_clue_once_however_many(tmp_path, browser):
    async with (
        daemon_in(tmp_path, board="world", settings={"min_players": 1, "ask_seconds": 100}) as daemon,
        Guest(daemon.address, "Hana", key=daemon.gate.keys.host_key) as host,
        Guest(daemon.address, "Ben") as ben,
    ):
        screen = await browser.page(f"{daemon.room_address('main')}screen", reduced_motion="reduce")
        ben.say("!join")
        await host.hears("takes seat")
        host.say("!start")
        words = room_of(daemon).state.board.words
        for word in words:
            host.say(f"!reveal {word.start}")
        tags = screen.locator("#cards .number:visible, [data-section=open] .tag")
        await expect(tags).to_have_text([str(word.question) for word in reversed(words)])
        await expect(screen.locator("#cards li:visible").last).to_be_in_viewport(ratio=0.99)
        await expect(screen.locator("[data-section=open]")).to_be_in_viewport(ratio=0.99)


async def test_the_chat_leaves_the_steps_to_screen_readers_and_the_scores_are_in_ones_language(
    browser, daemon, room, host
):
    async with Guest(daemon.address, "Ben") as ben:
        ann = await PhonePlayer.enters(browser, room, "Ann")
        await expect(ann.button("Join")).to_be_visible()
        await ann.hears("!join")
        seen = ann.page.locator("#prompt, #chat p:not(.unseen)")
        await expect(seen.filter(has_text="!join")).to_have_count(0)
        ben.say("!join")
        await host.hears("takes seat")
        host.say("!start")
        await until(lambda: ben.mirror.personal.pick)
        for line in ("1 13", "venice"):
            ben.say(line)
        await expect(seen.last).to_contain_text("Venice")
        await expect(seen.nth(-3)).to_have_text("Ben: 1 13")
        await expect(ann.page.locator("#news")).to_contain_text("1: V (3)")

        await ann.say("!language de")
        await expect(ann.page.locator("[data-group=players] h2")).to_have_text("Im Spiel")
        await expect(ann.prop("rules")).to_contain_text("Regeln")
        assert "rules" in ben.mirror.props["rules"].face.text


async def test_two_plain_notices_both_stay_when_the_cards_are_shown_again(browser, room):
    page = await browser.page(room)
    show_twice = """async () => {
        const [{ showCards }, list] = [await import("./client/cards.js"), document.createElement("ul")];
        for (const last of ["Two", "Three"]) showCards(list, [{ text: "One" }, { text: last }]);
        return [...list.children].map((card) => card.textContent);
    }"""
    assert await page.evaluate(show_twice) == ["One", "Three"]
