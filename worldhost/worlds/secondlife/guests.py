"""What the adapter keeps for each avatar. The world has no HUD, so what is personal is told in chat."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from worldhost.stage.hud import Hud, Personal
from worldhost.stage.picking import Picking
from worldhost.stage.props import Prop
from worldhost.text.wording import Wording, words_in

_NOTES_TOLD = 20


@dataclass
class GridGuest:
    key: str
    language: str
    channel: int
    personal: Personal = field(default_factory=Personal)
    picking: Picking = field(default_factory=Picking)

    @property
    def words(self) -> Wording:
        return words_in(self.language, "secondlife")

    @property
    def button(self) -> Prop | None:
        """The desk stands in for the last of their private props, such as "Send", while that is the next."""
        last = [prop for prop in self.personal.props if prop.clickable][-1:]
        return next((prop for prop in last if prop.id in self.personal.glow), None)

    def show(self, personal: Personal) -> Iterator[str]:
        """What is new in it, and not said by the game's own lines."""
        before, button, self.personal = self.personal, self.button, personal
        self.picking.follow(personal)
        labels = {prop.id: prop.label for prop in before.props}
        if news := [p.label for p in personal.props if p.label and labels.get(p.id, p.label) != p.label]:
            yield "; ".join(news)
        if self.button and not button:
            yield self.words("sl_touch_desk", action=self.button.label)
        if personal.whisper and not before.whisper:
            yield self.words("sl_whisper_answers", channel=str(self.channel))
        if new := [command for command in personal.secret if command not in before.secret]:
            yield self.words("sl_whisper_secret", lines=[f"/{self.channel} {command} …" for command in new])

    def summary(self, hud: Hud) -> Iterator[str]:
        """For a touch on the desk."""
        personal = self.personal
        yield from filter(None, [hud.status, personal.score, personal.prompt])
        yield from personal.notes_beside_cards[-_NOTES_TOLD:]
        yield from (card.line for card in hud.cards[:_NOTES_TOLD])
        if labels := [prop.label for prop in personal.props if prop.label]:
            yield "; ".join(labels)
        if personal.buttons:
            yield " · ".join(f"{button.label}: /{self.channel} {button.line}" for button in personal.buttons)
