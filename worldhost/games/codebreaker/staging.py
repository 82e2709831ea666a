"""Stands a game of Code Breaker on the stage (rule C7).

The code is at the top, and one's own row beneath it. Guesses come in at the bottom, at eye level, and rise.
"""

import math
from collections.abc import Iterator

from msgspec import structs

from worldhost.games.codebreaker import facts
from worldhost.games.codebreaker.rounds import DAEMONS_PUZZLE
from worldhost.games.codebreaker.state import GuessRow
from worldhost.games.codebreaker.views import ROWS_IN_VIEW, CodeBreakerPrivate, CodeBreakerPublic
from worldhost.games.table import layout
from worldhost.games.table.common_props import button, plate
from worldhost.games.table.dressing import Dressing
from worldhost.games.table.game import Show, Staging
from worldhost.games.table.layout import Place
from worldhost.games.table.memo import memo
from worldhost.games.table.scoreboard import FREE_PANEL, PANELS, Panel
from worldhost.stage.bulletin import Card, Section
from worldhost.stage.hud import Personal, Wait
from worldhost.stage.props import Face, Group, Prop
from worldhost.stage.scene import Area, Scene
from worldhost.text.wording import Phrase, Wording, phrase

SIGNS = ("sign_guess", "sign_marks", "sign_win", "sign_master")
_ROW_COUNTS = (6, 9, 12, ROWS_IN_VIEW)  # the rows shrink in a few steps, so that they seldom all change
_MARKS = {  # light and dark, so that they differ for the colour-blind too
    "C": (Face(PANELS["green"], mark="✓"), "mark_correct"),
    "W": (Face("#8a2a33", ink="#ffffff", mark="✗"), "mark_wrong"),
}
_TEXT_SCALE = 0.42
_DEPTH = 0.6


