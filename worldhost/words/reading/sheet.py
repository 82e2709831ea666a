"""What every reader produces: rows of cells, before it is known which are answers. And the limits."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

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
ANSWER_AND_CLUE = ["answer", "clue"]  # the names of the columns, where a format leaves no doubt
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

    @property
    def names_columns(self) -> bool:
        return bool(self.columns or self.answer_column or self.clue_column)


class SheetRow(Struct, gc=False):
    line: int | None
    cells: list[str]
    after_gap: bool = False  # an empty row stands above it

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""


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


def counts_rows(texts: Sequence[str]) -> bool:
    """Whether a column's cells are 1, 2, 3 and so on."""
    return all(text == str(number) for number, text in enumerate(texts, 1))


@contextmanager
def if_damaged(key: str, source: str) -> Iterator[None]:
    """Refuse with this message whatever a library lets through from a damaged file."""
    try:
        yield
    except UserError:
        raise
    except Exception:
        raise UserError(said(key), source) from None


def check_row_count(count: int, source: str) -> None:
    if count > MAX_ROWS:
        raise UserError(said("over_entries", most=MAX_ROWS), source)
