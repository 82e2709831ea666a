"""A word list in, a board out. Nothing here reads or writes a file."""

import re
import secrets
from collections.abc import Sequence
from pathlib import PurePath
from random import Random
from typing import Any, Literal

from msgspec import Struct
from msgspec.structs import replace

from worldhost.errors import nearest
from worldhost.games.crosswords.board import MAX_SIZE, MAX_TITLE, MIN_SIZE, Board, Pair, Word, cubes_of
from worldhost.games.crosswords.colours import coloured
from worldhost.games.crosswords.making import choosing, timing
from worldhost.games.crosswords.making.avoiding import without_accidents
from worldhost.games.crosswords.making.choosing import LARGE_SIZE, letters_of
from worldhost.games.crosswords.making.packing import pack
from worldhost.games.crosswords.making.pairing import faces, paired
from worldhost.text.folding import answer_key, answer_keys, one_line
from worldhost.text.tags import LANGUAGE, language_tag
from worldhost.text.wording import Phrase
from worldhost.words import bare, judging
from worldhost.words.alternatives import alternatives
from worldhost.words.entries import (
    ListError,
    Note,
    Options,
    WordList,
    in_order,
    noted,
    said,
    sample_of,
    shortened,
)
from worldhost.words.forms import with_forms
from worldhost.words.judging import Usable
from worldhost.words.limits import MAX_CLUE

PLAIN_TITLE = "Cross Words & Memory"
_LAYOUTS = 12  # tried for one set of words, while pairs would touch or an unwanted string arises
_NAMED = 40  # words that a note lists


class BoardOptions(Struct, frozen=True, kw_only=True):
    size: int | None = None
    pairs: int | None = None
    seed: int | None = None
    title: str = ""
    credit: str = ""
    accents: Literal["ignore", "exact"] = "ignore"
    strict: bool = False
    require: tuple[str, ...] = ()  # answers
    exclude: tuple[str, ...] = ()  # answers
    avoid: tuple[str, ...] = ()
    images: dict[str, str] = {}  # the author's own pictures, as in Board.images
    minutes: int | None = None
    language: str = ""  # of the answers
    bare_clues: bare.Style = "scrambled"  # for a list that has no clues
    level: str = ""  # only entries of this level
    directions: Literal["all", "forward"] = "all"  # forward is E, S and SE
    is_pool: bool = False  # the list is to draw from: a full wall matters more than having every word
    played: dict[str, int] = {}  # answers' keys, each with a number that is higher for a later game


class Made(Struct, frozen=True):
    board: Board
    seed: int
    notes: tuple[Note, ...]  # by line, then those about the whole board


class NoBoard(ListError):
    """No board could be made. The notes are what had been found by then."""

    def __init__(self, reason: Note, source: str, notes: Sequence[Note]) -> None:
        super().__init__(reason, source)
        self.notes = in_order(notes)


def make_board(word_list: WordList, wishes: BoardOptions) -> Made:
    maker = _Maker(word_list, wishes)
    return Made(maker.board(), maker.seed, in_order(maker.notes))


