import pytest
from msgspec.structs import replace
from PIL import Image

from worldhost.errors import UserError
from worldhost.files.yaml_text import parse_yaml
from worldhost.games.crosswords import board_images
from worldhost.games.crosswords.boardfile import (
    add_form,
    board_text,
    inspect_board,
    parse_board,
    read_board,
    write_board,
)

BOARD = """\
format: 1
size: 4
words:
  - {question: 1, answer: NO, clue: off, start: 2, direction: E}
  - {question: 2, answer: Café, clue: A bar, start: 5, direction: E, colour: "#27f"}
  - {question: 3, answer: R&B, clue: Music, start: 11, direction: w}
  - {question: 4, answer: ox, clue: A beast, start: 14, direction: E}
pictures:
  - {face: anchor, cubes: [1, 16]}
  - {face: ★, cubes: [4, 13]}
  - {face: Bell, cubes: [9, 12]}
"""


def faults(text, folder=None):
    return "\n".join(map(str, inspect_board(parse_yaml(text, "b"), "b", folder).faults))


def test_a_board_is_read_and_written_unchanged(tmp_path):
    board = inspect_board(parse_yaml(BOARD, "b"), "b", None).board
    assert faults(BOARD) == ""
    assert (board.words[0].answer, board.words[0].clue, board.words[1].colour) == ("NO", "off", "#2277ff")
    assert len({word.colour for word in board.words} - {""}) == 4
    board = replace(board, title='A "title": #1, {x} \\ 🙂', credit="null")
    write_board(board, tmp_path / "b.yaml")
    assert read_board(tmp_path / "b.yaml") == board


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("size: 4", "size: 30", "line 2: A wall cannot have size 30"),
        ("start: 2,", "start: 4,", "line 4: 'NO' at cube 4 runs off the wall"),
        ("start: 2,", "start: 99,", "line 4: 'NO' at cube 99 starts off the wall"),
        ("start: 14", "start: 7", "line 7: Cubes 7 and 8 hold both 'Café' and 'ox'"),
        ("start: 14", "start: 7", "Cubes 14 and 15 hide nothing"),
        ("answer: ox", "answer: nö", "line 7: 'nö' at cube 14 is the same answer as 'NO' at cube 2"),
        (
            "answer: ox",
            "answer: ox, also: [cafe]",
            "line 7: 'ox' at cube 14 shares the form 'cafe' with 'Café'",
        ),
        ("answer: ox", "answer: ox, also: ['?']", "has the form '?', with no letter"),
        ("pictures:", "blanks: [5]\npictures:", "line 8: Cube 5 holds both 'Café' and the blank"),
        ("answer: ox", "answer: 42", "line 7: '42' at cube 14 is all digits"),
        ("answer: ox", "answer: o", "line 7: 'o' at cube 14 has fewer than two letters"),
        ("clue: Music", "clue: ''", "line 6: 'R&B' at cube 11 has no clue"),
        ("question: 4", "question: 1", "The other is on line 4"),
        (
            "direction: w",
            "direction: w, colour: '#2277FF'",
            "line 6: 'R&B' at cube 11 has the colour #2277ff",
        ),
        ("[9, 12]", "[9, 6]", "line 11: The picture 'bell' on cubes 9 and 6 lies on neighbours"),
        ("[9, 12]", "[9]", "exactly two cubes"),
        ("[9, 12]", "[9, 17]", "Cube 17 of the picture 'bell' is off the wall"),
        ("face: Bell", "face: ⚓", "is also on cubes 1 and 16"),
        ("face: Bell", "face: bel", "Did you mean 'bell'"),
        ("pictures:", "blank: 5\npictures:", "line 8: Cube 5 holds both 'Café' and the blank"),
    ],
)
def test_each_breach_has_its_line_and_cube(old, new, message):
    assert message in faults(BOARD.replace(old, new))


def test_a_newer_format_is_refused():
    with pytest.raises(UserError, match="format 2"):
        faults(BOARD.replace("format: 1", "format: 2"))


def test_an_image_never_comes_from_outside_the_folder(tmp_path):
    folder, outside = tmp_path / "board", tmp_path / "outside.png"
    folder.mkdir()
    Image.new("RGB", (9, 9)).save(outside)
    Image.new("RGB", (9, 9)).save(folder / "inside.png")
    (folder / "link.png").symlink_to(outside)
    assert faults(BOARD.replace("Bell", "inside.png"), folder) == ""
    for face in ("../outside.png", "..\\outside.png", outside, "link.png"):
        assert "outside the board's folder" in faults(BOARD.replace("Bell", f"'{face}'"), folder)


