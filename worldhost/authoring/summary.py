"""What an author is told about a finished board."""

import os
import shlex
from collections import Counter
from pathlib import Path

from worldhost.authoring.entries import counted
from worldhost.authoring.making import Made
from worldhost.authoring.timing import expected_minutes
from worldhost.games.crosswords.board import STEPS


def summary(made: Made) -> list[str]:
    board = made.board
    directions = Counter(word.direction for word in board.words)
    diagonal = sum(count for direction, count in directions.items() if len(direction) == 2)
    levels = Counter(note.level for note in made.notes)
    problems = [
        counted(levels["skipped"], "entry", "entries") + " skipped",
        counted(levels["warning"], "warning"),
    ]
    blanks = f", {counted(len(board.blank_cubes), 'blank cube')}" if board.blank_cubes else ""
    others = [f"{word.answer} ({', '.join(word.also)})" for word in board.words if word.also]
    forms = f"Other forms count for {counted(len(others), 'word')}, such as {'; '.join(others[:3])}."
    minutes = expected_minutes(board)
    return [
        f"{board.title}: {board.size}×{board.size}, {counted(len(board.words), 'word')}, "
        f"{counted(len(board.pictures), 'pair')}{blanks}; "
        f"seed {made.seed}; {', '.join(problems)}.",
        f"Directions: {', '.join(f'{name} {directions[name]}' for name in STEPS)} "
        f"({100 * diagonal / len(board.words):.0f} % diagonal).",
        *([forms] if others else []),
        f"Expect about {counted(minutes, 'minute')} of play."
        + (" A game ends after 60, unless the host allows more." if minutes > 55 else ""),
    ]


def play_command(path: Path) -> str:
    plain = os.name == "nt" and " " not in str(path)
    shown = str(path) if plain else f'"{path}"' if os.name == "nt" else shlex.quote(str(path))
    return f"worldhost play --board {shown}"
