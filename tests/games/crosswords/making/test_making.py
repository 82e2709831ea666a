import itertools
import string
from collections import Counter
from random import Random

import pytest

from worldhost.errors import UserError
from worldhost.games.crosswords.board import STEPS, cubes_of, place
from worldhost.games.crosswords.board_faults import board_faults
from worldhost.games.crosswords.making.maker import BoardOptions, NoBoard, make_board
from worldhost.games.crosswords.making.summary import summarised
from worldhost.games.crosswords.making.timing import expected_minutes
from worldhost.stage.fonts import missing_letters
from worldhost.text.folding import letters
from worldhost.words.answers import Answers
from worldhost.words.entries import Entry, WordList


def make(entries, source="list.txt", **wishes):
    entries = [(entry, "?") if isinstance(entry, str) else entry for entry in entries]
    word_list = WordList(source, tuple(Entry(*entry, line) for line, entry in enumerate(entries, 1)))
    made = make_board(word_list, BoardOptions(**{"seed": 1, **wishes}))
    assert board_faults(made.board) == []
    return made


def words_of(lengths, seed=0):
    rng = Random(seed)
    return [
        a + b + "".join(rng.choices(string.ascii_lowercase, k=length - 2))
        for length, (a, b) in zip(lengths, itertools.product(string.ascii_lowercase, repeat=2), strict=False)
    ]


