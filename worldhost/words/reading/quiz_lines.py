"""Tells what each line of a typed quiz is: a heading, an option, an answer with its label, or plain text."""

import re
from collections.abc import Iterator
from typing import Literal

from msgspec import Struct

from worldhost.words.reading.markup import without_markdown

ANSWER_WORDS = (
    "(?:(?:the )?correct |right |richtige |bonne )?"
    "(?:answers?|ans|solution|correct|antwort|lösung|réponse|respuesta|solución|risposta|soluzione|resposta"
    "|antwoord|odpowiedź|ответ)(?: correcta| corretta| esatta)?"
)
MAX_LINE = 2000  # characters that are looked at

_QUESTION_WORDS = "q|qn|question|frage|pregunta|domanda|pergunta|vraag|pytanie|вопрос"
_LABEL = re.compile(
    rf"(?i)(?:(?:{_QUESTION_WORDS}) ?[#.]? ?(?P<asked>\d{{1,4}})(?: ?[.:)–—-]+|\s|$)"
    r"|[(#]?(?:\d{1,2}\.(?=\d+\.?\s))?(?P<number>\d{1,4})(?:\.?\)|\.(?!\d)|:(?!\d)| ?[–—-](?!\d)|\t)"
    rf"|(?:{_QUESTION_WORDS}|[fpd](?=:.*\?)|bonus(?: question)?|tie[ -]?break(?:er)?(?: question)?) ?:"
    r"|q[.)]|(?:q|question) [–—-]|#Q )"
    rf"\s*+(?:(?:{_QUESTION_WORDS}) ?:\s*+)?"
)
_IS_LABEL = re.compile(rf"(?i)(?:{_QUESTION_WORDS}|a|{ANSWER_WORDS}) ?(?:\d+$|:)")
_BARE_NUMBER = re.compile(r"(\d{1,3}) +(?=\S)")
_TELLS = re.compile(
    rf"(?i)[(\[]?(?:(?:{ANSWER_WORDS}) ?(?P<number>\d*+) ?(?:[:=–—.]-?|-(?= )| is:? |\t|$)"
    r"|[ar] ?(?P<short>\d++) ?[:.)–—-]|a ?[=–—]|a -|r ?[:.]|\^ |[=-]+>|[→⇒➜➡►👉✅=]\ufe0f?)\s*+"
)
_OPTION = re.compile(r"(\*?)\(?([A-Ha-h])(?:[):]\s*+|\.\s++|\.(?=\w\w))(.*)")
_NEXT_OPTION = re.compile(r"[\s,;]\(?([A-Ha-h])[.)] ")
_RIGHT = re.compile(r"(?i)^\[x\] |^\*|\*$|[✓✔✅]\ufe0f?|[(\[](?:correct|right|richtig|correcta?)[)\]]$")
_BULLET = re.compile(r"(?:[-*•+–◦·]\s++|>++\s*+)++(?:\[ \] )?")
_BOLD_END = re.compile(r"(?<=\s)(\*\*|__)([^*_?]++)\1\.?$")
_HIDING = re.compile(r"(?i)<summary>[^<]*+</summary>|</?(?:details|summary|b|i|em|strong|p|br ?/?)>|^>!|!<$")
_SPOILER = re.compile(r"(?:\|\||>!)(\S[^|!]*+)(?:\|\||!<)$")
_ROUND = re.compile(
    r"(?i)(?:round|part|section|runde|teil|manche|partie|ronda|parte|turno|раунд|тур) "
    r"(\d+|[ivx]+|[a-h]|one|two|three|four|five|six|seven|eight|nine|ten)\b|(\d+)\. runde\b"
)
_ANSWERS = (
    "answers|answer (?:key|sheet)|solutions|antworten|lösungen|auflösung|réponses|corrigé|respuestas"
    "|soluciones|risposte|soluzioni|respostas|antwoorden|odpowiedzi|ответы"
)
_KEY = re.compile(rf"(?i)(?<!with )(?<!and )(?<!& )(?<!mit )(?<!und )\b(?:{_ANSWERS})\b|^key:?$")
_KEY_BEGINS = re.compile(
    rf"(?i)([^?:]{{0,30}}(?:{_ANSWERS}|key)[^?:]{{0,30}}|round \d[^?:]*+):\s*+(\(?1\W.*2\W.*)"
)
_NEXT_NUMBER = re.compile(r"(?:^|[\s,;|]++)\(?(\d{1,3})(?:\.(?!\d)|[):=]| ?[–-])\s*+")
_ABOUT = re.compile(
    r"(?i)(?:category|author|level|regexp|tip\w*+|hint|score|comment|kategorie|explanation|source|note"
    r"|fun fact|difficulty|points) ?:|//"
)
_ORNAMENT = re.compile(r"[-=_*~`|:.…\s]*")


class QuizLine(Struct, gc=False):
    line: int
    kind: Literal["heading", "key", "option", "answer", "text"]  # a key is the heading above the answers
    text: str
    after_gap: bool = False
    label: int | None = None  # the number before a text; 0 for "Q:"
    letter: str = ""  # of an option
    is_marked: bool = False  # as the right option


