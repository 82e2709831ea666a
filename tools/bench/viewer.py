"""The viewer on a 16 by 16 wall at 1280 by 720, under Xvfb with software OpenGL.

Frames are timed in turns with those of 400 bare cubes, each until it is on the screen.
"""

import asyncio
import os
import statistics
import subprocess
import tempfile
import time
from collections import defaultdict
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context

import psutil

from tests.support.daemons import until
from tests.support.display import virtual_display, wait_for
from tools.staged_game import staged_game
from worldhost.clients.viewer.display import SIZE, open_window
from worldhost.stage.cues import Cue
from worldhost.stage.figures import MASKS
from worldhost.stage.hud import Hud
from worldhost.stage.props import Face
from worldhost.stage.scene import load_scene
from worldhost.wire import messages as wire
from worldhost.worlds.builtin.crowd import Crowd
from worldhost.worlds.builtin.framing import Packet

ROUNDS, FRAMES = 5, 20
REST_SECONDS, SETTLE_SECONDS = 10, 10
BARE = "bare"
WALKERS = 40
SCENES = {"winter ": "winter", "space ": "space", "": "venice"}  # by what their rows' names begin with


def frame_times(sight):
    """The median seconds of each kind of frame."""
    window = open_window()
    window.set_visible()
    window.dispatch_events()
    from pyglet import gl

    from tools.bench.bare_cubes import BareCubes
    from worldhost.clients.viewer.renderer import Renderer

    renderer, bare = Renderer(), BareCubes(*SIZE)

    def turn(cubes):
        def step(frame):
            if frame == 0:
                face = Face(text=str(time.monotonic_ns() % 997))
                patches = tuple(wire.Patch(f"cube {cube}", face=face, motion="turn") for cube in cubes)
                sight.receive([wire.Changed(patched=patches)], 0)

        return step

    def finale(frame):
        """All cubes turn while the confetti is at its thickest."""
        turn(range(1, 257))(frame)
        if frame == 0:
            sight.receive([wire.Cued(Cue("win"))], now - 2)

    def crowd(frame):
        """Forty people cross the ground, and are gone again for the other kinds of frame."""
        (left, level, back), (right, _, front) = sight.visit.mirror.backdrop.crowd
        if frame < 2:
            sight.flight.camera = sight.flight.home
            masks = list(MASKS.values())
            places = [((n * 0.618 + frame / 2) % 1, n * 0.414 % 1) for n in range(WALKERS)]
            places = [(left + (right - left) * x, level, back + (front - back) * z) for x, z in places]
            walkers = [
                wire.Avatar(f"w{n}", f"Guest {n}", at, mask=masks[n % 8]) for n, at in enumerate(places)
            ]
            sight.receive([wire.People(tuple(walkers))], now)

    steps = {
        BARE: None,
        "typing": lambda frame: sight.visit.entry.insert("a"),
        "two cubes turn": turn([35, 200]),
        "all 256 turn": turn(range(1, 257)),
        "finale": finale,
        "flying": lambda frame: sight.flight.look(0.1, 0),
        "40 walk": crowd,
    }
    in_every_scene = {name: steps[name] for name in ("two cubes turn", "flying", "40 walk")}
    times, mirror = defaultdict(list), sight.visit.mirror
    for lap, (prefix, scene) in enumerate([*SCENES.items()] * ROUNDS):
        mirror.backdrop, sight.flight.camera = load_scene(scene).backdrop, sight.flight.home
        sight.receive([wire.People(gone=tuple(f"w{n}" for n in range(WALKERS)))], 0)
        renderer.draw(*sight.look(lap * 100))
        for number, (name, step) in enumerate((in_every_scene if prefix else steps).items()):
            for frame in range(FRAMES):
                start, now = time.perf_counter(), lap * 100 + number * 10 + frame / 40
                if step:
                    step(frame)
                    renderer.draw(*sight.look(now))
                else:
                    bare.draw()
                gl.glFinish()
                window.flip()
                times[prefix + name].append(time.perf_counter() - start)
    window.close()
    return {name: statistics.median(seconds) for name, seconds in times.items()}


def frames_when_still(sight):
    """How many frames the viewer asks for in a minute, once the walkers have arrived and no clock runs."""
    start = now = ROUNDS * len(SCENES) * 100
    sight.receive([wire.Status(Hud())], now)
    assert len(sight.look(now)[0].people) >= WALKERS
    frames = 0
    while (wait := sight.seconds_to_change(now)) is not None and now < start + SETTLE_SECONDS + 60:
        now += max(wait, 1 / 60)
        sight.look(now)
        frames += 0 < now - start - SETTLE_SECONDS < 60
    return frames


def share_at_rest(display, address):
    """Of one core, while the clock counts down."""
    with display.window("view", address) as viewer:
        wait_for(lambda: shows_wall(display))
        time.sleep(1)
        return psutil.Process(viewer.pid).cpu_percent(REST_SECONDS)


def seconds_to_wall(display):
    start = time.perf_counter()
    with display.window("play", "--board", "world", stdout=subprocess.DEVNULL):
        wait_for(lambda: shows_wall(display))
        return time.perf_counter() - start


async def walking_bytes():
    """The kilobytes that each client is sent, before compression, when every guest takes a step."""
    sizes, sent = {}, []
    for guests in (100, 1000):
        crowd = Crowd(((-10, 0, 2), (10, 0, 8)), sent.append)
        for number in range(guests):
            crowd.add(f"{number:016}", f"Guest {number}", ("fox", "red"), host=False, bot=False)
        sent.clear()
        for number in range(guests):
            crowd.move(f"{number:016}", wire.Move((number % 17 / 3, 0, 5.25), 90))
        await until(lambda: sent)
        sizes[f"{guests} step"] = sum(len(Packet(people).encoded(json=True)) for people in sent) / 1000
    return sizes


def shows_wall(display):
    return display.grab((300, 200, 600, 500)).convert("L").getextrema()[1] > 230


def measure():
    """In a process of its own, since pyglet keeps the first display that it meets."""
    with ProcessPoolExecutor(1, get_context("spawn")) as pool:
        return pool.submit(_measure).result()


def _measure():
    async def play():
        async with staged_game("world") as game:
            await game.start()
            await game.play_rounds(1)
            return game.sight, await asyncio.to_thread(share_at_rest, display, game.daemon.address)

    with tempfile.TemporaryDirectory() as home, virtual_display(home) as display:
        start = seconds_to_wall(display)
        os.environ["DISPLAY"] = display.name
        sight, percent = asyncio.run(play())
        frames = {name: seconds * 1000 for name, seconds in frame_times(sight).items()}
    rest = {"40 still": frames_when_still(sight), "at rest": percent, "start": start}
    return frames | rest | asyncio.run(walking_bytes())
