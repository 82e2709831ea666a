"""Code Breaker and Mastermind, through a client that knows neither."""

from tests.support.browser import accessibility_faults, expect
from tests.support.daemons import Guest, daemon_in
from tests.support.web_players import KeyboardPlayer, PhonePlayer, SolidPlayer


async def test_a_round_of_code_breaker_by_phone_keyboard_and_mouse(tmp_path, browser):
    async with daemon_in(tmp_path, game="codebreaker") as daemon, Guest(daemon.address, "Ann") as ann:
        room = daemon.room_address("main")
        pia, kit = (
            await PhonePlayer.enters(browser, room, "Pia"),
            await KeyboardPlayer.enters(browser, room, "Kit"),
        )
        ada = await SolidPlayer.enters(browser, room, "Ada", ann)
        ann.say("!code XY4 from X Y 3 4 tell", whisper=True)
        await ada.hears("Symbols: X Y 3 4")
        await ada.say("///X///X///3///")
        await ann.hears("///Correct///Wrong///Wrong///")
        await ada.sees("row 1 place 1", "row 1 place 2")
        for player, symbols in ((pia, (1, 2, 3)), (kit, (1, 2, 4))):
            await player.page.screenshot(path=tmp_path / f"{player.name}.png")
            assert not await accessibility_faults(player.page)
            for prop in (*(f"symbol {number}" for number in symbols), "send"):
                await player.click(prop)
            await ann.hears(f"{player.name}'s XY")
        await expect(kit.prompt).to_contain_text("Whisper your code")
        assert "Kit cracks the code with guess 3" in ann.lines("cracks")[0].text


async def test_a_round_of_mastermind_by_phone_and_keyboard(tmp_path, browser):
    async def lay(player, *tokens):
        await expect(player.prompt).to_contain_text("Guess the code")
        for prop in (*(f"token {number}" for number in tokens), "ready"):
            await player.click(prop)

    settings = {"seat_on_entry": True, "tokens": "elements", "guess_seconds": 600}
    async with (
        daemon_in(tmp_path, game="mastermind", settings=settings) as daemon,
        Guest(daemon.address, "Ann") as ann,
    ):
        room = daemon.room_address("main")
        pia, kit = (
            await PhonePlayer.enters(browser, room, "Pia"),
            await KeyboardPlayer.enters(browser, room, "Kit"),
        )
        await pia.press("Start")
        await ann.hears("Ann makes the code")
        ann.say("!code honour fate none earth air", whisper=True)
        await lay(pia, 2, 1, 3, 8, 8)
        await lay(kit, 1, 1, 1, 1, 1)
        await pia.hears("Pia: fate honour none void void (1 honour, 2 fate)")
        for player in (pia, kit):
            await player.page.screenshot(path=tmp_path / f"{player.name}.png")
            assert not await accessibility_faults(player.page)
        await lay(pia, 1, 2, 3, 4, 5)
        await lay(kit, 2, 2, 2, 2, 2)
        await kit.hears("Pia cracks the code")
