"""A room's evening as a calendar file (RFC 5545)."""

from datetime import UTC, date, datetime, timedelta

from worldhost.agenda.schedule import Schedule

_FIRST_REVISION = datetime(2026, 1, 1, tzinfo=UTC)
_YEARS = 10  # for which the zone's changes of the clock are written out


def calendar_file(
    schedule: Schedule, first: datetime, minutes: float, title: str, link: str, id: str
) -> bytes:
    """One event, which repeats if the evening does. A later file with the same `id` moves it.

    It has no name of its own, or Outlook would open it as a separate calendar.
    """
    from icalendar import Calendar, Event

    now, start = datetime.now(UTC).replace(microsecond=0), first.astimezone(schedule.zone)
    event = Event()
    if isinstance(schedule.day, date):
        start, id = first, f"{schedule.day}-{id}"
    else:
        event.add("rrule", {"freq": "weekly"})
    fields = {
        "uid": f"{id}@worldhost",
        "sequence": max(0, (now - _FIRST_REVISION) // timedelta(seconds=1)),  # so that each file is newer
        "dtstamp": now,
        "dtstart": start,
        "dtend": start + timedelta(minutes=max(15, round(minutes))),
        "summary": title,
    }
    for name, value in (fields | ({"description": link, "url": link} if link else {})).items():
        event.add(name, value)
    calendar = Calendar({"version": "2.0", "prodid": "-//worldhost//evening//EN"})
    calendar.add_component(event)
    if "rrule" in event:
        calendar.add_missing_timezones(date(start.year - 1, 1, 1), date(start.year + _YEARS, 1, 1))
    return bytes(calendar.to_ical())
