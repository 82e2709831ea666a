"""`worldhost doctor` for Luanti. It listens for the mod's call, or asks a daemon that already does."""

import contextlib
from collections.abc import AsyncIterator, Iterator

from worldhost.errors import UserError
from worldhost.port import Finding, Site
from worldhost.worlds.luanti.bridge import ModBridge, ModState, PortInUseError
from worldhost.worlds.luanti.install import SERVER_LINES
from worldhost.worlds.luanti.messages import ModHello
from worldhost.worlds.luanti.place import WallPlacement
from worldhost.worlds.luanti.settings import LuantiSettings
from worldhost.worlds.polling.switchboard import UNANSWERED, await_call

PATIENCE_SECONDS = 12.0  # the mod calls every ten seconds at the least
_SLOWEST_STEP = 0.1
_NO_CALL = (
    "No call came. Check that the server runs, that `worldhost luanti install` was run on its world with "
    f"this port, and that its config has '{SERVER_LINES[0]}'."
)


async def examine(settings: LuantiSettings, site: Site) -> AsyncIterator[Finding]:
    port = f"Listen on port {settings.port}"
    try:
        state, is_served = await _watch(settings)
    except UserError as error:
        yield Finding(port, False, error.message)
        return
    yield Finding(port, True, "worldhost is listening" if is_served else "")
    if state.hello is None:
        yield Finding("Hear from the mod", False, state.refusal or _NO_CALL)
        return
    yield Finding("Hear from the mod", True, f"Luanti {state.hello.engine}")
    for finding in _judge(state.hello, settings, site):
        yield finding


def _judge(hello: ModHello, settings: LuantiSettings, site: Site) -> Iterator[Finding]:
    names = ", ".join(hello.unclaimed)
    remedy = f"No account is called {names}, so anybody could take the name and host. Register it."
    yield Finding("Find the hosts' accounts", not names, remedy if names else "")
    is_quick = hello.step <= _SLOWEST_STEP and not 0 < hello.chat_limit < 10  # 0 is no limit
    remedy = f"Put '{SERVER_LINES[1]}' and '{SERVER_LINES[2]}' in the server's config."
    yield Finding("Check the server's pace", is_quick, "" if is_quick else remedy)
    place = WallPlacement(settings, site.data).place
    remedy = "It has no place. Give a 'position' in the config, or have a host type /wall here."
    yield Finding("Place the wall", bool(place), f"at {list(place.position)}" if place else remedy)


async def _watch(settings: LuantiSettings) -> tuple[ModState, bool]:
    async with contextlib.AsyncExitStack() as stack:
        try:
            await stack.enter_async_context(ModBridge(settings, None).listening())
        except PortInUseError as in_use:
            try:
                return await _await_call(settings), True
            except UNANSWERED:
                raise in_use from None
        return await _await_call(settings), False


async def _await_call(settings: LuantiSettings) -> ModState:
    host = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(settings.listen, settings.listen)
    address = f"http://{f'[{host}]' if ':' in host else host}:{settings.port}/state"
    headers = {"Authorization": f"Bearer {settings.secret}"}
    return await await_call(
        address, ModState, lambda it: it.hello or it.refusal, PATIENCE_SECONDS, method="GET", headers=headers
    )
