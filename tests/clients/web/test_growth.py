"""A page that is older than the daemon skips what it does not know."""

import json

from tests.support.browser import expect
from tests.support.web_players import Player


def from_the_future(message):
    for prop in (*message.get("props", ()), *message.get("patched", ())):
        prop |= {"motion": "sparkle", "weight": 3}
        if "face" in prop:
            prop["face"]["align"] = "apart"
    if "backdrop" in message:
        message["backdrop"].setdefault("shapes", []).append({"kind": "torus"})
    return message | {"novelty": [1]}


async def test_unknown_messages_fields_and_values_are_skipped(browser, room):
    def relay(page_side):
        def pass_on(frame):
            page_side.send(json.dumps([{"t": "fireworks"}]))
            page_side.send(json.dumps([{"t": "rain", "mm": 2}, *map(from_the_future, json.loads(frame))]))

        page_side.connect_to_server().on_message(pass_on)

    ann = Player(await browser.page(**Player.device), "Ann")
    await ann.page.route_web_socket("**/ws", relay)
    await ann.page.goto(room)
    await ann.knock()
    await ann.press("Join")
    await ann.press("Start")
    await expect(ann.prompt).to_contain_text("Your turn")
    await ann.click("cube 1")
    await ann.click("cube 13")
    await expect(ann.prop("cube 1")).to_contain_text("V")
    await ann.press("3D view")
    await expect(ann.page.locator("#solid[width]")).to_be_visible()
