"""What a game's facts prove when it is over: its honours, and a class's report."""

from collections.abc import Iterator
from itertools import product

from worldhost.games.crosswords.state import Crosswords
from worldhost.games.table import scoring
from worldhost.games.table.honours import for_the_best
from worldhost.games.table.report import Attempt, PupilReport, Report, WordReport
from worldhost.games.table.view import Honour
from worldhost.text.wording import phrase

_SECONDS_TO_ANSWER = 5  # whoever saw a clue for less has not missed its word


def honours(state: Crosswords) -> Iterator[Honour]:
    right = _right(state)
    solved = {
        q: person for q, person in state.solved.items() if state.competes(person) and (q, person) in right
    }
    times = {
        q: state.answered[q][person] for q, person in solved.items() if person in state.answered.get(q, ())
    }
    if times:
        question = min(times, key=times.__getitem__)
        name, answer = state.name(solved[question]), state.answer(question)
        yield Honour(
            "honour_quickest", phrase("honour_seconds", name=name, answer=answer, seconds=times[question])
        )
    if solved:
        question = max(solved, key=lambda question: len(state.wall.cubes[question]))
        name, answer = state.name(solved[question]), state.answer(question)
        yield Honour("honour_longest", phrase("honour_word", name=name, answer=answer))
    yield from for_the_best(state, "honour_memory", "honour_pairs", state.pairs)


def report(state: Crosswords) -> Report:
    """Return who knew what. Only those who had a chance at a word can have missed it (rule G11)."""
    pupils, right = sorted(scoring.order(state), key=lambda pupil: pupil.name.casefold()), _right(state)
    slips: dict[tuple[int, str], tuple[str, ...]] = {}
    for question, person, line in state.near_misses:
        slips[question, person] = (*slips.get((question, person), ()), line)
    by_word: dict[int, list[Attempt]] = {question: [] for question in state.wall.words}
    by_pupil: dict[str, list[Attempt]] = {pupil.person: [] for pupil in pupils}
    for question, pupil in product(by_word, pupils):
        key = question, pupil.person
        has_typed = key in slips or pupil.person in state.answered.get(question, ())
        if key in right or has_typed or _had_time(state, *key):
            seconds, awarded = right.get(key), key in right and right[key] is None
            attempt = Attempt(pupil.person, pupil.name, question, seconds, slips.get(key, ()), awarded)
            by_word[question].append(attempt)
            by_pupil[pupil.person].append(attempt)
    for attempts in by_word.values():
        attempts.sort(key=lambda each: (not each.is_right, each.awarded, each.seconds or 0))
    return Report(
        tuple(
            WordReport(q, word.answer, word.clue, bool(by_word[q]), word.clues, attempts=tuple(by_word[q]))
            for q, word in state.wall.words.items()
        ),
        tuple(PupilReport(p.person, p.name, p.points, attempts=tuple(by_pupil[p.person])) for p in pupils),
    )


def _right(state: Crosswords) -> dict[tuple[int, str], float | None]:
    """Return each question and person who has it right, with their seconds unless a host gave it to them."""
    typed: dict[tuple[int, str], float | None] = {
        (question, person): seconds
        for question, times in state.answered.items()
        for person, seconds in times.items()
    }
    return {key: typed.get(key) for key in (*(typed.keys() - state.undone), *state.paid_words())}


def _had_time(state: Crosswords, question: int, person: str) -> bool:
    if question not in state.opened_at:
        return False
    closed_at = state.closed_at.get(question, state.finished_at or 0)
    seconds = round(state.seconds_here(person, state.opened_at[question], closed_at), 6)
    return seconds >= min(_SECONDS_TO_ANSWER, state.settings.window_seconds)
