"""Rule G7 on a real daemon: nothing that it serves without a key holds a secret.

tests/test_secrets.py compares what a room hands to its worlds. Here all that is secret is written in
Cyrillic, which no shipped text uses, so that one letter of it shows in any frame or page.
"""

import asyncio
import contextlib
import itertools
import re

import aiohttp
import msgspec
from msgspec import structs

from tests.support.calls import done
from tests.support.daemons import Guest, daemon_in, until
from tests.support.evenings import console_api, host_of
from tests.support.games import SMALL_BOARD
from worldhost.games.crosswords import answering
from worldhost.games.crosswords.boardfile import read_board, write_board
from worldhost.site.routes import make_site
from worldhost.text.languages import available
from worldhost.text.wording import Texts
from worldhost.wire import messages as wire

CYRILLIC = r"[\u0400-\u04ff]|\\u04[0-9a-f]{2}|%D[01]%"
WANTS = ["cue", "bulletin", "screens", "language"]
ROLES = {"guest": {}, "bot": {"bot": True}, "screen": {"screen": True}}
ASKED = (
    "!clue q3",
    "!clue q1",
    "!status",
    "!help",
    "!clues",
    "!wall",
    "!rows",
    "!evening",
    "!top",
    "!mycode",
)
UNHURRIED = {"min_players": 1, "ask_seconds": 600, "priority_seconds": 600, "answers": "private"}
# For the blanks in the routes' paths. Any other gets a 1.
BLANKS = {"room": ["main"], "number": ["1", "2"], "form": ["csv", "json"], "game": ["crosswords"]}


class Outsiders:
    """In each language a guest, a bot and a screen, who keep their frames as they came."""

    def __init__(self, daemon):
        self.daemon, self.got, self._sockets, self._readers = daemon, {}, {}, []

    async def __aenter__(self):
        self.http = aiohttp.ClientSession(self.daemon.local_address)
        await self.come("early")
        return self

    async def __aexit__(self, *_):
        await asyncio.gather(*(socket.close() for socket in self._sockets.values()), *self._readers)
        await self.http.close()

    async def come(self, when):
        for number, (language, role) in enumerate(itertools.product(available(), ROLES)):
            name = f"{when} {language} {role}"
            hello = {"t": "hello", "version": 1, "name": name, "language": language, "wants": WANTS}
            socket = self._sockets[name] = await self.http.ws_connect(
                "r/main/ws", compress=15, max_msg_size=0
            )
            if number % 2:
                await socket.send_json(hello | ROLES[role])
            else:
                await socket.send_bytes(msgspec.msgpack.encode(hello | ROLES[role]))
            self.got[name] = ""
            self._readers.append(asyncio.create_task(self._read(name, socket)))
        await self.all_get('"t":"snapshot"')

    async def ask_around(self):
        for name, socket in self._sockets.items():
            for number, line in enumerate(ASKED if name.startswith("early") else (), 1):
                await socket.send_json({"t": "whisper", "text": line, "n": number})
        await self.all_get(f'"t":"heard","n":{len(ASKED)}', "early .. (guest|bot)")

    async def all_get(self, text, who=""):
        await until(lambda: all(text in self.got[name] for name in self._sockets if re.match(who, name)))

    async def read_every_page(self):
        """Whatever has a route, the console's calls too. A class's results are read with a host's pass."""
        async with console_api(self.daemon) as api:
            host = (await done(api.get("rooms/main/pass"))).removeprefix("?host=")
        for path, language in itertools.product(_paths(self.daemon), available()):
            query = {"language": language, "parts": "client,screen", "host": host}
            async with self.http.get(path, params=query) as reply:
                is_text = not reply.content_type.startswith(("font", "image", "audio"))
                self.got[f"{language} {path}"] = f"{reply.headers}{await reply.text() if is_text else ''}"

    def knowing(self, secret):
        return {name for name, text in self.got.items() if re.search(secret, text)}

    async def _read(self, name, socket):
        async for frame in socket:
            is_text = frame.type is aiohttp.WSMsgType.TEXT
            self.got[name] += (
                frame.data if is_text else msgspec.json.encode(msgspec.msgpack.decode(frame.data)).decode()
            )


def _paths(daemon):
    for path in sorted({each.resource.canonical for each in make_site(daemon).router.routes()}):
        blanks = re.findall(r"{(\w+)}", path)
        for values in itertools.product(*(BLANKS.get(blank, ["1"]) for blank in blanks)):
            yield path.format(**dict(zip(blanks, values, strict=True))).lstrip("/")


def hidden_board(folder):
    """Only Venice, its clue and the stars can be read."""
    board = read_board(SMALL_BOARD)

    def hidden(word):
        if word.question == 3:
            return word
        answer = re.sub(r"\w", lambda letter: chr(0x430 + ord(letter[0].lower()) % 32), word.answer)
        clues = tuple((tag, f"Тайна {word.question} {tag}") for tag in available() if tag != "en")
        return structs.replace(
            word, answer=answer, also=(f"{answer}ж",), clue=f"Ключ {answer[::-1]}", clues=clues
        )

    stars, *others = board.pictures
    pictures = (stars, *(structs.replace(pair, face=face) for pair, face in zip(others, "ЮЯ", strict=True)))
    board = structs.replace(board, title="Hidden", words=tuple(map(hidden, board.words)), pictures=pictures)
    write_board(board, folder / "hidden.yaml")
    return str(folder / "hidden.yaml")


