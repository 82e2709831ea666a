"""Puts the daemon's phrases into words, and addresses them."""

from worldhost.chat.wording import Phrase
from worldhost.games.registry import wording_for
from worldhost.games.table.state import TableSettings
from worldhost.port import Line
from worldhost.room.mail import Mail, world_and_local
from worldhost.room.programme import Programme


class Voice:
    def __init__(self, programme: Programme, settings: TableSettings, address: str) -> None:
        self.words = wording_for(programme.messages, settings, address)

    def line(self, said: Phrase, to: str | None, colour: str) -> Mail:
        world, local = world_and_local(to) if to else (None, None)
        return Mail(world, Line(self.words.written(said), local, colour))