def test_an_image_is_small_and_loses_its_metadata(tmp_path):
    exif = Image.Exif()
    exif[0x010E] = "my address"
    Image.new("RGB", (1000, 500), "red").save(tmp_path / "a.jpg", exif=exif)
    png = board_images.png_of(board_images.image_beside(tmp_path, "a.jpg"))
    (tmp_path / "small.png").write_bytes(png)
    with Image.open(tmp_path / "small.png") as small:
        assert small.size == (160, 80)
    assert b"my address" not in png


def test_an_image_with_too_many_pixels_is_refused(tmp_path):
    Image.new("1", (8000, 8000)).save(tmp_path / "huge.png")
    with pytest.raises(UserError, match="50 million pixels"):
        board_images.image_beside(tmp_path, "huge.png")


def test_forms_clues_language_blanks_and_images_survive_in_one_file(tmp_path):
    Image.new("RGB", (9, 9), "red").save(tmp_path / "red.png")
    text = BOARD.replace("answer: ox", "answer: ox, also: steer, clues: {DE: Ein Tier, no: Et dyr}")
    text = text.replace("★", "red.png").replace(
        "  - {face: Bell, cubes: [9, 12]}", "blanks: [9, 12]\nlanguage: en_gb"
    )
    board = parse_board(text.encode(), "b", tmp_path)
    assert (board.language, board.blank_cubes, board.words[3].also) == ("en-GB", (9, 12), ("steer",))
    assert dict(board.words[3].clues) == {"de": "Ein Tier", "no": "Et dyr"}
    whole = board_text(board, with_images=True)
    assert parse_board(whole.encode(), "elsewhere") == board
    assert "damaged, or not an image" in faults(whole.replace("base64,", "base64,AAAA"))


def test_an_old_board_whose_words_are_now_alike_still_plays():
    text = BOARD.replace("answer: NO", "answer: אֵם").replace("answer: ox", "answer: אִם")
    assert "is the same answer" in faults(text)
    assert len(parse_board(text.encode(), "b").words) == 4
    with pytest.raises(UserError, match="is the same answer"):
        parse_board(BOARD.replace("answer: ox", "answer: nö").encode(), "b")


def test_an_old_board_that_split_a_thai_vowel_still_plays():
    assert parse_board(BOARD.replace("Café", "ทำนา").encode(), "b").blank_cubes == (8,)
    assert parse_board(BOARD.replace("Café", "จำนำ").encode(), "b").blank_cubes == (7, 8)


BLOCK = "  - question: 4\n    answer: ox # mine\n{}    clue: A beast\n    start: 14\n    direction: E\n"


@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
@pytest.mark.parametrize(
    "word",
    [
        "  - {question: 4, answer: ox, clue: A beast, start: 14, direction: E} # mine\n",
        BLOCK.format(""),
        BLOCK.format("    also:\n      - bullock\n"),
        BLOCK.format("    also: bullock\n"),
    ],
)
def test_a_form_is_added_to_a_file_that_keeps_its_comments(tmp_path, word, line_end):
    path, lines = tmp_path / "b.yaml", BOARD.splitlines(keepends=True)
    path.write_text("".join([*lines[:6], word, *lines[7:]]), "utf-8-sig", newline=line_end)
    played = read_board(path)
    before = played.words[3].also
    for form in ('a "steer", {x}', "oxen", "oxen"):
        assert add_form(path, played, 4, form)
    assert read_board(path).words[3].also == (*before, 'a "steer", {x}', "oxen")
    assert "# mine" in path.read_text("utf-8")
    written = path.read_bytes()
    other = replace(played, words=(*played.words[:3], replace(played.words[3], answer="cow")))
    assert not add_form(path, other, 4, "kine")
    for form in ("CAFE", "?!", "", "x" * 101):  # the first is question 2's
        assert not add_form(path, played, 4, form)
    assert path.read_bytes() == written
    shuffled = replace(played, words=(replace(played.words[3], question=1, start=9, clue="As it was"),))
    assert add_form(path, shuffled, 1, "heifer")
    assert read_board(path).words[3].also[-1] == "heifer"


def test_a_form_is_added_to_a_word_that_is_built_of_an_alias(tmp_path):
    path = tmp_path / "b.yaml"
    path.write_text(BOARD.replace("clue: A beast", "<<: {clue: A beast}"), "utf-8")
    assert add_form(path, read_board(path), 4, "oxen")
    assert read_board(path).words[3].forms == ("ox", "oxen")
