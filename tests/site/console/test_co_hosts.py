"""What a co-host is told, and which boards they get."""

import aiohttp

from tests.support.calls import done, refused
from tests.support.daemons import Guest, daemon_in, room_of, until
from tests.support.evenings import console_api, host_of, lagoon

ANIMALS = ("walrus", "badger", "ferret", "marmot", "gibbon", "jackal", "iguana", "python", "toucan", "weasel")


async def co_host_api(api, room="main"):
    link = await done(api.post(f"rooms/{room}/links", json={"name": "Cleo"}))
    address, _, key = link["link"].partition("#key=")
    return aiohttp.ClientSession(f"{address}api/", headers={"X-Host-Key": key})


async def test_a_co_host_hears_of_no_other_room_and_not_of_the_host_key(tmp_path):
    async with daemon_in(tmp_path, board="venice") as daemon, console_api(daemon) as api:
        await daemon.registry.open("other")
        async with await co_host_api(api) as co_host:
            assert [room["name"] for room in await done(co_host.get("rooms"))] == ["main"]
            assert await done(co_host.get("me")) == {"owner": False}
            assert (await co_host.get("rooms/nowhere")).status == 403
            assert daemon.gate.keys.host_key not in repr(await done(co_host.get("rooms/main")))


async def studio_board(api, title, room):
    rows = [{"id": word, "answer": word, "clue": f"Animal {n}"} for n, word in enumerate(ANIMALS)]
    id = (await done(api.post("studio/boards", json={"title": title, "rows": rows, "room": room})))["id"]
    revision = (await done(api.get(f"studio/boards/{id}")))["revision"]
    await done(api.post(f"studio/boards/{id}/lay", json={"revision": revision}))
    return id


async def test_a_co_host_plays_and_changes_only_the_boards_that_are_shared_with_their_room(tmp_path):
    async with lagoon(tmp_path) as daemon, console_api(daemon) as api, await co_host_api(api) as co_host:
        (tmp_path / "neighbour.yaml").write_bytes((tmp_path / "lagoon.yaml").read_bytes())
        exam, ours = await studio_board(api, "Exam", ""), await studio_board(api, "Ours", "main")
        offered = {each["name"] for each in await done(co_host.get("rooms/main/boards/crosswords"))}
        assert offered & {exam, ours, "neighbour", "lagoon", "venice"} == {ours, "lagoon", "venice"}
        for board in (exam, "neighbour"):
            play = {"game": "crosswords", "board": board}
            assert (await refused(co_host.post("rooms/main/play", json=play)))[0] == 400
            assert (await refused(co_host.post("rooms/main/evening", json={"add": [play]})))[0] == 400
        address, key = daemon.room_address("main"), co_host.headers["X-Host-Key"]
        async with (
            Guest(address, "Cleo", key=key) as cleo,
            Guest(address, "Ann") as ann,
            host_of(daemon) as hana,
        ):
            cleo.say("!new Exam")
            await cleo.hears("no board")
            for chooser, board in ((hana, exam), (cleo, ours)):
                chooser.say(f"!new {board}")
                await until(lambda name=board: room_of(daemon).agenda.board == name)
                ann.say("!join")
                await until(lambda: room_of(daemon).state.seats)
                hana.say("!start")
                await until(lambda: room_of(daemon).state.running)
                told = len(cleo.lines("dunno"))
                cleo.say("!accept 1 dunno", whisper=True)
                await until(
                    lambda told=told: any("board" in line.text for line in cleo.lines("dunno")[told:])
                )
                assert ("dunno" in (daemon.data.boards / f"{board}.yaml").read_text("utf-8")) == (
                    board == ours
                )
                hana.say("!end")
                await until(lambda: room_of(daemon).state.over)
