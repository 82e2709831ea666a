"""The state of a game of Cross Words & Memory.

    lobby → choose → reveal → priority → open → choose (the next seat) … → over

In auto mode, reveal is over within the step that begins it. A skipped turn goes from choose straight to the
next choose. While no turn can be taken, the phase is open and the turn is nobody's.
A party has phases of its own.
"""

import math
from collections import Counter, deque
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

from worldhost.games.crosswords.board import Board
from worldhost.games.crosswords.party_state import Round
from worldhost.games.crosswords.settings import CrosswordsSettings, Mode
from worldhost.games.crosswords.wall import BLANK, Tile, Wall
from worldhost.games.table.state import Person, ScoreDetail, Table, add_over, renamed
from worldhost.games.table.step import Step, Timer
from worldhost.text.wording import Phrase

Phase = Literal["lobby", "choose", "reveal", "priority", "answer", "open", "over"]
Answering = Literal["now", "first", "void"]  # "first" in their team's priority; a void answer is dropped
_LINES_KEPT = 200


class HeardLine(NamedTuple):
    person: str
    text: str
    questions: tuple[int, ...]  # that were open


@dataclass(frozen=True, kw_only=True)
class PlayStyle:
    """What differs between the styles of play. Each module in `styles/` fills in one."""

    on_line: Callable[[Step["Crosswords"], Person, str, bool], None]  # a guest's line, and if it is public
    settle: Callable[[Step["Crosswords"]], None]  # moves a running game on, after any change
    timers: Callable[["Crosswords"], Iterable[Timer]]
    accept: Callable[[Step["Crosswords"], int, str], None]  # a host counts a person's answer to a question
    finish: Callable[[Step["Crosswords"]], None]  # scores what is pending when the game ends
    pass_: Callable[[Step["Crosswords"], Person], None]
    skip: Callable[[Step["Crosswords"]], None]  # a host's `!skip`
    go_on: Callable[[Step["Crosswords"]], None]  # from the phase open, at a host's click
    answering: Callable[["Crosswords", str], Answering] = lambda *_: "now"  # how a person's answer counts
    holds_back: Callable[["Crosswords", Person, str], bool] = lambda *_: False  # rule G13
    has_turns: bool = True  # without, there are no seats either
    whispers: bool = False  # clients whisper unasked
    shares_words: bool = False  # many can score one word
    reworded: Mapping[str, str] = field(default_factory=dict)  # its own message keys; "" says nothing

    def key(self, usual: str) -> str:
        return self.reworded.get(usual, usual)


