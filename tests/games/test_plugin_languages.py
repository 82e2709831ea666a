"""A game from another package is translated as a shipped one is."""

import importlib.util
import shutil
import sys
from pathlib import Path

import msgspec
import pytest

from tests.support.games import Play
from worldhost.games import registry
from worldhost.games.registry import load_game, name_of, words_for
from worldhost.site.rules import rules_parts
from worldhost.text.languages import rules_file
from worldhost.text.wording import Phrase, words_in

EXAMPLE = Path(__file__).parent / "example" / "higher_lower"


@pytest.fixture
def game(tmp_path, monkeypatch):
    folder = shutil.copytree(EXAMPLE, tmp_path / "higher_lower")
    (german := folder / "languages" / "de").mkdir(parents=True)
    (german / "game.ftl").write_text("name = Höher oder tiefer\n-range = !größe\n-join = !dabei\n", "utf-8")
    (german / "rules.md").write_text("# Rate die Zahl\n", "utf-8")
    spec = importlib.util.spec_from_file_location("translated_game", folder / "__init__.py")
    module = importlib.util.module_from_spec(spec)
    monkeypatch.setitem(sys.modules, spec.name, module)
    spec.loader.exec_module(module)
    monkeypatch.setattr(registry, "_find", lambda name: module.GAME)
    return module.GAME


def test_a_translated_command_is_offered_and_then_taken(game):
    play = Play(game.name).enter("Ann").say("Ann", "!language de").say("Ann", "!help")
    offered = play.lines("Ann")
    assert "!größe" in offered and "!dabei" in offered
    assert "here:Ann" in play.say("Ann", "!dabei").room.state.seats
    play.lines("Ann")
    reply = play.say("Ann", "!range").lines("Ann")
    assert reply and [play.say("Ann", typed).lines("Ann") for typed in ("!größe", "!groesse")] == [reply] * 2


def test_the_rules_page_is_in_the_readers_language_if_there_is_one(game):
    setup = Play(game.name).room.match.setup
    (language, page), _ = rules_parts(setup, "de")
    assert language == "de" and "Rate die Zahl" in page
    assert [language for language, _ in rules_parts(setup, "fr")] == ["en", "fr"]


def test_a_stored_name_is_worded_for_each_reader_in_any_game(game):
    stored = msgspec.json.decode(msgspec.json.encode(name_of(game)), type=Phrase)
    assert words_in("de", "mastermind").written(stored) == "Höher oder tiefer"
    assert stored.worded("fr") == str(stored) == words_for(game, "en", game.settings_type())("name")


def test_a_users_folder_replaces_a_shipped_games_messages_and_rules(tmp_path, monkeypatch):
    (own := tmp_path / "de").mkdir()
    (own / "mastermind.ftl").write_text("name = Superhirn\n", "utf-8")
    (own / "mastermind.md").write_text("# Superhirn\n", "utf-8")
    game = load_game("mastermind")
    assert rules_file("de", game.name, game.folder) == game.folder / "languages/de/rules.md"
    monkeypatch.setenv("WORLDHOST_LANGUAGES", str(tmp_path))
    assert words_for(game, "de", game.settings_type())("name") == "Superhirn"
    assert rules_file("de", game.name, game.folder) == own / "mastermind.md"
