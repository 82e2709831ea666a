"""What is wrong with an entry: first what makes it unusable, then what makes its clue a poor one."""

import re
from collections.abc import Iterable, Iterator, Sequence

from msgspec import Struct

from worldhost.authoring.entries import Entry, Note, quoted
from worldhost.chat.folding import answer_key, fold, letter_count, letters, runs
from worldhost.games.crosswords.board import MAX_ANSWER, MAX_CLUE
from worldhost.games.crosswords.board_faults import answer_fault
from worldhost.stage.fonts import REGULAR, characters_of, missing_letters

_REMARK = re.compile(r"\([^()]*\)|\[[^\[\]]*\]|\{[^{}]*\}|（[^（）]*）")
_DIRECTIONS = "across|down|waagerecht|waagrecht|senkrecht|horizontal|vertical|orizzontale|verticale"
_REFERENCE = re.compile(
    rf"(?i:\b\d{{1,3}}[- ]?(?:{_DIRECTIONS}|по горизонтали|по вертикали)\b(?! (?:to|the|a|from)\b))"
    r"|\b(?![234]-?D [a-z])\d{1,3}-?(?:[AD]|ac|dn)\b(?!\.D)"  # but "3D film" refers to nothing
    r"|(?i:\b(?:see|siehe|voir|clue|question|answer to)(?: no\.| number)? #?\d{1,3}\b(?![:,.]\d))"
)
# As answers, these are not given away by turning up in another's clue.
_LITTLE_WORDS = frozenset(
    {"an", "and", "as", "at", "by", "for", "in", "is", "it", "of", "on", "or", "the", "to"}
    | {"das", "de", "der", "die", "ein", "el", "en", "et", "la", "le", "les", "un", "und", "une"}
)


class Usable(Struct, frozen=True, gc=False):
    """An entry that could go on a wall that is wide enough."""

    answer: str
    clue: str
    line: int | None
    length: int  # in cubes
    key: str  # equal for answers that are the same under A2


def sift(entries: Iterable[Entry], exact_accents: bool) -> tuple[list[Usable], list[Note]]:
    kept: dict[str, Usable] = {}
    notes = []
    for entry in entries:
        answer = without_remarks(entry.answer)
        if fault := _fault(answer, entry.clue):
            notes.append(Note("skipped", f"{quoted(answer or entry.clue)} {fault}", entry.line))
            continue
        key = answer_key(answer, exact_accents=exact_accents)
        if first := kept.get(key):
            notes.append(Note("skipped", _clash(answer, first), entry.line))
            continue
        if answer != entry.answer:
            message = f"{quoted(entry.answer)} is used as {quoted(answer)}, without its remark."
            notes.append(Note("note", message, entry.line))
        kept[key] = Usable(answer, entry.clue, entry.line, letter_count(answer), key)
    return list(kept.values()), notes


def without_remarks(answer: str) -> str:
    bare, found = _REMARK.subn("", answer[: 10 * MAX_ANSWER])
    if found:
        bare = " ".join(_REMARK.sub("", bare).split()).strip(" ,;")
    return bare if found and bare else answer


def _fault(answer: str, clue: str) -> str | None:
    if not answer:
        return "is a clue with no answer. Add one."
    if len(answer) > MAX_ANSWER:
        return f"is too long for any wall, with {len(answer):,} characters. Shorten it."
    if fault := answer_fault(answer):
        return f"{fault}. Use another answer."
    if not clue:
        return "has no clue. Write one."
    if len(clue) > MAX_CLUE:
        return f"has a clue of {len(clue):,} characters. Shorten it to {MAX_CLUE:,}."
    if "\ufffd" in answer:
        return "has a damaged letter. Type it again."
    is_covered = answer.isascii() or characters_of(REGULAR).issuperset(answer.upper())
    if not is_covered and (lacking := missing_letters("".join(letters(answer)))):
        return f"has letters that the font lacks: {spelled_out(lacking)}. Write it in another alphabet."
    return None


def _clash(answer: str, first: Usable) -> str:
    where = f"on line {first.line}" if first.line else "above"
    by_accents = answer_key(answer, exact_accents=True) != answer_key(first.answer, exact_accents=True)
    remedy = "Remove one, or use --accents exact." if by_accents else "Remove one."
    return f"{quoted(answer)} is the same answer as {quoted(first.answer)} {where}. {remedy}"


def spelled_out(characters: Sequence[str]) -> str:
    named = ", ".join(f"{each} (U+{ord(each):04X})" for each in characters[:4])
    return f"{named}, ..." if len(characters) > 4 else named


def phrases(text: str, exact_accents: bool = False) -> set[str]:
    """The keys of all answers that stand in this text as whole words."""
    words = [fold(run, exact_accents=exact_accents) for run in runs(text)]
    return {"".join(words[start : start + count]) for start in range(len(words)) for count in range(1, 7)}


def gives_away(said: set[str], word: Usable) -> bool:
    """Whether another word's clue, whose phrases these are, tells this answer."""
    return word.key in said and word.key not in _LITTLE_WORDS


def clue_flaws(word: Usable, said: set[str]) -> Iterator[str]:
    """What is wrong with a clue, whatever else is on the board; as ends of sentences."""
    if word.key in said:
        yield "gives away its own answer. Reword it."
    if reference := _REFERENCE.search(word.clue):
        yield f"refers to another by number ('{reference[0]}'), and questions get new numbers. Reword it."
    if lacking := missing_letters(word.clue):
        yield f"has characters that the font lacks: {spelled_out(lacking)}. Reword it."


def warnings(words: Sequence[Usable], title: str, exact_accents: bool) -> Iterator[Note]:
    """What should be mended on a board with these words."""
    in_title = phrases(title, exact_accents)
    if lacking := missing_letters(title):
        yield Note(
            "warning", f"The title has characters that the font lacks: {spelled_out(lacking)}. Reword it."
        )
    for word in words:
        said, this = phrases(word.clue, exact_accents), f"The clue for {quoted(word.answer)}"
        yield from (Note("warning", f"{this} {flaw}", word.line) for flaw in clue_flaws(word, said))
        for other in words:
            if other is not word and gives_away(said, other):
                where = f" on line {other.line}" if other.line else ""
                yield Note(
                    "warning", f"{this} gives away {quoted(other.answer)}{where}. Reword it.", word.line
                )
        if gives_away(in_title, word):
            message = f"The title {quoted(title)} gives away {quoted(word.answer)}. Choose another title."
            yield Note("warning", message, word.line)
