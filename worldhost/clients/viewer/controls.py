"""What the keys and the mouse do. The methods named on_… are pyglet's window events."""

import math
from collections.abc import Callable

from pyglet.math import Vec3
from pyglet.window import Window, key, mouse

from worldhost.clients.viewer.sight import Sight

_THRUST = {
    **dict.fromkeys((key.W, key.UP), Vec3(0, 0, 1)),
    **dict.fromkeys((key.S, key.DOWN), Vec3(0, 0, -1)),
    **dict.fromkeys((key.A, key.LEFT), Vec3(-1, 0, 0)),
    **dict.fromkeys((key.D, key.RIGHT), Vec3(1, 0, 0)),
    **dict.fromkeys((key.E, key.SPACE), Vec3(0, 1, 0)),
    key.Q: Vec3(0, -1, 0),
}
_ARROWS = (key.UP, key.DOWN, key.LEFT, key.RIGHT)  # the same numbers as their text motions
_SLIP = 8  # pixels that the pointer may slip in a click
_WHEEL_STEP = 2.0


class InputControls:
    def __init__(self, window: Window, sight: Sight, changed: Callable[[], None]) -> None:
        self._window, self._sight, self._changed = window, sight, changed
        self._entry = sight.visit.entry
        self._held: set[int] = set()
        self._pressed_at: tuple[float, float] | None = None  # until it becomes a drag
        self._wheel = 0.0  # a touchpad scrolls by fractions of a row

    def on_key_press(self, symbol: int, modifiers: int) -> bool:
        sight = self._sight
        if symbol == key.ESCAPE:
            self._set_flying(False)
            sight.showing_keys = False
            sight.flight.go_home(at_once=sight.less_motion)
        elif symbol == key.F1:
            sight.showing_keys = not sight.showing_keys
        elif symbol == key.F2:
            self._set_flying(not sight.flying)
        elif symbol == key.F8:
            self._set_flying(False)
            sight.swap_view()
        elif symbol == key.TAB and not modifiers & (key.MOD_ALT | key.MOD_COMMAND):
            sight.visit.whispering = not sight.visit.whispering
        elif symbol in (key.ENTER, key.NUM_ENTER):
            self._enter()
        elif sight.flying or (symbol in _ARROWS and self._arrows_walk):
            self._steer(self._held | {symbol})
        elif _is_paste(symbol, modifiers):
            self._entry.insert(self._window.get_clipboard_text().strip())
        self._changed()
        return True  # or pyglet would close the window on Esc

    def on_key_release(self, symbol: int, modifiers: int) -> None:
        if symbol in self._held:
            self._steer(self._held - {symbol})

    def on_deactivate(self) -> None:
        self._steer(set())

    def on_text(self, text: str) -> None:
        if not self._sight.flying and text not in "\r\n\t":
            self._entry.insert(text)
            self._changed()

    def on_text_motion(self, motion: int) -> None:
        entry, panel = self._entry, self._sight.panel
        places = {
            key.MOTION_LEFT: entry.caret - 1,
            key.MOTION_RIGHT: entry.caret + 1,
            key.MOTION_PREVIOUS_WORD: entry.previous_word,
            key.MOTION_NEXT_WORD: entry.next_word,
            key.MOTION_BEGINNING_OF_LINE: 0,
            key.MOTION_END_OF_LINE: len(entry.text),
        }
        if motion in (key.MOTION_PREVIOUS_PAGE, key.MOTION_NEXT_PAGE):
            panel.scroll(max(1, panel.page - 1) * (1 if motion == key.MOTION_PREVIOUS_PAGE else -1))
        elif self._sight.flying or (motion in _ARROWS and self._arrows_walk):
            return
        elif motion in places:
            entry.move_to(places[motion])
        elif motion in (key.MOTION_BACKSPACE, key.MOTION_DELETE):
            entry.delete_to(entry.caret + (1 if motion == key.MOTION_DELETE else -1))
        elif motion in (key.MOTION_UP, key.MOTION_DOWN):
            entry.recall(1 if motion == key.MOTION_UP else -1)
        self._changed()

    on_text_motion_select = on_text_motion  # Backspace still works while Shift is down

    def on_mouse_motion(self, x: float, y: float, dx: float, dy: float) -> None:
        self._sight.pointer = self._pixel(x, y)
        self._changed()

    def on_mouse_leave(self, x: float, y: float) -> None:
        self._sight.pointer = None
        self._changed()

    def on_mouse_press(self, x: float, y: float, button: int, modifiers: int) -> None:
        self._pressed_at = (x, y)

    def on_mouse_drag(self, x: float, y: float, dx: float, dy: float, buttons: int, modifiers: int) -> None:
        sight = self._sight
        if self._pressed_at:
            if (
                math.dist(self._pressed_at, (x, y)) <= _SLIP
                or self._pixel(*self._pressed_at)[0] >= sight.panel.left
            ):
                return
            self._pressed_at = sight.pointer = None
        # The world follows the pointer, as if held.
        sideways, upwards = (math.degrees(way / sight.flight.camera.focal) for way in self._pixel(dx, dy))
        sight.flight.look(sideways * 2, -upwards * 2)
        self._changed()

    def on_mouse_release(self, x: float, y: float, button: int, modifiers: int) -> None:
        if self._pressed_at and button == mouse.LEFT:
            self._sight.click(*self._pixel(*self._pressed_at))
        self._pressed_at = None
        self._changed()

    def on_mouse_scroll(self, x: float, y: float, sideways: float, upwards: float) -> None:
        sight, (x, y) = self._sight, self._pixel(x, y)
        if x < sight.panel.left:
            sight.flight.approach(x, y, upwards * _WHEEL_STEP)
        else:
            self._wheel, rows = math.modf(self._wheel + upwards * 3)
            sight.panel.scroll(int(rows), (x, sight.size[1] - y))
        self._changed()

    def _enter(self) -> None:
        if self._sight.flying:
            self._set_flying(False)
        else:
            self._sight.visit.submit()
            self._sight.panel.show_latest()

    def _set_flying(self, flying: bool) -> None:
        self._sight.flying = flying
        self._steer(set())

    def _steer(self, held: set[int]) -> None:
        self._held = held & _THRUST.keys()
        sight, way = self._sight, sum((_THRUST[symbol] for symbol in self._held), Vec3())
        sight.flight.thrust, sight.walker.way = (way, Vec3()) if sight.flying else (Vec3(), way)

    @property
    def _arrows_walk(self) -> bool:
        """Letters still type, so that walking never costs an answer."""
        return self._sight.flight.orbit is not None and not self._entry.text

    def _pixel(self, x: float, y: float) -> tuple[float, float]:
        """On a Retina screen the pointer counts in points, which are larger than pixels."""
        ratio = self._sight.size[0] / max(1, self._window.width)
        return x * ratio, y * ratio


def _is_paste(symbol: int, modifiers: int) -> bool:
    if symbol == key.V:  # Ctrl with Alt is AltGr on Windows, and types a letter
        return bool(modifiers & key.MOD_ACCEL and not modifiers & key.MOD_ALT)
    return symbol == key.INSERT and bool(modifiers & key.MOD_SHIFT)
