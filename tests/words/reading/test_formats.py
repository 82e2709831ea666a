import csv
import io
import json

import openpyxl
import puz
import pytest

from tests.support.programs import outside_files
from tests.words.reading.entries import pairs
from tests.words.reading.office import archive
from worldhost.errors import UserError
from worldhost.games.crosswords.board_faults import board_faults
from worldhost.games.crosswords.making.maker import BoardOptions, make_board
from worldhost.words.reading import MAX_BYTES, parse_list, read_list
from worldhost.words.reading.sheet import MAX_ROWS, MAX_UNPACKED

LIST = [("no", "The opposite of yes"), ("off", "Not switched on at all"), ("null", "Void, in a court of law")]
RECORDS = [{"clue": clue, "level": 1, "Word": answer} for answer, clue in LIST]


def workbook(**sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    book.save(data := io.BytesIO())
    return data.getvalue()


@pytest.mark.parametrize("name", ["", "list.json", "list.yaml"])
@pytest.mark.parametrize(
    "document",
    [
        dict(LIST),
        {clue: answer for answer, clue in LIST},
        LIST,
        [("word", "clue"), *LIST],
        RECORDS,
        [{answer: clue} for answer, clue in LIST],
        [f"{answer}: {clue}" for answer, clue in LIST],
        {"description": "Small words", "meta": {"by": "me", "year": 2020}, "things": RECORDS},
        {"title": "Small words", "words": dict(LIST)},
        {"data": {"cards": RECORDS}},
        {"first": dict(LIST[:2]), "second": dict(LIST[2:])},
        [{"name": "First", "words": RECORDS[:2]}, {"name": "Second", "words": RECORDS[2:]}],
        {answer: [clue, "Another"] for answer, clue in LIST},
        {answer: [{"A setter": clue}, "Another"] for answer, clue in LIST},
        {answer: {"level": 2, "definition": clue} for answer, clue in LIST},
        dict(zip("abc", RECORDS, strict=True)),
        {"words": [answer for answer, _ in LIST], "clues": [clue for _, clue in LIST]},
    ],
)
def test_shapes_of_json(document, name):
    assert pairs(json.dumps(document, indent=1), name) == LIST


def test_an_answer_that_sounds_like_a_wrapper_hides_no_others():
    assert pairs('{"down": ["Not up", "Feathers"], "up": ["Not down"]}') == [
        ("down", "Not up"),
        ("up", "Not down"),
    ]


def test_what_stands_beside_the_list_is_mentioned():
    (note,) = parse_list(json.dumps({"extra": "A clue", "words": RECORDS})).notes
    assert "'extra' stands beside the list" in note.message


def test_json_as_people_and_programs_write_it():
    assert pairs("\n".join(map(json.dumps, RECORDS))) == LIST
    assert pairs("// mine\n" + json.dumps(RECORDS).replace("}]", "},]"), "list.json") == LIST
    assert pairs('[{"word": "ab"}, {"word": "cd", "clue": null}, {"word": "ef", "clue": 1.50}]') == [
        ("ab", ""),
        ("cd", ""),
        ("ef", "1.50"),
    ]


@pytest.mark.parametrize("name", ["", "list.yml"])
@pytest.mark.parametrize("pattern", ["{}: {}\n", "- answer: {}\n  clue: {}\n", "{}:\n  - {}\n  - Another\n"])
def test_yaml_keeps_no_off_and_null_as_words(pattern, name):
    assert pairs("".join(pattern.format(*entry) for entry in LIST), name) == LIST


@pytest.mark.parametrize(
    ("text", "name"), [('{\n"ab": "x y",\n"ab": "z z"}', "a.json"), ("\nab: x y\nab: z z", "a.yaml")]
)
def test_a_repeated_key_is_two_entries_with_their_lines(text, name):
    assert [(entry.answer, entry.line) for entry in parse_list(text, name).entries] == [("ab", 2), ("ab", 3)]


def test_flat_yaml_may_have_a_second_colon():
    assert pairs("cat: A pet: it purrs\ndog: It barks\n", "a.yaml")[0] == ("cat", "A pet: it purrs")


def test_a_workbook_with_a_cover_sheet_a_title_and_a_margin():
    rows = [[None, "Friday"], [], [None, "Clue", "Answer"], *([None, clue, answer] for answer, clue in LIST)]
    data = workbook(About=[["Read me"]], Words=rows, More=[[True, 1912.0]])
    found = parse_list(data, "misnamed.csv")
    assert [(entry.answer, entry.clue) for entry in found.entries] == LIST
    assert (found.title, found.entries[0].line) == ("Friday", 4)
    assert "There is also: 'More'. (--sheet)" in found.notes[0].message
    assert pairs(data, sheet="more") == pairs(data, sheet="3") == [("TRUE", "1912")]
    with pytest.raises(UserError, match="Did you mean 'Words'"):
        pairs(data, sheet="Wrds")


def test_a_stray_cell_in_the_far_corner_does_not_cost_the_list():
    book = openpyxl.load_workbook(io.BytesIO(workbook(Words=LIST)))
    book.active["XFD1048576"] = "x"
    book.save(data := io.BytesIO())
    assert pairs(data.getvalue()) == LIST


PUZZLE = [("CAT", "Pet"), ("WET", "Not dry"), ("COW", "It moos"), ("TOT", "Small child")]


def test_puz():
    puzzle = puz.Puzzle()
    puzzle.width = puzzle.height = 3
    puzzle.solution, puzzle.fill = "CATO.OWET", "----.----"
    puzzle.clues = ["Pet", "It moos", "Small child", "Not dry"]
    assert pairs(puzzle.tobytes()) == PUZZLE
    with pytest.raises(UserError, match="damaged"):
        pairs(puzzle.tobytes()[:60])
    puzzle.lock_solution(1234)
    with pytest.raises(UserError, match="locked"):
        pairs(puzzle.tobytes())


def test_ipuz():
    puzzle = {
        "version": "http://ipuz.org/v2",
        "kind": ["http://ipuz.org/crossword#1"],
        "dimensions": {"width": 3, "height": 3},
        "puzzle": [[{"cell": 1, "style": {"shapebg": "circle"}}, 0, "2"], [0, "#", 0], [3, 0, 0]],
        "solution": [["C", "A", {"value": "T"}], ["O", "#", "O"], ["W", "E", "T"]],
        "clues": {
            "Down": [{"number": 1, "clue": "It moos"}, ["2", "Small child"]],
            "Across": [[1, "<i>Pet</i>"], [3, "Not dry"]],
        },
    }
    assert pairs(json.dumps(puzzle)) == pairs(f"ipuz({json.dumps(puzzle)})") == PUZZLE
    del puzzle["solution"]
    with pytest.raises(UserError, match="lacks its solution"):
        pairs(json.dumps(puzzle))


def test_xd():
    clues = "A1. {/Pet/} ~ CAT\nA3. Not dry ~ WET\n\nD1. It moos ~ COW\nD2. Small child ~ TOT\n"
    assert pairs(f"Title: Tiny\n\n\nCAT\nO#O\nWET\n\n\n{clues}") == PUZZLE


ALIASES = "a0: &a0 [x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(40))
REFUSED = {
    "no entries": (lambda: b" \n\n", "a.csv"),
    "a PDF": (lambda: b"%PDF-1.4", "a.csv"),
    "Save it as .xlsx": (lambda: b"\xd0\xcf\x11\xe0", "a.xls"),
    "not text": (lambda: bytes(range(32)) * 9 + b"\0", "a.txt"),
    "Anki deck is damaged": (lambda: archive({"collection.anki2": ""}), "a.apkg"),
    "file is damaged": (lambda: workbook(A=[["a"]])[:900], "a.xlsx"),
    "workbook is damaged": (lambda: archive({"xl/workbook.xml": "?"}), "a.xlsx"),
    "Unpacked": (lambda: archive({"xl/sheet.xml": bytes(MAX_UNPACKED + 1)}), "a.xlsx"),
    "line 2: This is not valid JSON": (lambda: '{"a": "b",\n"c" "d"}', "a.json"),
    "nested more than": (lambda: "[" * 100_000, "a.json"),
    "nested more": (lambda: "a: " + "[" * 100, "a.yaml"),
    "aliases included": (lambda: ALIASES, "a.yaml"),
    "20 MB": (lambda: bytes(MAX_BYTES + 1), "a.csv"),
    "200,000 entries": (lambda: "ab,cd\n" * (MAX_ROWS + 1), "a.csv"),
}


@pytest.mark.parametrize("cause", REFUSED)
def test_what_cannot_be_read_names_the_cause(cause):
    content, name = REFUSED[cause]
    with pytest.raises(UserError, match=cause):
        parse_list(content(), name)


def test_other_peoples_lists_read_as_their_index_says_and_make_boards():
    folder = outside_files("wordlists")
    text = (folder / "INDEX.tsv").read_text(encoding="utf-8")
    index = list(csv.DictReader(text.splitlines(), delimiter="\t", quoting=csv.QUOTE_NONE))
    assert index
    for row in index:
        found = read_list(folder / row["file"])
        first = found.entries[0]
        assert (str(len(found.entries)), first.answer, first.clue) == (
            row["entries"],
            row["first answer"],
            row["its clue"],
        )
        assert board_faults(make_board(found, BoardOptions(seed=1)).board) == [], row["file"]
