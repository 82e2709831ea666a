"""Remakes the pictures of the viewer and the pages in docs/images. It needs Chromium, and no display.

python -m tools.screenshots
python -m tools.screenshots --all FOLDER --people 40 --size 3840x2160 [GAME...]    every phase of the games
"""

import argparse
import asyncio
import contextlib
import tempfile
import time
from pathlib import Path
from random import Random

import msgspec

from tests.support.browser import PHONE, chromium
from tests.support.daemons import Guest, daemon_in, until
from tests.support.web_players import PhonePlayer
from tools.staged_game import PLAYERS, Watcher
from worldhost.clients.viewer.display import SIZE, open_window
from worldhost.clients.viewer.screen import ScreenSight
from worldhost.games.crosswords.board import cubes_of, neighbours
from worldhost.wire.messages import FromDaemon
from worldhost.wire.mirror import Mirror

IMAGES = Path(__file__).parent.parent / "docs" / "images"
IN_THE_MANUAL = {
    "crosswords-clues-viewer": "crosswords",
    "codebreaker-guesses-viewer": "codebreaker",
    "mastermind-cards-viewer": "mastermind",
    "crosswords-lobby-screen": "screen-lobby",
    "crosswords-clues-screen": "screen",
    "crosswords-finale-screen": "screen-finale",
    "crosswords-clues-3d-screen": "screen-3d",
    "crosswords-clues-phone": "phone",
    "crosswords-clues-console": "console",
    "crosswords-clues-studio": "studio",
}
_MORE_NAMES = """Noor Lars Priya Tomás Mei Olu Freya Yusuf Inès Bruno Sasha Wanjiru Dmitri Elif Jonas Leilani
Maximiliane-Charlotte Rafael Aiko Kwame Greta Omar Chloé Ravi Signe Mateo Thandi Ivo Nuria Bao Farah Emil
Luca Anouk Tariq"""
NAMES = (*PLAYERS, *_MORE_NAMES.split())
_LINE_SECONDS = 1.05  # a player may say ten lines in ten seconds


class Phone:
    """A scripted guest at a real page, with a mirror of what the page gets."""

    def __init__(self, page):
        self.page, self.mirror = page, Mirror()
        page.on("websocket", lambda socket: socket.on("framereceived", self._receive))

    def _receive(self, frame):
        for message in msgspec.json.decode(frame, type=list[FromDaemon]):
            self.mirror.apply(message)

    async def enter(self, address, name):
        self.player = PhonePlayer(self.page, name)
        await self.page.goto(address)
        await self.player.knock()
        await self.player.is_inside()


class Party:
    """Scripted guests on a real daemon. The first has the viewer's sight, and `onlooker` the screen's."""

    def __init__(self, daemon, players, host, onlooker, watch):
        self.daemon, self.players, self.host, self.onlooker = daemon, players, host, onlooker
        self._watch, self._spoke = watch, {}
        self.random = Random(4)

    @property
    def state(self):
        return self.daemon.rooms["main"].live.room.state

    async def moment(self, name):
        await self._watch(name, self)

    async def say(self, player, line):
        await asyncio.sleep(self._spoke.get(player, 0) + _LINE_SECONDS - time.monotonic())
        self._spoke[player] = time.monotonic()
        if isinstance(player, Phone):
            await player.player.say(line)
        else:
            player.say(line, whisper=line.startswith("!"))


@contextlib.asynccontextmanager
async def party(people, watch, settings, **room):
    """`watch(name, party)` is awaited at each moment that is worth a picture."""
    async with contextlib.AsyncExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        daemon = await stack.enter_async_context(daemon_in(folder, settings=settings, **room))
        guests = [
            Watcher(daemon.address, NAMES[0], wants=("cue",)),
            *(Guest(daemon.address, name) for name in NAMES[1:people]),
            Guest(daemon.address, "Hana", key=daemon.gate.keys.host_key),
            onlooker := Watcher(daemon.address, "", screen=True, wants=("cue", "bulletin")),
        ]
        onlooker.sight = ScreenSight(onlooker.sight.visit, SIZE)
        *players, host, _ = [await stack.enter_async_context(guest) for guest in guests]
        yield Party(daemon, players, host, onlooker, watch)


