"""A stand-in for Discord's REST API and gateway on loopback, written from its documentation.

It notes each breach of a documented limit, and can drop a connection and double or delay its events.
"""

import asyncio
import contextlib
import itertools
import json
import time
from unittest import mock

import discord
import yarl
from aiohttp import web

from tests.worlds.stand_ins import StandIn
from worldhost.chat_worlds.discord import channel, guests, world

TOKEN, BOT, GUILD, CHANNEL, HOSTS = "not.a.token", "900", "100", "200", "300"
PACE = 0.05  # stands for the second between two requests to a channel
_CONTENT = 1 << 15


def _json(body, status=200, **headers):
    headers = {"Content-Type": "application/json", "Via": "1.1 google", **headers}
    return web.Response(body=json.dumps(body).encode(), status=status, headers=headers)


def _user(id, name):
    return {
        "id": id,
        "username": name,
        "global_name": name,
        "discriminator": "0",
        "avatar": None,
        "bot": id == BOT,
    }


class Discord(StandIn):
    def __init__(self):
        super().__init__()
        self.messages, self.private, self.breaches = {}, {}, []
        self.allows_content, self.allows_posts, self.doubles, self.logins = True, True, False, 0
        self.forms, self._interactions, self._people = {}, {}, {}
        self._ids, self._events, self._socket, self._last = itertools.count(), [], None, 0.0

    def site(self):
        site = web.Application(middlewares=[self._check])
        messages = "/api/channels/{channel}/messages"
        site.add_routes(
            [
                web.get("/gateway", self._gateway),
                web.get("/api/{path:.*}", self._get),
                web.post(messages, self._post),
                web.route("*", messages + "/{id}", self._change),
                web.post("/api/interactions/{id}/{token}/callback", self._callback),
                web.post("/api/webhooks/{app}/{token}", self._follow_up),
            ]
        )
        return site

    async def drop(self):
        socket, self._socket = self._socket, None
        if socket is not None:
            await socket.close(code=4000)

    # What people do

    async def say(self, name, text, *, host=False):
        message = self._message(self._member(name, host)["user"], text) | {"member": self._member(name, host)}
        self.messages[message["id"]] = message
        await self._dispatch("MESSAGE_CREATE", message if self._reads else message | {"content": ""})
        return message["id"]

    async def delete(self, id):
        del self.messages[id]
        await self._dispatch("MESSAGE_DELETE", {"id": id, "channel_id": CHANNEL, "guild_id": GUILD})

    async def purge(self, *ids):
        for id in ids:
            del self.messages[id]
        await self._dispatch("MESSAGE_DELETE_BULK", {"ids": ids, "channel_id": CHANNEL, "guild_id": GUILD})

    async def press(self, name, custom_id, *, host=False, locale="en-GB", value=None):
        """A button, or with `value` the form. Returns once it is answered."""
        id, data = self._id(), {"custom_id": custom_id, "component_type": 2}
        if value is not None:
            field = {"type": 4, "id": 2, "custom_id": self.forms.pop(name), "value": value}
            data = {"custom_id": custom_id, "components": [{"type": 18, "id": 1, "component": field}]}
        answered = self._interactions[id] = (name, time.monotonic(), asyncio.Event())
        where = {
            "guild_id": GUILD,
            "channel_id": CHANNEL,
            "channel": self._channel,
            "member": self._member(name, host),
        }
        rest = {
            "application_id": BOT,
            "token": id,
            "version": 1,
            "locale": locale,
            "attachment_size_limit": 10 << 20,
        }
        await self._dispatch(
            "INTERACTION_CREATE", {"id": id, "type": 3 if value is None else 5, "data": data, **where, **rest}
        )
        await asyncio.wait_for(answered[2].wait(), 30)

    async def answer(self, name, text, **who):
        await self.press(name, channel.ANSWER, **who)
        await self.press(name, channel.ANSWER, value=text, **who)

    @property
    def walls(self):
        return [each for each in self.messages.values() if channel.ANSWER in json.dumps(each["components"])]

    @property
    def posted(self):
        return "\n".join(each["content"] for each in self.messages.values() if each["author"]["id"] == BOT)

    # The gateway

    async def _gateway(self, request):
        socket = web.WebSocketResponse()
        await socket.prepare(request)
        await socket.send_json({"op": 10, "d": {"heartbeat_interval": 41250}})
        async for frame in socket:
            op, given = (frame.json()[key] for key in ("op", "d"))
            if op == 1:
                await socket.send_json({"op": 11})
            elif op == 2 and given["intents"] & _CONTENT and not self.allows_content:
                await socket.close(code=4014)
            elif op == 2:
                self._socket, self._events, self._reads = socket, [], given["intents"] & _CONTENT
                self.logins += 1
                ready = {
                    "user": _user(BOT, "bot"),
                    "guilds": [{"id": GUILD, "unavailable": True}],
                    "session_id": "s",
                }
                await self._dispatch(
                    "READY",
                    ready
                    | {
                        "resume_gateway_url": f"ws://127.0.0.1:{self.port}/gateway",
                        "application": {"id": BOT, "flags": 0},
                    },
                )
                await self._dispatch(
                    "GUILD_CREATE", self._guild | {"channels": [self._channel], "roles": self._roles}
                )
            elif op == 6:
                self._socket = socket
                for event in self._events[max(2, given["seq"] - 1) :]:  # the last that it got comes again
                    await socket.send_json(event)
                await self._dispatch("RESUMED", {})
        return socket

    async def _dispatch(self, kind, data):
        self._events.append(event := {"op": 0, "t": kind, "s": len(self._events) + 1, "d": data})
        for _ in range(1 + (self.doubles and kind.endswith(("MESSAGE_CREATE", "INTERACTION_CREATE")))):
            if self._socket is not None and not self._socket.closed:
                await self._socket.send_json(event)

    # The REST API

    @web.middleware
    async def _check(self, request, handler):
        if request.path.startswith(("/gateway", "/api/interactions", "/api/webhooks")):
            return await handler(request)
        if request.headers.get("Authorization") != f"Bot {TOKEN}":
            return _json({"code": 0, "message": "401: Unauthorized"}, 401)
        if "channel" in request.match_info and (
            request.match_info["channel"] != CHANNEL or not self.allows_posts
        ):
            return _json({"code": 50013, "message": "Missing Permissions"}, 403)
        if request.method != "GET":
            if (wait := self._last + 0.9 * PACE - time.monotonic()) > 0:
                self.breaches.append("the channel's rate")
                return _json({"retry_after": wait, "global": False, "message": "slow down"}, 429)
            self._last = time.monotonic()
        return await handler(request)

    async def _get(self, request):
        application = {
            "id": BOT,
            "name": "bot",
            "description": "",
            "icon": None,
            "bot_public": False,
            "verify_key": "",
        }
        flags = {
            "bot_require_code_grant": False,
            "owner": _user("1", "owner"),
            "flags": self.allows_content << 19,
        }
        return _json(
            {
                "users/@me": _user(BOT, "bot"),
                "oauth2/applications/@me": application | flags,
                "users/@me/guilds": [self._guild],
                f"guilds/{GUILD}/channels": [self._channel],
                f"guilds/{GUILD}/roles": self._roles,
            }[request.match_info["path"]]
        )

    async def _post(self, request):
        message = self._message(_user(BOT, "bot"), "") | await self._written(request)
        self.messages[message["id"]] = message
        await self._dispatch("MESSAGE_CREATE", message)
        return _json(message)

    async def _change(self, request):
        if (message := self.messages.get(request.match_info["id"])) is None:
            return _json({"code": 10008, "message": "Unknown Message"}, 404)
        if request.method == "DELETE":
            del self.messages[message["id"]]
            return web.Response(status=204)
        message |= await self._written(request)
        return _json(message)

    async def _callback(self, request):
        name, at, answered = self._interactions[request.match_info["id"]]
        if answered.is_set() or time.monotonic() > at + 3:
            self.breaches.append("one response, within three seconds")
        body = await request.json()
        if body["type"] == 9:
            (label,) = body["data"]["components"]
            self.forms[name] = label["component"]["custom_id"]
            assert max(len(label["label"]), len(body["data"]["title"])) <= 45
            assert len(label["component"].get("placeholder", "")) <= 100
        else:
            self._tell(name, body["data"])
        answered.set()
        return _json({"interaction": {"id": request.match_info["id"], "type": 3}})

    async def _follow_up(self, request):
        self._tell(self._interactions[request.match_info["token"]][0], await request.json())
        return _json(self._message(_user(BOT, "bot"), ""))

    def _tell(self, name, body):
        if not body.get("flags", 0) & 64:
            self.breaches.append("a reply that all can see")
        self.private.setdefault(name, []).append(self._checked(body))

    async def _written(self, request):
        if request.content_type == "application/json":
            return self._checked(await request.json())
        form = await request.post()
        body = self._checked(json.loads(form["payload_json"]))
        file = {"id": self._id(), "size": 1, "url": "", "proxy_url": ""}
        return body | {
            "picture": form["files[0]"].file.read().hex(),
            "attachments": [each | file for each in body["attachments"]],
        }

    def _checked(self, body):
        rows = body.get("components", [])
        if (
            len(body.get("content") or "") > 2000
            or len(rows) > 5
            or any(len(row["components"]) > 5 for row in rows)
        ):
            self.breaches.append("a message's size")
        if body.get("allowed_mentions", {}).get("parse") != []:
            self.breaches.append("mentions are allowed")
        return {key: body[key] for key in ("content", "components", "attachments") if key in body}

    def _id(self):
        return str((int(time.time() * 1000) - discord.utils.DISCORD_EPOCH << 22) + next(self._ids))

    def _member(self, name, host):
        id = self._people.setdefault(name, str(1000 + len(self._people)))
        return {
            "user": _user(id, name),
            "roles": [HOSTS] * host,
            "joined_at": None,
            "flags": 0,
            "permissions": "0",
        }

    def _message(self, author, text):
        flags = {
            "tts": False,
            "mention_everyone": False,
            "pinned": False,
            "type": 0,
            "edited_timestamp": None,
        }
        lists = {name: [] for name in ("attachments", "embeds", "mentions", "mention_roles", "components")}
        return {
            "id": self._id(),
            "channel_id": CHANNEL,
            "guild_id": GUILD,
            "author": author,
            "content": text,
            **flags,
            **lists,
        }

    @property
    def _guild(self):
        return {"id": GUILD, "name": "Club", "member_count": 3, "unavailable": False}

    @property
    def _channel(self):
        return {"id": CHANNEL, "type": 0, "name": "games", "position": 0, "guild_id": GUILD}

    @property
    def _roles(self):
        return [{"id": GUILD, "name": "@everyone"}, {"id": HOSTS, "name": "Hosts"}]


@contextlib.asynccontextmanager
async def discord_server():
    async with Discord() as server:
        with (
            mock.patch.object(discord.http.Route, "BASE", f"http://127.0.0.1:{server.port}/api"),
            mock.patch.object(
                discord.gateway.DiscordWebSocket,
                "DEFAULT_GATEWAY",
                yarl.URL(f"ws://127.0.0.1:{server.port}/gateway"),
            ),
            mock.patch.object(discord.client.ExponentialBackoff, "delay", lambda _: 0.05),
            mock.patch.object(channel, "PACE_SECONDS", PACE),
            mock.patch.object(guests, "REPLY_SECONDS", 0.1),
            mock.patch.multiple(world, FIRST_RETRY_SECONDS=0.05, RESUME_SECONDS=2),
        ):
            yield server
