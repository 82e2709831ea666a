"""A client's copy of the world, kept up to date from the daemon's messages."""

import time

from msgspec import UNSET, structs

from worldhost.stage.bulletin import Bulletin
from worldhost.stage.figures import WARDROBE
from worldhost.stage.hud import Hud, Personal
from worldhost.stage.props import Group, Prop
from worldhost.stage.scene import Backdrop
from worldhost.wire import messages as wire


def patch_between(old: Prop, new: Prop) -> wire.Patch:
    pairs = zip(Prop.__struct_fields__, structs.astuple(old), structs.astuple(new), strict=True)
    return wire.Patch(new.id, **{field: now for field, was, now in pairs if was != now})


def patched(prop: Prop, patch: wire.Patch) -> Prop:
    return structs.replace(prop, **{k: v for k, v in structs.asdict(patch).items() if v is not UNSET})


class Mirror:
    """The room as it is now, if `apply` gets every message."""

    def __init__(self) -> None:
        self.welcome: wire.Welcome | None = None
        self.backdrop = Backdrop()
        self.props: dict[str, Prop] = {}  # the public ones; private ones are in `personal`
        self.groups: tuple[Group, ...] = ()
        self.reworded: dict[str, Prop] = {}  # those of them that read otherwise in this person's language
        self.personal = Personal()
        self.people: dict[str, wire.Avatar] = {}
        self.wardrobe = WARDROBE
        self.bulletin: Bulletin | None = None
        self.screens = False  # whether one is watching
        self.language = ""
        self._hud = Hud()
        self._hud_arrived = self._personal_arrived = 0.0

    @property
    def hud(self) -> Hud:
        """The HUD as it reads now."""
        return self._hud.after(time.monotonic() - self._hud_arrived)

    @property
    def wait_left(self) -> float:
        """The seconds that are left of this person's own countdown."""
        wait = self.personal.wait
        return max(0.0, wait.seconds - (time.monotonic() - self._personal_arrived)) if wait else 0.0

    def apply(self, message: wire.FromDaemon) -> None:
        match message:
            case wire.Welcome():
                self.welcome = message
                self.personal = Personal()
                self.people.clear()
                self.screens, self.language = message.screens, message.language
            case wire.Posted():
                self.bulletin = message.bulletin
            case wire.Figures():
                self.wardrobe = message.wardrobe
            case wire.Screens():
                self.screens = message.watching
            case wire.Language():
                self.language = message.language
            case wire.Named() if self.welcome:
                self.welcome = structs.replace(self.welcome, name=message.name)
            case wire.Snapshot():
                self.backdrop = message.backdrop
                self.props = {prop.id: prop for prop in message.props}
                self.groups = message.groups
            case wire.Changed():
                self._change(message)
            case wire.Reworded():
                kept = () if message.whole else self.reworded.values()
                self.reworded = {prop.id: prop for prop in kept if prop.id not in message.removed}
                self.reworded.update((prop.id, prop) for prop in message.props)
            case wire.Status():
                self._hud, self._hud_arrived = message.hud, time.monotonic()
            case wire.Yours():
                self.personal, self._personal_arrived = message.personal, time.monotonic()
            case wire.People():
                for gone in message.gone:
                    self.people.pop(gone, None)
                self.people.update((avatar.id, avatar) for avatar in message.here)

    def _change(self, change: wire.Changed) -> None:
        for removed in change.removed:
            del self.props[removed]
        self.props.update((prop.id, prop) for prop in change.added)
        for patch in change.patched:
            self.props[patch.id] = patched(self.props[patch.id], patch)
        if change.groups is not None:
            self.groups = change.groups
