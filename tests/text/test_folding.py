import pytest

from worldhost.text.folding import answer_key, letter_count, letters, one_line, runs


@pytest.mark.parametrize(
    ("answer", "cubes"),
    [
        ("St. Mark's", "STMARKS"),
        ("R&B", "RB"),
        ("Straße", "STRAßE"),
        ("cafe\u0301", "CAFÉ"),
        ("Hawaiʻi", "HAWAII"),
        ("ﬁsh", "FISH"),
        ("H₂O", "H2O"),
        ("soft\xadware", "SOFTWARE"),
        ("ёж", "ЁЖ"),
        ("น้ำแข็ง", ["น้ำ", "แ", "ข็", "ง"]),
    ],
)
def test_cubes(answer, cubes):
    assert letters(answer) == list(cubes)
    assert letter_count(answer) == len(cubes)


@pytest.mark.parametrize(
    ("one", "other", "same", "same_if_exact"),
    [
        ("Straße", "STRASSE", True, True),
        ("İzmir", "ızmır", True, True),
        ("ΟΔΟΣ", "οδος", True, True),
        ("café", "cafe\u0301", True, True),
        ("New York", "new-york", True, True),
        ("Café", "cafe", True, False),
        ("Łódź", "lodz", True, False),
        ("cœur", "coeur", True, False),
        ("Αθήνα", "ΑΘΗΝΑ", True, False),
        ("ёж", "еж", True, False),
        ("мой", "мои", False, False),
        ("が", "か", False, False),
    ],
)
def test_which_spellings_are_the_same(one, other, same, same_if_exact):
    assert (answer_key(one) == answer_key(other)) == same
    assert (answer_key(one, exact_accents=True) == answer_key(other, exact_accents=True)) == same_if_exact


def test_the_quick_way_for_common_letters_agrees_with_the_full_one():
    for code in range(0x20, 0x500):
        text = f"a{chr(code)}b"
        assert runs(text) == runs(text + " €"), hex(code)
        assert letter_count(text) == len(letters(text + " €")), hex(code)


def test_one_line_drops_what_cannot_be_printed():
    assert one_line(" a\tb\r\nc\x00\u202e\u200b d\xa0") == "a b c d"
