"""All that a game in another package needs. docs/adding-a-game.md shows how it fits together.

`TABLE_COMMANDS` are the chat commands of every game: a game's own are `Commands(TABLE_COMMANDS, own)`.
`Seconds` is the type of a setting that is a length of time.
"""

from worldhost.errors import UserError
from worldhost.games.table.common_props import Furniture
from worldhost.games.table.course import finish, require_play, require_running
from worldhost.games.table.dressing import Dressing
from worldhost.games.table.facts import Fact, Scored, facts_in
from worldhost.games.table.game import Game, Secret, Show, Staging
from worldhost.games.table.host_commands import COMMANDS as TABLE_COMMANDS
from worldhost.games.table.layout import across, box, cubes, down, grid, within
from worldhost.games.table.naming import guest_named
from worldhost.games.table.policy import Character, Move, Policy
from worldhost.games.table.scoreboard import Panel
from worldhost.games.table.scoring import give_points
from worldhost.games.table.state import Person, Seconds, Standing, Table, TableSettings
from worldhost.games.table.step import MisuseError, RefusalError, Step, Timer
from worldhost.games.table.view import Honour, ScoreLine, TableView, You, table_view, you
from worldhost.stage.bulletin import Bulletin, Card, Section, Tag
from worldhost.stage.hud import Button, ClueCard, Personal, Pick
from worldhost.stage.props import Face, Group, Prop
from worldhost.stage.scene import Area, Scene
from worldhost.text.commands import Commands
from worldhost.text.folding import fold, letters, runs
from worldhost.text.numbers import numbers_in, only_number
from worldhost.text.wording import Phrase, Wording, phrase

__all__ = [
    "TABLE_COMMANDS",
    "Area",
    "Bulletin",
    "Button",
    "Card",
    "Character",
    "ClueCard",
    "Commands",
    "Dressing",
    "Face",
    "Fact",
    "Furniture",
    "Game",
    "Group",
    "Honour",
    "MisuseError",
    "Move",
    "Panel",
    "Person",
    "Personal",
    "Phrase",
    "Pick",
    "Policy",
    "Prop",
    "RefusalError",
    "Scene",
    "ScoreLine",
    "Scored",
    "Seconds",
    "Secret",
    "Section",
    "Show",
    "Staging",
    "Standing",
    "Step",
    "Table",
    "TableSettings",
    "TableView",
    "Tag",
    "Timer",
    "UserError",
    "Wording",
    "You",
    "across",
    "box",
    "cubes",
    "down",
    "facts_in",
    "finish",
    "fold",
    "give_points",
    "grid",
    "guest_named",
    "letters",
    "numbers_in",
    "only_number",
    "phrase",
    "require_play",
    "require_running",
    "runs",
    "table_view",
    "within",
    "you",
]