def quiz_lines(text: str) -> Iterator[QuizLine]:
    after_gap, last = False, 0
    for number, written in enumerate(text.split("\n"), 1):
        written = _HIDING.sub("", written[:MAX_LINE].replace("\xa0", " ")).strip()
        if _ORNAMENT.fullmatch(written):
            after_gap = True
            continue
        for line in _parts(number, written, last):
            line.after_gap, after_gap, last = after_gap, False, line.label or last
            yield line


def is_label(text: str) -> bool:
    """Whether it is "Q1" or "Question 2", or begins with "Answer:"."""
    return bool(_IS_LABEL.match(text))


def round_number(heading: str) -> str:
    found = _ROUND.search(heading)
    return (found[1] or found[2]).lower() if found else ""


def lettered(text: str) -> tuple[str, list[tuple[str, str]]]:
    """A text without the options that stand in it ("a) Mars b) Venus"), and those with their letters."""
    before, *rest = _NEXT_OPTION.split(f" {text}")
    letters = "".join(rest[::2]).lower()
    if len(letters) < 2 or letters not in "abcdefgh":
        return text, []
    return before.strip(), [
        (letter, each.strip(" ,;\t")) for letter, each in zip(letters, rest[1::2], strict=True)
    ]


def _parts(number: int, written: str, last: int) -> Iterator[QuizLine]:
    """What one line holds. `last` is the number of the question before."""
    is_heading = bool(re.match(r"#+(?!Q |\d)", written))
    written = written.lstrip("# ") if is_heading else written
    if written[:1] == "|" == written[-1:] and written[:2] != "||":  # a row of a Markdown table
        written = "\t".join(map(str.strip, written[1:-1].split("|")))
    if bullet := _BULLET.match(written):
        written = written[bullet.end() :]
    written = _SPOILER.sub(r"**\1**", written)
    bold = _BOLD_END.search(f" {written}")
    if bold and written.count(" ") - bold[2].count(" ") > 2 and not _OPTION.match(written):
        written = f"{written[: bold.start() - 1].rstrip()}\t{bold[2]}"
    text = without_markdown(without_markdown(written)).strip()
    if found := _KEY_BEGINS.fullmatch(text):
        yield QuizLine(number, "key", found[1])
        text = found[2]
    if several := _numbered(text):
        yield from (QuizLine(number, "text", each, label=label) for label, each in several)
    elif (options := lettered(text))[1] and not options[0]:
        yield from (_option(number, letter, each) for letter, each in options[1])
    elif text and not _ABOUT.match(text):
        line = _line(number, text, is_heading, last)
        line.is_marked |= bool(bold) and (line.kind == "option" or bool(bullet))
        yield line


def _line(number: int, text: str, is_heading: bool, last: int) -> QuizLine:
    label, told = _LABEL.match(text), _TELLS.match(text)
    rest = text[told.end() :] if told else ""
    if "?" not in text and len(text) < 80:
        is_round = _ROUND.match(text) and not text.endswith(".")
        is_title = is_heading or is_round or (not label and not rest and text.count(" ") < 6)
        if is_title and _KEY.search(text) and (is_heading or not text.endswith((".", "!"))):
            return QuizLine(number, "key", text)
        if is_round or (is_heading and not told and not (label and (label["asked"] or text.count(" ") > 4))):
            return QuizLine(number, "heading", text)
    if told:
        rest = rest[:-1] if text[0] in "([" and rest.endswith((")", "]")) else rest
        return QuizLine(number, "answer", rest, label=int(told["number"] or told["short"] or 0) or None)
    if label and (label["number"] is None or text[label.end() :]):
        return QuizLine(
            number, "text", text[label.end() :], label=int(label["asked"] or label["number"] or 0)
        )
    if found := _OPTION.fullmatch(text):
        return _option(number, found[2].lower(), found[1] + found[3])
    # "3 Which river" is the third question, but "3 Musketeers" below it is its answer.
    if (
        (found := _BARE_NUMBER.match(text))
        and int(found[1]) in (1, last + 1)
        and not text[found.end()].islower()
    ):
        return QuizLine(number, "text", text[found.end() :], label=int(found[1]))
    plain = _RIGHT.sub("", text).strip() if len(text) < 60 else text
    return QuizLine(number, "text", plain, is_marked=plain != text)


def _option(number: int, letter: str, text: str) -> QuizLine:
    plain = _RIGHT.sub("", text).strip()
    return QuizLine(number, "option", plain, letter=letter, is_marked=plain != text.strip())


def _numbered(text: str) -> list[tuple[int, str]]:
    """The entries of a key that stand on one line: "1. Danube 2. Oak"."""
    before, *rest = _NEXT_NUMBER.split(text)
    numbers = list(map(int, rest[::2]))
    count_up = len(numbers) > 1 and numbers == list(range(numbers[0], numbers[0] + len(numbers)))
    if before or "?" in text or not count_up:
        return []
    return list(zip(numbers, rest[1::2], strict=True))
