"""What a visit looks like at one moment, and what the pointer does to it. It needs no window.

Pixels here count from the window's lower left corner.
"""

import math
from collections.abc import Sequence
from typing import NamedTuple

from worldhost.clients.viewer import cards, people
from worldhost.clients.viewer.boxes import DrawnBox, DrawnBoxes
from worldhost.clients.viewer.camera import Camera, home_camera, right_edge
from worldhost.clients.viewer.cast import Cast, Figure
from worldhost.clients.viewer.flight import Flight
from worldhost.clients.viewer.moments import Moments
from worldhost.clients.viewer.panel import Overlay, SidePanel
from worldhost.clients.viewer.toolbar import toolbar
from worldhost.clients.viewer.visit import Visit
from worldhost.clients.viewer.walker import REPORT_SECONDS, Walker
from worldhost.stage.cues import Cue
from worldhost.stage.figures import Wardrobe
from worldhost.stage.hud import Button
from worldhost.stage.props import Prop, Vec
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
    ("F8", "key_walk_does"),
    ("F11", "key_fill_does"),
)
_LAST_LOOK_SECONDS = 4.0  # at the move that ended the game, before the podium
_HOVER, _PICKED, GLOW = "#5fd0ff", "#ffb300", "#ff4fd8"


class SeenWorld(NamedTuple):
    size: tuple[int, int]
    camera: Camera
    backdrop: Backdrop
    boxes: Sequence[DrawnBox]
    people: Sequence[Figure]
    wardrobe: Wardrobe
    hurry: bool = False  # the camera is moving


