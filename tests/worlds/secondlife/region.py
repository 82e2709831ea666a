"""A stand-in for Second Life. It runs the real scripts through lummao, within that world's limits.

Its clock runs fast, and stands still while this process is busy. What would break or silence an object in
Second Life is noted in `breaches`. Memory is an estimate from the scripts' variables, not Mono's own count.
It also has a fault of OpenSimulator's: it loses a terse update that ends a batch and overfills its packet.
"""

import asyncio
import copy
import functools
import math
import random
import traceback
from dataclasses import dataclass, field
from uuid import uuid4

import aiohttp
import lummao
from lummao import DetectedDetails, Key, Quaternion, Vector

from tests.worlds.secondlife.sight import Seen

TICK, SPEED = 0.1, 40
NULL_KEY = Key("00000000-0000-0000-0000-000000000000")
DESK_AT = (100.0, 100.0, 20.0)
_CHANGED_INVENTORY, _CHANGED_LINK, _CHANGED_REGION_START = 1, 0x20, 0x400
_CHANGE_LINKS = 0x80
_FREE_MEMORY = 65536 - 26000  # beside the compiled code
_PACKET_BYTES, _TERSE_BYTES = 1200, 190  # the second with a texture entry


@functools.cache
def _compiled(source):
    assert len(source) <= 65536
    return type(lummao.compile_script(source))


def _new_key():
    return Key(str(uuid4()))


def _cut(text, limit):
    return text.encode()[:limit].decode(errors="ignore")


def _bytes(value):
    if isinstance(value, list):
        return sum(_bytes(part) + 16 for part in value)
    return 2 * len(value) + 18 if isinstance(value, str) else 4


@dataclass(eq=False)
class Thing:
    """A root prim, and those linked to it."""

    name: str = "Object"
    source: str = ""
    contents: dict = field(default_factory=dict)  # by name: a texture's key, or a Thing
    at: tuple = DESK_AT
    description: str = ""
    key: Key = field(default_factory=_new_key)
    look: Seen = field(default_factory=Seen)
    children: list = field(default_factory=list)
    data: dict = field(default_factory=dict)
    is_linked: bool = False
    script: object = None


@dataclass(eq=False)
class Avatar:
    region: object
    name: str
    language: str = ""
    at: tuple = (100.0, 97.0, 20.0)
    key: Key = field(default_factory=_new_key)
    chat: list = field(default_factory=list)

    def say(self, text, channel=0, metres=20):
        self.region.broadcast(self, channel, text, metres)

    def touch(self, thing, link=1):
        if thing.script:
            thing.script.post("touch_start", 1, detected=DetectedDetails(Key=self.key, LinkNumber=link))


