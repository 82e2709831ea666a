"""Measures the viewer on a 16 by 16 wall at 1280 by 720, under Xvfb with software OpenGL.

    python -m tools.bench_viewer

Frames are timed in turns with those of 400 bare cubes, each until it is on the screen.
"""

import asyncio
import os
import statistics
import subprocess
import tempfile
import time
from collections import defaultdict

import psutil

from tests.support.display import virtual_display, wait_for
from tools.staged_game import staged_game
from worldhost.clients.viewer.display import SIZE, open_window
from worldhost.stage.props import Face
from worldhost.wire import messages as wire

ROUNDS, FRAMES = 5, 20
REST_SECONDS = 10
BARE = "400 bare cubes"


def frame_times(sight):
    """The median seconds of each kind of frame."""
    window = open_window()
    window.set_visible()
    window.dispatch_events()
    from pyglet import gl

    from tools.bare_cubes import BareCubes
    from worldhost.clients.viewer.renderer import Renderer

    renderer, bare = Renderer(), BareCubes(*SIZE)

    def turn(cubes):
        def step(frame):
            if frame == 0:
                face = Face(text=str(time.monotonic_ns() % 997))
                patches = tuple(wire.Patch(f"cube {cube}", face=face, motion="turn") for cube in cubes)
                sight.receive([wire.Changed(patched=patches)], 0)

        return step

    steps = {
        BARE: None,
        "typing": lambda frame: sight.visit.entry.insert("a"),
        "two cubes turn": turn([35, 200]),
        "all 256 turn": turn(range(1, 257)),
        "flying": lambda frame: sight.flight.look(0.1, 0),
    }
    times = defaultdict(list)
    for lap in range(ROUNDS):
        sight.flight.camera = sight.flight.home
        renderer.draw(*sight.look(lap * 100))
        for number, (name, step) in enumerate(steps.items()):
            for frame in range(FRAMES):
                start = time.perf_counter()
                if step:
                    step(frame)
                    renderer.draw(*sight.look(lap * 100 + number * 10 + frame / 40))
                else:
                    bare.draw()
                gl.glFinish()
                window.flip()
                times[name].append(time.perf_counter() - start)
    print(window.context.get_info().get_renderer())
    window.close()
    return {name: statistics.median(seconds) for name, seconds in times.items()}


def share_at_rest(display, address):
    """Of one core, while the clock counts down."""
    with display.window("view", address) as viewer:
        wait_for(lambda: shows_wall(display))
        time.sleep(1)
        process = psutil.Process(viewer.pid)
        return process.cpu_percent(REST_SECONDS), process.memory_info().rss


def seconds_to_wall(display):
    start = time.perf_counter()
    with display.window("play", "--board", "world", stdout=subprocess.DEVNULL):
        wait_for(lambda: shows_wall(display))
        return time.perf_counter() - start


def shows_wall(display):
    return display.grab((300, 200, 600, 500)).convert("L").getextrema()[1] > 230


async def measure(display):
    async with staged_game("world") as game:
        await game.start()
        await game.play_rounds(1)
        percent, memory = await asyncio.to_thread(share_at_rest, display, game.address)
    frames = frame_times(game.sight)
    for name, seconds in frames.items():
        print(f"{name:<24}{seconds * 1000:6.1f} ms {seconds / frames[BARE]:5.2f} ×")
    print(f"{'at rest':<24}{percent:6.1f} % of a core, {memory / 2**20:.0f} MiB")


def main():
    with tempfile.TemporaryDirectory() as home, virtual_display(home) as display:
        start = statistics.median(seconds_to_wall(display) for _ in range(3))
        os.environ["DISPLAY"] = display.name
        asyncio.run(measure(display))
        print(f"{'play shows the wall in':<24}{start:6.1f} s")


if __name__ == "__main__":
    main()
