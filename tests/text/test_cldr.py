import pytest

from worldhost.text import cldr


@pytest.mark.parametrize(
    ("last", "kind", "wanted"),
    [
        ("Inés", "and", "e"),
        ("Hilda", "and", "e"),
        ("hielo", "and", "y"),
        ("Óscar", "or", "u"),
        ("Inés", "or", "o"),
    ],
)
def test_a_spanish_conjunction_changes_before_its_own_sound(last, kind, wanted):
    assert cldr.listed("es", ["Ana", last], kind) == f"Ana {wanted} {last}"
