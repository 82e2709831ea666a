"""The real app on a virtual display, used with the keyboard."""

import asyncio
import configparser
import shlex
import socket
import sys
from urllib.parse import urlsplit
from urllib.request import Request, urlopen

import pytest

from tests.support.daemons import Guest
from tests.support.desktop import RUNNING, desktop_in
from tests.support.display import wait_for
from tests.support.programs import worldhost
from worldhost.store.folder import DataFolder
from worldhost.wire.connection import key_in

APP = sys.executable, "-m", "worldhost", "app"


@pytest.fixture
def desktop(tmp_path):
    with desktop_in(tmp_path) as desktop:
        desktop.configure("port: 0\nrooms: {main: {game: codebreaker, password: sesame}}")
        yield desktop


def front_of(link):
    return link.partition("console/")[0]


def test_it_opens_the_console_again_at_a_second_start_and_quits(desktop):
    with desktop.start() as app:
        link = desktop.link(1)
        with urlopen(Request(f"{front_of(link)}console/api/me", headers={"X-Host-Key": key_in(link)})) as me:
            assert me.read() == b'{"owner":true}'
        with desktop.start(*APP, "--quiet") as at_login:
            assert at_login.wait(30) == 0
        with desktop.start() as second:
            assert second.wait(30) == 0
        assert desktop.link(2) == link
        desktop.press(RUNNING, "Return")
        assert desktop.link(3) == link
        desktop.press(RUNNING, "Tab", "Tab", "Tab", "space")
        assert app.wait(30) == 0
    assert len(desktop.links()) == 3
    assert "worldhost has quit" in desktop.log.read_text()
    assert key_in(link) not in desktop.log.read_text()


async def test_quit_asks_while_a_guest_is_there(desktop):
    with desktop.start() as app:
        async with Guest(front_of(desktop.link(1)), "Ann", password="sesame") as ann:
            await asyncio.sleep(0.5)  # the window looks four times a second
            desktop.press(RUNNING, "ctrl+q")
            desktop.press("Quit worldhost", "space")
            desktop.window(RUNNING)
            ann.say("Still here")
            await ann.hears("Still here")
            desktop.press(RUNNING, "ctrl+q")
            desktop.press("Quit worldhost", "Tab", "space")
            assert await asyncio.to_thread(app.wait, 30) == 0


def test_play_in_3d_enters_a_room_with_a_password_and_ends_with_the_app(desktop):
    with desktop.start() as app:
        desktop.press(RUNNING, "Tab", "space")
        wait_for(lambda: "entered" in desktop.log.read_text(), 60)
        desktop.window(" - worldhost")
        app.terminate()
        assert app.wait(30) == 0
    wait_for(lambda: not desktop.find(" - worldhost"))


def test_a_port_in_use_is_no_failure(desktop):
    with socket.create_server(("127.0.0.1", 0)) as other:
        port = other.getsockname()[1]
        desktop.configure(f"port: {port}\nrooms: {{main: {{game: codebreaker}}}}")
        with desktop.start():
            assert port < urlsplit(desktop.link(1)).port < port + 10


def test_it_starts_with_the_computer_until_that_is_unticked(desktop):
    entry = desktop.home / ".config/autostart/worldhost.desktop"
    with desktop.start():
        desktop.press(RUNNING, "Tab", "Tab", "space")
        wait_for(lambda: entry.exists() and entry.read_text())
    (written := configparser.ConfigParser()).read(entry)
    with desktop.start(*shlex.split(written["Desktop Entry"]["Exec"])):
        wait_for(lambda: desktop.log.read_text().count("worldhost runs at") == 2)
        assert len(desktop.links()) == 1
        with desktop.start():
            desktop.link(2)
        desktop.press(RUNNING, "Tab", "Tab", "space")
        wait_for(lambda: not entry.exists())


@pytest.mark.parametrize(("fault", "logged"), [("config", "line 1"), ("folder", "Another worldhost")])
def test_a_failure_stays_in_the_window_which_leads_to_the_log(desktop, fault, logged):
    other = DataFolder(desktop.data)
    desktop.configure("port: many") if fault == "config" else other.lock()
    with desktop.start(LANG="de_AT.UTF-8") as app:
        desktop.press("worldhost l.+uft nicht", "space")
        assert desktop.link(1) == desktop.log.as_uri()
        desktop.press("worldhost l.+uft nicht", "Tab", "space")
        assert app.wait(30) == 2
    assert logged in desktop.log.read_text()
    assert "Traceback" not in desktop.log.read_text()


def test_with_no_display_it_points_to_serve(tmp_path):
    done = worldhost("app", env={"HOME": str(tmp_path)})
    assert done.returncode == 2
    assert done.stderr.endswith("Use `worldhost serve`.\n")
