"""Stands a game of Cross Words & Memory on the stage (rule B5)."""

import math
from collections.abc import Iterator
from functools import lru_cache
from itertools import starmap

from msgspec import structs

from worldhost.games.crosswords.board import ARROWS
from worldhost.games.crosswords.clue_cards import ClueCards
from worldhost.games.crosswords.colours import RECEDED_INK, SOLVED, ink_on, receded
from worldhost.games.crosswords.party_views import OwnRound
from worldhost.games.crosswords.views import CrosswordsPrivate, CrosswordsPublic, panel_colour
from worldhost.games.crosswords.wall import Tile, props_of
from worldhost.games.table import layout
from worldhost.games.table.common_props import waiting_status
from worldhost.games.table.dressing import Dressing
from worldhost.games.table.game import Show, Staging
from worldhost.games.table.memo import memo
from worldhost.games.table.scoreboard import Panel
from worldhost.stage.hud import ClueCard, Personal, Pick
from worldhost.stage.props import Face, Group, Prop
from worldhost.stage.scene import Area, Palette, Scene
from worldhost.text.wording import Phrase, Wording, phrase

SIGNS = ("sign_choose", "sign_clues", "sign_answer", "sign_pairs")
PARTY_SIGNS = ("party_sign_choose", "party_sign_clues", "party_sign_answer", "sign_pairs")
_NUMBER_SCALE = 0.45  # so that "5" and "256" are the same size
_QUESTIONS = {  # a question cube's colour and mark
    "closed": ("#27467f", ""),
    "open": ("#1f6fe0", "?"),
    "window": ("#b8500a", "!"),
    "solved": ("#1b7f45", "✓"),
    "missed": ("#27467f", "✗"),
}
_PICTURE_GROUND = "#fff6dc"
_TURN_SIGNS = {"yellow": "▶", "green": "▶▶"}
_MISSED_ROWS = 7


