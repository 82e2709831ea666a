"""What a game is to the rest of worldhost. An entry point in the group `worldhost.games` names one."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any, ClassVar, Generic, TypeVar

from msgspec import Struct

from worldhost.errors import UserError
from worldhost.games.table import course, scoring
from worldhost.games.table.facts import Fact
from worldhost.games.table.policy import Character, Policy
from worldhost.games.table.report import Report
from worldhost.games.table.state import Person, Standing, Table, TableSettings
from worldhost.games.table.step import Step, Timer
from worldhost.stage.bulletin import Bulletin, Tag
from worldhost.stage.hud import ClueCard, Personal
from worldhost.stage.props import Group, Prop
from worldhost.stage.scene import Scene
from worldhost.text.commands import Commands
from worldhost.text.wording import Phrase, Wording, phrase_in

S = TypeVar("S", bound=Table)
Public = TypeVar("Public")
Private = TypeVar("Private")


class Show(Struct, frozen=True):
    """All that everyone sees. Deadlines are in play time."""

    props: Sequence[Prop]
    groups: tuple[Group, ...]
    status: str | Phrase
    deadline: float | None = None
    ends_at: float | None = None
    bulletin: Bulletin | None = None  # for the shared screen
    tags: Mapping[str, Tag] = {}  # by person


class Secret(Struct, frozen=True):
    """A row of the answer key on the host's console."""

    label: str
    answer: str
    detail: str = ""
    award: str = ""  # with a person's name after it, the command that gives them this one
    holder: str = ""  # the name of whoever has it
    open: str = ""  # its clue, once guests can read it. Unlike `detail`, it gives nothing away.


class Acceptable(Struct, frozen=True):
    """A line that a guest has just typed, and that a host may accept as an answer."""

    name: str
    typed: str
    label: str  # of the row of the answer key
    command: str


class Staging(ABC, Generic[Public, Private]):
    """Turns views into what people see. One lasts for one game, so it may keep what it has built."""

    @abstractmethod
    def show(self, public: Public) -> Show: ...

    @abstractmethod
    def personal(self, private: Private) -> Personal: ...

    def cards(self, public: Public) -> tuple[ClueCard, ...]:
        """For the HUD. Each reader gets them in their own language."""
        return ()


