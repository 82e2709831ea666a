"""Sends content that many ask for: packed once, and not at all to a browser that has it."""

import gzip
import hashlib

from aiohttp import web


class Packed:
    def __init__(self, content_type: str, plain: bytes) -> None:
        self._type, self._plain, self._packed = content_type, plain, gzip.compress(plain)
        self._tag = hashlib.sha256(plain).hexdigest()[:16]

    def reply(self, request: web.Request, *, is_worded: bool = False, seconds: int = 0) -> web.Response:
        """A browser may keep it for so many `seconds` without asking. What `is_worded` varies by language."""
        headers = {
            "Cache-Control": f"max-age={seconds}" if seconds else "no-cache",
            "ETag": f'W/"{self._tag}"',
            "Vary": "Accept-Encoding, Accept-Language, Cookie" if is_worded else "Accept-Encoding",
        }
        if any(tag.value == self._tag for tag in request.if_none_match or ()):
            return web.Response(status=304, headers=headers)
        body, charset = self._plain, "utf-8" if self._type.startswith("text/") else None
        if "gzip" in request.headers.get("Accept-Encoding", ""):
            body, headers["Content-Encoding"] = self._packed, "gzip"
        return web.Response(body=body, content_type=self._type, charset=charset, headers=headers)
