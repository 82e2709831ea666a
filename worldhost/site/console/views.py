"""What the console is told of a room, beyond what it gets as a host in the world."""

from functools import lru_cache
from typing import Any

from worldhost.access.hosts import Host
from worldhost.games.table.state import Person, Table
from worldhost.site.console.forms import filled_in
from worldhost.site.rooms import OpenRoom, Served


def room_list(daemon: Served, host: Host) -> list[dict[str, Any]]:
    return [
        {
            "name": name,
            "open": name in daemon.rooms,
            "title": daemon.rooms[name].live.room.title if name in daemon.rooms else "",
            "guests": daemon.rooms[name].guests if name in daemon.rooms else 0,
            "fault": str(daemon.broken.get(name, "")),
        }
        for name in daemon.registry.names
        if host.may_run(name)
    ]


def room_view(daemon: Served, opened: OpenRoom) -> dict[str, Any]:
    """It holds no secret of the game: hosts share their screens."""
    room, plan = opened.live.room, opened.plan
    game, state, link = room.match.game, room.state, daemon.room_address(room.name)
    people = [
        person for person in state.people.values() if state.has_stake(person) or person.banned or person.muted
    ]
    people.sort(key=lambda person: _order(state, person))
    return {
        "title": room.title,
        "link": link,
        "qr": _qr_code(link),
        "only_here": daemon.is_only_here,
        "password": plan.password,
        "listed": plan.listed,
        "game": plan.programme.game.name,
        "settings": filled_in(plan.programme.game, plan.programme.settings),
        "running": state.running,
        "started": state.started_at is not None,
        "seats": game.seat_count(state),
        "commands": sorted({command.name for command in game.commands}),
        "awards": [{"label": each.label, "line": each.award} for each in game.secrets(state) if each.award],
        "troubles": opened.live.troubles,
        "people": [_person(state, person) for person in people],
    }


def _person(state: Table, person: Person) -> dict[str, Any]:
    standing = next((each for each in state.standings if each.person == person.id), None)
    return {
        "id": person.id,
        "name": person.name,
        "seat": state.seats.get(person.id, 0),
        "queued": state.queue.index(person.id) + 1 if person.id in state.queue else 0,
        "points": state.scores.get(person.id, 0),
        "winner": bool(standing and standing.winner),
        **{mark: getattr(person, mark) for mark in ("present", "host", "bot", "muted", "banned")},
    }


def _order(state: Table, person: Person) -> tuple[int, int, str]:
    """Not by score, or a row would move away under the host's finger."""
    if person.id in state.seats:
        return 0, state.seats[person.id], ""
    if person.id in state.queue:
        return 1, state.queue.index(person.id), ""
    return 2, person.host, person.name.casefold()


@lru_cache(maxsize=16)
def _qr_code(link: str) -> str:
    import segno

    return segno.make_qr(link, error="m").svg_data_uri(light="#fff", omitsize=True)
