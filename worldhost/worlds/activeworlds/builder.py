"""Makes the room's objects in the world equal its props: all of them, or none."""

import asyncio
import contextlib
import logging
from collections import Counter
from collections.abc import Awaitable, Callable, Iterator
from functools import partial
from itertools import islice

from worldhost.port import Change, Reset, Site
from worldhost.stage.props import Prop
from worldhost.text.wording import Phrase
from worldhost.worlds.activeworlds import reasons
from worldhost.worlds.activeworlds.coordinates import read_position
from worldhost.worlds.activeworlds.layout import Ground, Layout, OverflowsError, foot_of, lay_out, placed
from worldhost.worlds.activeworlds.link import Rights, SdkLink
from worldhost.worlds.activeworlds.looks import Looks
from worldhost.worlds.activeworlds.objects import WorldObject, cell_loads, cost_of
from worldhost.worlds.activeworlds.plot import cell_limit, keep_plots, plot_of, recall_plots
from worldhost.worlds.activeworlds.reasons import SdkError
from worldhost.worlds.activeworlds.settings import ActiveWorldsSettings, style_of

BATCHES_PER_SECOND = 5
RETRY_SECONDS = 1.0  # after a busy server or someone's edit, so that neither causes a storm
MAX_FAILURES = 4  # running, before the wall is given up
_CAUTION = 0.9  # of the limit, each time that a cell proves fuller than was reckoned
_WALL_CUBES = 64

Edit = Callable[[SdkLink], Awaitable[None]]

log = logging.getLogger(__name__)


