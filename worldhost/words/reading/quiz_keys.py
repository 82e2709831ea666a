"""Pairs a quiz's questions with the key that follows them: once at the end, or after each round."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby
from statistics import mean

from worldhost.text.folding import answer_key
from worldhost.words.reading.quiz_lines import round_number
from worldhost.words.reading.quiz_rounds import Question, QuizRound

_Pairs = list[tuple[Question, str]]


def keyed(rounds: Sequence[QuizRound]) -> _Pairs:
    """Each question with its answer. That is "" wherever the key does not fit beyond doubt."""
    rounds = [listed for each in rounds if (listed := _listed(each)).questions]
    has_heading = any(each.is_key and not _asking(each) for each in rounds[1:])
    longest = None if has_heading else max(map(_words, rounds), default=0)
    pairs: _Pairs = []
    waiting: list[QuizRound] = []
    for is_key, group in groupby(rounds, lambda each: _tells(each, longest)):
        alike = list(group)
        pairs += _matched(waiting, alike) if is_key else []
        waiting = [] if is_key else alike
    return pairs + [(question, "") for each in waiting for question in each.questions]


def _listed(quiz_round: QuizRound) -> QuizRound:
    """The round without its introduction."""
    items = [each for each in quiz_round.questions if each.label is not None]
    if not any(each.label for each in items):
        asking = [each for each in quiz_round.questions if each.asks]
        items = asking or (quiz_round.questions if quiz_round.is_key else [])
    return QuizRound(quiz_round.heading, quiz_round.is_key, items)


def _words(quiz_round: QuizRound) -> float:
    return mean(len(each.text.split()) for each in quiz_round.questions)


def _asking(quiz_round: QuizRound) -> bool:
    return mean(each.asks for each in quiz_round.questions) >= 0.5


def _tells(quiz_round: QuizRound, longest: float | None) -> bool:
    """Whether it is a key: by its heading, or in a quiz without such headings by its short lines."""
    if _asking(quiz_round):
        return False
    return quiz_round.is_key if longest is None else 2 * _words(quiz_round) < longest


def _matched(rounds: list[QuizRound], keys: list[QuizRound]) -> _Pairs:
    names = Counter(map(_name, rounds))
    by_name = {_name(each): each for each in keys}
    if "" not in by_name and len(by_name) == len(keys) and all(names[name] == 1 for name in by_name):
        fitting = (
            _in_round(each.questions, by_name.get(_name(each), QuizRound()).questions) for each in rounds
        )
        return [pair for pairs in fitting for pair in pairs]
    told = [each for key in keys for each in key.questions]
    for meant in (rounds, list(filter(_asking, rounds))):  # house rules are numbered too
        if len(meant) == len(keys):
            return [
                pair
                for each, key in zip(meant, keys, strict=True)
                for pair in _in_round(each.questions, key.questions)
            ]
        asked = [question for each in meant for question in each.questions]
        if len(asked) == len(told) or (_counts_once(asked) and _counts_once(told)):
            return list(_in_round(asked, told))
    return [(question, "") for each in rounds for question in each.questions]


def _name(quiz_round: QuizRound) -> str:
    return round_number(quiz_round.heading) or answer_key(quiz_round.heading)


def _counts_once(items: Sequence[Question]) -> bool:
    return len({each.label for each in items if each.label}) == len(items)


def _in_round(asked: Sequence[Question], told: Sequence[Question]) -> Iterator[tuple[Question, str]]:
    """By their numbers; or in order, if there are as many of each."""
    numbered = [each for each in asked if each.label], [each for each in told if each.label]
    texts = [each.text or "".join(each.told[:1]) for each in told]
    by_number = {each.label: text for each, text in zip(told, texts, strict=True) if each.label}
    are_numbered = all(numbered) and all(map(_counts_once, numbered))
    if are_numbered and by_number.keys() & {each.label for each in asked}:
        yield from ((each, by_number.get(each.label or 0, "")) for each in asked)
    else:
        yield from zip(asked, texts if len(texts) == len(asked) else [""] * len(asked), strict=True)
