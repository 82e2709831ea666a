"""A room's evening as a calendar file (RFC 5545)."""

from collections.abc import Iterator
from datetime import UTC, datetime, timedelta

from worldhost.agenda.schedule import Schedule

WEEKS = 52
_LINE_BYTES = 75


def calendar_file(
    schedule: Schedule, first: datetime, minutes: float, title: str, link: str, id: str
) -> bytes:
    """A weekly evening is written out for a year, each in UTC.

    So it needs no rules of a time zone, which calendars read in different ways, and agrees with the daemon.
    The same `id` and week give the same entry, which a newer file then replaces.
    """
    lines = [
        "BEGIN:VCALENDAR",
        "VERSION:2.0",
        "PRODID:-//worldhost//evening//EN",
        f"X-WR-CALNAME:{_text(title)}",
    ]
    for start in _starts(schedule, first):
        lines += [
            "BEGIN:VEVENT",
            f"UID:{start.astimezone(schedule.zone):%G-W%V}-{id}@worldhost",
            f"DTSTAMP:{_moment(datetime.now(UTC))}",
            f"DTSTART:{_moment(start)}",
            f"DTEND:{_moment(start + timedelta(minutes=max(15, round(minutes))))}",
            f"SUMMARY:{_text(title)}",
            *([f"DESCRIPTION:{_text(link)}", f"URL:{link}"] if link else []),
            "END:VEVENT",
        ]
    return b"".join(map(_folded, [*lines, "END:VCALENDAR"]))


def _starts(schedule: Schedule, first: datetime) -> Iterator[datetime]:
    start: datetime | None = first
    for _ in range(WEEKS):
        if start:
            yield start
            start = schedule.after(start)


def _moment(moment: datetime) -> str:
    return f"{moment.astimezone(UTC):%Y%m%dT%H%M%SZ}"


def _text(text: str) -> str:
    return text.translate({ord(sign): f"\\{sign}" for sign in "\\;,"} | {10: "\\n"})


def _folded(line: str) -> bytes:
    """Never within a character."""
    parts = [b""]
    for character in map(str.encode, line):
        if len(parts[-1] + character) > _LINE_BYTES:
            parts.append(b" ")
        parts[-1] += character
    return b"\r\n".join(parts) + b"\r\n"
