import asyncio
import io
import json
import re
import zipfile
from collections import defaultdict
from importlib.metadata import EntryPoint
from pathlib import Path

import aiohttp
import pytest
import segno

import worldhost.site
from tests.site.test_routes import VALUES
from tests.support.calls import done, refused
from tests.support.daemons import PATIENCE_SECONDS, Guest, daemon_in, room_of, serving, until
from tests.support.evenings import console_api, host_of, lagoon
from tests.support.games import SMALL_BOARD
from worldhost.access.gate import Limits
from worldhost.errors import UserError
from worldhost.games import registry
from worldhost.games.registry import game_names, load_game, read_settings
from worldhost.site import handling
from worldhost.site.console import drafts, forms
from worldhost.site.routes import make_site
from worldhost.wire.connection import RefusedError


async def play_own_board(daemon, api, room="main", **settings):
    text = re.sub(r"(?m)^title:.*", "title: Ours", SMALL_BOARD.read_text("utf-8"))
    board = drafts.keep_board(load_game("crosswords"), text.encode(), daemon.data.boards)
    form = {"game": "crosswords", "board": board, "settings": settings}
    await done(api.post(f"rooms/{room}/play", json=form))


async def test_every_route_needs_the_host_key_and_the_daemons_own_origin(tmp_path):
    limits = {"limits": Limits(wrong_secrets_per_minute=1000)}
    async with lagoon(tmp_path, limits) as daemon, aiohttp.ClientSession(daemon.address) as http:
        routes = [each for each in make_site(daemon).router.routes() if "/api/" in each.resource.canonical]
        assert len(routes) > 10
        key = daemon.gate.keys.host_key
        async with Guest(daemon.address, "Ann") as ann:
            token = ann.connection.hello.token
        for route in routes:
            path = route.resource.canonical.format_map(defaultdict(lambda: "1", VALUES, room="main"))
            for headers, status in [
                ({}, 401),
                ({"X-Host-Key": token}, 401),
                ({"X-Host-Key": "%ff"}, 401),
                ({"X-Host-Key": key, "Origin": "http://127.0.0.1:1"}, 403),
            ]:
                response = await http.request(route.method, path, headers=headers, params={"key": key})
                assert response.status == status, (path, headers)
        assert list(daemon.rooms) == ["main"]
        assert not daemon.data.choices.exists()


async def test_guessing_the_key_is_stopped(tmp_path):
    async with lagoon(tmp_path) as daemon, console_api(daemon) as api:
        tries = [(await api.get("rooms", headers={"X-Host-Key": f"{n}"})).status for n in range(11)]
        assert tries == [401] * 10 + [429]


async def test_answers_come_only_when_they_are_asked_for(tmp_path):
    async with lagoon(tmp_path) as daemon, console_api(daemon) as api:
        assert "Doge" not in json.dumps(await done(api.get("rooms/main")))
        response = await api.get("rooms/main/secrets")
        assert ("Doge" in await response.text(), response.headers["Cache-Control"]) == (True, "no-store")


async def test_the_link_and_its_qr_code_follow_the_public_url(tmp_path):
    async with (
        lagoon(tmp_path, {"public_url": "https://example.org/play"}) as daemon,
        console_api(daemon) as api,
    ):
        view = await done(api.get("rooms/main"))
    assert (view["link"], view["only_here"]) == ("https://example.org/play/r/main/", False)
    assert view["qr"] == segno.make_qr(view["link"], error="m").svg_data_uri(light="#fff", omitsize=True)


