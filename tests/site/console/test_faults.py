"""Whatever a host does wrong, the reason comes in their language."""

import re

import aiohttp
import pytest

from tests.support.calls import done, refused
from tests.support.daemons import Guest, daemon_in, until
from tests.support.evenings import console_api, finish_a_game, host_of, lagoon
from tests.support.pseudo import unworded
from worldhost.access import grants
from worldhost.access.gate import Limits
from worldhost.daemon.config import read_config
from worldhost.daemon.daemon import Daemon
from worldhost.text.languages import catalogue

CROSSWORDS = {"game": "crosswords"}
MISTAKES = [
    ("rooms", {"name": "main"}),
    ("rooms", {"name": "Ü"}),
    ("rooms", {"name": "second"}),
    ("rooms", {"name": "x", "password": "x" * 101}),
    ("rooms", {}),
    ("rooms", b"{"),
    ("rooms", b" " * 20_000),
    ("rooms/main/access", {"language": "xx"}),
    ("rooms/main/play", {"game": "chess"}),
    ("rooms/main/play", CROSSWORDS | {"board": "gone"}),
    ("rooms/main/play", CROSSWORDS | {"words": ["gone"]}),
    ("rooms/main/play", {"game": "mastermind", "words": ["all"]}),
    ("rooms/main/play", {"game": "mastermind", "board": "venice"}),
    *(
        ("rooms/main/play", CROSSWORDS | {"settings": {name: value}})
        for name, value in (
            ("preset", "x"),
            ("seats", "many"),
            ("seats", "-1"),
            ("seats", "99999"),
            ("mode", "x"),
            ("teams", "Red"),
            ("teams", "Red, Red"),
            ("teams", "Red, " + "x" * 99),
            ("unheard_of", "1"),
        )
    ),
    ("rooms/main/evening", {"add": [{"game": "mastermind"}] * 21}),
    *(
        ("rooms/main/evening", {"add": [{"game": "mastermind"}], "time": time})
        for time in (
            ("soon", "UTC"),
            ("2001-01-01 20:00", "UTC"),
            ("Friday 20:00", ""),
            ("Friday 20:00", "Europe/Rom"),
            ("Friday 20:00", "0"),
        )
    ),
    ("rooms/main/evening", {"skip": 3}),
    ("rooms/main/links", {"name": " "}),
    ("rooms/main/links", {"name": "Kim"}),
    ("rooms/main/asks/1", {"yes": True}),
    ("rooms/main/reports/1/practise", {}),
    ("rooms/gone/open", {}),
    ("no/such/call", {}),
]
FAULTY_ROOMS = """
port: 0
data: data
rooms:
  sound: {game: mastermind}
  a: {boards: [venice], words: all, pasword: x}
  b: {board: gone.yaml}
  c: {words: gone.csv}
  d: {board: venice, words: all}
  e: {at: Friday 20:00, timezone: UTC}
  f: {password: }
  g: {language: xx}
  h: {scene: gone}
  i: {evening: [{game: mastermind, round: 3}]}
  j: {worlds: {web: {port: 1}}}
  k: {board: [venice]}
"""


@pytest.fixture(autouse=True)
def pseudo_language(monkeypatch):
    monkeypatch.setenv("WORLDHOST_PSEUDO", "1")


def is_worded(text):
    """A reason within a reason counts too: the pseudo-language leaves no two plain words side by side."""
    inner = re.sub(r"\S*[/\\]\S*", "", text)
    return (
        text.startswith("«")
        and not unworded(text).strip()
        and not re.search(r"\b[a-z]{3,} [a-z]{2,}\b", inner)
    )


async def test_every_refusal_of_the_console_is_in_the_hosts_language(tmp_path, monkeypatch):
    monkeypatch.setattr(grants, "MAX_LINKS", 0)
    async with lagoon(tmp_path, {"limits": Limits(rooms=1)}) as daemon, console_api(daemon) as api:
        api.headers["Accept-Language"] = "qps"
        answers = [
            await refused(api.post(path, **{"data" if isinstance(body, bytes) else "json": body}))
            for path, body in MISTAKES
        ]
        await finish_a_game(daemon)
        answers.append(await refused(api.get("rooms/main/replays/2")))
        await done(api.post("rooms/main/close"))
        answers.append(await refused(api.post("rooms/main/close")))
    assert "\n".join(text for _, text in answers if not is_worded(text)) == ""
    assert {status for status, _ in answers} == {400, 404, 413}


