"""Keeps the Python names of earlier releases importing, as the same objects as today's."""

import sys
from importlib import import_module
from importlib.machinery import ModuleSpec, PathFinder

TYPE_CHECKING = False  # every command loads this file, and `typing` would slow --help down
if TYPE_CHECKING:
    from collections.abc import Sequence
    from types import ModuleType

# From then to now, within worldhost: "module", or "module:name". A package that was dissolved has "".
MOVED = {
    "app": "",
    "app.backup": "store.backup",
    "app.catalogue": "games.wording_file",
    "app.choices": "daemon.choices",
    "app.client_routes": "site.client_routes",
    "app.config": "daemon.config",
    "app.config:Access": "room.plan:Access",
    "app.config:Planner": "daemon.planner:Planner",
    "app.config:ROOM_NAME": "room.plan:ROOM_NAME",
    "app.console": "site.console",
    "app.console.api": "site.console.api",
    "app.console.api:KEY_HEADER": "site.console.calls:KEY_HEADER",
    "app.console.api:MAX_FORM_BYTES": "site.console.calls:MAX_FORM_BYTES",
    "app.console.drafter": "site.console.drafter",
    "app.console.drafts": "site.console.drafts",
    "app.console.forms": "site.console.forms",
    "app.console.views": "site.console.views",
    "app.daemon": "daemon.daemon",
    "app.daemon:OpenRoom": "site.rooms:OpenRoom",
    "app.data": "store.folder",
    "app.doctor": "daemon.doctor",
    "app.lobby": "room.lobby",
    "app.network": "daemon.network",
    "app.pages": "site.pages",
    "app.practice": "daemon.practice",
    "app.propdump_export": "daemon.propdump_export",
    "app.results": "store.results",
    "app.roster": "daemon.registry",
    "app.roster:Roster": "daemon.registry:RoomRegistry",
    "app.rules": "site.rules",
    "app.serving": "daemon.process",
    "app.site": "site.routes",
    "app.site:Handler": "site.handling:Handler",
    "app.site:page": "site.handling:page",
    "authoring.jostling": "authoring.placing",
    "authoring.jostling:Jostle": "authoring.placing:Placing",
    "authoring.sums": "authoring.subset_sums",
    "clients.viewer.entry": "clients.viewer.typed_line",
    "clients.viewer.entry:Entry": "clients.viewer.typed_line:TypedLine",
    "files.yaml_text:Table": "files.yaml_text:Keyed",
    "games.crosswords.breaches": "games.crosswords.board_faults",
    "games.crosswords.breaches:Breach": "games.crosswords.board_faults:BoardFault",
    "games.crosswords.breaches:breaches": "games.crosswords.board_faults:board_faults",
    "games.match:Entry": "games.match:RecordedStep",
    "games.table.view:Entry": "games.table.view:ScoreLine",
    "host": "",
    "host.clock": "room.clock",
    "host.display": "room.display",
    "host.door": "room.input_filter",
    "host.door:Door": "room.input_filter:InputFilter",
    "host.expectations": "rehearsal.expectations",
    "host.journal": "store.journal",
    "host.live": "room.live",
    "host.mail": "room.mail",
    "host.outbox": "room.outbox",
    "host.programme": "room.programme",
    "host.programme:DEFAULT_BOARD": "games.registry:DEFAULT_BOARD",
    "host.rehearsal": "rehearsal.runner",
    "host.room": "room.room",
    "host.room:RETURN_SECONDS": "room.presence:RETURN_SECONDS",
    "host.room:TOP_RANKS": "room.desk:TOP_RANKS",
    "host.script": "rehearsal.script",
    "worlds.activeworlds.roster": "worlds.activeworlds.avatars",
    "worlds.activeworlds.roster:Roster": "worlds.activeworlds.avatars:Avatars",
    "worlds.builtin.entrance": "worlds.builtin.endpoint",
    "worlds.builtin.entrance:Entrance": "worlds.builtin.endpoint:Endpoint",
    "worlds.builtin.entrance:FRAMES_PER_TEN_SECONDS": "worlds.builtin.sockets:FRAMES_PER_TEN_SECONDS",
    "worlds.builtin.entrance:HELLO_SECONDS": "worlds.builtin.sockets:HELLO_SECONDS",
    "worlds.builtin.entrance:RefusalError": "access.refusals:TurnedAwayError",
    "worlds.builtin.entrance:decode": "worlds.builtin.sockets:decode",
    "worlds.builtin.gate": "access.gate",
    "worlds.builtin.keys": "access.keys",
    "worlds.builtin.world:PING_SECONDS": "worlds.builtin.pulse:PING_SECONDS",
    "worlds.luanti.link": "worlds.polling.link",
}

_PREFIX = "worldhost."


def _names_by_module() -> dict[str, dict[str, str]]:
    """An old name is looked for in the module that its old module has become."""
    found: dict[str, dict[str, str]] = {}
    for old, new in MOVED.items():
        module, _, name = old.partition(":")
        if name:
            found.setdefault(MOVED.get(module, module), {})[name] = new
    return found


_NAMES = _names_by_module()


class _Finder:
    def find_spec(self, name: str, path: "Sequence[str] | None", target: object = None) -> ModuleSpec | None:
        short = name.removeprefix(_PREFIX) if name.startswith(_PREFIX) else None
        if short in MOVED:
            return ModuleSpec(name, self, is_package=True)  # type: ignore[arg-type]
        if short in _NAMES and (spec := PathFinder.find_spec(name, path)):
            _add_old_names(spec, _NAMES[short])
            return spec
        return None

    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: "ModuleType") -> None:
        if new := MOVED[module.__name__.removeprefix(_PREFIX)]:
            sys.modules[module.__name__] = import_module(_PREFIX + new)


def _add_old_names(spec: ModuleSpec, names: dict[str, str]) -> None:
    def old_name(name: str) -> object:
        if name not in names:
            raise AttributeError(f"module {spec.name!r} has no attribute {name!r}")
        module, _, new = names[name].partition(":")
        return getattr(import_module(_PREFIX + module), new)

    def exec_module(module: "ModuleType") -> None:
        execute(module)
        vars(module)["__getattr__"] = old_name

    assert spec.loader
    execute = spec.loader.exec_module
    spec.loader.exec_module = exec_module  # type: ignore[method-assign]


def install() -> None:
    sys.meta_path.insert(0, _Finder())