class ObjectBuilder:
    def __init__(self, settings: ActiveWorldsSettings, site: Site, on_trouble: Callable[[], None]) -> None:
        self.wanted = settings.props  # a host can switch it
        self.trouble: Phrase | None = None  # why there is no wall, although one is wanted
        self._settings, self._site, self._on_trouble = settings, site, on_trouble
        self._style = style_of(site.scene)
        self._looks = Looks(self._style, settings.codec, site.address)
        self._plot = plot_of(settings, site, self._style)
        self._plots = [self._plot]  # and those of earlier positions, until they are cleared
        self._ground = Ground(foot_of(read_position(settings.position), self._style), 0, {})
        self._props: dict[str, Prop] | None = None  # None until the room has said
        self._layout: Layout | None = None
        self._pitch = 0.0  # it never shrinks, or a game that adds and removes props would jump about
        self._objects: dict[str, WorldObject] = {}  # by prop
        self._standing: dict[int, WorldObject] = {}  # by ID
        self._refused = False  # by the server, so that trying again would only flicker
        self._limit = 0  # the world's own; the ground's is lowered when a cell proves fuller
        self._stale = False
        self._edited: set[int] = set()  # by others, which can be told before the reply to our own add is read
        self._failures = 0
        self._wake = asyncio.Event()

    def show(self, command: Reset | Change) -> None:
        if isinstance(command, Reset):
            self._props, self._layout = {}, None
        if self._props is None:
            return
        for removed in command.removed if isinstance(command, Change) else ():
            self._props.pop(removed, None)
            self._objects.pop(removed, None)
        for prop in command.props:
            old, self._props[prop.id] = self._props.get(prop.id), prop
            if old is None or (old.at, old.size, old.link) != (prop.at, prop.size, prop.link):
                self._layout = None
            elif self._layout and prop.id in self._objects:
                self._objects[prop.id] = self._object(prop, self._layout)
        self._wake.set()

    def switch(self, on: bool) -> None:
        self.wanted, self._refused, self._failures, self._stale = on, False, 0, True
        self._ground = self._ground._replace(limit=self._limit)
        self._wake.set()

    def edited(self, identity: int) -> None:
        self._edited.add(identity)
        self._wake.set()

    def prop_of(self, identity: int) -> Prop | None:
        thing, props = self._standing.get(identity), self._props or {}
        found = (props.get(prop) for prop, own in self._objects.items() if thing and own.at == thing.at)
        return next(found, None)

    async def arrive(self, link: SdkLink, rights: Rights) -> None:
        """Find what stands there, on entering and after a lost connection."""
        known = await asyncio.to_thread(recall_plots, self._site.data)
        if self._plot not in known:
            await asyncio.to_thread(keep_plots, self._site.data, [*known, self._plot])
        earlier = (plot for plot in known if plot.world == self._plot.world and plot != self._plot)
        self._plots = [*(plot for plot in earlier if plot.citizen == self._plot.citizen), self._plot]
        self._limit = cell_limit(self._settings, rights)
        self._ground = self._ground._replace(limit=self._limit)
        self._props, self._refused, self._failures, self.trouble = None, False, 0, None
        await self._survey(link)
        if self.wanted and not rights.builds:
            self._refuse(SdkError(reasons.MAY_NOT_BUILD).reason)

    async def run(self, link: SdkLink) -> None:
        """Until the link is down, which raises SdkError."""
        loop, rate = asyncio.get_running_loop(), self._settings.objects_per_second
        while True:
            self._wake.clear()
            edited, self._edited = self._edited, set()
            if self._stale or edited & self._standing.keys():
                await self._survey(link)
                await asyncio.sleep(RETRY_SECONDS)
            self._plan()
            batch = list(islice(self._edits(), max(1, int(rate / BATCHES_PER_SECOND))))
            if not batch:
                await self._rest()
                continue
            next_at = loop.time() + len(batch) / rate
            results = await asyncio.gather(*(edit(link) for edit in batch), return_exceptions=True)
            if errors := [result for result in results if result]:
                await self._recover(errors)
            await asyncio.sleep(next_at - loop.time())

    async def _survey(self, link: SdkLink) -> None:
        self._stale = False
        zones = [zone for plot in self._plots for zone in plot.zones]
        found = await link.survey(reversed(dict.fromkeys(reversed(zones))))
        self._standing = {n: it for n, it in found.items() if any(plot.owns(it) for plot in self._plots)}
        others = (thing for identity, thing in found.items() if identity not in self._standing)
        self._ground = self._ground._replace(taken=cell_loads(others, self._settings.codec))
        self._layout = None

    def _plan(self) -> None:
        if self._layout or self._props is None:
            return
        props = list(self._props.values()) if self.wanted and not self._refused else []
        try:
            props, layout = self._fitted(props)
        except OverflowsError as error:
            props, layout = [], Layout(self._pitch, {}, (0, 0), 0, 0)
            self._report(error.reason)
        if props and (layout.pitch != self._pitch or self.trouble):
            sizes = layout.pitch, layout.load, self._ground.limit
            log.info(
                "%s: the wall has a pitch of %g m, and fills %d of a cell's %d bytes", self._site.room, *sizes
            )
            self._pitch, self.trouble = layout.pitch, None
        self._layout, self._objects = layout, {prop.id: self._object(prop, layout) for prop in props}

    def _fitted(self, props: list[Prop]) -> tuple[list[Prop], Layout]:
        """A finale shrinks the spent wall into few cells. It is left out before all else must move or go."""
        cost = partial(self._looks.worst_cost, name=self._plot.name_at((0, 0, 0)))
        standing = [thing.at for thing in self._standing.values()]
        fit = partial(
            lay_out,
            cost=cost,
            ground=self._ground,
            style=self._style,
            least_pitch=self._pitch,
            standing=standing,
        )
        if spent := _spent_wall(props):
            with contextlib.suppress(OverflowsError):
                if (layout := fit(props)).pitch <= (self._pitch or layout.pitch):
                    return props, layout
            props = [prop for prop in props if prop.group != spent]
        return props, fit(props)

    def _object(self, prop: Prop, layout: Layout) -> WorldObject:
        look = self._looks.of(prop, layout.pitch)
        place = partial(placed, look, layout.centres[prop.id], self._ground.foot.heading)
        return place(self._plot.name_at(place().at), self._settings.citizen)

    def _edits(self) -> Iterator[Edit]:
        """What frees bytes comes first, so that no cell overflows on the way."""
        if self._layout is None:
            return
        missing = {thing.at: thing for thing in self._objects.values()}
        changes = []
        for identity, old in list(self._standing.items()):
            if (new := missing.pop(old.at, None)) is None:
                yield partial(self._delete, identity)
            elif new != old:
                growth = cost_of(new, self._settings.codec) - cost_of(old, self._settings.codec)
                changes.append((growth, identity, new))
        yield from (partial(self._change, identity, new) for _, identity, new in sorted(changes))
        yield from (partial(self._add, new) for new in missing.values())

    async def _add(self, thing: WorldObject, link: SdkLink) -> None:
        await link.add(thing, lambda identity: self._standing.update({identity: thing}))

    async def _change(self, identity: int, thing: WorldObject, link: SdkLink) -> None:
        await link.change(identity, thing)
        self._standing[identity] = thing

    async def _delete(self, identity: int, link: SdkLink) -> None:
        await link.delete(identity, self._standing[identity])
        del self._standing[identity]

    async def _rest(self) -> None:
        if self._layout:
            self._failures = 0
            if len(self._plots) > 1:
                cleared, self._plots = self._plots[:-1], [self._plot]
                known = await asyncio.to_thread(recall_plots, self._site.data)
                await asyncio.to_thread(keep_plots, self._site.data, [p for p in known if p not in cleared])
        await self._wake.wait()

    async def _recover(self, errors: list[BaseException]) -> None:
        refusals = []
        for error in errors:
            if not isinstance(error, SdkError) or error.code in (*reasons.LINK_DOWN, 466, 467):
                raise error  # the result is unknown, so only a new survey is safe
            if error.code not in reasons.BUSY:
                refusals.append(error)
        if not refusals:
            await asyncio.sleep(RETRY_SECONDS)
            return
        codes = {error.code for error in refusals}
        self._stale, self._failures = True, self._failures + 1
        if self._refused and not codes <= reasons.OBJECT_GONE:
            log.error("%s: the wall cannot be taken down. %s", self._site.room, refusals[0])
            self._standing, self._stale = {}, False
        elif self._failures >= MAX_FAILURES or not codes <= {reasons.CELL_FULL, *reasons.OBJECT_GONE}:
            self._refuse(refusals[0].reason)
        elif reasons.CELL_FULL in codes and self._failures > 1:  # the first time, someone may just have built
            fullest = self._layout.load if self._layout else self._ground.limit
            self._ground = self._ground._replace(limit=int(fullest * _CAUTION))

    def _refuse(self, reason: Phrase) -> None:
        self._refused, self._layout = True, None
        self._report(reason)

    def _report(self, trouble: Phrase) -> None:
        is_news, self.trouble = not self.trouble, trouble
        if is_news:
            log.error(
                "%s: no wall in %s, so it plays in chat. %s", self._site.room, self._settings.world, trouble
            )
            self._on_trouble()


def _spent_wall(props: list[Prop]) -> str:
    """The group of a large grid of cubes, once none of them can be picked."""
    groups = Counter(prop.group for prop in props if prop.clickable)
    groups -= Counter({prop.group: len(props) for prop in props if prop.pick})
    return next((group for group, count in groups.most_common(1) if count >= _WALL_CUBES), "")
