import pytest
from pyglet.math import Vec3

from worldhost.clients.viewer.screen import ScreenSight
from worldhost.stage import fonts
from worldhost.stage.bulletin import Bulletin, Card, Leader, Section
from worldhost.stage.hud import Button, ClueCard, Hud, Personal, Pick
from worldhost.stage.props import Face, Prop
from worldhost.wire import messages as wire
from worldhost.wire.connection import Lost, NotSent

CHOOSING = wire.Yours(Personal("Choose two cubes.", your_move=True, pick=Pick("wall", 2)))


def pixel_of(sight, name):
    prop = sight.visit.props()[name]
    return sight.flight.camera.pixel((*prop.at[:2], prop.at[2] + prop.size[2] / 2))


def click(sight, *names):
    for name in names:
        sight.click(*pixel_of(sight, name))


def change(sight, name, now=0, **fields):
    sight.receive([wire.Changed(patched=(wire.Patch(name, **fields),))], now)


def say(sight, line):
    sight.visit.entry.insert(line)
    sight.visit.submit()


def cards(sight):
    return [overlay.image.tobytes() for overlay in sight.look(0)[1]]


def test_two_clicks_type_a_choice(sight, sent):
    sight.receive([CHOOSING], 0)
    click(sight, "5", "5", "7", "16")  # the second takes the first back
    assert sent == [wire.Say("7 16")]


@pytest.mark.parametrize(
    "between",
    [[wire.Yours(Personal())], [wire.Changed(patched=(wire.Patch("5", pick=""),))], [Lost()]],
    ids=["the turn ends", "the cube is shown", "the connection breaks"],
)
def test_half_a_choice_is_forgotten_when_it_cannot_stand(sight, sent, between):
    sight.receive([CHOOSING], 0)
    click(sight, "5")
    sight.receive(between, 0)
    sight.receive([CHOOSING], 0)
    click(sight, "7", "16")
    assert sent == [wire.Say("7 16")]


def test_only_a_clickable_prop_sends_a_click(sight, sent):
    change(sight, "6", clickable=True)
    click(sight, "5", "6")
    assert sent == [wire.Click("6")]


def test_a_private_prop_is_seen_and_hides_what_is_behind_it(sight, sent):
    card = Prop("card", (2, 6, 0.2), (2, 2, 0.2), Face(text="mine"), clickable=True)
    change(sight, "11", clickable=True)
    sight.receive([wire.Yours(Personal(props=(card,)))], 0)
    click(sight, "11")
    assert sent == [wire.Click("card")]
    assert card.face in [box.face for box in sight.look(0)[0].boxes]


def test_a_button_whispers_its_line(sight, sent):
    sight.receive([wire.Yours(Personal(buttons=(Button("Join", "!join"),)))], 0)
    button = sight.look(0)[1][1]
    sight.click(button.left + 9, 720 - button.top - 9)
    assert sent == [wire.Whisper("!join")]


def test_whispering(sight, sent):
    for line in ("hello", "/w !code 123", "/w", "  ", "/wow"):
        say(sight, line)
    sight.visit.whispering = True
    say(sight, "psst")
    say(sight, "aloud again")
    assert sent[:3] == [wire.Say("hello"), wire.Whisper("!code 123"), wire.Say("/wow")]
    assert sent[3:] == [wire.Whisper("psst"), wire.Say("aloud again")]


@pytest.mark.parametrize(
    ("private_answers", "line", "kind"),
    [
        (False, " !CODE XXY", wire.Whisper),
        (False, "！ code XXY", wire.Whisper),
        (False, "!join", wire.Say),
        (False, "code", wire.Say),
        (True, "Venice", wire.Whisper),
        (True, "5 40", wire.Say),
    ],
)
def test_secrets_are_whispered_unasked(sight, sent, private_answers, line, kind):
    sight.receive([wire.Yours(Personal(secret=("!code",), whisper=private_answers))], 0)
    say(sight, line)
    assert sent == [kind(line.strip())]


def test_a_kept_cube_has_a_ring_and_ones_score_is_in_sight(sight):
    before = len(cards(sight))
    sight.receive([wire.Yours(Personal(kept=("5",), score="12 points"))], 0)
    assert (len(sight.look(0)[0].boxes), len(cards(sight))) == (17, before + 1)


