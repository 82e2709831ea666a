"""No step of an author's loses what they have written, or leaves what they have replaced."""

import pytest
from msgspec.structs import replace

from tests.site.studio.working import ROWS, Editor, png, stored
from tests.support.calls import done
from tests.support.daemons import daemon_in
from tests.support.evenings import console_api
from tests.support.games import SMALL_BOARD
from worldhost.games.crosswords.boardfile import read_board
from worldhost.site.studio import workshop
from worldhost.site.studio.draft import Content, DraftRow, RowSide, StudioDraft, following
from worldhost.site.studio.library import Library
from worldhost.site.studio.rows import settled, swapped, with_spelling_clues


def read(text, **hints):
    return workshop.read_upload(text.encode(), "", {"language": "en", **hints}, "en").content


def typed(row, **change):
    row = replace(row, was=RowSide(row.answer, row.also, row.translated, row.clues), **change)
    return settled(Content(rows=(row,), language="en"))[0]


@pytest.mark.parametrize(
    ("listed", "answer", "also"),
    [
        ("the Netherlands", "Belgium", ("mine",)),
        ("the Netherland", "the Netherlands", ("mine", "Netherlands")),
        ("colour/color", "shade", ("mine",)),
        ("colur/color", "colour", ("color", "mine")),
    ],
)
def test_a_new_answer_loses_the_forms_of_the_old_one_and_keeps_the_authors_own(listed, answer, also):
    row = read(f"{listed}: A clue\n", separator=":").rows[0]
    row = typed(typed(row, also=(*row.also, "mine")), answer=answer)
    assert (row.answer, row.also, row.was) == (answer, also, None)


def test_forms_are_worked_out_in_every_field_and_a_removed_one_stays_away():
    row = typed(DraftRow("1", "kettle", "It boils"), also=("the boiler",), translated=("der Wasserkocher",))
    assert (row.also, row.translated) == (("the boiler", "boiler"), ("der Wasserkocher", "Wasserkocher"))
    assert typed(row, also=("the boiler",)).also == ("the boiler",)
    assert typed(row, answer="kettles").translated == row.translated
    other = typed(replace(row, clues={"de": "Er kocht"}), answer="toaster")
    assert (other.translated, other.clues) == ((), {})


@pytest.mark.parametrize("style", ["scrambled", "gaps"])
def test_a_corrected_spelling_word_gets_a_new_clue_and_so_does_one_that_is_added(style):
    content = with_spelling_clues(Content(rows=(DraftRow("1", "necesary"),), bare_clues=style))
    row = typed(content.rows[0], answer="necessary")
    shown = row.clue.rpartition(" ")[2]
    assert len(shown) == 9 and ("_" in shown) == (style == "gaps")
    assert with_spelling_clues(replace(content, rows=(row, DraftRow("2", "rhythm")))).rows[1].clue
    assert typed(replace(row, clue="Mine: needed"), answer="needful").clue == "Mine: needed"


def test_swapping_twice_gives_back_all_forms_and_translations():
    content = read(
        "colour/color,la teinte/la nuance,Farbe,der Farbton\n",
        columns="answer,clue,answer:de,clue:de",
        separator=",",
    )
    content = replace(content, back_language="fr")
    (row,) = (turned := swapped(content)).rows
    assert (row.answer, row.clue, turned.language) == ("la teinte", "colour/color", "fr")
    assert {"nuance", "Farbton"} <= {*row.also, *row.translated} and "color" not in row.also
    assert replace(swapped(turned).rows[0], back=None) == content.rows[0]
    assert swapped(swapped(turned)) == turned


async def test_a_download_holds_the_whole_table_and_all_pictures(tmp_path):
    async with daemon_in(tmp_path, board="venice") as daemon, console_api(daemon) as api:
        editor = await (await Editor.new(api, pairs=1, size=8, room="main")).lay()
        spare = {"id": "x", "answer": "heron", "clue": '{"id": #\u2028\x85\x7f', "translated": ["Reiher"]}
        await editor.save(rows=[*editor.view["content"]["rows"], spare])
        for colour in ("red", "blue"):
            await done(api.post(f"{editor.path}/pictures?name=sky.png", data=png(colour)))
        file = await (await api.get(f"{editor.path}/board.yaml")).read()
        copy = await Editor(api, (await done(api.post("studio/uploads", data=file)))["id"]).look()
        await editor.look()
        assert copy.view["content"] == editor.view["content"] | {
            "title": "Board 1 2",
            "room": "",
            "language": "",
        }
        assert copy.view["pictures"] == editor.view["pictures"] and "sky 2-" in copy.view["pictures"][1]
        assert stored(daemon, copy.id).words == stored(daemon, editor.id).words

        (daemon.data.boards / "copied.yaml").write_bytes(file.replace(b'clue: "A beach"', b'clue: "Sand"'))
        rows = Library(daemon.data).read("copied").content.rows
        assert [row.clue for row in rows[3:]] == ["Sand", spare["clue"]]
        assert len(await done(api.get("studio/boards", params={"search": "reiher"}))) == 3
        damaged = await done(api.post("studio/uploads", data=file[:-20]))
        assert "damaged" in damaged["remarks"][0]["text"]


async def test_a_title_that_is_in_use_gets_a_number(tmp_path):
    async with daemon_in(tmp_path, board="venice") as daemon, console_api(daemon) as api:
        await Editor.new(api, title="Birds")
        editor = await Editor.new(api, title="Fish")
        titles = [(await editor.save(title=title))["content"]["title"] for title in ("fish ", "birds")]
        assert titles == ["fish ", "birds 2"]


def test_a_form_that_a_game_adds_to_the_wall_brings_no_deleted_row_back():
    board = read_board(SMALL_BOARD)
    draft = following(None, board)
    draft = replace(draft, content=replace(draft.content, rows=draft.content.rows[1:]))
    accepted = replace(board, words=tuple(replace(word, also=(*word.also, "new")) for word in board.words))
    rows = following(draft, accepted).content.rows
    assert [(row.answer, row.also[-1]) for row in rows] == [(row.answer, "new") for row in draft.content.rows]


def test_a_picked_picture_that_the_wall_shows_as_an_emoji_is_not_laid_twice():
    board = read_board(SMALL_BOARD)
    draft = following(
        None, replace(board, pictures=(replace(board.pictures[0], face="🌋"), *board.pictures[1:]))
    )
    assert (
        workshop.edited(draft, replace(draft.content, picked=("volcano",))).wall.pictures
        == draft.wall.pictures
    )


def test_pairs_that_take_the_whole_game_are_refused():
    content = Content("Short", tuple(DraftRow(**row) for row in ROWS), minutes=20, pairs=15)
    draft, (remark,) = workshop.laid(StudioDraft(content), "en")
    assert draft is None and "no more pairs than 11" in remark.text
