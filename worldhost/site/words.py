"""Which language a browser gets, and its words: those of the parts that a page asks for, and no others."""

import asyncio
from collections.abc import Callable
from functools import lru_cache

import msgspec
from aiohttp import web

from worldhost.site.sending import Packed
from worldhost.text import cldr
from worldhost.text.catalogue import ENGLISH
from worldhost.text.languages import available, catalogue, choose_language, part_names

COOKIE = "language"


def add_word_routes(site: web.Application, default: Callable[[web.Request], str]) -> None:
    """`default` gives the language of a request's room."""
    known = part_names()

    async def serve(request: web.Request) -> web.Response:
        parts = tuple(dict.fromkeys(filter(None, request.query.get("parts", "").split(","))))
        if not known.issuperset(parts):
            raise web.HTTPNotFound(text=f"The parts are: {', '.join(sorted(known))}.")
        language = language_of(request, default(request))
        bundle = await asyncio.to_thread(_bundle, language, parts, tuple(available().items()))
        return bundle.reply(request, is_worded=True)

    site.router.add_get("/words.json", serve)
    site.router.add_get("/r/{room}/words.json", serve)


def language_of(request: web.Request, default: str = ENGLISH) -> str:
    """The one in the address, or the one that the reader chose last, or the browser's."""
    wishes = (request.query.get(COOKIE), request.cookies.get(COOKIE), request.headers.get("Accept-Language"))
    return next(filter(None, (choose_language(wish or "", "") for wish in wishes)), default)


@lru_cache(maxsize=64)
def _bundle(language: str, parts: tuple[str, ...], names: tuple[tuple[str, str], ...]) -> Packed:
    own = catalogue(language, *parts)
    patterns = {key: own.pattern(key) for key in own.sources}
    words = {
        "language": language,
        "direction": cldr.direction(language),
        "languages": dict(names),
        "messages": {
            key: p[0] if len(p) == 1 and isinstance(p[0], str) else p for key, p in patterns.items()
        },
    }
    return Packed("application/json", msgspec.json.encode(words))
