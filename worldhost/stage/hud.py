"""What stays in a person's sight wherever they look."""

import math

from msgspec import Struct, structs

from worldhost.stage.props import Group, Prop

# The colours of the daemon's chat lines, legible on a dark pane.
LINE_COLOURS = {
    "plain": "#f2e9d3",
    "blue": "#7db8ff",
    "green": "#86e0a0",
    "red": "#ff9a8a",
    "gold": "#ffd45e",
    "grey": "#b4b9c6",
}


class ClueCard(Struct, frozen=True, omit_defaults=True):
    """Something that everyone should have before their eyes, such as an open clue."""

    text: str
    tag: str = ""  # short, and its own: a question's number. A card with none is a plain notice.
    colour: str = ""  # of the tag, as "#rrggbb"
    letters: tuple[str, ...] = ()  # of the answer so far, with "_" for each that is hidden
    worth: str = ""  # such as "+5"
    note: str = ""  # such as how many have it
    closed: bool = False

    @property
    def detail(self) -> str:
        """All but the text and the tag, for where there are only lines."""
        return " · ".join(filter(None, (" ".join(self.letters), self.worth, self.note)))

    @property
    def line(self) -> str:
        return " ".join(filter(None, (self.text, self.tag and f"({self.tag})", self.detail)))


class Hud(Struct, frozen=True, omit_defaults=True):
    """The same for everyone. Times are as of sending, and count down unless `paused`."""

    status: str = ""
    seconds: float | None = None  # left in this step of the game
    game_seconds: float | None = None  # left in the whole game
    paused: bool = False
    cards: tuple[ClueCard, ...] = ()

    def after(self, elapsed: float) -> "Hud":
        """The HUD as it reads `elapsed` seconds later."""
        if self.paused:
            return self
        return structs.replace(
            self, seconds=_less(self.seconds, elapsed), game_seconds=_less(self.game_seconds, elapsed)
        )


class Pick(Struct, frozen=True):
    """How clicks become chat: `count` props of `group` say their `pick` values, joined by spaces."""

    group: str
    count: int


class Button(Struct, frozen=True, omit_defaults=True):
    """A shortcut for a line that the person could whisper to the daemon."""

    label: str
    line: str


class Wait(Struct, frozen=True):
    """A countdown of one person's own, which a client may show in place of the prompt."""

    seconds: float  # a game gives the play time at which it ends, and a world gets what is left
    during: str  # with "%s" where the time stands
    after: str


class Personal(Struct, frozen=True, omit_defaults=True):
    """What one person alone sees."""

    prompt: str = ""  # what they can do now
    your_move: bool = False
    notes: tuple[str, ...] = ()  # such as the clues that they have read
    pick: Pick | None = None
    buttons: tuple[Button, ...] = ()
    glow: tuple[str, ...] = ()  # ids of the props to click next
    props: tuple[Prop, ...] = ()
    groups: tuple[Group, ...] = ()
    score: str = ""  # their own points and place
    secret: tuple[str, ...] = ()  # commands, such as "!code", that a client whispers unasked
    whisper: bool = False  # a client whispers answers unasked (rule A8)
    kept: tuple[str, ...] = ()  # ids of props that the game holds as half a choice; a click drops one
    language: str = ""
    won: dict[str, str] = {}  # what they have scored, such as "+5", by the tag of a card of the HUD
    one_line: bool = False  # a world that can hold a line back needs no whispers, whatever `whisper` says
    carded: int = 0  # so many of the last notes only repeat cards of the HUD
    wait: Wait | None = None
    known: dict[str, tuple[str, ...]] = {}  # all letters of the cards that they have answered, by tag

    @property
    def notes_beside_cards(self) -> tuple[str, ...]:
        return self.notes[: len(self.notes) - self.carded]

    def at(self, now: float) -> "Personal":
        """Return what a game has staged as it is sent at this play time."""
        if self.wait is None:
            return self
        if left := _less(self.wait.seconds, now):
            return structs.replace(self, wait=structs.replace(self.wait, seconds=left))
        return structs.replace(self, prompt=self.wait.after, wait=None)


def clock_text(seconds: float) -> str:
    """A countdown as every client writes it: "7", "1:30", "23:59:00"."""
    whole = max(0, math.ceil(seconds - 1e-6))
    minutes, rest = divmod(whole, 60)
    if whole >= 3600:
        return f"{minutes // 60}:{minutes % 60:02}:{rest:02}"
    return f"{minutes}:{rest:02}" if minutes else str(whole)


def _less(seconds: float | None, elapsed: float) -> float | None:
    return None if seconds is None else round(max(0.0, seconds - elapsed), 2)
