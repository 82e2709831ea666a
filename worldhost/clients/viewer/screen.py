"""The viewer as a shared screen: the middle of the stage, and the bulletin beside it."""

import math

from worldhost.clients.viewer import cards, screen_cards
from worldhost.clients.viewer.camera import Camera, home_camera
from worldhost.clients.viewer.panel import Overlay
from worldhost.clients.viewer.sight import Sight
from worldhost.stage.bulletin import Bulletin, Card, Section
from worldhost.stage.hud import clock_text
from worldhost.stage.props import Prop

_PAGE_SECONDS = 7.0
_CHAT_LINES = 3


class ScreenSight(Sight):
    _ticks_for_all = True

    @property
    def _bulletin(self) -> Bulletin | None:
        """While it has a column of its own."""
        bulletin = self.visit.mirror.bulletin
        return bulletin if bulletin and bulletin.phase != "finale" else None

    @property
    def _stage_width(self) -> int:
        width, height = self.size
        return min(round(height * 0.95), round(width * 0.6)) if self._bulletin else width

    def seconds_to_change(self, now: float) -> float | None:
        wait, page = super().seconds_to_change(now), _PAGE_SECONDS - now % _PAGE_SECONDS + 0.01
        return page if wait is None else min(wait, page)

    def _right_edge(self) -> float:
        return math.inf

    def _home(self) -> Camera:
        mirror, props = self.visit.mirror, self._props().values()
        if not self._bulletin:
            return home_camera(props, mirror.groups, self._corners(), *self.size)
        return home_camera(
            props, mirror.groups, [(x, -2.2, 0) for x in self._middle()], self._stage_width, self.size[1]
        )

    def _props(self) -> dict[str, Prop]:
        """Beside a bulletin the stage's wings are left out, since it says what they do, and larger."""
        props = super()._props()
        if not self._bulletin:
            return props
        (left, right), main = self._middle(), self._bulletin.main
        return {id: prop for id, prop in props.items() if left < prop.at[0] < right or prop.group in main}

    def _middle(self) -> tuple[float, float]:
        """Where the stage's middle three fifths begin and end."""
        props = self.visit.mirror.props.values()
        edges = [prop.at[0] + side * prop.size[0] / 2 for prop in props for side in (-1, 1)] or [0.0]
        wing = (max(edges) - min(edges)) * 0.19
        return min(edges) + wing, max(edges) - wing

    def _overlays(self, now: float) -> list[Overlay]:
        (width, height), visit, left = self.size, self.visit, self._stage_width
        scale, overlays = min(width / 1280, height / 720), []
        if bulletin := self._bulletin:
            hud, cue = visit.mirror.hud, self.moments.banner
            clock = "❚❚" if hud.paused else "" if hud.seconds is None else clock_text(hud.seconds)
            head = screen_cards.heading(hud.status, bool(bulletin.turn), cue, clock, width - left, scale)
            welcome, room = visit.mirror.welcome, (width - left, height - head.height)
            address = (welcome and welcome.link) or visit.sender.address
            page, sections = int(now / _PAGE_SECONDS), self._sections(bulletin)
            body = screen_cards.body(bulletin, sections, address, page, visit.words, room, scale)
            overlays = [Overlay(head, left, 0), Overlay(body, left, head.height)]
        if visit.trouble:
            image = cards.pill(visit.trouble, cards.RED, cards.DARK, round(24 * scale), width, scale, 3)
            overlays.append(Overlay(image, (width - image.width) // 2, height - image.height))
        return overlays

    def _sections(self, bulletin: Bulletin) -> tuple[Section, ...]:
        if not bulletin.chat:
            return bulletin.sections
        lines = [line for line in self.visit.chat if line.name][: -_CHAT_LINES - 1 : -1]
        said = tuple(Card(f"{line.name}: {line.text}") for line in lines)
        return (*bulletin.sections, Section("chat", self.visit.words("screen_chat"), said))
