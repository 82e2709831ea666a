"""Whole games on a real server, with headless players there and a guest in the built-in world."""

import json
import re
from urllib.parse import urlsplit

from msgspec import structs

from tests.support.daemons import Guest, serving, until
from tests.support.games import SMALL_BOARD
from tests.worlds.luanti.driver import PLACE
from tests.worlds.luanti.rooms import daemon_for, same_wall
from worldhost.games.crosswords.boardfile import read_board, write_board
from worldhost.worlds.luanti.forms import key_of
from worldhost.worlds.luanti.textures import face_texture

UNHURRIED = {"ask_seconds": 300, "priority_seconds": 300, "picture_seconds": 300}
NAMES = ("ann", "bob", "cy")


class Evening:
    """Hana hosts in Luanti, with her pointer. Vi is in the built-in world."""

    def __init__(self, server, vi):
        self.server, self.vi = server, vi

    async def gather(self):
        self.people = {name: await self.server.join(name) for name in ("hana", *NAMES)}
        self.hana = self.people["hana"]
        await self.all_see_the_wall()

    async def all_see_the_wall(self):
        for person in self.people.values():
            await same_wall(person, lambda: self.vi.mirror.props)

    async def click(self, person, prop):
        await same_wall(person, lambda: self.vi.mirror.props)
        await person.point_at(PLACE.point(self.vi.mirror.props[prop].at))

    async def choose(self, name, one, other):
        player = self.people[name]
        await until(lambda: "Your turn" in player.hud())
        for cube in (one, other):
            await self.click(player, f"cube {cube}")
        await self.hana.hears(f"Click cubes {one}, {other}")
        for cube in (one, other):
            await self.click(self.hana, f"cube {cube}")
            await self.vi.hears(f"Revealed: {cube}: ")

    async def confirm(self, name, question):
        await self.hana.hears(f"Click question ({question})")
        await self.click(self.hana, f"question {question}")
        await self.vi.hears(f"{name} solves ({question})")
        red = await until(
            lambda: [prop.id for prop in self.vi.mirror.props.values() if prop.motion == "flush"]
        )
        await self.click(self.hana, red[0])
        await until(lambda: self.vi.mirror.props[red[0]].motion == "fall")

    async def turn(self, name, cubes, answers):
        await self.choose(name, *cubes)
        if answers:
            await self.click(self.hana, "clock")
            await until(lambda: "You answer first" in self.people[name].hud())
        for question, answer in answers.items():
            await self.people[name].say(answer)
            await self.confirm(name, question)
        await self.hana.say("!skip")


async def test_a_whole_game_outlasts_a_restart_of_the_server_and_one_of_the_daemon(server):
    config = server.folder / "config.yaml"
    room = {"board": str(SMALL_BOARD), "settings": UNHURRIED | {"mode": "assisted"}}
    config.write_text(
        json.dumps({"data": "data", "rooms": {"main": room | {"worlds": {"luanti": server.written()}}}})
    )
    with serving(config, "--port", 0) as daemon:
        async with Guest(daemon.address, "Vi") as vi:
            evening = Evening(server, vi)
            await evening.gather()
            for name in NAMES:
                await evening.people[name].say("!join")
                await vi.hears(f"{name} takes seat")
            await evening.hana.say("!start")
            await evening.turn("ann", (1, 36), {3: "Venice", 1: "ca d'oro"})
            assert "ca d'oro" in [line.text for line in vi.lines() if line.name == "ann"]

            await evening.choose("bob", 7, 12)
            await server.stop()
            await until(lambda: vi.mirror.hud.paused)
            await server.start()
            await evening.gather()
            await vi.hears("The game goes on")
            vi.say("is it Lido?")
            await evening.people["cy"].hears("<Vi> is it Lido?")
            await evening.people["bob"].say("caffe")
            await evening.confirm("bob", 5)
            await evening.hana.say("!skip")
            await vi.hears("Vi solves (4)")
            await evening.turn("cy", (15, 25), {6: "Doge", 2: "Po"})
            await vi.hears("ends cy's turn")

            daemon.kill()
            await until(lambda: "The game is away" in evening.hana.hud())
            with serving(config, "--port", urlsplit(daemon.address).port):
                await evening.hana.hears("The game goes on", 2)
                await evening.turn("ann", (13, 27), {})
                await evening.turn("bob", (20, 22), {7: "rio"})
                await evening.turn("cy", (26, 30), {})
                await evening.choose("ann", 20, 29)
                await evening.people["bob"].hears("Final scores: ann 24, cy 12, bob 8, Vi 4.")
                await vi.hears("Game over")
                await evening.all_see_the_wall()


async def test_a_round_of_code_breaker_in_the_original_notation(server):
    async with daemon_for(server, game="codebreaker") as daemon, Guest(daemon.address, "Vi") as vi:
        await (evening := Evening(server, vi)).gather()
        ann, bob, cy = map(evening.people.get, NAMES)
        await until(ann.hud)
        await ann.say("!Code XXXY3 from X Y 3 4")  # in public, by mistake
        await bob.hears("Symbols: X Y 3 4")
        await bob.say("///X///X///4///3///3///")
        await vi.hears("///Correct///Correct///Wrong///Wrong///Correct///")
        assert await cy.hears("<bob> ///X///X///4///3///3///")
        assert b"XXXY3" not in cy.received()
        await cy.say("xxxy3")
        await vi.hears("cy cracks the code")
        await evening.all_see_the_wall()


