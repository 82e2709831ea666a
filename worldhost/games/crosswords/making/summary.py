"""What an author is told about a finished board."""

import os
import shlex
from collections import Counter
from pathlib import Path

from worldhost.games.crosswords.board import STEPS
from worldhost.games.crosswords.making.maker import Made
from worldhost.games.crosswords.making.timing import expected_minutes
from worldhost.text.wording import words_in


def summary(made: Made) -> list[str]:
    board = made.board
    directions = Counter(word.direction for word in board.words)
    diagonal = sum(count for direction, count in directions.items() if len(direction) == 2)
    levels = Counter(note.level for note in made.notes)
    words = words_in("en", "authoring")
    lines = [
        words(
            "made",
            title=board.title,
            size=board.size,
            words=len(board.words),
            pairs=len(board.pictures),
            blanks=len(board.blank_cubes),
            seed=made.seed,
            skipped=levels["skipped"],
            warnings=levels["warning"],
        ),
        words(
            "made_directions",
            counts=[f"{name} {directions[name]}" for name in STEPS],
            percent=round(100 * diagonal / len(board.words)),
        ),
    ]
    if others := [f"{word.answer} ({', '.join(word.also)})" for word in board.words if word.also]:
        lines.append(words("made_forms", count=len(others), examples="; ".join(others[:3])))
    minutes = expected_minutes(board)
    return [*lines, words("made_many_minutes" if minutes > 55 else "made_minutes", minutes=minutes)]


def play_command(path: Path) -> str:
    plain = os.name == "nt" and " " not in str(path)
    shown = str(path) if plain else f'"{path}"' if os.name == "nt" else shlex.quote(str(path))
    return f"worldhost play --board {shown}"