class _Maker:
    def __init__(self, word_list: WordList, wishes: BoardOptions) -> None:
        self.seed = secrets.randbelow(10**9) if wishes.seed is None else wishes.seed
        self.notes = list(word_list.notes)
        self._list, self._wishes = word_list, wishes
        self._exact = wishes.accents == "exact"
        self._forward = wishes.directions == "forward"
        self._rng = Random(self.seed)
        self._unwanted = {answer_key(text) for text in wishes.avoid} - {""}

    def board(self) -> Board:
        self._check_wishes()
        usable = self._usable()
        required = self._required(usable)
        board, chosen = self._place(self._unused(usable, required), required)
        diagonals = sum(len(word.direction) == 2 for word in board.words)
        if len(chosen) >= 8 and diagonals < len(chosen) / 3 and not self._forward:
            self._note("few_diagonals", {"size": ""})
        minutes, wanted = timing.expected_minutes(board), self._wishes.minutes
        if wanted and minutes < 0.85 * wanted - 1:
            self._note("other_minutes", minutes=minutes, wanted=wanted)
        title = self._title(chosen)
        self.notes += judging.warnings(chosen, title, self._exact)
        if self._wishes.strict and (problems := sum(note.level != "note" for note in self.notes)):
            raise self._refusal("strict", count=problems)
        return replace(
            board,
            title=title,
            credit=one_line(self._wishes.credit or self._list.credit)[:MAX_CLUE],
            language=self._list.language,
            words=coloured(self._with_other_forms(board.words, chosen), board.size),
        )

    def _refusal(self, key: str, options: Options | None = None, /, **values: Any) -> NoBoard:
        return NoBoard(noted("skipped", key, None, options, **values), self._list.source, self.notes)

    def _note(self, key: str, options: Options | None = None, /, **values: Any) -> None:
        self.notes.append(noted("note", key, None, options, **values))

    def _check_wishes(self) -> None:
        wishes = self._wishes
        if wishes.size is not None and not MIN_SIZE <= wishes.size <= MAX_SIZE:
            raise self._refusal("bad_size", {"size": ""}, size=wishes.size, least=MIN_SIZE, most=MAX_SIZE)
        size = wishes.size or LARGE_SIZE
        most = (size**2 - 2) // 2
        if wishes.pairs is not None and not 0 <= wishes.pairs <= most:
            raise self._refusal(
                "bad_pairs", {"pairs": "", "size": ""}, size=size, pairs=wishes.pairs, most=most
            )
        least, most = timing.MIN_MINUTES, timing.MAX_MINUTES
        if wishes.minutes is not None and not least <= wishes.minutes <= most:
            raise self._refusal(
                "bad_minutes", {"minutes": ""}, minutes=wishes.minutes, least=least, most=most
            )
        if wishes.language and not re.fullmatch(LANGUAGE, wishes.language):
            raise self._refusal("bad_language", {"language": ""}, text=wishes.language)
        if len(wishes.title) > MAX_TITLE:
            raise self._refusal("long_title", most=MAX_TITLE)

    def _usable(self) -> list[Usable]:
        if level := self._wishes.level:
            required = set(map(self._bare_key, self._wishes.require))
            kept = tuple(
                entry
                for entry in self._list.entries
                if entry.level == level or (required and self._bare_key(entry.answer) in required)
            )
            if not any(entry.level == level for entry in kept):
                raise self._refusal("none_of_level", {"level": ""})
            self._list = replace(self._list, entries=kept)
        self._list = with_forms(self._list, language_tag(self._wishes.language))
        self.notes, entries = list(self._list.notes), self._list.entries
        sample = sample_of((entry.answer, entry.clue) for entry in entries)
        if bare.is_bare(entries):
            entries = bare.with_clues(entries, self._wishes.bare_clues, self._list.language, self._rng)
            self._note("bare_list", {"bare_clues": ""})
        usable, notes = judging.sift(entries, self._exact)
        self.notes += notes
        if not usable:
            raise self._refusal("nothing_usable", sample=sample)
        no_words = sum(note.key in ("all_digits", "one_letter", "answer_too_long") for note in notes)
        if no_words >= 3 * len(usable) > 0 and len(entries) > 4 and len(usable) < 8:
            values = {"count": len(usable), "total": len(entries), "sample": sample}
            raise self._refusal("little_usable", {"answer_column": ""}, **values)
        return usable

    def _key(self, answer: str) -> str:
        return answer_key(answer, exact_accents=self._exact)

    def _bare_key(self, answer: str) -> str:
        """Without its remarks and other forms."""
        return self._key(alternatives(answer).forms[0])

    def _required(self, usable: Sequence[Usable]) -> list[Usable]:
        if not self._wishes.require:
            return []
        by_key = {key: word for word in usable for key in word.keys(self._exact)}
        by_key |= {word.key: word for word in usable}
        found = {}
        for wish in self._wishes.require:
            for answer in (
                [wish] if self._key(wish) in by_key else filter(None, map(str.strip, wish.split(",")))
            ):
                word = by_key.get(self._key(answer)) or by_key.get(self._bare_key(answer))
                if word is None:
                    meant = nearest(answer, (word.answer for word in usable[:5000]))
                    key = "required_mistyped" if meant else "required_unknown"
                    raise self._refusal(key, answer=answer, other=meant or "")
                found[word.key] = word
        return list(found.values())

    def _unused(self, usable: list[Usable], required: Sequence[Usable]) -> list[Usable]:
        used = set(map(self._key, self._wishes.exclude))
        used -= {word.key for word in required}
        fresh = [word for word in usable if word.key not in used]
        if not fresh:
            raise self._refusal("all_used")
        if len(fresh) < len(usable):
            self._note("used_before", words=_named([word for word in usable if word.key in used]))
        return fresh

    def _place(self, usable: list[Usable], required: list[Usable]) -> tuple[Board, list[Usable]]:
        wishes = self._wishes
        size = wishes.size or choosing.choose_size(usable, required, wishes.pairs, is_pool=wishes.is_pool)
        words, required = self._narrow_enough(usable, required, size)
        if not wishes.minutes:
            return self._fill(words, required, size)
        chosen = choosing.lasting(words, required, wishes.minutes, wishes.pairs, self._rng, exact=self._exact)
        if len(chosen) < len(words):
            self._tell_subset(said("subset_time", minutes=wishes.minutes), words, chosen)
        return self._fill(
            chosen, required, wishes.size or choosing.roomy_size(chosen, self._most_pairs(chosen))
        )

    def _narrow_enough(
        self, usable: Sequence[Usable], required: Sequence[Usable], size: int
    ) -> tuple[list[Usable], list[Usable]]:
        """Those that fit the wall, if need be in a shorter form; and of these, the required ones."""
        narrow = {word: word for word in usable if word.length <= size}
        too_long = [word for word in usable if word.length > size]
        shown = (
            {key for word in narrow for key in answer_keys(word.answer, exact_accents=self._exact)}
            if too_long
            else set()
        )
        for word in too_long:
            short = word.fitted(size, self._exact)
            keys = answer_keys(short.answer, exact_accents=self._exact)
            if short.length <= size and shown.isdisjoint(keys):
                narrow[word] = short
                shown.update(keys)
            elif word in required:
                raise self._refusal("required_too_long", {"size": ""}, answer=word.answer, size=size)
            else:
                self.notes.append(judging.too_long(word, size))
        if not narrow:
            raise self._refusal("all_too_long", {"size": ""}, size=size)
        return list(narrow.values()), [narrow[word] for word in required]

    def _fill(self, words: list[Usable], required: list[Usable], size: int) -> tuple[Board, list[Usable]]:
        wishes, total = self._wishes, letters_of(words)
        room = size**2 - 2 * (wishes.pairs or 0)
        if (excess := letters_of(required) - room) > 0:
            raise self._refusal("required_too_many", {"size": ""}, count=excess, size=size, room=room)
        free_to_choose = wishes.pairs is None and not wishes.minutes
        if wishes.is_pool and free_to_choose and size >= choosing.USUAL_SIZE:
            room = choosing.usual_letters(size)
        if total > room:
            reason = said("subset_letters", total=total, size=size, room=room)
        elif free_to_choose and timing.word_minutes(len(words), total) > timing.LONGEST_MINUTES:
            reason = said("subset_time", minutes=timing.LONGEST_MINUTES)
        else:
            widest = size if wishes.size else max(size, LARGE_SIZE) if size <= LARGE_SIZE else MAX_SIZE
            for wider in range(size, widest + 1):
                if board := self._lay(
                    words, wider, False, free_to_choose and wishes.is_pool and choosing.fills(words, wider)
                ):
                    if free_to_choose:
                        self._advise(board, words)
                    return board, words
            reason = said("subset_layout", total=total, size=size)
        for chosen, even_only in choosing.subsets(
            words, required, size, wishes.pairs, self._rng, exact=self._exact, played=wishes.played
        ):
            fills = free_to_choose and choosing.fills(chosen, size)
            if board := self._lay(chosen, size, even_only, fills):
                self._tell_subset(reason, words, chosen)
                return board, chosen
        raise self._refusal("no_layout", {"size": "", "pairs": ""}, reason=reason)

    def _tell_subset(self, reason: Phrase, words: Sequence[Usable], chosen: Sequence[Usable]) -> None:
        taken = set(chosen)
        left = _named([word for word in words if word not in taken])
        self._note("subset", {"require": ""}, reason=reason, chosen=len(chosen), count=len(words), words=left)

    def _most_pairs(self, chosen: Sequence[Usable]) -> int:
        if self._wishes.pairs is not None:
            return self._wishes.pairs
        return timing.most_pairs(len(chosen), letters_of(chosen), self._wishes.minutes)

    def _lay(self, chosen: Sequence[Usable], size: int, even_only: bool, fills: bool) -> Board | None:
        """Lay these words. If they are to fill the wall, every cube that is left gets a picture."""
        rng, spoilt = self._rng, 0
        chosen = rng.sample(chosen, len(chosen))  # so that a question's number tells nothing
        for _ in range(_LAYOUTS):
            places = pack(
                [word.length for word in chosen], size, rng, even_only=even_only, forward=self._forward
            )
            if places is None:
                return None
            laid = [Word(n, word.answer, word.clue, *places[n - 1]) for n, word in enumerate(chosen, 1)]
            free = sorted(set(range(1, size**2 + 1)).difference(*(cubes_of(word, size) for word in laid)))
            most = len(free) if fills else self._most_pairs(chosen)
            pairs = paired(free if len(free) // 2 <= most else rng.sample(free, 2 * most), size, rng)
            if pairs is None:
                continue
            if words := without_accidents(laid, size, self._unwanted, rng, may_turn=not self._forward):
                return self._with_pictures(
                    Board("", size, tuple(words), accents=self._wishes.accents), pairs, free
                )
            if (spoilt := spoilt + 1) == 3:
                raise self._refusal("avoid_impossible", {"avoid": ""})
        return None

    def _with_pictures(self, board: Board, pairs: Sequence[tuple[int, int]], free: Sequence[int]) -> Board:
        own = self._wishes.images
        shown = faces(len(pairs), sorted(own), {answer_key(word.answer) for word in board.words}, self._rng)
        if own and len(own) != len(pairs):
            self._note(
                "few_pictures" if len(own) < len(pairs) else "many_pictures", count=len(own), pairs=len(pairs)
            )
        left = sorted(set(free).difference(*pairs))
        return replace(
            board,
            pictures=tuple(map(Pair, shown, pairs)),
            images={face: own[face] for face in shown if face in own},
            blank=left[0] if len(left) == 1 else None,
            blanks=tuple(left) if len(left) > 1 else (),
        )

    def _with_other_forms(self, laid: Sequence[Word], chosen: Sequence[Usable]) -> list[Word]:
        words, notes = judging.unshared(chosen, self._exact)
        self.notes += notes
        self.notes += [
            noted("note", "other_form_on_wall", word.line, text=word.listed, answer=word.answer)
            for word in words
            if word.listed
        ]
        by_answer = {word.answer: word for word in words}
        return [
            replace(word, also=by_answer[word.answer].also, clues=by_answer[word.answer].clues)
            for word in laid
        ]

    def _advise(self, board: Board, words: Sequence[Usable]) -> None:
        longest, blanks = max(words, key=lambda word: word.length), len(board.blank_cubes)
        suits = choosing.suiting_size(letters_of(words), longest.length)
        if suits is not None and suits > board.size:
            self._note("long_list", {"size": suits}, size=suits)
        elif blanks > board.size**2 / 5 and suits is not None and suits < board.size:
            self._note("short_list", {"size": suits}, size=suits, count=blanks)
        elif blanks > board.size**2 / 3 and longest.length == board.size > MIN_SIZE:
            self._note("wide_wall", size=board.size, answer=longest.answer, count=blanks)

    def _title(self, chosen: Sequence[Usable]) -> str:
        if given := one_line(self._wishes.title or self._list.title)[:MAX_TITLE]:
            return given
        name = one_line(PurePath(self._list.source).stem.replace("_", " "))[:MAX_TITLE]
        in_name = judging.phrases(name, self._exact)
        if told := next((word for word in chosen if judging.gives_away(in_name, word)), None):
            self.notes.append(noted("note", "file_name_gives", told.line, {"title": ""}, answer=told.answer))
            return PLAIN_TITLE
        return name[:1].upper() + name[1:] or PLAIN_TITLE


def _named(words: Sequence[Usable]) -> Phrase | list[Phrase]:
    if len(words) > _NAMED:
        return said("so_many_words", count=len(words))
    return [said("word_on_line", answer=shortened(word.answer), line=word.line or 0) for word in words]
