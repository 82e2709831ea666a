"""What is wrong with an entry: first what makes it unusable, then what makes its clue a poor one."""

import re
from collections.abc import Iterable, Iterator, Sequence

from msgspec import Struct
from msgspec.structs import replace

from worldhost.stage.fonts import font_remedy, missing_letters
from worldhost.text.folding import answer_key, answer_keys, fold, letter_count, runs
from worldhost.words.entries import Entry, Note, noted
from worldhost.words.limits import MAX_ANSWER, MAX_CLUE, MAX_FORMS, MAX_LANGUAGES, MAX_LETTERS, answer_fault

_DIRECTIONS = "across|down|waagerecht|waagrecht|senkrecht|horizontal|vertical|orizzontale|verticale"
_REFERENCE = re.compile(
    rf"(?i:\b\d{{1,3}}[- ]?(?:{_DIRECTIONS}|по горизонтали|по вертикали)\b(?! (?:to|the|a|from)\b))"
    r"|\b(?![234]-?D [a-z])\d{1,3}-?(?:[AD]|ac|dn)\b(?!\.D)"  # but "3D film" refers to nothing
    r"|(?i:\b(?:see|siehe|voir|clue|question|answer to)(?: no\.| number)? #?\d{1,3}\b(?![:,.]\d))"
)
_NEEDS_OPTIONS = re.compile(
    r"(?i)\b(?:which|who|what|select|choose|pick)\b.{0,60}?"
    r"\b(?:of|among|from) (?:these|the following|the above)\b|\ball (?:of )?the following\b"
    r"|\b(?:options?|choices?|statements?|listed|shown|pictured) (?:below|above)\b|\bodd one out\b"
    r"|\bwhich (?:one |word )?(?:does not|doesn't) belong\b"
    r"|\bwhich (?:one |statement )?is (?:not|true|false|correct)\b"
    r"|\b(?:one|two|three) of these\b|\btrue (?:or|/) ?false\b|\btrue/false\b|\(t/f\)"
    r"|\bwelche\w? (?:dieser|davon|der folgenden|von diesen)\b"
    r"|\b(?:lequel|laquelle|lesquel\w+) de ces\b|\bparmi (?:ces|les suivant)"
    r"|\bcu[aá]l(?:es)? de (?:est[oa]s|l[oa]s siguientes)\b"
    r"|\bqual[ei]? (?:(?:di|tra|fra) quest[ie]|(?:dei|delle) seguenti)\b"
    r"|\bиз (?:этих|перечисленн|следующих)|ข้อ(?:ใด|ไหน)|以下哪|下列|次のうち|다음 중"
    r"|https?://\S+\.(?:png|jpe?g|gif)"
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
    also: tuple[str, ...] = ()
    clues: tuple[tuple[str, str], ...] = ()
    translated: tuple[str, ...] = ()
    listed: str = ""  # its first form, if another is on the wall

    def keys(self, exact_accents: bool = False) -> set[str]:
        """Of the forms that would give it away."""
        others = (answer_key(form, exact_accents=exact_accents) for form in self.also)
        return {self.key, *(key for key in others if not key.isdigit())}

    def every_key(self, exact_accents: bool = False) -> set[str]:
        """Return the keys of all that would count for it, in any language."""
        forms = (self.answer, *self.also, *self.translated)
        return {key for form in forms for key in answer_keys(form, exact_accents=exact_accents)}

    def fitted(self, size: int, exact_accents: bool = False) -> "Usable":
        """With a form on the wall that is short enough, if it has one."""
        for form in self.also if self.length > size else ():
            if letter_count(form) <= size and not answer_fault(form):
                return self.showing(form, exact_accents)
        return self

    @property
    def shortest(self) -> int:
        if not self.also:
            return self.length
        return min([self.length, *(letter_count(form) for form in self.also if not answer_fault(form))])

    def showing(self, form: str, exact_accents: bool) -> "Usable":
        return replace(
            self,
            answer=form,
            length=letter_count(form),
            key=answer_key(form, exact_accents=exact_accents),
            also=tuple(each for each in (self.answer, *self.also) if each != form and _is_form(each)),
            listed=self.listed or self.answer,
        )


def sift(entries: Iterable[Entry], exact_accents: bool) -> tuple[list[Usable], list[Note]]:
    """The entries are taken with their forms as they are; `forms.with_forms` works those out."""
    kept, notes = [], []
    by_key: dict[str, Usable] = {}
    for entry in entries:
        answer = entry.answer[: 10 * MAX_ANSWER]
        keys = answer_keys(answer, exact_accents=exact_accents)
        word = Usable(answer, entry.clue, entry.line, letter_count(answer), keys[0])
        if entry.also or entry.clues or entry.translated:
            also, translated = (tuple(filter(_is_form, forms)) for forms in (entry.also, entry.translated))
            word = replace(word, also=also, clues=entry.clues[:MAX_LANGUAGES], translated=translated)
            unfit = answer_fault(answer) or len(answer) > MAX_ANSWER
            if unfit and (form := next((form for form in also if not answer_fault(form)), None)):
                word = word.showing(form, exact_accents)
                keys = answer_keys(form, exact_accents=exact_accents)
        if fault := _fault(word):
            notes.append(fault)
        elif not by_key.keys().isdisjoint(keys):
            notes.append(_clash(word, next(by_key[key] for key in keys if key in by_key)))
        else:
            kept.append(word)
            for key in keys:
                by_key[key] = word
    return kept, notes


def _is_form(text: str) -> bool:
    return len(text) <= MAX_ANSWER and bool(runs(text))


def _fault(word: Usable) -> Note | None:
    answer, line = word.answer, word.line
    longest = max(len(word.clue), *(len(clue) for _, clue in word.clues)) if word.clues else len(word.clue)
    if not answer:
        return noted("skipped", "no_answer", line, text=word.clue)
    if len(answer) > MAX_ANSWER:
        return noted("skipped", "answer_too_long", line, answer=answer, count=len(answer))
    if word.length < 2 or word.key.isdigit():
        return noted("skipped", "all_digits" if word.key.isdigit() else "one_letter", line, answer=answer)
    if not word.clue:
        return noted("skipped", "no_clue", line, answer=answer)
    if longest > MAX_CLUE:
        return noted("skipped", "clue_too_long", line, answer=answer, count=longest, most=MAX_CLUE)
    return noted("skipped", "damaged_letter", line, answer=answer) if "\ufffd" in answer else None


def _clash(word: Usable, first: Usable) -> Note:
    values = {"answer": word.answer, "other": first.answer, "line": first.line or 0}
    if answer_key(word.answer, exact_accents=True) == answer_key(first.answer, exact_accents=True):
        return noted("skipped", "same_answer", word.line, **values)
    return noted("skipped", "same_but_accents", word.line, {"accents": "exact"}, **values)


def too_long(word: Usable, size: int) -> Note:
    if word.shortest > MAX_LETTERS:
        return noted("skipped", "answer_too_long", word.line, answer=word.answer, count=len(word.answer))
    options = {"size": word.shortest}
    return noted(
        "skipped", "too_long", word.line, options, answer=word.answer, size=size, count=word.length - size
    )


def unshared(words: Sequence[Usable], exact_accents: bool) -> tuple[list[Usable], list[Note]]:
    """Words of one board, with no form at two of them (B4). Their translations are now among their forms."""

    def keys(form: str) -> list[str]:
        return answer_keys(form, exact_accents=exact_accents)

    holders = {key: word for word in words for key in keys(word.answer)}
    whole, notes = [], []
    for word in words:
        also = []
        for form in dict.fromkeys(each for each in (*word.also, *word.translated) if each != word.answer):
            others = [holders[key] for key in keys(form) if holders.get(key, word) is not word]
            # If "See" counted for "der See", then "die See" would solve both.
            others += [
                other
                for other in words
                if other is not word and form in other.also and other.answer.endswith(f" {form}")
            ]
            if others:
                values = {"form": form, "other": others[0].answer, "answer": word.answer}
                notes.append(noted("note", "form_shared", word.line, **values))
            else:
                also.append(form)
                holders |= dict.fromkeys(keys(form), word)
        whole.append(replace(word, also=tuple(also[:MAX_FORMS]), translated=()))
    return whole, notes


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


def clue_flaws(word: Usable, said: set[str], exact_accents: bool = False) -> Iterator[Note]:
    """What is wrong with a clue, whatever else is on the board."""
    own = word.keys(exact_accents) - (_LITTLE_WORDS - {word.key})
    own |= {answer_key(form, exact_accents=exact_accents) for form in word.translated} - _LITTLE_WORDS
    if own & said or any(own & phrases(clue, exact_accents) for _, clue in word.clues):
        yield noted("warning", "gives_own", word.line, answer=word.answer)
    for key, pattern in (("refers", _REFERENCE), ("needs_options", _NEEDS_OPTIONS)):
        if found := pattern.search(word.clue):
            yield noted("warning", key, word.line, answer=word.answer, text=found[0])


def warnings(words: Sequence[Usable], title: str, exact_accents: bool) -> Iterator[Note]:
    """What should be mended on a board with these words."""
    in_title = phrases(title, exact_accents)
    by_key = {word.key: word for word in words}
    for word in words:
        said = phrases(word.clue, exact_accents)
        yield from clue_flaws(word, said, exact_accents)
        for other in (by_key[key] for key in sorted(said & by_key.keys())):
            if other is not word and gives_away(said, other):
                values = {"answer": word.answer, "other": other.answer, "line": other.line or 0}
                yield noted("warning", "gives_other", word.line, **values)
        if gives_away(in_title, word):
            yield noted("warning", "title_gives", word.line, {"title": ""}, title=title, answer=word.answer)
    if lacking := missing_letters(title + "".join(word.answer + word.clue for word in words)):
        yield noted("warning", "no_font", letters=spelled_out(lacking), remedy=font_remedy())
