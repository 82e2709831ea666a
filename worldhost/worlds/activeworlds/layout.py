"""Lays a wall out so that no cell overflows.

A cell is a column of any height, so the rows of a wall share its bytes. Two things spread the load: the wall
stands on the edge between two rows of cells, with each object a centimetre to one side or the other, and a
larger pitch puts fewer columns in a cell.
"""

from collections import Counter
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from typing import NamedTuple

from worldhost.errors import UserError
from worldhost.stage.props import Prop
from worldhost.text.wording import Phrase, phrase_in
from worldhost.worlds.activeworlds.coordinates import CELL, Cell, Point, Position, cell_of
from worldhost.worlds.activeworlds.looks import ObjectLook
from worldhost.worlds.activeworlds.objects import CELL_LIMITS, WorldObject
from worldhost.worlds.activeworlds.settings import MAX_PITCH, Style

Cost = Callable[[Prop, float], int]  # a prop's bytes at a pitch


class Layout(NamedTuple):
    pitch: float
    centres: dict[str, Point]  # by prop
    fullest: Cell
    load: int  # of the fullest cell, in bytes
    others: int  # the share of it that other objects take


class OverflowsError(UserError):
    reason: Phrase


class Ground(NamedTuple):
    """Where a wall is to stand."""

    foot: Position  # the middle of its lower edge
    limit: int  # bytes to a cell
    taken: Mapping[Cell, int]  # by other objects

    def holds(self, at: Point) -> bool:
        """Whether a point lies in the wall's plane, near its middle."""
        apart = sorted([abs(at[0] - self.foot.x), abs(at[2] - self.foot.z)])
        return apart[0] <= 1 and apart[1] <= CELL and at[1] >= self.foot.y


def foot_of(position: Position, style: Style) -> Position:
    return position.next_cell_edge(round(style.distance * 100))


def lay_out(
    props: Sequence[Prop],
    cost: Cost,
    ground: Ground,
    style: Style,
    *,
    least_pitch: float = 0.0,
    standing: Collection[Point] = (),
) -> Layout:
    """At the smallest pitch that fits. If it can, it leaves objects on the side where they stand."""
    heights: dict[tuple[int, int], list[int]] = {}
    for x, y, z in standing:
        heights.setdefault((x, z), []).append(y)
    most = max(style.pitch, style.max_pitch)
    tried: list[Layout] = []
    for pitch in _pitches(max(style.pitch, least_pitch)):
        for kept in (heights, {}) if heights else ({},):
            layout = _arrange(props, cost, ground, pitch, kept)
            if layout.load <= ground.limit:
                if pitch <= most:
                    return layout
                raise _refusal(tried, ground, pitch)
        if pitch <= most:
            tried.append(layout)
    raise _refusal(tried, ground, None)


def placed(look: ObjectLook, centre: Point, heading: int, name: str = "", owner: int = 0) -> WorldObject:
    x, y, z = centre
    if look.model.origin == "bottom":
        y -= round(look.height * 50)
    yaw = (heading + 180 + look.model.turn) % 360 * 10
    return WorldObject((x, y, z), yaw, look.model.name, look.description, look.action(name), owner)


def limit_name(load: int) -> str:
    """The smallest setting of a world that holds so many bytes."""
    return next((f"{name} ({limit:,})" for name, limit in CELL_LIMITS.items() if load <= limit), "")


def _pitches(least: float) -> Iterator[float]:
    yield least
    yield from (n / 10 for n in range(1, round(MAX_PITCH * 10) + 1) if n / 10 > least)


def _arrange(
    props: Sequence[Prop],
    cost: Cost,
    ground: Ground,
    pitch: float,
    standing: Mapping[tuple[int, int], list[int]],
) -> Layout:
    unit, loads = pitch * 100, Counter(ground.taken)
    centres: dict[str, Point] = {}
    choices = []
    for prop in props:
        right, up, front = prop.at[0] * unit, prop.at[1] * unit, (prop.at[2] + prop.size[2] / 2) * unit
        # A prop at the very front misses it by a rounding error.
        ahead = 0 if abs(front) < 0.01 * unit else -round(front)
        sides = [ground.foot.point(round(right), round(up), ahead + side) for side in (-1, 1)]
        low = sides[0][1] - prop.size[1] * unit / 2 - 2
        kept = [at for at in sides if any(low <= y <= at[1] for y in standing.get((at[0], at[2]), ()))]
        choices.append((len(kept or sides), -cost(prop, pitch), prop.id, kept or sides))
    for _, less, prop_id, sides in sorted(choices):  # those without a choice first, then the largest
        centres[prop_id] = centre = min(sides, key=lambda at: loads[cell_of(at)])
        loads[cell_of(centre)] -= less
    fullest = max(map(cell_of, centres.values()), key=loads.__getitem__, default=None)
    if fullest is None:
        return Layout(pitch, {}, (0, 0), 0, 0)
    return Layout(pitch, centres, fullest, loads[fullest], ground.taken.get(fullest, 0))


def _refusal(tried: Sequence[Layout], ground: Ground, fitting: float | None) -> OverflowsError:
    best = min(tried, key=lambda layout: layout.load)
    cell = Position(best.fullest[0] * CELL + CELL // 2, ground.foot.y, best.fullest[1] * CELL + CELL // 2)
    larger_limit = limit_name(best.load)
    remedies = [
        fitting
        and phrase_in("worlds", "aw_raise_pitch", pitch=f"{fitting:g}"),  # as a scene's file spells it
        larger_limit and phrase_in("worlds", "aw_raise_limit", limit=larger_limit),
        best.others and phrase_in("worlds", "aw_emptier_place"),
        phrase_in("worlds", "aw_smaller_board"),
    ]
    outlook = phrase_in(
        "worlds", "aw_pitch_fits" if fitting else "aw_no_pitch_fits", pitch=fitting or MAX_PITCH
    )
    sizes = {"limit": ground.limit, "pitch": best.pitch, "load": best.load, "others": best.others}
    advice = {"outlook": outlook, "remedies": list(filter(None, remedies))}
    return OverflowsError(phrase_in("worlds", "aw_overflows", cell=str(cell), **sizes, **advice))
