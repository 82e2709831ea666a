"""People at the browser client, each with their own way of pressing things."""

import asyncio
import io

from PIL import Image, ImageChops, ImageColor

from tests.support.browser import DESKTOP, PHONE, expect
from tests.support.daemons import PATIENCE_SECONDS
from worldhost.clients.viewer.camera import home_camera
from worldhost.stage.faces import draw_face

SMALL_WINDOW = {"viewport": {"width": 880, "height": 600}}


class Player:
    """With a mouse, in the flat view."""

    device = SMALL_WINDOW

    def __init__(self, page, name):
        self.page, self.name = page, name
        self.chat, self.notes, self.prompt = map(page.locator, ("#chat", "#notes", "#prompt"))
        self.cards = page.locator("#cards")

    @classmethod
    async def enters(cls, browser, address, name, *arguments, script="", **device):
        player = cls(await browser.page(**cls.device | device), name, *arguments)
        if script:
            await player.page.add_init_script(script)
        await player.page.goto(address)
        await player.knock()
        await player.is_inside()
        return player

    async def knock(self):
        await expect(self.page.get_by_label("Your name").first).to_be_focused()
        await self.page.keyboard.insert_text(self.name)
        await self.page.keyboard.press("Enter")

    async def is_inside(self):
        await expect(self.page.locator("#status")).to_be_visible()

    def prop(self, name):
        return self.page.locator(f'[data-prop="{name}"]')

    def button(self, label):
        return self.page.get_by_role("button", name=label, exact=True)

    async def click(self, prop):
        await self.prop(prop).click()

    async def press(self, label):
        await self.button(label).click()

    async def say(self, line):
        await self.page.locator("#line").fill(line)
        await self.page.keyboard.press("Enter")

    async def hears(self, text):
        await expect(self.chat).to_contain_text(text)

    async def photo(self):
        return Image.open(io.BytesIO(await self.page.screenshot())).convert("RGB")


class PhonePlayer(Player):
    device = PHONE

    async def click(self, prop):
        await self.prop(prop).tap()

    async def press(self, label):
        await self.button(label).tap()

    async def say(self, line):
        await self.page.locator("#line").fill(line)
        await self.press("Send")


class KeyboardPlayer(Player):
    """Presses keys and nothing else, and knows where the focus is, as a screen reader would say."""

    async def click(self, prop):
        await self._tab_to(self.page.locator(".board").filter(has=self.prop(prop)))
        await self.page.keyboard.press("Control+Home")
        row = self.page.locator("[role=row], [role=listitem]").filter(has=self.prop(prop))
        await self._press_until("ArrowDown", row)
        await self._press_until("ArrowRight", self.prop(prop))
        await self.page.keyboard.press("Enter")

    async def press(self, label):
        await self._tab_to(self.button(label))
        await self.page.keyboard.press("Space")

    async def say(self, line):
        await self.page.keyboard.type(line + "\n")

    async def _tab_to(self, target):
        ahead = (
            "node => document.activeElement.compareDocumentPosition(node) & Node.DOCUMENT_POSITION_FOLLOWING"
        )
        await self._press_until("Tab" if await target.evaluate(ahead) else "Shift+Tab", target)

    async def _press_until(self, key, target):
        for _ in range(30):
            if await target.evaluate("node => node.contains(document.activeElement)"):
                return
            await self.page.keyboard.press(key)
        raise AssertionError(f"{key} does not lead to {target}")


class SolidPlayer(Player):
    """With a mouse, in 3D. Where a prop is seen comes from the viewer's camera and another guest's mirror."""

    device = DESKTOP

    def __init__(self, page, name, guest):
        super().__init__(page, name)
        self.mirror = guest.mirror

    async def is_inside(self):
        await super().is_inside()
        await expect(self.page.locator("#solid[width]")).to_be_visible()

    async def front_of(self, name):
        stage = await self.page.locator("#stage").bounding_box()
        return front_from_home(self.mirror, name, stage["width"], stage["height"])

    async def click(self, prop):
        left, top, right, bottom = await self.front_of(prop)
        await self.page.mouse.click((left + right) / 2, (top + bottom) / 2)

    async def sees(self, *props):
        """Waits until the canvas has these props' present faces in their places."""
        fronts = {name: await self.front_of(name) for name in props}
        await self.sees_that(
            lambda photo: all(
                looks_like(photo.crop(fronts[one]), self.mirror.props[one].face) for one in props
            )
        )

    async def sees_that(self, condition):
        async with asyncio.timeout(PATIENCE_SECONDS):
            while not condition(await self.photo()):
                pass


def front_from_home(mirror, name, width, height):
    """Left, top, right and bottom of a prop's face, on a stage of so many pixels."""
    camera = home_camera(mirror.props.values(), mirror.groups, mirror.backdrop.view, width, height)
    (x, y, z), (wide, high, deep) = mirror.props[name].at, mirror.props[name].size
    corners = [(x + side * wide / 2, y - side * high / 2, z + deep / 2) for side in (-1, 1)]
    return [round(n) for across, up in map(camera.pixel, corners) for n in (across, height - up)]


def looks_like(seen, face):
    """Whether each of a few patches has the colour that the daemon's own drawing of the face has."""
    drawn = draw_face(face, seen.width * 2, seen.height * 2)
    difference = ImageChops.difference(*(one.resize((3, 3), Image.Resampling.BOX) for one in (seen, drawn)))
    return difference.convert("L").getextrema()[1] < 32


def amount(image, colour):
    """How many pixels have about this colour."""
    difference = ImageChops.difference(image, Image.new("RGB", image.size, ImageColor.getrgb(colour)))
    return sum(difference.convert("L").histogram()[:10])
