"""The difference between the props that are shown and those that are wanted."""

from collections.abc import Mapping

from worldhost.stage.props import Prop


def difference(
    shown: Mapping[str, Prop], wanted: Mapping[str, Prop]
) -> tuple[tuple[Prop, ...], tuple[str, ...]]:
    """The new or changed props and the ids of those to remove, sorted so that their order tells nothing."""
    changed = [id for id, prop in wanted.items() if (old := shown.get(id)) is not prop and old != prop]
    return tuple(wanted[id] for id in sorted(changed)), tuple(sorted(shown.keys() - wanted.keys()))
