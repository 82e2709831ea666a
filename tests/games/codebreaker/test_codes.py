from itertools import product
from random import Random

import pytest

from worldhost.games.codebreaker import codes
from worldhost.games.codebreaker.codes import Puzzle

XY34 = Puzzle(5, tuple("XY34"))


def test_all_243_by_243_marks_agree_with_the_digits_of_their_numbers():
    for code, guess in product(range(243), repeat=2):
        same = [code // 3**place % 3 == guess // 3**place % 3 for place in range(5)]
        spelled = [tuple("ABC"[number // 3**place % 3] for place in range(5)) for number in (code, guess)]
        assert [sign == "C" for sign in codes.mark(*spelled)] == same


@pytest.mark.parametrize(
    "text",
    ["XXXY3 from X Y 3 4", "xxxy3 FROM xy34", "X X X Y 3 from x, y, 3, 4", "X/X/X/Y/3 from: X Y 3 4 x"],
)
def test_a_code_as_people_type_it(text):
    assert codes.read_code(text) == (tuple("XXXY3"), XY34)


@pytest.mark.parametrize(
    "line",
    ["///X///X///4///3///3///", "//X///X///4///3///3///", "X///X///4///3///3", "/// x /// x ///4///3///3"],
)
def test_the_original_notation_also_when_a_chat_has_eaten_slashes(line):
    assert codes.is_slashed(line)
    assert codes.read_guess(line, XY34) == tuple("XX433")


@pytest.mark.parametrize("line", ["hello", "XX43", "XX4333", "XX435", "x x 4 3 3 maybe", "and/or", ""])
def test_other_chat_is_no_guess(line):
    assert not codes.is_slashed(line)
    assert codes.bare_guess(line, XY34) is None


@pytest.mark.parametrize("seed", range(20))
def test_the_count_of_possible_codes_is_that_of_trying_them_all(seed):
    rng = Random(seed)
    symbols, length = tuple("ABCDE"[: rng.randint(2, 5)]), rng.randint(3, 5)
    code, *guesses = (tuple(rng.choices(symbols, k=length)) for _ in range(rng.randint(1, 3)))
    puzzle = Puzzle(length, symbols, rng.choice([None, len(symbols) - len(set(code))]))
    marked = [(guess, codes.mark(code, guess)) for guess in guesses]
    fitting = [
        other
        for other in product(symbols, repeat=length)
        if all(codes.mark(other, guess) == marks for guess, marks in marked)
        and puzzle.false in (None, len(symbols) - len(set(other)))
    ]
    assert codes.count_codes(puzzle, codes.open_symbols(puzzle, marked)) == len(fitting)