class Game(ABC, Generic[S, Public, Private]):
    """A game's rules, views, stage and bot. Its one instance holds no state, and serves every room."""

    name: ClassVar[str]
    folder: ClassVar[Path]  # holds rules.md, and wording.yaml or languages/TAG/*.ftl
    settings_type: ClassVar[type[TableSettings]] = TableSettings
    presets: ClassVar[Mapping[str, Mapping[str, Any]]] = {}
    evening_settings: ClassVar[Mapping[str, Any]] = {}  # what it needs to come to an end
    board_type: ClassVar[type | None] = None  # for a game that is played on an author's board
    takes_words: ClassVar[bool] = False  # whether `board_from` makes one from word lists
    lowest_wins: ClassVar[bool] = False
    facts: ClassVar[tuple[type[Fact], ...]]
    commands: ClassVar[Commands]
    view_types: ClassVar[tuple[type, type]]  # public and private, for bots to read them back

    # Setting up

    @abstractmethod
    def new(self, settings: Any, board: Any) -> S: ...

    def read_board(self, path: Path) -> Any:
        raise UserError(phrase_in("faults", "takes_no_board", game=self.name), path)

    def board_files(self) -> Sequence[Path]:
        """The boards that come with the game, in the order of play."""
        return sorted(self.folder.glob("boards/*.y*ml"))

    def board_title(self, board: Any) -> str:
        """What hosts and guests call this board; empty if it has no name."""
        return str(getattr(board, "title", ""))

    def title_in(self, path: Path) -> str:
        """The title of the board in this file, for a list of boards. A game may have a quicker way."""
        return self.board_title(self.read_board(path))

    def board_answers(self, board: Any) -> Collection[str]:
        """The words that a room remembers as played, so that a new board has others."""
        return ()

    def word_level(self, settings: Any) -> str:
        """Return the level of words that these settings ask `board_from` for, if any."""
        return ""

    def board_from(
        self, lists: Sequence[Path], played: Mapping[str, int], seed: int, language: str, level: str
    ) -> tuple[Any, list[str]]:
        """Make a board from word lists, with notes for the log. It runs in a process of its own.

        `played` has each of the room's past answers, with a number that is higher for a later game.
        """
        raise UserError(phrase_in("faults", "takes_no_words", game=self.name))

    def practice_board(self, board: Any, questions: Collection[int], title: str) -> bytes:
        """Make the file of a board with just these questions of a report. It runs in a process of its own."""
        raise UserError(phrase_in("faults", "takes_no_words", game=self.name))

    def add_form(self, path: Path, board: Any, question: int, form: str) -> bool:
        """Write another right form into a board's file, if that file still holds this question."""
        return False

    def practice_settings(self, *, players: int, hosted: bool) -> dict[str, Any]:
        """What `worldhost play` changes, so that one person and some bots have a game."""
        return {}

    def expected_minutes(self, settings: Any, board: Any) -> float:
        """About how long a game lasts, for planning an evening."""
        return 15

    def is_endless(self, state: S) -> bool:
        """Such a game is in the results as it goes, through `tally`."""
        return False

    def has_progress(self, state: S) -> bool:
        """Whether anything would be lost if this running game were dropped."""
        return any(state.scores.values())

    def carried(self, state: S) -> tuple[Fact, ...]:
        """Facts that the next game in the room begins with."""
        return ()

    def seat_count(self, state: S) -> int | None:
        """None is no limit, and 0 a game without seats."""
        return None

    def min_players(self, state: S) -> int:
        return 1

    # The rules. Each of these may raise RefusalError.

    def on_opened(self, step: Step[S]) -> None:
        """The people are gathered."""
        step.narrate("lobby_open", "gold", title=self.title(step.state))

    @abstractmethod
    def start(self, step: Step[S]) -> None: ...

    def end(self, step: Step[S]) -> None:
        course.finish(step)

    def on_entered(self, step: Step[S], person: Person) -> None:
        return

    def on_unseated(self, step: Step[S], person: Person) -> None:
        return

    def on_spoke(self, step: Step[S], person: Person) -> None:
        """After any public line, commands included."""
        return

    def on_line(self, step: Step[S], person: Person, line: str, *, public: bool) -> None:
        """A line that is no command. It also comes in a pause."""
        return

    def holds_back(self, state: S, person: Person, line: str) -> bool:
        """Whether a public line would give a secret away. The table itself knows the secret commands."""
        return False

    def on_click(self, step: Step[S], person: Person, prop: str) -> None:
        return

    def settle(self, step: Step[S]) -> None:
        """Do what follows by itself from the state. Called at the end of each step that recorded a fact."""
        return

    def timers(self, state: S) -> Iterable[Timer]:
        """In play time. Of two that are due together, the first listed fires first."""
        return ()

    def without_host(self, state: S) -> Timer | None:
        """A timer in room time, for a game that waits for a host while none is in the world."""
        return None

    def standings(self, state: S) -> tuple[Standing, ...]:
        """The best first. Unless a game says otherwise, the highest score above zero wins."""
        return scoring.order(state)

    # Telling people

    @abstractmethod
    def title(self, state: S) -> str | Phrase: ...

    @abstractmethod
    def advice(self, state: S, person: Person) -> Phrase:
        """What this person can do now, for the greeting and for !help."""

    @abstractmethod
    def status(self, state: S, now: float) -> Iterable[Phrase]: ...

    @abstractmethod
    def signs(self, state: S) -> Sequence[str]:
        """The messages of the instruction signs. Each has a short form too, its key + `_short`."""

    # Views

    @abstractmethod
    def public(self, state: S) -> Public: ...

    @abstractmethod
    def private(self, state: S, person: Person) -> Private:
        """While the public view stays the same, only hosts and those who act or are told get a new one."""

    def concerned(self, step: Step[S]) -> Collection[str] | None:
        """The only guests whose private views this step can have changed, if that is known."""
        return None

    @abstractmethod
    def staging(self, scene: Scene, words: Wording) -> Staging[Public, Private]: ...

    @abstractmethod
    def look(self, state: S) -> dict[str, Any]:
        """A rehearsal's look: `phase` and the game's own keys."""

    def secrets(self, state: S) -> Sequence[Secret]:
        return ()

    def secrets_in(self, state: S, words: Wording) -> Sequence[Secret]:
        """The same in a host's language, for a game that can tell them in it."""
        return self.secrets(state)

    def accepts(self, state: S) -> Sequence[Acceptable]:
        """The newest first."""
        return ()

    def report(self, state: S) -> Report | None:
        """Who knew what, for a teacher."""
        return None

    @abstractmethod
    def bot(self, character: Character) -> Policy[Public, Private]: ...


AnyGame = Game[Any, Any, Any]
