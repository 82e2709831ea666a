"""How long a board takes to play: a fit to the median of `worldhost simulate`, which is too slow for this."""

from worldhost.games.crosswords.board import Board, cubes_of

LONGEST_MINUTES = 43  # of a board for which no length is asked; half of all games take a little longer
MIN_MINUTES, MAX_MINUTES = 2, 240
PAIR_MINUTES = 1.4
PAIRS_A_WORD = 0.5  # in a game of a given length


def word_minutes(words: float, letters: float) -> float:
    return 0.26 * words + 0.02 * letters


def expected_minutes(board: Board) -> int:
    letters = sum(len(cubes_of(word, board.size)) for word in board.words)
    return max(1, round(word_minutes(len(board.words), letters) + PAIR_MINUTES * len(board.pictures)))


def most_pairs(words: int, letters: int, minutes: int | None) -> int:
    """For a game of this length, or else of the usual length at most. Any further cubes stay blank."""
    left = ((minutes or LONGEST_MINUTES) - word_minutes(words, letters)) / PAIR_MINUTES
    if minutes:
        return max(0, min(round(left), words))
    # With more, the pairs that are left after the last word take nearly as long as all the words did.
    return max(0, min(int(left), int(words * (0.72 if words >= 17 else 0.5))))
