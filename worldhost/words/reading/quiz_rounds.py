"""Gathers the lines of a typed quiz into rounds of questions, each with what stands beside and below it."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence

from msgspec import Struct

from worldhost.text.folding import answer_key
from worldhost.words.reading.quiz_lines import ANSWER_WORDS, QuizLine, lettered, round_number

_ASKS = re.compile(
    r"(?i)[?？¿]|___|^(?:(?:in|on|at|by|from|to|for|with) )?(?:wh(?:at|ich|o|om|ose|ere|en|y)|how|name|give"
    r"|complete|finish|true or false|we[rmn]|wie|wo|wann|welche[mnrs]?|nenne|quel(?:le)?s?|qui|combien|citez"
    r"|qué|cuál|quién|nombra|chi|quale?)\b\S*(?: \S+){2}"
)
_POINTS = re.compile(
    r"(?i) ?[(\[] ?(?:\d+|one|two) ?(?:points?|pts?|marks?|punkte?|puntos?|punt[oi])\b[^()]*[)\]]"
)
_LABELLED = re.compile(rf"(?i)(?:\s[(\[]?(?:{ANSWER_WORDS})|(?<=[?.])\s++[(\[]?[ar]) ?(?:[:=–—]|-(?= ))\s*+")
_AFTER_MARK = re.compile(r"(.*[?？][\"'”’»]?)([^?？]*)")
_BRACKETED = re.compile(r"(.*\S)\s*(?:\(((?:[^()]|\([^()]*+\))++)\)|\[([^\[\]]++)\])\.?")
# The most telling first. Of several alike, the last parts the answer from the question.
_JOINTS = [
    re.compile(rf"(.*\S{joint})(\S.*)")
    for joint in (r" *\t", r" (?:[-–—=]+>?|→) ", r"(?:\.\.\.|…|:|\w\w\.) +")
]
_BLANK = re.compile(r"(?<=\?) *+[_.…]{3,}$")  # for a pupil to write on
_WITH_ANSWER = re.compile(r"(?:\S++ ){4,}[-–—=] \S++(?: \S++){0,2}(?<![.!])")
_JOINT_SIGNS = " \t-–—=>→:|"
_CELLS = re.compile(r"[?？]\"?(?:[,;*`]|\s*[\t|][^\t|]*+[\t|]\s*[^\s|])")


class Question(Struct, gc=False):
    """Or any other paragraph: only its round shows what it is."""

    line: int
    text: str
    label: int | None
    told: list[str] = []  # answers with a label or a mark
    options: dict[str, str] = {}
    below: list[QuizLine] = []  # lines without a label

    @property
    def asks(self) -> bool:
        """Whether it is marked or worded as a question. A table's row, with further cells, is not."""
        return bool(
            self.told or self.label == 0 or (_ASKS.search(self.text) and not _CELLS.search(self.text))
        )

    @property
    def may_ask(self) -> bool:
        """Also if it has only a number, or a dash and a few words at its end."""
        return self.asks or self.label is not None or bool(_WITH_ANSWER.fullmatch(self.text))


class QuizRound(Struct):
    heading: str = ""
    is_key: bool = False  # its heading, or one above, says that answers follow
    questions: list[Question] = []


def quiz_rounds(lines: Iterable[QuizLine]) -> list[QuizRound]:
    """A heading, or a number lower than the last, begins a round."""
    rounds, last, seen = [QuizRound()], 0, set[str]()
    for line in lines:
        current = rounds[-1]
        above = current.questions[-1] if current.questions else None
        if line.kind in ("heading", "key"):
            # The rounds of a key bear the headings of the quiz again. A new one begins more questions.
            name = round_number(line.text) or answer_key(line.text)
            goes_on = current.is_key and (name in seen or not current.questions)
            rounds.append(QuizRound(line.text, line.kind == "key" or goes_on))
            seen.add(name)
            last = 0
        elif not above or not _joins(above, line):
            if line.label and line.label < last:
                rounds.append(current := QuizRound(_title_at_end(above) if above else "", current.is_key))
            last = line.label or last
            text = f"{line.letter.upper()}. {line.text}" if line.letter else line.text
            current.questions.append(Question(line.line, text, line.label))
    questions = [question for each in rounds for question in each.questions]
    firsts = Counter("".join(each.options) == "a" for each in questions if each.below or each.options)
    for question in questions:
        _tidy(question, a_is_label=firsts[True] > firsts[False])
    return [each for each in rounds if each.questions]


def _title_at_end(question: Question) -> str:
    """The line before a new round's first number, unless that is a numbered question itself."""
    return question.below[-1].text if question.below else "" if question.label else question.text


