"""The entry point."""

from worldhost.port import Adapter
from worldhost.worlds.activeworlds.examine import examine
from worldhost.worlds.activeworlds.settings import ActiveWorldsSettings
from worldhost.worlds.activeworlds.world import ActiveWorld

ADAPTER = Adapter(ActiveWorldsSettings, ActiveWorld, examine)
