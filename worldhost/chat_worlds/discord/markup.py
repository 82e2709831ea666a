"""The game as Discord's text. What a user wrote stays text, and mentions nobody."""

import re
from collections.abc import Iterable

from worldhost.api.world import Bulletin, Line

MAX_MESSAGE = 2000
_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}
_LEADERS = 10


def plain(text: str) -> str:
    """Discord shows any sign after a backslash as it is."""
    return re.sub(r"[!-/:-@\[-`{-~]", r"\\\g<0>", " ".join(text[:900].split()))


def chat_line(line: Line) -> str:
    text = plain(line.text)
    if line.speaker:
        return f"**{plain(line.speaker)}**: {text}"
    return f"**{text}**" if line.colour == "gold" else text


def fitting(lines: Iterable[str]) -> list[str]:
    """As many of the first lines as one message holds."""
    taken, size = [], 0
    for line in lines:
        size += len(line.encode("utf-16-le")) // 2 + 1
        if size > MAX_MESSAGE:
            break
        taken.append(line)
    return taken


def leader_lines(bulletin: Bulletin) -> list[str]:
    return [
        f"{_MEDALS.get(each.place) or plain(f'{each.place}.')} {plain(each.name)} · {each.points}"
        for each in bulletin.leaders[:_LEADERS]
    ]


def stage_lines(bulletin: Bulletin, status: str, ends: float | None) -> list[str]:
    """Return what stands with the wall, the most needed first. Discord counts down to the time `ends`."""
    lines = [f"## {plain(bulletin.title)}"] if bulletin.title else []
    lines.append(f"{plain(status)} <t:{round(ends)}:R>" if ends else plain(status))
    leaders = leader_lines(bulletin)
    lines += leaders if bulletin.phase == "finale" else ["   ".join(leaders[:3])]
    for section in bulletin.sections:
        lines.append(f"### {plain(section.title)}" if section.title else "")
        for card in section.cards:
            tag, detail = card.tag and f"**{plain(card.tag)}** ", card.detail and f" — {plain(card.detail)}"
            lines.append(f"{tag}{plain(card.text)}{detail}")
    return fitting(filter(None, lines))
