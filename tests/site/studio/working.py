"""The studio's calls, as its page makes them."""

import io

from PIL import Image

from tests.support.calls import done
from worldhost.games.crosswords.boardfile import read_board

WORDS = "gondola: A slim boat\nRialto: A stone bridge\nlagoon: Shallow water\nLido: A beach\n"
ROWS = [
    {"id": str(n), "answer": line.split(": ")[0], "clue": line.split(": ")[1]}
    for n, line in enumerate(WORDS.splitlines())
]


def png(colour):
    Image.new("RGB", (300, 200), colour).save(file := io.BytesIO(), "PNG")
    return file.getvalue()


def stored(daemon, id):
    return read_board(daemon.data.boards / f"{id}.yaml")


def places(board):
    return [(word.question, word.start, word.direction) for word in board.words], [
        pair.cubes for pair in board.pictures
    ]


class Editor:
    def __init__(self, api, id):
        self.api, self.id, self.path = api, id, f"studio/boards/{id}"

    @classmethod
    async def new(cls, api, rows=ROWS, **content):
        made = await done(api.post("studio/boards", json={"rows": rows, **content}))
        return await cls(api, made["id"]).look()

    async def look(self):
        self.view = await done(self.api.get(self.path))
        return self

    def saving(self, row=None, **change):
        content = self.view["content"]
        if row is not None:
            change = {"rows": [each | change if each["id"] == str(row) else each for each in content["rows"]]}
        return self.api.post(self.path, json={"revision": self.view["revision"], "content": content | change})

    async def save(self, row=None, **change):
        self.view = await done(self.saving(row, **change))
        return self.view

    async def lay(self):
        self.view = await done(self.api.post(f"{self.path}/lay", json={"revision": self.view["revision"]}))
        return self
