"""The real viewer as a process, on a real daemon, with a real pointer and keyboard."""

import asyncio
import contextlib
import json
import os
import socket
import subprocess
import sys
import time
from urllib.parse import urlsplit

import pytest
from PIL import Image, ImageChops

from tests.support.daemons import Guest, daemon_in, playing, serving, until
from tests.support.display import running, virtual_display, wait_for
from tests.support.evenings import host_of
from tests.support.games import SMALL_BOARD
from tests.support.programs import need, worldhost
from tests.support.web_players import amount
from worldhost.access.gate import Limits
from worldhost.clients.viewer import cards
from worldhost.clients.viewer.sight import GLOW, Sight
from worldhost.clients.viewer.visit import Visit
from worldhost.stage.faces import draw_face
from worldhost.stage.hud import LINE_COLOURS
from worldhost.wire import messages as wire

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="needs X11")

NO_DISPLAY = {name: value for name, value in os.environ.items() if name != "DISPLAY"}
PANEL = (952, 0, 1280, 720)
NOTICE = (0, 680, 950, 720)


@pytest.fixture
def display(tmp_path):
    with virtual_display(tmp_path) as display:
        yield display


@pytest.fixture
def config(tmp_path):
    settings = "{min_players: 1, ask_seconds: 100, priority_seconds: 100, red_seconds: 0.5}"
    path = tmp_path / "config.yaml"
    path.write_text(f"data: data\nrooms:\n  main: {{board: {SMALL_BOARD}, settings: {settings}}}\n")
    return path


def front_of(guest, name, size=(1280, 720)):
    """Left, top, right and bottom of a prop's face in a window that looks from home."""
    sight = Sight(Visit(None, print), size)
    sight.receive(guest.arrivals, time.monotonic())
    (x, y, z), (width, height, depth) = guest.mirror.props[name].at, guest.mirror.props[name].size
    corners = [(x + side * width / 2, y - side * height / 2, z + depth / 2) for side in (-1, 1)]
    return [
        round(n) for across, high in map(sight.flight.camera.pixel, corners) for n in (across, size[1] - high)
    ]


def click(display, guest, name):
    left, top, right, bottom = front_of(guest, name)
    display.click((left + right) / 2, (top + bottom) / 2)


