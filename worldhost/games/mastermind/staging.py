"""Stands a match of Mastermind on the stage.

At the top are the code and one's own card, beside them the tokens, and beneath them the turned cards.
"""

import math
from collections.abc import Iterator

from msgspec import structs

from worldhost.chat.wording import Phrase, Wording, phrase
from worldhost.games.game import Show, Staging
from worldhost.games.mastermind.boards import EMPTY, Boards, token_face
from worldhost.games.mastermind.state import Draft
from worldhost.games.mastermind.tokens import SPOTS, Code, looks
from worldhost.games.mastermind.views import Private, Public
from worldhost.games.table import furniture, layout
from worldhost.games.table.furniture import PANELS, Furniture, Panel
from worldhost.games.table.memo import memo
from worldhost.games.table.view import TableView
from worldhost.stage.hud import Button, Personal
from worldhost.stage.props import Face, Group, Prop
from worldhost.stage.scene import Scene

SIGNS = ("sign_guess", "sign_honour", "sign_fate", "sign_score")
_BUTTON = "#1f6fe0"
_PALETTE_COLUMNS = 3  # in a flat view


class MastermindStaging(Staging[Public, Private]):
    def __init__(self, scene: Scene, words: Wording) -> None:
        self._scene, self._palette, self._words = scene, scene.palette, words
        self._furniture = Furniture(scene, words)
        top, _, table, _ = layout.down(scene.areas.main, (2.3, 0.3, 14.7, 0.7))
        self._code_area, _, self._card_area = layout.across(top, (5.4, 0.5, 12.1))
        self._boards = Boards(table, scene.palette, words)
        self._tokens = memo(self._build_tokens, 1)
        self._card = memo(self._build_card, 64)

    def show(self, public: Public) -> Show:
        around, words = self._furniture, self._words
        panels = dict.fromkeys(public.ready, Panel("green", "✓", words("mark_ready")))
        if public.maker:
            panels[public.maker] = Panel("yellow", "♛", words("mark_maker"))
        props = [
            *self._code(public),
            *self._tokens(public.tokens),
            *self._boards.props(public),
            *self._notices(public),
            *around.scoreboard(_listed(public.table), None, panels),
            *around.signs(SIGNS),
            around.title(words("title")),
            around.clock(words("clock_over" if public.phase == "over" else "clock_lobby")),
        ]
        groups = (
            Group("tokens", words("group_tokens"), _PALETTE_COLUMNS),
            *self._boards.groups(public),
            Group("code", words("group_code"), len(SPOTS)),
            *[Group("round", words("group_round"))] * (public.phase != "lobby"),
            around.clock_group,
            around.players_group,
            around.signs_group,
        )
        status = (
            around.lobby_status(public.table, 1)
            if public.phase == "lobby"
            else words.written(status_of(public))
        )
        return Show(
            props, groups, status, public.table.next_at if public.deadline is None else public.deadline
        )

    def personal(self, private: Private) -> Personal:
        words, you, draft = self._words, private.you, private.draft
        buttons = self._furniture.buttons(you)
        if not you.running:
            return Personal(self._furniture.idle_prompt(you), buttons=buttons)
        if you.host:
            return Personal(words("prompt_host"), buttons=(*buttons, Button(words("button_skip"), "!skip")))
        if draft is None:
            key = "prompt_maker" if private.is_maker else "prompt_wait_code" if private.is_guesser else ""
            code = " ".join(private.tokens[token] for token in private.code)
            notes = (words("your_code", code=code),) * bool(code)
            prompt = words(key or ("prompt_next_round" if you.seated else "prompt_join"))
            return Personal(prompt, notes=notes, buttons=buttons)
        kind = "ready" if private.ready else "code" if private.phase == "code" else "guess"
        if private.hints and private.phase == "guess":
            buttons += (Button(words("button_hint"), "!hint"),)
        full = draft.code is not None
        return Personal(
            words(f"prompt_lay_{kind}" if full else f"prompt_{kind}"),
            not private.ready,
            buttons=buttons,
            glow=() if private.ready else ("ready",) if full else (f"spot {draft.spot + 1}",),
            props=self._card(private.tokens, draft, kind),
            groups=(
                Group("card", words("group_own_code" if kind == "code" else "group_card"), len(SPOTS) + 1),
            ),
        )

    def _code(self, public: Public) -> Iterator[Prop]:
        """The last code is open for as long as its cards lie on the table."""
        words, palette = self._words, self._palette
        shown: Code = () if public.phase == "guess" else public.last_code
        heading, row = layout.down(self._code_area, (1, 1.6))
        yield Prop(
            "code", *layout.box(heading), self._plate(words("plate_last_code" if shown else "group_code"))
        )
        for index, cell in enumerate(layout.across(row, [1] * len(SPOTS))):
            face, token = Face(palette.sign, "?", palette.accent), words("hidden")
            if shown:
                face, token = (
                    token_face(public.tokens, shown[index], named=False),
                    public.tokens[shown[index]],
                )
            label = words("spot_label", spot=words(f"spot_{SPOTS[index]}"), token=token)
            yield Prop(
                f"code {index + 1}",
                *layout.box(cell, depth=0.5),
                face,
                label,
                "code",
                0,
                index,
                motion="turn",
            )

    def _build_tokens(self, tokens: tuple[str, ...]) -> list[Prop]:
        """Everyone's key to the symbols, and the palette of whoever holds a card."""
        columns = 1 if len(tokens) < 6 else 2
        rows = math.ceil(len(tokens) / columns)
        places = furniture.grid(self._scene.areas.side, columns, rows, gap=0.1)
        props = []
        for index, (name, look) in enumerate(zip(tokens, looks(tokens), strict=True)):
            face = Face(
                look.colour, f"{look.symbol} {name}", look.ink, align="left", scale=min(0.7, rows / 8)
            )
            row, column = divmod(index, _PALETTE_COLUMNS)
            props.append(Prop(f"token {index + 1}", *places[index], face, name, "tokens", row, column, True))
        return props

    def _build_card(self, tokens: tuple[str, ...], draft: Draft, kind: str) -> tuple[Prop, ...]:
        words, palette = self._words, self._palette
        *spots, (title, button) = (
            layout.down(area, (1, 2.4)) for area in layout.across(self._card_area, [1] * 6)
        )
        props = []
        for index, ((heading, cell), token) in enumerate(zip(spots, draft.tokens, strict=True)):
            spot, is_next = words(f"spot_{SPOTS[index]}"), index == draft.spot
            plate = Face(palette.accent, spot, palette.ink, scale=0.7) if is_next else self._plate(spot, 0.7)
            face = Face(palette.frame) if token is None else token_face(tokens, token, named=True)
            label = words("spot_label", spot=spot, token=words("empty") if token is None else tokens[token])
            props += [
                Prop(f"heading {index + 1}", *layout.box(heading), plate, "", "card", 0, index),
                Prop(f"spot {index + 1}", *layout.box(cell, depth=0.5), face, label, "card", 1, index, True),
            ]
        colour, ink = (_BUTTON, "#ffffff") if draft.code else (EMPTY, "#c9cdd8")
        if kind == "ready":
            colour, ink = PANELS["green"], palette.ink
        text = words(f"plate_{kind}")
        face = Face(colour, text, ink, scale=0.36)
        return (
            *props,
            Prop("heading", *layout.box(title), self._plate(words("plate_private"), 0.7)),
            Prop("ready", *layout.box(button, depth=0.5), face, text, "card", 1, len(SPOTS), True),
        )

    def _notices(self, public: Public) -> Iterator[Prop]:
        words, lines = self._words, [""] * 4
        if public.phase != "lobby":
            lines[0] = words("notice_round", round=public.round, rounds=public.rounds)
        if public.phase in ("code", "guess"):
            lines[1] = words("notice_maker", name=public.maker_name or words("the_daemon"))
        if public.phase == "guess":
            lines[2] = words("notice_reveal", reveal=public.reveals + 1)
        labels = list(lines)
        if public.phase == "guess" and public.last_code:
            symbols = " ".join(looks(public.tokens)[token].symbol for token in public.last_code)
            lines[3] = words("notice_last_code", code=symbols)
            labels[3] = words("notice_last_code", code=[public.tokens[token] for token in public.last_code])
        for row, place in enumerate(furniture.grid(self._scene.areas.visitors, 1, len(lines))):
            yield Prop(
                f"notice {row + 1}",
                *place,
                self._plate(lines[row]),
                labels[row],
                "round" * bool(lines[row]),
                row,
            )

    def _plate(self, text: str, scale: float = 0.58) -> Face:
        return Face(self._palette.sign, text, self._palette.sign_ink, scale=scale)


def _listed(table: TableView) -> TableView:
    """When not all fit the scoreboard, the leaders do."""
    if len(table.players) <= furniture.MOST_SEAT_ROWS:
        return table
    return structs.replace(table, players=tuple(sorted(table.players, key=lambda entry: entry.points)))


def status_of(public: Public) -> Phrase:
    """Once the match has started."""
    if public.phase == "over":
        winners = public.table.winners
        return phrase("status_won" if winners else "status_over", names=winners, winners=len(winners))
    return phrase(
        f"status_{public.phase}",
        round=public.round,
        rounds=public.rounds,
        name=public.maker_name,
        reveal=public.reveals + 1,
        ready=len(public.ready),
        guessers=public.guessers,
    )
