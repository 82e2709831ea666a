from worldhost.clients.viewer.typed_line import TypedLine
from worldhost.wire.messages import MAX_LINE_CHARACTERS


def typed(*texts):
    entry = TypedLine()
    for text in texts:
        entry.insert(text)
    return entry


def test_a_paste_becomes_one_line_of_text():
    assert typed("one\ntwo\tthree\0\x1b\ud800").text == "one two three"


def test_an_accent_joins_its_letter_and_goes_with_it():
    entry = typed("cafe", "\u0301")
    assert entry.text == "café"
    entry.delete_to(entry.caret - 1)
    assert entry.text == "caf"


def test_a_huge_paste_is_cut_and_keeps_what_follows_the_caret():
    entry = typed("end")
    entry.move_to(0)
    entry.insert("x" * 1_000_000)
    assert len(entry.text) == MAX_LINE_CHARACTERS
    assert entry.text[entry.caret :] == "end"


def test_the_caret_moves_by_words_and_stays_in_the_line():
    entry = typed("is it Venice")
    entry.move_to(entry.previous_word)
    entry.insert("not ")
    entry.move_to(-5)
    entry.delete_to(entry.caret - 1)
    entry.delete_to(entry.next_word)
    assert entry.text == "it not Venice"


def test_history_goes_back_and_returns_to_the_unfinished_line():
    entry = TypedLine()
    for line in ("one", "two", "two"):
        entry.insert(line)
        entry.take()
    entry.insert("thr")
    seen = []
    for step in (1, 1, 1, -1, -1, -1):
        entry.recall(step)
        seen.append(entry.text)
    assert seen == ["two", "one", "one", "two", "thr", "thr"]