def words_with(total, seed=0):
    """Of 3 to 9 letters, and so many letters in all."""
    rng, lengths = Random(seed), []
    while total - sum(lengths) > 11:
        lengths.append(rng.randint(3, 8))
    left = total - sum(lengths)
    return words_of([*lengths, left // 2, left - left // 2], seed)


def answers(made):
    return {word.answer for word in made.board.words}


def said(made):
    return "\n".join(map(str, made.notes))


def test_awkward_words_all_get_cubes():
    words = ["rain", ("rainbow", "It follows rain"), "kayak", "o'clock", "Rio de Janeiro", "Straße"]
    board = make(words, size=12).board
    cubes = {word.answer: len(cubes_of(word, 12)) for word in board.words}
    assert cubes == {"rain": 4, "rainbow": 7, "kayak": 5, "o'clock": 6, "Rio de Janeiro": 12, "Straße": 6}


@pytest.mark.parametrize(
    ("answer", "typed"),
    [
        ("Straße", "STRASSE"),
        ("İzmir", "izmir"),
        ("Hadrian's Wall", "Hadrian’s Wall"),
        ("Hadrian's Wall", "Hadrian‘s Wall"),
        ("Washington, D.C.", "washington dc"),
        ("Mercury (planet)", "mercury"),
    ],
)
def test_an_answer_is_solved_as_people_type_it(answer, typed):
    (word,) = make([answer]).board.words
    assert Answers({word.question: word.answer}).find(typed, 12) == [word.question]


def test_cafe_clashes_unless_accents_count():
    assert "line 3: skipped: 'cafe' is the same answer as 'Café' on line 1" in said(
        make(["Café", "tea", "cafe"])
    )
    assert answers(make(["Café", "tea", "cafe"], accents="exact")) == {"Café", "tea", "cafe"}


PROBLEMS = [
    (
        ("internationalisation", "?"),
        "skipped: 'internationalisation' is too long for 12×12, with 8 letters too many",
    ),
    (("1984", "?"), "skipped: '1984' is all digits"),
    (("x", "?"), "skipped: 'x' has fewer than two letters"),
    (("owl", ""), "skipped: 'owl' has no clue"),
    (("", "Lost"), "skipped: 'Lost' is a clue with no answer"),
    (("bat", "Which of these can fly?"), "warning: The clue for 'bat' makes no sense without its options"),
    (("verbose", "x" * 1001), "skipped: 'verbose' has a clue of 1,001 characters"),
    (("bank", "A BANK"), "warning: The clue for 'bank' gives away its own answer"),
    (("pond", "Where a mute-swan swims"), "warning: The clue for 'pond' gives away 'mute swan' on line 11"),
    (("twin", "See 17-Across"), "warning: The clue for 'twin' refers to another by number"),
    (("mute swan", "?"), "warning: The title 'Mute Swan Lake' gives away 'mute swan'"),
    (("Mercury [planet]", "?"), "note: 'Mercury [planet]' is used as 'Mercury'"),
]


def test_all_problems_are_reported_at_once_with_their_lines():
    entries = [entry for entry, _ in PROBLEMS]
    made = make(entries, size=12, title="Mute Swan Lake")
    with pytest.raises(NoBoard, match="11 problems") as refusal:
        make(entries, size=12, title="Mute Swan Lake", strict=True)
    for line, (_, message) in enumerate(PROBLEMS, 1):
        assert f"line {line}: {message}" in said(made)
    assert refusal.value.notes == made.notes
    assert answers(made) == {"bat", "bank", "pond", "twin", "mute swan", "Mercury"}


@pytest.mark.parametrize(
    ("clue", "refers"),
    [
        *[
            (clue, True)
            for clue in ("With 7D, a pair", "Like 41A", "Opposite of 3 down", "See 12", "Siehe 4 senkrecht")
        ],
        *[
            (clue, False)
            for clue in ("A 3D film", "Rome in 64 A.D.", "Count from 10 down to 1", "It has 4 legs")
        ],
    ],
)
def test_references_to_other_clues(clue, refers):
    assert ("refers to another" in said(make([("word", clue)]))) == refers


def test_a_file_name_that_is_an_answer_does_not_become_the_title():
    assert make(["Venice", "Rome"], "my/venice.txt").board.title == "Cross Words & Memory"
    assert make(["Venice", "Rome"], "my/italian_towns.txt").board.title == "Italian towns"


@pytest.mark.parametrize(("total", "size"), [(30, 6), (120, 12), (165, 14), (190, 15), (250, 16), (257, 12)])
def test_the_size_suits_the_list(total, size):
    assert make(words_with(total)).board.size == size


@pytest.mark.parametrize(
    ("size", "total"), [(4, 13), (12, 121), (12, 137), (12, 143), (12, 144), (16, 256), (24, 480)]
)
def test_a_list_that_fits_is_placed_whole(size, total):
    words = words_of([4, 3, 3, 3]) if size == 4 else words_with(total)
    made = make(words, size=size)
    assert answers(made) == set(words)
    assert (made.board.blank is not None) == (size**2 - total) % 2


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize(("size", "pairs"), [(12, 12), (16, 20)])
def test_a_long_list_gives_an_even_board(size, pairs, seed):
    made = make(words_with(900), size=size, seed=seed)
    board = made.board
    assert len(board.pictures) == pairs
    assert "were picked at random" in said(made)
    directions = Counter(word.direction for word in board.words)
    assert len(directions) == 8
    assert max(directions.values()) - min(directions.values()) <= 2
    places = [place(cube, size) for pair in board.pictures for cube in pair.cubes]
    assert len({(row * 3 // size, column * 3 // size) for row, column in places}) >= 8
    by_number = [word.answer for word in board.words]
    assert by_number not in (
        sorted(by_number),
        sorted(by_number, key=len),
        sorted(by_number, key=len, reverse=True),
    )


def test_a_subset_prefers_clues_that_give_nothing_away():
    words = words_with(600)
    made = make([(word, f"Not {words[n - 1]}" if n % 2 else "?") for n, word in enumerate(words)], size=12)
    assert "warning" not in said(made)


def test_words_that_no_layout_holds_are_named():
    made = make(words_of([7] * 20), size=12)
    assert len(made.board.words) < 20
    assert all(f"'{word}'" in said(made) for word in set(words_of([7] * 20)) - answers(made))


def test_a_short_list_gets_blanks_and_advice():
    made = make(words_with(54), size=12)
    assert (len(made.board.pictures), len(made.board.blanks)) == (5, 80)
    assert "8×8 would suit it" in said(made)


def test_the_largest_wall_never_runs_out_of_pictures():
    board = make(["ox"], size=24, pairs=287).board
    assert len(board.pictures) == 287
    assert missing_letters("".join(pair.face for pair in board.pictures)) == []


def test_the_seed_decides():
    words = words_with(400)
    assert make(words, seed=7) == make(words, seed=7)
    assert make(words, seed=7).board != make(words, seed=8).board
    fresh = make(words, seed=None)
    assert make(words, seed=None).board != fresh.board == make(words, seed=fresh.seed).board


def test_require_and_exclude_steer_the_subset():
    words = words_with(600)
    first = answers(make(words))
    again = min(first)
    second = answers(make(words, exclude=tuple(first), require=(again.upper(), ", ".join(words[:3]))))
    assert second >= {again, *words[:3]}
    assert second & first <= {again, *words[:3]}


@pytest.mark.parametrize(("size", "pairs"), [(12, 0), (12, 5), (12, 30), (13, 14), (None, 8)])
def test_pairs_insists(size, pairs):
    assert len(make(words_with(400), size=size, pairs=pairs).board.pictures) == pairs


@pytest.mark.parametrize(
    ("total", "wishes", "message"),
    [
        (126, {"size": 12, "pairs": 12, "require": tuple(words_with(126))}, "6 letters too many"),
        (100, {"pairs": -3}, "from 0 to 127"),
        (100, {"minutes": 0}, "Ask for 2 to 240"),
        (100, {"language": "German!"}, "no language's code"),
        (100, {"size": 12, "pairs": 72}, "from 0 to 71"),
        (100, {"size": 25}, "from 4 to 24"),
        (100, {"require": ("zzzz",)}, "'zzzz' is required"),
        (100, {"exclude": tuple(words_with(100))}, "Every word is on an earlier board"),
    ],
)
def test_what_cannot_work_is_refused_with_the_numbers(total, wishes, message):
    with pytest.raises(UserError, match=message):
        make(words_with(total), **wishes)


def spelled_across_words(board):
    wall = {
        place(cube, board.size): (letter, word)
        for word in board.words
        for cube, letter in zip(cubes_of(word, board.size), letters(word.answer), strict=True)
    }
    for (row, column), (down, right) in itertools.product(wall, STEPS.values()):
        run = [wall.get((row + down * n, column + right * n)) for n in range(3)]
        if all(run) and len({word for _, word in run}) > 1:
            yield "".join(letter for letter, _ in run)


def test_avoided_strings_do_not_arise():
    words = words_with(120)
    unwanted = sorted(set(spelled_across_words(make(words).board)))[::20]
    made = make(words, avoid=tuple(text.lower() for text in unwanted))
    assert len(unwanted) > 10
    assert answers(made) == set(words)
    assert not set(unwanted) & set(spelled_across_words(made.board))


def test_a_form_that_suits_the_wall_goes_there_and_the_others_still_count():
    made = make(["7", "The Netherlands", "青 (あお)", "ox"], size=12, language="en")
    assert {word.forms for word in made.board.words} == {
        ("seven", "7"),
        ("Netherlands", "The Netherlands"),
        ("あお", "青"),
        ("ox",),
    }
    assert "line 2: note: 'The Netherlands' does not suit the wall" in said(made)


def test_no_form_belongs_to_two_words():
    made = make(["der See", "die See", "groß, riesig", "riesig", "Bär", "Baer"], language="de")
    assert {word.forms for word in made.board.words} == {
        ("der See",),
        ("die See",),
        ("groß",),
        ("riesig",),
        ("Bär",),
    }
    assert "'riesig' also fits 'riesig'" in said(made)


@pytest.mark.parametrize("style", ["scrambled", "gaps"])
def test_a_list_without_clues_gets_them(style):
    made = make([(word, "") for word in ("anchor", "ice cream", "listen", "silent", "ox")], bare_clues=style)
    clues = {word.answer: word.clue.partition(": ")[2] for word in made.board.words}
    assert [note.key for note in made.notes if "bare" in note.key or note.level != "note"] == ["bare_list"]
    assert ("_" in clues["listen"], clues["ox"]) == (True, "O_")
    for answer in ("anchor", "ice cream"):
        assert clues[answer] != answer.upper()
        assert "_" in clues[answer] if style == "gaps" else sorted(clues[answer]) == sorted(answer.upper())


def test_a_list_of_mostly_letters_or_numbers_is_taken_to_be_misread():
    with pytest.raises(NoBoard, match=r"seems to be misread. The first were read as: 'B' = "):
        make([*"BCABD", "ox"])


@pytest.mark.parametrize(
    ("lengths", "size"),
    [
        ([6] * 17 + [16], None),
        ([5] * 3, None),
        ([2] * 120, None),
        ([3] * 600, 24),
        ([7] * 200, 24),
        ([6] * 20, 20),
    ],
)
def test_no_board_is_long_or_mostly_pictures_unasked(lengths, size):
    board = make(words_of(lengths), size=size).board
    assert expected_minutes(board) <= 45
    assert len(board.pictures) <= 0.75 * len(board.words)


@pytest.mark.parametrize("minutes", [5, 10, 20, 30, 60, 90])
def test_minutes_aim_at_a_length(minutes):
    assert expected_minutes(make(words_with(900), minutes=minutes).board) == pytest.approx(
        minutes, abs=1, rel=0.1
    )


def test_a_list_too_short_for_the_minutes_says_so():
    assert "minutes, not 40" in said(make(words_with(40), minutes=40))


def test_long_phrases_get_a_wall_that_holds_them():
    made = make(words_of(list(range(6, 21)) * 5))
    assert (made.board.size, said(made).count("too long")) == (20, 0)
    assert max(map(len, answers(made))) > 16


def test_a_problem_that_repeats_is_summarised():
    notes = make([*words_with(60), *((word, "") for word in words_of([3] * 600, seed=1)[50:])]).notes
    lines = list(summarised(notes))
    assert len(notes) > 500 > 10 > len(lines)
    assert "and 545 more like that, on lines" in lines[5]
