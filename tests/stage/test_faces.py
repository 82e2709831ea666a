import base64
import io
import subprocess
import sys

import pytest
from PIL import Image, ImageChops

from worldhost.stage import fonts
from worldhost.stage.faces import draw_face, picture_image, picture_png
from worldhost.stage.lettering import UNUSUAL, shortened, width_of, wrap
from worldhost.stage.pictures import PICTURES, picture_label
from worldhost.stage.props import Face


def inked(face, *size):
    """The box around all that is not background."""
    image = draw_face(face, *size)
    return ImageChops.difference(image, Image.new("RGB", image.size, face.colour)).getbbox()


def characters_of(font):
    return set(map(chr, fonts.opened(font).face.unicodes))


def test_every_picture_is_in_the_font_and_looks_like_no_other():
    assert len(PICTURES) >= 80
    assert set(PICTURES.values()) <= characters_of(fonts.EMOJI)
    assert len({picture_image(name, 24).tobytes() for name in PICTURES}) == len(PICTURES)


def test_the_names_of_pictures_load_no_drawing_library():
    code = "import sys, worldhost.stage.pictures, worldhost.stage.fonts; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert not {"PIL", "uharfbuzz"} & set(loaded)


@pytest.mark.parametrize(
    ("picture", "label"),
    [
        ("anchor", "anchor"),
        ("⚓\ufe0f", "anchor"),
        ("★", "black star"),
        ("data:image/png;base64,", "picture"),
    ],
)
def test_a_picture_has_a_spoken_name(picture, label):
    assert picture_label(picture) == label


@pytest.mark.parametrize("font", [fonts.REGULAR, fonts.BOLD])
def test_every_font_has_the_letters_that_are_not_looked_up(font):
    usual = {
        letter for letter in map(chr, range(0x3000)) if letter.isprintable() and not UNUSUAL.match(letter)
    }
    assert usual <= characters_of(font)


def test_a_picture_is_coloured_on_a_clear_ground():
    image = Image.open(io.BytesIO(picture_png("apple", 64)))
    red, green, _, alpha = image.getpixel((32, 40))
    assert (image.size, image.getpixel((0, 0))[3], alpha) == ((64, 64), 0, 255)
    assert red > 2 * green


def test_an_authors_image_is_drawn():
    file = io.BytesIO()
    Image.new("RGB", (20, 10), "#00ff00").save(file, "PNG")
    face = Face(picture="data:image/png;base64," + base64.b64encode(file.getvalue()).decode())
    assert draw_face(face, 64).getpixel((32, 32)) == (0, 255, 0)


@pytest.mark.parametrize("picture", ["data:image/png;base64,AAAA", "data:", "★", "日", "no such name"])
def test_any_picture_shows_something(picture):
    assert inked(Face(picture=picture), 64)


@pytest.mark.parametrize(
    "text", ["256", "W", "Ä", "Name two hidden cubes, such as 5 40", "a\nb\nc", "x" * 40]
)
@pytest.mark.parametrize("size", [(128, 128), (400, 80)])
def test_text_stays_inside_its_face(text, size):
    left, top, right, bottom = inked(Face(text=text), *size)
    assert 0 < left < right < size[0]
    assert 0 < top < bottom < size[1]


def test_scale_gives_short_and_long_numbers_one_size():
    short, long = (inked(Face(text=text, scale=0.46)) for text in ("8", "288"))
    assert (short[1], short[3]) == (long[1], long[3])


def test_a_tab_sends_the_rest_to_the_right():
    left, _, right, _ = inked(Face(text="Ann\t12"), 400, 50)
    assert left < 20 and right > 380


def test_a_mark_stands_in_the_lower_right_corner():
    left, top, _, _ = inked(Face(mark="7"), 100)
    assert left > 60 and top > 60


def test_a_mark_does_not_shrink_a_question_number():
    plain, marked = (inked(Face(text="(36)", mark=mark, scale=0.42)) for mark in ("", " "))
    assert marked[2] - marked[0] == plain[2] - plain[0]


def test_wrapping_loses_nothing_and_keeps_to_its_width():
    text = "a few words and " + "w" * 60
    lines = wrap(text, fonts.REGULAR, 10, split_words=True)
    assert "".join(lines).replace(" ", "") == text.replace(" ", "")
    assert max(width_of(line, fonts.REGULAR) for line in lines) <= 10
    assert shortened(text, fonts.REGULAR, 6) == "a few word…"


def test_a_long_word_is_broken_after_a_slash_if_it_has_one():
    assert wrap("///Correct///Wrong///", fonts.REGULAR, 8, split_words=True) == ["///Correct///", "Wrong///"]
    assert "".join(wrap("m" * 20, fonts.REGULAR, 7, split_words=True)) == "m" * 20
