"""Tells which encoding a text file has."""

from contextlib import suppress

UTF8 = "utf-8-sig"  # with or without a byte order mark
_ASCII = bytes(range(1, 128))
_CONTEXT = 500  # bytes before the first accent, which tell the language
# No editor of today saves these, and a few Western accents are easily taken for them.
_DISUSED = ("iso8859-3", "iso8859-4", "iso8859-10", "iso8859-14")


def encoding_of(data: bytes) -> str | None:
    """The name of the likeliest encoding, or None for what is not text."""
    # Nearly every file is UTF-8, and loading chardet would add a fifth of a second to each start.
    if b"\0" not in data.rstrip(b"\0"):  # UTF-16 can pass for UTF-8, but for its zeros
        with suppress(UnicodeDecodeError):
            data.decode()
            return UTF8

    import chardet

    # Its statistics come from the first pages, and a long list's first accent may come later.
    first = len(data) - len(data.lstrip(_ASCII))
    sample = data[max(0, first - _CONTEXT) :]
    found = chardet.detect(sample, max_bytes=len(sample), prefer_superset=True, exclude_encodings=_DISUSED)
    return found["encoding"]


def is_unicode(encoding: str) -> bool:
    """Whether it is a form of Unicode. Any other encoding is only a guess."""
    return encoding.lower().startswith("utf")


def unicode_text(data: bytes) -> str:
    """Decodes Unicode in any form that an editor saves. Raises UnicodeDecodeError for a legacy code page."""
    encoding = encoding_of(data)
    return data.decode(encoding if encoding and is_unicode(encoding) else UTF8)
