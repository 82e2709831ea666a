"""Small documents and decks, built as their programs build them."""

import io
import json
import sqlite3
import sys
import zipfile
from contextlib import closing
from pathlib import Path

if sys.version_info >= (3, 14):
    from compression import zstd
else:
    from backports import zstd

XLS = Path(__file__).parent / "files" / "small.xls"
NUMBERING = (
    '<w:numbering><w:abstractNum w:abstractNumId="0"><w:lvl w:ilvl="0"><w:numFmt w:val="decimal"/></w:lvl>'
    '<w:lvl w:ilvl="1"><w:numFmt w:val="lowerLetter"/></w:lvl></w:abstractNum>'
    '<w:num w:numId="1"><w:abstractNumId w:val="0"/></w:num>'
    '<w:num w:numId="2"><w:abstractNumId w:val="0"/></w:num></w:numbering>'
)


def archive(parts):
    with zipfile.ZipFile(data := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as file:
        for name, content in parts.items():
            file.writestr(name, content)
    return data.getvalue()


def docx_xml(paragraphs=(), rows=()):
    """A paragraph is its text; or its list, its level and its text. A cell may have several lines."""

    def paragraph(text):
        listed = ""
        if isinstance(text, tuple):
            name, level, text = text
            listed = f'<w:numPr><w:ilvl w:val="{level}"/><w:numId w:val="{name}"/></w:numPr>'
        runs = "<w:r><w:tab/></w:r>".join(f"<w:r><w:t>{part}</w:t></w:r>" for part in text.split("\t"))
        old = "<w:del><w:r><w:delText>old</w:delText></w:r></w:del>"
        return f"<w:p><w:pPr>{listed}<w:tabs><w:tab/></w:tabs></w:pPr>{old}{runs}</w:p>"

    def cell(text):
        return f"<w:tc>{''.join(map(paragraph, text.splitlines()))}</w:tc>"

    cells = ("".join(map(cell, row)) for row in rows)
    table = "".join(f"<w:tr>{row}</w:tr>" for row in cells)
    text = "".join(map(paragraph, paragraphs))
    return f"<w:document><w:body>{text}<w:tbl>{table}</w:tbl></w:body></w:document>"


def ods_xml(rows, repeated=1):
    def cell(text):
        note = "<office:annotation><text:p>A comment</text:p></office:annotation>"
        return f"<table:table-cell>{note}<text:p>{text.replace(' ', '<text:s/>')}</text:p></table:table-cell>"

    empty = '<table:table-cell table:number-columns-repeated="16000"/>'
    row = '<table:table-row table:number-rows-repeated="{}">{}</table:table-row>'.format
    lines = "".join(row(repeated, "".join(map(cell, cells)) + empty) for cells in rows) + row(1048000, empty)
    return f'<office:spreadsheet><table:table table:name="Words">{lines}</table:table></office:spreadsheet>'


def collection(kinds, notes, new=False, more=""):
    """`kinds` has each kind of note's fields."""
    with closing(sqlite3.connect(":memory:")) as db:
        db.create_collation("unicase", lambda a, b: (a > b) - (a < b))
        db.execute("CREATE TABLE notes (id integer PRIMARY KEY, mid integer, flds text)")
        db.executemany(
            "INSERT INTO notes VALUES (NULL, ?, ?)", [(kind, "\x1f".join(each)) for kind, *each in notes]
        )
        if new:
            db.execute("CREATE TABLE fields (ntid, ord, name text COLLATE unicase, PRIMARY KEY (ntid, ord))")
            db.executemany(
                "INSERT INTO fields VALUES (?, ?, ?)",
                [(k, n, name) for k in kinds for n, name in enumerate(kinds[k])],
            )
        else:
            db.execute("CREATE TABLE col (models text)")
            models = {kind: {"flds": [{"name": name} for name in names]} for kind, names in kinds.items()}
            db.execute("INSERT INTO col VALUES (?)", (json.dumps(models),))
        db.executescript(more)
        data = db.serialize()
    return zstd.compress(data[:18] + b"\2\2" + data[20:]) if new else data
