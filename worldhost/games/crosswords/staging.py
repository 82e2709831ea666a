"""Stands a game of Cross Words & Memory on the stage (rule B5)."""

import math
from functools import lru_cache

from msgspec import structs

from worldhost.chat.wording import Wording
from worldhost.games.crosswords.colours import SOLVED, ink_on
from worldhost.games.crosswords.views import Private, Public, panel_colour
from worldhost.games.crosswords.wall import Tile
from worldhost.games.game import Show, Staging
from worldhost.games.table import furniture
from worldhost.games.table.furniture import Furniture, Panel
from worldhost.games.table.memo import memo
from worldhost.stage.hud import Button, Personal, Pick
from worldhost.stage.props import Face, Group, Prop
from worldhost.stage.scene import Area, Palette, Scene

SIGNS = ("sign_choose", "sign_clues", "sign_answer", "sign_pairs")
_NUMBER_SCALE = 0.45  # so that "5" and "256" are the same size
_QUESTION_COLOURS = {"closed": "#27467f", "open": "#1f6fe0", "solved": "#1b7f45"}
_PICTURE_GROUND = "#fff6dc"
_TURN_SIGNS = {"yellow": "▶", "green": "★"}


class CrosswordsStaging(Staging[Public, Private]):
    def __init__(self, scene: Scene, words: Wording) -> None:
        self._scene, self._words = scene, words
        self._furniture = Furniture(scene, words)
        self._cubes: list[Prop] = []
        self._tiles: dict[int, Tile] = {}
        self._question = memo(self._build_question, 512)

    def show(self, public: Public) -> Show:
        around, words, table = self._furniture, self._words, public.table
        frame, _ = _bare_wall(self._scene.areas.main, self._scene.palette, public.size)
        columns = furniture.best_columns(self._scene.areas.side, len(public.questions) or 1)
        props = [
            *frame,
            *self._wall(public),
            *self._questions(public, columns),
            *around.scoreboard(table, public.seats, self._panels(public)),
            *around.visitors(table.visitors),
            *around.signs(SIGNS),
            around.title(words("title", board=public.title)),
            around.clock(
                words(f"clock_{public.phase}" if public.phase in ("lobby", "over") else "clock_label")
            ),
        ]
        groups = (
            Group("wall", words("group_wall"), public.size),
            Group("questions", words("group_questions"), columns),
            around.clock_group,
            around.players_group,
            around.visitors_group,
            around.signs_group,
        )
        deadline = table.next_at if public.deadline is None else public.deadline
        return Show(props, groups, self._status(public), deadline, public.ends_at)

    def personal(self, private: Private) -> Personal:
        words, you, hosting = self._words, private.you, private.hosting
        notes = tuple(words("clue", clue=clue, question=question) for question, clue in private.clues)
        buttons = self._furniture.buttons(you)
        if not you.running:
            return Personal(self._furniture.idle_prompt(you), buttons=buttons)
        if hosting:
            claims = tuple(words("note_claim", **structs.asdict(claim)) for claim in hosting.claims)
            prompt = words.written(hosting.next) if hosting.next else words("prompt_host")
            switch = ("button_auto", "!auto") if hosting.assisted else ("button_assist", "!assist")
            own = [("button_next", "!next")] * ("clock" in hosting.glow) + [("button_skip", "!skip"), switch]
            buttons += tuple(Button(words(key), line) for key, line in own)
            return Personal(prompt, bool(hosting.glow), claims + notes, None, buttons, hosting.glow)
        if private.phase in ("choose", "priority"):
            buttons += (Button(words("button_pass"), "!pass"),)
        if private.phase == "choose":
            prompt = words(
                "prompt_choose" if private.kept is None else "prompt_choose_one", kept=private.kept
            )
            pick = None if you.paused else Pick("wall", 2 if private.kept is None else 1)
            return Personal(prompt, True, notes, pick, buttons)
        if private.phase == "priority":
            return Personal(words("prompt_priority"), True, notes, None, buttons)
        return Personal(words("prompt_away" if private.away else "prompt_watch"), False, notes, None, buttons)

    def _wall(self, public: Public) -> list[Prop]:
        _, hidden = _bare_wall(self._scene.areas.main, self._scene.palette, public.size)
        self._cubes = self._cubes or list(hidden)
        before, self._tiles = self._tiles, public.tiles
        for cube in before.keys() - public.tiles.keys():
            self._cubes[cube - 1] = hidden[cube - 1]
        for cube, tile in public.tiles.items():
            if before.get(cube) is not tile:
                self._cubes[cube - 1] = self._shown(hidden[cube - 1], cube, tile, public.letter_marks)
        return self._cubes

    def _shown(self, hidden: Prop, cube: int, tile: Tile, letter_marks: bool) -> Prop:
        words = self._words
        if tile.red:
            face, label = Face(SOLVED), words("sight_red", cube=cube)
        elif tile.picture:
            face, label = (
                Face(_PICTURE_GROUND, picture=tile.picture),
                words("sight_picture", cube=cube, picture=tile.name),
            )
        elif tile.letter:
            face = Face(tile.colour, tile.letter, ink_on(tile.colour), mark=str(tile.question) * letter_marks)
            key = "sight_marked_letter" if letter_marks else "sight_letter"
            label = words(key, cube=cube, letter=tile.letter, question=tile.question)
        else:
            face, label = Face(self._scene.palette.frame), words("sight_blank", cube=cube)
        motion = "flush" if tile.red else "fall" if tile.fell else "turn"
        return structs.replace(hidden, face=face, label=label, pick="", motion=motion)

    def _questions(self, public: Public, columns: int) -> list[Prop]:
        rows = math.ceil(len(public.questions) / columns)
        return [
            self._question(
                index,
                columns,
                rows,
                q,
                "solved" if q in public.solved else "open" if q in public.readable else "closed",
            )
            for index, q in enumerate(public.questions)
        ]

    def _build_question(self, index: int, columns: int, rows: int, question: int, kind: str) -> Prop:
        place = furniture.cubes(self._scene.areas.side, columns, rows, gap=0.1)[index]
        mark = {"solved": "✓", "open": "?"}.get(kind, "")
        face = Face(_QUESTION_COLOURS[kind], f"({question})", "#ffffff", mark=mark, scale=0.42)
        label = self._words(f"question_{kind}", question=question)
        return Prop(
            f"question {question}", *place, face, label, "questions", *divmod(index, columns), clickable=True
        )

    def _panels(self, public: Public) -> dict[str, Panel]:
        panels = dict.fromkeys(public.away, Panel(note=self._words("mark_away")))
        if public.turn:
            colour = panel_colour(public.phase)
            panels[public.turn] = Panel(colour, _TURN_SIGNS[colour], self._words(f"mark_{colour}"))
        return panels

    def _status(self, public: Public) -> str:
        if public.phase == "lobby":
            return self._furniture.lobby_status(public.table, public.needed)
        if public.phase == "over":
            winners = public.table.winners
            return self._words(
                "status_won" if winners else "status_over", names=winners, winners=len(winners)
            )
        return self._words(f"status_{public.phase}", name=public.turn_name, cubes=public.chosen)


@lru_cache(maxsize=16)  # the same for every board of a size, so rooms share it
def _bare_wall(area: Area, palette: Palette, size: int) -> tuple[tuple[Prop, ...], tuple[Prop, ...]]:
    """The frame, and the cubes while they are hidden."""
    frame: list[Prop] = []
    cubes: list[Prop] = []
    for index, place in enumerate(furniture.cubes(area, size + 2, size + 2, gap=0.06)):
        row, column = (n - 1 for n in divmod(index, size + 2))
        if 0 <= row < size and 0 <= column < size:
            number = str(len(cubes) + 1)
            face = Face(palette.cube, number, palette.ink, scale=_NUMBER_SCALE)
            cubes.append(
                Prop(
                    f"cube {number}",
                    *place,
                    face,
                    number,
                    "wall",
                    row,
                    column,
                    True,
                    pick=number,
                    motion="turn",
                )
            )
        else:
            frame.append(Prop(f"frame {len(frame) + 1}", *place, Face(palette.frame)))
    return tuple(frame), tuple(cubes)
