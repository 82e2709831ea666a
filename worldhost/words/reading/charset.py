"""Bytes to text: a byte order mark is honoured, UTF-8 is tried line by line, and the rest is guessed."""

import codecs
import re
from contextlib import suppress

from worldhost.errors import UserError
from worldhost.files.disk import decode
from worldhost.words.entries import Note, Said, noted, refusal, said

_SAMPLE = 30_000  # bytes that a guess looks at
_BINARY = re.compile(rb"[\0-\x08\x0e-\x19]")
_TWICE_ENCODED = re.compile("[ÃÂÅÄÐÑ][\x80-\xbfŒœŠšŸŽžƒˆ˜–—‘-„†-•…‰‹›€™]|â€")
# A few accents are too little for statistics, but they nearly always belong to one language's alphabet.
_WESTERN = ("äöüßé", "àâæçéèêëîïôœùûü", "áéíóúüñ", "áàâãçéêíóôõú", "àèéìòù", "åäöéü", "æøåé", "áðéíóúýþæö")
_ALPHABETS = {
    "windows-1252": _WESTERN,
    "windows-1250": ("ąćęłńóśźż", "áčďéěíňóřšťúůýž", "áäčďéíĺľňóôŕšťúýž", "áéíóöőúüű", "čćđšž", "ăâîşţ"),
    "windows-1254": ("âçğıîöşûüi\u0307",),
    "iso-8859-2": ("ąćęłńóśźż", "áčďéěíňóřšťúůýž"),
    "mac-roman": _WESTERN[:6],
    "cp850": _WESTERN[:6],
}
_LOOSE_MARKS = re.compile(
    r"(?<![A-Za-z])[‘“„«¿¡£€§©]|[”“»…°®™²](?![A-Za-z])|(?<=[A-Za-z.])’|\s[–—×·•]\s|\xa0"
)


def decoded(data: bytes, source: str, encoding: str) -> tuple[str, Said, list[Note]]:
    """The text, its encoding's name, and what was doubtful."""
    if encoding:
        return _as_told(data, source, encoding), encoding, []
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE, codecs.BOM_UTF32_BE)):
        with suppress(UserError):
            return decode(data, source), "UTF-32" if b"\0\0" in data[:4] else "UTF-16", []
        raise UserError(said("damaged_text"), source)
    head = data[:4000].rstrip(b"\0")
    if _BINARY.search(head):
        with suppress(UnicodeError):
            text = data.decode("utf-16-be" if head[::2].count(0) > head[1::2].count(0) else "utf-16-le")
            if " " in text or "\n" in text:
                return text, "UTF-16", []
        if len(_BINARY.findall(head)) > len(head) / 50:
            raise UserError(said("is_binary"), source)
    try:
        return _mended(data.decode("utf-8-sig"))
    except UnicodeDecodeError:
        return _line_by_line(data.removeprefix(codecs.BOM_UTF8))


def _as_told(data: bytes, source: str, encoding: str) -> str:
    try:
        return data.decode(encoding)
    except UnicodeError as error:
        line = data.count(b"\n", 0, getattr(error, "start", 0)) + 1
        raise refusal("wrong_encoding", source, line, {"encoding": ""}, encoding=encoding) from None
    except (LookupError, ValueError):
        raise UserError(said("no_encoding", text=encoding)) from None


def _mended(text: str) -> tuple[str, Said, list[Note]]:
    """Undoes the damage of opening UTF-8 as Windows-1252 and saving it again: Ã© for é."""
    if _TWICE_ENCODED.search(text):
        with suppress(UnicodeError):
            once = text.translate(
                {ord(c): n for n in range(128, 160) if (c := bytes([n]).decode("cp1252", "ignore"))}
            )
            note = noted("note", "encoding_mended", None, {"encoding": "utf-8"})
            return once.encode("latin-1").decode(), said("as_twice_encoded"), [note]
    return text, "UTF-8", []


def _line_by_line(data: bytes) -> tuple[str, Said, list[Note]]:
    lines = data.splitlines(keepends=True)
    legacy = {number for number, line in enumerate(lines) if not _is_utf8(line)}
    encoding = _guess(b"".join(lines[number] for number in sorted(legacy)[:2000])[:_SAMPLE])
    text = "".join(
        line.decode(encoding if n in legacy else "utf-8", "replace") for n, line in enumerate(lines)
    )
    others = sum(not line.isascii() for line in lines) - len(legacy)
    first = min(legacy)
    word = re.search(r"\w{0,20}[^\0-\x7f]\w{0,20}", lines[first].decode(encoding, "replace"))
    note = noted(
        "note",
        "encoding_guessed",
        first + 1,
        {"encoding": ""},
        encoding=encoding,
        text=word[0] if word else "?",
    )
    return text, said("as_mixed_encodings", encoding=encoding, count=others) if others else encoding, [note]


def _is_utf8(line: bytes) -> bool:
    try:
        line.decode()
    except UnicodeDecodeError:
        return False
    return True


def _guess(sample: bytes) -> str:
    high = re.findall(rb"[\x80-\xff]+", sample)
    is_latin = sum(len(run) for run in high if len(run) > 2) < sum(map(len, high)) / 2
    for encoding, alphabets in _ALPHABETS.items() if is_latin else ():
        text = sample.decode(encoding, "replace")
        unusual = {letter for letter in _LOOSE_MARKS.sub("", text).lower() if not letter.isascii()}
        capital_inside = any(
            letter.isupper()
            for letter in re.findall(r"(?<=[a-z])[^\0-\x7f]|(?<=[A-Z])[^\0-\x7f](?=[a-z])", text)
        )
        if not capital_inside and any(unusual <= set(alphabet) for alphabet in alphabets):
            return encoding
    # Each of these Western letters is another language's elsewhere, but a list may well mix languages.
    if is_latin and set(_LOOSE_MARKS.sub("", sample.decode("cp1252", "replace")).lower()) <= set(
        "".join([*_WESTERN[:6], *map(chr, range(128)), "ø–—‘’"])
    ):
        return "windows-1252"

    import chardet  # slow to load, and most lists never need it

    with suppress(LookupError):
        encoding = (chardet.detect(sample)["encoding"] or "").lower()
        if "a\n".encode(encoding) == b"a\n" and not encoding.startswith(("utf", "ascii")):
            return encoding
    return "windows-1252"
