"""How clicks on props become a line of chat. The browser does the same, and shares its test vectors."""

from collections.abc import Mapping

from worldhost.stage.hud import Personal, Pick
from worldhost.stage.props import Prop


class Picking:
    """The props that one person has clicked towards their next line."""

    def __init__(self) -> None:
        self.picked: list[Prop] = []
        self._pick: Pick | None = None
        self._kept: tuple[str, ...] = ()

    def follow(self, personal: Personal, props: Mapping[str, Prop] | None = None) -> None:
        """Forget what can no longer stand: all if the choice is another, or else what `props` has lost."""
        self._kept = personal.kept
        if personal.pick != self._pick:
            self._pick, self.picked = personal.pick, []
        if props is not None:
            self.picked = [old for old in self.picked if old.id in props and self.can_pick(props[old.id])]

    def can_pick(self, prop: Prop) -> bool:
        """Not one that the game keeps already: a tap on that is a click, which drops it."""
        if self._pick is None or prop.id in self._kept:
            return False
        return bool(prop.pick) and prop.group == self._pick.group

    def tap(self, prop: Prop) -> str | None:
        """The line to say, once enough are picked. A second tap takes a pick back."""
        if self._pick is None or not self.can_pick(prop):
            return None
        others = [old for old in self.picked if old.id != prop.id]
        self.picked = others if len(others) < len(self.picked) else [*others, prop]
        if len(self.picked) < self._pick.count:
            return None
        picked, self.picked = self.picked, []
        return " ".join(each.pick for each in picked)
