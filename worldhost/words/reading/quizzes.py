"""Quizzes written as text: Moodle's GIFT and Aiken, and the files of trivia bots."""

import re
from collections.abc import Iterable, Iterator, Sequence
from statistics import mean

from worldhost.words.entries import Said, noted, said
from worldhost.words.reading.markup import plain
from worldhost.words.reading.sheet import FORMS, GAP, MAX_COLUMNS, Sheet, SheetRow, check_row_count

_TOP = 20_000  # characters that tell the form
_NO_WORD = re.compile(
    r"(?i)(?:true|false|wahr|falsch|vrai|faux|verdadero|falso|vero|"
    r"(?:all|none|both|neither) of (?:the above|these|them)|both [a-d] (?:and|&) [a-d])\.?"
)

_GIFT_SIGN = re.compile(r"(?<!\\)\{\s*+(?:[=~]|\d*+:\w++:|(?:T|F|TRUE|FALSE)\s*+[#}]|#\s*+=?-?\d)")
_GIFT_COMMENT = re.compile(r"(?m)^[ \t]*+(?://|\$CATEGORY:).*")
_GIFT_TITLE = re.compile(r"\s*+(?:::(?:[^:]|:(?!:))*+::)?\s*+(?:\[(?:html|moodle|plain|markdown)\])?")
_GIFT_BRACES = re.compile(r"\{([^{}]*+)\}")
_GIFT_OPTION = re.compile(r"(~?=|~)\s*+(?:%(-?[\d.]++)%)?([^=~]*+)")
# While a question is taken apart, an escaped sign is a character that no text has.
_SIGNS = "~=#{}:\\"
_HIDDEN = {sign: chr(0xFDD0 + n) for n, sign in enumerate(_SIGNS)} | {"n": " "}
_SHOWN = {0xFDD0 + n: sign for n, sign in enumerate(_SIGNS)}

_NUMBER = r"(?:\d{1,6}[.)]\s++)?"
_ASKS = re.compile(rf"(?i){_NUMBER}(?:(?:q|question|frage|pregunta|domanda|вопрос) ?\d*+ ?[:.)]|#Q )\s*+(.*)")
_TELLS = re.compile(
    r"(?i)(?:(?:(?:correct |right )?answers?|ans|correct|antwort|lösung|réponse|respuesta|risposta|ответ)"
    r" ?\d*+ ?:|\^ )\s*+(.*)"
)
_OPTION = re.compile(r"(\*?)\(?([A-Ha-h])[.):]\s*+(.*?)(\*?)")
_ABOUT = re.compile(
    r"(?i)(?:category|author|level|regexp|tip\w*+|hint|score|comment|kategorie|explanation) ?:|#|//"
)


def quiz_sheet(text: str, source: str, suffix: str) -> Sheet | None:
    """None, if the text is no quiz."""
    top = text[:_TOP]
    signs = len(_GIFT_SIGN.findall(top))
    lines = [line.strip() for line in top.split("\n") if line.strip()]
    if signs > len(lines) / 20 or suffix == ".gift":
        return questions(said("as_gift"), _gift(text), source)
    if _has_blocks(lines):
        return questions(said("as_blocks"), _blocks(text), source)
    return next(filter(None, (_one_a_line(text, lines, mark, source) for mark in "`*")), None)


def questions(form: Said, found: Iterable[tuple[int | None, str, Sequence[str]]], source: str) -> Sheet:
    """From each question's line, text and right answers."""
    sheet = Sheet(form=form, rows=[], names=["answer", "clue"])
    for line, question, answers in found:
        answers = [answer.strip() for answer in answers if answer.strip()]
        if not answers:
            sheet.notes.append(noted("skipped", "no_right_option", line, text=plain(question[:200])))
        elif _NO_WORD.fullmatch(answers[0]):
            sheet.notes.append(noted("skipped", "not_a_word", line, text=plain(question[:200])))
        else:
            sheet.rows.append(SheetRow(line, [FORMS.join(answers), question]))
        check_row_count(len(sheet.rows) + len(sheet.notes), source)
    return sheet


def _gift(text: str) -> Iterator[tuple[int, str, list[str]]]:
    text = re.sub(r"\\([~=#{}:\\n])", lambda found: _HIDDEN[found[1]], text)
    for line, written in _gift_questions(text):
        title = _GIFT_TITLE.match(written)
        pieces = _GIFT_BRACES.split(written[title.end() if title else 0 :][:20_000], maxsplit=10)
        rights = [_gift_answers(inside) for inside in pieces[1::2]]
        for gap, answers in enumerate(rights):
            # Of several gaps, the others are filled in.
            pieces[1::2] = [GAP if n == gap else "".join(each[:1]) for n, each in enumerate(rights)]
            question = "".join(pieces).strip()
            if question.endswith(GAP) and re.search(r"[?:.!>]\s*$", question.removesuffix(GAP)[-20:]):
                question = question.removesuffix(GAP).strip()
            pairs = [answer.partition("->") for answer in answers[:MAX_COLUMNS]]
            if pairs and all(arrow for _, arrow, _ in pairs):
                for left, _, right in pairs:
                    yield line, f"{question} {left.strip()}".translate(_SHOWN), [right.translate(_SHOWN)]
            else:
                yield line, question.translate(_SHOWN), [answer.translate(_SHOWN) for answer in answers]


