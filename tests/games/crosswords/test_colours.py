import pytest
from msgspec.structs import replace

from worldhost.games.crosswords import colours
from worldhost.games.crosswords.board import Word
from worldhost.games.crosswords.boardfile import read_board
from worldhost.shipped import shipped


def test_contrast_is_wcags():
    assert colours.contrast("#000000", "#ffffff") == pytest.approx(21)
    assert colours.contrast("#767676", "#ffffff") == pytest.approx(4.54, abs=0.01)


def test_the_fullest_wall_has_a_legible_colour_for_every_word():
    words = colours.coloured([Word(n, "ab", "?", 2 * n + 1, "E") for n in range(288)], 24)
    assert len({word.colour for word in words}) == 288
    assert min(colours.contrast(word.colour, colours.ink_on(word.colour)) for word in words) >= 4.5


@pytest.mark.parametrize("name", shipped("boards"))
def test_words_that_touch_differ_more_than_others(name):
    board = read_board(shipped("boards")[name])
    words = colours.coloured([replace(word, colour="") for word in board.words], board.size)
    touching = colours.touching_words(words, board.size)
    near = min(
        colours.distance(words[n].colour, words[m].colour)
        for n, others in enumerate(touching)
        for m in others
    )
    anywhere = min(colours.distance(a.colour, b.colour) for a in words for b in words if a is not b)
    assert near > 1.3 * anywhere


def test_a_given_colour_stays():
    words = colours.coloured([Word(1, "ab", "?", 1, "E", "#123456"), Word(2, "cd", "?", 5, "E")], 4)
    assert words[0].colour == "#123456"
    assert colours.distance(words[0].colour, words[1].colour) > 0.2