async def test_why_a_room_stays_closed_is_in_the_hosts_language(tmp_path):
    (path := tmp_path / "rooms.yaml").write_text(FAULTY_ROOMS, "utf-8")
    async with Daemon(read_config(path, lenient=True)) as daemon, console_api(daemon) as api:
        rooms = await done(api.get("rooms", params={"language": "qps"}))
        assert [room["name"] for room in rooms if not is_worded(room["fault"])] == ["sound"]
        faults = {room["name"]: room["fault"] for room in await done(api.get("rooms?language=de"))}
        assert faults["g"].startswith(f"{path}, Zeile 12: Die Sprache „xx“ gibt es nicht.")


async def test_a_faulty_setting_is_named_as_the_form_labels_it(tmp_path):
    async with lagoon(tmp_path) as daemon, console_api(daemon) as api:
        form = CROSSWORDS | {"settings": {"seats": "viele"}}
        _, text = await refused(api.post("rooms/main/play?language=de", json=form))
    assert text == "„Plätze“: Das muss eine ganze Zahl sein, nicht „viele“."


async def test_a_host_is_told_in_their_language_why_a_board_cannot_be_played(tmp_path):
    async with lagoon(tmp_path) as daemon:
        key = daemon.gate.keys.host_key
        async with Guest(daemon.address, "Hana", key=key, language="de") as host:
            host.say("!new kitchn")
            assert "kein Rätsel mit diesem Namen" in (await host.hears("„kitchen“")).text


async def test_results_and_unknown_pages_are_in_the_readers_language(tmp_path):
    async with lagoon(tmp_path) as daemon, console_api(daemon) as api, aiohttp.ClientSession() as http:
        await finish_a_game(daemon)
        (result,) = await done(api.get("rooms/main/results?language=fr"))
        assert result["title"].startswith("Cross Words & Memory\u00a0: ")
        page = await http.get(f"{daemon.room_address('main')}standings?language=fr")
        assert "Memory\u00a0: " in await page.text()
        status, text = await refused(http.get(f"{daemon.address}nowhere?language=de"))
        assert (status, text) == (404, catalogue("de", "pages")["no_such_page"])
        assert (await http.post(f"{daemon.address}nowhere/at/all")).status == 404
        wrong_method = await http.post(f"{daemon.address}healthz")
        assert (wrong_method.status, wrong_method.headers["Allow"]) == (405, "GET,HEAD")


async def test_the_boards_title_and_its_clues_are_in_the_hosts_language(tmp_path):
    alone = {"min_players": 1, "seat_on_entry": True}
    async with daemon_in(tmp_path, board="venice", settings=alone) as daemon, console_api(daemon) as api:
        async with host_of(daemon) as host, Guest(daemon.address, "Ann"):
            host.say("!start")
            host.say("!reveal 21")
            match = daemon.rooms["main"].live.room.match
            await until(lambda: any(secret.open for secret in match.game.secrets(match.state)))
            view = await done(api.get("rooms/main?language=de"))
            host.say(f"{view['awards'][0]['line']} Ann")
            host.say("!end")
            await host.hears("Game over")
        clue = "Gewähltes Oberhaupt der alten Republik"
        assert view["awards"][0]["clue"] == clue
        report = await done(api.get("rooms/main/reports/1?language=de"))
        assert report["words"][0]["detail"] == clue
        assert clue in await (await api.get("rooms/main/reports/1/word.csv?language=de")).text("utf-8")
        boards = await done(api.get("rooms/main/boards/crosswords?language=de"))
        assert {board["name"]: board["title"] for board in boards}["venice"] == "Venedig"


async def test_a_worlds_folder_that_cannot_be_made_gets_a_sentence(tmp_path):
    async with daemon_in(tmp_path, board="venice") as daemon, console_api(daemon) as api:
        (daemon.data.room("main") / "twitch").touch()
        status, said = await refused(api.get("rooms/main/worlds"))
    assert (status, "This folder cannot be made" in said) == (400, True)
