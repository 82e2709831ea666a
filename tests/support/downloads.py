"""What is done with each download once it runs, and what each must carry."""

import asyncio
import json
import re
import subprocess
from urllib.request import Request, urlopen

from tests.support.daemons import Guest
from tests.support.programs import need
from worldhost.wire.connection import key_in

# Run by a download's own Python, it loads all that is imported only later, or only on some machines.
IMPORTS = """
import importlib, importlib.metadata, pkgutil, ssl, zoneinfo
import bz2, ctypes, decimal, lzma, pyexpat, sqlite3, uuid
import discord, openpyxl, PIL.ImageFont, reportlab.pdfgen.canvas, worldhost, xlrd
for each in pkgutil.walk_packages(worldhost.__path__, "worldhost."):
    if not any(part in each.name for part in ("__main__", ".clients.viewer.", ".contract")):
        importlib.import_module(each.name)
for point in importlib.metadata.distribution("worldhost").entry_points:
    point.load()
for bold in (False, True):
    assert list(worldhost.stage.fonts._candidates("a", bold))
zoneinfo.ZoneInfo("Europe/Rome")
assert ssl.create_default_context().get_ca_certs()
print("imported")
"""


def call(link, path, form=None):
    """Make a call of the console, for the first room."""
    address = f"{link.partition('#')[0]}api/rooms/main/{path}"
    body = form and json.dumps(form).encode()
    with urlopen(Request(address, body, {"X-Host-Key": key_in(link)}), timeout=120) as reply:
        return json.load(reply)


def winners(link):
    return [result["scores"][0]["name"] for result in call(link, "results") if result["scores"][0]["points"]]


async def play_a_new_board(link):
    """The host turns over a letter of each word, and Ann answers it."""
    front, settings = link.partition("console/")[0], {"min_players": "1", "finale_seconds": "1"}
    call(link, "play", {"game": "crosswords", "words": ["food"], "settings": settings})
    async with (
        asyncio.timeout(180),
        Guest(front, "Hana", key=key_in(link)) as host,
        Guest(front, "Ann") as ann,
    ):
        while not call(link, "secrets")["secrets"]:  # noqa: ASYNC110 (the board is being made)
            await asyncio.sleep(0.2)
        ann.say("!join")
        await host.hears("Ann takes seat")
        host.say("!start")
        while not winners(link):
            left = [row for row in call(link, "secrets")["secrets"] if row["award"] and not row["holder"]]
            for hidden in [row for row in left if not row["open"]][:3]:
                host.say("!reveal " + re.search(r"\[(\d+)[\d ]*\]$", hidden["detail"])[1])
            if shown := [row["answer"] for row in left if row["open"]]:
                ann.say(", ".join(shown[:3]))
            await asyncio.sleep(1.1)  # under the flood limit


def check_contents(notices, packages):
    """Every package has its notice, and nothing under the GPL has come along."""
    text = notices.read_text("utf-8")
    named = {re.sub(r"[-_.]", "", name.lower()) for name in re.findall(r"(?m)^={79}\n(\S+) ", text)}
    carried = {re.sub(r"[_.]", "", path.name.split("-")[0].lower()) for path in packages.glob("*.dist-info")}
    assert carried - named == {"worldhost"}
    assert {"python", "openssl", "tk", "libsqlite", "openmojidist", "discordpy"} <= named
    assert "SIL OPEN FONT LICENSE" in text.upper()
    assert not re.search(r"(?m)^={79}\n.*GPL", text)
    assert not [*notices.parent.rglob("DarkGarden*"), *notices.parent.rglob("libreadline*")]


def needed_libraries(files):
    """The names of the shared libraries that these Linux or Windows programs load."""
    headers = subprocess.run([need("objdump"), "-p", *files], capture_output=True, check=True).stdout
    return set(re.findall(r"(?:NEEDED|DLL Name:) +(\S+)", headers.decode(errors="replace")))
