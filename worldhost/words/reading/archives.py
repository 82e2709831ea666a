"""Workbooks, documents and Anki decks, which are ZIP files. Only the part with the list is unpacked."""

import io
import zipfile

from worldhost.errors import UserError
from worldhost.words.entries import said
from worldhost.words.reading import anki, documents, workbook
from worldhost.words.reading.sheet import MAX_UNPACKED, TOO_LARGE, Sheet


def archive_content(data: bytes, source: str, wanted_sheet: str) -> Sheet | str:
    """Its rows; or the text of a document that has no table."""
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            sizes = {part.filename: part.file_size for part in archive.infolist()}
            name = next(
                (name for name in (*anki.PARTS, "word/document.xml", "content.xml") if name in sizes), ""
            )
            # zipfile never unpacks more than a part's stated size.
            if (sizes[name] if name else sum(sizes.values())) > MAX_UNPACKED:
                raise UserError(TOO_LARGE, source)
            content = archive.open(name).read(MAX_UNPACKED) if name else b""
    except UserError:
        raise
    except Exception:  # zipfile lets through whatever its decompressors raise
        raise UserError(said("damaged_archive"), source) from None
    if name in anki.PARTS:
        return anki.deck_sheet(content, source)
    if name:
        return documents.document_content(content, source, wanted_sheet)
    if any(name.startswith("xl/") for name in sizes):
        return workbook.workbook_sheet(data, source, wanted_sheet)
    if "Index/Document.iwa" in sizes:
        raise UserError(said("is_iwork"), source)
    raise UserError(said("is_zip"), source)
