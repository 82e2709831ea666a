"""What an answer, its forms and its clue may be."""

from worldhost.text.folding import letter_count, runs
from worldhost.text.wording import Phrase, phrase_in

MAX_LETTERS = 24  # of an answer that can be played
MAX_ANSWER = 100  # characters
MAX_CLUE = 1000
MAX_FORMS = 50  # other forms of one word
MAX_LANGUAGES = 30  # of one clue


def answer_fault(answer: str) -> Phrase | None:
    """Why this can be no answer, as the end of a sentence."""
    if not answer.isalpha() and "".join(runs(answer)).isdigit():
        return phrase_in("boards", "all_digits")
    return phrase_in("boards", "one_letter") if letter_count(answer) < 2 else None
