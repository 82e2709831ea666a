import aiohttp

from tests.site.studio.working import ROWS, Editor, places, png, stored
from tests.support.calls import done, refused
from tests.support.daemons import daemon_in, room_of, until
from tests.support.evenings import console_api, finish_a_game, lagoon
from tests.support.games import SMALL_BOARD
from worldhost import heavy_work
from worldhost.access.gate import Limits
from worldhost.room import shelf
from worldhost.site.routes import make_site
from worldhost.site.studio import api as calls
from worldhost.site.studio import bench, workshop
from worldhost.site.studio.draft import MAX_ROWS, Content, DraftRow, StudioDraft


def clues(board):
    return {word.answer: word.clue for word in board.words}


async def test_what_is_played_is_what_is_shown_and_no_change_of_wording_moves_a_word(tmp_path, monkeypatch):
    monkeypatch.setattr(shelf, "SETTLE_SECONDS", 0)
    async with daemon_in(tmp_path, board="venice") as daemon, console_api(daemon) as api:
        await daemon.registry.open("other")
        editor = await Editor.new(api)
        assert await refused(api.post(f"{editor.path}/ready")) == (400, "Lay the wall first.")
        laid = stored(daemon, (await editor.lay()).id)
        game = {"game": "crosswords", "board": editor.id}
        await done(api.post("rooms/main/play", json=game))
        await done(api.post("rooms/other/evening", json={"add": [{"game": "mastermind"}, game]}))

        view = await editor.save(0, clue="Not the Lido", also=["barca"], clues={"de": "Ein Boot"})
        assert [(each["row"], each["level"]) for each in view["remarks"]] == [("0", "warning")]
        await editor.save(0, translated=["Gondel"])
        board = stored(daemon, editor.id)
        word = next(word for word in board.words if word.answer == "gondola")
        assert (word.clue, word.also, word.clues) == (
            "Not the Lido",
            ("barca", "Gondel"),
            (("de", "Ein Boot"),),
        )
        assert places(board) == places(laid)
        await until(lambda: room_of(daemon).match.setup.board == board)
        other = room_of(daemon, "other")
        assert other.shelf.find(other.agenda.view().games[1].order).board == board

        assert (await editor.save(1, clue=""))["stale"]
        assert (await refused(api.get(f"{editor.path}/board.yaml")))[0] == 400
        await editor.save(2, clue="Behind the islands")
        assert clues(stored(daemon, editor.id)) == clues(board) | {"lagoon": "Behind the islands"}
        assert not (await editor.save(1, clue="A market"))["stale"]
        assert places(stored(daemon, editor.id)) == places(laid)

        await editor.save(size=4, pairs=30)
        assert (await editor.lay()).view["advice"][0]["level"] == "skipped"
        assert places(stored(daemon, editor.id)) == places(laid)


async def test_a_save_over_someone_elses_is_refused_and_a_deleted_board_comes_back(tmp_path):
    async with daemon_in(tmp_path, board="venice") as daemon, console_api(daemon) as api:
        made = await done(
            api.post("studio/uploads", data=SMALL_BOARD.read_bytes(), params={"name": "a.yaml"})
        )
        one, other = await Editor(api, made["id"]).look(), await Editor(api, made["id"]).look()
        await one.save(title="Mine")
        assert (await refused(other.saving(title="Theirs")))[0] == 412
        assert await done(api.get(one.path, params={"since": one.view["revision"]})) is None

        async def offered():
            return one.id in [each["name"] for each in await done(api.get("rooms/main/boards/crosswords"))]

        await done(api.post("rooms/main/evening", json={"add": [{"game": "crosswords", "board": one.id}]}))
        await done(api.post(f"{one.path}/delete"))
        assert not await offered()
        assert "deleted" in (await refused((await one.look()).saving(title="Late")))[1]
        await done(api.post("rooms/main/evening", json={"add": [{"game": "mastermind"}]}))
        assert "It has been deleted" in (await done(api.get("rooms/main")))["mishaps"][0]
        await until(lambda: "Mine" not in room_of(daemon).title, 60)
        await done(api.post(f"{one.path}/restore"))
        await until(lambda: "Mine" in room_of(daemon).title)
        assert (await done(api.get("rooms/main")))["mishaps"] == []
        assert await offered()


