"""Whole games, in the stand-in region and on a real OpenSimulator, with a guest in the built-in world."""

import contextlib
import re

import pytest

from tests.support.daemons import Guest, until
from tests.support.games import SMALL_BOARD
from tests.support.ports import free_port
from tests.worlds.secondlife import opensim
from tests.worlds.secondlife.rooms import (
    daemon_for,
    hears,
    reading_of,
    real_plot,
    same_wall,
    stand_in_plot,
)

UNHURRIED = {"ask_seconds": 900, "priority_seconds": 900, "picture_seconds": 900}
NAMES = ("ann", "bob", "cy")


class Night:
    """Hana hosts as an avatar. Vi is in the built-in world."""

    def __init__(self, folder, is_real):
        self.folder, self.is_real = folder, is_real
        self.port = opensim.DAEMON_PORT if is_real else free_port()
        self.world, self.daemon_side = contextlib.AsyncExitStack(), contextlib.AsyncExitStack()

    async def open(self, **room):
        self.room = room
        await self.serve()
        plot = real_plot if self.is_real else stand_in_plot
        self.plot = await self.world.enter_async_context(plot(self.folder, self.daemon))
        await self.gather()

    async def serve(self, token=""):
        self.daemon = await self.daemon_side.enter_async_context(
            daemon_for(self.folder, self.port, **self.room)
        )
        self.vi = await self.daemon_side.enter_async_context(Guest(self.daemon.address, "Vi", token=token))

    async def gather(self):
        self.people = {name: await self.plot.visit(name) for name in ("hana", *NAMES)}
        self.hana, self.ann, self.bob, self.cy = self.people.values()
        for person in self.people.values():
            await hears(person, "Play in nearby chat")
        await self.wall_is_right()

    async def seat(self, names=NAMES):
        for name in names:
            await self.people[name].say("!join")
            await self.vi.hears(f"{name} takes seat")

    async def wall_is_right(self):
        await same_wall(self.cy, lambda: self.vi.mirror.props)

    async def status_has(self, text):
        with contextlib.suppress(TimeoutError):
            await until(lambda: text in self.vi.mirror.hud.status)
        assert text in self.vi.mirror.hud.status, self.hana.lines()[-8:]

    async def touch(self, person, prop):
        await person.click(self.vi.mirror.props[prop])

    async def choose(self, name, one, other):
        await self.status_has(f"{name} chooses")
        await self.touch(self.people[name], f"cube {one}")
        await hears(self.people[name], f"You have picked {one}.")
        await self.touch(self.people[name], f"cube {other}")
        await hears(self.hana, f"Click cubes {one}, {other}")
        for cube in (one, other):
            await self.touch(self.hana, f"cube {cube}")
            await self.vi.hears(f"Revealed: {cube}: ")

    async def answer(self, name, question, answer):
        await self.people[name].say(answer)
        await hears(self.hana, f"Click question ({question})")
        await self.touch(self.hana, f"question {question}")
        await self.vi.hears(f"{name} solves ({question})")
        red = await until(lambda: [prop for prop in self.vi.mirror.props.values() if prop.motion == "flush"])
        await self.wall_is_right()
        assert (reading_of(self.cy, red[0]).colour, reading_of(self.cy, red[0]).text) == (
            red[0].face.colour,
            "",
        )
        await self.hana.click(red[0])
        await until(lambda: self.vi.mirror.props[red[0].id].motion == "fall")

    async def turn(self, name, cubes, answers):
        await self.choose(name, *cubes)
        if answers:
            await self.touch(self.hana, "clock")
            await self.status_has("answers first")
        for question, answer in answers.items():
            await self.answer(name, question, answer)
        await self.hana.say("!skip")


@pytest.fixture(params=["stand-in", "opensimulator"])
async def night(request, tmp_path):
    is_real = request.param == "opensimulator"
    if is_real and opensim.what_is_missing():
        pytest.skip(opensim.what_is_missing())
    night = Night(tmp_path, is_real)
    async with night.world, night.daemon_side:
        yield night


