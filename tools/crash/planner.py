"""Keeps changing an evening's games in the console, and looks for each confirmed change after a restart."""

import asyncio

import aiohttp

from worldhost.games.registry import DEFAULT_GAME, load_game, shipped_boards
from worldhost.site.handling import KEY_HEADER

_REST_SECONDS = 0.2


class Planner:
    """Each change skips the next game and adds one on another board, so the evening keeps its length."""

    def __init__(self, room, settings, address, key, rng):
        self.faults = []
        self.changes = self.restarts_checked = 0
        self._room, self._address, self._key, self._rng = f"rooms/{room}", address, key, rng
        self._settings = {name: str(value) for name, value in settings.items()}
        game = load_game(DEFAULT_GAME)
        self._titles = {name: game.read_board(path).title for name, path in shipped_boards(game).items()}
        self._possible = []  # the confirmed boards, and those seen or asked for since, which may not be saved
        self._boards, self._begun = [], 0
        self._begun_when_confirmed = 0
        self._is_at_work = self._has_changed_under_way = False

    def clients(self):
        return [self._run()]

    def is_ready(self):
        return self._is_at_work and self._has_changed_under_way

    def is_cut_off(self):
        return not self._is_at_work

    def summary(self):
        return f"{self.changes} confirmed changes of plan, looked for after {self.restarts_checked} restarts"

    def check(self, _stopped_at):
        """The plan is checked through the console, at the next start."""

    async def _run(self):
        options = {"base_url": f"{self._address}console/api/", "headers": {KEY_HEADER: self._key}}
        async with aiohttp.ClientSession(**options) as api:
            while True:
                try:
                    await self._change(api, await self._look(api))
                except aiohttp.ClientError:
                    self._is_at_work = False
                await asyncio.sleep(_REST_SECONDS)

    async def _look(self, api):
        """The evening's mark, with which a change is refused if another game has begun since."""
        async with api.get(self._room, raise_for_status=True) as response:
            evening = (await response.json())["evening"]
        items = evening["items"]
        boards = [next(name for name, title in self._titles.items() if title in i["title"]) for i in items]
        begun = sum(each["state"] != "coming" for each in items)
        if begun < self._begun >= len(boards) - 1:  # the evening is over; a game may pass between two looks
            self._begun_when_confirmed = 0
        elif self._possible:
            self.restarts_checked += not self._is_at_work
            if boards not in self._possible or begun < self._begun_when_confirmed:
                self.faults.append("a change of plan that the console confirmed is lost")
        self._possible.append(boards)
        self._boards, self._begun, self._is_at_work = boards, begun, True
        return evening["seen"]

    async def _change(self, api, seen):
        boards = self._boards
        if self._begun == len(boards):
            return
        board = self._rng.choice([name for name in self._titles if name != boards[-1]])
        changed = [*boards[: self._begun], *boards[self._begun + 1 :], board]
        self._possible.append(changed)
        added = {"game": DEFAULT_GAME, "board": board, "settings": self._settings}
        async with api.post(f"{self._room}/evening", json={"seen": seen, "skip": 0, "add": [added]}) as reply:
            if not reply.ok:
                self._possible.pop()
                return
        self._possible, self._begun_when_confirmed = [changed], self._begun
        self._has_changed_under_way |= self._begun > 0
        self.changes += 1
