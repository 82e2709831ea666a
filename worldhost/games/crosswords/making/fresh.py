"""A new board for every game, from the words that a room has gone longest without."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from random import Random

from msgspec.structs import replace

from worldhost.errors import UserError
from worldhost.games.crosswords.board import MAX_TITLE, Board
from worldhost.games.crosswords.making import choosing
from worldhost.games.crosswords.making.maker import BoardOptions, make_board
from worldhost.text.folding import answer_key, one_line
from worldhost.text.tags import main_language
from worldhost.text.wording import phrase_in, words_in
from worldhost.words import bare, judging
from worldhost.words.entries import Entry, Note, WordList, noted
from worldhost.words.forms import with_forms
from worldhost.words.judging import Usable
from worldhost.words.lists import is_bank, load_list
from worldhost.words.reading import Hints

_WORDS = 20  # on a board, roughly
_LOOKED_AT = 500


def fresh_board(
    lists: Sequence[Path], last_played: Mapping[str, int], seed: int, language: str = "", level: str = ""
) -> tuple[Board, list[Note]]:
    """`last_played` has each played word's `answer_key`, with a number that is higher for a later game.

    The language is the room's: it picks the columns of a list that has several. The seed must stay secret.
    A level leaves out the entries of other levels, and keeps those that have none.
    """
    rng = Random(seed)
    read = [with_forms(_read(path, language)) for path in dict.fromkeys(lists)]
    entries = [
        entry
        for each in read
        for entry in (
            bare.with_clues(each.entries, "scrambled", each.language, rng)
            if bare.is_bare(each.entries)
            else each.entries
        )
    ]
    entries = [entry for entry in entries if not level or entry.level in ("", level)] or entries
    usable, _ = judging.sift(entries, False)
    width = max(choosing.USUAL_SIZE, choosing.width_for(usable))
    words = [word for word in usable if word.shortest <= width]
    if not words:
        raise UserError(phrase_in("authoring", "pool_empty"), ", ".join(map(str, lists)))

    def played(word: Usable) -> int | None:
        keys = map(answer_key, (word.answer, *word.also))  # any of its forms may have been on the wall
        return max((last_played[key] for key in keys if key in last_played), default=None)

    last = {word.key: when for word in words if (when := played(word)) is not None}
    oldest = sorted(rng.sample(words, len(words)), key=lambda word: last.get(word.key, -1))
    pool = [word.fitted(width) for word in oldest[:_LOOKED_AT]]
    word_list = WordList(
        str(lists[0]),
        tuple(Entry(w.answer, w.clue, None, w.also, w.clues, w.translated) for w in pool),
        credit=" ".join(dict.fromkeys(each.credit for each in read if each.credit)),
        language=max(read, key=lambda each: len(each.entries)).language,
        settled=True,
    )
    last = {shown.key: last[word.key] for shown, word in zip(pool, oldest, strict=False) if word.key in last}
    made = make_board(word_list, BoardOptions(seed=rng.randrange(10**18), is_pool=True, played=last))
    keys = {answer_key(word.answer) for word in made.board.words}
    titles = {each.title or Path(each.source).stem.replace("_", " ").capitalize() for each in read}
    title = one_line(titles.pop())[:MAX_TITLE]
    if titles or any(judging.gives_away(judging.phrases(title), word) for word in pool if word.key in keys):
        title = words_in(language, "authoring")("mixed_title")
    # The other notes would name answers, and whoever reads the daemon's log may be playing.
    notes = [replace(note, line=None) for note in made.notes if note.key == "no_font"]
    if len(words) < 2 * _WORDS:
        notes.append(noted("warning", "small_pool", count=len(words)))
    elif repeated := len(keys & last.keys()):
        notes.append(noted("note", "pool_used_up", count=len(words), repeated=repeated))
    return replace(made.board, title=title), notes


def _read(path: Path, language: str) -> WordList:
    """A list of English words with German clues is not turned round for a German room."""
    if is_bank(path):
        return load_list(path, Hints(language=language))
    found = load_list(path)
    has_own = any(column.role == f"answer:{main_language(language)}" for column in found.columns)
    return load_list(path, Hints(language=language)) if has_own else found
