"""Rules M."""

import asyncio
from random import Random

import pytest
from msgspec import json

from tests.support.daemons import Guest, daemon_in, until
from tests.support.games import Play
from worldhost.bots.client import BotClient
from worldhost.bots.names import bot_name
from worldhost.errors import UserError
from worldhost.games.mastermind.game import GAME
from worldhost.games.table.policy import Character

CODE, WRONG = "nfhnh", "fffff"


def with_code(code=CODE, **settings):
    """Ann has made it. Bob and Cy guess, and Vi visits."""
    return Play.started("mastermind", **settings).whisper("Ann", f"!code {code}")


def lay(play, **cards):
    for name, card in cards.items():
        play.whisper(name, f"!guess {card}")
    return play.wait(2)


def table_of(count, **settings):
    names = [f"P{number}" for number in range(count)]
    return Play("mastermind", seat_on_entry=True, **settings).enter(*names).say("P0", "!start"), names


@pytest.mark.parametrize(
    ("tokens", "text", "meant"),
    [
        ("basic", "none fate honor - HONOUR", "none fate honour none honour"),
        ("basic", "n, fa, hon, no, h", "none fate honour none honour"),
        ("basic", "nfh-h", "none fate honour none honour"),
        ("elements", "e a w fi v", "earth air water fire void"),
        ("clans", "crab cran d l p", "crab crane dragon lion phoenix"),
        (["Rot", "Grün"], "r grun g R rot", "Rot Grün Grün Rot Rot"),
    ],
)
def test_tokens_as_people_type_them(tokens, text, meant):
    assert f"Your code is {meant}." in with_code(text, tokens=tokens).lines("Ann")


@pytest.mark.parametrize(
    ("text", "reason"),
    [("h h h h", "you named 4"), ("h h h h x", "'x' is not a token"), ("cra h h h h", "crab, crane")],
)
def test_a_card_that_cannot_be_read_is_refused_with_the_reason(text, reason):
    play = with_code(text, tokens="clans")
    assert reason in play.lines("Ann")
    assert play["phase"] == "code"


@pytest.mark.parametrize("tokens", [["one"], ["red", "Red"], ["dark red", "blue"], "clan"])
def test_tokens_that_could_not_be_told_apart_are_refused(tokens):
    with pytest.raises(UserError):
        Play("mastermind", tokens=tokens)


@pytest.mark.parametrize("line", [f"!guess {CODE}", "none fate honour none honour"])
def test_a_guess_said_in_public_is_refused(line):
    play = with_code().say("Bob", line)
    assert "spoiled" in play.lines("Bob")
    assert play["ready"] == []


def test_a_card_can_be_changed_until_all_turn_over_together():
    play = lay(lay(with_code(), Bob=WRONG), Bob="fnhhh")
    assert (play["ready"], play["cards"]) == (["Bob"], [])
    cards = lay(play, Cy=WRONG)["cards"]
    assert [(card["by"], card["honour"], card["fate"]) for card in cards] == [("Bob", 2, 2), ("Cy", 1, 0)]


def test_a_card_is_filled_by_clicking_spots_and_tokens():
    play = with_code()
    for prop in ("token 3", "token 2", "token 1", "token 3", "ready", "spot 5"):
        play.click("Bob", prop)
    assert play["ready"] == []
    assert [prop.label for prop in play.personal("Bob").props if prop.id == "spot 5"] == ["Void: honour"]
    assert lay(play.click("Bob", "ready"), Cy=WRONG)["cards"][0]["honour"] == 5


def test_someone_who_missed_two_reveals_is_not_waited_for():
    play = with_code()
    for reveals in (1, 2):
        assert len(lay(play, Bob=WRONG).wait(87.9)["cards"]) == reveals - 1
        assert len(play.wait(0.1)["cards"]) == reveals
    assert len(lay(play, Bob=WRONG)["cards"]) == 3


def test_the_reveal_waits_neither_for_the_absent_nor_past_a_pause():
    play = lay(with_code(), Bob=WRONG).say("Hana", "!pause").leave("Cy")
    assert play["cards"] == []
    assert len(play.say("Hana", "!resume")["cards"]) == 1


def test_a_round_that_nobody_cracks_ends_after_the_last_card():
    play = lay(lay(with_code(max_cards=2), Bob=WRONG, Cy=WRONG), Bob=WRONG, Cy=WRONG)
    assert (play.scores, play["maker"], len(play["cards"])) == ({"Bob": 3, "Cy": 3}, "Bob", 4)


