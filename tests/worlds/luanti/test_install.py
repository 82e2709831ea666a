import pytest

from tests.support.programs import worldhost
from worldhost.daemon.config import read_config


@pytest.fixture
def world(tmp_path):
    (tmp_path / "worlds" / "home").mkdir(parents=True)
    (tmp_path / "worlds" / "home" / "world.mt").write_text("gameid = minetest\n")
    return tmp_path / "worlds" / "home"


def test_install_prints_both_configs_and_keeps_its_secret_and_port(world, tmp_path):
    printed = worldhost("luanti", "install", world, "--port", 9000).stdout
    for_server, for_daemon = printed.split("\n\n")
    assert "\nsecure.http_mods = worldhost\n" in for_server
    (tmp_path / "games.yaml").write_text(for_daemon)
    _, settings = read_config(tmp_path / "games.yaml").rooms["main"].worlds["luanti"]
    assert (settings.port, settings.secret in (world / "worldmods/worldhost/bridge.conf").read_text()) == (
        9000,
        True,
    )
    assert worldhost("luanti", "install", world).stdout == printed


def test_remove_undoes_install(world):
    for command in ("install", "remove", "remove"):
        assert worldhost("luanti", command, world).returncode == 0
    assert [path.name for path in world.iterdir()] == ["world.mt"]


def test_the_folder_above_a_world_leads_to_it(world, tmp_path):
    done = worldhost("luanti", "install", tmp_path)
    assert (done.returncode, f"Did you mean {world}?" in done.stderr) == (2, True)


@pytest.mark.parametrize("command", ["install", "remove"])
def test_another_mod_of_that_name_is_left_alone(world, command):
    (own := world / "worldmods" / "worldhost").mkdir(parents=True)
    (own / "init.lua").write_text("-- theirs")
    assert worldhost("luanti", command, world).returncode == 2
    assert (own / "init.lua").read_text() == "-- theirs"
