"""The entry point `secondlife`."""

from worldhost.port import Adapter
from worldhost.worlds.secondlife.examine import examine
from worldhost.worlds.secondlife.settings import Settings
from worldhost.worlds.secondlife.world import SecondLifeWorld

ADAPTER = Adapter(Settings, SecondLifeWorld, examine)
