"""Workbooks, documents and Anki decks, which are ZIP files. Only the part with the list is unpacked."""

import io
import re
import zipfile

from worldhost.errors import UserError
from worldhost.words.entries import said
from worldhost.words.reading import anki, documents, workbook
from worldhost.words.reading.numbering import Numbering
from worldhost.words.reading.sheet import MAX_UNPACKED, TOO_LARGE, Sheet, if_damaged

_NUMBERING = "word/numbering.xml"
_MAX_NUMBERING = 5 * 2**20


def archive_content(data: bytes, source: str, wanted_sheet: str) -> Sheet | documents.Document:
    """The rows of a workbook or deck, or a document's text and tables."""
    with if_damaged("damaged_archive", source), zipfile.ZipFile(io.BytesIO(data)) as archive:
        sizes = {part.filename: part.file_size for part in archive.infolist()}
        # Word on the web has written document2.xml and document22.xml.
        word = sorted(name for name in sizes if re.fullmatch(r"word/document\d*\.xml", name))
        name = next((name for name in (*anki.PARTS, *word, "content.xml") if name in sizes), "")
        # zipfile never unpacks more than a part's stated size.
        if (sizes[name] if name else sum(sizes.values())) > MAX_UNPACKED:
            raise UserError(TOO_LARGE, source)
        content = archive.open(name).read(MAX_UNPACKED) if name else b""
        lists = archive.open(_NUMBERING).read(_MAX_NUMBERING) if _NUMBERING in sizes else b""
    if name in anki.PARTS:
        return anki.deck_sheet(content, source)
    if name:
        return documents.document_content(
            content, Numbering(lists.decode(errors="replace")), source, wanted_sheet
        )
    if any(name.startswith("xl/") for name in sizes):
        return workbook.workbook_sheet(data, source, wanted_sheet)
    if "Index/Document.iwa" in sizes:
        raise UserError(said("is_iwork"), source)
    raise UserError(said("is_zip"), source)
