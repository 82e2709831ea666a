"""Chooses among the ways in which a file can be read.

Each reader offers a sheet with its `evidence`: how much of the file it explains, and by how telling a mark.
That is weighed here by how sound the entries are that come of it. A refusal competes like any other
reading, so that a sheet of questions without answers is not taken for a poor list of something else.
"""

import re
from collections.abc import Iterable
from statistics import mean

from worldhost.words.entries import Entry, ListError, WordList, refusal, sample_of
from worldhost.words.reading.columns import word_list
from worldhost.words.reading.quiz_lines import ANSWER_WORDS, is_label, round_number
from worldhost.words.reading.sheet import Hints, Sheet

_SAMPLE = 300  # entries
_BEYOND_DOUBT = 0.97  # no later reading is tried
_WITHOUT_CLUES = 0.4  # nearly any text is a list of bare words
_WITH_ROUNDS = 0.85  # "Round 1" was taken for an entry
_REFUSED = 0.3  # a table whose columns make no list
_HOLDS_ANSWER = re.compile(rf"(?i)\? +[^?]{{1,40}}$|[.:] +\(?(?:{ANSWER_WORDS})$")


def best_reading(sheets: Iterable[Sheet], source: str, hints: Hints) -> WordList:
    """The list that the sheet with most evidence makes. Of equals, the first wins."""
    # What the author says of the columns is about the reading that they were shown.
    unprompted = Hints(language=hints.language, separator=hints.separator, header=hints.header)
    weighed: list[tuple[float, Sheet, WordList | ListError]] = []
    for sheet in sheets:
        try:
            found = sheet.refusal or word_list(sheet, source, unprompted)
            weight = 1.0 if isinstance(found, ListError) or sheet.is_certain else _soundness(found)
        except ListError as error:
            found, weight = error, _REFUSED
        weighed.append((sheet.evidence * weight, sheet, found))
        if weighed[-1][0] >= _BEYOND_DOUBT:
            break
    _, sheet, found = max(weighed, key=lambda each: each[0])
    if not sheet.refusal and hints.names_columns:
        return word_list(sheet, source, hints)
    if isinstance(found, ListError):
        raise found
    whole = [entry for entry in found.entries if entry.answer and entry.clue]
    has_clues = any(entry.clue for entry in found.entries)
    if has_clues and len(whole) < len(found.entries) / 2 - 1 and not hints.separator:
        sample = sample_of((entry.answer, entry.clue) for entry in found.entries)
        raise refusal(
            "mostly_skipped", source, None, {}, count=len(whole), total=len(found.entries), sample=sample
        )
    return found


def _soundness(found: WordList) -> float:
    """From 0 to 1: the share of entries that look like an answer with its clue, and differ."""
    sample = found.entries[:: len(found.entries) // _SAMPLE + 1]
    if not sample:
        return 0.0
    if not any(entry.clue for entry in sample):
        return _WITHOUT_CLUES * mean(not _asks(entry.answer) for entry in sample)
    variety = min(len({each.answer for each in sample}), len({each.clue for each in sample})) / len(sample)
    has_rounds = any(
        round_number(text) for each in sample for text in (each.answer, each.clue) if len(text) < 12
    )
    return mean(map(_is_sound, sample)) * min(1.0, variety / 0.8) ** 2 * (_WITH_ROUNDS if has_rounds else 1)


def _is_sound(entry: Entry) -> bool:
    answer, clue = entry.answer, entry.clue
    if not (answer and clue) or is_label(answer) or answer.count(" ") > 9 or _HOLDS_ANSWER.search(clue[-60:]):
        return False
    if _asks(clue):  # a category turns up in its questions, and an answer does not
        return len(answer) < 5 or answer.lower().removesuffix("s") not in clue.lower()
    return not _asks(answer)


def _asks(text: str) -> bool:
    return "?" in text and text.count(" ") > 1