class Sight:
    _ticks_for_all = False  # or the last seconds are heard in one's own move only

    def __init__(self, visit: Visit, size: tuple[int, int]) -> None:
        self.visit, self.size = visit, size
        self._look_ends: float | None = None  # while the last look lasts
        self._held: list[Cue] = []  # the winner's fanfare waits for it
        self.panel = SidePanel(visit, size)
        self._edge = self._right_edge()  # of the stage
        self.flight = Flight(self._home())
        self.pointer: tuple[float, float] | None = None
        self.flying = False  # the keys steer instead of typing
        self.showing_keys = False
        self.hovered: Prop | Button | None = None
        self.less_motion = False
        self.moments = Moments()
        self._boxes = DrawnBoxes()
        self._tags: tuple[object, list[DrawnBox]] = (None, [])  # what they were placed for, and the name tags
        self._texts: tuple[object, list[people.Patch]] = (None, [])  # likewise
        self._cast = Cast()
        self.walker = Walker(visit, self.flight, self._cast)
        self._me: Figure | None = None
        self._tools: list[tuple[Overlay, Button]] = []
        self._goal: tuple[float, float] | None = None  # a click that may be on the ground
        self._clicked_at: tuple[float, float] | None = None
        self._camera = self.flight.camera  # as last seen
        self._stirred = -1.0  # when the camera last moved

    def resize(self, size: tuple[int, int]) -> None:
        self.size = size
        self.panel.resize(size)
        self._refit()

    def receive(self, arrivals: Sequence[Arrival], now: float) -> None:
        before = self.visit.mirror.bulletin
        self.visit.receive(arrivals)
        kinds, bulletin = set(map(type, arrivals)), self.visit.mirror.bulletin
        if not bulletin or bulletin.phase != "finale" or bulletin.last or wire.Snapshot in kinds:
            self._look_ends, self._held = None, []
        elif before and before.phase == "play":
            self._look_ends = now + _LAST_LOOK_SECONDS
        for arrival in arrivals:
            self._cast.receive(arrival, self.visit.mirror.people, now)
        if kinds & {wire.Snapshot, wire.Changed, wire.Yours, wire.Posted}:
            self._refit()
        if wire.Snapshot in kinds:
            self._boxes.show(self._props(), now, animate=False)
        for cue in (arrival.cue for arrival in arrivals if isinstance(arrival, wire.Cued)):
            if cue.name == "win" and self._look_ends is not None:
                self._held.append(cue)
            else:
                self._celebrate(cue, now)

    def _celebrate(self, cue: Cue, now: float) -> None:
        self._boxes.celebrate(cue, self.visit.props().values(), now, animate=not self.less_motion)
        self.moments.celebrate(cue)

    def _end_last_look(self, now: float) -> None:
        self._look_ends = None
        self._refit()
        while self._held:
            self._celebrate(self._held.pop(), now)

    def under(self, x: float, y: float) -> Prop | Button | None:
        if x >= self.panel.left:
            return self.panel.button_at(x, self.size[1] - y)
        for overlay, button in self._tools:
            if overlay.holds(x, self.size[1] - y):
                return button
        return self.flight.camera.prop_at(x, y, self._props().values())

    def click(self, x: float, y: float) -> None:
        showed_keys = self.showing_keys
        target = None if showed_keys else self.under(x, y)
        self.showing_keys, self._clicked_at = False, (x, y)
        if isinstance(target, Button) and target.line:
            self.visit.sender.say(target.line, whisper=True)
        elif isinstance(target, Button):
            self.swap_view()
        elif target:
            self.visit.click(target)
        elif self._me and x < self.panel.left and not showed_keys:
            self._goal = (x, y)

    def swap_view(self) -> None:
        """Between the game's view and that from behind one's own figure."""
        if self.flight.orbit is not None:
            self.flight.go_home(at_once=self.less_motion)
        elif self._me:
            self.flight.orbit = 0.0

    @property
    def can_click(self) -> bool:
        return isinstance(self.hovered, Button) or (
            self.hovered is not None and self.visit.can_click(self.hovered)
        )

    def look(self, now: float) -> tuple[SeenWorld, list[Overlay]]:
        if self._look_ends is not None and now >= self._look_ends:
            self._end_last_look(now)
        figures = self._figures(now)
        visit, camera = self.visit, self.flight.camera
        if camera != self._camera:
            self._camera, self._stirred = camera, -1.0 if self.flight.at_home else now
        personal = visit.mirror.personal
        self.moments.advance(now, visit.mirror.hud, ticking=self._ticks_for_all or personal.your_move)
        self.hovered = self.under(*self.pointer) if self.pointer else None
        self._boxes.show(props := self._props(), now, animate=not self.less_motion)
        outlines = dict.fromkeys(personal.glow, GLOW)
        if isinstance(self.hovered, Prop) and self.can_click:
            outlines.setdefault(self.hovered.id, _HOVER)
        outlines |= dict.fromkeys((*personal.kept, *(prop.id for prop in visit.picked)), _PICKED)
        if (stage := (camera, props)) != self._texts[0]:
            self._texts = stage, people.texts_of(props.values(), camera)
        mirror, seen = (
            visit.mirror,
            people.in_sight(figures, self._texts[1], camera, at_home=self.flight.at_home),
        )
        boxes = self._boxes.frame(now, outlines) + self._name_tags(seen, camera)
        world = SeenWorld(
            self.size, camera, mirror.backdrop, boxes, seen, mirror.wardrobe, self._is_stirring(now)
        )
        return world, self._overlays(now)

    def seconds_to_change(self, now: float) -> float | None:
        """How long the sight stays as it is if nothing happens. None is for ever."""
        if self._boxes.moving or self._cast.moving or self.flight.under_way or self._is_stirring(now):
            return 0.0
        if self.walker.unreported:
            return REPORT_SECONDS / 4
        hud = self.visit.mirror.hud
        # Ticking with the countdown alone leaves the game's clock under a second behind, for half the frames.
        running = None if hud.paused else hud.seconds or hud.game_seconds
        ends = (self._boxes.next_change, self._cast.next_change, self.moments.banner_ends, self._look_ends)
        waits = [end - now for end in ends if end is not None]
        waits += [running % 1] if running else []
        waits += [left % 1] if (left := self.visit.mirror.wait_left) else []
        return max(0.0, min(waits)) + 0.01 if waits else None

    def _props(self) -> dict[str, Prop]:
        """In the last look, the game's own board alone."""
        props, bulletin = self.visit.props(), self.visit.mirror.bulletin
        if self._look_ends is not None and bulletin:
            return {id: prop for id, prop in props.items() if prop.group in bulletin.main}
        if self._edge < math.inf:
            return {id: prop for id, prop in props.items() if prop.at[0] < self._edge}
        return props

    def _figures(self, now: float) -> list[Figure]:
        """Move everyone on. Whoever flies is the camera, and does not see their own figure."""
        if self._look_ends is not None:  # the winners wait for it, and then walk on
            self._me, self._cast.moving, self._cast.next_change = None, False, None
            return []
        mirror, flight = self.visit.mirror, self.flight
        you = mirror.welcome.you if mirror.welcome else ""
        figures = self._cast.figures(mirror.people, you, mirror.wardrobe, now, animate=not self.less_motion)
        self._me, goal, self._goal = next((each for each in figures if each.you), None), self._goal, None
        if self._me:
            flight.follow(self._me.at)
            if goal:
                self.walker.walk_to(*goal, self._me, now)
            self.walker.advance(self._me, now)
        return [each for each in figures if not each.you or flight.at_home or flight.orbit is not None]

    def _name_tags(self, seen: Sequence[Figure], camera: Camera) -> list[DrawnBox]:
        if (setting := (camera, self.visit.words, seen, self._texts[1])) != self._tags[0]:
            self._tags = setting, people.name_tags(seen, self._texts[1], camera, self.visit.words)
        return self._tags[1]

    def _is_stirring(self, now: float) -> bool:
        return self._stirred >= 0 and now - self._stirred < 0.2

    def _corners(self) -> Sequence[Vec]:
        """Return what the camera must show besides the props. In the last look it comes close."""
        view = self.visit.mirror.backdrop.view if self._look_ends is None else ()
        return [(min(x, self._edge), y, z) for x, y, z in view]

    def _refit(self) -> None:
        self._edge = self._right_edge()
        self.flight.set_home(self._home())

    def _right_edge(self) -> float:
        mirror, aspect = self.visit.mirror, self.panel.left / self.size[1]
        if mirror.welcome and mirror.welcome.host:
            return math.inf
        return right_edge(mirror.props.values(), mirror.groups, mirror.backdrop.view, aspect)

    def _home(self) -> Camera:
        props, groups = self._props().values(), self.visit.mirror.groups
        return home_camera(props, groups, self._corners(), self.panel.left, self.size[1])

    def _overlays(self, now: float) -> list[Overlay]:
        stage, height, scale = self.panel.left, self.size[1], self.panel.scale
        overlays, gap = self.panel.overlays(flying=self.flying), round(6 * scale)
        self._tools, side = [], round(26 * scale)
        if self._me and self._me.person.mask:
            top = height - side - gap
            self._tools = toolbar(
                self.visit.mirror.wardrobe, self._me.person, self.visit.words, gap, top, side
            )
        overlays[:0] = [overlay for overlay, _ in self._tools]
        if notice := self._notice():
            free = gap + len(self._tools) * (side + 2)  # where the tools end
            image = cards.pill(*notice, round(15 * scale), stage - free, scale, 2)
            overlays.append(
                Overlay(image, max(free, (stage - image.width) // 2), height - image.height - gap)
            )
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
        if isinstance(hovered, Button) and any(hovered == button for _, button in self._tools):
            return hovered.label, cards.GLASS, cards.PLAIN
        if (
            isinstance(hovered, Prop)
            and hovered.label not in ("", hovered.face.text)
            and not visit.can_pick(hovered)
            and not (personal.your_move and self.pointer == self._clicked_at)  # what to do next matters more
        ):
            return hovered.label, cards.GLASS, cards.PLAIN
        if personal.your_move:
            return f"▶ {personal.prompt or words('your_move')}", cards.GOLD, cards.DARK
        hint = "away" if self.flight.orbit is None else "walking"
        return None if self.flight.at_home else (words(hint), cards.GLASS, cards.PLAIN)
