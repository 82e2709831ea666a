"""Rules L, in a language that has only some commands and words."""

import pytest

from tests.support.games import Play
from worldhost.errors import UserError
from worldhost.games.registry import game_names, load_game, read_own_messages, shipped_boards, words_for
from worldhost.port import Entered

TERMS = """
-join = !dołącz
-code = !kod
-leave = !zurück
-top = !शीर्ष
-word_tell = révèle
-status = !start
-word_pass = pasuję
-word_from = z
-word_honour = chwała
-word_fate = los
-word_none = nic
"""


@pytest.fixture(autouse=True)
def polish(tmp_path_factory, monkeypatch):
    folder = tmp_path_factory.getbasetemp() / "polish"
    (folder / "pl").mkdir(parents=True, exist_ok=True)
    (folder / "pl" / "commands.ftl").write_text(TERMS, encoding="utf-8")
    monkeypatch.setenv("WORLDHOST_LANGUAGES", str(folder))


def code_of(play):
    return play.room.match.game.secrets(play.room.state)[0].answer


def test_commands_and_pass_have_names_in_each_language_and_the_english_always_work():
    play = Play(min_players=2).enter("Ann", "Bob").say("Ann", "!language Polski").say("Ann", "!DOLACZ")
    assert play.say("Bob", "!dołącz").say("Ann", "!start").say("Ann", "Pasuję!")["turn"] == "Bob"


@pytest.mark.parametrize("typed", ["!zurück", "!ZURUECK", "!zuruck"])
def test_a_command_may_be_typed_without_its_umlauts(typed):
    assert "here:Bob" not in Play.started().say("Bob", typed).room.state.seats


def test_a_commands_name_may_have_marks_that_stand_apart():
    assert (
        Play()
        .enter("Ann")
        .say("Ann", "!शीर्ष")
        .lines("Ann")
        .endswith("No game of Cross Words & Memory has been finished here yet.")
    )


def test_teams_tokens_and_other_words_may_be_typed_without_their_accents():
    play = Play(teams=["Grün", "Été"]).enter("Ann", "Bob").say("Ann", "!team ete").say("Bob", "!team gruen")
    assert play.room.state.teams == {"here:Ann": "Été", "here:Bob": "Grün"}
    play = Play("codebreaker").enter("Ann").whisper("Ann", "!kod ABA z A B C revele")
    assert play.room.state.puzzle.false == 1
    play = Play.started("mastermind", tokens="clans").say("Ann", "!language de")
    play.whisper("Ann", "!code Loewe lowe Löwe phoenix phonix")
    assert code_of(play) == "lion lion lion phoenix phoenix"


def test_a_host_reads_the_clues_pictures_and_tokens_of_the_key_in_their_own_language():
    def key(play):
        game, state = play.room.match.game, play.room.state
        return game.secrets_in(state, words_for(game, "de", state.settings))

    game = load_game("crosswords")
    board = game.read_board(shipped_boards(game)["venice"])
    word = next(word for word in board.words if word.question == 1)
    first, *_, picture = key(Play.started(board=board).say("Hana", "!hint 1"))
    assert first.open == dict(word.clues)["de"]
    assert first.detail.startswith(first.open)
    assert picture.answer == words_for(game, "de", game.settings_type())(f"picture_{board.pictures[-1].face}")
    (code,) = key(Play.started("mastermind").whisper("Ann", "!code hhfff"))
    assert code.answer == "Ehre Ehre Karma Karma Karma"


def test_codes_and_tokens_are_typed_in_ones_language():
    assert Play("codebreaker").enter("Ann").whisper("Ann", "!kod ABA z A B")["master"] == "Ann"
    play = Play.started("mastermind").whisper("Ann", "!kod los nic chwala l c")
    assert code_of(play) == "fate none honour fate honour"


def test_a_chosen_language_stays_until_the_client_reports_another():
    def language(reported):
        return play.send(Entered("Ann", "Ann", language=reported)).room.state.people["here:Ann"].language

    play = Play()
    assert language("pl") == "pl"
    assert "not here" in play.say("Ann", "!language xx").lines("Ann")
    play.say("Ann", "!language en")
    assert (language("pl"), language(""), language("en"), language("pl")) == ("en", "en", "en", "pl")


@pytest.mark.parametrize("name", game_names())
def test_every_command_has_a_term_and_every_setting_and_preset_has_help(name):
    game = load_game(name)
    words = words_for(game, "en", game.settings_type())
    keys = [
        *(f"-{command.name}" for command in game.commands),
        *(f"setting_{setting}_help" for setting in game.settings_type.__struct_fields__),
        *(f"preset_{preset}_help" for preset in ("standard", *game.presets)),
    ]
    assert [key for key in keys if key not in words] == []


@pytest.mark.parametrize(
    ("language", "card", "is_read"),
    [("en", "los los nic nic chwała", True), ("en", "l l l l c", False), ("pl", "hhfff", True)],
)
def test_beginnings_of_tokens_count_only_in_ones_own_language_and_in_english(language, card, is_read):
    play = Play.started("mastermind").say("Ann", f"!language {language}").whisper("Ann", f"!code {card}")
    assert (play["phase"] == "guess") == is_read


@pytest.mark.parametrize(
    ("line", "english"),
    [
        ("trun: Go", "There is no message 'trun' in this game. Did you mean 'turn'?"),
        ("zzzzzz: Go", "There is no message 'zzzzzz' in this game. `worldhost wording` lists them all."),
        (f"turn: {'o' * 601}", "'turn' must have 1 to 600 characters."),
        ("turn: Go {name", "Write placeholders like {name}."),
        ("turn: Go {nmae}", "'turn' has no placeholder {nmae}. Did you mean 'name'?"),
    ],
    ids=["near", "unknown", "long", "brace", "placeholder"],
)
def test_a_wording_files_fault_is_told_in_the_readers_language(tmp_path, line, english):
    (path := tmp_path / "words.yaml").write_text(f"format: 1\n{line}\n")
    with pytest.raises(UserError) as raised:
        read_own_messages(load_game("crosswords"), path)
    assert (english in str(raised.value), raised.value.line) == (True, 2)
    assert english not in raised.value.worded("de")