def test_a_maker_who_takes_too_long_sits_out_and_does_not_learn_the_code():
    play = Play.started("mastermind").wait(90).whisper("Ann", "!mycode")
    assert (play["phase"], play["maker"]) == ("guess", "Ann")
    assert "Your code" not in play.lines("Ann")
    assert lay(play, Ann=CODE)["ready"] == []


def test_each_is_maker_once_a_latecomer_is_charged_and_the_lowest_total_wins():
    play = lay(with_code().say("Vi", "!join"), Vi=CODE, Bob=CODE, Cy=WRONG)
    assert play.scores == {"Bob": 1, "Cy": 2, "Vi": 2}
    lay(play.whisper("Bob", f"!code {CODE}"), Ann=CODE, Cy=WRONG, Vi=WRONG)
    play = play.restarted().enter("Hana", "Ann", "Bob", "Cy", "Vi").say("Vi", "!leave")
    lay(play.whisper("Cy", f"!code {CODE}"), Ann=CODE, Bob=CODE)
    assert play.scores == {"Ann": 2, "Bob": 2, "Cy": 4, "Vi": 5}
    assert (play["phase"], play["winners"]) == ("over", ["Ann", "Bob"])


@pytest.mark.parametrize(("players", "rounds"), [(1, 1), (3, 2)])
def test_the_daemon_makes_the_codes_for_a_lone_player_and_for_a_crowd(players, rounds):
    play, names = table_of(players, max_rounds=2)
    for _ in range(rounds):
        assert (play["phase"], play["maker"]) == ("guess", None)
        lay(play, **dict.fromkeys(names, play.words.written(play.room.state.worded(play.room.state.code))))
    assert play["winners"] == names


def test_a_hint_counts_the_codes_that_the_turned_cards_leave():
    play = with_code(tokens="clans", code="n fa h n h").whisper("Bob", "!hint")
    assert "759,375 codes" in play.lines("Bob")
    assert "80 codes" in lay(with_code(), Bob=WRONG, Cy=WRONG).whisper("Vi", "!hint").lines("Vi")
    assert "no hints" in with_code(hints=False).whisper("Bob", "!hint").lines("Bob")


def test_with_equal_marks_a_guesser_gets_the_same_bytes_whatever_the_code_and_the_others_cards():
    def traffic(code, withdrawn, unturned):
        play = lay(lay(with_code(code), Cy=withdrawn), Cy=WRONG, Bob="hhhhh")
        lay(play, Cy=unturned).click("Cy", "spot 1").whisper("Bob", "!hint").whisper("Bob", "!status")
        return json.encode(play.enter("Bob").wait(60).mail_to("Bob"))

    assert traffic("nfhnh", "nfhnh", "nfhnh") == traffic("hhnnf", "nnnnn", "fffff")
    assert traffic("nfhnh", "nfhnh", "nfhnh") != traffic("nfhnn", "nfhnh", "nfhnh")


def test_twelve_guessers_twelve_cards_each_stand_apart_and_large_enough_to_read():
    play, names = table_of(12, tokens="basic")
    wrong = "hhhhh" if play.room.state.code != (0,) * 5 else "nnnnn"
    for _ in range(11):
        lay(play, **dict.fromkeys(names, wrong))
    cells = [prop for prop in play.room.display.props.values() if " cell " in prop.id]
    assert len({prop.at for prop in cells}) == 12 * 11 * 7
    assert min(min(prop.size[:2]) for prop in cells) * 31 >= 11  # pixels, at 1280 by 720


def test_a_beginner_forgets_what_an_expert_heeds():
    def reveals(skill, seed):
        play = Play("mastermind", tokens="elements", max_cards=30, seat_on_entry=True).enter("Bot")
        bot = GAME.bot(Character(Random(seed), skill))
        play.say("Bot", "!start").let_play("Bot", bot, until=lambda: play["phase"] == "over")
        return len(play["cards"])

    expert, beginner = (sum(reveals(skill, seed) for seed in range(5)) for skill in (1, 0))
    assert beginner > 1.5 * expert


def test_a_bot_does_not_take_the_last_rounds_cards_for_this_ones():
    play = Play.started("mastermind", tokens="clans", max_rounds=2)
    state, code = play.room.state, play.room.state.code
    play.whisper("Ann", f"!guess {GAME.secrets(state)[0].answer}").say("Hana", "!skip")
    assert GAME.public(state).are_last_rounds
    assert GAME.bot(Character(Random(1))).guess(GAME.public(state), "here:Ann") != code


