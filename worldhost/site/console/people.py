"""The console's calls about who is who: guests who ask to be let in, their codes, and the links."""

from collections import Counter
from urllib.parse import quote

from aiohttp import web
from msgspec import Struct

from worldhost.access.grants import Grant
from worldhost.errors import UserError
from worldhost.site.console.calls import Calls, Who, read_form
from worldhost.site.handling import DAEMON, read_journal, room_name, room_of, words_of
from worldhost.site.rooms import Served
from worldhost.store import replays, standings

_PEOPLE_LISTED = 2000

calls = Calls()


class _Decision(Struct, frozen=True):
    yes: bool


class _CoHost(Struct, frozen=True):
    name: str


@calls.at("GET", "rooms/{room}/people")
async def _everyone(request: web.Request) -> object:
    """The id and name of each guest of this game, of past results or kicked. Namesakes get numbers."""
    room = room_of(request).live.room
    past = await read_journal(request, lambda journal: standings.people(journal, _PEOPLE_LISTED))
    guests = [each for each in room.state.people.values() if room.state.has_stake(each) and not each.host]
    names = {guest.id: guest.name for guest in guests}
    kicked = await read_journal(request, replays.kicked)
    past += [(person, name) for person, name in kicked if room.identities.person(person) == person]
    for person, name in past:
        names.setdefault(person, name)
    seen: Counter[str] = Counter()
    listed = []
    for person, name in sorted(names.items(), key=lambda pair: pair[1].casefold()):
        seen[name] += 1
        listed.append((person, name if seen[name] == 1 else f"{name} ({seen[name]})"))
    return listed


@calls.at("GET", "rooms/{room}/code")
async def _code(request: web.Request) -> object:
    if code := room_of(request).endpoint.code_of(request.query.get("person", "")):
        return {"code": code}
    raise UserError(words_of(request, "console")("code_none"))


@calls.at("POST", "rooms/{room}/code/renew")
async def _renew_code(request: web.Request) -> object:
    await _code(request)
    room_of(request).endpoint.renew_code(request.query["person"])
    await request.app[DAEMON].gate.grants.saved()
    return await _code(request)


@calls.at("POST", "rooms/{room}/screen/renew")
async def _renew_screen(request: web.Request) -> None:
    grants = request.app[DAEMON].gate.grants
    grants.end_screens(room_name(request), projectors_too=True)
    await grants.saved()


@calls.at("POST", "rooms/{room}/asks/{number}")
async def _answer(request: web.Request) -> None:
    answer = await read_form(request, _Decision)
    if not room_of(request).endpoint.answer(request.match_info["number"], answer.yes) and answer.yes:
        raise UserError(words_of(request, "console")("ask_gone"))


@calls.at("GET", "rooms/{room}/links", Who.OWNER)
async def _links(request: web.Request) -> object:
    daemon = request.app[DAEMON]
    return [_shown(daemon, link) for link in daemon.gate.grants.of(room_name(request))]


@calls.at("POST", "rooms/{room}/links", Who.OWNER)
async def _add_link(request: web.Request) -> object:
    daemon, room = request.app[DAEMON], room_name(request)
    return _shown(
        daemon, await daemon.gate.grants.add_co_host(room, (await read_form(request, _CoHost)).name)
    )


@calls.at("POST", "rooms/{room}/links/{id}/revoke", Who.OWNER)
async def _revoke(request: web.Request) -> None:
    await request.app[DAEMON].gate.grants.revoke(room_name(request), request.match_info["id"])


def _shown(daemon: Served, link: Grant) -> dict[str, str]:
    address = daemon.room_address(link.room).removesuffix(f"r/{link.room}/")
    return {"id": link.id, "name": link.name, "link": f"{address}console/#key={quote(link.key)}"}
