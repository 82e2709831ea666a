"""What a visit looks like at one moment, and what the pointer does to it. It needs no window.

Pixels here count from the window's lower left corner.
"""

from collections.abc import Sequence
from typing import NamedTuple

from worldhost.clients.viewer import cards, people
from worldhost.clients.viewer.boxes import DrawnBox, DrawnBoxes
from worldhost.clients.viewer.camera import Camera, home_camera
from worldhost.clients.viewer.flight import Flight
from worldhost.clients.viewer.moments import Moments
from worldhost.clients.viewer.panel import Overlay, SidePanel
from worldhost.clients.viewer.visit import Visit
from worldhost.stage.hud import Button
from worldhost.stage.props import Prop
from worldhost.stage.scene import Backdrop
from worldhost.wire import messages as wire
from worldhost.wire.connection import Arrival

# Each key, or the message that names it, and the message that says what it does.
KEYS = (
    *((f"key_{name}", f"key_{name}_does") for name in ("enter", "whisper", "click")),
    ("↑ ↓", "key_history_does"),
    *((f"key_{name}", f"key_{name}_does") for name in ("page", "paste", "drag", "wheel")),
    ("Esc", "key_home_does"),
    ("F1", "key_keys_does"),
    ("F2", "key_fly_does"),
    ("F3", "key_language_does"),
    ("F4", "key_sound_does"),
    ("F5", "key_motion_does"),
    ("F11", "key_fill_does"),
)
_HOVER, _PICKED, GLOW = "#5fd0ff", "#ffb300", "#ff4fd8"
_MOVE_SECONDS = 0.25  # between reports of where one is


class SeenWorld(NamedTuple):
    size: tuple[int, int]
    camera: Camera
    backdrop: Backdrop
    boxes: Sequence[DrawnBox]
    people: Sequence[wire.Avatar]
    hurry: bool = False  # the camera is moving


