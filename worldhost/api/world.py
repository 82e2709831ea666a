"""What an adapter for a new world needs. docs/adding-a-world.md leads through writing one.

An `Adapter` opens a `World`, which reports each `Event` and carries out each `Command` that its `Abilities`
allow. `Contract` holds the tests that every adapter passes; `bench_in` runs one for them, with a `Driver`.
"""

from worldhost.errors import UserError
from worldhost.port import (
    Abilities,
    Adapter,
    Change,
    Clicked,
    Command,
    Dress,
    Eject,
    Entered,
    Event,
    Finding,
    Forget,
    Left,
    Line,
    Mute,
    PlayCue,
    Reset,
    Said,
    SetLanguage,
    ShowBulletin,
    ShowGesture,
    ShowHud,
    ShowName,
    ShowPersonal,
    ShowTag,
    ShowTranslations,
    ShowView,
    Site,
    TakeBack,
    TellCode,
    Whispered,
    World,
    WorldDown,
    WorldUp,
)
from worldhost.stage.bulletin import Bulletin, Tag
from worldhost.stage.cues import Cue
from worldhost.stage.faces import draw_face
from worldhost.stage.hud import LINE_COLOURS, Button, ClueCard, Hud, Personal, Pick, clock_text
from worldhost.stage.picking import Picking
from worldhost.stage.pictures import picture_label
from worldhost.stage.props import Face, Group, Prop, Vec
from worldhost.stage.scene import Scene
from worldhost.worlds.contract.bench import Bench, bench_in
from worldhost.worlds.contract.drivers import Driver, Visitor
from worldhost.worlds.contract.suite import Contract

__all__ = [
    "LINE_COLOURS",
    "Abilities",
    "Adapter",
    "Bench",
    "Bulletin",
    "Button",
    "Change",
    "Clicked",
    "ClueCard",
    "Command",
    "Contract",
    "Cue",
    "Dress",
    "Driver",
    "Eject",
    "Entered",
    "Event",
    "Face",
    "Finding",
    "Forget",
    "Group",
    "Hud",
    "Left",
    "Line",
    "Mute",
    "Personal",
    "Pick",
    "Picking",
    "PlayCue",
    "Prop",
    "Reset",
    "Said",
    "Scene",
    "SetLanguage",
    "ShowBulletin",
    "ShowGesture",
    "ShowHud",
    "ShowName",
    "ShowPersonal",
    "ShowTag",
    "ShowTranslations",
    "ShowView",
    "Site",
    "Tag",
    "TakeBack",
    "TellCode",
    "UserError",
    "Vec",
    "Visitor",
    "Whispered",
    "World",
    "WorldDown",
    "WorldUp",
    "bench_in",
    "clock_text",
    "draw_face",
    "picture_label",
]
