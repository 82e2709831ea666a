"""A person's desktop: a home folder, a virtual display, and a browser that only notes what it is to open."""

import contextlib
import subprocess
import sys

from tests.support.display import running, virtual_display, wait_for

RUNNING = "worldhost is running"


class Desktop:
    def __init__(self, display, home):
        self.display, self.home = display, home
        self.log = home / ".local/state/worldhost/log/worldhost.log"
        self.data = home / ".local/share/worldhost"
        self._links = home / "links"
        self._links.touch()
        (browser := home / "bin" / "xdg-open").parent.mkdir()
        browser.write_text(f'#!/bin/sh\necho "$1" >>"{self._links}"\n')
        browser.chmod(0o755)
        path = f"{browser.parent}:/usr/bin:/bin"
        self.environment = {"HOME": str(home), "DISPLAY": display.name, "PATH": path, "LANG": "C.UTF-8"}
        self.environment["BROWSER"] = str(browser)

    def configure(self, text):
        (folder := self.home / ".config/worldhost").mkdir(parents=True, exist_ok=True)
        (folder / "config.yaml").write_text(text)

    def start(self, *command, **variables):
        """As a context, which ends the process."""
        command = command or (sys.executable, "-m", "worldhost", "app")
        return running(command, env=self.environment | variables, cwd=self.home, stdin=subprocess.DEVNULL)

    def links(self):
        return self._links.read_text().splitlines()

    def link(self, number, seconds=60):
        """Wait for the browser to be given that many links, and return the last."""
        return wait_for(lambda: self.links()[number - 1 :], seconds, "the browser")[0]

    def find(self, title):
        return self.display.xdotool("search", "--onlyvisible", "--name", title, check=False).split()

    def window(self, title):
        return wait_for(lambda: self.find(title), 60, title)[0]

    def press(self, title, *keys):
        """In the window of this title. Open the console has the focus at first, and Tab leads downwards."""
        self.display.xdotool("windowfocus", "--sync", self.window(title), "sleep", 0.3, "key", *keys)


@contextlib.contextmanager
def desktop_in(home):
    home.mkdir(exist_ok=True)
    with virtual_display(home) as display:
        yield Desktop(display, home)