class Region:
    def __init__(self, route, *, trouble=0.0, most_prims=1000):
        """`route` leads a script's calls to a test server. `trouble` is the share of calls that fail."""
        self.route, self.trouble, self.most_prims = route, trouble, most_prims
        self.random = random.Random(7)
        self.now, self.breaches, self.replies = 0.0, [], []
        self.things, self.avatars = [], []
        self.owner = Avatar(self, "Olive Owner", at=(10.0, 10.0, 20.0))
        self.grants_links = True
        self._chat_times, self._tasks = [], set()
        self._terse, self._stale = {}, {}  # by prim: how it looked before this frame, and to the avatars

    async def __aenter__(self):
        self.http = aiohttp.ClientSession()
        self.spawn(self._keep_time())
        return self

    async def __aexit__(self, *_):
        await self.stop()
        await self.http.close()

    async def stop(self):
        self.avatars.clear()
        for task in (tasks := list(self._tasks)):
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)

    def restart(self):
        """Scripts go on where they were, but their open requests are gone."""
        self.spawn(self._keep_time())
        for script in [thing.script for thing in self.things if thing.script]:
            script.start()
            script.post("changed", _CHANGED_REGION_START)

    def spawn(self, work):
        self._tasks.add(task := asyncio.create_task(work))
        task.add_done_callback(self._tasks.discard)
        return task

    async def sleep(self, seconds):
        end = self.now + seconds
        while self.now < end:  # noqa: ASYNC110 (the region's own clock)
            await asyncio.sleep(TICK / SPEED)

    def rez(self, thing, param=None):
        self.things.append(thing)
        if thing.source:
            thing.script = Script(self, thing)
            if param is not None:
                thing.script.post("on_rez", param)
        return thing

    def find(self, key):
        return next((it for it in (*self.things, *self.avatars, self.owner) if it.key == key), None)

    def banks(self):
        return [thing for thing in self.things if thing.name == "worldhost wall"]

    def prims(self):
        """As the avatars see them."""
        behind = self._terse | self._stale
        return [behind.get(child, child.look) for bank in self.banks() for child in bank.children]

    def update(self, thing, before, *, is_full):
        """Tell the avatars of a changed prim. Terse updates go out together, at the end of the frame."""
        before = self._stale.pop(thing, before)
        if is_full:
            self._terse.pop(thing, None)
        else:
            self._terse.setdefault(thing, before)

    def _send_terse_updates(self):
        fitting = _PACKET_BYTES // _TERSE_BYTES
        if len(self._terse) > fitting and len(self._terse) % fitting == 1:
            self._stale.update([self._terse.popitem()])
        self._terse.clear()

    def broadcast(self, speaker, channel, text, metres=math.inf, to=None):
        if isinstance(speaker, Thing) and len(text.encode()) > 1023:
            self.breaches.append(f"cut: {text}")
        if isinstance(speaker, Thing) and channel == 0:
            self._chat_times = [at for at in self._chat_times if at > self.now - 10] + [self.now]
            if len(self._chat_times) >= 200:
                self.breaches.append("the chat throttle")
        for it in [*self.things, *self.avatars]:
            if math.dist(it.at, speaker.at) > metres or to not in (None, it.key):
                continue
            if isinstance(it, Avatar):
                if channel == 0:
                    it.chat += [(speaker.name, line) for line in text.split("\n")]
            elif it is not speaker and it.script and channel in it.script.channels:
                it.script.post("listen", channel, speaker.name, speaker.key, _cut(text, 1024))

    async def _keep_time(self):
        while True:
            await asyncio.sleep(TICK / SPEED)
            self.now += TICK
            self._send_terse_updates()
            for thing in self.things:
                if thing.script:
                    thing.script.tick()


class _ResetError(Exception):
    pass


