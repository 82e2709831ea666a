"""Logs in and tries each thing that a game needs, for `worldhost doctor`."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable
from functools import partial

import aiohttp
from msgspec import structs

from worldhost.errors import UserError
from worldhost.port import Finding, Site
from worldhost.worlds.activeworlds import news
from worldhost.worlds.activeworlds.avatars import Avatars
from worldhost.worlds.activeworlds.coordinates import read_position
from worldhost.worlds.activeworlds.layout import Ground, foot_of, lay_out
from worldhost.worlds.activeworlds.link import Rights, SdkLink
from worldhost.worlds.activeworlds.looks import Looks
from worldhost.worlds.activeworlds.objects import WorldObject, cell_loads
from worldhost.worlds.activeworlds.plot import cell_limit, plot_of
from worldhost.worlds.activeworlds.reasons import SdkError
from worldhost.worlds.activeworlds.settings import ActiveWorldsSettings, style_of

_DOWNLOAD_SECONDS = 10

Step = Callable[[], Awaitable[str]]  # returns the detail of its success


async def examine(settings: ActiveWorldsSettings, site: Site) -> AsyncIterator[Finding]:
    try:
        visit = _TrialVisit(settings, site)
    except UserError as error:
        yield Finding("Find the password, the scene and the library", False, str(error))
        return
    entering = {
        "Start the library": visit.start,
        "Reach the universe": visit.connect,
        "Log in": visit.log_in,
        "Enter the world": visit.enter,
    }
    building = {
        "Fit the cell limit": visit.budget,
        "Find the models": visit.models,
        "Build a test object": visit.test_object,
    }
    steps = {**entering, "Check the rights": visit.check_rights, **(building if settings.props else {})}
    try:
        for name, step in {**steps, "Whisper to a host": visit.whisper, "Clean up": visit.clean_up}.items():
            yield (finding := await _tried(name, step))
            if not finding.ok and name in entering:
                return
    finally:
        await visit.link.close()


async def _tried(name: str, step: Step) -> Finding:
    try:
        return Finding(name, True, await step())
    except (SdkError, UserError) as error:
        return Finding(name, False, str(error))


class _TrialVisit:
    def __init__(self, settings: ActiveWorldsSettings, site: Site) -> None:
        self._settings, self._site, self._style = settings, site, style_of(site.scene)
        self._password = settings.password(site.config_folder)
        self._avatars, self._rights = Avatars(settings), Rights()
        self._foot = foot_of(read_position(settings.position), self._style)
        self._walls = plot_of(settings, site, self._style)
        self._tests = structs.replace(self._walls, seed=f"test {self._walls.seed}")
        self._found: dict[int, WorldObject] = {}
        self.link = SdkLink(settings, site.config_folder, self._hear)

    async def start(self) -> str:
        await self.link.start()
        return f"build {self.link.library.build}"

    async def connect(self) -> str:
        await self.link.connect()
        return "{}, port {}".format(*self._settings.server)

    async def log_in(self) -> str:
        await self.link.log_in(self._password)
        return f"as [{self._settings.name}], for citizen {self._settings.citizen}"

    async def enter(self) -> str:
        await self.link.enter()
        self._rights = await self.link.appear()
        self._found = await self.link.survey(self._walls.zones)
        return f"{self._settings.world} {read_position(self._settings.position)}"

    async def check_rights(self) -> str:
        if self._settings.props and not self._rights.builds:
            raise SdkError(310)
        if self._settings.whole_world and not self._rights.caretaker:
            raise UserError("Only a caretaker's bot hears the whole world. Set 'whole_world: off'.")
        return (
            "a caretaker, so lines have colours" if self._rights.caretaker else "no caretaker, so no colours"
        )

    async def budget(self) -> str:
        others = (it for it in self._found.values() if not (self._walls.owns(it) or self._tests.owns(it)))
        limit, codec = cell_limit(self._settings, self._rights), self._settings.codec
        looks = Looks(self._style, codec, self._site.address)
        cost = partial(looks.worst_cost, name=self._walls.name_at((0, 0, 0)))
        layout = lay_out(
            self._site.props, cost, Ground(self._foot, limit, cell_loads(others, codec)), self._style
        )
        told = "" if limit == self._rights.cell_limit else f" (the world says {self._rights.cell_limit})"
        return (
            f"{limit:,} bytes{told}; {len(layout.centres)} objects at {self._foot} with a pitch of "
            f"{layout.pitch:g} m take at most {layout.load:,}"
        )

    async def models(self) -> str:
        """A server without a registry takes any name, so the object path is asked too."""
        names = [model.name for model in self._style.models]
        for name in names:
            thing = self._thing(name, "visible no")
            try:
                await self.link.delete(await self.link.add(thing), thing)
            except SdkError as error:
                raise UserError(f"{name}: {error}") from None
        if not self._rights.object_path:
            return "the server takes them; it names no object path at which to look for their files"
        if absent := await _absent_models(self._rights.object_path, names):
            remedy = "Name models that the world has in the scene's 'models'; letter case counts."
            raise UserError(f"The object path did not supply {', '.join(absent)}. {remedy}")
        return "the server takes them, and the object path has their files"

    async def test_object(self) -> str:
        """With each command that the wall uses, and text that shows a wrong encoding."""
        model = self._style.models[0].name
        picture = "" if self._style.pictures == "names" else ",picture test.jpg"
        thing = self._thing(model, "scale 0.5,color FFFFFF")
        identity = await self.link.add(thing)
        changed = self._thing(
            model, f"sign color=000000 bcolor=FFFFFF{picture};activate url http://localhost/"
        )
        changed = structs.replace(changed, description="Test é")
        await self.link.change(identity, changed)
        found = (await self.link.survey(self._walls.zones)).get(identity)
        if found is None or not self._tests.owns(found):
            raise UserError(
                "The object was not found again as it was built. Set 'props: off' for this server."
            )
        if found.description != changed.description:
            raise UserError(f"'Test é' came back as '{found.description}'. Try another 'encoding'.")
        return "added, changed and found again"

    async def whisper(self) -> str:
        hosts = [who for who in self._avatars.everyone() if who.host]
        if not hosts:
            return "not tried, since no host stands near the position"
        session = self._avatars.sessions_of(hosts[0].person)[0]
        await self.link.whisper(session, "worldhost doctor: this is a whisper, with é and €.")
        if self._rights.caretaker:
            await self.link.console(session, "worldhost doctor: this line is blue.", b"\0\0\xc8", bold=False)
        return f"sent to {hosts[0].name}, who should see é and € in it"

    async def clean_up(self) -> str:
        for identity, thing in (await self.link.survey(self._walls.zones)).items():
            if self._tests.owns(thing):
                await self.link.delete(identity, thing)
        if any(map(self._tests.owns, (await self.link.survey(self._walls.zones)).values())):
            raise UserError(f"A test object is still at {self._foot}. Delete it in the browser.")
        return "no test object is left"

    def _thing(self, model: str, commands: str) -> WorldObject:
        at = self._foot.point(0, 0, -1)
        action = f"create name {self._tests.name_at(at)},{commands}"
        return WorldObject(at, 0, model, "", action, self._settings.citizen)

    def _hear(self, item: news.News) -> None:
        if isinstance(item, news.Came):
            self._avatars.add(item.session, item.name, item.citizen)
        elif isinstance(item, news.Went):
            self._avatars.remove(item.session)


async def _absent_models(object_path: str, names: list[str]) -> list[str]:
    folder = (object_path if "://" in object_path else f"http://{object_path}").rstrip("/")

    async def is_there(web: aiohttp.ClientSession, name: str) -> bool:
        async with web.get(f"{folder}/models/{name.rsplit('.', 1)[0]}.zip") as response:
            return response.ok

    try:
        async with aiohttp.ClientSession(timeout=aiohttp.ClientTimeout(_DOWNLOAD_SECONDS)) as web:
            found = await asyncio.gather(*(is_there(web, name) for name in names))
    except (aiohttp.ClientError, TimeoutError, ValueError):
        raise UserError(f"The object path {folder} does not answer. Ask the world's caretaker.") from None
    return [name for name, there in zip(names, found, strict=True) if not there]