@contextlib.asynccontextmanager
async def second_game_of_an_evening(folder):
    """With teams and private answers. Ann has whispered a wrong answer and a right one."""
    games = [{"board": board, "settings": UNHURRIED} for board in (str(SMALL_BOARD), hidden_board(folder))]
    async with (
        daemon_in(folder, board="venice", settings={"teams": ["Red", "Blue"]}, evening=games) as daemon,
        host_of(daemon) as hana,
        Guest(daemon.address, "Ann") as ann,
        Outsiders(daemon) as outsiders,
    ):
        ann.say("!join")
        await hana.hears("takes seat")
        for line in ("!start", "!award 6 Ann", "!end", "!start"):
            hana.say(line)
        await until(lambda: len(ann.lines("your turn")) == 2)
        ann.say("1 13")
        await ann.hears("City of canals")
        for line in ("шёпот", "venice"):
            ann.say(line, whisper=True)
        await outsiders.ask_around()
        hana.say("!award 3 Ann")
        await hana.hears("(3)")
        await outsiders.come("late")
        hana.say("!pause")
        await outsiders.all_get('"paused":true')
        await outsiders.read_every_page()
        yield outsiders, hana, ann


async def test_no_frame_or_page_holds_a_hidden_letter_a_whisper_or_a_key(tmp_path):
    async with second_game_of_an_evening(tmp_path) as (outsiders, hana, ann):
        keys, welcome = outsiders.daemon.gate.keys, ann.got(wire.Welcome)[0]
        assert outsiders.knowing(CYRILLIC) == set()
        for secret in (keys.host_key, keys.signing_key, welcome.token, welcome.code):
            assert outsiders.knowing(re.escape(secret)) == set()

        # What was searched: each kind of message, the last game's page, and the words of each language.
        everyone = outsiders.knowing('"t":"welcome"')
        assert len(everyone) == 2 * len(ROLES) * len(available())
        assert outsiders.knowing('"t":"bulletin"') == everyone
        assert outsiders.knowing('"t":"cue"') >= {name for name in everyone if "early" in name}
        assert outsiders.knowing('"t":"view"') == {name for name in everyone if "bot" in name}
        for language in available():
            assert f"{language} r/main/games/1" in outsiders.knowing("A small lagoon")
            assert f"{language} r/main/words.json" in outsiders.knowing(f'"language":"{language}"')

        hana.say("!end")
        await until(lambda: outsiders.knowing(CYRILLIC) == everyone)
        await outsiders.read_every_page()
        assert outsiders.knowing(CYRILLIC) > everyone | {f"{tag} r/main/games/2" for tag in ("de", "fr")}


async def test_no_frame_or_page_of_a_party_holds_a_hidden_letter_or_an_answer_said_aloud(tmp_path):
    settings = {"preset": "party", "choose_seconds": 600, "letter_seconds": 600}
    async with (
        daemon_in(tmp_path, board=hidden_board(tmp_path), settings=settings) as daemon,
        host_of(daemon) as hana,
        Guest(daemon.address, "Ann") as ann,
        Outsiders(daemon) as outsiders,
    ):
        hana.say("!start")
        await ann.hears("Round 1")
        ann.say("1 13")
        await ann.hears("Your choice")
        hana.say("!skip")
        await ann.hears("City of canals")
        for line in ("шёпот VeNiCe", "VeNiSe", "VeNiCe"):
            ann.say(line)
        await ann.hears("Right!")
        await outsiders.ask_around()
        await outsiders.come("late")
        await outsiders.all_get('"letters":["V","_","_","_","_","_"]')
        await outsiders.read_every_page()
        assert outsiders.knowing(f"{CYRILLIC}|VeNi|1 13") == set()


async def test_it_notices_one_letter_in_one_language(tmp_path, monkeypatch):
    def give_clue(step, person, question, **_):
        letter = step.state.wall.words[2].answer[0]
        step.tell(person, "clue", clue=Texts("City of canals", {"de": letter}), question=question)

    monkeypatch.setattr(answering, "give_clue", give_clue)
    async with second_game_of_an_evening(tmp_path) as (outsiders, _, _):
        assert {name.split()[1] for name in outsiders.knowing(CYRILLIC)} == {"de"}


async def test_no_frame_or_page_holds_a_code_before_it_is_cracked(tmp_path):
    code = r"Q\W*K\W*7\W*Q\W*7"
    async with (
        daemon_in(tmp_path, game="codebreaker") as daemon,
        Guest(daemon.address, "Ann") as ann,
        Guest(daemon.address, "Bob") as bob,
        Outsiders(daemon) as outsiders,
    ):
        ann.say("!code QK7Q7 from K Q 7", whisper=True)
        await bob.hears("Symbols")
        await outsiders.ask_around()
        await outsiders.come("late")
        bob.say("KKKQ7")
        await outsiders.all_get("KKKQ7", ".* bot")
        await outsiders.read_every_page()
        assert outsiders.knowing(code) == set()
        bob.say("QK7Q7")
        await until(lambda: "late de guest" in outsiders.knowing(code))
