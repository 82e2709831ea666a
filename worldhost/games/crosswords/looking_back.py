"""What a game's facts prove when it is over: its honours, and a class's report."""

import math
from collections.abc import Iterator

from worldhost.games.crosswords.state import Crosswords
from worldhost.games.table import course, scoring
from worldhost.games.table.report import Attempt, PupilReport, Report, WordReport
from worldhost.games.table.view import Honour
from worldhost.text.wording import phrase

_NAMES_HONOURED = 2


def honours(state: Crosswords) -> Iterator[Honour]:
    words = state.wall.words
    solved = {question: person for question, person in state.solved.items() if state.competes(person)}
    times = {
        q: state.answered[q][person] for q, person in solved.items() if person in state.answered.get(q, ())
    }
    if times:
        question = min(times, key=times.__getitem__)
        name, answer = state.name(solved[question]), words[question].answer
        yield Honour(
            "honour_quickest", phrase("honour_seconds", name=name, answer=answer, seconds=times[question])
        )
    if solved:
        question = max(solved, key=lambda question: len(state.wall.cubes[question]))
        name, answer = state.name(solved[question]), words[question].answer
        yield Honour("honour_longest", phrase("honour_word", name=name, answer=answer))
    if pairs := {person: count for person, count in state.pairs.items() if state.competes(person)}:
        most = max(pairs.values())
        names = [state.name(person) for person, count in pairs.items() if count == most]
        yield Honour(
            "honour_memory", phrase("honour_pairs", names=course.few(names, _NAMES_HONOURED), count=most)
        )


def report(state: Crosswords) -> Report:
    pupils = sorted(scoring.order(state), key=lambda pupil: pupil.name.casefold())
    slips: dict[tuple[int, str], tuple[str, ...]] = {}
    for question, person, line in state.near_misses:
        slips[question, person] = (*slips.get((question, person), ()), line)

    def attempt(question: int, person: str) -> Attempt:
        seconds = state.answered.get(question, {}).get(person)
        return Attempt(person, state.name(person), question, seconds, slips.get((question, person), ()))

    def by_time(question: int) -> tuple[Attempt, ...]:
        attempts = (attempt(question, pupil.person) for pupil in pupils)
        return tuple(sorted(attempts, key=lambda each: math.inf if each.seconds is None else each.seconds))

    asked = sorted(state.opened_at)
    return Report(
        tuple(
            WordReport(q, word.answer, word.clue, q in asked, word.clues, attempts=by_time(q))
            for q, word in state.wall.words.items()
        ),
        tuple(
            PupilReport(p.person, p.name, p.points, attempts=tuple(attempt(q, p.person) for q in asked))
            for p in pupils
        ),
    )