async def crosswords(party, turns=13):
    await party.moment("lobby")
    party.host.say("!start")
    board, solved = await until(lambda: party.daemon.rooms["main"].live.room.match.setup.board), set()
    for turn in range(turns):
        player = await until(lambda: next((p for p in party.players if p.mirror.personal.pick), None))
        if turn in (0, turns - 1):
            await party.moment("choosing" if turn else "start")
        hidden = {int(prop.pick) for prop in player.mirror.props.values() if prop.pick}
        cubes = {word: hidden.intersection(cubes_of(word, board.size)) for word in board.words}
        word, other = party.random.sample([w for w in cubes if cubes[w] and w.answer not in solved], 2)
        first = min(cubes[word])
        apart = hidden - {first, *neighbours(first, board.size)}
        pair = next(picture.cubes for picture in board.pictures if hidden >= set(picture.cubes))
        is_pair = turn % 5 == 2 and turn < turns - 1
        await party.say(
            player, "{} {}".format(*(pair if is_pair else (first, max(cubes[other] & apart or apart))))
        )
        await until(lambda player=player: not player.mirror.personal.pick)
        if turn == turns - 1:
            await party.moment("clues")
        if not is_pair and turn % 3 == (turns - 1) % 3:
            solved.add(word.answer)
            await party.say(player, word.answer.lower())
            await until(lambda word=word: word.question in party.state.solved)
        if turn == turns - 1:
            await party.moment("solved")
        await party.say(player, "!pass")
        await until(lambda player=player: not player.mirror.personal.your_move)
    party.host.say(f"!score {NAMES[1]} +44")
    await _finale(party)


async def crosswords_party(party):
    await party.moment("lobby")
    party.host.say("!start")
    board = await until(lambda: party.daemon.rooms["main"].live.room.match.setup.board)
    await until(lambda: party.players[0].mirror.personal.pick)
    await party.moment("start")
    first, second = (min(cubes_of(word, board.size)) for word in (board.words[0], board.words[-1]))
    for number, player in enumerate(party.players):
        if number == len(party.players) - 1:
            await party.moment("chosen")
        await party.say(player, f"{first} {second}")
    await until(lambda: party.state.phase == "answer")
    await party.moment("clues")
    word = next(word for word in board.words if word.question in party.state.round.races)
    await party.say(party.players[1], word.answer.lower())
    await party.moment("solved")
    party.host.say("!skip")
    await until(lambda: party.state.phase != "answer")
    await party.moment("result")
    await _finale(party)


async def codebreaker(party):
    master, *others = party.players[::-1]
    await party.moment("lobby")
    if not party.state.puzzle:  # in an evening the daemon sets the first code
        await party.say(master, "!code XXXY3 from X Y 3 4 tell")
    symbols, code = (await until(lambda: party.state.puzzle)).symbols, "".join(party.state.code)
    await party.moment("start")
    guesses = ["".join(party.random.choices(symbols, k=len(code))) for _ in range(min(14, len(others) + 1))]
    for number, guess in enumerate([*(guess for guess in guesses if guess != code), code]):
        if guess == code:
            await party.moment("guesses")
        await party.say(others[number % len(others)], guess)
        await until(lambda number=number: len(party.state.rows) > number)
    await party.moment("cracked")
    await _finale(party)


async def mastermind(party, reveals=4):
    await party.moment("lobby")
    party.host.say("!start")
    await until(lambda: any(player.mirror.personal.your_move for player in party.players))
    if not party.state.code:
        await party.moment("code")
        await party.say(party.players[0], "!code fire none water fate honour")
    await until(lambda: party.state.code)
    tokens = party.state.tokens
    for reveal in range(reveals):
        for number, player in enumerate(party.players):
            if number == len(party.players) - 1 and reveal in (0, reveals - 1):
                await party.moment("cards" if reveal else "start")
            right = reveal == reveals - 1 and number % 7 == 1
            card = (
                [tokens[token] for token in party.state.code] if right else party.random.choices(tokens, k=5)
            )
            await party.say(player, "!guess " + " ".join(card))
        if reveal < reveals - 1:
            await until(lambda reveal=reveal: party.state.reveals > reveal)
    await party.moment("cracked")
    await _finale(party)


async def _finale(party):
    party.host.say("!end")
    await until(lambda: party.onlooker.mirror.bulletin.phase == "finale")
    await party.moment("finale")


SEATED = {"seat_on_entry": True}
GAMES = {
    "crosswords": (
        crosswords,
        SEATED | {"open_seconds": 0.05, "red_seconds": 0.2, "ask_seconds": 45, "priority_seconds": 45},
    ),
    "codebreaker": (codebreaker, {"rounds": 3}),
    "mastermind": (mastermind, SEATED | {"guess_seconds": 180, "tokens": "elements", "max_rounds": 3}),
}
SCRIPTS = GAMES | {
    "crosswords-party": (crosswords_party, SEATED | {"answers": "party", "choose_seconds": 45}),
}


