"""Draws figures: each outfit is one mesh, and figure.glsl poses it for all who wear it."""

import struct
from collections.abc import Iterable, Mapping

from worldhost.clients.viewer import shapes
from worldhost.clients.viewer.cast import Figure
from worldhost.clients.viewer.gpu import Mesh, Program, rgb
from worldhost.stage.figures import Part, Wardrobe

_pack = struct.Struct("23f").pack


class Outfits:
    def __init__(self) -> None:
        self._program = Program("figure")
        self._meshes: dict[tuple[Part, ...], Mesh] = {}
        self._worn: list[Mesh] = []

    def place(self, figures: Iterable[Figure], wardrobe: Wardrobe) -> None:
        wearers: dict[str, list[bytes]] = {}
        for person, at, yaw, pose, _, _, you, size, _ in figures:
            own = person.own_colour or "#efeaf2"
            instance = _pack(*at, yaw, *rgb(person.colour or own), size, *rgb(own), *pose)
            for outfit in ("body", person.mask, "host" * person.host, "turn" * person.on_turn, "you" * you):
                wearers.setdefault(outfit, []).append(instance)
        self._worn = []
        for outfit in wearers.keys() & wardrobe.outfits.keys():
            parts = wardrobe.outfits[outfit]
            if (mesh := self._meshes.get(parts)) is None:
                mesh = self._meshes[parts] = Mesh(_corners(parts), (3, 3, 4, 4, 4, 3), (4, 4, 3, 4, 4, 4))
            mesh.place(b"".join(wearers[outfit]))
            self._worn.append(mesh)

    def draw(self, uniforms: Mapping[str, object]) -> None:
        self._program.use(**uniforms)
        for mesh in self._worn:
            mesh.draw()


def _corners(parts: Iterable[Part]) -> list[float]:
    numbers: list[float] = []
    for part in parts:
        mesh = shapes.mesh(part.kind)
        own = (*part.at, part.tilt, *part.size, part.limb, *rgb(part.colour), part.dye, *part.pivot)
        for start in range(0, len(mesh), 6):
            numbers += (*mesh[start : start + 6], *own)
    return numbers
