"""Compiles standin.c, and plays the server and the people of the world inside it."""

import ctypes
import subprocess
import tempfile
from collections import Counter, namedtuple
from ctypes import c_char, c_int
from functools import cache
from itertools import count
from pathlib import Path

from tests.support.programs import need
from worldhost.files.typed import convert
from worldhost.worlds.activeworlds.settings import ActiveWorldsSettings

CITIZEN, HOST = 318855, 4242
PASSWORD = "sesame"
_TEXT = c_char * 256
_SET = """cell_limit object_bytes caretaker may_build down login_code enter_code add_code adds_allowed
edits_per_second lose_add delete_first"""
_READ = "logins bots is_global edits cells_full too_fast objects lines"

Thing = namedtuple("Thing", "id number owner x y z yaw model description action")
Line = namedtuple("Line", "session colour kind text")


class _Object(ctypes.Structure):
    _fields_ = [(name, c_int if n < 7 else _TEXT) for n, name in enumerate(Thing._fields)]


class _Line(ctypes.Structure):
    _fields_ = [("session", c_int), ("colour", c_int), ("kind", c_char * 8), ("text", _TEXT)]


class _State(ctypes.Structure):
    _fields_ = [
        *((name, c_int) for name in f"{_SET} {_READ}".split()),
        *((name, _TEXT) for name in ("password", "object_path", "breach")),
        ("object", _Object * 4000),
        ("line", _Line * 5000),
    ]


@cache
def _compiled():
    with tempfile.TemporaryDirectory() as folder:
        source, made = Path(__file__).with_suffix(".c"), Path(folder, "standin.so")
        flags = ["-shared", "-fPIC", "-pthread", "-O1", "-Wl,-Bsymbolic"]
        subprocess.run([need("gcc", "cc"), *flags, source, "-o", made], check=True)
        return made.read_bytes()


class Universe:
    """Each has a library file of its own, and so a state of its own."""

    def __init__(self, folder, codec="utf-8"):
        self.folder, self.codec = folder, codec
        self.path = folder / "an sdk" / "libaw.so"
        self.path.parent.mkdir()
        self.path.write_bytes(_compiled())
        (folder / "password.txt").write_text(PASSWORD + "\n")
        self.c = ctypes.CDLL(str(self.path))
        self.state = _State.in_dll(self.c, "sim")
        self.avatars = []
        self.chat = []  # what people said in public
        self._sessions = count(1)

    def written_settings(self, **changes):
        """As a config in `folder` would give them."""
        return {
            "library": "an sdk/libaw.so",
            "universe": "127.0.0.1:6670",
            "citizen": CITIZEN,
            "password_file": "password.txt",
            "world": "Venice3d",
            "position": "6.5N 11.5E 12a",
            "hosts": [HOST],
            "objects_per_second": 800,
            **changes,
        }

    def settings(self, **changes):
        return convert(self.written_settings(**changes), ActiveWorldsSettings, None)

    def come(self, name, citizen=None, *, noticed=True):
        citizen = sum(name.encode()) if citizen is None else citizen
        self.avatars.append(avatar := Avatar(self, next(self._sessions), name))
        self.c.sim_come(avatar.session, name.encode(self.codec), citizen, noticed)
        return avatar

    def build(self, x, y, z, description="", action="", owner=CITIZEN):
        made = _Object(0, 0, owner, x, y, z, 0, b"floor01", description.encode(), action.encode())
        assert self.c.sim_build(ctypes.byref(made)) == 0
        return self._copy(Thing, made)

    def things(self):
        self.c.sim_lock()
        try:
            return [self._copy(Thing, each) for each in self.state.object[: self.state.objects]]
        finally:
            self.c.sim_unlock()

    def lines(self):
        return [self._copy(Line, each) for each in self.state.line[: self.state.lines]]

    def showing(self, text):
        return [thing for thing in self.things() if thing.description == text]

    def is_settled_with(self, count):
        """So many objects stand, each in a place of its own."""
        things = self.things()
        return len(things) == count == len(Counter((it.x // 4, it.y, it.z // 4) for it in things))

    def _copy(self, kind, record):
        values = (getattr(record, name) for name in kind._fields)
        return kind(*(value.decode(self.codec) if isinstance(value, bytes) else value for value in values))


class Avatar:
    def __init__(self, universe, session, name):
        self._universe, self.session, self.name = universe, session, name
        self._since = universe.state.lines

    def say(self, text, *, kind=0, channel=0):
        if kind != 2:
            self._universe.chat.append(f"{self.name}: {text}")
        self._universe.c.sim_chat(self.session, kind, channel, text.encode(self._universe.codec))

    def whisper(self, text):
        self.say(text, kind=2)

    def click(self, thing):
        self._universe.c.sim_click(self.session, thing.id)

    def leave(self, *, noticed=True):
        self._universe.avatars.remove(self)
        self._universe.c.sim_go(self.session, noticed)

    def heard(self, text=""):
        """From the bot."""
        lines = self._universe.lines()[self._since :]
        return [line for line in lines if line.session in (0, self.session) and text in line.text]