def shows(screen, guest, name):
    """Whether the screen has the prop's present face in its place: each patch has the right colour."""
    seen = screen.crop(front_of(guest, name, screen.size))
    face = draw_face(guest.mirror.props[name].face, seen.width * 3, seen.height * 3)
    patches = (max(3, seen.width // 9), max(2, seen.height // 9))
    difference = ImageChops.difference(*(one.resize(patches, Image.Resampling.BOX) for one in (seen, face)))
    return difference.convert("L").getextrema()[1] < 40


async def test_join_choose_read_a_clue_answer_and_see_the_score(display, config):
    with serving(config, "--port", 0) as daemon, display.window("view", daemon.address, "--name", "Ada"):
        async with Guest(daemon.address, "Spy") as spy:
            await until(lambda: shows(display.grab(), spy, "cube 36"))
            display.click(980, 145)  # the first button
            await until(lambda: "Ada" in spy.mirror.props["seat 1"].label)
            display.say("!start")
            await until(lambda: amount(display.grab(NOTICE), cards.GOLD) > 2000)  # her turn is marked

            before = display.grab()
            click(display, spy, "cube 1")
            click(display, spy, "cube 13")
            assert (await spy.hears("1 13")).name == "Ada"
            await until(lambda: spy.mirror.props["cube 1"].face.text == "V")
            display.xdotool("mousemove", 0, 0)
            await until(
                lambda: shows(display.grab(), spy, "cube 1") and shows(display.grab(), spy, "cube 13")
            )
            assert not shows(before, spy, "cube 1")

            blue = amount(display.grab(PANEL), LINE_COLOURS["blue"])
            click(display, spy, "cube 1")
            await until(lambda: amount(display.grab(PANEL), LINE_COLOURS["blue"]) > blue + 40)

            before = display.grab()
            display.say("venice")
            await until(lambda: spy.mirror.props["seat 1"].face.text.endswith("\t6"))
            await until(lambda: spy.mirror.props["cube 6"].face.text == "E")
            await until(lambda: shows(display.grab(), spy, "cube 6") and shows(display.grab(), spy, "seat 1"))
            _, top, right, bottom = front_of(spy, "seat 1")
            points = (right - 25, top, right, bottom)
            assert display.grab(points).tobytes() != before.crop(points).tobytes()


async def test_typing_pasting_flying_and_resizing(display, config):
    display.run("setxkbmap", "fr")  # it has é on a key; xdotool's own remapping would race with the window
    with (
        serving(config, "--port", 0) as daemon,
        display.window("view", daemon.address, "--name", "Ada", LC_ALL="C"),
    ):
        async with Guest(daemon.address, "Spy") as spy:
            await until(lambda: shows(display.grab(), spy, "cube 1"))
            display.say("/w secret")
            display.say("café")
            await spy.hears("café")
            assert not spy.lines("secret")
            display.press("Up", "Home", "Delete", "C", "Return")
            await spy.hears("Café")

            copy = [need("xclip"), "-selection", "clipboard", "-quiet", config.with_name("copied")]
            copy[-1].write_text("Zürich\nZoë\n", encoding="utf-8")
            with running(copy, env=display.environment, stderr=subprocess.DEVNULL):
                await until(lambda: display.run("xclip", "-selection", "clipboard", "-out", check=False))
                display.press("ctrl+v", "Return")
                await spy.hears("Zürich Zoë")

            def ada():
                return next(person for person in spy.mirror.people.values() if person.name == "Ada")

            ground = ada().at
            display.press("F2")
            display.xdotool("keydown", "e")
            await until(lambda: ada().at[1] > 5)
            display.xdotool("keyup", "e", "mousemove", 400, 400, "mousedown", 1, "mousemove", 420, 400)
            display.xdotool("mousemove", 500, 400, "mouseup", 1)
            await until(lambda: ada().yaw > 3)
            assert not shows(display.grab(), spy, "cube 1")
            display.press("Escape")
            await until(lambda: ada().at == ground and shows(display.grab(), spy, "cube 1"))

            display.xdotool("windowsize", display.id, 1500, 880)
            await until(lambda: shows(display.grab((0, 0, 1500, 880)), spy, "cube 36"))


async def test_the_same_person_comes_back_after_either_side_restarts(display, config):
    with serving(config, "--port", 0) as first, display.window("view", first.address, "--name", "Ada"):
        async with Guest(first.address, "Spy") as spy:
            display.say("!join")
            await until(lambda: "Ada" in spy.mirror.props["seat 1"].label)
            first.kill()
            await until(lambda: amount(display.grab(NOTICE), cards.RED) > 2000)
            with serving(config, "--port", urlsplit(first.address).port):
                await until(lambda: amount(display.grab(NOTICE), cards.RED) < 2000)
    with serving(config, "--port", urlsplit(first.address).port), display.window("view", first.address):
        async with Guest(first.address, "Spy") as spy:
            display.say("!leave")
            await until(lambda: "Ada" not in spy.mirror.props["seat 1"].label)


async def test_a_host_follows_the_glow_from_a_choice_to_a_confirmed_claim(display, config):
    config.write_text(config.read_text().replace("min_players", "mode: assisted, min_players"))
    with serving(config, "--port", 0) as daemon, display.window("view", f"{daemon.address}#key={daemon.key}"):
        async with Guest(daemon.address, "Ann") as ann:

            async def follow_glow(name):
                left, top, right, bottom = front_of(ann, name)
                await until(
                    lambda: amount(display.grab((left - 5, top - 5, right + 5, bottom + 5)), GLOW) > 100
                )
                click(display, ann, name)

            ann.say("!join")
            await ann.hears("takes seat")
            display.say("!start")
            await until(lambda: ann.mirror.personal.pick)
            ann.say("1 13")
            for name in ("cube 1", "cube 13", "clock"):
                await follow_glow(name)
            ann.say("venice")
            await follow_glow("question 3")
            await ann.hears("solves")


def test_play_opens_the_window_on_your_own_turn(display):
    with display.window("play", LOGNAME="worldhost") as play:  # a login that no guest may have as a name
        wait_for(lambda: amount(display.grab(NOTICE), cards.GOLD) > 2000)
        play.terminate()
        assert play.wait() == 0


@pytest.mark.parametrize(("arguments", "language"), [((), "de"), (("--language", "fr"), "fr")])
async def test_play_is_in_the_systems_language_unless_told(monkeypatch, tmp_path, arguments, language):
    monkeypatch.setenv("LANGUAGE", "de_AT")
    monkeypatch.setenv("XDG_STATE_HOME", str(tmp_path))
    with playing(*arguments) as address:
        async with Guest(address, "Ann", wants=("language",)) as ann:
            assert ann.mirror.welcome.language == language


async def test_a_screenshot_needs_no_display_and_every_number_is_legible(tmp_path):
    async with daemon_in(tmp_path, board="world") as daemon, Guest(daemon.address, "Spy") as spy:
        file = tmp_path / "room.png"
        done = await asyncio.to_thread(
            worldhost, "view", daemon.address, "--screenshot", file, env=NO_DISPLAY
        )
        assert (done.returncode, done.stderr) == (0, "")
        assert len(daemon.rooms["main"].live.room.state.people) == 1  # the camera is no guest
        screen = Image.open(file)
        assert screen.size == (1280, 720)
        for cube in (1, 16, 100, 241, 256):
            assert shows(screen, spy, f"cube {cube}")
        left, top, right, bottom = front_of(spy, "cube 256")
        inside = screen.crop((left + 1, top + 2, right - 1, bottom - 2)).convert("L")
        _, digits_top, _, digits_foot = inside.point(lambda grey: grey < 128).getbbox()
        assert digits_foot - digits_top >= 9


def test_play_with_no_display_prints_the_address_and_keeps_running():
    command = [sys.executable, "-m", "worldhost", "play"]
    with running(command, env=NO_DISPLAY, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True) as play:
        address = urlsplit(play.stdout.readline().split()[-1])
        assert "no display" in play.stderr.readline()
        socket.create_connection((address.hostname, address.port)).close()


def refusal(environment, *arguments):
    done = worldhost("view", *arguments, env=environment, timeout=60)
    assert (done.returncode, done.stderr.count("\n")) == (2, 1), done.stderr
    return done.stderr


def test_what_keeps_the_viewer_out_gets_one_line_and_a_way_forward(display):
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        address = f"127.0.0.1:{deaf.getsockname()[1]}"
        assert "no display" in refusal(NO_DISPLAY, address)
        assert "needs OpenGL 3.3" in refusal(
            display.environment | {"MESA_GL_VERSION_OVERRIDE": "3.1"}, address
        )
        assert "`worldhost serve` is running" in refusal(display.environment, address)


async def test_a_refusal_by_the_room_gets_one_line(display, tmp_path):
    async with daemon_in(tmp_path, {"limits": Limits(connections=2)}) as daemon, Guest(daemon.address, "Ada"):
        taken = await asyncio.to_thread(refusal, display.environment, daemon.address, "--name", "Ada")
        assert "Choose another" in taken
        async with Guest(daemon.address, "Bo"):
            assert "Try again in a minute" in await asyncio.to_thread(
                refusal, display.environment, daemon.address
            )


def test_opengl_is_described(display):
    code = "from worldhost.clients.viewer.launch import describe_opengl; print(describe_opengl())"
    assert subprocess.check_output([sys.executable, "-c", code], env=display.environment).startswith(
        b"OpenGL "
    )


async def test_a_code_makes_the_same_person_and_choices_are_remembered(display, config, tmp_path):
    kept = tmp_path / "worldhost" / "viewer-preferences.json"
    with serving(config, "--port", 0) as daemon:
        async with Guest(daemon.address, "Spy") as spy:
            async with Guest(daemon.address, "Zoë") as phone:
                code = phone.mirror.welcome.code
            assert "--code" in await asyncio.to_thread(
                refusal, display.environment, daemon.address, "--name", "Zoë"
            )
            with display.window("view", daemon.address, "--code", code, WORLDHOST_PSEUDO="1") as viewer:
                display.say("hello")
                assert (await spy.hears("hello")).name == "Zoë"
                display.press("F3", "F4", "F5")
                await until(lambda: kept.exists() and json.loads(kept.read_text())["less_motion"])
                assert viewer.poll() is None
    choices = json.loads(kept.read_text())
    assert choices["muted"] and choices["language"] not in ("", "en")


@pytest.mark.parametrize("platform", ["linux", "darwin"])
def test_the_loop_draws_nothing_by_itself_and_ctrl_c_cleans_up_even_from_a_finaliser(display, platform):
    code = """if True:
        import signal, sys, pyglet
        from worldhost.clients.viewer.display import open_window
        window = open_window()
        from worldhost.clients.viewer import viewer
        window.push_handlers(on_draw=lambda: print("drawn"))
        viewer.sys = type("System", (), {"platform": sys.argv[1]})
        Garbage = type("Garbage", (), {"__del__": lambda _: signal.raise_signal(signal.SIGINT)})
        pyglet.clock.schedule_once(lambda _: bool(Garbage()), 0.2)
        try:
            viewer.run_events(window)
        except KeyboardInterrupt:
            print("cleaned up")
    """
    command = [sys.executable, "-c", code, platform]
    assert subprocess.check_output(command, env=display.environment, timeout=60) == b"cleaned up\n"


async def test_a_screen_is_nobody_and_needs_no_display_for_a_picture(tmp_path):
    async with daemon_in(tmp_path) as daemon, Guest(daemon.address, "Spy") as spy:
        file, page = tmp_path / "screen.png", daemon.room_address("main") + "screen"
        done = await asyncio.to_thread(
            worldhost, "view", page, "--screen", "--screenshot", file, env=NO_DISPLAY
        )
        assert (done.returncode, done.stderr) == (0, "")
        assert {avatar.name for people in spy.got(wire.People) for avatar in people.here} == {"Spy"}
        assert 30_000 < amount(Image.open(file).crop((700, 100, 990, 390)), "#ffffff") < 60_000  # the QR code


async def test_a_closed_room_says_so_in_the_window(display, tmp_path):
    async with daemon_in(tmp_path) as daemon:
        with contextlib.ExitStack() as stack:
            viewer = await asyncio.to_thread(stack.enter_context, display.window("view", daemon.address))
            await until(lambda: amount(display.grab(NOTICE), cards.RED) < 2000)
            await daemon.registry.close("main")
            await until(lambda: amount(display.grab(NOTICE), cards.RED) > 2000)
            assert viewer.poll() is None


async def test_a_screen_comes_back_when_its_room_opens_again(display, tmp_path):
    async with daemon_in(tmp_path) as daemon:
        with contextlib.ExitStack() as stack:
            await asyncio.to_thread(stack.enter_context, display.window("view", daemon.address, "--screen"))
            await daemon.registry.close("main")
            await until(lambda: amount(display.grab(NOTICE), cards.RED) > 2000)
            await daemon.registry.open("main")
            await until(lambda: amount(display.grab(NOTICE), cards.RED) < 2000)


async def test_asking_a_host_makes_the_absent_person(display, tmp_path):
    async with daemon_in(tmp_path) as daemon, host_of(daemon) as host:
        async with Guest(daemon.address, "Zoë") as phone:
            phone.say("!join")
            await host.hears("takes seat")
        endpoint = daemon.rooms["main"].endpoint
        command = [sys.executable, "-m", "worldhost", "view", daemon.address, "--name", "Zoë", "--ask"]
        await until(lambda: len(host.mirror.people) == 1)
        with running(command, env=display.environment):
            (ask,) = await until(endpoint.asks)
            await until(lambda: amount(display.grab(NOTICE), cards.RED) > 2000)
            assert endpoint.answer(ask.number, True)
            await until(lambda: phone.mirror.welcome.you in host.mirror.people)
            await until(lambda: shows(display.grab(), host, "seat 1"))