@pytest.mark.parametrize(
    ("path", "body", "status", "said"),
    [
        ("rooms", {"name": "../up"}, 400, "cannot be a room's name"),
        ("rooms", {"name": "Main"}, 400, "already"),
        ("rooms", {"name": "a", "game": "chess"}, 400, "no game 'chess'"),
        ("rooms", [], 400, "the form"),
        ("rooms", b"[" * 10_000, 400, "not JSON"),
        ("rooms", b" " * 20_000, 413, "limit of 16 KB"),
        ("rooms/main/play", {"game": "crosswords", "settings": {"seats": "0"}}, 400, "at least 1"),
        ("rooms/main/play", {"game": "crosswords", "settings": {"seats": "1,000"}}, 400, "whole number"),
        ("rooms/main/play", {"game": "crosswords", "settings": {"preset": "slow"}}, 400, "no preset"),
        ("rooms/main/play", {"game": "crosswords", "board": str(SMALL_BOARD)}, 400, "no board"),
        ("rooms/main/open", {}, 400, "already"),
        ("rooms/other/close", {}, 404, "no such room"),
    ],
    ids=lambda value: str(value)[:24],
)
@pytest.mark.filterwarnings("ignore:Sending a large body")
async def test_a_bad_request_gets_a_sentence_and_changes_nothing(tmp_path, path, body, status, said):
    async with lagoon(tmp_path) as daemon, console_api(daemon) as api:
        match = room_of(daemon).match
        got, text = await refused(api.post(path, data=body if isinstance(body, bytes) else json.dumps(body)))
        assert (got, said in text) == (status, True), text
        assert (list(daemon.rooms), room_of(daemon).match) == (["main"], match)
        assert not daemon.data.choices.exists()


async def test_an_upload_without_a_length_is_limited_too(tmp_path):
    async def chunks():
        for _ in range(20):
            yield b" " * 1000

    async with lagoon(tmp_path) as daemon, console_api(daemon) as api:
        assert (await api.post("rooms", data=chunks())).status == 413


@pytest.mark.parametrize("path", ["r/main/standings", "console/api/rooms"])
async def test_a_post_that_is_never_finished_is_given_up(tmp_path, monkeypatch, path):
    monkeypatch.setattr(handling, "BODY_SECONDS", 0.01)
    async with lagoon(tmp_path, password="sesame") as daemon:
        reader, writer = await asyncio.open_connection("127.0.0.1", daemon.port)
        key = daemon.gate.keys.host_key if "api" in path else ""  # a host is asked for no password
        head = f"POST /{path} HTTP/1.1\r\nHost: a\r\nX-Host-Key: {key}\r\n"
        writer.write(f"{head}Content-Length: 99\r\n\r\npassword=".encode())
        reply = await asyncio.wait_for(reader.readuntil(b"\r\n\r\n"), PATIENCE_SECONDS)
        writer.close()
    assert b" 408 " in reply
    assert b"Connection: close" in reply


async def test_the_limit_on_rooms_holds_for_requests_that_come_together(tmp_path):
    limits = {"limits": Limits(rooms=3)}
    async with lagoon(tmp_path, limits) as daemon, console_api(daemon) as api:
        replies = await asyncio.gather(*(api.post("rooms", json={"name": f"r{n}"}) for n in range(5)))
        assert (sorted(reply.status for reply in replies), len(daemon.rooms)) == ([200] * 2 + [400] * 3, 3)


async def test_a_running_game_is_broken_off_only_if_the_host_insists(tmp_path):
    async with lagoon(tmp_path) as daemon, console_api(daemon) as api:
        async with host_of(daemon) as host, Guest(daemon.address, "Ann") as ann:
            ann.say("!join")
            await host.hears("takes seat")
            host.say("!start")
            await ann.hears("your turn")
            form = {"game": "crosswords", "board": "kitchen"}
            assert (await api.post("rooms/main/play", json=form)).status == 409
            await done(api.post("rooms/main/access", json={"password": "sesame"}))
            assert room_of(daemon).state.running
            await done(api.post("rooms/main/play?insist", json=form))
            await ann.hears("A new game: Cross Words & Memory: In the kitchen")
            assert [person.name for person in room_of(daemon).state.by_seat()] == ["Ann"]
        with pytest.raises(RefusedError, match="password"):
            await Guest(daemon.address, "Bob").__aenter__()