class CodeBreakerStaging(Staging[CodeBreakerPublic, CodeBreakerPrivate]):
    def __init__(self, scene: Scene, words: Wording) -> None:
        self._scene, self._palette, self._words = scene, scene.palette, words
        self._dressing = Dressing(scene, words, SIGNS, secret=["!code"])
        self._code_area, self._draft_area, _, self._rows_area, _ = layout.down(
            scene.areas.main, (2, 2, 0.4, 12.6, 1)
        )
        self._length_area, self._symbols_area, self._false_area = layout.down(scene.areas.side, (1, 3, 1))
        self._row = memo(self._build_row, 2 * ROWS_IN_VIEW)
        self._draft = memo(self._build_draft, 64)

    def show(self, public: CodeBreakerPublic) -> Show:
        words, table, length = self._words, public.table, (public.puzzle or DAEMONS_PUZZLE).length
        code_area, rows_area = self._code_area, self._rows_area
        if table.over:
            code_area, rows_area, _ = layout.down(self._dressing.main(table), (1.5, 7.7, 1))
        symbols = list(self._symbols(public))
        master, *notices = self._notices(public)
        newest = tuple(f"row 1 place {place}" for place in range(1, length + 1))
        groups = [
            *([self._symbols_group(len(symbols))] if symbols else []),
            *([Group("rows", words("group_rows"), length + 2, newest)] if public.rows else []),
            Group("code", words(_code_title(public)), length),
            Group("round", words("group_round")),
        ]
        shown = (("code", public.shown_code or not public.rows), ("rows", public.rows))
        code, rows = self._code(public, length, code_area), self._rows(public, length, rows_area)
        return self._dressing.show(
            table,
            [*code, *rows, *symbols, *notices],
            groups,
            title=words("title"),
            clock=words("clock_guesses", count=public.row_count) if public.puzzle else words("clock_idle"),
            status=status_of(public),
            seats=0,
            panels={public.master: Panel("yellow", "♛", words("mark_master"))} if public.master else {},
            aside=[master],
            main=tuple(group for group, is_shown in shown if is_shown),
            sections=[] if table.over else [self._fresh(public), self._marks(public)],
            turn=public.master,
            turn_name=public.master_name,
            honours=public.honours,
            deadline=public.deadline,
        )

    def personal(self, private: CodeBreakerPrivate) -> Personal:
        words, you, around, puzzle = self._words, private.you, self._dressing.furniture, private.puzzle
        start = "button_next_game" if you.over else "button_daemons_code"
        buttons = around.offer(
            (start, "!start", private.may_start and not you.paused),
            ("button_pass", "!pass", private.may_pass and not you.paused),
            ("button_mark", "!mark", private.must_mark and not you.paused),
            ("button_hint", "!hint", private.hints and private.length > 0),
            ("button_rows", "!rows", private.earlier_rows),
            ("button_takeover", "!takeover", you.host and bool(private.master_name) and not you.paused),
        )
        buttons += around.buttons(structs.replace(you, may_start=False), seats=False)
        key = _prompt(private)
        prompt = words(key, length=private.length, name=private.master_name)
        if not (private.length and puzzle):
            notes = (words("your_code", code="".join(private.code)),) if private.code else ()
            your_move = key in ("prompt_mark", "prompt_code", "prompt_alone")
            return self._dressing.personal(you, prompt, your_move, notes=notes, buttons=buttons)
        wait = None
        if key == "prompt_guessed_last":
            after = words(_prompt(structs.replace(private, guessed_last=False)), length=private.length)
            wait = Wait(private.again_at, words("prompt_guess_again_in", time="%s"), after)
        return self._dressing.personal(
            you,
            prompt,
            wait=wait,
            notes=() if puzzle.false is None else (words("notice_false", count=puzzle.false),),
            buttons=buttons,
            glow=("send",) if key == "prompt_send" else (),
            props=self._draft(private.length, private.draft),
            groups=(
                Group("draft", words("group_draft"), private.length + 1),
                self._symbols_group(len(puzzle.symbols)),
            ),
        )

    def _symbols_group(self, count: int) -> Group:
        return Group("symbols", self._words("group_symbols"), layout.flat_columns(count))

    def _fresh(self, public: CodeBreakerPublic) -> Section:
        words, puzzle = self._words, public.puzzle
        title = (
            words("notice_round", round=public.round, rounds=public.rounds)
            if public.rounds
            else words("group_round")
        )
        if public.phase != "guess" or puzzle is None:
            return Section("fresh", title, () if public.rows else (Card(words("lobby_hint")),))
        detail = "" if puzzle.false is None else words("notice_false", count=puzzle.false)
        text = words("puzzle", length=puzzle.length, symbols=" ".join(puzzle.symbols))
        return Section("fresh", title, (Card(text, detail=detail),))

    def _marks(self, public: CodeBreakerPublic) -> Section:
        cards = (
            Card(self._words(f"{key}_means"), face.mark, colour=face.colour) for face, key in _MARKS.values()
        )
        return Section("marks", self._words("section_marks"), tuple(cards) if public.phase == "guess" else ())

    def _code(self, public: CodeBreakerPublic, length: int, area: Area) -> Iterator[Prop]:
        words, palette = self._words, self._palette
        name, *cubes, _ = _places(area, length)
        yield Prop("code", *name, self._plate(words(_code_title(public))))
        for index, place in enumerate(cubes):
            face, symbol = Face(palette.sign, "?", palette.accent), words("hidden")
            if public.shown_code:
                symbol = public.shown_code[index]
                face = Face(palette.accent, symbol, palette.ink)
            label = words("place_label", place=index + 1, symbol=symbol)
            yield Prop(f"code {index + 1}", *place, face, label, "code", 0, index, motion="turn")

    def _rows(self, public: CodeBreakerPublic, length: int, area: Area) -> Iterator[Prop]:
        count = next(count for count in _ROW_COUNTS if count >= len(public.rows))
        for age in range(count):
            row = public.rows[-1 - age] if age < len(public.rows) else None
            number, line = (public.row_count - age, len(public.rows) - 1 - age) if row else (0, 0)
            yield from self._row(area, age, count, length, row, number, line)

    def _build_row(
        self, area: Area, age: int, count: int, length: int, row: GuessRow | None, number: int, line: int
    ) -> list[Prop]:
        """`age` is 0 for the newest. `line` is its place in a flat view, which has the oldest first."""
        words, id = self._words, f"row {age + 1}"
        name, *cubes, tally = _places(layout.down(area, [1] * count)[-1 - age], length)
        if row is None:
            free = [Prop(f"{id} place {n}", *place, Face(FREE_PANEL)) for n, place in enumerate(cubes, 1)]
            return [Prop(id, *name, self._plate("")), *free, Prop(f"{id} tally", *tally, self._plate(""))]
        scale = _TEXT_SCALE if count < 10 else 0.62
        label = words.written(facts.in_words(row)).replace("///", " ").strip()
        props = [Prop(id, *name, self._plate(f"{number}. {row.name}", scale), label, "rows", line)]
        for n, (place, symbol) in enumerate(zip(cubes, row.guess, strict=True), 1):
            face, label = Face(self._palette.cube, symbol, self._palette.ink), symbol
            if row.marks:
                face, key = _MARKS[row.marks[n - 1]]
                face, label = structs.replace(face, text=symbol), f"{symbol}, {words(key)}"
            cube = Prop(f"{id} place {n}", *place, face, label, "rows", line, n)
            props.append(cube if age else structs.replace(cube, motion="turn"))
        text = (
            words("tally", count=row.marks.count("C"), length=length) if row.marks else words("tally_waiting")
        )
        return [*props, Prop(f"{id} tally", *tally, self._plate(text, scale), text, "rows", line, length + 1)]

    def _build_draft(self, length: int, draft: tuple[str, ...]) -> tuple[Prop, ...]:
        words, palette = self._words, self._palette
        name, *cubes, send = _places(self._draft_area, length)
        props = [Prop("draft", *name, self._plate(words("group_draft")))]
        for index, place in enumerate(cubes):
            filled = index < len(draft)
            face = Face(palette.cube, draft[index], palette.ink) if filled else Face(palette.frame)
            label = words("place_label", place=index + 1, symbol=draft[index] if filled else words("empty"))
            props.append(Prop(f"draft {index + 1}", *place, face, label, "draft", 0, index, clickable=True))
        face = button(words("plate_send"), _TEXT_SCALE, is_on=len(draft) == length)
        return (*props, Prop("send", *send, face, words("send_label"), "draft", 0, length, clickable=True))

    def _symbols(self, public: CodeBreakerPublic) -> Iterator[Prop]:
        if public.puzzle is None or public.phase == "code":
            return
        symbols, area = public.puzzle.symbols, self._symbols_area
        columns = layout.flat_columns(len(symbols))
        rows = math.ceil(len(symbols) / columns)
        height = min(area.height, 1.6 * rows * area.width / columns)
        middle = layout.down(area, (area.height - height, 2 * height, area.height - height))[1]
        places = layout.grid(middle, columns, rows, _DEPTH, 0.1)
        for index, symbol in enumerate(symbols):
            face, cell = Face(self._palette.cube, symbol, self._palette.ink), divmod(index, columns)
            yield Prop(f"symbol {index + 1}", *places[index], face, symbol, "symbols", *cell, clickable=True)

    def _notices(self, public: CodeBreakerPublic) -> Iterator[Prop]:
        words, puzzle = self._words, public.puzzle if public.phase == "guess" else None
        master = words(
            "notice_master", name=public.master_name or words("the_daemon" if puzzle else "nobody")
        )
        length = words("notice_length", length=puzzle.length) if puzzle else words("status_free")
        false = "" if puzzle is None else words("notice_false", count=puzzle.false)
        if public.rounds:
            master = f"{words('notice_round', round=public.round, rounds=public.rounds)}\n{master}"
        if public.table.over:
            master, length = words("status_over"), ""
        if puzzle and puzzle.false is None:
            false = words("notice_false_untold")
        notices = (
            ("master", self._scene.areas.visitors, master, 0.22),
            ("length", self._length_area, length, 0.6),
            ("false", self._false_area, false, 0.6),
        )
        for row, (id, area, text, scale) in enumerate(notices):
            face, label = self._plate(text, scale), text.replace("\n", ", ")
            yield Prop(id, *layout.box(area), face, label, "round" if text else "", row)

    def _plate(self, text: str, scale: float = _TEXT_SCALE) -> Face:
        return plate(self._palette, text, scale)