class Script:
    """Its methods that begin with ll are the world's functions. A script that calls any other fails."""

    def __init__(self, region, thing):
        self.region, self.thing = region, thing
        self._requests, self._news = [], asyncio.Event()
        self.reset()
        self.start()

    def start(self):
        self._task = self.region.spawn(self._run())

    def reset(self):
        self.code = _compiled(self.thing.source)()
        for name in filter(lambda name: name.startswith("ll"), dir(self)):
            self.code.builtin_funcs[name] = getattr(self, name)
        self.channels, self._permissions = set(), 0
        self._interval, self._due, self._since = 0, math.inf, self.region.now
        self._news.set()

    def post(self, event, *arguments, detected=None):
        if len(self.code.event_queue) < 64:
            self.code.queue_event(event, arguments, [detected] if detected else [])
            self._news.set()

    def tick(self):
        if self.region.now >= self._due and all(event != "timer" for event, *_ in self.code.event_queue):
            self._due = self.region.now + self._interval
            self.post("timer")

    async def _run(self):
        while self.thing.script is self:
            if not self.code.event_queue:
                self._news.clear()
                await self._news.wait()
                continue
            event, arguments, _ = self.code.event_queue[0]
            held = sum(_bytes(value) for name, value in vars(self.code).items() if name != "event_queue")
            if held + 2 * _bytes(list(arguments)) > _FREE_MEMORY:
                self.region.breaches.append(f"out of memory in {event}")
            try:
                await self.code.execute_one()
            except _ResetError:
                self.reset()
            except Exception:
                self.region.breaches.append(traceback.format_exc())

    # Time, and the script itself

    def llResetScript(self):
        raise _ResetError

    async def llSleep(self, seconds):
        await self.region.sleep(seconds)

    def llSetTimerEvent(self, seconds):
        self._interval, self._due = seconds, self.region.now + seconds if seconds else math.inf

    def llGetAndResetTime(self):
        passed, self._since = self.region.now - self._since, self.region.now
        return passed

    llResetTime = llGetAndResetTime

    def llGenerateKey(self):
        return _new_key()

    def llLinksetDataRead(self, name):
        return self.thing.data.get(name, "")

    def llLinksetDataWrite(self, name, value):
        if (
            sum(len(f"{key}{text}".encode()) for key, text in (self.thing.data | {name: value}).items())
            > 131072
        ):
            return 1
        self.thing.data[name] = value
        return 0

    def llLinksetDataDelete(self, name):
        self.thing.data.pop(name, None)
        return 0

    def llLinksetDataReset(self):
        self.thing.data.clear()

    # HTTP

    def llHTTPRequest(self, url, options, body):
        self._requests = [at for at in self._requests if at > self.region.now - 20] + [self.region.now]
        if len(self._requests) > 25:
            self.region.breaches.append("the HTTP throttle")
            return NULL_KEY
        limit = dict(zip(options[::2], options[1::2], strict=True)).get(2, 2048)
        self.region.spawn(self._call(key := _new_key(), url, body, min(limit, 16384)))
        return key

    async def _call(self, key, url, body, limit):
        region, mishap = self.region, ""
        if region.random.random() < region.trouble:
            mishap = region.random.choice(["late", "late reply", "lost", "lost reply", "cut"])
        await region.sleep(2.5 if mishap == "late" else 0)
        status, text = 499, ""
        try:
            if mishap != "lost":
                async with region.http.post(region.route(url), data=body.encode()) as reply:
                    status, text = reply.status, await reply.text()
        except aiohttp.ClientError:
            pass
        region.replies.append(text)
        if len(text.encode()) > limit:
            region.breaches.append(f"a reply of {len(text.encode())} bytes")
        await region.sleep(2.5 if mishap == "late reply" else 0)
        if mishap != "lost reply":
            self.post(
                "http_response", key, status, [], _cut(text, len(text) // 2 if mishap == "cut" else limit)
            )

    # Chat and avatars

    def llListen(self, channel, *_):
        self.channels.add(channel)
        return 1

    def llShout(self, channel, text):
        self.region.broadcast(self.thing, channel, text, 100)

    def llRegionSay(self, channel, text):
        assert channel != 0
        self.region.broadcast(self.thing, channel, text)

    def llRegionSayTo(self, key, channel, text):
        self.region.broadcast(self.thing, channel, text, to=key)

    def llOwnerSay(self, text):
        self.region.owner.chat.append((self.thing.name, text))

    def llGetAgentList(self, *_):
        return [avatar.key for avatar in self.region.avatars]

    def llGetAgentSize(self, key):
        return Vector((0.5, 0.5, 1.8) if isinstance(self.region.find(key), Avatar) else (0.0, 0.0, 0.0))

    def llGetAgentLanguage(self, key):
        return getattr(self.region.find(key), "language", "")

    def llKey2Name(self, key):
        return getattr(self.region.find(key), "name", "")

    def llGetOwner(self):
        return self.region.owner.key

    def llGetOwnerKey(self, key):
        return self.region.owner.key if isinstance(self.region.find(key), Thing) else key

    def llGetObjectDetails(self, key, details):
        assert details == [3]
        return [Vector(it.at)] if (it := self.region.find(key)) else []

    # The object

    def llGetKey(self):
        return self.thing.key

    def llGetPos(self):
        return Vector(self.thing.at)

    def llGetRot(self):
        return Quaternion(map(float, self.thing.look.rotation))

    def llSetRegionPos(self, at):
        self.thing.at = tuple(at)
        return 1

    def llSetStatus(self, *_):
        pass

    def llSetText(self, text, *_):
        self.thing.look.hover = _cut(text, 254)

    def llSetObjectName(self, name):
        self.thing.name = name

    def llGetObjectDesc(self):
        return self.thing.description

    def llSetObjectDesc(self, text):
        self.thing.description = text

    def llGetInventoryKey(self, name):
        return key if isinstance(key := self.thing.contents.get(name), Key) else NULL_KEY

    def llGetInventoryType(self, name):
        return {Thing: 6, Key: 0}.get(type(self.thing.contents.get(name)), -1)

    def llGiveInventory(self, key, name):
        taker = self.region.find(key)
        taker.contents[name] = self.thing.contents[name]
        taker.script.post("changed", _CHANGED_INVENTORY)

    def llGetScriptName(self):
        return "New Script"

    def llRemoveInventory(self, name):
        assert name == "New Script"
        self.thing.script = None

    def llDie(self):
        self.region.things.remove(self.thing)
        self.thing.script = None

    async def llRezObject(self, name, at, _speed, _rotation, param):
        assert math.dist(at, self.thing.at) <= 10
        if sum(1 + len(thing.children) for thing in self.region.things) < self.region.most_prims:
            made = Thing(name, self.thing.contents[name].source, at=tuple(at))
            self.post("object_rez", self.region.rez(made, param).key)
        await self.region.sleep(0.1)

    def llRequestPermissions(self, key, wanted):
        self._permissions = wanted if self.region.grants_links and key == self.region.owner.key else 0
        self.post("run_time_permissions", self._permissions)

    def llGetPermissions(self):
        return self._permissions

    async def llCreateLink(self, key, _as_parent):
        assert self._permissions & _CHANGE_LINKS and len(self.thing.children) < 255
        self.region.things.remove(child := self.region.find(key))
        self.thing.children.insert(0, child)
        child.is_linked = True
        for thing in (child, self.thing):
            if thing.script:
                thing.script.post("changed", _CHANGED_LINK)
        await self.region.sleep(0.1)

    def llGetLinkNumber(self):
        return 2 if self.thing.is_linked else 0

    def llGetObjectPrimCount(self, _key):
        return 1 + len(self.thing.children)

    def llGetLinkName(self, link):
        return self._link(link).name

    def _link(self, link):
        return self.thing.children[link - 2] if link > 1 else self.thing

    def llSetLinkPrimitiveParamsFast(self, link, rules):
        thing, rules = self._link(link), list(rules)
        before, look = thing.look, copy.copy(thing.look)
        thing.look, hovers = look, {look.hover}

        def take(*kinds):
            values = [rules.pop(0) for _ in kinds]
            assert all(map(isinstance, values, kinds)), (kinds, values)
            return values

        def paint(face, **changes):
            look.sides = [
                it._replace(**changes) if face in (-1, n) else it for n, it in enumerate(look.sides)
            ]

        while rules:
            match take(int)[0]:
                case 7:
                    look.size = tuple(take(Vector)[0])
                    assert all(0.0099 < side <= 64 for side in look.size)
                case 8 | 29:
                    look.rotation = tuple(take(Quaternion)[0])
                case 33:
                    look.at = tuple(take(Vector)[0])
                    assert math.hypot(*look.at) < 27
                case 9:
                    kind, *_, top, shear = take(int, int, Vector, float, Vector, Vector, Vector)
                    look.is_strip, look.top = kind == 2, (*top[:2], shear[1])
                case 17:
                    face, texture, repeats, offset, _ = take(int, str, Vector, Vector, float)
                    assert max(map(abs, offset)) <= 1
                    paint(face, texture=str(texture), repeats=repeats[:2], offset=offset[:2])
                case 18:
                    face, colour, alpha = take(int, Vector, float)
                    paint(face, colour=tuple(colour), alpha=alpha)
                case 20:
                    take(int, int)
                case 26:
                    look.hover = _cut(take(str, Vector, float)[0], 254)
                    hovers.add(look.hover)
                case 27:
                    thing.name = take(str)[0][:63]
                case rule:
                    raise AssertionError(f"rule {rule}")
        is_reshaped = (look.size, look.is_strip, look.top) != (before.size, before.is_strip, before.top)
        self.region.update(thing, before, is_full=is_reshaped or len(hovers) > 1)