class Sight:
    _ticks_for_all = False  # or the last seconds are heard in one's own move only

    def __init__(self, visit: Visit, size: tuple[int, int]) -> None:
        self.visit, self.size = visit, size
        self.panel = SidePanel(visit, size)
        self.flight = Flight(self._home())
        self.pointer: tuple[float, float] | None = None
        self.flying = False  # the keys steer instead of typing
        self.showing_keys = False
        self.hovered: Prop | Button | None = None
        self.less_motion = False
        self.moments = Moments()
        self._boxes = DrawnBoxes()
        self._tags: tuple[object, list[DrawnBox]] = (None, [])  # what they were placed for, and the name tags
        self._clicked_at: tuple[float, float] | None = None
        self._camera = self.flight.camera  # as last seen
        self._stirred = -1.0  # when the camera last moved
        self._reported: tuple[wire.Move | None, float] = (None, -1.0)  # None is one's place on the ground
        self._ground: wire.Move | None = None

    def resize(self, size: tuple[int, int]) -> None:
        self.size = size
        self.panel.resize(size)
        self.flight.set_home(self._home())

    def receive(self, arrivals: Sequence[Arrival], now: float) -> None:
        self.visit.receive(arrivals)
        kinds = set(map(type, arrivals))
        if wire.Snapshot in kinds:
            self._boxes.show(self._props(), now, animate=False)
            self._reported = (None, -1.0)
        if kinds & {wire.Snapshot, wire.Changed, wire.Yours, wire.Posted}:
            self.flight.set_home(self._home())
        for cue in (arrival.cue for arrival in arrivals if isinstance(arrival, wire.Cued)):
            self._boxes.celebrate(cue, self.visit.props().values(), now, animate=not self.less_motion)
            self.moments.celebrate(cue)

    def under(self, x: float, y: float) -> Prop | Button | None:
        if x >= self.panel.left:
            return self.panel.button_at(x, self.size[1] - y)
        return self.flight.camera.prop_at(x, y, self.visit.props().values())

    def click(self, x: float, y: float) -> None:
        target = None if self.showing_keys else self.under(x, y)
        self.showing_keys, self._clicked_at = False, (x, y)
        if isinstance(target, Button):
            self.visit.sender.say(target.line, whisper=True)
        elif target:
            self.visit.click(target)

    @property
    def can_click(self) -> bool:
        return isinstance(self.hovered, Button) or (
            self.hovered is not None and self.visit.can_click(self.hovered)
        )

    def look(self, now: float) -> tuple[SeenWorld, list[Overlay]]:
        visit, camera = self.visit, self.flight.camera
        if camera != self._camera:
            self._camera, self._stirred = camera, -1.0 if self.flight.at_home else now
        self._report_place(now)
        personal = visit.mirror.personal
        self.moments.advance(now, visit.mirror.hud, ticking=self._ticks_for_all or personal.your_move)
        self.hovered = self.under(*self.pointer) if self.pointer else None
        self._boxes.show(props := self._props(), now, animate=not self.less_motion)
        outlines = dict.fromkeys(personal.glow, GLOW)
        if isinstance(self.hovered, Prop) and self.can_click:
            outlines.setdefault(self.hovered.id, _HOVER)
        outlines |= dict.fromkeys((*personal.kept, *(prop.id for prop in visit.picked)), _PICKED)
        you = visit.mirror.welcome.you if visit.mirror.welcome else ""
        others = (person for person in visit.mirror.people.values() if person.id != you)
        seen = people.in_sight(others, camera, at_home=self.flight.at_home)
        boxes = self._boxes.frame(now, outlines) + self._name_tags(seen, props, camera)
        world = SeenWorld(self.size, camera, visit.mirror.backdrop, boxes, seen, self._is_stirring(now))
        return world, self._overlays(now)

    def seconds_to_change(self, now: float) -> float | None:
        """How long the sight stays as it is if nothing happens. None is for ever."""
        if self._boxes.moving or self.flight.under_way or self._is_stirring(now):
            return 0.0
        if self._place() != self._reported[0]:
            return _MOVE_SECONDS
        hud = self.visit.mirror.hud
        # Ticking with the countdown alone leaves the game's clock under a second behind, for half the frames.
        running = None if hud.paused else hud.seconds or hud.game_seconds
        waits = [end - now for end in (self._boxes.next_change, self.moments.banner_ends) if end is not None]
        waits += [running % 1] if running else []
        return max(0.0, min(waits)) + 0.01 if waits else None

    def _props(self) -> dict[str, Prop]:
        return self.visit.props()

    def _name_tags(
        self, seen: Sequence[wire.Avatar], props: dict[str, Prop], camera: Camera
    ) -> list[DrawnBox]:
        if (setting := (camera, self.visit.words, seen, props)) != self._tags[0]:
            self._tags = setting, people.name_tags(seen, props.values(), camera, self.visit.words)
        return self._tags[1]

    def _is_stirring(self, now: float) -> bool:
        return self._stirred >= 0 and now - self._stirred < 0.2

    def _home(self) -> Camera:
        mirror = self.visit.mirror
        props = self.visit.props().values()
        return home_camera(props, mirror.groups, mirror.backdrop.view, self.panel.left, self.size[1])

    def _place(self) -> wire.Move | None:
        """At home one stays in the crowd, however far back the camera stands."""
        if self.flight.at_home:
            return None
        (x, y, z), yaw = self.flight.camera.eye, self.flight.camera.yaw
        return wire.Move((round(x, 2), round(max(0, y - people.EYE_HEIGHT), 2), round(z, 2)), round(yaw))

    def _report_place(self, now: float) -> None:
        mirror, place = self.visit.mirror, self._place()
        if self._ground is None and mirror.welcome and (me := mirror.people.get(mirror.welcome.you)):
            self._ground = wire.Move(me.at, me.yaw)
        if place != self._reported[0] and now - self._reported[1] >= _MOVE_SECONDS:
            self._reported = (place, now)
            self.visit.sender.send(place or self._ground or wire.Move(mirror.backdrop.crowd[0]))

    def _overlays(self, now: float) -> list[Overlay]:
        stage, height, scale = self.panel.left, self.size[1], self.panel.scale
        overlays, gap = self.panel.overlays(flying=self.flying), round(6 * scale)
        if notice := self._notice():
            image = cards.pill(*notice, round(15 * scale), stage, scale, 2)
            overlays.append(Overlay(image, (stage - image.width) // 2, height - image.height - gap))
        if cue := self.moments.banner:  # over the title, where it hides no cube
            ground = cards.CUE_COLOURS.get(cue.name, cards.GOLD)
            image = cards.banner(cue.text, ground, stage, scale)
            overlays.append(Overlay(image, (stage - image.width) // 2, 2 * gap))
        if self.showing_keys:
            image = cards.table_card(self._keys(), stage, scale)
            overlays.append(Overlay(image, max(0, (stage - image.width) // 2), (height - image.height) // 2))
        return overlays

    def _keys(self) -> tuple[tuple[str, str], ...]:
        words, welcome = self.visit.words, self.visit.mirror.welcome
        rows = [
            (words(key) if key in words else key, words(does, command=words("-help"))) for key, does in KEYS
        ]
        if welcome and welcome.code:
            rows += [(words("key_code"), welcome.code), (words("key_link"), welcome.link)]
        return tuple(rows)

    def _notice(self) -> tuple[str, str, str] | None:
        """The line beneath the stage: its text, ground and ink."""
        visit, words, personal = self.visit, self.visit.words, self.visit.mirror.personal
        if visit.trouble:
            return visit.trouble, cards.RED, cards.DARK
        if visit.picked and personal.pick:
            chosen, count = " ".join(p.pick for p in visit.picked), personal.pick.count - len(visit.picked)
            return words("chosen", chosen=chosen, count=count), cards.GOLD, cards.DARK
        if self.flying:
            return words("flying"), cards.GLASS, cards.PLAIN
        hovered = self.hovered
        if (
            isinstance(hovered, Prop)
            and hovered.label not in ("", hovered.face.text)
            and not visit.can_pick(hovered)
            and not (personal.your_move and self.pointer == self._clicked_at)  # what to do next matters more
        ):
            return hovered.label, cards.GLASS, cards.PLAIN
        if personal.your_move:
            return f"▶ {personal.prompt or words('your_move')}", cards.GOLD, cards.DARK
        return None if self.flight.at_home else (words("away"), cards.GLASS, cards.PLAIN)
