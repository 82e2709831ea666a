"""The manual's links lead somewhere, and its examples hold."""

import asyncio
import re
import shlex
import subprocess
import sys
import textwrap
from pathlib import Path

import pytest

from tests.support.daemons import Guest, daemon_in, serving, until
from tests.support.games import SMALL_BOARD
from tests.support.plugins import install
from tests.support.ports import free_port, is_listening
from tests.support.programs import worldhost
from worldhost.cli import _parser
from worldhost.daemon.config import read_config
from worldhost.games.crosswords.boardfile import read_board
from worldhost.games.crosswords.game import GAME
from worldhost.games.registry import game_names, load_game, read_own_messages
from worldhost.worlds.activeworlds import settings as activeworlds
from worldhost.worlds.luanti import settings as luanti

ROOT = Path(__file__).parent.parent
PAGES = {path.name: path for path in (ROOT / "README.md", *ROOT.glob("docs/*.md"))}


def text_of(page):
    return PAGES[page].read_text("utf-8")


def blocks(page, language):
    return re.findall(rf"(?ms)^ *```{language}\n(.*?)^ *```", text_of(page))


def saved(folder, page):
    """The page's first YAML example, as a file."""
    (path := folder / "example.yaml").write_text(textwrap.dedent(blocks(page, "yaml")[0]), "utf-8")
    return path


@pytest.mark.parametrize("page", PAGES)
def test_every_link_leads_to_a_file_and_a_heading(page):
    for link, heading in re.findall(r'(?:\]\(|src=")(?!http)([^)"#]*)#?([\w-]*)', text_of(page)):
        target = PAGES[page].parent / (link or page)
        assert target.is_file(), link
        if heading:
            assert f"# {heading.replace('-', ' ')}\n" in target.read_text("utf-8").lower()


def test_every_command_is_understood():
    manual = "\n".join(map(text_of, PAGES))
    lines = re.findall(
        r"(?m)^ *(?:\$ )?worldhost (?!hosts )(.*)$", "\n".join(re.findall(r"(?s)```.*?```", manual))
    )
    assert len(lines) > 20
    for line in lines:
        assert "run" in _parser().parse_args(shlex.split(line.partition(" > ")[0], comments=True))


def test_every_chat_command_exists():
    known = {command.name for name in game_names() for command in load_game(name).commands}
    assert set(re.findall(r"`!(\w+)", "\n".join(map(text_of, PAGES)))) - known == {
        "where",
        "letin",
        "newcode",
        "keepout",
    }  # worlds' own


@pytest.mark.parametrize("page", ["config.md", "server.md", "luanti.md", "activeworlds.md"])
def test_an_example_config_is_read(tmp_path, page):
    (tmp_path / "tonight.yaml").write_bytes(SMALL_BOARD.read_bytes())
    assert read_config(saved(tmp_path, page)).rooms


def test_the_example_board_wording_and_rehearsal_hold(tmp_path):
    assert read_board(saved(tmp_path, "boards.md")).title == "Tiny"
    assert "Würfel" in read_own_messages(GAME, saved(tmp_path, "translating.md"))["turn"]
    assert worldhost("rehearse", saved(tmp_path, "formats.md")).returncode == 0


@pytest.mark.parametrize(
    ("page", "kind"),
    [
        ("luanti.md", luanti.LuantiSettings),
        ("activeworlds.md", activeworlds.ActiveWorldsSettings),
        ("activeworlds.md", activeworlds.Style),
    ],
)
def test_a_worlds_page_has_each_of_its_keys(page, kind):
    assert [key for key in kind.__struct_fields__ if f"`{key}`" not in text_of(page)] == []


def test_the_page_on_adding_a_game_quotes_the_example():
    example = ROOT / "tests" / "games" / "example"
    source = "".join((example / file).read_text() for file in ("pyproject.toml", "higher_lower/__init__.py"))
    quoted = blocks("adding-a-game.md", "(?:python|toml)")
    assert quoted
    assert [block for block in quoted if block not in source] == []


@pytest.mark.skipif(sys.platform == "win32", reason="it stops the daemon with a signal")
async def test_the_example_world_shares_a_room_and_ends_with_the_daemon(tmp_path, monkeypatch):
    page, port = "adding-a-world.md", free_port()
    (tmp_path / "my_world.py").write_text(blocks(page, "python")[0])
    install(monkeypatch, blocks(page, "toml")[0], tmp_path, tmp_path)
    (config := tmp_path / "config.yaml").write_text(blocks(page, "yaml")[0].replace("8700", str(port)))
    with serving(config, "--port", 0, "--data", tmp_path / "data", stderr=subprocess.PIPE) as daemon:
        await until(lambda: is_listening(port))
        async with Guest(daemon.address, "Ann") as ann:
            reader, writer = await asyncio.open_connection("127.0.0.1", port)
            writer.write(b"Bob\nHello, Ann\n")
            await ann.hears("Hello, Ann")
            ann.say("Hello, Bob")
            heard = b""  # chat waits for no commit, so it may overtake the greeting
            while not (b"Game: Welcome to Code Breaker, Bob" in heard and b"Ann: Hello, Bob" in heard):
                heard += await asyncio.wait_for(reader.readuntil(b"\n"), 30)
        daemon.terminate()
        _, log = await asyncio.to_thread(daemon.communicate, timeout=30)
        writer.close()
    assert daemon.returncode == 0
    assert "Traceback" not in log


async def test_the_example_client_takes_a_seat(tmp_path):
    async with daemon_in(tmp_path, board=str(SMALL_BOARD)) as daemon:
        arguments = "-c", blocks("wire.md", "python")[0], daemon.room_address("main")
        client = await asyncio.create_subprocess_exec(sys.executable, *arguments, stdout=subprocess.PIPE)
        try:
            assert b"Ann: !join" in await client.stdout.readuntil(b"Game: Ann takes seat 1")
        finally:
            client.kill()
            await client.wait()
