"""A new board for every game, from the words that a room has gone longest without."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from random import Random

from msgspec.structs import replace

from worldhost.errors import UserError
from worldhost.games.crosswords.board import Board
from worldhost.games.crosswords.making import choosing
from worldhost.games.crosswords.making.maker import BoardOptions, make_board
from worldhost.text.folding import answer_key
from worldhost.text.wording import phrase_in, words_in
from worldhost.words import bare, judging
from worldhost.words.entries import Entry, Note, WordList, noted
from worldhost.words.forms import with_forms
from worldhost.words.judging import Usable
from worldhost.words.lists import is_bank, load_list
from worldhost.words.reading import Hints

_WORDS = 20  # on a board, which then takes about 25 minutes
_LOOKED_AT = 500


def word_key(answer: str) -> str:
    """What a room remembers of a word that it has played."""
    return answer_key(answer)


def fresh_board(
    lists: Sequence[Path], last_played: Mapping[str, int], seed: int, language: str = ""
) -> tuple[Board, list[Note]]:
    """`last_played` has each played word's key, with a number that is higher for a later game.

    The language is the room's: it picks the columns of a list that has several. The seed must stay secret.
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
    usable, _ = judging.sift(entries, False)
    width = max(choosing.USUAL_SIZE, choosing.width_for(usable))
    words = [word for word in usable if word.shortest <= width]
    if not words:
        raise UserError(phrase_in("authoring", "pool_empty"), ", ".join(map(str, lists)))

    def played(word: Usable) -> int | None:
        keys = map(word_key, (word.answer, *word.also))  # any of its forms may have been on the wall
        return max((last_played[key] for key in keys if key in last_played), default=None)

    chosen = _oldest({word: played(word) for word in rng.sample(words, len(words))})
    fitted = [word.fitted(width) for word in chosen]
    titles = {each.title or Path(each.source).stem.replace("_", " ").capitalize() for each in read}
    mixed = words_in(language, "authoring")("mixed_title")
    title = titles.pop() if len(titles) == 1 else mixed
    word_list = WordList(
        str(lists[0]),
        tuple(Entry(w.answer, w.clue, None, w.also, w.clues, w.translated) for w in fitted),
        title=mixed if any(judging.gives_away(judging.phrases(title), word) for word in fitted) else title,
        credit=" ".join(dict.fromkeys(each.credit for each in read if each.credit)),
        language=max(read, key=lambda each: len(each.entries)).language,
        settled=True,
    )
    size = choosing.roomy_size(fitted, int(len(fitted) * 0.6))
    made = make_board(word_list, BoardOptions(seed=rng.randrange(10**18), size=size))
    # The other notes would name answers, and whoever reads the daemon's log may be playing.
    notes = [replace(note, line=None) for note in made.notes if note.key == "no_font"]
    if len(words) < 2 * _WORDS:
        notes.append(noted("warning", "small_pool", count=len(words)))
    elif repeated := sum(played(word) is not None for word in chosen):
        notes.append(noted("note", "pool_used_up", count=len(words), repeated=repeated))
    return made.board, notes


def _read(path: Path, language: str) -> WordList:
    """A list of English words with German clues is not turned round for a German room."""
    if is_bank(path):
        return load_list(path, Hints(language=language))
    found = load_list(path)
    has_own = any(column.role == f"answer:{language.partition('-')[0]}" for column in found.columns)
    return load_list(path, Hints(language=language)) if has_own else found


def _oldest(played: Mapping[Usable, int | None]) -> list[Usable]:
    """No word comes again while one is unplayed. Among equals, those go first that give none away."""
    unplayed = [word for word, when in played.items() if when is None]
    others = sorted(
        (word for word, when in played.items() if when is not None), key=lambda word: played[word] or 0
    )
    chosen: list[Usable] = []
    # The last game's words are taken only if all others are too few.
    latest = [word for word in others if played[word] == played[others[-1]]]
    for tier in (unplayed, others[: len(others) - len(latest)], latest):
        tier = tier[:_LOOKED_AT]
        best = choosing.sound(tier, chosen, 24 * _WORDS, False)
        chosen = list(dict.fromkeys([*chosen, *best, *tier]))[:_WORDS]
        if len(chosen) == _WORDS:
            break
    return chosen
