"""A virtual X display, with a real pointer and keyboard to drive the viewer's window."""

import contextlib
import os
import subprocess
import sys
import time

from PIL import ImageGrab

from tests.support.programs import need


def wait_for(condition, seconds=30, what="the condition"):
    """The first true value of `condition()`."""
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, f"Waited {seconds} s in vain for {what}"
        time.sleep(0.02)
    return value


@contextlib.contextmanager
def running(command, **options):
    with subprocess.Popen(list(map(str, command)), **options) as process:
        try:
            yield process
        finally:
            process.terminate()


class Display:
    """Pixels count from the upper left. With no window manager, that is the window's corner too."""

    def __init__(self, name, home):
        self.name = name
        self.environment = os.environ | {"DISPLAY": name, "XDG_STATE_HOME": str(home), "BROWSER": "true"}

    @contextlib.contextmanager
    def window(self, *arguments, stdout=None, **variables):
        """Run a worldhost command that opens the viewer, and give its window the keyboard."""
        command = [sys.executable, "-m", "worldhost", *arguments]
        with running(command, env=self.environment | variables, stdout=stdout) as process:
            self.id = wait_for(lambda: self._find(process), what="the viewer's window")
            self.xdotool("windowmove", self.id, 0, 0, "windowfocus", "--sync", self.id)
            yield process

    def run(self, program, *arguments, check=True):
        command, environment = [need(program), *map(str, arguments)], self.environment | {"LC_ALL": "C.UTF-8"}
        return subprocess.run(
            command, env=environment, check=check, capture_output=True, encoding="utf-8"
        ).stdout

    def xdotool(self, *arguments, check=True):
        return self.run("xdotool", *arguments, check=check)

    def click(self, x, y):
        self.xdotool("mousemove", round(x), round(y), "click", 1)

    def press(self, *keys):
        self.xdotool("key", *keys)

    def say(self, line):
        self.xdotool("type", "--", line)
        self.press("Return")

    def grab(self, box=(0, 0, 1280, 720)):
        return ImageGrab.grab(box, xdisplay=self.name)

    def _find(self, process):
        assert process.poll() is None, "The viewer ended"
        return self.xdotool("search", "--onlyvisible", "--name", " - worldhost", check=False).strip()


@contextlib.contextmanager
def virtual_display(home, *options):
    """`home` is a folder for what the viewer keeps between runs."""
    command = [need("Xvfb"), "-displayfd", 1, "-screen", 0, "1600x900x24", "-nolisten", "tcp", "-noreset"]
    with running(
        [*command, *options], stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True
    ) as server:
        yield Display(f":{int(server.stdout.readline())}", home)
