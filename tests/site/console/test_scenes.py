"""The console's choice of a scene, and the host's own picture in it."""

import base64
import io

from PIL import Image
from playwright.async_api import expect

from tests.support.browser import PHONE, chromium
from tests.support.calls import done, refused
from tests.support.daemons import Guest, daemon_in, until
from tests.support.evenings import console_api
from tests.support.games import SMALL_BOARD
from worldhost.shipped import shipped
from worldhost.stage.scene import load_scene


def photo():
    """It lies on its side, and names its place."""
    file, notes = io.BytesIO(), Image.Exif()
    notes.update({0x0112: 6, 0x010E: "12 Home Street"})
    Image.new("RGB", (1600, 1200), "red").save(file, "JPEG", exif=notes)
    return file.getvalue()


def stands_in(guest, name):
    return guest.mirror.backdrop == load_scene(name).backdrop


async def test_a_scene_and_a_picture_show_at_once_and_last_until_the_config_names_another_scene(tmp_path):
    room = {"board": str(SMALL_BOARD), "settings": {"seat_on_entry": True, "min_players": 1}}
    async with (
        daemon_in(tmp_path, **room) as daemon,
        console_api(daemon) as api,
        Guest(daemon.address, "Ann") as ann,
        Guest(daemon.address, "Hana", key=daemon.gate.keys.host_key) as hana,
    ):
        hana.say("!start")
        await until(lambda: ann.mirror.personal.pick)
        await done(api.post("rooms/main/picture", data=photo()))
        await done(api.post("rooms/main/scene", json={"name": "space"}))
        frame = load_scene("space").palette.frame
        await until(lambda: any(prop.face.colour == frame for prop in ann.mirror.props.values()))
        assert stands_in(ann, "space") and ann.mirror.personal.pick
        sent = base64.b64decode(ann.mirror.props["own picture"].face.picture.partition(",")[2])
        assert Image.open(io.BytesIO(sent)).size == (300, 400) and b"Home" not in sent
    for written, seen in (({"title": "Ours"}, "space"), ({"scene": "winter"}, "winter")):
        async with daemon_in(tmp_path, **room, **written) as daemon, Guest(daemon.address, seen) as guest:
            await until(lambda guest=guest: "own picture" in guest.mirror.props)
            assert stands_in(guest, seen)


async def test_only_a_shipped_scene_and_a_real_picture_are_taken_and_the_configs_scene_stays_on_offer(
    tmp_path,
):
    own = tmp_path / "hall.yaml"
    own.write_text(shipped("scenes")["plain"].read_text().replace("\npicture:", "\n#"))
    async with daemon_in(tmp_path, scene=str(own)) as daemon, console_api(daemon) as api:
        status, text = await refused(api.post("rooms/main/scene", json={"name": "wintr"}))
        assert status == 400 and "winter" in text
        assert (await refused(api.post("rooms/main/scene", json={"name": str(own)})))[0] == 400
        assert (await refused(api.post("rooms/main/picture", data=photo()[:900])))[0] == 400
        for name in ("winter", ""):
            await done(api.post("rooms/main/scene", json={"name": name}))
            view = await done(api.get("rooms/main/scene"))
            assert (view["chosen"], view["has_place"], view["picture"]) == (name, bool(name), "")
            assert [each for each, _ in view["scenes"]] == ["", "venice", "space", "winter", "plain"]


async def test_a_host_picks_a_scene_by_its_picture_and_hangs_one_on_a_phone(tmp_path):
    async with daemon_in(tmp_path) as daemon, Guest(daemon.address, "Ann") as ann, chromium() as browser:
        page = await browser.page(daemon.console_link, **PHONE)
        await page.locator("#tabs [data-tab=room]").click()
        await page.locator("#scenes label", has_text="Winter square").locator("img").click()
        await until(lambda: stands_in(ann, "winter"))
        await page.set_input_files(
            "#picture-file", {"name": "us.jpg", "mimeType": "image/jpeg", "buffer": photo()}
        )
        await expect(page.get_by_alt_text("Your picture")).to_be_visible()
        await expect(page.get_by_label("Winter square")).to_be_checked()
        await until(lambda: "own picture" in ann.mirror.props)
        await page.get_by_role("button", name="Take it down").click()
        await until(lambda: "own picture" not in ann.mirror.props)