@pytest.mark.parametrize(
    ("link", "pages"),
    [
        ("rules", ["http://127.0.0.1:1/rooms/main/rules"]),
        ("file:///notes.txt", []),
        ("//example.invalid/", []),
        ("http://[", []),
    ],
)
def test_a_link_opens_only_the_daemons_own_pages(sight, opened, link, pages):
    change(sight, "1", link=link)
    click(sight, "1")
    assert opened == pages


def test_a_lost_connection_and_an_unsent_line_are_shown(sight):
    before = len(cards(sight))
    sight.receive([Lost(), NotSent("venice")], 0)
    assert len(cards(sight)) == before + 1
    assert "Not sent: venice" in sight.visit.chat[-1].text


def test_a_letter_that_no_font_has_gets_one_note_on_what_to_install(sight, monkeypatch):
    monkeypatch.setattr(fonts, "font_for", lambda letter, bold=False: None)
    sight.receive([wire.Chat("日", "Bo")], 0)
    assert len(sight.visit.chat) == 1
    for cube in "12":
        change(sight, cube, face=Face(text="日"))
    assert [fonts.what_to_install() in line.text for line in sight.visit.chat] == [False, True]


@pytest.mark.parametrize("size", [(1280, 720), (640, 420), (700, 1200)])
@pytest.mark.parametrize("phase", ["lobby", "play"])
def test_a_screens_column_holds_a_crowded_bulletin_beside_the_stage(sight, size, phase):
    long = "Wide words and " + "W" * 80 + " and more" * 20
    some = (Card(long, "100", long, "#d62728"),) * 60
    sections = tuple(Section(id, long, some) for id in ("fresh", "open", "solved", "teams", "key", "new"))
    leaders = (Leader(1, "W" * 24, 1000, long, "#d62728"),) * 10
    screen = ScreenSight(sight.visit, size)
    bulletin = Bulletin(phase, long, ("wall",), "Ada", ("W" * 24,) * 60, leaders, sections, chat=True)
    screen.receive([wire.Posted(bulletin), wire.Status(Hud(long, 86000)), wire.Chat(long, "Bo")], 0)
    (world, (head, body)), (_, (_, later)) = screen.look(0), screen.look(7)
    assert (body.left + body.image.width, body.top + body.image.height) == size
    assert len(world.boxes) == 16 and world.camera.pixel((7.9, 0, 0))[0] < head.left
    assert later.image.tobytes() != body.image.tobytes(), "its lists turn their pages"


def test_the_screen_gives_the_room_of_solved_words_to_many_open_clues(sight):
    def column(*sections):
        screen = ScreenSight(sight.visit, (1280, 720))
        screen.receive([wire.Posted(Bulletin("play", "Game", ("wall",), sections=sections))], 0)
        return screen.look(0)[1][1].image.tobytes()

    few, many = (Section("open", "Open", (Card("A clue"),) * count) for count in (1, 8))
    solved = Section("solved", "Solved", (Card("Done"),))
    assert (column(many, solved) == column(many), column(few, solved) == column(few)) == (True, False)


def test_history_is_not_repeated_on_coming_back(sight):
    history = wire.History((wire.Chat("hello", "Bo"),))
    sight.receive([history, Lost(), history], 0)
    assert list(sight.visit.chat) == list(history.lines)


def test_a_clock_shows_the_countdown_while_there_is_one(sight):
    change(sight, "1", clock=True)
    assert sight.visit.props()["1"].face.text == "1"
    sight.receive([wire.Status(Hud(seconds=90, paused=True))], 0)
    assert sight.visit.props()["1"].face.text == "1:30"


def test_it_rests_until_the_next_second_or_for_ever(sight):
    sight.look(0)
    assert sight.seconds_to_change(0) is None
    sight.receive([wire.Status(Hud(seconds=20.9))], 0)
    assert 0 < sight.seconds_to_change(0) < 1


@pytest.mark.parametrize("motion", ["turn", "flush", "fall"])
def test_a_motion_starts_from_the_old_face_and_comes_to_rest(sight, motion):
    old, new = Face(text="5"), Face("#ff0000", "A")
    change(sight, "5", now=10, face=new, motion=motion)
    sight.look(10)
    moving = sight.look(10.1)[0].boxes
    assert any(box.face == old or (box.face == new and box.veiled > 0.5) for box in moving)
    assert sight.seconds_to_change(10.1) == 0
    rested = sight.look(12)[0].boxes
    assert (len(rested), rested[4].face, rested[4].turn, rested[4].veiled) == (16, new, 0, 0)
    assert sight.seconds_to_change(12) is None


