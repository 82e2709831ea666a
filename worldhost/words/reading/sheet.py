"""What every reader produces: rows of cells, before it is known which are answers. And the limits."""

from msgspec import Struct

from worldhost.errors import UserError
from worldhost.words.entries import ListError, Note, Said, said

MAX_BYTES = 20 * 2**20
MAX_LINES = 1_000_000
MAX_ROWS = 200_000
MAX_COLUMNS = 50  # any further ones are not looked at
MAX_VALUES = 1_500_000  # in JSON or YAML, keys and aliases included
MAX_UNPACKED = 60 * 2**20  # of a workbook, a document or a deck
TOO_LARGE = said("over_unpacked", most=MAX_UNPACKED // 2**20)

FORMS = "\x1f"  # in a cell, between several values: all count as answers, but only the first as a clue
GAP = "_____"  # in a clue, where the answer stood


class Hints(Struct, frozen=True, kw_only=True):
    """What the author says about a list. Whatever is left empty is detected."""

    answer_column: str = ""  # a number from 1, a spreadsheet's letter, or a header's name
    clue_column: str = ""
    encoding: str = ""
    sheet: str = ""  # a name, or a number from 1
    separator: str = ""
    header: bool | None = None
    language: str = ""  # of the answers; it picks the columns of a list that has several languages
    # What each column holds, with commas between: answer, clue, also, clue:de, answer:de, or - for nothing.
    columns: str = ""


class SheetRow(Struct, gc=False):
    line: int | None
    cells: list[str]
    after_gap: bool = False  # an empty row stands above it


class Sheet(Struct, kw_only=True):
    form: Said  # such as "separated by commas"
    rows: list[SheetRow]  # none is empty
    names: list[str] | None = None  # of the columns; None if a header may still be among the rows
    separator: str = ""  # if it may also stand unquoted inside a clue
    not_text: frozenset[int] = frozenset()  # columns that are known to hold neither answers nor clues
    html: bool = True
    title: str = ""
    credit: str = ""
    language: str = ""
    notes: list[Note] = []
    evidence: float = 1.0  # from 0 to 1: how much of the file this explains, and by how telling a mark
    is_certain: bool = False  # its evidence stands, whatever its entries look like
    refusal: ListError | None = None  # why, read in this way, the file is no list

    @classmethod
    def refusing(cls, refusal: ListError, evidence: float) -> "Sheet":
        return cls(form="", rows=[], refusal=refusal, evidence=evidence)


def share_among_prose(rows: int, paragraphs: int) -> float:
    """The evidence for a page's tables, given the paragraphs around them."""
    return rows / (rows + 0.3 * paragraphs) if rows else 0.0


def check_row_count(count: int, source: str) -> None:
    if count > MAX_ROWS:
        raise UserError(said("over_entries", most=MAX_ROWS), source)
