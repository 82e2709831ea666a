import pytest

from tests.words.reading.office import NUMBERING, XLS, archive, collection, docx_xml, ods_xml, zstd
from worldhost.errors import UserError
from worldhost.words.reading import parse_list, read_list
from worldhost.words.reading.sheet import MAX_UNPACKED

LIST = [
    ("gondola", "Slim black boat with one oar"),
    ("Café", "Where to drink an espresso"),
    ("doge", "He ruled"),
]


def pairs(parts):
    return [(entry.answer, entry.clue) for entry in parse_list(archive(parts)).entries]


def test_a_word_document_with_a_table_or_with_lines():
    assert pairs({"word/document.xml": docx_xml(["Homework"], [("Word", "Meaning"), *LIST])}) == LIST
    for joint in ("\t", " – "):
        assert pairs({"word/document.xml": docx_xml(["Homework", "", *map(joint.join, LIST)])}) == LIST


def test_an_open_document_spreadsheet_with_comments_and_a_million_empty_rows():
    assert pairs({"content.xml": ods_xml(LIST)}) == LIST


def test_word_on_the_web_names_its_document_otherwise():
    assert pairs({"word/document22.xml": docx_xml([], LIST)}) == LIST


def test_a_hidden_sheet_of_an_open_document_is_passed_over():
    style = '<style:style style:name="ta2"><style:table-properties table:display="false"/></style:style>'
    hidden = ods_xml([("secret", "Not this one")] * 5).replace('table:name="Words"', 'table:style-name="ta2"')
    xml = f"<a><office:automatic-styles>{style}</office:automatic-styles>{hidden}{ods_xml(LIST)}</a>"
    assert pairs({"content.xml": xml}) == LIST


def test_words_own_numbers_and_letters_lead_to_the_key():
    asked = [(1, 0, "The ruler of Venice"), (1, 1, "king"), (1, 1, "doge")]
    asked += [(1, 0, "Its boat"), (1, 1, "gondola"), (1, 1, "punt")]
    document = docx_xml(["Our quiz", *asked, "Answers", (2, 0, "B"), (2, 0, "A")])
    assert pairs({"word/document.xml": document, "word/numbering.xml": NUMBERING}) == [
        ("doge", "The ruler of Venice"),
        ("gondola", "Its boat"),
    ]


def test_a_key_in_a_table_below_the_questions():
    document = docx_xml(["1. Who ruled?", "2. Which boat?", "Answers"], [("1", "doge"), ("2", "gondola")])
    assert pairs({"word/document.xml": document}) == [("doge", "Who ruled?"), ("gondola", "Which boat?")]


def test_columns_in_single_cells_are_not_paired_unless_they_line_up():
    with pytest.raises(UserError, match="Only 0 of 9 lines"):
        pairs({"word/document.xml": docx_xml([], [("Hund\nKatze\nMaus\nEnte\nKuh", "dog\ncat\nduck\ncow")])})


@pytest.mark.parametrize(
    ("front", "read"),
    [
        ("<ruby>川<rp>(</rp><rt>かわ</rt><rp>)</rp></ruby>", ("川", "river")),
        ("{{c1,2::Rome}} is old", ("Rome", "_____ is old")),
        ("{{c1::Canberra was {{c2::founded}}}} in 1913", ("founded", "Canberra was _____ in 1913")),
    ],
)
def test_ankis_readings_and_gaps_within_gaps(front, read):
    assert pairs({"collection.anki2": collection({1: ["Word", "Meaning"]}, [(1, front, "river")])}) == [read]


def test_an_old_workbook():
    found = read_list(XLS)
    assert [(entry.answer, entry.line) for entry in found.entries] == [("Café", 3), ("7", 4), ("TRUE", 5)]


@pytest.mark.parametrize("new", [False, True])
def test_an_anki_deck_with_several_kinds_of_note(new):
    kinds = {1: ["Word", "Sound", "Meaning"], 2: ["Meaning", "Word"], 3: ["Text", "Extra"]}
    notes = [(1, f"<b>{answer}</b>", "[sound:a.mp3]", clue) for answer, clue in LIST[:2]]
    notes += [(2, *LIST[2][::-1]), (3, "{{c1::Rome::a city}} lies on the {{c2::Tiber}}", "")]
    stub = collection({1: ["Front", "Back"]}, [(1, "Please update", "Anki")])
    parts = {
        "collection.anki2": stub,
        "collection.anki21b" if new else "collection.anki21": collection(kinds, notes, new),
    }
    assert pairs(parts) == [*LIST, ("Rome", "_____ (a city) lies on the Tiber")]


ENDLESS = """DROP TABLE notes; CREATE VIEW notes AS
    WITH RECURSIVE n(id) AS (SELECT 1 UNION ALL SELECT id + 1 FROM n) SELECT id, 1 mid, 'a' flds FROM n"""
COMPUTED = """DROP TABLE notes; CREATE TABLE notes (id, mid, flds AS (hex(zeroblob(1000000))));
    INSERT INTO notes VALUES (1, 1)"""
LAUGHS = '<!DOCTYPE a [<!ENTITY a "ha"><!ENTITY b "&a;&a;&a;&a;">]><w:p>&b;</w:p>'
REFUSED = {
    "200,000 entries": lambda: {"content.xml": ods_xml(LIST, repeated=10**12)},
    "limit of 60 MB": lambda: {"content.xml": ods_xml([("x" * 1000, "y")], repeated=100_000)},
    "200 deep": lambda: {"word/document.xml": "<w:p>" * 1000},
    "document is damaged": lambda: {"word/document.xml": LAUGHS},
    "This document is": lambda: {"content.xml": ods_xml(LIST)[:200]},
    "Unpacked": lambda: {"collection.anki21b": zstd.compress(bytes(MAX_UNPACKED + 9))},
    "deck is damaged": lambda: {"collection.anki2": collection({1: ["a"]}, [], more=ENDLESS)},
    "Anki deck is": lambda: {"collection.anki2": collection({1: ["a"]}, [], more=COMPUTED)},
}


@pytest.mark.parametrize("cause", REFUSED)
def test_what_would_grow_without_bound_is_refused(cause):
    with pytest.raises(UserError, match=cause):
        pairs(REFUSED[cause]())


def test_an_old_workbook_whose_sectors_form_a_loop_is_refused():
    data = bytearray(XLS.read_bytes())
    table = 512 + 512 * int.from_bytes(data[76:80], "little")
    data[table + 4 : table + 8] = bytes(4)
    with pytest.raises(UserError, match="damaged"):
        parse_list(bytes(data))
