"""Using the site's pages in a browser."""

from tests.support.browser import accessibility_faults


async def press(page, *labels):
    for label in labels:
        await page.get_by_role("button", name=label, exact=True).click()


async def check(page):
    """Accessible, no wider than the screen, and without an element that a guest's text has made."""
    assert await accessibility_faults(page) == []
    assert await page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"]
    assert await page.locator("img[src=x]").count() == 0
