"""The entry point `secondlife`."""

from worldhost.port import Adapter
from worldhost.worlds.secondlife.examine import examine
from worldhost.worlds.secondlife.settings import SecondLifeSettings
from worldhost.worlds.secondlife.world import SecondLifeWorld

ADAPTER = Adapter(SecondLifeSettings, SecondLifeWorld, examine)
