"""Plain text as rows: CSV and its kin, Anki and Quizlet exports, "answer: clue" lines, Markdown tables."""

import re
from collections.abc import Iterable, Iterator
from pathlib import PurePath

from msgspec.structs import replace

from worldhost.words.entries import Note, both, noted, said
from worldhost.words.reading import separators, unseparated
from worldhost.words.reading.headers import meaning_of
from worldhost.words.reading.markup import without_markdown
from worldhost.words.reading.sheet import MAX_COLUMNS, Sheet, SheetRow, check_row_count, share_among_prose

_AT_SPACE = 0.6  # as evidence: any line has a first space
_BY_NAME = {name: separator for separator, name in separators.NAMES.items()} | {"\\t": "\t"}
_ANKI = re.compile(
    r"#(separator|html|tags|columns|deck|notetype|if matches|(?:guid|notetype|deck|tags) column):(.*)"
)
_EXCEL = re.compile(r'"?sep=(.)"?[,;\t]*', re.IGNORECASE)
_COMMENT = re.compile(r"(?m)^ *+(?:#++(?: (?![,;|])|$)|//).*")
_TOP_COMMENT = re.compile(r"#[^\d,;|\t ]|%|<!--")
_BULLET = re.compile(r"(?m)^ *+(?:[-*•+]|\d{1,6}[.)])[ \t]++(?![,;|])")
_RULE = re.compile(r"(?m)^ *+\|? *+:?-++:? *+(?:[|+] *+:?-++:? *+)++\|? *+$")
_PIPE = re.compile(r"(?<!\\)\|")
_ORNAMENT = re.compile(r"[-=_*~`\s]*")


def text_sheets(text: str, source: str, separator: str) -> Iterator[Sheet]:
    """The text in each layout that it may have. The last is the plainest, and there always is one."""
    if not separator and _RULE.search(text[:20_000]):
        yield _markdown(text, source)
        return
    text, settings, comments = _without_top(text)
    text, more = _COMMENT.subn("", text)
    told = separator or settings.get("separator", "")
    separator = _BY_NAME.get(told.lower(), told)
    top = [line for line in text[:20_000].split("\n") if line.strip()]
    if sum(bool(_BULLET.match(line)) for line in top) > 0.4 * len(top):
        text = without_markdown(_BULLET.sub("", text))
    title = comments[0] if comments and len(comments[0]) <= 60 else ""
    if not separator:
        separator = separators.find_separator(
            text, PurePath(source).suffix.lower() in (".csv", ".tsv", ".tab")
        )
        head = _lines(text[:30_000].rpartition("\n")[0] or text if len(text) > 30_000 else text, source)
        if sheet := _cards(text, source) or _one_line(head, separator, source):
            yield sheet
            if len(head) == 1:
                return
        for layout in (unseparated.records, unseparated.alternating):
            if layout(head) and (sheet := layout(_lines(text, source))):
                yield replace(sheet, title=title)
        if _is_unseparated([row.cells[0] for row in head], separator):
            rows = [
                SheetRow(row.line, [_unquoted(row.cells[0])], row.after_gap) for row in _lines(text, source)
            ]
            yield replace(unseparated.bare_sheet(rows, source), title=title)
            return
    rows = _rows(separators.split(text, separator), source)
    form = said("as_separated", name=separators.NAMES.get(separator, ""), separator=separator)
    if count := more + len(comments):
        form = both(form, said("as_comments", count=count))
    yield Sheet(
        form=said("as_anki_export", how=form) if "html" in settings else form,
        rows=rows,
        names=settings["columns"].split(separator) if "columns" in settings else None,
        separator="" if separator == "\t" else separator,
        not_text=frozenset(
            int(value) - 1 for key, value in settings.items() if key.endswith(" column") and value.isdecimal()
        ),
        html=settings.get("html") != "false",
        title=title,
        notes=[] if settings else _swallowed(rows, separator),
        evidence=_AT_SPACE if separator == separators.SPACE and not told else 1.0,
        is_certain=bool(told),
    )


def _lines(text: str, source: str) -> list[SheetRow]:
    return _rows(((n, [line]) for n, line in enumerate(text.split("\n"), 1)), source)


def _one_line(rows: list[SheetRow], separator: str, source: str) -> Sheet | None:
    if len(rows) != 1 or separator not in ",;" or len(words := rows[0].cells[0].split(separator)) <= 4:
        return None
    check_row_count(len(words), source)
    if any(len(word.split()) > 2 for word in words) or sum(map(bool, map(meaning_of, words))) > 1:
        return None
    return Sheet(
        form=said("as_one_line"), rows=[SheetRow(rows[0].line, [word]) for word in words if word.strip()]
    )


def _is_unseparated(lines: list[str], separator: str) -> bool:
    if separator == separators.SPACE:
        return not unseparated.begins_with_answers(lines)
    # A spelling list may have a heading with a colon, or a name with a comma.
    return sum(separators.is_in(separator, line) for line in lines) < len(lines) / 4


