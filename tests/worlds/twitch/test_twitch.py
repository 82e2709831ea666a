"""Games from a channel's chat, against the stand-in."""

import pytest

from tests.support.daemons import Guest, daemon_in, room_of, until
from tests.support.evenings import console_api
from tests.support.games import SMALL_BOARD
from tests.worlds.twitch.standin import CHANNEL, chat_line, twitch
from worldhost.chat_worlds.twitch import adapter, irc
from worldhost.daemon.doctor import examine_config
from worldhost.wire.messages import History, Unsaid

FAST = {"choose_seconds": 600, "letter_seconds": 600}


def streaming(folder, **own):
    worlds = {"web": {}, "twitch": {"channel": f"https://www.twitch.tv/{CHANNEL.title()}", **own}}
    return daemon_in(folder, board=str(SMALL_BOARD), preset="party", settings=FAST, worlds=worlds)


def names(daemon):
    return {person.name: person.host for person in room_of(daemon).state.present.values()}


@pytest.mark.parametrize(
    ("text", "tags", "typed"),
    [
        ("\x01ACTION venice\x01", {}, "venice"),
        ("@Bob venice", {"reply_parent_msg_id": "1"}, "venice"),
        ("venice  \u034f", {}, "venice"),
        ("5 40 \U000e0000", {}, "5 40"),
        (":) a; b=c", {}, ":) a; b=c"),
    ],
)
def test_a_line_is_read_as_its_writer_meant_it(text, tags, typed):
    assert irc.parse(chat_line("Ann", text, "1", **tags)).typed == typed


async def test_viewers_play_a_party_beside_a_phone_through_a_drop_and_nothing_is_sent(tmp_path):
    async with twitch() as chat, streaming(tmp_path) as daemon, Guest(daemon.address, "Pia") as pia:
        room, chat.doubles = room_of(daemon), True
        await until(lambda: CHANNEL in "".join(room.display.bulletin.invitations))
        assert room.match.lags == {"twitch": 4}
        await chat.say("Ann", "hello")
        await chat.say(
            "Eve", "!start", badges="moderator/1", source_room_id="7", source_badges="broadcaster/1"
        )
        await chat.say("Hana", "!start", badges="lead_moderator/1")
        await until(lambda: room.state.running)
        assert names(daemon) == {"Pia": False, "Ann": False, "Eve": False, "Hana": True}
        await chat.send(":tmi.twitch.tv RECONNECT")
        await until(lambda: chat.heard.count(f"JOIN #{CHANNEL}") == 2 and len(chat.sockets) == 1)
        pia.say("1 15")
        for name in ("Ann", "Eve"):
            await chat.say(name, "1 15")
        await until(lambda: room.state.phase == "answer")
        await chat.say("Ann", "Venice")
        await until(lambda: room.state.scores.get("twitch:id-Ann"))
        await chat.say("Hana", "!end", badges="lead_moderator/1")
        await pia.hears("Ann wins")
        assert (len(pia.lines("hello")), [line for line in chat.heard if "PRIVMSG" in line]) == (1, [])


async def test_a_deleted_line_and_a_banned_viewer_leave_the_room(tmp_path):
    async with (
        twitch() as chat,
        streaming(tmp_path) as daemon,
        Guest(daemon.address, "Pia", wants=("unsaid",)) as pia,
    ):
        await until(lambda: chat.sockets)
        rude, _ = await chat.say("Eve", "something rude"), await chat.say("Eve", "something else")
        await pia.hears("something else")
        await chat.send(f"@target-msg-id={rude} :tmi.twitch.tv CLEARMSG #{CHANNEL} :something rude")
        await chat.say("Ann", "mark")
        await pia.hears("mark")
        await until(lambda: pia.got(Unsaid))
        async with Guest(daemon.address, "Late") as late:
            (history,) = await until(lambda: late.got(History))
            assert [line.text for line in history.lines if line.name] == ["something else", "mark"]
        await chat.send(f"@target-user-id=id-Eve :tmi.twitch.tv CLEARCHAT #{CHANNEL} :eve")
        await until(lambda: room_of(daemon).state.people["twitch:id-Eve"].banned)


@pytest.mark.parametrize("orders", [["!kick Eve"], ["!ban Eve", "!unban Eve"]], ids=["kick", "ban"])
async def test_whoever_is_put_out_has_left_until_their_next_line(tmp_path, orders):
    async with twitch() as chat, streaming(tmp_path) as daemon, Guest(daemon.address, "Pia") as pia:
        await until(lambda: chat.sockets)
        await chat.say("Eve", "hello")
        for order in orders:
            await chat.say("Hana", order, badges="moderator/1")
        await until(lambda: names(daemon).keys() == {"Pia", "Hana"})
        pia.say("!help")
        await pia.hears("!score")  # the room answers in order, so the world has been told too
        await chat.say("Eve", "sorry")
        await until(lambda: "Eve" in names(daemon))


async def test_a_lurker_has_left(tmp_path):
    async with twitch() as chat, streaming(tmp_path, idle_minutes=0.005) as daemon:
        await until(lambda: chat.sockets)
        await chat.say("Ann", "hello")
        await until(lambda: "twitch:id-Ann" in room_of(daemon).state.people and not names(daemon))


async def test_the_console_connects_a_channel_which_is_remembered_and_can_be_left(tmp_path):
    async with twitch() as chat:
        async with daemon_in(tmp_path, board="venice") as daemon, console_api(daemon) as api:
            refused = await api.post("rooms/main/worlds/twitch", json={"channel": "a b\r\nPRIVMSG"})
            assert (refused.status, "twitch.tv/" in await refused.text()) == (400, True)
            assert (await (await api.post("rooms/main/worlds/twitch", json={"channel": CHANNEL})).json())[
                "on"
            ]
        async with daemon_in(tmp_path, board="venice") as daemon, console_api(daemon) as api:
            await until(lambda: "twitch" in room_of(daemon).presence.up)
            await chat.say("Ann", "hello")
            await until(lambda: names(daemon))
            await api.post("rooms/main/worlds/twitch/leave")
            await until(
                lambda: not (names(daemon) or chat.sockets or room_of(daemon).display.bulletin.invitations)
            )


@pytest.mark.parametrize(("channel", "remedy"), [(CHANNEL, ""), ("nobody", "Check its spelling")])
async def test_the_doctor_reads_the_channel(tmp_path, monkeypatch, channel, remedy):
    monkeypatch.setattr(adapter, "JOIN_SECONDS", 2)
    async with twitch():
        config = daemon_in(tmp_path, board="venice", worlds={"twitch": {"channel": channel}}).config
        *_, (_, last) = [each async for each in examine_config(config)]
    assert (last.ok, remedy in last.detail) == (not remedy, True)
