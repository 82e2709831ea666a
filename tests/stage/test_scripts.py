import os
import subprocess
import sys

import pytest
from PIL import Image

from tests.support.programs import missing
from worldhost.stage import fonts
from worldhost.stage.lettering import is_plain, width_of, wrap, write
from worldhost.stage.shaping import shape


def glyphs(text):
    return [glyph for run in shape(text, fonts.REGULAR).runs for glyph, _, _ in run.glyphs]


def in_a_home(home, code):
    """On a Linux machine that has no fonts of its own."""
    places = dict.fromkeys(("HOME", "XDG_CACHE_HOME", "XDG_DATA_HOME", "XDG_DATA_DIRS"), str(home))
    command = [sys.executable, "-X", "utf8", "-c", f"from worldhost.stage import fonts; {code}"]
    return subprocess.check_output(command, env=os.environ | places, encoding="utf-8").strip()


linux_only = pytest.mark.skipif(
    sys.platform != "linux", reason="other systems' font folders cannot be hidden"
)


@linux_only
def test_the_shipped_fonts_alone_draw_these_and_name_what_they_lack_once(tmp_path):
    (tmp_path / "fonts" / "folder.ttf").mkdir(parents=True)
    (tmp_path / "fonts" / "empty.ttf").touch()
    (tmp_path / "fonts" / "damaged.otf").write_bytes(b"OTTO" + bytes(range(256)))
    text = "Éß Việt Жω שלום مرحبا ქართული हिन्दी น้ำ ★✓◆✦▶↗☯🎉 ❤\ufe0f Հա Հ"
    assert in_a_home(tmp_path, f"print(*fonts.missing_letters({text!r}))") == "Հ ա"


@linux_only
def test_a_damaged_cache_is_mended_and_a_home_is_not_needed(tmp_path):
    code = "print(fonts.has(fonts.BOLD, 'aя'))"
    assert in_a_home(tmp_path, code) == "True"
    [file] = tmp_path.rglob("*.ttf")
    file.write_bytes(b"cut short")
    assert in_a_home(tmp_path, code) == "True"
    assert in_a_home(file, code) == "True"  # a file, so no folder can be made in it


@pytest.mark.parametrize("text", ["東京です", "서울", "这是北京", "தமிழ்", "Հայերեն", "ລາວ", "ߒߞߏ", "ᐃᓄ"])
def test_other_scripts_come_from_the_system(text):
    if fonts.missing_letters(text):
        missing("fonts-noto-core and fonts-noto-cjk")
    assert all(glyphs(f"A {text}!"))
    assert not is_plain(text, fonts.REGULAR)


def test_letters_join_and_change_places_as_their_script_asks():
    assert not set(glyphs("ببب")) & set(glyphs("ب"))
    assert glyphs("कि")[1] == glyphs("क")[0]  # the vowel is typed second and written first
    assert len(glyphs("क्ष")) == 1
    assert width_of("ที่", fonts.REGULAR) == width_of("ท", fonts.REGULAR)


@pytest.mark.parametrize(
    ("typed", "seen"),
    [
        ("אב 12", "12 בא"),
        ("אב (1:30)!", "!(1:30) בא"),
        ("Ann: אב גד, 6", "Ann: 6 ,דג בא"),
        ("אב Ann Lee גד", "דג Ann Lee בא"),
        ("\u2068אב\u2069 wins", " בא  wins"),
    ],
)
def test_mixed_directions_are_put_in_reading_order(typed, seen):
    assert glyphs(typed) == [glyph for letter in seen for glyph in glyphs(letter)]


@pytest.mark.parametrize(
    "text", ["東京は日本の首都です。とても大きい都市で、人口が多い。", "ภาษาไทยเป็นภาษาที่มีระดับเสียงของคำแน่นอน"]
)
def test_a_script_without_spaces_is_wrapped_too(text):
    lines = wrap(text, fonts.BOLD, 5)
    assert "".join(lines) == text and len(lines) > 2
    assert not any(line[0] in "。、ี่็" or line[-1] in "เแไ" for line in lines)


@pytest.mark.parametrize("mode", ["RGB", "RGBA"])
@pytest.mark.parametrize("at", [(-500, 20), (500, 20), (5, -90), (5, 200), (-3, 4)])
def test_writing_may_run_off_the_image(mode, at):
    image = Image.new(mode, (40, 30))
    write(image, at, "Hello 🎉", "#ffffff", fonts.BOLD, 16)
    assert bool(image.getbbox()) == (at == (-3, 4))
