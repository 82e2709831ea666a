"""Propdumps: the files in which a world's admin tool saves and loads its objects.

After the line `propdump version N`, each line is one object: numbers, then its model, description, action
and data with nothing between them. The last numbers are the lengths of those texts.
"""

import re
from collections.abc import Iterable, Iterator
from io import BytesIO
from itertools import accumulate, pairwise
from pathlib import Path

from worldhost.errors import UserError
from worldhost.worlds.activeworlds.objects import WorldObject

_HEADER = re.compile(rb"(?:\xef\xbb\xbf)?propdump version (\d{1,3})[ \t]*(\r?\n|\Z)")
_NUMBERS = {2: 9, 3: 11, 4: 13, 5: 13}  # on a line
_AGAIN = "Save the dump again with the world's admin tool, and do not open it in an editor."


def codec_of(version: int) -> str:
    return "utf-8" if version >= 5 else "cp1252"


def version_of(dump: bytes, source: Path | str) -> int:
    header = _HEADER.match(dump)
    if not header:
        raise UserError(f"This does not begin with 'propdump version'. {_AGAIN}", source, 1)
    if int(header[1]) not in _NUMBERS:
        remedy = "Save it in a version from 2 to 5."
        raise UserError(f"This worldhost cannot read propdump version {int(header[1])}. {remedy}", source, 1)
    return int(header[1])


def empty_dump(version: int) -> bytes:
    return b"propdump version %d\r\n" % version


def with_objects(dump: bytes, things: Iterable[WorldObject], built: int) -> bytes:
    """The dump, byte for byte, and then these objects. `built` is in Unix seconds."""
    version = version_of(dump, "the dump")
    ending = b"\n" if re.match(rb"[^\r\n]*\n", dump) else b"\r\n"
    lines = (_line(thing, version, built) + ending for thing in things)
    unended = {b"\n": b"", b"\r": b"\n"}.get(dump[-1:], ending)
    return b"".join([dump, unended, *lines])


def read_objects(dump: bytes, source: Path | str) -> Iterator[WorldObject]:
    version, lines = version_of(dump, source), BytesIO(dump)
    lines.readline()
    for number, line in enumerate(lines, 2):
        if not line.isspace():
            try:
                yield _object(line.removesuffix(b"\n"), version)
            except ValueError:
                message = f"This is not a whole object of propdump version {version}. {_AGAIN}"
                raise UserError(message, source, number) from None


def _line(thing: WorldObject, version: int, built: int) -> bytes:
    texts = [_escaped(text, codec_of(version)) for text in (thing.model, thing.description, thing.action)]
    lengths = [len(text) for text in texts]
    angles = [thing.yaw] if version == 2 else [thing.yaw, 0, 0]
    numbers = [thing.owner, built, *thing.at, *angles, *([0, *lengths, 0] if version >= 4 else lengths)]
    return b"".join([*(b"%d " % number for number in numbers), *texts])


def _object(line: bytes, version: int) -> WorldObject:
    *written, rest = line.split(b" ", _NUMBERS[version])
    if len(written) != _NUMBERS[version]:
        raise ValueError
    owner, _, x, y, z, yaw, *others = map(int, written)
    lengths, data = (others[-4:-1], others[-1]) if version >= 4 else (others[-3:], 0)
    if min(*lengths, data) < 0:
        raise ValueError
    total, codec = sum(lengths) + 2 * data, codec_of(version)
    spans = list(pairwise(accumulate(lengths, initial=0)))
    if len(rest) >= total and rest[total:] in (b"", b"\r"):
        texts = [_unescaped(rest[start:end], codec) for start, end in spans]
    else:  # some writers of version 5 count characters
        whole = _unescaped(rest, codec)
        if len(whole) < total or whole[total:] not in ("", "\r"):
            raise ValueError
        texts = [whole[start:end] for start, end in spans]
    return WorldObject((x, y, z), yaw, texts[0], texts[1], texts[2], owner)


def _escaped(text: str, codec: str) -> bytes:
    # Byte 80 is also the euro sign, and the end of many letters in UTF-8. Before a lone 7F it would be read
    # as half of a line break, so such a break is written in its two-byte form.
    data = text.replace("\x7f", " ").encode(codec).replace(b"\x80\n", b"\x80\r\n")
    return data.replace(b"\r\n", b"\x80\x7f").replace(b"\n", b"\x7f")


def _unescaped(data: bytes, codec: str) -> str:
    return data.replace(b"\x80\x7f", b"\r\n").replace(b"\x7f", b"\n").decode(codec, "replace")
