"""Brings the shipped boards' clues and forms up to date with their lists: python -m tools.make_boards

No word moves. A change of an answer or an English clue ends the console's choices in rooms that play it.
"""

from msgspec.structs import replace

from worldhost.games.crosswords.board import Board
from worldhost.games.crosswords.boardfile import read_board, write_board
from worldhost.games.crosswords.making.editing import reworded, table_of, table_of_rows
from worldhost.shipped import shipped
from worldhost.words.lists import find_list, load_list
from worldhost.words.reading import Hints, read_list

# No column holds the English clues, so none may be taken for them.
COLUMNS = Hints(
    columns="answer," + ",".join(f"answer:{code},clue:{code}" for code in ("de", "fr", "it", "es"))
)


def from_its_list(name: str) -> Board:
    path = shipped("boards")[name]
    board, table = read_board(path), table_of(load_list(find_list(name)))
    languages = path.with_name(f"{name}-languages.csv")
    translations = (
        {row.answer: row for row in table_of(read_list(languages, COLUMNS), "en").entries}
        if languages.exists()
        else {}
    )
    rows = (
        replace(row, clues=other.clues, translated=other.translated)
        if (other := translations.get(row.answer))
        else row
        for row in table.entries
    )
    found = reworded(board, table_of_rows(rows, title=board.title, credit=board.credit, language="en"))
    if found is None:
        raise SystemExit(f"A word of the board {name} is no longer in its list.")
    return found[0]


if __name__ == "__main__":
    for name, path in shipped("boards").items():
        write_board(from_its_list(name), path)