def _unquoted(line: str) -> str:
    line = line.strip()
    return line[1:-1].replace('""', '"') if line[:1] == '"' == line[-1:] and line.strip('" ') else line


def _without_top(text: str) -> tuple[str, dict[str, str], list[str]]:
    """Takes out the settings and comments above the list. Their lines stay, empty, to keep the numbers."""
    lines = text.split("\n", 200)
    settings, comments = {}, []
    for number, line in enumerate(lines[:200]):
        if found := _ANKI.match(line):
            settings[found[1]] = found[2].strip(" ")[: 2000 if found[1] == "columns" else 9]
        elif found := _EXCEL.fullmatch(line):
            settings["separator"] = found[1]
        elif _COMMENT.match(line) or _TOP_COMMENT.match(line):
            comment = line.strip("#/%<!->,;\t ")
            cells = re.split(r"[,;|\t]", comment)
            if len(cells) > 1 and all(map(meaning_of, cells)):
                lines[number] = comment  # a header that is written as a comment
                break
            if comment:
                comments.append(re.sub(r"(?i)^title: *", "", comment))
        elif line.strip():
            break
        lines[number] = ""
    return "\n".join(lines), settings, comments


def _rows(split: Iterable[tuple[int, list[str]]], source: str) -> list[SheetRow]:
    rows: list[SheetRow] = []
    after_gap = False
    for line, cells in split:
        if _ORNAMENT.fullmatch("".join(cells)):
            after_gap = True
        else:
            rows.append(SheetRow(line, cells, after_gap))
            check_row_count(len(rows), source)
            after_gap = False
    return rows


def _swallowed(rows: Iterable[SheetRow], separator: str) -> list[Note]:
    """Two stray quotes are valid CSV, and make one clue of all the entries between them."""
    entry_like = re.compile(rf"\n[^\n]{{1,30}}{re.escape(separator)}\S")
    return [
        noted("warning", "stray_quote", row.line, text=found[0][1:] + "...")
        for row in rows
        for cell in row.cells
        if "\n" in cell and (found := entry_like.search(cell))
    ]


def _cards(text: str, source: str) -> Sheet | None:
    """Quizlet's other layouts: all cards on one line, or a card's two sides on two lines."""
    body = text.strip()
    first = text.count("\n", 0, text.find(body[:1])) + 1
    if "\n" not in body and body.count(";") > 1:
        check_row_count(body.count(";"), source)
        cards = body.rstrip(";").replace(";", "\n")
        separator = separators.find_separator(cards, True)
        if separator != separators.SPACE:
            rows = _rows(((first, cells) for _, cells in separators.split(cards, separator)), source)
            return Sheet(form=said("as_cards"), rows=rows, separator=separator.strip("\t"))
    blocks = [block.strip().split("\n") for block in re.split(r"\n\s*\n", body[:20_000])][:50]
    two_lines = len(blocks) > 1 and all(len(block) == 2 for block in blocks)
    if two_lines and not any(
        re.search(r"[,;:|\t]|--| - ", block[0]) or len(block[0]) > 30 for block in blocks[:3]
    ):
        rows = []
        for row in _lines(text, source):
            if rows and not row.after_gap:
                rows[-1].cells += row.cells
            else:
                rows.append(row)
        return Sheet(form=said("as_sides"), rows=rows, separator=" ", evidence=unseparated.BY_PATTERN)
    return None


def _markdown(text: str, source: str) -> Sheet:
    """All tables of the page. The prose around them is no entry, and a first heading is the title."""
    lines = text.split("\n")
    rows: list[SheetRow] = []
    inside = False
    for number, line in enumerate(lines, 1):
        if _RULE.match(line):
            inside = True
            if not rows and number > 1:  # the first table's header; those of later tables are passed over
                rows.append(SheetRow(number - 1, _cells(lines[number - 2])))
        elif "|" not in line:
            inside = inside and not line.strip()
        elif (inside or line.lstrip().startswith("|")) and not _RULE.match(
            "".join(lines[number : number + 1])
        ):
            rows.append(SheetRow(number, _cells(line)))
            check_row_count(len(rows), source)
    names = rows.pop(0).cells if rows else []
    heading = re.match(r"\s*#+ +(.*)", text)
    return Sheet(
        form=said("as_markdown"),
        rows=[row for row in rows if any(row.cells)],
        names=names,
        title=without_markdown(heading[1]) if heading else "",
        evidence=share_among_prose(len(rows), sum(bool(line.strip()) and "|" not in line for line in lines)),
    )


def _cells(line: str) -> list[str]:
    cells = _PIPE.split(line.strip().removeprefix("|").removesuffix("|"), maxsplit=MAX_COLUMNS)
    return [without_markdown(cell.strip()) for cell in cells]
