"""Cues: moments that are sent once. A client may turn one into a sound and a flourish, or ignore it."""

from msgspec import Struct

# `turn` is the turn of a cube or a card.
NAMES = ("your_turn", "turn", "solve", "pair", "cracked", "leader", "win")


class Cue(Struct, frozen=True, omit_defaults=True):
    """A moment. A client skips a name that it does not know."""

    name: str
    text: str = ""  # a short banner
    props: tuple[str, ...] = ()  # ids of the props to light up, in the order that they are read
