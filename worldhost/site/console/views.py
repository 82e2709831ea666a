"""What the console is told of a room, beyond what it gets as a host in the world."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import groupby
from typing import Any

from worldhost.access.hosts import Host
from worldhost.errors import UserError
from worldhost.games.table import scoring, teams
from worldhost.games.table.game import Acceptable, Game, Secret
from worldhost.games.table.state import Person, Table
from worldhost.site.console.calls import fault_text
from worldhost.site.console.coming import coming_view
from worldhost.site.console.forms import filled_in
from worldhost.site.handling import game_title, game_words
from worldhost.site.rooms import OpenRoom, Served
from worldhost.text.wording import words_in


async def room_view(daemon: Served, opened: OpenRoom, host: Host, language: str) -> dict[str, Any]:
    """It holds no secret of the game: hosts share their screens."""
    coming, troubles = await coming_view(opened.live.room, language)
    room, plan, sharing = opened.live.room, opened.plan, daemon.sharing
    own, mishaps = plan.agenda.own_game(), daemon.backups.mishaps(room.name)
    game, state, link = room.match.game, room.state, daemon.room_address(room.name)
    people = [
        person for person in state.people.values() if state.has_stake(person) or person.banned or person.muted
    ]
    people.sort(key=lambda person: _order(state, person))
    words = game_words(opened, language)
    secrets, colours = game.secrets_in(state, words), teams.colours(state.settings.teams)
    return {
        "title": game_title(opened, language),
        "link": link,
        "qr": _qr_code(link),
        "screen": f"{link}screen#ticket={daemon.gate.grants.screen_link(room.name, host.link).key}",
        "only_here": daemon.is_only_here(room.name),
        "share": {
            "state": sharing.state if room.name in sharing.rooms else "off",
            "help": sharing.how_to_install,
        },
        "reach": daemon.reach.view(room.name),
        "is_new": not room.names.past_names,
        "room_title": plan.title,
        "password": plan.password,
        "listed": plan.listed,
        "language": plan.language,
        "worlds": list(plan.worlds),
        "names": room.guests.mode,
        "chat": room.commands.chat,
        "game": own.game.name,
        "settings": filled_in(own.game, own.settings),
        **coming,
        "running": state.running,
        "started": state.started_at is not None,
        "over": state.over,
        "seats": game.seat_count(state),
        "commands": sorted({command.name for command in game.commands}),
        "undo": words.written(scoring.what_undo_does(state) or ""),
        "awards": [
            {"label": each.label, "line": each.award, "clue": each.open, "holder": each.holder}
            for each in secrets
            if each.award
        ],
        "can_accept": type(game).accepts is not Game.accepts,
        "accepts": _accepts(game.accepts(state), secrets),
        "troubles": {world: UserError(why).worded(language) for world, why in opened.live.troubles.items()},
        "mishaps": [*map(words_in(language, "results").written, mishaps), *troubles],
        "teams": [
            {"name": team, "colour": colours[team], "points": points}
            for team, points in teams.scores(state).items()
        ],
        "people": [_person(opened, person, colours) for person in people],
    }


def listed(daemon: Served, name: str, language: str) -> dict[str, Any]:
    opened, fault = daemon.rooms.get(name), daemon.broken.get(name)
    return {
        "name": name,
        "open": opened is not None,
        "title": opened.live.room.title if opened else "",
        "guests": opened.guests if opened else 0,
        "fault": fault_text(fault, language) if fault else "",
        "asks": [{"number": ask.number, "name": ask.name} for ask in opened.endpoint.asks()]
        if opened
        else [],
    }


def _accepts(offers: Sequence[Acceptable], secrets: Sequence[Secret]) -> list[dict[str, Any]]:
    """Each line, the latest first, with the clues that it may have meant."""
    clues = {secret.label: secret.open for secret in secrets}
    return [
        {
            "name": name,
            "typed": typed,
            "questions": [
                {"label": f"{each.label} {clues.get(each.label, '')}", "line": each.command} for each in own
            ],
        }
        for (name, typed), own in groupby(offers, lambda offer: (offer.name, offer.typed))
    ]


def _person(opened: OpenRoom, person: Person, colours: dict[str, str]) -> dict[str, Any]:
    state = opened.live.room.state
    team = state.teams.get(person.id, "")
    return {
        "id": person.id,
        "name": person.name,
        "seat": state.seats.get(person.id, 0),
        "queued": state.queue.index(person.id) + 1 if person.id in state.queue else 0,
        "points": state.scores.get(person.id, 0),
        "winner": any(each.person == person.id and each.winner for each in state.standings),
        "team": team,
        "colour": colours.get(team, ""),
        "has_code": bool(opened.endpoint.code_of(person.id)),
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
