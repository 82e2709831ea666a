"""Tells a guest which language the answers are in, if the board lacks their own."""

from collections.abc import Iterable

from worldhost.games.crosswords.board import Board
from worldhost.games.crosswords.state import Crosswords
from worldhost.games.table.facts import Arrived, LanguageChosen, Started, Told
from worldhost.games.table.step import Step, people_in
from worldhost.text import cldr
from worldhost.text.tags import main_language


def tell_language(step: Step[Crosswords]) -> None:
    """Tell them once for each board: at the start, or when they come or change their language later."""
    state, board = step.state, step.state.board
    if not (state.running and board.language):
        return
    readers: Iterable[str] = state.people
    if not any(isinstance(fact, Started) for fact in step.facts):
        readers = sorted(people_in(fact for fact in step.facts if isinstance(fact, Arrived | LanguageChosen)))
    for person in (state.people[each] for each in readers):
        key = f"answers_in {board.title}"
        if person.present and person.language and key not in person.told and _lacks(board, person.language):
            step.record(Told(person.id, key))
            step.tell(person, "answers_in", "gold", language=cldr.name_in(person.language, board.language))


def _lacks(board: Board, language: str) -> bool:
    codes = (board.language, *(code for word in board.words for code, _ in word.clues))
    return all(main_language(code) != main_language(language) for code in codes)