def _code_title(public: CodeBreakerPublic) -> str:
    return "plate_last_code" if public.shown_code else "group_code"


def _prompt(private: CodeBreakerPrivate) -> str:
    if private.you.over:
        if private.you.starts_by_itself and not private.you.host:
            return "prompt_break"
        return "prompt_next" if private.may_start else "prompt_over"
    if private.must_wait:
        return "prompt_starts_by_itself"
    if private.must_mark:
        return "prompt_mark"
    if private.length:
        if private.guess_waits or private.guessed_last:
            return "prompt_guess_waits" if private.guess_waits else "prompt_guessed_last"
        return "prompt_send" if len(private.draft) == private.length else "prompt_guess"
    if private.may_start and (private.is_master or private.phase == "guess"):
        return "prompt_alone"
    if private.phase == "guess":
        return "prompt_watch"
    if private.master_name:
        return "prompt_code" if private.is_master else "prompt_wait"
    return "prompt_free" if private.may_start else "prompt_free_no_start"


def status_of(public: CodeBreakerPublic) -> Phrase:
    if public.table.over:
        return phrase("status_over")
    if public.rounds and public.table.started:
        return phrase("status_in_round", round=public.round, rounds=public.rounds, status=_doing(public))
    return _doing(public)


def _doing(public: CodeBreakerPublic) -> Phrase:
    if public.phase == "code":
        return phrase("status_code" if public.master else "status_free", name=public.master_name)
    if public.rows and public.rows[-1].marks is None:
        return phrase("status_waiting", name=public.master_name, guesser=public.rows[-1].name)
    return phrase("status_guess" if public.master else "status_guess_daemons", name=public.master_name)


def _places(area: Area, length: int) -> list[Place]:
    """A row's plate for a name, its cubes, and the plate that ends it. All rows have the same columns."""
    pitch = min(area.width * 0.62 / length, area.width / 9)
    rest = area.width - pitch * length
    name, *cubes, last = layout.across(area, [rest * 0.6, *[pitch] * length, rest * 0.4])
    gap = 0.08 * min(pitch, area.height)
    return [layout.box(name, gap), *(layout.box(cube, gap, _DEPTH) for cube in cubes), layout.box(last, gap)]