def _joins(question: Question, line: QuizLine) -> bool:
    """Adds the line to the question above it, if it belongs there."""
    if line.kind == "answer":
        if line.label and question.label not in (None, 0, line.label):
            return False
        question.told.append(line.text)
    elif line.kind == "option":
        if line.letter in question.options:  # of a question that was not recognised
            return False
        question.options[line.letter] = line.text
        question.told += [line.letter] if line.is_marked else []
    elif line.label is not None:
        return False
    elif question.told == [""]:  # "Answer:" stood alone on its line
        question.told = [line.text]
    elif question.told or question.options:
        # OpenTriviaQA's options follow the answer.
        return bool(question.told and not line.after_gap and re.match(r"[A-H] (?!.*\?)", line.text))
    elif not question.below and _goes_on(question, line):
        is_category = (
            question.text.count(" ") < 3 and question.text[-1:].isalpha() and line.text[:1].isupper()
        )
        question.text = f"{question.text}{':' * is_category} {line.text}".strip()
    elif _stands_alone(line, question):
        return False
    else:
        question.below.append(line)
    return True


def _stands_alone(line: QuizLine, above: Question) -> bool:
    """Whether a line without a label is a paragraph of its own, and no answer to the one above."""
    text = line.text
    if above.label is not None and not above.below and not line.after_gap:
        return "?" in text and text.count(" ") > 4  # "Who Framed Roger Rabbit?" is an answer here
    if _ASKS.search(text) or ("?" in above.text[:-1] and _WITH_ANSWER.fullmatch(text)):
        return True
    if above.below:
        return text.count(" ") > 4 or len(above.below) > 8
    takes_answer = above.text.count(" ") > 4 and above.text[-1] not in ".!" and not line.after_gap
    return above.label is None and not above.asks and not (takes_answer and text.count(" ") < 4)


def _goes_on(question: Question, line: QuizLine) -> bool:
    text = question.text
    if not text:
        return True
    if line.after_gap or "?" in text or len(text) > 1000:
        return False
    is_wrapped = len(text) > 50 and text[-1] not in ".:)]" and line.text[:1].islower()
    return is_wrapped or (question.label is not None and "?" in line.text)


def _tidy(question: Question, *, a_is_label: bool) -> None:
    text = _BLANK.sub("", _POINTS.sub("", question.text).strip())
    if found := _LABELLED.search(text):
        answer = text[found.end() :]
        question.told.append(answer.rstrip(".")[:-1] if set(found[0]) & set("([") else answer)
        text = text[: found.start()].rstrip(_JOINT_SIGNS)
    if not question.options:
        text, options = lettered(text)
        question.options = dict(options)
    if len(question.options) == 1 and not question.told:  # "A. Milne" is no option
        letter, answer = question.options.popitem()
        question.told = [answer if letter == "a" and a_is_label else f"{letter.upper()}. {answer}"]
    question.text, question.told = text, [each for each in question.told if each.strip("_.… ")]
    together = [line for n, line in enumerate(question.below) if not (n and line.after_gap)]
    if (
        len(together) > 2
        and together == question.below[: len(together)]
        and all(len(each.text) < 40 for each in together)
    ):
        question.options = {letter: line.text for letter, line in zip("abcdefgh", together, strict=False)}
        question.told += [line.text for line in together if line.is_marked]
        question.below = []


def beside(text: str) -> tuple[str, str]:
    """A question and the answer that follows on its line, or ""."""
    if _CELLS.search(text):
        return text, ""
    if found := _AFTER_MARK.fullmatch(text):
        asked, answer = found[1], found[2].lstrip(_JOINT_SIGNS + ".…_")
        if (hint := re.match(r"(\([^()]*\))[\s–—=-]+(?=\S)", answer)) and not answer.endswith(")"):
            asked, answer = f"{asked} {hint[1]}", answer[hint.end() :]  # "Who? (surname) Austen"
        return asked, answer
    splits = [joint.fullmatch(text) for joint in _JOINTS]
    found = next(filter(None, (*splits[:2], _BRACKETED.fullmatch(text), splits[2])), None)
    return (found[1].rstrip(_JOINT_SIGNS), found[found.lastindex or 0]) if found else (text, "")


def right_answers(told: Sequence[str], options: dict[str, str]) -> list[str]:
    """The answers as they go on a board: an option for its letter, and without what only explains them."""
    answers = []
    for text in map(_bare, told):
        letters = re.findall(r"\w+", text.lower())
        if options and letters and all(letter in options for letter in letters):
            answers += [options[letter] for letter in letters]
        elif options and (found := re.match(r"\(?([A-Ha-h])(?:[.):]| [-–(])", text)):
            answers.append(options.get(found[1].lower(), text[found.end() :]))
        else:  # MoxQuizz marks the part that is enough: Konfuzius, the #sage#
            answers += [
                *re.findall("#([^#]+)#", text),
                text.replace("#", "") if text.count("#") > 1 else text,
            ]
    return [answer for answer in answers if answer]


def _bare(answer: str) -> str:
    answer = _POINTS.sub("", answer).strip(" \t_")
    if found := re.fullmatch(r"\(((?:[^()]|\([^()]*+\))++)\)\.?|\[([^\[\]]++)\]\.?", answer):
        answer = found[1] or found[2]
    answer = re.sub(r"(?:(?<=[^\W\d_]{4})\.| [-–—]) (?![^()]*\))(?:\S+ ){2}.*", "", answer)
    answer = re.sub(r"(?:(?<=\w{2})|(?<=[)\"”]))\.$", "", answer).strip()
    found = re.fullmatch(r"[\"“„«]([^\"“”]+)[\"”“»]", answer)
    return found[1].strip() if found else answer
