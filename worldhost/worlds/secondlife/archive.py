"""Writes an OpenSimulator region archive (OAR) that holds the desk and a standing wall, and nothing else."""

import base64
import hashlib
import io
import struct
import tarfile
from collections.abc import Iterator, Mapping, Sequence
from html import escape
from typing import Any, NamedTuple
from uuid import UUID, uuid4

from worldhost.stage.props import Vec
from worldhost.worlds.secondlife.painter import Painter
from worldhost.worlds.secondlife.prims import THINNEST, Colour, Prim
from worldhost.worlds.secondlife.sheets import NAMES, sheet_file
from worldhost.worlds.secondlife.strokes import PARKED, rotation_of

DESK, PART = "worldhost-desk", "worldhost-part"
DEFAULT_PLACE = (128.0, 124.0, 26.0)  # just above the island of a new region

_BLANK_TEXTURE = UUID("5748decc-f629-461c-9a36-a35a221fe21f")
_ALL_RIGHTS = 0x7FFFFFFF
_PHANTOM = 0x400
_FULLBRIGHT = 0x20
_KINDS = {"texture": (0, "jp2"), "object": (6, "xml"), "script": (10, "lsl")}
_CONTROL = """<?xml version="1.0" encoding="utf-16"?>
<archive major_version="0" minor_version="8"><assets_included>True</assets_included></archive>
"""

_Tags = dict[str, Any]


class _Asset(NamedTuple):
    kind: str
    name: str
    data: bytes

    @property
    def id(self) -> UUID:
        """A server never replaces an asset, so one with other contents needs another id."""
        return UUID(bytes=hashlib.sha256(self.data).digest()[:16])


def region_archive(
    scripts: Mapping[str, str], channel: int, painter: Painter, place: Vec, distance: float
) -> bytes:
    """`scripts` are by name. The painter has the props that stand until the daemon first calls."""
    sheets = {
        sheet: _Asset("texture", name, sheet_file(sheet, "j2c").read_bytes()) for sheet, name in NAMES.items()
    }
    ids = {sheet: asset.id for sheet, asset in sheets.items()}
    desk_script, part_script = (_Asset("script", f"{it}.lsl", scripts[it].encode()) for it in (DESK, PART))
    blank = _part(PARKED._replace(size=(0.1, 0.1, 0.1), name=PART), (0, 0, 0), ids, holding=[part_script])
    # An object in an inventory has one more tag around its root.
    held = [desk_script, _Asset("object", PART, _group({"RootPart": blank}, [])), *sheets.values()]
    desk = _part(Prim((0, 0, 0), (0.6, 0.6, 0.6), (0.91, 0.73, 0.29)), place, ids, holding=held)
    files = {"archive.xml": _CONTROL.encode()}
    files |= {f"assets/{it.id}_{it.kind}.{_KINDS[it.kind][1]}": it.data for it in (*held, part_script)}
    files["objects/desk.xml"] = _group(desk, [])
    foot, wanted = (place[0], place[1] + distance, place[2]), painter.assigned()
    for index, bank in enumerate(painter.banks):
        anchor = _part(PARKED, foot, ids, holding=[part_script], description=str(channel + index))
        links = range(2, 2 + bank.size)
        prims = [_part(wanted.get((index, link), (None, PARKED))[1], foot, ids, link=link) for link in links]
        files[f"objects/bank {index}.xml"] = _group(anchor, prims)
    archive = io.BytesIO()
    with tarfile.open(fileobj=archive, mode="w:gz", format=tarfile.USTAR_FORMAT, compresslevel=1) as tar:
        for name, data in files.items():
            entry = tarfile.TarInfo(name)
            entry.size = len(data)
            tar.addfile(entry, io.BytesIO(data))
    return archive.getvalue()


def _group(root: _Tags, others: list[_Tags]) -> bytes:
    return _xml({"SceneObjectGroup": root | {"OtherParts": others}}).encode()


