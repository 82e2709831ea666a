"""The installer, under wine in a new prefix, as a host would use it."""

import re
import shutil
import subprocess

import pytest

from tests.support.desktop import RUNNING
from tests.support.display import wait_for
from tests.support.downloads import IMPORTS, check_contents, needed_libraries, play_a_new_board, winners
from tests.support.programs import need
from tools.bundle.contents import VERSION

pytestmark = [pytest.mark.downloads, pytest.mark.timeout(1200)]

RUN_KEY = r"HKCU\Software\Microsoft\Windows\CurrentVersion\Run"
# What Windows 10 has by itself. wine has more, and would hide a missing one.
OF_WINDOWS = re.compile(
    r"(api-ms-win-.*|kernel32|user32|gdi32|advapi32|shell32|shlwapi|ole32|oleaut32|comctl32|comdlg32|imm32"
    r"|ws2_32|iphlpapi|rpcrt4|crypt32|bcrypt|version|winmm|netapi32|userenv|uxtheme|usp10|dwrite"
    r"|msvcrt|pdh|powrprof|psapi)\.dll"
)


class Wine:
    def __init__(self, desktop):
        self._desktop = desktop
        del desktop.environment["BROWSER"]  # so that the link goes through Windows' shell
        self.prefix = desktop.home / "wine"
        desktop.environment |= {"WINEPREFIX": str(self.prefix), "WINEDEBUG": "-all", "USER": "Zoë B"}
        desktop.environment["WINEDLLOVERRIDES"] = "mscoree,mshtml,winemenubuilder.exe="

    def run(self, *command, program="wine"):
        """Return its status. It gets no pipe, which whatever it starts would hold open."""
        streams = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.DEVNULL)
        return subprocess.call([need(program), *command], env=self._desktop.environment, **streams)

    def output(self, *command, **options):
        options |= {"env": self._desktop.environment, "input": "", "text": True, "errors": "replace"}
        done = subprocess.run(
            [need("wine"), *command], stdout=subprocess.PIPE, stderr=subprocess.STDOUT, **options
        )
        return done.stdout

    def find(self, pattern):
        return list(self.prefix.glob(f"drive_c/users/*/{pattern}"))


@pytest.fixture
def wine(desktop):
    wine = Wine(desktop)
    try:
        assert wine.run("winecfg", "-v", "win10") == 0
        yield wine
    finally:
        wine.run("-k", program="wineserver")  # of this prefix alone
        wine.run("-w", program="wineserver")
        shutil.rmtree(wine.prefix / "drive_c/windows", ignore_errors=True)


async def test_install_play_quit_upgrade_and_uninstall(download, desktop, wine):
    installer = download("windows.exe")
    assert b'level="asInvoker"' in installer.read_bytes()[:1_000_000]
    assert wine.run(installer, "/S") == 0
    [program] = wine.find("AppData/Local/Programs/worldhost")
    [shortcut] = wine.find("AppData/Roaming/Microsoft/Windows/Start Menu/Programs/worldhost.lnk")
    python = program / "python"
    check_contents(program / "NOTICES.txt", python / "Lib/site-packages")
    binaries = [path for path in python.rglob("*") if path.suffix in (".exe", ".dll", ".pyd")]
    absent = {name.lower() for name in needed_libraries(binaries)} - {path.name.lower() for path in binaries}
    assert [name for name in absent if not OF_WINDOWS.fullmatch(name)] == []
    assert wine.output(python / "python.exe", "-I", "-c", IMPORTS) == "imported\n"
    assert wine.output("cmd", "/c", "worldhost", "--version", cwd=program) == f"worldhost {VERSION}\n"

    def quit_the_app():
        desktop.press(RUNNING, "ctrl+q")
        assert wine.run("-w", program="wineserver") == 0

    wine.run("start", "/unix", shortcut)
    link = desktop.link(1, 180)
    await play_a_new_board(link)
    [log] = wine.find("AppData/Local/worldhost/Logs/worldhost.log")
    wait_for(lambda: log.read_text("utf-8").count("someone left") == 2, 120)  # or Quit would ask first
    wine.run("start", "/unix", shortcut)
    assert desktop.link(2) == link
    desktop.press(RUNNING, "Tab", "Tab", "space")
    wait_for(lambda: "app --quiet" in wine.output("reg", "query", RUN_KEY))
    assert wine.run(installer, "/S") == 2  # while it runs
    assert winners(link) == ["Ann"]
    quit_the_app()

    (outdated := python / "Lib/site-packages/worldhost/cli/outdated.py").write_text("raise SystemExit")
    assert wine.run(installer, "/S") == 0
    assert not outdated.exists()
    wine.run("start", "/unix", shortcut)
    assert winners(desktop.link(3, 180)) == ["Ann"]
    quit_the_app()

    assert log.read_text("utf-8").count("worldhost has quit") == 2
    assert "Traceback" not in log.read_text("utf-8")
    [journal] = wine.find("AppData/Local/worldhost/rooms/main/journal.sqlite")
    games = journal.read_bytes()
    wine.run(program / "uninstall.exe", "/S")
    wine.run("-w", program="wineserver")  # since it hands over to a copy of itself
    assert not (program.exists() or shortcut.exists() or wine.find("Desktop/worldhost.lnk"))
    assert "worldhost" not in wine.output("reg", "query", RUN_KEY)
    assert journal.read_bytes() == games
