"""What the command line tells an author of a finished board, and of its list."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator

from worldhost.games.crosswords.board import STEPS
from worldhost.games.crosswords.making.maker import Made
from worldhost.games.crosswords.making.timing import expected_minutes
from worldhost.text.wording import words_in
from worldhost.words.entries import Note

_SHOWN = 5  # of a problem that repeats more than twice as often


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


def summarised(notes: Iterable[Note]) -> Iterator[str]:
    """A line for each note, but for a problem that repeats only the first few, and a count of the rest."""
    notes = list(notes)
    kinds = defaultdict(list)
    for note in notes:
        kinds[note.key].append(note)
    rest = {key: alike[_SHOWN:] for key, alike in kinds.items() if len(alike) > 2 * _SHOWN}
    hidden = {id(note) for alike in rest.values() for note in alike}
    for note in notes:
        if id(note) not in hidden:
            yield str(note)
            if note.key in rest and note is kinds[note.key][_SHOWN - 1]:
                lines = [str(each.line) for each in rest[note.key] if each.line]
                where = f", on lines {', '.join(lines[:12])}{', ...' if lines[12:] else ''}" if lines else ""
                yield f"  and {len(rest[note.key]):,} more like that{where} (--all-notes)"