class Album:
    """Takes all pictures, or only those that docs/ shows."""

    def __init__(self, folder, size, browser):
        from worldhost.clients.viewer.renderer import Renderer

        self._folder, self._size, self._browser = folder, size, browser
        self._renderers = {"viewer": Renderer(), "3d-screen": Renderer()}
        self._screen = self._phone = None

    async def shoot(self, game, people, more_settings, **room):
        async def watch(moment, party):
            await asyncio.sleep(0.3)
            await self._take(f"{game}-{moment}", party)

        script, settings = SCRIPTS[game]
        room["game"] = game.removesuffix("-party")
        has_phone = self._folder != IMAGES
        async with party(people - has_phone, watch, settings | more_settings, **room) as guests:
            viewport = dict(zip(("width", "height"), self._size, strict=True))
            address = guests.daemon.room_address("main")
            self._screen = await self._browser.page(address + "screen", viewport=viewport)
            await self._screen.locator("#screen:not([data-phase=none])").wait_for()
            if has_phone:
                phone = Phone(await self._browser.page(**PHONE))
                await phone.enter(address, NAMES[people - 1])
                guests.players.insert(1, phone)
                self._phone = phone.page
            await script(guests)
            for page in filter(None, (self._screen, self._phone)):
                await page.context.close()

    async def _take(self, name, party):
        at_once = name.endswith(("solved", "cracked"))  # while the banner is up
        for view, guest in (("viewer", party.players[0]), ("3d-screen", party.onlooker)):
            guest.sight.resize(self._size)
            start = time.monotonic()
            for fifths in range(8 if at_once or name.endswith("finale") else 100):  # figures go step by step
                seen = guest.sight.look(start + fifths / 5)
            if path := self._path(f"{name}-{view}"):
                self._renderers[view].photograph(*seen).save(path, optimize=self._folder == IMAGES)
        if path := self._path(f"{name}-screen"):
            await asyncio.sleep(0.8 if at_once else 10 if name.endswith("finale") else 3)
            await self._screen.screenshot(path=path)
        if self._phone:
            await self._phone.screenshot(path=self._path(f"{name}-phone"))
        if name == "crosswords-clues" and self._folder == IMAGES:
            await self._other_pages(name, party.daemon)

    async def _other_pages(self, name, daemon):
        phone = await PhonePlayer.enters(self._browser, daemon.room_address("main"), "Tariq", **PHONE)
        console = await self._browser.page(daemon.console_link)
        studio = await self._browser.page(daemon.console_link.replace("console/", "console/studio/"))
        await studio.locator("#paste textarea").fill("animals")
        await studio.get_by_role("button", name="Read the list").click()
        await studio.get_by_role("button", name="Use these").click()
        await studio.locator("#words > li").first.wait_for()
        await asyncio.sleep(2)
        for view, page in (("phone", phone.page), ("console", console), ("studio", studio)):
            await page.screenshot(path=self._path(f"{name}-{view}"))
            await page.context.close()

    def _path(self, name):
        name = IN_THE_MANUAL.get(name) if self._folder == IMAGES else name
        return name and self._folder / f"{name}.png"


async def photograph(args):
    async with chromium() as browser:
        album = Album(args.all, args.size, browser)
        for game in args.games or (GAMES if args.all == IMAGES else SCRIPTS):
            room = {"board": args.board} if game.startswith("crosswords") else {}
            teams = {"teams": args.teams} if args.teams else {}
            await album.shoot(game, args.people, teams, scene=args.scene, language=args.language, **room)


def main():
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("games", nargs="*", metavar="GAME")
    parser.add_argument("--all", type=Path, metavar="FOLDER", default=IMAGES)
    parser.add_argument("--people", type=int, choices=range(3, len(NAMES) + 1), default=6, metavar="3..40")
    parser.add_argument("--size", type=lambda text: tuple(map(int, text.split("x"))), default=SIZE)
    parser.add_argument("--teams", type=lambda text: text.split(","), metavar="Red,Blue")
    parser.add_argument("--language", default="en")
    parser.add_argument("--board", default="venice")
    parser.add_argument("--scene", default="venice")
    args = parser.parse_args()
    args.all.mkdir(parents=True, exist_ok=True)
    with contextlib.closing(open_window(offscreen=True)):
        asyncio.run(photograph(args))


if __name__ == "__main__":
    main()