@pytest.mark.timeout(900)
async def test_a_whole_game_keeps_its_secrets_and_outlasts_a_restart_of_the_region_and_of_the_daemon(night):
    await night.open(board=str(SMALL_BOARD), settings=UNHURRIED | {"mode": "assisted"})
    await night.seat()
    await night.hana.say("!start")
    await night.choose("ann", 1, 36)
    await night.wall_is_right()
    letters = {it.text + it.mark for it in night.cy.readings() if len(it.text) == 1 and not it.text.isdigit()}
    assert letters == {"V3", "C1"}
    assert not re.search(b"Florian|river|festival|republic|Lido|Doge", night.cy.received())
    clues = [sum("golden house" in line for line in person.lines()) for person in (night.bob, night.cy)]
    await night.touch(night.bob, "cube 36")
    await hears(night.bob, "The golden house", clues[0] + 1)
    await night.touch(night.hana, "clock")
    await night.status_has("answers first")
    await night.answer("ann", 3, "Venice")
    await night.answer("ann", 1, "ca d'oro")
    assert sum("golden house" in line for line in night.cy.lines()) == clues[1]
    assert "ca d'oro" in [line.text for line in night.vi.lines() if line.name == "ann"]
    await night.hana.say("!skip")

    await night.choose("bob", 7, 12)
    await night.plot.stop()
    await until(lambda: night.vi.mirror.hud.paused)
    await night.plot.start()
    await night.gather()
    await night.vi.hears("The game goes on")
    night.vi.say("is it Lido?")
    await hears(night.cy, "<Vi> is it Lido?")
    await night.answer("bob", 5, "caffè")
    await night.hana.say("!skip")
    await night.vi.hears("Vi solves (4)")
    await night.turn("cy", (15, 25), {6: "Doge", 2: "Po"})
    await night.vi.hears("ends cy's turn")

    token = night.vi.connection.hello.token
    await night.daemon_side.aclose()
    await night.serve(token)
    await until(lambda: not night.vi.mirror.hud.paused, 60)
    await night.turn("ann", (13, 27), {})
    await night.turn("bob", (20, 22), {7: "rio"})
    await night.turn("cy", (26, 30), {})
    await night.status_has("ann chooses")
    await night.ann.say("20 29")
    await hears(night.hana, "Click cubes 20, 29")
    await night.touch(night.hana, "cube 20")
    await night.touch(night.hana, "cube 29")
    await hears(night.bob, "ann 24, cy 12, bob 8, Vi 4")
    await night.wall_is_right()


@pytest.mark.timeout(600)
async def test_an_evening_of_code_breaker_and_mastermind(night):
    games = [
        {"game": "codebreaker", "settings": {"rounds": 1}},
        {"game": "mastermind", "settings": {"max_rounds": 3}},
    ]
    await night.open(evening=games, settings={"break_seconds": 900})
    ann, bob, cy, vi = night.ann, night.bob, night.cy, night.vi
    await ann.whisper("!code XXXY3 from X Y 3 4")
    await hears(bob, "Symbols: X Y 3 4")
    await bob.say("X X 4 3 3")
    await hears(cy, "///Correct///Correct///Wrong///Wrong///Correct///")
    await night.wall_is_right()
    assert b"XXXY3" not in cy.received()
    await cy.say("xxxy3")
    await vi.hears("cy cracks the code")
    await night.wall_is_right()

    await night.hana.say("!new")
    await vi.hears("Vi takes seat")
    vi.say("!leave")
    await vi.hears("gives up the seat")
    await night.hana.say("!start")
    await hears(cy, "You make this round's code")  # the best of the game before has the first seat
    await cy.whisper("!code none fate honour none honour")
    await until(lambda: "ready" in vi.mirror.hud.status)
    await night.wall_is_right()
    for number, spot in (
        (3, "Earth: none"),
        (2, "Air: fate"),
        (1, "Water: honour"),
        (3, "Fire: none"),
        (1, "Void: "),
    ):
        await night.touch(bob, f"token {number}")
        await hears(bob, spot)
    await hears(bob, "Touch the desk for this")
    await bob.touch_desk()
    await hears(cy, "bob is ready")
    assert b"Earth: none" not in cy.received() + night.hana.received()
    await ann.whisper("!guess fffff")
    await vi.hears("bob cracks the code")
    await night.wall_is_right()
    await night.hana.say("!end")
    await hears(cy, "evening")
    await night.wall_is_right()


async def test_teams_answer_in_private_and_each_avatar_reads_their_own_language(night, monkeypatch):
    monkeypatch.setenv("WORLDHOST_PSEUDO", "1")
    await night.open(
        board=str(SMALL_BOARD), settings=UNHURRIED | {"teams": ["Red", "Blue"], "answers": "private"}
    )
    await night.seat()
    await night.bob.whisper("!language qps")
    await hears(night.bob, "«")
    await night.hana.say("!start")
    await hears(night.ann, "Type /7 before each")
    await night.ann.say("1 36")
    await night.vi.hears("Revealed")
    await night.ann.whisper("venice")
    await until(lambda: "(3)" in "".join(night.cy.lines()))
    await night.wall_is_right()
    assert b"venice" not in night.cy.received()
    assert any("Revealed" in line for line in night.cy.lines())
    assert not any("Revealed" in line for line in night.bob.lines())
    await night.hana.say("!end")
    await hears(night.cy, "Red")
    await night.wall_is_right()
