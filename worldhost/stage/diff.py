"""The difference between the props that are shown and those that are wanted."""

from collections.abc import Mapping, Sequence
from itertools import compress
from operator import is_not

from worldhost.stage.props import Prop


def difference(
    shown: Mapping[str, Prop], wanted: Mapping[str, Prop]
) -> tuple[tuple[Prop, ...], tuple[str, ...]]:
    """The new or changed props and the ids of those to remove, sorted so that their order tells nothing."""
    changed = [id for id, prop in wanted.items() if (old := shown.get(id)) is not prop and old != prop]
    return tuple(wanted[id] for id in sorted(changed)), tuple(sorted(shown.keys() - wanted.keys()))


def restaged(
    shown: dict[str, Prop], wanted: Sequence[Prop]
) -> tuple[dict[str, Prop], tuple[Prop, ...], tuple[str, ...]]:
    """The wanted props by id, and their difference. It is quick for the same places in the same order."""
    if len(shown) == len(wanted):
        pairs = list(compress(zip(shown.values(), wanted, strict=True), map(is_not, shown.values(), wanted)))
        if all(old.id == new.id for old, new in pairs):
            fresh = {new.id: new for _, new in pairs}
            return shown | fresh, *difference({id: shown[id] for id in fresh}, fresh)
    by_id = {prop.id: prop for prop in wanted}
    return by_id, *difference(shown, by_id)