async def test_rooms_boards_and_settings_survive_a_restart(tmp_path):
    async with daemon_in(tmp_path) as daemon, console_api(daemon) as api:
        await done(api.post("rooms", json={"name": "Class 4", "password": "sesame", "listed": False}))
        await play_own_board(daemon, api, "class-4", preset="brisk", open_seconds="2,5", memory_seconds="off")
        await done(api.post("rooms/main/close"))
        setup = room_of(daemon, "class-4").match.setup
    settings = setup.settings
    assert (settings.priority_seconds, settings.open_seconds, settings.memory_seconds) == (12, 2.5, None)
    async with daemon_in(tmp_path) as daemon, console_api(daemon) as api:
        plan = daemon.rooms["class-4"].plan
        assert (list(daemon.rooms), plan.password, plan.listed) == (["class-4"], "sesame", False)
        assert room_of(daemon, "class-4").match.setup == setup
        boards = await done(api.get("rooms/class-4/boards/crosswords"))
        assert [board["title"] for board in boards if board["current"]] == ["Ours"]
        await done(api.post("rooms/main/open"))
        async with host_of(daemon) as host:
            host.say(f"!new {boards[-1]['name']}")
            await host.hears("A new game: Cross Words & Memory: Ours")


async def test_a_later_change_of_the_config_wins_but_drops_no_password(tmp_path):
    async with daemon_in(tmp_path) as daemon, console_api(daemon) as api:
        await done(api.post("rooms/main/play", json={"game": "crosswords", "board": "kitchen"}))
        await done(api.post("rooms/main/access", json={"password": "sesame"}))
    async with daemon_in(tmp_path) as daemon:
        assert "In the kitchen" in room_of(daemon).title
    async with daemon_in(tmp_path, board="world") as daemon:
        assert ("Around the world" in room_of(daemon).title, daemon.rooms["main"].plan.password) == (
            True,
            "sesame",
        )
    async with daemon_in(tmp_path, password="newer") as daemon:
        assert daemon.rooms["main"].plan.password == "newer"


async def test_a_room_whose_board_is_gone_still_opens(tmp_path, caplog):
    async with daemon_in(tmp_path) as daemon, console_api(daemon) as api:
        await play_own_board(daemon, api)
    next(daemon.data.boards.iterdir()).unlink()
    async with daemon_in(tmp_path) as daemon:
        assert room_of(daemon).sequencer.trouble
    assert "cannot play the board that was chosen" in caplog.text


async def test_with_every_room_closed_the_console_can_still_be_reached(tmp_path):
    async with daemon_in(tmp_path) as daemon, console_api(daemon) as api:
        await done(api.post("rooms/main/close"))
    with serving("--data", daemon.data.path, "--port", 0) as process:
        async with aiohttp.ClientSession(process.address, headers={"X-Host-Key": process.key}) as http:
            await done(http.post("console/api/rooms/main/open"))
            assert (await http.get("healthz")).status == 200


async def test_choices_in_format_1_are_read(tmp_path):
    (tmp_path / "data").mkdir()
    (tmp_path / "data" / "console.json").write_text(
        '{"format": 1, "rooms": {"quiz": {"access": {"password": "sesame", "listed": false},'
        ' "play": {"game": "crosswords", "settings": {"seats": "4"}, "board": "kitchen"}},'
        ' "old": {"closed": true}}}'
    )
    async with daemon_in(tmp_path) as daemon:
        assert (daemon.registry.names, list(daemon.rooms)) == (["main", "quiz", "old"], ["main", "quiz"])
        assert room_of(daemon, "quiz").state.settings.seats == 4


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ('{"format": 3, "rooms": 7}', "has format 3"),
        ('{"format": 1, "rooms": {"a"', "damaged"),
        ('{"format": 1, "rooms": {"../a": {}}}', "damaged"),
    ],
)
async def test_newer_or_damaged_choices_are_refused_and_left_alone(tmp_path, text, said):
    (tmp_path / "data").mkdir()
    (path := tmp_path / "data" / "console.json").write_text(text)
    with pytest.raises(UserError, match=said):
        await daemon_in(tmp_path).__aenter__()
    assert path.read_text() == text


async def test_a_change_that_cannot_be_stored_is_not_made(tmp_path):
    async with daemon_in(tmp_path) as daemon, console_api(daemon) as api:
        daemon.data.choices.mkdir()
        status, text = await refused(api.post("rooms", json={"name": "quiz"}))
        assert (status, "cannot be written" in text, daemon.registry.names) == (400, True, ["main"])


