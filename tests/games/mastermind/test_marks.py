from collections import Counter
from itertools import product
from random import Random
from statistics import mean

import pytest

from worldhost.games.mastermind.marks import Possible, mark
from worldhost.games.mastermind.solver import Solver

CODES = list(product(range(3), repeat=5))


def by_knuths_formula(code, guess):
    placed = len([spot for spot in range(5) if code[spot] == guess[spot]])
    return placed, (Counter(code) & Counter(guess)).total() - placed


def test_all_243_by_243_marks_agree_with_a_second_method():
    for code, guess in product(CODES, repeat=2):
        assert mark(code, guess) == by_knuths_formula(code, guess)


@pytest.mark.parametrize("seed", range(20))
def test_the_possible_codes_are_those_that_trying_them_all_leaves(seed):
    rng = Random(seed)
    every = list(product(range(count := rng.randint(2, 6)), repeat=5))
    code, *guesses = rng.choices(every, k=rng.randint(1, 4))
    marked = [(guess, mark(code, guess)) for guess in guesses]
    fitting = [other for other in every if all(mark(other, guess) == marks for guess, marks in marked)]
    possible = Possible(count, marked)
    assert (len(possible), sorted(possible.sample(len(every), rng))) == (len(fitting), fitting)


def guesses_for(code, solver, known):
    """`known` keeps the solver's choices, which depend on the marks alone."""
    marked = ()
    while not marked or marked[-1][0] != code:
        guess = known[marked] = known.get(marked) or solver.best(marked)
        marked += ((guess, mark(code, guess)),)
    return len(marked)


@pytest.mark.parametrize("seed", range(5))
def test_an_expert_finds_every_basic_code_in_four_guesses_and_in_under_three_and_a_half_on_average(seed):
    solver, known = Solver(3, Random(seed)), {}
    counts = [guesses_for(code, solver, known) for code in CODES]
    assert max(counts) <= 4
    assert mean(counts) <= 3.45


def test_an_expert_finds_a_code_of_the_clans_within_a_round():
    assert guesses_for((14, 0, 7, 7, 3), Solver(15, Random(1)), {}) <= 9
