"""Reads a quiz as people type it, in three ways: answers below their questions, beside them, or in a key.

Aiken, MoxQuizz and OpenTriviaQA are of the first kind.
"""

import re
from collections.abc import Callable, Iterator, Sequence
from statistics import mean
from typing import NamedTuple

from msgspec.structs import replace

from worldhost.text.folding import answer_key
from worldhost.words.entries import noted, refusal, said
from worldhost.words.reading.quiz_keys import keyed
from worldhost.words.reading.quiz_lines import quiz_lines
from worldhost.words.reading.quiz_rounds import Question, QuizRound, beside, quiz_rounds, right_answers
from worldhost.words.reading.quizzes import questions
from worldhost.words.reading.sheet import Sheet, check_row_count

_GLANCE = 30_000  # characters: a longer text is read on only if they hold questions
_EVIDENCE = 0.95  # a table that fits as well has columns, which the author can choose among
_UNANSWERED = 0.5  # for questions alone: more than for a table of which half is unsound
_PROSE = 0.3  # a paragraph that is passed over, beside a question that is
_WEAK = 0.6  # an answer that stands elsewhere than the rest, or a question that is only numbered
_CATEGORY = re.compile(r"(?:[^:?]{2,30}:|\[[^\]]{2,30}\]|[^:?]{2,30}? [-–—]) +(?=[^a-z\"“'](?:\S* ){2}.*\?$)")
_LEANS_ON_CATEGORY = re.compile(r"(?i)\b(?:which|what|this) one\b|\b(?:it|its|he|she|his|her|they)\b")
_CHOICES = re.compile(r"(?:[^|/]+(?:\|+|/)){2,}[^|/]+")
_RULES = re.compile(r"(?i)\b(?:rules|instructions|how to play|regeln|spielregeln|règles|reglas|regole)\W*$")


class _Answered(NamedTuple):
    question: Question
    text: str
    answers: list[str]
    weight: float  # as evidence


def quiz_sheets(text: str, source: str) -> Iterator[Sheet]:
    if len(text) > _GLANCE:
        top = [
            question.asks for each in quiz_rounds(quiz_lines(text[:_GLANCE])) for question in each.questions
        ]
        if 10 * sum(top) <= len(top):
            return
    rounds = [each for each in quiz_rounds(quiz_lines(text)) if not _is_rules(each)]
    paragraphs = [question for each in rounds for question in each.questions]
    asking = [each for each in paragraphs if each.asks]
    check_row_count(len(asking), source)
    asked = _asked(paragraphs)
    places = {each.line for each in asked}
    passed_over = [
        noted("note", "beside_the_list", each.line, text=each.text)
        for each in paragraphs
        if each.line not in places and each.text.count(" ") > 4
    ]
    prose = _PROSE * (len(paragraphs) - len(asked))
    for form, answered in (
        ("as_blocks", _answered(asked, _below, _beside, _WEAK if _answers_lead(paragraphs) else 1)),
        ("as_beside", _answered(asked, _beside, _right_below, 1)),
        ("as_keyed", [_Answered(q, q.text, right_answers([a], q.options), 1) for q, a in keyed(rounds)]),
    ):
        answered = _without_repeats(answered)
        if answered and 2 * sum(bool(each.answers) for each in answered) >= len(answered):
            sheet = questions(said(form), _rows(answered), source)
            weight = sum(each.weight for each in answered if each.answers)
            sheet.notes += passed_over if form != "as_keyed" else []
            yield replace(sheet, evidence=_EVIDENCE * weight / (len(answered) + prose), is_certain=True)
    if unanswered := [each for each in asked if each.asks and not each.told]:
        first = unanswered[0]
        evidence = _UNANSWERED * len(unanswered) / (len(asking) + _PROSE * (len(paragraphs) - len(asking)))
        yield Sheet.refusing(refusal("no_answers", source, first.line, {}, text=first.text), evidence)


def _asked(paragraphs: Sequence[Question]) -> list[Question]:
    labels = [each.label for each in paragraphs if each.asks]
    if 2 * labels.count(None) < len(labels):  # where questions have numbers, "Are you ready?" has none
        return [each for each in paragraphs if each.told or each.label is not None]
    first = next((n for n, each in enumerate(paragraphs) if each.asks), len(paragraphs))
    return [each for n, each in enumerate(paragraphs) if each.may_ask or (each.below and n > first)]


def _is_rules(quiz_round: QuizRound) -> bool:
    return bool(_RULES.search(quiz_round.heading[-40:])) and not any(
        each.asks for each in quiz_round.questions
    )


def _answers_lead(paragraphs: Sequence[Question]) -> bool:
    """Whether each answer may stand above its question: then the last question has none below."""
    first = next((n for n, each in enumerate(paragraphs) if each.asks), 0)
    if not first or paragraphs[first].label is not None or len(paragraphs[first - 1].text) > 30:
        return False
    return paragraphs[-1].asks and not (paragraphs[-1].below or paragraphs[-1].told)


def _below(question: Question) -> tuple[str, str]:
    return question.text, question.below[0].text if question.below and not question.options else ""


def _right_below(question: Question) -> tuple[str, str]:
    """After an empty line, it may be the name of the next round."""
    return _below(question) if question.below and not question.below[0].after_gap else ("", "")


def _beside(question: Question) -> tuple[str, str]:
    text, answer = beside(question.text)
    is_remark = answer.count(" ") > 2 and answer.endswith("!")
    return text, "" if is_remark else answer


_Place = Callable[[Question], tuple[str, str]]


def _answered(asked: Sequence[Question], usual: _Place, other: _Place, trust: float) -> list[_Answered]:
    found = []
    for question in asked:
        weight = 1 if question.asks else _WEAK if question.text.count(" ") > 2 else 0
        if question.told:
            found.append(
                _Answered(question, question.text, right_answers(question.told, question.options), 1)
            )
            continue
        text, answer = usual(question)
        if not answer:
            (text, answer), weight = other(question), weight * _WEAK
        answers = right_answers([answer], question.options)
        if not answers or answers[0].partition("(")[0].count(" ") > 9:
            text, answers = question.text, []
        elif not question.asks and len(answers[0]) > len(text):  # a term with its meaning
            weight = 0
        found.append(_Answered(question, text, answers, weight * trust))
    choices = sum(bool(_CHOICES.fullmatch("".join(each.answers))) for each in found if not each.question.told)
    return [] if choices > len(found) / 2 else found


def _without_repeats(answered: list[_Answered]) -> list[_Answered]:
    """Many a quiz gives its questions twice: alone for the teams, and then with their answers."""
    known = {answer_key(each.text) for each in answered if each.answers}
    return [each for each in answered if each.answers or answer_key(each.text) not in known]


def _rows(answered: Sequence[_Answered]) -> Iterator[tuple[int, str, list[str]]]:
    """Without the category before each question, unless the question needs it."""
    categories = [_CATEGORY.match(each.text) for each in answered]
    are_usual = mean(map(bool, categories)) > 0.5
    for each, category in zip(answered, categories, strict=True):
        is_spare = category and are_usual and not _LEANS_ON_CATEGORY.search(each.text)
        yield each.question.line, each.text[category.end() if category and is_spare else 0 :], each.answers
