"""What an adapter for a new world needs. docs/adding-a-world.md leads through writing one.

An `Adapter` opens a `World`, which reports each `Event` and carries out each `Command` that its `Abilities`
allow. `Contract` holds the tests that every adapter passes; `bench_in` runs one for them, with a `Driver`.
"""

from worldhost.errors import UserError
from worldhost.files.disk import read_text, write_whole
from worldhost.files.versioned import read_versioned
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
    FormField,
    Invite,
    Left,
    Line,
    Mute,
    PlayCue,
    Reset,
    Retracted,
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
    WorldForm,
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
from worldhost.text.wording import phrase_in, words_in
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
    "FormField",
    "Group",
    "Hud",
    "Invite",
    "Left",
    "Line",
    "Mute",
    "Personal",
    "Pick",
    "Picking",
    "PlayCue",
    "Prop",
    "Reset",
    "Retracted",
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
    "WorldForm",
    "WorldUp",
    "bench_in",
    "clock_text",
    "draw_face",
    "phrase_in",
    "picture_label",
    "read_text",
    "read_versioned",
    "words_in",
    "write_whole",
]
