"""Moodle's XML export of a question bank."""

import re
from collections.abc import Iterator
from xml.etree import ElementTree

from worldhost.errors import UserError
from worldhost.words.entries import said
from worldhost.words.reading.quizzes import best_paid, gift_rows, questions
from worldhost.words.reading.sheet import MAX_VALUES, Sheet, if_damaged

_QUIZ = re.compile(r"\s*+(?:<\?xml[^>]*+>\s*+)?(?:<!--(?:[^-]|-(?!->))*+-->\s*+)*+<quiz[\s>]")


def is_moodle(text: str) -> bool:
    """A file with a DOCTYPE, which could declare entities without end, is not."""
    return bool(_QUIZ.match(text[:5000]))


def moodle_sheet(text: str, source: str) -> Sheet:
    if text.count("<") > MAX_VALUES:
        raise UserError(said("over_values", most=MAX_VALUES), source)
    with if_damaged("damaged_document", source):
        quiz = ElementTree.fromstring(text.strip())
    rows = (row for question in quiz.iterfind("question") for row in _rows(question))
    return questions(said("as_moodle"), ((None, *row) for row in rows), source)


def _rows(question: ElementTree.Element) -> Iterator[tuple[str, list[str]]]:
    kind, asked = question.get("type"), question.findtext("questiontext/text", "").strip()
    if kind in ("cloze", "multianswer"):
        yield from gift_rows(asked)
    elif pairs := question.findall("subquestion"):
        for pair in pairs:
            if left := pair.findtext("text", "").strip():  # one without is a wrong option
                yield f"{asked} {left}", [pair.findtext("answer/text", "")]
    elif kind not in ("category", "description"):
        shares = [
            (each.get("fraction", "0"), each.findtext("text", "")) for each in question.iterfind("answer")
        ]
        yield asked, [text.strip("*") for text in best_paid(shares)]
