"""A plugin of 1.0.0 may have used a name that the table has taken since."""

from dataclasses import dataclass, field
from random import Random

import pytest

from worldhost.games.codebreaker.game import CodeBreakerGame
from worldhost.games.codebreaker.settings import CodeBreakerSettings
from worldhost.games.codebreaker.state import CodeBreaker
from worldhost.games.registry import read_settings
from worldhost.games.table.facts import Arrived
from worldhost.games.table.match import Match, Setup
from worldhost.games.table.view import table_view


@dataclass(kw_only=True)
class OwnFields(CodeBreaker):
    teams: list[str] = field(default_factory=lambda: ["north"])
    present: str = "a gift"
    merge: bool = False


@dataclass(kw_only=True)
class OwnMethods(CodeBreaker):
    teams = ("north",)

    @property
    def present(self):
        return "a gift"

    def merge(self, row, column):
        return row + column

    def add_points(self, points):
        raise AssertionError


@dataclass(kw_only=True)
class Extending(CodeBreaker):
    heard_of: list[str] = field(default_factory=list)

    def merge(self, one, other):
        super().merge(one, other)
        self.heard_of.append(one)

    def void(self, who):
        self.heard_of.append(who)


class OwnSettings(CodeBreakerSettings, frozen=True, kw_only=True):
    teams: int = 2


def played(kind, settings_type=CodeBreakerSettings, **settings):
    game = type("Plugin", (CodeBreakerGame,), {"settings_type": settings_type})()
    game.new = lambda settings, board: kind(settings=settings)
    match = Match(Setup(game, read_settings(game, settings)), Random(1))
    match.open(0)
    for name in ("Hana", "Ann", "Bob", "Cy"):
        match.enter(0, Arrived(name, name, host=name == "Hana"))
    for line in ("!start", "!score Ann +3", "!score Bob +2", "!merge Ann Bob", "!ban Cy"):
        match.hear(0, match.state.people["Hana"], line, public=True)
    return match.state


@pytest.mark.parametrize("kind", [OwnFields, OwnMethods])
def test_the_plugin_has_its_own_and_the_table_its_own(kind):
    state = played(kind, teams=["Red", "Blue"])
    assert (list(state.teams), state.present) == (["north"], "a gift")
    assert state.merge is False if kind is OwnFields else state.merge(1, 2) == 3
    assert (state.scores, table_view(state).members) == ({"Bob": 5}, {"Bob": "Red"})


def test_a_method_that_is_meant_as_the_tables_is_called():
    assert played(Extending).heard_of == ["Ann", "Cy"]


def test_a_game_with_its_own_setting_of_teams_plays_without_the_tables():
    state = played(CodeBreaker, OwnSettings, teams=3)
    assert (state.settings.teams, state.scores, table_view(state).teams) == (3, {"Bob": 5}, ())