async def test_fifty_bots_play_a_match_over_sockets(tmp_path):
    async with (
        daemon_in(tmp_path, game="mastermind", settings={"tokens": "elements"}) as daemon,
        Guest(daemon.address, "Hana", key=daemon.gate.keys.host_key) as hana,
        asyncio.TaskGroup() as group,
    ):
        bots = [
            BotClient(daemon.address, bot_name(n), GAME, Character(Random(n)), speed=20) for n in range(50)
        ]
        tasks = [group.create_task(bot.run()) for bot in bots]
        await until(lambda: len(daemon.rooms["main"].live.room.state.seats) == 50)
        hana.say("!start")
        await until(lambda: hana.lines("Match over"), 200)
        for task in tasks:
            task.cancel()
        state = daemon.rooms["main"].live.room.state
    assert (state.round, len(state.standings), len(state.cards)) == (6, 50, 50 * state.reveals)
    assert state.standings[-1].points - state.standings[0].points <= 6


def test_a_card_turns_as_it_was_last_laid_whole():
    play = lay(with_code(), Bob=WRONG).click("Bob", "token 1").click("Bob", "token 1")
    assert "Click Change" in play.personal("Bob").prompt
    assert lay(play, Cy=WRONG)["cards"][0]["tokens"] == ["fate"] * 5
    lay(play, Bob=WRONG).click("Bob", "token 1").click("Bob", "ready")
    assert lay(play, Cy=WRONG)["cards"][2]["tokens"] == ["honour", *["fate"] * 4]


def test_a_maker_who_has_gone_is_out_of_time_after_thirty_seconds():
    play = Play.started("mastermind").leave("Ann")
    assert (play.wait(29.9)["phase"], play.wait(0.1)["phase"]) == ("code", "guess")


def test_one_closed_tab_holds_the_room_for_thirty_seconds_and_wins_nothing():
    play, _ = table_of(1)
    assert (play.leave("P0").wait(29.9)["phase"], play.wait(0.1)["phase"]) == ("guess", "over")
    assert (play["winners"], play.room.state.standings[0].idle) == ([], True)


def test_the_winning_reveal_stays_in_view_while_the_daemons_next_code_is_guessed():
    play, names = table_of(3, max_rounds=2)
    lay(play, **dict.fromkeys(names, play.words.written(play.room.state.worded(play.room.state.code))))
    assert "Last round: P0" in [group.title for group in play.show.groups]
    assert sum(prop.label == "5 honour" for prop in play.show.props) == 3


def test_in_a_crowd_the_best_boards_are_in_view_and_the_others_have_their_own_cards():
    play, names = table_of(30, tokens="basic")
    code = play.room.state.code
    near, far = ((*((token + 1) % 3 for token in code[:count]), *code[count:]) for count in (1, 5))
    lay(
        play,
        **dict.fromkeys(names, play.words.written(play.room.state.worded(far)))
        | {"P29": play.words.written(play.room.state.worded(near))},
    )
    boards = [group.title for group in play.show.groups if group.id.startswith("board")]
    assert (len(boards), boards[0]) == (20, "P29's cards")
    assert [sum("Your card" in note for note in play.personal(name).notes) for name in ("P0", "P28")] == [
        0,
        1,
    ]


def test_a_maker_who_never_guessed_is_not_ranked_last_with_the_lowest_total():
    play = lay(with_code(), Bob=CODE, Cy=WRONG).say("Hana", "!end")
    assert [(leader.place, leader.name) for leader in play.show.bulletin.leaders] == [(1, "Bob"), (2, "Cy")]
    assert "Final scores: Bob 1, Cy 2.\nNo guess, so no place: Ann." in play.lines()
    assert play.personal("Ann").score == ""


@pytest.mark.parametrize(("tokens", "first"), [("basic", "Earth"), ("elements", "1")])
def test_no_spot_is_named_like_a_token_and_the_marks_are_explained_before_the_first_card(tokens, first):
    personal = with_code("none " * 5, tokens=tokens).personal("Bob")
    assert next(prop.face.text for prop in personal.props if prop.id == "heading 1") == first
    assert personal.notes == ("★ right spot · ◆ right token, wrong spot",)
