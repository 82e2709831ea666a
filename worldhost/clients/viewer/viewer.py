"""Joins a window to a room. It sleeps until something happens, and draws only what has changed."""

import signal
import sys
import threading
import time
import webbrowser
from collections.abc import Callable

import pyglet
from PIL import Image
from pyglet.window import Window, key

from worldhost.clients.viewer.controls import InputControls
from worldhost.clients.viewer.network import Network
from worldhost.clients.viewer.preferences import Preferences, system_asks_for_less_motion
from worldhost.clients.viewer.renderer import Renderer
from worldhost.clients.viewer.screen import ScreenSight
from worldhost.clients.viewer.sight import Sight
from worldhost.clients.viewer.speaker import Speaker
from worldhost.clients.viewer.visit import Visit
from worldhost.errors import UserError
from worldhost.text.languages import available
from worldhost.wire import messages as wire

_SMALLEST = (640, 420)
_FRAME_SECONDS = 1 / 60
_SCENE_SECONDS = 0.7  # that the first frame waits for the room, since an empty one would only delay it
_SCREENSHOT_SECONDS = 15.0  # for which one waits for the scene
_LONGEST_STEP = 0.25  # of flight in one frame, however slow the machine


class Viewer(pyglet.event.EventDispatcher):
    def __init__(
        self,
        window: Window,
        address: str,
        hello: wire.Hello,
        welcomed: Callable[[wire.Welcome], object],
        preferences: Preferences | None = None,
        *,
        guests_view: bool = False,
    ) -> None:
        """`welcomed` gives a true value if this person is new to this machine, and should note their code."""
        self._preferences, self._is_screen = preferences or Preferences(), hello.screen and not guests_view
        self._window, self._welcomed = window, welcomed
        self._network = Network(address, hello, self._wake)
        self._visit = Visit(self._network, _open_page, hello.language)
        self._sight = (ScreenSight if self._is_screen else Sight)(self._visit, self._size())
        self._speaker = Speaker()
        self._renderer = Renderer()
        self._controls = InputControls(window, self._sight, self._refresh_soon)
        self._due: float | None = None
        self._refreshed = 0.0
        self._flown: float | None = None  # when the camera was last advanced, while it is under way
        self._damaged = True
        self._pointing = False

    def run(self) -> None:
        """Until the window is closed. Raises UserError if the room refused or ended the visit."""
        less_motion = self._preferences.less_motion
        self._sight.less_motion = system_asks_for_less_motion() if less_motion is None else less_motion
        if not self._is_screen:
            self._window.push_handlers(self._controls)
        self._window.push_handlers(self)
        self._window.set_minimum_size(*_SMALLEST)
        self._window.set_visible()
        self._window.activate()
        self._refreshed = time.monotonic() + _SCENE_SECONDS
        self._refresh_soon()
        try:
            run_events(self._window)
        finally:
            pyglet.clock.unschedule(self._refresh)
            self._network.close()
        if self._network.failure:
            raise self._network.failure

    def screenshot(self) -> Image.Image:
        """The room as a newcomer sees it."""
        deadline, settled = time.monotonic() + _SCREENSHOT_SECONDS, False
        try:
            while not settled:
                if self._network.failure:
                    raise self._network.failure
                if time.monotonic() > deadline:
                    raise UserError(f"The room at {self._network.address} sent no scene. Try again.")
                time.sleep(0.25 if not self._visit.trouble else 0.02)  # the HUD and people follow the props
                settled = not self._visit.trouble
                self._sight.receive(self._network.collect(), 0.0)
        finally:
            self._network.close()
        return self._renderer.photograph(*self._sight.look(time.monotonic()))

    def on_arrival(self) -> None:
        arrivals = self._network.collect()
        self._sight.receive(arrivals, time.monotonic())
        for welcome in (arrival for arrival in arrivals if isinstance(arrival, wire.Welcome)):
            self._window.set_caption(" - ".join(filter(None, (welcome.title, welcome.name, "worldhost"))))
            try:
                if self._welcomed(welcome) and welcome.code:
                    self._visit.note(self._visit.words("your_code"))
            except UserError as error:
                self._visit.note(self._visit.words("not_remembered", reason=str(error)), "red")
        for switch in (arrival for arrival in arrivals if isinstance(arrival, wire.Language)):
            self._preferences.language = switch.language
            self._preferences.keep()
        if failure := self._network.failure:
            if not self._visit.mirror.welcome or not isinstance(failure, UserError):
                pyglet.app.exit()
            self._visit.trouble = str(failure)
        if not self._visit.trouble:
            self._refreshed = min(self._refreshed, time.monotonic())
        self._refresh_soon()

    def on_key_press(self, symbol: int, modifiers: int) -> bool:
        """The keys that set something. Controls has the others."""
        preferences, visit = self._preferences, self._visit
        if symbol == key.F11 or (symbol == key.ESCAPE and self._is_screen):
            self._window.set_fullscreen(symbol == key.F11 and not self._window.fullscreen)
            return True
        if symbol == key.F3 and not self._is_screen:
            languages = list(available())
            preferences.language = languages[(languages.index(visit.words.language) + 1) % len(languages)]
            visit.speak(preferences.language)
            self._network.say(f"!language {preferences.language}", whisper=True)
        elif symbol == key.F4 and not modifiers & key.MOD_ALT:
            preferences.muted = not preferences.muted
            visit.note(visit.words("sound_off" if preferences.muted else "sound_on"))
        elif symbol == key.F5:
            preferences.less_motion = self._sight.less_motion = not self._sight.less_motion
            visit.note(visit.words("motion_off" if preferences.less_motion else "motion_on"))
        else:
            return False
        preferences.keep()
        self._refresh_soon()
        return True

    def on_expose(self) -> None:
        self._damaged = True
        self._refresh_soon()

    def on_resize(self, width: int, height: int) -> None:
        self.on_expose()

    def on_draw(self) -> None:
        """pyglet asks for this, and flips, while Windows holds up the loop to move the window."""
        self._renderer.draw(*self._sight.look(time.monotonic()))

    def on_close(self) -> bool:
        pyglet.app.exit()
        return True

    def _wake(self) -> None:
        pyglet.app.platform_event_loop.post_event(self, "on_arrival")

    def _size(self) -> tuple[int, int]:
        width, height = self._window.get_framebuffer_size()
        return max(1, width), max(1, height)

    def _refresh_soon(self, after: float = 0.0) -> None:
        now = time.monotonic()
        due = max(now + after, self._refreshed + _FRAME_SECONDS)
        if self._due is None or due < self._due - 0.001:
            self._due = due
            pyglet.clock.unschedule(self._refresh)
            pyglet.clock.schedule_once(self._refresh, due - now)

    def _refresh(self, _: float) -> None:
        window, sight, now = self._window, self._sight, time.monotonic()
        self._due, self._refreshed = None, now
        if sight.size != self._size():
            sight.resize(self._size())
        sight.flight.advance(min(now - self._flown, _LONGEST_STEP) if self._flown else _FRAME_SECONDS)
        self._flown = now if sight.flight.under_way else None
        world, overlays = sight.look(now)
        if self._damaged or not self._renderer.is_showing(world, overlays):
            self._damaged = False
            window.switch_to()
            self._renderer.draw(world, overlays)
            window.flip()
        if not self._visit.trouble:
            self._speaker.open()
        for sound in sight.moments.take_sounds():
            if not self._preferences.muted:
                self._speaker.play(sound)
        if self._pointing != sight.can_click:
            self._pointing = sight.can_click
            window.set_mouse_cursor(
                window.get_system_mouse_cursor(window.CURSOR_HAND) if self._pointing else None
            )
        if (wait := sight.seconds_to_change(now)) is not None:
            self._refresh_soon(wait)


Viewer.register_event_type("on_arrival")


def run_events(window: Window) -> None:
    """pyglet's loop, which draws nothing by itself. Ctrl+C ends it with KeyboardInterrupt."""
    # Raised by the handler, it would be lost if a finaliser were running. And on macOS pyglet's own handler
    # has Cocoa end the process, with no cleaning up.
    caught: list[int] = []

    def stop(number: int, _: object) -> None:
        caught.append(number)
        pyglet.app.exit()

    pyglet.clock.schedule_once(lambda _: pyglet.app.exit() if caught else None, 0)  # if it came before run()
    before = {number: signal.signal(number, stop) for number in (signal.SIGINT, signal.SIGTERM)}
    try:
        if sys.platform == "darwin":  # there pyglet polls, with no interval 10,000 times a second
            vars(window)["draw"] = lambda dt: None
            pyglet.app.run(_FRAME_SECONDS)
        else:
            pyglet.app.run(None)
    finally:
        for number, handler in before.items():
            signal.signal(number, handler)
    if caught:
        raise KeyboardInterrupt


def _open_page(page: str) -> None:
    threading.Thread(target=webbrowser.open, args=(page,), daemon=True).start()
