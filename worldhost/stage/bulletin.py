"""What a shared screen shows besides props and the HUD. All of it is public, and already worded."""

from typing import Literal

from msgspec import Struct


class Card(Struct, frozen=True, omit_defaults=True):
    """One item of a section."""

    text: str  # such as a clue, or an honour
    tag: str = ""  # short, before the text: a question's number, a place
    detail: str = ""  # such as the answer, or who earned it
    colour: str = ""  # of the tag, as "#rrggbb"


class Section(Struct, frozen=True, omit_defaults=True):
    """A screen that has no room for all cards shows the first ones, so put the newest or best first."""

    id: str  # fresh, open, solved, missed, honours, teams, evening, next, key or ready; others are plain
    title: str
    cards: tuple[Card, ...] = ()


class Leader(Struct, frozen=True, omit_defaults=True):
    """One line of the standings."""

    place: int  # equals share one; 0 in a game that nobody has won
    name: str
    points: int
    team: str = ""
    colour: str = ""  # the team's
    badges: tuple[str, ...] = ()  # active, silver, gold
    winner: bool = False


class Bulletin(Struct, frozen=True, omit_defaults=True):
    """Where the game stands, for onlookers. Each replaces the one before."""

    phase: Literal["lobby", "play", "finale"]
    title: str
    main: tuple[str, ...] = ()  # ids of the groups to show large
    turn: str = ""  # the name of whoever is on turn
    people: tuple[str, ...] = ()  # the names of those who are here
    leaders: tuple[Leader, ...] = ()
    sections: tuple[Section, ...] = ()
    last: bool = False  # the finale is that of a whole evening
    result: str = ""  # the finished game's page, relative to the room's address
    chat: bool = False  # the screen shows guests' lines
    invitations: tuple[str, ...] = ()  # how to play in other worlds, such as a stream's chat


class Tag(Struct, frozen=True, omit_defaults=True):
    """What an avatar wears besides its name."""

    team: str = ""
    colour: str = ""  # the team's
    on_turn: bool = False