class CrosswordsStaging(Staging[CrosswordsPublic, CrosswordsPrivate]):
    def __init__(self, scene: Scene, words: Wording) -> None:
        self._scene, self._words = scene, words
        self._dressing = Dressing(scene, words, SIGNS)
        self._hidden: tuple[Prop, ...] = ()
        self._cubes: list[Prop] = []
        self._tiles: dict[int, Tile] = {}
        self._done: frozenset[int] = frozenset()
        self._shared = memo(self._personal, 32)
        self._kinds: dict[int, str] = {}  # these two by question
        self._question_cubes: dict[int, Prop] = {}
        self._clues = ClueCards(words)

    def show(self, public: CrosswordsPublic) -> Show:
        words, table, area = self._words, public.table, self._dressing.main(public.table)
        missed: list[Prop] = []
        if table.over:
            shares = min(area.height, 0.6 * area.width), max(area.width - area.height, 0.4 * area.width)
            area, beside = layout.across(area, shares)
            missed = list(self._missed(public, beside))
        frame, hidden = _bare_wall(area, self._scene.palette, public.size, 0 if table.over else 1)
        columns = layout.best_columns(self._scene.areas.side, len(public.questions) or 1)
        focus = public.turned if public.kept is None else (public.kept,)
        groups = [
            Group("wall", words("group_wall"), public.size, props_of(focus)),
            *([Group("missed", missed[0].face.text)] if missed else []),
            Group("questions", words("group_questions"), columns, when_glowing=True),
        ]
        return self._dressing.show(
            table,
            [*frame, *self._wall(public, hidden), *missed, *self._questions(public, columns)],
            groups,
            title=words("title", board=public.title),
            clock=words(f"clock_{public.phase}" if public.phase in ("lobby", "over") else "clock_label"),
            status=status_of(public),
            seats=public.seats,
            panels=self._panels(public),
            aside=() if public.round else self._dressing.furniture.visitors(table.visitors),
            signs=PARTY_SIGNS if public.round else SIGNS,
            main=("wall",),
            sections=self._clues.for_screen(public),
            turn=public.turn,
            turn_name=public.turn_name,
            honours=public.honours,
            deadline=public.deadline,
            ends_at=public.ends_at,
        )

    def cards(self, public: CrosswordsPublic) -> tuple[ClueCard, ...]:
        return self._clues.for_hud(public)

    def personal(self, private: CrosswordsPrivate) -> Personal:
        """Most of a crowd differ in nothing but their ids."""
        if private.clues or private.hosting or private.round:
            return self._personal(private)
        return self._shared(structs.replace(private, you=structs.replace(private.you, id="")))

    def _personal(self, private: CrosswordsPrivate) -> Personal:
        words, you, hosting, around = self._words, private.you, private.hosting, self._dressing.furniture
        notes = tuple(starmap(self._clues.note, private.clues))
        buttons = around.buttons(you, seats=private.has_seats)
        if not you.running:
            one_line = not (private.has_seats or you.host)
            return self._dressing.personal(you, around.idle_prompt(you), buttons=buttons, one_line=one_line)
        if hosting:
            claims = tuple(words("note_claim", **structs.asdict(claim)) for claim in hosting.claims)
            prompt = words.written(hosting.next) if hosting.next else words("prompt_host")
            buttons += around.offer(
                ("button_next", "!next", "clock" in hosting.glow and not you.paused),
                (hosting.skip, "!skip", bool(hosting.skip)),
                ("button_auto", "!auto", hosting.assisted),
                ("button_assist", "!assist", not hosting.assisted),
            )
            return self._dressing.personal(
                you,
                prompt,
                bool(hosting.glow),
                notes=claims + notes,
                carded=len(notes),
                buttons=buttons,
                glow=hosting.glow,
            )
        if private.round:
            return self._in_a_party(private, private.round)
        your_move, kept = private.phase in ("choose", "priority"), private.kept
        return self._dressing.personal(
            you,
            words(private.prompt, kept=kept),
            your_move or private.first,
            notes=notes,
            carded=len(notes),
            pick=Pick("wall", 2 if kept is None else 1) if private.phase == "choose" else None,
            buttons=buttons + around.offer(("button_pass", "!pass", your_move and not you.paused)),
            whisper=private.whispers,
            won={str(question): words("window_won") for question in private.given},
            kept=() if kept is None else (f"cube {kept}",),
        )

    def _in_a_party(self, private: CrosswordsPrivate, own: OwnRound) -> Personal:
        kept, chooses = private.kept, private.phase == "choose"
        personal = self._dressing.personal(
            structs.replace(private.you, points=own.points, place=own.place),
            self._words(private.prompt, kept=kept),
            private.prompt in ("party_prompt_choose", "prompt_choose_one", "party_prompt_answer"),
            pick=Pick("wall", 2 if kept is None else 1) if chooses else None,
            kept=() if kept is None else (f"cube {kept}",),
            glow=props_of(own.picked or ()),
            won={str(question): f"+{points}" for question, points in own.got.items()},
            known={str(question): letters for question, letters in own.known.items()},
            whisper=True,
            one_line=True,
        )
        if not own.rival:
            return personal
        behind = self._words("party_behind", gap=own.gap, name=own.rival)
        return structs.replace(personal, score=f"{personal.score} · {behind}")

    def _wall(self, public: CrosswordsPublic, hidden: tuple[Prop, ...]) -> list[Prop]:
        if hidden is not self._hidden:  # at first, and when it makes room for the podium
            pairs = zip(self._cubes, hidden, strict=False)
            moved = [structs.replace(cube, at=place.at, size=place.size) for cube, place in pairs]
            self._hidden, self._cubes = hidden, moved or list(hidden)
        before, self._tiles = self._tiles, public.tiles
        done = public.solved if public.table.over else frozenset(public.known)  # a party's missed words too
        newly_done, self._done = done ^ self._done, done
        for cube in before.keys() - public.tiles.keys():
            self._cubes[cube - 1] = hidden[cube - 1]
        changed = {cube: tile for cube, tile in public.tiles.items() if before.get(cube) is not tile}
        # A solved word is drawn as a whole, since a new letter may take its arrow.
        if whole := newly_done | (done & {tile.question for tile in changed.values()}):
            changed |= {cube: tile for cube, tile in public.tiles.items() if tile.question in whole}
        arrows = _arrows(public, {cube: tile for cube, tile in changed.items() if tile.question in whole})
        for cube, tile in changed.items():
            self._cubes[cube - 1] = self._shown(hidden[cube - 1], cube, tile, public, arrows.get(cube, ""))
        return self._cubes

    def _shown(self, hidden: Prop, cube: int, tile: Tile, public: CrosswordsPublic, arrow: str) -> Prop:
        label = self._words.written(tile.sight(cube, public.letter_marks))
        if tile.picture:
            face = Face(_PICTURE_GROUND, picture=tile.picture)
        elif not tile.letter:
            face = Face(SOLVED if tile.red else self._scene.palette.frame)
        elif tile.question in self._done:
            face = Face(receded(tile.colour), tile.letter, RECEDED_INK, mark=arrow)
            label = self._words("sight_solved", sight=label) if tile.question in public.solved else label
        else:
            mark = str(tile.question) if public.letter_marks else ""
            face = Face(tile.colour, tile.letter, ink_on(tile.colour), mark=mark)
        motion = "flush" if tile.red else "fall" if tile.fell else "turn"
        return structs.replace(hidden, face=face, label=label, pick="", motion=motion)

    def _missed(self, public: CrosswordsPublic, area: Area) -> Iterator[Prop]:
        """With none missed, the list is of the solved words."""
        words, palette = self._words, self._scene.palette
        missed = [clue for clue in public.clues if clue.question not in public.solved]
        clues, heading = missed or public.clues, words("section_missed" if missed else "section_solved")
        listed = len(clues) if len(clues) <= _MISSED_ROWS else _MISSED_ROWS - 1
        top, *rows = layout.down(area, (0.6, *[1] * _MISSED_ROWS))
        yield Prop("missed", *layout.box(top, 0.06), Face(palette.sign, heading, palette.accent))
        for row, place in enumerate(layout.box(each, 0.06) for each in rows):
            face, label = Face(palette.sign), ""
            if row == listed < len(clues):
                label = words("seats_more", count=len(clues) - listed)
                face = Face(palette.sign, label, palette.sign_ink, align="left", scale=0.32)
            elif row < listed:
                answer, clue = public.known[clues[row].question].answer, words.written(clues[row].text)
                face = Face(
                    palette.sign, f"{answer.upper()} · {clue}", palette.sign_ink, align="left", scale=0.32
                )
                label = words("missed_label", answer=answer, clue=clue)
            yield Prop(f"missed {row + 1}", *place, face, label, "missed" if label else "", row)

    def _questions(self, public: CrosswordsPublic, columns: int) -> list[Prop]:
        kinds = {
            **dict.fromkeys(public.questions, "closed"),
            **dict.fromkeys(public.readable, "missed" if public.table.over else "open"),
            **dict.fromkeys(public.windows, "window"),
            **dict.fromkeys(public.known, "missed"),
            **dict.fromkeys(public.solved, "solved"),
        }
        before, self._kinds = self._kinds, kinds
        for question, kind in kinds.items() - before.items():
            index = public.questions.index(question)
            self._question_cubes[question] = self._question(index, columns, len(kinds), question, kind)
        return [self._question_cubes[question] for question in public.questions]

    def _question(self, index: int, columns: int, count: int, question: int, kind: str) -> Prop:
        place = layout.cubes(self._scene.areas.side, columns, math.ceil(count / columns), gap=0.1)[index]
        colour, mark = _QUESTIONS[kind]
        face = Face(colour, f"({question})", "#ffffff", mark=mark, scale=0.42)
        label = self._words(f"question_{kind}", question=question)
        return Prop(
            f"question {question}", *place, face, label, "questions", *divmod(index, columns), clickable=True
        )

    def _panels(self, public: CrosswordsPublic) -> dict[str, Panel]:
        panels = dict.fromkeys(public.away, Panel(note=self._words("mark_away")))
        if public.turn:
            colour = panel_colour(public.phase)
            panels[public.turn] = Panel(colour, _TURN_SIGNS[colour], self._words(f"mark_{colour}"))
        return panels