def test_a_prop_that_glows_gets_an_outline(sight):
    sight.receive([wire.Yours(Personal(glow=("5", "not there")))], 0)
    assert len(sight.look(0)[0].boxes) == 17


def test_chat_that_is_being_read_stays_put(sight):
    sight.receive([wire.Chat(f"line {number}", "Bo") for number in range(100)], 0)
    latest = cards(sight)
    sight.panel.scroll(30)
    reading = cards(sight)
    sight.receive([wire.Chat("a new line " * 20, "Bo")], 0)
    assert cards(sight) == reading != latest


@pytest.mark.parametrize("size", [(1280, 720), (640, 420), (3840, 2160), (700, 1200)])
def test_the_stage_and_the_cards_fit_the_window_side_by_side(sight, size):
    long = "Wide words and " + "W" * 80 + " and more" * 20
    buttons = tuple(Button(f"Button {number}", "!x") for number in range(6))
    yours = wire.Yours(Personal(long, True, (long,) * 40, buttons=buttons, score=long))
    sight.receive([yours, wire.Status(Hud(long, 86000, 86000)), wire.Chat(long, "W" * 24)], 0)
    sight.resize(size)
    foot = 0
    for image, left, top in sight.panel.overlays(flying=False):
        assert sight.panel.left <= left < left + image.width <= size[0]
        assert left > sight.panel.left or top >= foot
        foot = top + image.height
    assert foot <= size[1]
    for corner in ((-7.9, 0.1, -0.1), (7.9, 15.9, -0.1)):
        x, y = sight.flight.camera.pixel(corner)
        assert 0 < x < sight.panel.left and 0 < y < size[1]


def test_picking_holds_from_any_side(sight):
    sight.flight.approach(100, 600, 8)
    sight.flight.look(-20, -5)
    assert [sight.under(*pixel_of(sight, str(n))).id for n in range(1, 17)] == [str(n) for n in range(1, 17)]


def test_others_learn_where_one_flies_and_that_one_is_back(sight, sent):
    sight.receive([wire.People((wire.Avatar("ada", "Ada", (3, 0, 2)),))], 0)
    sight.look(0)
    sight.flight.thrust = Vec3(0, 1, 0)
    for step in range(50):
        sight.flight.advance(0.02)
        sight.look(step * 0.02)
    assert len(sent) == 4 and sent[-1].at[1] > 10
    sight.flight.go_home()
    sight.flight.advance(1)
    sight.look(2)
    assert sight.flight.at_home
    assert sent[-1] == wire.Move((3, 0, 2))


def test_nobody_can_hang_in_front_of_the_stage(sight):
    places = {"ada": (0, 0, 2), "standing": (1, 0, 2), "hanging": (0, 8, 5)}
    sight.receive([wire.People(tuple(wire.Avatar(name, name, at) for name, at in places.items()))], 0)
    assert [figure.person.name for figure in sight.look(0)[0].people] == ["ada", "standing"]


def test_the_cube_that_was_just_clicked_does_not_hide_what_to_do_next(sight):
    sight.receive([wire.Yours(Personal("Type an answer.", your_move=True))], 0)
    change(sight, "5", label="5: C (11)")
    prompt = cards(sight)
    sight.pointer = pixel_of(sight, "5")
    assert cards(sight) != prompt
    click(sight, "5")
    assert cards(sight) == prompt


def test_the_chat_leaves_out_what_the_stage_shows(sight):
    step, talk = wire.Chat("Revealed: 17: O (17).", routine=True), wire.Chat("hello", "Bo")
    sight.receive([wire.History((step, talk)), step, talk], 0)
    assert list(sight.visit.chat) == [talk, talk]


def test_the_wheel_brings_the_older_clues_into_sight(sight):
    clues = tuple(ClueCard("A clue", str(number), "#204080") for number in range(30))
    sight.receive([wire.Status(Hud(cards=clues))], 0)
    before = sight.look(0)[1]
    sight.panel.scroll(-1, (before[1].left + 5, before[1].top + 5))
    assert cards(sight)[1] == before[2].image.tobytes()
