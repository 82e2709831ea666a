"""The entry point `secondlife`."""

from collections.abc import Mapping

from worldhost.port import Adapter, Site, WorldForm
from worldhost.text.wording import words_in
from worldhost.worlds.secondlife.examine import examine
from worldhost.worlds.secondlife.pack import pack_zip
from worldhost.worlds.secondlife.settings import SecondLifeSettings
from worldhost.worlds.secondlife.world import SecondLifeWorld


async def _form(given: Mapping[str, str], site: Site) -> WorldForm:
    """A room gets here through its config. The console then offers its pack."""
    words = words_in(site.language, "console")
    steps = (words("world_pack_text"),) if given else ()
    return WorldForm(words("world_pack"), steps, download=words("world_pack_save"))


ADAPTER = Adapter(SecondLifeSettings, SecondLifeWorld, examine, _form, pack_zip)