def _gift_questions(text: str) -> Iterator[tuple[int, str]]:
    """An empty line or a new title ends a question, unless its braces are still open."""
    first, depth = 0, 0
    lines: list[str] = []
    for number, line in enumerate([*text.split("\n"), "::"], 1):
        if _GIFT_COMMENT.match(line):
            continue
        if lines and (line.startswith("::") or (depth <= 0 and not line.strip())):
            yield first, " ".join(lines)
            lines, depth = [], 0
        if line.strip():
            first = first if lines else number
            lines.append(line)
            depth += line.count("{") - line.count("}")


def _gift_answers(inside: str) -> list[str]:
    inside = re.sub(r"^\d*:\w+:", "", inside.partition("####")[0].strip())
    if truth := re.match(r"(T|F|TRUE|FALSE)\s*(?:#|$)", inside):
        return ["true" if truth[1][0] == "T" else "false"]
    if inside.startswith("#"):
        return re.findall(r"-?\d+(?:\.\d+)?", inside)[:1]
    options = _GIFT_OPTION.findall(
        inside if inside[:1] in ("=", "~") else f"~{inside}" if "=" in inside else f"={inside}"
    )
    # A share of the points marks one of several right options, or an answer that is only half right.
    full = [text for sign, weight, text in options if weight == "100" or ("=" in sign and not weight)]
    some = [text for _, weight, text in options if weight.strip("0.") and not weight.startswith("-")]
    return [re.sub(r"^\s*\[\w+\]", "", text.partition("#")[0]).strip() for text in full or some]


def _has_blocks(lines: Sequence[str]) -> bool:
    asks, tells = (sum(bool(pattern.fullmatch(line)) for line in lines) for pattern in (_ASKS, _TELLS))
    options = [found for line in lines if (found := _OPTION.fullmatch(line))]
    firsts = sum(found[2] in "Aa" for found in options)
    starred = sum(bool(found[1] or found[4]) for found in options)
    if len(options) > 1.5 * firsts > 0 and len(options) > len(lines) / 3:
        return tells + starred > 0 or firsts > 1
    enough = asks >= max(2, len(lines) / 10) or (asks == 1 and len(lines) < 4)  # a list may define "question"
    return (enough and tells + firsts > 0) or (tells > 1 and tells > len(lines) / 4)


def _blocks(text: str) -> Iterator[tuple[int, str, list[str]]]:
    """A question, then its options or its answer, or both: Aiken, MoxQuizz, OpenTriviaQA, "Q:" and "A:"."""
    first, after_gap = 0, False
    asked: list[str] = []
    told: list[str] = []
    options: dict[str, str] = {}
    for number, line in enumerate([*map(str.strip, text.split("\n")), "Q:"], 1):
        line = line[:5000]
        question = _ASKS.fullmatch(line)
        bare_option = re.fullmatch(r"()([A-H]) (.*)()", line) if told and not after_gap else None
        if not question and (found := _TELLS.fullmatch(line)):
            told.append(found[1])
        elif not question and asked and (found := _OPTION.fullmatch(line) or bare_option):
            options[found[2].lower()] = found[3]
            if found[1] or found[4]:
                told.append(found[2])
        elif question or (line and not _ABOUT.match(line)):
            if told or options:
                yield first, " ".join(asked), _block_answers(told, options)
            if told or options or question or after_gap:  # what stood alone above was a title
                asked, told, options = [], [], {}
            first = first if asked else number
            asked.append(question[1] if question else line if asked else re.sub(f"^{_NUMBER}", "", line))
        after_gap = not line


def _block_answers(told: list[str], options: dict[str, str]) -> list[str]:
    if not told and len(options) == 1:  # "A:" was the answer, and no option
        return list(options.values())
    answers = []
    for text in told:
        letters = re.findall(r"\w+", text.lower())
        if options and letters and all(letter in options for letter in letters):
            answers += [options[letter] for letter in letters]
        elif options and (found := _OPTION.fullmatch(text)):
            answers.append(options.get(found[2].lower(), found[3]))
        else:  # MoxQuizz marks the part that is enough: Konfuzius, the #sage#
            answers += [
                *re.findall("#([^#]+)#", text),
                text.replace("#", "") if text.count("#") > 1 else text,
            ]
    return answers


def _one_a_line(text: str, top: Sequence[str], mark: str, source: str) -> Sheet | None:
    """question*answer*another, perhaps after a category."""
    joint = re.escape(mark)
    markup = re.compile(rf"^{joint}|{joint}{{2}}|[\s,;|]{joint}\S|\t")
    top = [line for line in top if not line.startswith(("#", "//"))]
    marked = [line.split(mark) for line in top if mark in line[:-1] and not markup.search(line)]
    if not marked or len(marked) < 0.8 * len(top):
        return None
    has_category = (
        mean(len(cells) > 2 and len(cells[1]) > len(cells[0]) for cells in marked) > 0.8
        and mean(cells[1].count(" ") for cells in marked) > mean(cells[0].count(" ") for cells in marked) + 2
    )
    rows = []
    for number, line in enumerate(text.split("\n"), 1):
        if line.strip() and not line.lstrip().startswith(("#", "//")):
            cells = line.split(mark, MAX_COLUMNS)
            first, *rest = cells[1:] if has_category and len(cells) > 2 else cells
            rows.append(SheetRow(number, [first, FORMS.join(rest)]))
            check_row_count(len(rows), source)
    return Sheet(form=said("as_separated", name="", separator=mark), rows=rows, names=[])