@pytest.mark.parametrize("form", forms.game_forms(), ids=lambda form: form.name)
async def test_any_game_is_set_up_from_its_own_form(tmp_path, form):
    game = load_game(form.name)
    async with daemon_in(tmp_path) as daemon, console_api(daemon) as api, Guest(daemon.address, "Ann") as ann:
        for preset, texts in form.presets.items():
            await done(api.post("rooms/main/play", json={"game": form.name, "settings": texts}))
            assert room_of(daemon).state.settings == read_settings(game, {"preset": preset})
            assert (await done(api.get("rooms/main")))["settings"] == {"preset": preset}
        await until(lambda: form.title in ann.mirror.props["title"].face.text)
        setup = room_of(daemon).match.setup
    async with daemon_in(tmp_path) as daemon:
        assert room_of(daemon).match.setup == setup


def test_a_setting_that_is_a_name_or_a_list_takes_both():
    game = load_game("mastermind")
    for text, wanted in [("Clans", "clans"), ("red, green,blue", ("red", "green", "blue"))]:
        assert read_settings(game, forms.written_settings(game, {"tokens": text})).tokens == wanted


def test_the_console_names_no_game():
    app = Path(worldhost.site.__file__).parent
    files = [*app.glob("console/*.py"), *app.glob("static/console/*"), *app.glob("templates/console*")]
    assert not [file for file in files if re.search("|".join(game_names()), file.read_text("utf-8"), re.I)]


async def test_a_change_of_settings_alone_keeps_the_lobbys_new_board(tmp_path):
    async with daemon_in(tmp_path, board="venice") as daemon, console_api(daemon) as api:
        form = {"game": "crosswords", "words": ["kitchen"]}
        await done(api.post("rooms/main/play", json=form))
        board = room_of(daemon).match.setup.board
        assert (await done(api.get("rooms/main/themes")))["next"] == ["kitchen"]
        await done(api.post("rooms/main/play", json=form | {"settings": {"seats": "4"}}))
        assert (room_of(daemon).match.setup.board, room_of(daemon).state.settings.seats) == (board, 4)
        assert room_of(daemon).agenda.board == ""


async def test_a_change_to_an_evening_that_another_host_has_changed_is_refused(tmp_path):
    async with lagoon(tmp_path) as daemon, console_api(daemon) as api:
        games = [{"game": "mastermind"}, {"game": "codebreaker"}]
        await done(api.post("rooms/main/evening", json={"add": games}))
        seen = (await done(api.get("rooms/main")))["evening"]["seen"]
        await done(api.post("rooms/main/evening", json={"seen": seen, "skip": 0}))
        for change in (
            {"seen": seen, "skip": 0},
            {"skip": 1},
            {"move": [0, -1]},
            {"time": ["Friday", "UTC"]},
        ):
            assert (await api.post("rooms/main/evening", json=change)).status == 400
        assert (await api.post("rooms/main/play", json=games[0])).status == 409
        assert [play.game for play in daemon.rooms["main"].plan.agenda.games] == ["codebreaker"]


async def test_a_game_that_cannot_be_imported_is_left_out_of_the_console(tmp_path, monkeypatch):
    names, entries = game_names(), registry._entries()
    broken = EntryPoint("broken", "no_such_package:GAME", "worldhost.games")
    monkeypatch.setattr(registry, "_entries", lambda: (*entries, broken))
    async with lagoon(tmp_path) as daemon, console_api(daemon) as api:
        assert [game["name"] for game in await done(api.get("games"))] == names
        assert await done(api.get("rooms/main/results")) == []
        assert "cannot be loaded" in (await refused(api.post("rooms/main/play", json={"game": "broken"})))[1]


async def test_a_room_in_second_life_has_its_pack_and_its_own_route(tmp_path):
    async with lagoon(tmp_path, worlds={"secondlife": {}}) as daemon, console_api(daemon) as api:
        pack = zipfile.ZipFile(
            io.BytesIO(await (await api.get("rooms/main/worlds/secondlife/download")).read())
        )
        assert any(name.endswith(".lsl") for name in pack.namelist())
        assert "no such world" in await (await api.post("../../r/main/worlds/web/poll")).text()
        assert "no such world" not in await (await api.post("../../r/main/worlds/secondlife/poll")).text()
        await done(api.post("rooms", json={"name": "plain"}))
        assert (await api.get("rooms/plain/worlds/secondlife/download")).status == 404
