"""Games in a channel, through discord.py: against our stand-in, and against simcord, which is not ours."""

import io
import logging
from datetime import UTC, datetime, timedelta

import pytest
import simcord
from PIL import Image

from tests.support.daemons import Guest, daemon_in, room_of, until
from tests.support.evenings import console_api
from tests.support.games import SMALL_BOARD
from tests.worlds.discord.driver import shown
from tests.worlds.discord.standin import CHANNEL, HOSTS, TOKEN, discord_server
from worldhost import port
from worldhost.chat_worlds.discord import channel, guests
from worldhost.chat_worlds.discord.channel import ANSWER, PLAY
from worldhost.chat_worlds.discord.setting_up import new_client
from worldhost.chat_worlds.discord.settings import DiscordSettings
from worldhost.chat_worlds.discord.world import DiscordWorld
from worldhost.daemon.doctor import examine_config
from worldhost.stage.scene import load_scene
from worldhost.text.wording import words_in
from worldhost.wire import messages as wire
from worldhost.worlds.contract.bench import GROUPS, WALL

SLOW = {"choose_seconds": 600, "letter_seconds": 600}


def in_discord(folder, server=None, **room):
    (folder / "token.txt").write_text(f"{TOKEN}\n")
    own = {"token_file": str(folder / "token.txt"), "channel": CHANNEL, "host_role": HOSTS}
    return daemon_in(folder, server, worlds={"web": {}, "discord": own}, **room)


def told(server, name):
    return shown("\n".join(each["content"] for each in server.private.get(name, ())))


@pytest.mark.parametrize("allows_content", [True, False])
async def test_a_party_with_no_secret_in_the_channel_through_a_drop(tmp_path, allows_content):
    async with discord_server() as server:
        server.doubles, server.allows_content = True, allows_content
        async with in_discord(tmp_path, board=str(SMALL_BOARD), preset="party", settings=SLOW) as daemon:
            room = room_of(daemon)
            await until(lambda: server.walls)
            await server.press("@everyone **Ann**", PLAY, locale="de")
            await server.press("Bob", PLAY)
            assert "Willkommen" in told(server, "@everyone **Ann**")
            await server.answer("Hana", "!start", host=True)
            for name in ("@everyone **Ann**", "Bob"):
                await server.answer(name, "1 15")
            await until(lambda: "City of canals" in server.walls[-1]["content"])
            assert Image.open(io.BytesIO(bytes.fromhex(server.walls[-1]["picture"]))).width > 800
            await server.answer("@everyone **Ann**", "venice")
            await until(lambda: "Ann" in server.walls[-1]["content"])
            assert "venice" not in server.posted.lower()
            await server.drop()
            await server.say("Hana", "!score Bob +1", host=True)
            await server.answer("Hana", "!end", host=True)
            await until(lambda: "@everyone **Ann** wins" in shown(server.posted))
            assert (room.state.scores.get("discord:1001", 0), server.logins) == (allows_content, 1)
            assert "@everyone" not in server.posted.replace("\\@", "")
        assert server.breaches == []


async def test_whoever_is_put_out_is_told_and_has_left_until_their_next_line(tmp_path):
    async with discord_server() as server, in_discord(tmp_path, board=str(SMALL_BOARD)) as daemon:

        def names():
            return {person.name for person in room_of(daemon).state.present.values()}

        await until(lambda: server.walls)
        await server.press("Eve", PLAY)
        await server.answer("Hana", "!kick Eve", host=True)
        await until(lambda: names() == {"Hana"}, 5)
        await until(lambda: words_in("en", "table")("you_are_kicked") in told(server, "Eve"))
        await server.say("Eve", "sorry")
        await until(lambda: "Eve" in names())


async def test_lines_that_a_moderator_deletes_or_purges_leave_the_room(tmp_path):
    async with (
        discord_server() as server,
        in_discord(tmp_path, board=str(SMALL_BOARD)) as daemon,
        Guest(daemon.address, "Pia", wants=("unsaid",)) as pia,
    ):

        def taken_back():
            return {each.text for each in pia.arrivals if isinstance(each, wire.Unsaid) and each.name}

        await until(lambda: server.walls)
        rude, ruder, rudest, _ = [await server.say("Eve", text) for text in ("ugh", "bah", "yuck", "sorry")]
        await pia.hears("sorry")
        await server.delete(rude)
        await server.purge(ruder, rudest)
        await until(lambda: taken_back() == {"ugh", "bah", "yuck"})


@pytest.mark.parametrize(
    ("game", "lines", "secret"),
    [
        ("codebreaker", ["Ann !code KQ7KQ from K Q 7 9", "Bob KKKKK"], "KQ7KQ"),
        ("codebreaker", ["Ann ！code KQ7KQ from K Q 7 9", "Bob KKKKK"], "KQ7KQ"),
        (
            "mastermind",
            ["Ann !join", "Bob !join", "Ann !start", "Ann !code nfhnh", "Bob !guess hhhhh"],
            "nfhnh",
        ),
    ],
)
async def test_a_code_stays_out_of_the_channel(tmp_path, game, lines, secret):
    async with discord_server() as server, in_discord(tmp_path, game=game) as daemon:
        await until(lambda: server.walls)
        for line in lines:
            await server.answer(*line.split(" ", 1))
        look = room_of(daemon).match.game.look(room_of(daemon).state)
        assert len(look.get("rows") or look["cards"]) == 1
        await until(lambda: "Bob" in server.posted)
        assert (secret in shown(server.posted), server.breaches) == (False, [])


