import pytest

from worldhost.text.names import is_official, likeness


@pytest.mark.parametrize(
    ("name", "twin"),
    [
        ("Ann", "ANN"),
        ("Ann", "Аnn"),
        ("Ann", "A n.n"),
        ("Ann", "Ánn"),
        ("Ann", "𝐀𝐧𝐧"),
        ("Ann", "An\u200dn\u3164"),
        ("Bill", "BiII"),
        ("Bob", "B0b"),
        ("Ian", "IAN"),
        ("Ian", "Іan"),
        ("mary", "rnary"),
        ("Tom", "Torn"),
        ("Hana", "Наnа"),
        ("Иван", "ИВАН"),
        ("Νίκος", "ΝΙΚΟΣ"),
    ],
)
def test_these_could_be_taken_for_each_other(name, twin):
    assert likeness(name) == likeness(twin)


@pytest.mark.parametrize(
    ("name", "other"),
    [
        ("Ann", "Anna"),
        ("Ann 2", "Ann 3"),
        ("山田", "田中"),
        ("Оля", "Юля"),
        ("Lan", "Ian"),
        ("Elia", "Ella"),
        ("Amie", "Arnie"),
        ("Ema", "Erna"),
        ("LILA", "LIIA"),
        ("Ila", "Lia"),
    ],
)
def test_these_could_not(name, other):
    assert likeness(name) != likeness(other)


@pytest.mark.parametrize(
    "name",
    [
        "worldhost",
        "World Host",
        "wоrldh0st",
        "[worldhost]",
        "Ann (host)",
        "Al (B0T)",
        "WorIdhost",
        "web:3fa9c2d41b07",
    ],
)
def test_the_daemons_name_and_marks_are_its_own(name):
    assert is_official(name)
    assert not is_official("Host")
