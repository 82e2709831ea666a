"""`worldhost doctor` for Second Life and OpenSimulator. It asks the running daemon as a script would."""

from collections.abc import AsyncIterator, Iterator

import aiohttp

from worldhost.port import Finding, Site
from worldhost.worlds.polling.switchboard import UNANSWERED, await_call
from worldhost.worlds.secondlife.archive import PART
from worldhost.worlds.secondlife.bridge import DeskState
from worldhost.worlds.secondlife.pack import private_address_advice, script_address, unlettered
from worldhost.worlds.secondlife.painter import bank_sizes
from worldhost.worlds.secondlife.settings import SecondLifeSettings, has_key, script_key
from worldhost.worlds.secondlife.wall import plan

PATIENCE_SECONDS = 12.0
_PACK = "`worldhost secondlife pack`"


async def examine(settings: SecondLifeSettings, site: Site) -> AsyncIterator[Finding]:
    if not has_key(site.data):
        yield Finding("Find the scripts' key", False, f"There is none yet. Run {_PACK}.")
        return
    key, address = script_key(site.data), script_address(site)
    yield Finding("Find the scripts' key", True)
    reach = f"Reach worldhost at {address}"
    try:
        state = await await_call(
            f"{address}state", DeskState, _has_called, PATIENCE_SECONDS, method="POST", data=key
        )
    except UNANSWERED as error:
        yield Finding(reach, False, _unreachable(error))
        return
    yield Finding(reach, True)
    if not state.hello:
        yield Finding("Hear from the desk", False, state.refusal or _no_call(address))
        return
    yield Finding("Hear from the desk", True)
    for finding in _judge(state, state.hello.prims, state.hello.lacking, settings, site):
        yield finding


def _has_called(state: DeskState) -> bool:
    return bool(state.prims or state.refusal)


def _judge(
    state: DeskState, prims: int, lacking: str, settings: SecondLifeSettings, site: Site
) -> Iterator[Finding]:
    remedy = f"It lacks '{lacking}'. Put that into its contents; the README of {_PACK} says how."
    yield Finding("Look into the desk", not lacking, remedy if lacking else "")
    is_built, built = state.prims >= sum(bank_sizes(prims)), f"{state.prims} of {prims} prims"
    remedy = (
        f"It has {built}. The owner must be there and let each '{PART}' link prims, and the land must have "
        f"room for them. /{settings.channel} wall build asks again."
    )
    yield Finding("Build the wall", is_built, built if is_built else remedy)
    needed = len(plan(site.props, settings.scale))
    remedy = (
        f"This room needs {needed} prims and more in play, and the desk allows {prims}. Run {_PACK} again."
    )
    yield Finding("Fit the room's games", needed <= prims, "" if needed <= prims else remedy)
    if note := unlettered(site):
        yield Finding("Letter the signs", True, note)
    yield Finding("Name the hosts", True, ", ".join(settings.hosts) or "none, so players start the games")


def _no_call(address: str) -> str:
    return private_address_advice(address) or (
        "No call came. Check that the desk stands on land that allows scripts, and that the ADDRESS at the "
        "top of its script is this one."
    )


def _unreachable(error: Exception) -> str:
    if isinstance(error, aiohttp.ClientResponseError) and error.status == 403:
        return (
            "The worldhost there has another key. Give it and this command the same config and data folder."
        )
    return "Start `worldhost serve` with this config. If it runs, check 'public_url' and its proxy or tunnel."
