"""The entry point."""

from worldhost.port import Adapter
from worldhost.worlds.activeworlds.examine import examine
from worldhost.worlds.activeworlds.settings import Settings
from worldhost.worlds.activeworlds.world import ActiveWorld

ADAPTER = Adapter(Settings, ActiveWorld, examine)
