"""Gathers the daemon's lines into the desk's orders, within the limits on chat.

Messages that are sent close together may arrive in any order, so all that one order has for a person is
one message. An order's fields, between tabs, are: a new status or nothing; the avatars, or * for a shout;
and pairs of a mask, which has a 1 for each of them that is meant, and a text.
"""

import re
from collections import deque
from collections.abc import Mapping
from dataclasses import dataclass, field

from worldhost.text.cutting import cut_to
from worldhost.text.folding import one_line

MESSAGE_BYTES = 1000  # chat is cut at 1,024
ORDER_BYTES = 2500
# At 200 messages in ten seconds, all of the owner's objects may be silenced.
_SECONDS, _MOST_MESSAGES = 10.0, 160
_CROWDED = 100  # past this many, public lines are shouted once instead of being sent to each
_MOST_WAITING = 2000
_STATUS_BYTES = 240
# What a viewer would take for an emote, a command, or a link that hides its address.
_LIVE = re.compile(r"^(?=/me\b)|(?<=secondlife)(?=:/)|(?<=hop)(?=:/)|(?<=\[)(?=\w+:/)", re.IGNORECASE)


@dataclass
class _ChatLine:
    texts: dict[str, str]  # by the avatars who have yet to get it
    shout: str = ""  # for a public line that nobody has got yet


@dataclass
class _Order:
    """Grows while it fits."""

    texts: list[tuple[str, list[str]]] = field(default_factory=list)
    used: dict[str, int] = field(default_factory=dict)  # each avatar's bytes
    size: int = 0

    def add(self, avatar: str, text: str, since: int, most_avatars: int) -> bool:
        """Texts from `since` on belong to the same line, and are shared."""
        length, is_new = len(text.encode()) + 1, avatar not in self.used
        readers = next((readers for same, readers in self.texts[since:] if same == text), None)
        size = self.size + (len(avatar) + 1 if is_new else 0) + (0 if readers else length + 1)
        masks = (len(self.used) + 1) * (len(self.texts) + 1)
        is_full = is_new and len(self.used) >= most_avatars
        if is_full or size + masks > ORDER_BYTES or self.used.get(avatar, 0) + length > MESSAGE_BYTES:
            return False
        if readers:
            readers.append(avatar)
        else:
            self.texts.append((text, [avatar]))
        self.size, self.used[avatar] = size, self.used.get(avatar, 0) + length
        return True

    def fields(self) -> list[str]:
        fields = [",".join(self.used)]
        for text, readers in self.texts:
            fields += ["".join("1" if avatar in readers else "0" for avatar in self.used), text]
        return fields


class DeskChat:
    def __init__(self) -> None:
        self._lines: deque[_ChatLine] = deque(maxlen=_MOST_WAITING)
        self._sent: deque[float] = deque()  # when each recent message was ordered
        self._status = self._shown_status = ""

    @property
    def has_news(self) -> bool:
        return bool(self._lines) or self._status != self._shown_status

    def show_status(self, text: str) -> None:
        self._status = cut_to(one_line(text), _STATUS_BYTES) or " "

    def tell(self, avatar: str, text: str) -> None:
        if text := _inert(text):
            self._lines.append(_ChatLine({avatar: text}))

    def announce(self, text: str, texts: Mapping[str, str]) -> None:
        """`texts` has it for each avatar in their own language."""
        inert = {own: _inert(own) for own in set(texts.values())}
        if texts := {avatar: inert[own] for avatar, own in texts.items() if inert[own]}:
            self._lines.append(_ChatLine(texts, _inert(text)))

    def next_order(self, now: float) -> str:
        """Empty if there is nothing to say, or nothing may be said yet."""
        while self._sent and self._sent[0] <= now - _SECONDS:
            self._sent.popleft()
        order = self._shout() if self._lines and self._must_shout(self._lines[0]) else self._address()
        self._sent.extend([now] * len(order.used))
        status = self._status if self._status != self._shown_status else ""
        self._shown_status = self._status
        return "\t".join([status, *order.fields()]) if status or order.used else ""

    def _must_shout(self, line: _ChatLine) -> bool:
        return bool(line.shout) and len(self._sent) + len(line.texts) > _CROWDED

    def _shout(self) -> _Order:
        order, room = _Order(), _MOST_MESSAGES - len(self._sent)
        while self._lines and (text := self._lines[0].shout) and order.add("*", text, len(order.texts), room):
            self._lines.popleft()
        return order

    def _address(self) -> _Order:
        """Someone whose message is full waits for the next order, and holds up nobody else."""
        order, full, room = _Order(), set[str](), _MOST_MESSAGES - len(self._sent)
        for line in self._lines:
            if self._must_shout(line):
                break
            since = len(order.texts)
            for avatar, text in list(line.texts.items()):
                if avatar not in full and order.add(avatar, text, since, room):
                    del line.texts[avatar]
                    line.shout = ""
                else:
                    full.add(avatar)
        self._lines = deque((line for line in self._lines if line.texts), _MOST_WAITING)
        return order


def _inert(text: str) -> str:
    return cut_to(_LIVE.sub("\u200b", one_line(text)), MESSAGE_BYTES - 1)
