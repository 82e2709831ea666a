"""What a chat service sends."""

from tools.fuzz_targets.kit import target
from worldhost.chat_worlds.discord.markup import plain
from worldhost.chat_worlds.twitch.irc import parse

_SEEDS = (
    b"@badges=moderator/1;display-name=A\\sb;id=1;user-id=2 :a!a@a PRIVMSG #c :\x01ACTION 5 40\x01",
    b"@target-user-id=2 :tmi.twitch.tv CLEARCHAT #c :a",
    b"PING :tmi.twitch.tv",
)


@target(lambda: _SEEDS)
def twitch(data: bytes) -> None:
    """A line of IRC, whose text may then be passed on to Discord."""
    if line := parse(data.decode(errors="replace")):
        assert "\n" not in line.typed
        assert "@" not in plain(line.typed).replace("\\@", "")