def status_of(public: CrosswordsPublic) -> Phrase:
    """Until the game is over."""
    if public.phase == "lobby" and not (public.round and public.table.next_at is None):
        return waiting_status(public.table, public.needed)
    if public.phase in ("priority", "open", "answer") and len(public.known) == len(public.questions):
        return phrase("status_pictures")
    if public.round:
        return phrase(public.status, round=public.round.number, seated=public.round.players)
    by_team = public.phase == "priority" and public.turn_team
    name = phrase("name_and_team", team=public.turn_team) if by_team else public.turn_name
    return phrase(public.status, name=name, cubes=public.chosen)


def _arrows(public: CrosswordsPublic, tiles: dict[int, Tile]) -> dict[int, str]:
    """By cube. A solved word may run backwards, so its first letter points the way."""
    firsts: dict[int, int] = {}
    for cube in sorted(tiles):
        known = public.known.get(question := tiles[cube].question)
        if known and (question not in firsts or known.direction not in ("E", "SE", "S", "SW")):
            firsts[question] = cube
    return {cube: ARROWS[public.known[question].direction] for question, cube in firsts.items()}


@lru_cache(maxsize=16)  # the same for every board of a size, so rooms share it
def _bare_wall(
    area: Area, palette: Palette, size: int, ring: int
) -> tuple[tuple[Prop, ...], tuple[Prop, ...]]:
    """The frame, and the cubes while they are hidden."""
    frame: list[Prop] = []
    cubes: list[Prop] = []
    for index, place in enumerate(layout.cubes(area, size + 2 * ring, size + 2 * ring, gap=0.06)):
        row, column = (n - ring for n in divmod(index, size + 2 * ring))
        if 0 <= row < size and 0 <= column < size:
            number = str(len(cubes) + 1)
            face = Face(palette.cube, number, palette.ink, scale=_NUMBER_SCALE)
            cube = Prop(f"cube {number}", *place, face, number, "wall", row, column, clickable=True)
            cubes.append(structs.replace(cube, pick=number, motion="turn"))
        else:
            frame.append(Prop(f"frame {len(frame) + 1}", *place, Face(palette.frame)))
    return tuple(frame), tuple(cubes)
