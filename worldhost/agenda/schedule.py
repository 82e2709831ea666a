"""An evening's time: once or weekly, by the clocks of a named time zone (rule V3)."""

import re
from dataclasses import dataclass
from datetime import UTC, date, datetime, time, timedelta
from pathlib import Path
from zoneinfo import ZoneInfo, available_timezones

from worldhost.errors import UserError, nearest
from worldhost.files.yaml_text import line_of
from worldhost.text.wording import Phrase, phrase, phrase_in

LOBBY_BEFORE = timedelta(minutes=10)
POSTPONED_AFTER = timedelta(minutes=30)

_DAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
_AT = re.compile(
    r"(?:(?:every )?(?P<day>[a-z]{3,}?)s?\.?|(?P<date>\d{4}-\d\d?-\d\d?))(?:,? (?:at )?|t)"
    r"(?P<hour>\d\d?)(?:[:.h](?P<minute>\d\d)(?::00)?)? ?(?:(?P<half>[ap])\.?m\.?)?"
)


@dataclass(frozen=True)
class Schedule:
    day: int | date  # a weekday from 0 for Monday, or one date
    time: time
    zone: ZoneInfo

    def __str__(self) -> str:
        """As a config writes it."""
        day = _DAYS[self.day].capitalize() if isinstance(self.day, int) else self.day.isoformat()
        return f"{day} {self.time:%H:%M}"

    def phrase(self, key: str, moment: datetime) -> Phrase:
        """A message that names that moment by this zone's clocks."""
        return phrase(key, at=moment.astimezone(self.zone), zone=self.zone.key.replace("_", " "))

    def has(self, timestamp: float) -> bool:
        """Whether that is one of its times."""
        # Not from `timestamp - 1`: Windows has no timestamp below 0.
        following = self.after(datetime.fromtimestamp(timestamp, UTC) - timedelta(seconds=1))
        return following is not None and following.timestamp() == timestamp

    def after(self, moment: datetime) -> datetime | None:
        """Its first time after that moment, in UTC.

        A time that the clocks skip falls as much later. Of one that comes twice, the first counts.
        """
        if isinstance(self.day, int):
            today = moment.astimezone(self.zone).date()
            last = today - timedelta(days=(today.weekday() - self.day) % 7)
            days = [last, last + timedelta(weeks=1), last + timedelta(weeks=2)]
        else:
            days = [self.day]
        starts = (datetime.combine(day, self.time, self.zone).astimezone(UTC) for day in days)
        return next((start for start in starts if start > moment), None)


def read_schedule(at: str, timezone: str, source: Path | None = None) -> Schedule | None:
    """None if no time is given."""
    if not at.strip():
        return None
    try:
        day, clock = _day_and_time(" ".join(at.casefold().split()))
    except ValueError:
        raise UserError(phrase_in("faults", "no_time", text=at[:50]), source, line_of(at)) from None
    return Schedule(day, clock, _zone(timezone, source, line_of(timezone) or line_of(at)))


def _day_and_time(text: str) -> tuple[int | date, time]:
    found = _AT.fullmatch(text[:100])
    if not found or not (found["minute"] or found["half"]):  # "Friday 8" could be either half of the day
        raise ValueError(text)
    hour = int(found["hour"])
    if found["half"]:
        if not 1 <= hour <= 12:
            raise ValueError(text)
        hour = hour % 12 + (12 if found["half"] == "p" else 0)
    clock = time(hour, int(found["minute"] or 0))
    if found["date"]:
        year, month, day = map(int, found["date"].split("-"))
        if not 2000 <= year <= 2999:
            raise ValueError(text)
        return date(year, month, day), clock
    (weekday,) = (number for number, name in enumerate(_DAYS) if name.startswith(found["day"]))
    return weekday, clock


def _zone(name: str, source: Path | None, line: int | None) -> ZoneInfo:
    zones = available_timezones()
    wanted = name.strip().replace(" ", "_").casefold()
    if found := next((zone for zone in zones if zone.casefold() == wanted), None):
        return ZoneInfo(found)
    if not wanted:
        raise UserError(phrase_in("faults", "needs_zone"), source, line)
    by_town = {zone.rpartition("/")[2]: zone for zone in sorted(zones) if "/" in zone}
    meant = by_town.get(nearest(wanted.rpartition("/")[2], by_town) or "")
    hint = phrase_in("files", "did_you_mean", name=meant) if meant else phrase_in("faults", "name_a_zone")
    raise UserError(phrase_in("faults", "no_zone", name=name[:50], hint=hint), source, line)