async def test_a_code_stays_private_in_every_form_that_the_game_reads(server):
    async with daemon_for(server, game="codebreaker"):
        ann, bob = await server.join("ann"), await server.join("bob")
        await until(lambda: ann.hud() and bob.hud())
        for line in (
            "! code XXXY3 from X Y 3 4",
            "!code: XXXY4",
            "!CODE:XXXY5",
            "！code XXXY6",
            "!cod XXXY7",
            "code XXXY8",
        ):
            await ann.say(line)
        await ann.say("good luck")
        await bob.hears("good luck")
        await bob.hears("Symbols: X Y 3 4")
        assert b"XXXY" not in bob.received()


async def test_a_round_of_mastermind_with_a_private_card_as_a_form(server):
    async with daemon_for(server, game="mastermind") as daemon, Guest(daemon.address, "Vi") as vi:
        await (evening := Evening(server, vi)).gather()
        ann, bob, cy = map(evening.people.get, NAMES)
        for person in (ann, bob, cy):
            await person.say("!join")
            await vi.hears(f"{person.name} takes seat")
        await evening.hana.say("!start")
        await ann.hears("You make this round's code")
        await ann.whisper("!code none fate honour none honour")
        await until(lambda: "Guess the code" in bob.form)
        card = {
            prop.id: prop for prop in daemon.rooms["main"].live.room.display.personal_of("luanti:bob").props
        }
        for prop in [*(vi.mirror.props[f"token {n}"] for n in (3, 2, 1, 3, 1)), card["ready"]]:
            assert key_of(prop) in bob.form
            bob.submit(**{key_of(prop): ""})
        await cy.hears("bob is ready")
        assert b"Earth: none" in bob.received()
        assert b"Earth: none" not in cy.received() + evening.hana.received()
        cy.submit(key_enter_field="whisper", whisper="!guess fffff")
        await vi.hears("bob cracks the code")
        await evening.all_see_the_wall()


async def test_a_players_packets_hold_no_hidden_letter_picture_or_clue(server):
    path, board = server.folder / "board.yaml", read_board(SMALL_BOARD)
    write_board(structs.replace(board, title="Quay"), path)
    async with (
        daemon_for(server, board=str(path), settings=UNHURRIED | {"min_players": 1}) as daemon,
        Guest(daemon.address, "Hana", key=daemon.gate.keys.host_key) as hana,
    ):
        ann = await server.join("ann")
        await ann.say("!join")
        await hana.hears("takes seat")
        hana.say("!start")
        await ann.hears("your turn")
        await ann.say("1 13")
        await hana.hears("answers first")
        await same_wall(ann, lambda: hana.mirror.props)
        received, in_play = ann.received(), hana.mirror.props["cube 1"].size
        hana.say("!end")
        await hana.hears("Game over")
        await same_wall(ann, lambda: hana.mirror.props)
        cubes = {n: hana.mirror.props[f"cube {n}"] for n in range(1, 37)}

    def sent(packets, size):
        return [n for n, cube in cubes.items() if face_texture(cube.face, size).encode() in packets]

    assert sent(received, in_play) == [1, 13, 27]  # the last has the same picture
    assert sent(ann.received(), cubes[1].size) == list(cubes)  # the finale shrinks the wall
    assert [word.clue for word in board.words if word.clue.encode() in received] == ["City of canals"]
    assert not re.search("Venice|caffè|d'Oro|♥".encode(), received)


async def test_private_answers_stay_private_from_a_first_line_and_while_the_daemon_is_down(server):
    await server.stop()
    (bridge,) = server.folder.rglob("bridge.lua")
    bridge.write_text(bridge.read_text().replace("GIVE_UP_SECONDS = 60", "GIVE_UP_SECONDS = 12"))
    await server.start()
    async with (
        daemon_for(server, board=str(SMALL_BOARD), settings={"preset": "class"}) as daemon,
        Guest(daemon.address, "Vi") as vi,
    ):
        await until(lambda: "luanti" in daemon.rooms["main"].live.room.presence.up)
        vi.say("!start")
        await until(lambda: daemon.rooms["main"].live.room.state.running)
        ann = await server.join("ann")
        await ann.say("gondolier")
        await ann.hears("gondolier")
        bob = await server.join("bob")
        await bob.say("campanile")
        await bob.hears("campanile")
        await bob.say("!status")
        await vi.hears("!status")
        assert vi.lines("gondolier") == vi.lines("campanile") == []
        await until(lambda: ann.boxes)
    await until(lambda: not ann.boxes)  # the mod has given the daemon up
    cy = await server.join("cy")
    for player, word in ((bob, "vaporetto"), (cy, "traghetto")):
        await player.say(word)
        await player.hears(word)
    await bob.say("!status again")
    await ann.hears("!status again")
    assert ann.lines("campanile") == ann.lines("vaporetto") == ann.lines("traghetto") == []