async def test_the_library_searches_and_knows_when_a_board_was_played_also_after_a_new_name(tmp_path):
    async with lagoon(tmp_path) as daemon, console_api(daemon) as api:
        made = await done(api.post("studio/uploads", data=(tmp_path / "lagoon.yaml").read_bytes()))
        editor = await Editor(api, made["id"]).look()
        await finish_a_game(daemon)
        await editor.save(title="Café")
        await done(api.post(f"{editor.path}/copy"))
        for _ in range(2):
            await Editor.new(api)

        async def found(search=""):
            boards = await done(api.get("studio/boards", params={"search": search}))
            return {each["title"]: bool(each["played"]) for each in boards}

        assert await found() == {"Café": True, "Café (copy)": False, "Board 3": False, "Board 4": False}
        assert list(await found("CAFE copy")) == ["Café (copy)"]
        assert list(await found("slim boat")) == ["Board 4", "Board 3"]


async def test_a_board_travels_with_its_pictures_as_one_file(tmp_path):
    async with (
        daemon_in(tmp_path / "here", board="venice") as here,
        daemon_in(tmp_path / "there", board="venice") as there,
        console_api(here) as api,
        console_api(there) as elsewhere,
    ):
        editor = await (await Editor.new(api, pairs=2, size=8)).lay()
        laid, adding = stored(here, editor.id), f"{editor.path}/pictures?name=Red sky.png"
        (face,) = (await done(api.post(adding, data=png("red"))))["pictures"]
        assert "already" in (await refused(api.post(adding, data=png("red"))))[1]
        assert "not an image" in (await refused(api.post(adding, data=b"no")))[1]
        board = stored(here, editor.id)
        assert (list(board.images), places(board)) == ([face], places(laid))
        file = await (await api.get(f"{editor.path}/board.yaml")).read()
        assert stored(there, (await done(elsewhere.post("studio/uploads", data=file)))["id"]) == board
        assert (await (await api.get(f"{editor.path}/key.pdf")).read()).startswith(b"%PDF")
        await done(api.post(f"{editor.path}/pictures/remove", json={"face": face}))
        assert stored(here, editor.id).images == {}


async def test_limits_are_kept_and_named(tmp_path, monkeypatch):
    async with daemon_in(tmp_path, board="venice") as daemon, console_api(daemon) as api:
        editor = await Editor.new(api)
        for path, body, status, said in (
            ("studio/uploads", b"a" * (calls.MAX_UPLOAD_BYTES + 1), 413, "8,192 KB"),
            (f"{editor.path}/pictures", b"a" * (20 * 2**20 + 1), 413, "20,480 KB"),
            ("studio/boards", b'{"rows": [' + b'{"id": ""},' * MAX_ROWS + b'{"id": ""}]}', 400, "20000"),
            ("studio/boards", b"[" * 100_000, 400, "cannot be read"),
            ("studio/boards/..%2F..%2Fkeys/copy", b"", 404, "no such board"),
        ):
            found, text = await refused(api.post(path, data=body))
            assert (found, said in text) == (status, True), text
        laying = {"json": {"revision": editor.view["revision"]}}
        monkeypatch.setattr(heavy_work, "WORK_SECONDS", 0.01)
        assert "shorter list" in (await refused(api.post(f"{editor.path}/lay", **laying)))[1]
        monkeypatch.setattr(bench, "MAX_WAITING", -1)
        assert (await refused(api.post(f"{editor.path}/lay", **laying)))[0] == 429
        monkeypatch.setattr(calls, "MAX_PICTURES", 0)
        assert "up to 0 pictures" in (await refused(api.post(f"{editor.path}/pictures")))[1]


