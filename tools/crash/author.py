"""Keeps editing boards in the studio, and holds what was confirmed against the library after a kill."""

import asyncio
import itertools
import re

import aiohttp

from tests.site.studio.working import Editor
from tests.support.calls import done
from worldhost.errors import UserError
from worldhost.site.handling import KEY_HEADER
from worldhost.site.studio.library import Library

_ANSWERS = ("gondola", "Rialto", "lagoon", "Lido")
_EDITS_TO_A_BOARD = 40
_REST_SECONDS = 0.02


class Author:
    """Each edit writes its own number into every clue, and into a row that is in the draft alone."""

    def __init__(self, title, address, key, data):
        self.faults = []
        self.edits = 0
        self._title, self._address, self._key, self._data = title, address, key, data
        self._confirmed = {}  # the latest edit of each board
        self._numbers = itertools.count(1)
        self._editor = None
        self._is_at_work = False

    def clients(self):
        return [self._run()]

    def is_ready(self):
        return self._is_at_work

    def is_cut_off(self):
        return not self._is_at_work

    def summary(self):
        return f"{self.edits} confirmed edits of {len(self._confirmed)} boards"

    def check(self, _stopped_at):
        library = Library(self._data)
        for id in {each.id for each in library.listed() if self._title in each.id} | {*self._confirmed}:
            try:
                draft = library.read(id)
            except UserError as error:
                self.faults.append(f"a board is gone or half-written: {error}")
                continue
            on_wall = [_number(word.clue) for word in draft.wall.words] if draft.wall else []
            if len(on_wall) != len(_ANSWERS) or len(set(on_wall)) > 1:
                self.faults.append("a board is gone or half-written: its wall is not of one edit")
            in_table = [_number(row.clue) for row in draft.content.rows]
            if min(on_wall + in_table, default=0) < self._confirmed.get(id, 0):
                self.faults.append("an edit that the studio confirmed is lost")

    async def _run(self):
        options = {"base_url": f"{self._address}console/api/", "headers": {KEY_HEADER: self._key}}
        async with aiohttp.ClientSession(**options) as api:
            self._editor = await (await Editor.new(api, _rows(0)[:-1], title=self._title)).lay()
            while True:
                try:
                    await self._edit(api)
                except aiohttp.ClientError:
                    self._is_at_work = False
                except AssertionError as refusal:
                    self.faults.append(f"the studio refused an edit: {refusal}")
                    self._is_at_work = True  # so that the round goes on to its report
                await asyncio.sleep(_REST_SECONDS)

    async def _edit(self, api):
        if not self._is_at_work:
            await self._editor.look()
        await self._editor.save(rows=_rows(number := next(self._numbers)))
        self._confirmed[self._editor.id], self._is_at_work = number, True
        self.edits += 1
        if self.edits % _EDITS_TO_A_BOARD == 0:
            copy = (await done(api.post(f"{self._editor.path}/copy")))["id"]
            self._confirmed[copy] = number
            self._editor = await Editor(api, copy).look()
            await self._editor.save(title=self._title)


def _rows(number):
    return [
        {"id": answer, "answer": answer, "clue": f"{answer[::-1]}, edit {number}"}
        for answer in (*_ANSWERS, "")
    ]


def _number(clue):
    found = re.search(r"edit (\d+)$", clue)
    return int(found[1]) if found else 0