async def test_an_evening_has_one_reminder_with_its_link_and_one_result_despite_restarts(tmp_path):
    at = f"{datetime.now(UTC) + timedelta(minutes=40):%Y-%m-%d %H:%M}"
    evening = {"board": "venice", "evening": ["codebreaker"], "at": at, "timezone": "UTC"}
    async with discord_server() as server:
        for is_first in (True, False):
            async with in_discord(
                tmp_path, {"public_url": "https://games.example.org/"}, **evening
            ) as daemon:
                await until(
                    lambda: "Game night begins" in server.posted and "discord" in room_of(daemon).presence.up
                )
                if is_first:
                    await server.press("Ann", PLAY)
                    await daemon.registry.start_evening("main", insist=True)
                    for line in ("!score Ann +1", "!end"):
                        await server.answer("Hana", line, host=True)
                await until(lambda: "Tonight’s result" in server.posted)
                await server.answer("Hana", f"!chat {'off' if is_first else 'on'}", host=True)
                await until(
                    lambda is_first=is_first: f"chat is {'off' if is_first else 'on'}" in server.posted
                )
        (reminder,) = (each for each in server.messages.values() if "Game night" in each["content"])
        assert reminder["components"][0]["components"][0]["url"] == "https://games.example.org/r/main/"
        assert (server.posted.count("Tonight’s result"), len(server.walls), server.breaches) == (1, 1, [])


async def test_the_console_leads_from_a_token_to_a_channel_and_never_shows_the_token(tmp_path, caplog):
    caplog.set_level(logging.INFO)
    async with (
        discord_server() as server,
        daemon_in(tmp_path, board="venice") as daemon,
        console_api(daemon) as api,
    ):

        async def submit(**typed):
            reply = await api.post("rooms/main/worlds/discord", json=typed)
            assert TOKEN not in await reply.text()
            return await reply.json()

        assert "does not take" in (await submit(token="a.wrong.one"))["steps"][0]
        card = await submit(token=TOKEN, token_file="/etc/hostname")
        assert (card["on"], card["fields"][0]["options"]) == (False, [[CHANNEL, "Club: #games"]])
        assert "permissions=117760" in card["links"][0][1]
        assert (await submit(channel=CHANNEL, host_role=HOSTS, token=""))["on"]
        await until(lambda: server.walls)
        assert (
            TOKEN
            not in await (await api.get("rooms/main/worlds")).text()
            + caplog.text
            + daemon.data.choices.read_text()
        )


@pytest.mark.parametrize(
    ("lacks", "remedy"), [("", ""), ("allows_content", "Message Content"), ("allows_posts", "Attach Files")]
)
async def test_the_doctor_makes_a_round_trip_and_names_the_remedy(tmp_path, lacks, remedy):
    async with discord_server() as server:
        setattr(server, lacks or "doubles", False)
        failed = [
            each
            async for _, each in examine_config(in_discord(tmp_path, board="venice").config)
            if not each.ok
        ]
        assert ([remedy in each.detail for each in failed], server.messages) == ([True] * bool(lacks), {})


async def test_in_simcord_a_form_is_private_and_a_role_makes_a_host(tmp_path, monkeypatch):
    monkeypatch.setattr(channel, "PACE_SECONDS", 0)
    monkeypatch.setattr(guests, "REPLY_SECONDS", 0)
    client, events = new_client(reads_lines=True), []
    async with simcord.run(client) as env:
        guild = env.create_guild()
        games, hosts = guild.create_text_channel("games"), guild.create_role("Hosts")
        ann, hana = (
            guild.add_member(env.create_user("ann")),
            guild.add_member(env.create_user("hana"), roles=[hosts]),
        )
        site = port.Site("main", load_scene("plain"), "", tmp_path, tmp_path)
        world = DiscordWorld(DiscordSettings(channel=str(games.id), host_role="Hosts"), site)

        def receive(event):
            events.append(event)
            if isinstance(event, port.WorldUp):
                world.send([port.Reset(WALL, GROUPS)])
            elif isinstance(event, port.Whispered):
                world.send([port.Line("Your *code* is set.", event.person)])

        with world.reporting(receive):
            await world.attached(client).on_ready()
            wall = await until(lambda: games.last_message)
            await hana.send(games, "!start")
            reply = await ann.submit_modal(
                await ann.click(wall, custom_id=ANSWER), {guests.FIELD: "!code XXY"}
            )
        assert (reply.ephemeral, shown(reply.response.content)) == (True, "Your *code* is set.")
        assert [each.filename for each in wall.attachments] == ["wall.png"]
    assert [(each.name, each.host) for each in events if isinstance(each, port.Entered)] == [
        ("hana", True),
        ("ann", False),
    ]
    assert [each.text for each in events if isinstance(each, port.Said | port.Whispered)] == [
        "!start",
        "!code XXY",
    ]