async def test_a_co_host_gets_the_boards_that_are_shared_with_their_room_and_no_others(tmp_path):
    limits = {"limits": Limits(wrong_secrets_per_minute=1000)}
    async with daemon_in(tmp_path, limits, board="venice") as daemon, console_api(daemon) as api:
        routes = [(each.method, each.resource.canonical) for each in make_site(daemon).router.routes()]
        routes = [(method, path.partition("/api/")[2]) for method, path in routes if "/api/studio" in path]
        of_a_board = [(method, path) for method, path in routes if "{id}" in path]
        assert sorted(path for _, path in routes if "{id}" not in path) == [
            f"studio/{path}" for path in ("boards", "boards", "forms", "uploads", "words")
        ]
        private, others, shared = [await Editor.new(api, room=room) for room in ("", "other", "main")]
        link = await done(api.post("rooms/main/links", json={"name": "Cleo"}))
        address, _, key = link["link"].partition("#key=")
        async with aiohttp.ClientSession(f"{address}api/", headers={"X-Host-Key": key}) as co_host:
            for editor in (private, others, shared):
                for method, path in of_a_board:
                    body = {"revision": "old", "face": ""}
                    response = await co_host.request(method, path.format(id=editor.id), json=body)
                    assert response.status in ((200, 400, 412) if editor is shared else (404,)), path
            assert (await private.look()).view["revision"] == "1-"

            own = await Editor.new(co_host, room="other")
            assert (await own.save(room=""))["content"]["room"] == "main"
            await done(co_host.post("studio/uploads", data=SMALL_BOARD.read_bytes()))
            await done(co_host.post("studio/forms", json={"rows": ROWS}))
            assert [each["room"] for each in await done(co_host.get("studio/boards"))] == ["main"] * 4
            assert len(await done(api.get("studio/boards"))) == 6

            await api.post(f"rooms/main/links/{link['id']}/revoke")
            for method, path in routes:
                assert (await co_host.request(method, path.format(id=own.id))).status == 401


def test_a_list_is_read_by_the_roles_that_the_author_gives_and_taken_whole_or_not_at_all():
    text = b"owl,A night bird,Eule,Ein Nachtvogel\nswan,A white bird,Schwan,Ein Vogel\n"
    read = workshop.read_upload(text, "my_birds.csv", {"columns": "answer,clue,answer:de,clue:de"}, "en")
    owl = read.content.rows[0]
    assert (read.content.title, owl.translated, owl.clues) == (
        "My birds",
        ("Eule",),
        {"de": "Ein Nachtvogel"},
    )
    for count, taken in ((6000, 6000), (MAX_ROWS + 1, 0)):
        read = workshop.read_upload(
            "".join(f"word{n}: A clue\n" for n in range(count)).encode(), "", {}, "en"
        )
        assert len(read.content.rows) == taken
    assert "up to 20,000" in read.remarks[0].text
    broken = SMALL_BOARD.read_bytes().replace(b"start: 36", b"start: 32")
    assert 11 in [remark.line for remark in workshop.read_upload(broken, "a.yaml", {}, "en").remarks]
    assert "PDF" in workshop.read_upload(b"%PDF-1.4", "a.pdf", {}, "en").remarks[0].text


def test_the_clues_that_are_made_for_a_spelling_list_stand_in_its_table():
    rows = (DraftRow("empty"), *(DraftRow(each["id"], each["answer"]) for each in ROWS))
    draft, _ = workshop.laid(StudioDraft(Content("Spelling", rows, bare_clues="gaps")), "en")
    assert {row.answer: row.clue for row in draft.content.rows[1:]} == clues(draft.wall)
    assert all("_" in word.clue for word in draft.wall.words)
