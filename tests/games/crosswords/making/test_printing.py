import io
import subprocess
from xml.etree import ElementTree

import pytest
from PIL import Image

from tests.support.programs import need
from worldhost.games.crosswords.making.key_page import key_page
from worldhost.games.crosswords.making.maker import BoardOptions, make_board
from worldhost.games.crosswords.making.printing import printed
from worldhost.stage.lettering import width_of
from worldhost.stage.pages import Writing
from worldhost.words.reading import parse_list

LIST = 'Αθήνα: Η πρωτεύουσα\nМосква: Столица \U00030000\nStraße: a < b & "c" </text>\n'


@pytest.fixture(scope="module")
def board():
    return make_board(parse_list(LIST), BoardOptions(seed=1, title="<Friday> & co")).board


def test_the_pdf_is_one_page_that_holds_every_alphabet(board):
    data, notes = printed(board, ".PDF")
    text = subprocess.run(
        [need("pdftotext"), "-", "-"], input=data, capture_output=True, check=True
    ).stdout.decode()
    assert text.count("\f") == 1
    for part in ("<Friday> & co", "Αθήνα", "Η πρωτεύουσα", "Столица [U+30000]", "Straße"):
        assert part in text
    assert "(U+30000)" in notes[0].message
    assert "worldhost[fonts]" in notes[0].message


def test_text_stays_text_in_the_svg(board):
    texts = [each.text for each in ElementTree.fromstring(printed(board, ".svg")[0]).findall("{*}text")]
    assert any(text.endswith('a < b & "c" </text>') for text in texts)
    assert {str(cube) for cube in range(1, board.size**2 + 1)} <= set(texts)


def test_the_png_has_the_words_colours(board):
    image = Image.open(io.BytesIO(printed(board, ".png")[0]))
    colours = {"#" + bytes(colour).hex() for _, colour in image.getcolors(2**24)}
    assert {word.colour for word in board.words} <= colours


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize(
    ("count", "clue"), [(40, "A clue of the usual length"), (90, "long " * 190), (9, "x" * 900)]
)
def test_all_writing_is_on_the_page(count, clue, paper):
    text = "".join(f"w{n:02}ab: {clue}\n" for n in range(count))
    page = key_page(make_board(parse_list(text), BoardOptions(seed=1, size=24, title="W" * 100)).board, paper)
    for shape in page.shapes:
        if isinstance(shape, Writing):
            assert shape.y < page.height - 20
            assert shape.x + width_of(shape.text, shape.font) * shape.size < page.width - 20
