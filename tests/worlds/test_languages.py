"""What goes wrong with a world is told to its host, or to its owner, in their language."""

from tests.support.daemons import daemon_in, until
from tests.support.evenings import console_api
from tests.support.ports import free_port
from tests.worlds.secondlife.driver import set_up_desk
from tests.worlds.secondlife.region import Region, Thing
from tests.worlds.secondlife.rooms import daemon_for, packing_for
from worldhost.worlds.secondlife import pack


async def test_the_console_says_why_a_world_is_down(tmp_path):
    (password := tmp_path / "password.txt").touch()
    bot = {"library": "none", "universe": "127.0.0.1", "citizen": 1, "world": "w", "position": "1N 1E"}
    worlds = {"activeworlds": bot | {"password_file": str(password)}}
    async with daemon_in(tmp_path, board="venice", worlds=worlds) as daemon, console_api(daemon) as api:
        await until(lambda: daemon.rooms["main"].live.troubles)
        view = await (await api.get("rooms/main", params={"language": "de"})).json()
    assert view["troubles"]["activeworlds"].startswith(f"{password}: Schreib das Privileg-Passwort")


async def test_a_desk_speaks_the_rooms_language_to_its_owner(tmp_path):
    def heard(text):
        return any(text in line for _, line in region.owner.chat)

    daemon = daemon_for(tmp_path, free_port(), {"prims": 10}, board="venice", language="fr")
    settings, site = packing_for(daemon)
    script = pack.desk_script(settings, site)
    async with Region(lambda url: url) as region:
        region.rez(Thing("Object", script, {}))
        await until(lambda: heard(f"Aucun worldhost ne répond sur {pack.script_address(site)}. Je"))
        async with daemon:
            await until(lambda: heard(f"Mets {pack.NAMES['tiles']} dans mon contenu."))
            set_up_desk(region, script)
            await until(lambda: heard("Un autre pupitre a déjà ce salon."))
    assert "Déplace ou tourne le pupitre." in pack.part_script("fr")
