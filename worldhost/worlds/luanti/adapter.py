"""The entry point `luanti`."""

from worldhost.port import Adapter
from worldhost.worlds.luanti.examine import examine
from worldhost.worlds.luanti.settings import LuantiSettings
from worldhost.worlds.luanti.world import LuantiWorld

ADAPTER = Adapter(LuantiSettings, LuantiWorld, examine)
