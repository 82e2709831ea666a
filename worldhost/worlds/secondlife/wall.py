"""Decides which prims the props need, within the number that the world has."""

from collections.abc import Iterable
from itertools import groupby

from msgspec import structs

from worldhost.stage.props import Face, Prop
from worldhost.worlds.secondlife.prims import Prim, prims_of

Part = tuple[str, int]  # a prop's id, and which of its prims


def plan(props: Iterable[Prop], scale: float, most: int | None = None) -> dict[Part, Prim]:
    """With too few prims, the longest texts float instead. Then ornament goes, and last all else."""
    props = _merged(props)
    prims = {prop.id: prims_of(prop, scale) for prop in props}
    excess = 0 if most is None else sum(map(len, prims.values())) - most
    if excess > 0:
        for prop in sorted(props, key=lambda prop: (-len(prims[prop.id]), prop.id)):
            if excess > 0:
                excess -= len(prims[prop.id]) - 1
                prims[prop.id] = prims_of(prop, scale, frugal=True)
        least_first = sorted(props, key=lambda prop: (prop.clickable, bool(prop.label), -prop.at[1], prop.id))
        for prop in least_first[: max(0, excess)]:
            del prims[prop.id]
    return {(id, index): prim for id, own in prims.items() for index, prim in enumerate(own)}


def _merged(props: Iterable[Prop]) -> list[Prop]:
    """Blank ornaments that stand in a row or a column become one bar: a frame of 52 cubes takes four."""
    kept: list[Prop] = []
    blank: list[Prop] = []
    for prop in props:
        is_blank = not (prop.face.text or prop.face.picture or prop.face.mark or prop.clickable or prop.label)
        (blank if is_blank else kept).append(prop)
    return [*kept, *_joined(_joined(blank, 0), 1)]


def _joined(props: list[Prop], axis: int) -> list[Prop]:
    def line(prop: Prop) -> tuple[str, float, float, float, float]:
        return prop.face.colour, prop.at[1 - axis], prop.at[2], prop.size[1 - axis], prop.size[2]

    bars: list[Prop] = []
    for _, alike in groupby(sorted(props, key=lambda prop: (line(prop), prop.at[axis])), line):
        bars.append(next(alike))
        for prop in alike:  # noqa: B031 (the rest of the group)
            bar = bars[-1]
            start, end = bar.at[axis] - bar.size[axis] / 2, prop.at[axis] + prop.size[axis] / 2
            if end - start - bar.size[axis] - prop.size[axis] > 0.15 * min(prop.size[:2]):
                bars.append(prop)
                continue
            at, size = list(bar.at), list(bar.size)
            at[axis], size[axis] = round((start + end) / 2, 3), round(end - start, 3)
            bars[-1] = structs.replace(bar, at=tuple(at), size=tuple(size), face=Face(bar.face.colour))
    return bars
