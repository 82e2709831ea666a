"""Other packages' games: what works, and what is refused when it is loaded."""

from importlib.metadata import EntryPoint

import msgspec
import pytest

from worldhost.errors import UserError
from worldhost.games import registry
from worldhost.games.mastermind.game import MastermindGame
from worldhost.games.table import facts
from worldhost.games.table.state import TableSettings


class Started(facts.Fact, frozen=True):
    dice: int


class Merged(facts.Fact, frozen=True):
    piles: int


class Bonus(facts.Scored, frozen=True):
    pass


class Twin(facts.Fact, frozen=True, tag="Scored"):
    pass


def plugin(name, **attributes):
    return type("Plugin", (MastermindGame,), {"name": name, **attributes})()


class CountedTeams(TableSettings, frozen=True, kw_only=True):
    teams: int = 2


class ShortBreak(TableSettings, frozen=True, kw_only=True):
    break_seconds: float = 5


COUNTED = plugin("counted", settings_type=CountedTeams)
BRISK = plugin("brisk", settings_type=ShortBreak)
DICE = plugin("Dice", facts=(Started, Merged, Bonus))
IMPOSTOR = plugin("crosswords")
TWICE = plugin("twice", facts=(Twin,))


@pytest.fixture
def install(monkeypatch):
    def installed(name, value):
        entries = (*registry._entries(), EntryPoint(name, value, "worldhost.games"))
        monkeypatch.setattr(registry, "_entries", lambda: entries)

    return installed


def test_a_fact_may_extend_or_have_the_name_of_one_of_the_tables():
    both = (facts.Started(), Started(4), Merged(2), Bonus("web:1", 3))
    assert registry.facts_decoder(DICE).decode(msgspec.json.encode(both)) == both


def test_a_game_is_found_by_its_own_name_and_by_its_entry_points(install):
    install("my-dice", f"{__name__}:DICE")
    assert registry.load_game("my-dice") is registry.load_game(DICE.name) is DICE
    assert "Dice" in registry.game_names()


@pytest.mark.parametrize(
    ("value", "remedy"),
    [
        ("not_installed:GAME", "ModuleNotFoundError.*uninstall"),
        (f"{__name__}:MastermindGame", "an instance of Game"),
        (f"{__name__}:IMPOSTOR", "another `name`"),
        (f"{__name__}:COUNTED", "CountedTeams must rename `teams`"),
        (f"{__name__}:TWICE", "Twin and Scored .* tag="),
    ],
)
def test_a_game_that_cannot_be_played_says_why_and_leaves_the_others_alone(install, value, remedy):
    install("faulty", value)
    with pytest.raises(UserError, match=remedy):
        registry.load_game("faulty")
    assert registry.game_names() == ["crosswords", "codebreaker", "mastermind"]


@pytest.mark.parametrize(
    ("line", "name"),
    [("queue: list[int]", "queue"), ("over: bool = False", "over"), ("def teams(self): ...", "teams")],
)
def test_a_state_that_takes_a_name_of_the_tables_is_refused_at_load(
    install, tmp_path, monkeypatch, line, name
):
    code = f"from worldhost.api.game import Table\nclass Cards(Table):\n    {line}"
    (tmp_path / f"own_{name}.py").write_text(code)
    monkeypatch.syspath_prepend(tmp_path)
    install("cards", f"own_{name}:GAME")
    with pytest.raises(UserError, match=f"Cards must rename `{name}`"):
        registry.load_game("cards")


def test_a_game_may_give_a_setting_of_the_tables_a_new_default(install):
    install("brisk", f"{__name__}:BRISK")
    assert registry.read_settings(registry.load_game("brisk"), {}).break_seconds == 5


def test_a_game_with_its_own_board_type_gets_only_its_own_boards(tmp_path):
    game = plugin("maze", board_type=dict, folder=tmp_path)
    assert registry.shipped_boards(game) == {}
    (tmp_path / "boards").mkdir()
    (tmp_path / "boards" / "Hedge.yaml").touch()
    assert list(registry.shipped_boards(game)) == ["hedge"]
    assert next(iter(registry.shipped_boards(registry.load_game("crosswords")))) == "venice"