def _part(
    prim: Prim,
    group_at: Vec,
    sheets: Mapping[str, UUID],
    *,
    link: int = 0,
    holding: Sequence[_Asset] = (),
    description: str = "",
) -> _Tags:
    id, is_strip = uuid4(), prim.shape == "strip"
    size = tuple(max(THINNEST, side) for side in prim.size)
    shape = {
        "ProfileCurve": 0x23 if is_strip else 1,  # a triangle with a square hole, or a square
        "TextureEntry": base64.b64encode(b"".join(_texture_entry(prim, sheets))).decode(),
        "PathCurve": 16,
        "PathScaleX": round(200 - 100 * prim.top[0]),
        "PathScaleY": round(200 - 100 * prim.top[1]),
        "PathShearY": round(100 * prim.top[2]),
        "PCode": 9,
        **({"ProfileBegin": 9950, "ProfileEnd": 10000, "ProfileHollow": 15000} if is_strip else {}),
        "Scale": size,
    }
    fields = {
        "UUID": id,
        "FolderID": id,
        "TaskInventory": [_held(asset, id) for asset in holding],
        "Name": prim.name,
        "Description": description,
        "GroupPosition": group_at,
        "OffsetPosition": prim.at,
        "RotationOffset": rotation_of(prim) if link else (0, 0, 0, 1),
        "LinkNum": link,
        "Shape": shape,
        "Scale": size,
        "Flags": _PHANTOM if link or description else 0,
        **dict.fromkeys(("BaseMask", "OwnerMask", "NextOwnerMask"), _ALL_RIGHTS),
    }
    return {"SceneObjectPart": {tag: value for tag, value in fields.items() if value not in ("", [])}}


def _held(asset: _Asset, holder: UUID) -> _Tags:
    fields = {
        "AssetID": asset.id,
        "ItemID": uuid4(),
        **dict.fromkeys(("ParentID", "ParentPartID"), holder),
        "Description": "worldhost",  # without one, the server could not read it back from its database
        **dict.fromkeys(("BasePermissions", "CurrentPermissions", "NextPermissions"), _ALL_RIGHTS),
        "Name": asset.name,
        **dict.fromkeys(("InvType", "Type"), _KINDS[asset.kind][0]),
    }
    return {"TaskInventoryItem": fields}


def _xml(value: object) -> str:
    match value:
        case dict():
            tags = ((tag, _xml(inner)) for tag, inner in value.items())
            return "".join(f"<{tag}>{inner}</{tag}>" if inner else f"<{tag} />" for tag, inner in tags)
        case list():
            return "".join(map(_xml, value))
        case tuple():
            return "".join(f"<{axis}>{round(n, 5)}</{axis}>" for axis, n in zip("XYZW", value, strict=False))
        case UUID():
            return f"<UUID>{value}</UUID>"
    return escape(value, quote=False) if isinstance(value, str) else str(value)


def _texture_entry(prim: Prim, sheets: Mapping[str, UUID]) -> Iterator[bytes]:
    """For each property its default, then a face's bit and its value for each exception, then a zero."""

    def colour(tint: Colour | None) -> bytes:
        return bytes(255 - round(255 * part) for part in ((*tint, 1) if tint else (1, 1, 1, 0)))

    def properties(texture: UUID, tint: Colour | None, numbers: tuple[float, ...]) -> list[bytes]:
        repeats = [struct.pack("<f", number) for number in numbers[:2]]
        offsets = [struct.pack("<h", round(number * 32767)) for number in numbers[2:]]
        return [texture.bytes, colour(tint), *repeats, *offsets, b"\0\0", bytes([_FULLBRIGHT]), b"\0", b"\0"]

    faces = {it.face: properties(sheets[it.sheet], it.tint, (*it.repeats, *it.offset)) for it in prim.windows}
    for index, default in enumerate(properties(_BLANK_TEXTURE, prim.colour, (1, 1, 0, 0))):
        yield default
        for face, own in faces.items():
            if own[index] != default:
                yield (b"\x81\0" if face == 7 else bytes([1 << face])) + own[index]
        yield b"\0"
    yield bytes(16)  # no material