@dataclass(kw_only=True)
class Crosswords(Table):
    settings: CrosswordsSettings
    board: Board
    style: PlayStyle = field(compare=False, repr=False)
    wall: Wall = field(init=False, compare=False, repr=False)
    mode: Mode = field(init=False)
    hosts_mode: Mode | None = None  # the last that a host asked for; the next game begins in it

    phase: Phase = "lobby"
    turn: str | None = None
    turn_seat: int = 0  # of this turn or the last
    deadline: float | None = None
    asked: int = 0  # how often, in this turn
    kept: int | None = None
    chosen: tuple[int, ...] = ()
    clicked: tuple[int, ...] = ()  # those of the chosen that have been revealed
    turned: tuple[int, ...] = ()  # the latest choice, until the next
    turns_had: Counter[str] = field(default_factory=Counter)
    ran_out: set[str] = field(default_factory=set)  # in their last turn
    away: set[str] = field(default_factory=set)

    hidden: set[int] = field(init=False)
    tiles: dict[int, Tile] = field(init=False)  # every cube that is not hidden
    uncovered_at: float = 0.0  # when a cube last stopped being hidden
    passing: dict[int, float] = field(default_factory=dict)  # pictures, and when they hide again
    paired: set[int] = field(default_factory=set)
    red: dict[int, float] = field(default_factory=dict)  # questions, and when their red cubes are deleted

    readable: set[int] = field(default_factory=set)  # questions with a letter shown
    read: dict[str, list[int]] = field(default_factory=dict)
    held: dict[int, list[str]] = field(default_factory=dict)  # all who gave the answer, the first first
    claims: dict[int, str] = field(default_factory=dict)
    solved: dict[int, str] = field(default_factory=dict)
    # When each word was taken, and all who have said it.
    given: dict[int, tuple[float, list[str]]] = field(default_factory=dict)
    # Rule A8: when each closes, and who has given the word.
    windows: dict[int, tuple[float, list[str]]] = field(default_factory=dict)
    round: Round = field(default_factory=Round)  # of a party
    missed: set[int] = field(default_factory=set)  # closed in a party, though nobody had them
    accepted: tuple[tuple[int, str], ...] = ()  # forms that a host has added

    # For the honours and the report
    opened_at: dict[int, float] = field(default_factory=dict)  # when each clue could first be read in play
    closed_at: dict[int, float] = field(default_factory=dict)
    undone: set[tuple[int, str]] = field(default_factory=set)  # question, and whose points a host took back
    answered: dict[int, dict[str, float]] = field(default_factory=dict)  # who gave it, how long after that
    near_misses: list[tuple[int, str, str]] = field(default_factory=list)  # question, person, line
    pairs: dict[str, int] = field(default_factory=dict)
    last_word_at: float | None = None

    # Lines that solved nothing, for a host to accept. A restart forgets them.
    heard: deque[HeardLine] = field(
        default_factory=lambda: deque(maxlen=_LINES_KEPT), compare=False, repr=False
    )

    ends_at: float = 0.0
    warned: bool = False

    def __post_init__(self) -> None:
        self.wall = Wall(self.board)
        self.mode = self.settings.mode
        self.hidden = set(self.wall.tiles)
        self.tiles = dict.fromkeys(self.board.blank_cubes, BLANK)

    @property
    def assisted(self) -> bool:
        return self.mode == "assisted"

    @property
    def everyone_plays(self) -> bool:
        return not self.style.has_turns

    @property
    def playing(self) -> frozenset[str]:
        """Those whom a party waits for."""
        return self.derive(_playing)

    @property
    def red_waits(self) -> bool:
        """For the host's click."""
        return self.assisted and not self.style.shares_words

    @property
    def open_questions(self) -> set[int]:
        return self.readable - self.solved.keys() - self.missed

    @property
    def words_left(self) -> int:
        return len(self.wall.words) - len(self.solved) - len(self.missed.difference(self.solved))

    @property
    def pairs_left(self) -> int:
        return (len(self.wall.partners) - len(self.paired)) // 2

    @property
    def all_found(self) -> bool:
        return not (self.words_left or self.pairs_left)

    @property
    def waits_for_clock(self) -> bool:
        """Whether a host's click on the clock would begin the next turn or round."""
        return self.phase == "open" and (self.turn is not None or self.everyone_plays)

    def answer(self, question: int) -> str:
        return self.wall.words[question].answer

    def credit(self, question: int, person: str) -> dict[str, Any]:
        """The values of a message about someone's answer."""
        return {"name": self.name(person), "answer": self.answer(question), "question": question}

    def sight(self, cube: int) -> Phrase:
        """What a cube that is not hidden shows, in words."""
        return self.tiles[cube].sight(cube, self.settings.letter_marks)

    def worth(self, question: int) -> int:
        """Rule Y4."""
        return 1 + len(self.hidden.intersection(self.wall.cubes[question]))

    def letters_so_far(self, question: int) -> tuple[str, ...]:
        """With "_" for each that is hidden."""
        cubes = self.wall.cubes[question]
        return tuple("_" if cube in self.hidden else self.wall.tiles[cube].letter for cube in cubes)

    def team_score(self, team: str) -> int:
        """In a party, its members' average (rule Y5)."""
        points = super().team_score(team)
        if not self.everyone_plays:
            return points
        members = {*self.team_points.get(team, ()), *(p for p in self.took_part if self.teams.get(p) == team)}
        return math.floor(points / (sum(self.competes(each) for each in members if each) or 1) + 0.5)

    def unrevealed(self) -> list[int]:
        """The chosen cubes that wait for the host's click."""
        return [cube for cube in self.chosen if cube not in self.clicked and cube in self.hidden]

    def red_cubes(self, question: int) -> list[int]:
        return sorted(
            cube for cube in self.wall.cubes[question] if cube in self.tiles and self.tiles[cube].red
        )

    def paid_words(self) -> dict[tuple[int, str], tuple[int, ScoreDetail]]:
        """The points that people still have for words, by question and person, with the latest reason."""
        paid: dict[tuple[int, str], tuple[int, ScoreDetail]] = {}
        for index, reason in self.reasons.items():
            if reason.prize and reason.prize.key == "prize_word":
                person, points = self.scorings[index]
                key = question_of(reason.prize), person
                paid[key] = points + (paid[key][0] if key in paid else 0), reason
        return {key: each for key, each in paid.items() if each[0] > 0}

    def is_secret(self, prize: Phrase) -> bool:
        return self.running and prize.key == "prize_word" and question_of(prize) in self.open_questions

    def hear(self, person: str, line: str) -> None:
        self.heard.append(HeardLine(person, line, tuple(self.open_questions)))

    def void(self, person: str) -> None:
        """A claim of theirs goes to whoever gave the word next."""
        for question in (*self.windows, *self.round.owed.get(person, ())):
            self.answered.get(question, {}).pop(person, None)
        self.round.void(person)
        self.held = {q: rest for q, givers in self.held.items() if (rest := _without(givers, person))}
        self.windows = {
            q: (at, rest) for q, (at, givers) in self.windows.items() if (rest := _without(givers, person))
        }
        for question in [question for question, claimant in self.claims.items() if claimant == person]:
            del self.claims[question]
            taken_at, givers = self.given.pop(question)
            if rest := _without(givers, person):
                self.claims[question], self.given[question] = rest[0], (taken_at, rest)

    def undo(self, person: str, prize: Phrase) -> None:
        if prize.key == "prize_word":
            self.undone.add((question_of(prize), person))
        elif prize.key == "prize_pair" and person in self.pairs:
            self.pairs[person] -= 1

    def merge(self, old: str, new: str) -> None:
        paid = self.paid_words()
        olds, news = ({q: each for (q, who), each in paid.items() if who == one} for one in (old, new))
        super().merge(old, new)
        self.round.merge(old, new)
        for question in sorted(olds.keys() & news.keys()):  # a word is paid once, at the better price
            points, reason = min(olds[question], news[question], key=lambda each: each[0])
            self.add_scoring(new, -points, ScoreDetail(reason.team, reason.prize, by_host=True))
        for question in (*olds, *news):
            self.round.owed.get(new, {}).pop(question, None)
        self.turn = new if self.turn == old else self.turn
        self.away -= {old, new}
        timed = (*self.given.values(), *self.windows.values())
        for givers in (*self.held.values(), *(givers for _, givers in timed)):
            givers[:] = renamed(givers, old, new)
        for holders in (self.claims, self.solved):
            holders.update({question: new for question, holder in holders.items() if holder == old})
        for times in self.answered.values():
            if old in times:
                times[new] = min(times.pop(old), times.get(new, math.inf))
        self.undone = {(q, new if who == old else who) for q, who in self.undone}
        heard = (each._replace(person=new) if each.person == old else each for each in self.heard)
        self.heard = deque(heard, _LINES_KEPT)
        self.read[new] = list(dict.fromkeys([*self.read.pop(old, ()), *self.read.get(new, ())]))
        self.near_misses = [(q, new if who == old else who, line) for q, who, line in self.near_misses]
        add_over(self.pairs, old, new)


def question_of(prize: Phrase) -> int:
    """Return the question for which a word's prize was given."""
    return int(str(prize.values["question"]))


def _playing(state: Crosswords) -> frozenset[str]:
    return frozenset(state.present).difference(state.hosts, state.derive(_silenced, from_scores=True))


def _silenced(state: Crosswords) -> list[str]:
    return [person.id for person in state.people.values() if person.muted or person.banned]


def _without(people: list[str], person: str) -> list[str]:
    return [other for other in people if other != person]
