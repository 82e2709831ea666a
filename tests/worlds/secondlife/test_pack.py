"""`worldhost secondlife pack`, the sheets that it draws, and `worldhost doctor`."""

import json
import re
import tarfile

import lummao
import pytest
from PIL import Image, ImageChops, ImageStat

from tests.support.daemons import until
from tests.support.games import SMALL_BOARD
from tests.support.ports import free_port
from tests.worlds.secondlife.rooms import daemon_for, packing_for, stand_in_plot, textures_in
from tools.make_sheets import draw_sheet
from worldhost.cli import main
from worldhost.stage.props import Face, Prop
from worldhost.worlds.secondlife import examine, pack, sheets
from worldhost.worlds.secondlife.prims import prims_of
from worldhost.worlds.secondlife.settings import script_key


def config_in(folder, **server):
    path = folder / "games.yaml"
    path.write_text(json.dumps({"data": "data", "rooms": {"grid": {"worlds": {"secondlife": {}}}}, **server}))
    return str(path)


def test_a_pack_has_all_that_an_owner_needs_and_keeps_its_key(tmp_path, capsys):
    config, folder = config_in(tmp_path, public_url="https://games.example.org/"), tmp_path / "wall"
    assert main(["secondlife", "pack", config, "-o", str(folder)]) == 0
    assert re.fullmatch(r"Room grid is in .* \d+ prims and 2 uploads.\n", "".join(capsys.readouterr()))
    assert sorted(path.suffix for path in folder.iterdir()) == [
        ".lsl",
        ".lsl",
        ".oar",
        ".png",
        ".png",
        ".txt",
    ]
    desk = (folder / "worldhost-desk.lsl").read_text("utf-8")
    assert '"https://games.example.org/r/grid/worlds/secondlife/"' in desk
    assert script_key(tmp_path / "data" / "rooms" / "grid" / "secondlife") in desk
    for script in folder.glob("*.lsl"):
        assert lummao.convert_script(script.read_bytes())
    with tarfile.open(folder / "worldhost-grid.oar") as archive:  # no land, terrain or settings
        assert {name.partition("/")[0] for name in archive.getnames()} == {"archive.xml", "assets", "objects"}
    assert sorted(textures_in(folder / "worldhost-grid.oar")[0].values()) == ["tiles", "type"]


def test_a_config_without_this_world_is_refused_with_the_remedy(tmp_path, capsys):
    (tmp_path / "games.yaml").write_text("rooms: {main: {}}")
    assert main(["secondlife", "pack", str(tmp_path / "games.yaml"), "-o", str(tmp_path / "wall")]) == 2
    assert "worlds: {secondlife: {}}" in capsys.readouterr().err
    assert not (tmp_path / "wall").exists()


def test_the_sheets_hold_all_their_cells_and_change_only_on_purpose():
    assert all(cell.top + cell.height <= sheets.SIDE for cell in (sheets.TILES | sheets.TYPE).values())
    assert sheets.EDITION == "77d9", "every owner would have to upload both textures again"


@pytest.mark.parametrize("name", sheets.NAMES)
def test_the_ready_made_textures_show_what_the_sheets_say(name):
    drawn = draw_sheet(name)
    for suffix in ("png", "j2c"):
        with Image.open(sheets.sheet_file(name, suffix)) as made:
            assert max(ImageStat.Stat(ImageChops.difference(made.convert(drawn.mode), drawn)).mean) < 4


@pytest.mark.parametrize(
    ("face", "hover"),
    [
        (Face(text="猫", mark="3"), "猫  3"),
        (Face(picture="🦭"), "🦭"),
        (Face(picture="data:image/png;base64,"), "5: gondola"),
        (Face(picture="⚓"), ""),
        (Face(text="Ж", mark="12"), ""),
        (Face(text="É", mark="12↘"), ""),
    ],
)
def test_a_cube_is_one_prim_and_what_the_sheets_lack_floats_before_it(face, hover):
    (prim,) = prims_of(Prop("cube 5", (0, 1, 0), (1, 1, 1), face, "5: gondola"), 0.4)
    assert (prim.hover, bool(prim.windows)) == (hover, not hover)


@pytest.mark.parametrize("address", ["http://192.168.1.20:8642/", "http://localhost/", "http://attic.local/"])
def test_a_private_address_gets_both_remedies(address):
    advice = pack.private_address_advice(address)
    assert "public_url" in advice and "OutboundDisallowForUserScriptsExcept" in advice


async def test_the_doctor_leads_from_nothing_to_a_wall(tmp_path, monkeypatch):
    monkeypatch.setattr(examine, "PATIENCE_SECONDS", 0)
    daemon = daemon_for(tmp_path, port := free_port(), board=str(SMALL_BOARD))

    async def remedies():
        return " ".join([it.detail async for it in examine.examine(*packing_for(daemon)) if not it.ok])

    assert "secondlife pack" in await remedies()
    script_key(packing_for(daemon)[1].data)
    assert "Start `worldhost serve`" in await remedies()
    async with daemon:
        assert f"OutboundDisallowForUserScriptsExcept = 127.0.0.1:{port}" in await remedies()
        async with stand_in_plot(tmp_path, daemon) as plot:
            region, world = plot.region, daemon.rooms["main"].live.worlds["secondlife"]
            region.grants_links, (desk,) = False, region.things
            texture = desk.contents.pop(name := sheets.NAMES["type"])
            await until(lambda: world.painter.banks[0].has_called)
            assert name in (told := await remedies()) and "link prims" in told
            region.grants_links, desk.contents[name] = True, texture
            desk.script.post("changed", 1)
            await until(lambda: len(region.prims()) >= 250 and world.painter.banks[0].done)
            assert await remedies() == ""
