"""Stands a match of Mastermind on the stage.

At the top are the code and one's own card, beside them the tokens, and beneath them the turned cards.
"""

import math
from collections.abc import Iterator

from msgspec import structs

from worldhost.games.mastermind.boards import CELLS, OWN, Boards, token_face
from worldhost.games.mastermind.state import CardInHand, GuessCard
from worldhost.games.mastermind.tokens import MARK_LOOKS, SPOTS, Code, called, looks, spot_names, worded
from worldhost.games.mastermind.views import MOST_BOARDS, MastermindPrivate, MastermindPublic
from worldhost.games.table import layout
from worldhost.games.table.common_props import button, plate, verdict_in_short, waiting_status
from worldhost.games.table.dressing import Dressing
from worldhost.games.table.game import Show, Staging
from worldhost.games.table.memo import memo
from worldhost.games.table.scoreboard import PANELS, Panel
from worldhost.stage.bulletin import Card, Section
from worldhost.stage.hud import Personal
from worldhost.stage.props import Face, Group, Prop
from worldhost.stage.scene import Area, Scene
from worldhost.text.wording import Phrase, Wording, phrase

SIGNS = ("sign_guess", "sign_honour", "sign_fate", "sign_score")


class MastermindStaging(Staging[MastermindPublic, MastermindPrivate]):
    def __init__(self, scene: Scene, words: Wording) -> None:
        self._scene, self._palette, self._words = scene, scene.palette, words
        self._dressing = Dressing(scene, words, SIGNS, secret=["!code", "!guess"])
        top, _, self._table_area, _ = layout.down(scene.areas.main, (2.3, 0.3, 14.7, 0.7))
        self._code_area, _, self._card_area = layout.across(top, (5.4, 0.5, 12.1))
        self._own_area, self._others_area = layout.across(self._table_area, (2, 3))
        self._boards = Boards(scene.palette, words)
        self._tokens = memo(self._build_tokens, 1)
        self._card = memo(self._build_card, 64)
        self._own_card = memo(self._build_own_card, 4096)

    def show(self, public: MastermindPublic) -> Show:
        words, table = self._words, public.table
        code_area, table_area = self._code_area, self._others_area if public.face_down else self._table_area
        if table.over:
            top, table_area, _ = layout.down(self._dressing.main(table), (1.9, 7.6, 0.7))
            code_area = layout.within(top, code_area.width, top.height)
        panels = dict.fromkeys(public.ready, Panel("green", "✓", words("mark_ready")))
        if public.maker:
            panels[public.maker] = Panel("yellow", "♛", words("mark_maker"))
        boards = self._boards.groups(public)
        groups = [
            self._tokens_group(public.tokens),
            *boards,
            Group("code", words(_code_title(public)), len(SPOTS)),
            *([Group("round", words("group_round"))] if table.started and not table.bill else []),
        ]
        shows_code = not boards or public.are_last_rounds or public.phase != "guess"
        code, cards = self._code(public, code_area), self._boards.props(public, table_area)
        return self._dressing.show(
            table,
            [*code, *self._tokens(public.tokens), *cards],
            groups,
            title=words("title"),
            clock=words("clock_over" if table.over else "clock_lobby"),
            status=status_of(public) if table.started else waiting_status(table, 1),
            seats=None,
            panels=panels,
            aside=list(self._notices(public)),
            main=(*(["code"] if shows_code else []), *(group.id for group in boards)),
            sections=() if table.over else self._sections(public),
            turn=public.maker,
            turn_name=public.maker_name,
            honours=public.honours,
            deadline=public.deadline,
        )

    def personal(self, private: MastermindPrivate) -> Personal:
        words, you, draft, around = self._words, private.you, private.draft, self._dressing.furniture
        buttons = around.buttons(you)
        if not you.running:
            return self._dressing.personal(you, around.idle_prompt(you), buttons=buttons)
        if you.host:
            buttons += around.offer(("button_skip", "!skip", not you.paused))
            return self._dressing.personal(you, words("prompt_host"), buttons=buttons)
        key = (words("marks_key"),) if private.phase == "guess" else ()
        if draft is None:
            role = "prompt_maker" if private.is_maker else "prompt_wait_code" if private.is_guesser else ""
            notes = (words("your_code", code=worded(private.code, private.tokens)),) if private.code else ()
            waiting = "advice_next_match" if private.is_too_late else "prompt_next_round"
            prompt = words(role or (waiting if you.seated else "prompt_join"))
            return self._dressing.personal(you, prompt, notes=key + notes, buttons=buttons)
        kind = "change" if private.changed else "ready" if private.ready else private.phase
        full, title = draft.code is not None, words("group_own_code" if kind == "code" else "group_card")
        own_board = (
            [Group(f"board {private.board}", words("group_own_cards"), CELLS)] if private.board else []
        )
        props, noted = self._card(private.tokens, draft, kind), private.cards
        if private.face_down and private.cards:
            props += tuple(self._boards.own(private.cards, private.tokens, self._own_area))
            own_board, noted = [Group(OWN, words("group_own_cards"), CELLS)], ()
        return self._dressing.personal(
            you,
            words(f"prompt_lay_{kind}" if full else f"prompt_{kind}"),
            not private.ready,
            notes=(*key, *[self._own_card(card, private.tokens) for card in noted]),
            buttons=buttons
            + around.offer(("button_hint", "!hint", private.hints and private.phase == "guess")),
            glow=() if kind == "ready" else ("ready",) if full else (f"spot {draft.spot + 1}",),
            props=props,
            groups=(*own_board, Group("card", title, len(SPOTS) + 1), self._tokens_group(private.tokens)),
        )

    def _tokens_group(self, tokens: tuple[str, ...]) -> Group:
        return Group("tokens", self._words("group_tokens"), layout.flat_columns(len(tokens)))

    def _build_own_card(self, card: GuessCard, tokens: tuple[str, ...]) -> str:
        symbols = " ".join(looks(tokens)[token].symbol for token in card.tokens)
        return self._words("own_card", reveal=card.reveal, tokens=symbols, honour=card.honour, fate=card.fate)

    def _sections(self, public: MastermindPublic) -> Iterator[Section]:
        words = self._words
        rule = words("lowest_total_wins")
        if public.table.started:
            reveal = public.reveals + 1 if public.phase == "guess" else 1
            title = words("round_and_card", round=public.round, rounds=public.rounds, reveal=reveal)
            maker = words("notice_maker", name=public.maker_name) if public.maker else ""
            yield Section("fresh", title, (Card(rule, detail=maker),))
        else:
            yield Section("fresh", words("group_signs"), (Card(words("lobby_hint"), detail=rule),))
        tokens = (
            Card(words("token", name=called(token)), look.symbol, colour=look.colour)
            for token, look in zip(public.tokens, looks(public.tokens), strict=True)
        )
        yield Section("key", words("group_tokens"), tuple(tokens))
        marks = (Card(words(f"key_{id}"), look.symbol, colour=look.colour) for id, look in MARK_LOOKS.items())
        yield Section("marks", words("section_key"), tuple(marks))
        if public.phase == "guess" and len(public.guessers) <= MOST_BOARDS:
            awaited = public.guessers - public.ready
            for id, people, tag in (("awaited", awaited, ""), ("ready", public.ready, "✓")):
                cards = (Card(line.name, tag) for line in public.table.players if line.person in people)
                yield Section(id, words(f"section_{id}"), tuple(cards))

    def _code(self, public: MastermindPublic, area: Area) -> Iterator[Prop]:
        """The last code is open for as long as its cards lie on the table."""
        words, palette = self._words, self._palette
        shown = _open_code(public)
        heading, row = layout.down(area, (1, 1.6))
        yield Prop("code", *layout.box(heading), self._plate(words(_code_title(public))))
        for index, cell in enumerate(layout.across(row, [1] * len(SPOTS))):
            face, token = Face(palette.sign, "?", palette.accent), words("hidden")
            if shown:
                face = token_face(public.tokens, shown[index])
                token = words("token", name=called(public.tokens[shown[index]]))
            label = words("spot_label", spot=spot_names(public.tokens)[index], token=token)
            place = layout.box(cell, depth=0.5)
            yield Prop(f"code {index + 1}", *place, face, label, "code", 0, index, motion="turn")

    def _build_tokens(self, tokens: tuple[str, ...]) -> list[Prop]:
        """Everyone's key to the symbols, and the palette of whoever holds a card."""
        columns = 1 if len(tokens) < 6 else 2
        rows = math.ceil(len(tokens) / columns)
        places = layout.grid(self._scene.areas.side, columns, rows, gap=0.1)
        props = []
        for index, (token, look) in enumerate(zip(tokens, looks(tokens), strict=True)):
            name = self._words("token", name=called(token))
            face = Face(
                look.colour, f"{look.symbol} {name}", look.ink, align="left", scale=min(0.7, rows / 8)
            )
            row, column = divmod(index, layout.flat_columns(len(tokens)))
            props.append(Prop(f"token {index + 1}", *places[index], face, name, "tokens", row, column, True))
        return props

    def _build_card(self, tokens: tuple[str, ...], draft: CardInHand, kind: str) -> tuple[Prop, ...]:
        words, palette = self._words, self._palette
        *spots, (title, last) = (
            layout.down(area, (1, 2.4)) for area in layout.across(self._card_area, [1] * 6)
        )
        props = []
        for index, ((heading, cell), token) in enumerate(zip(spots, draft.tokens, strict=True)):
            spot, is_next = words.written(spot_names(tokens)[index]), index == draft.spot
            top = Face(palette.accent, spot, palette.ink, scale=0.7) if is_next else self._plate(spot, 0.7)
            name = words("empty") if token is None else words("token", name=called(tokens[token]))
            face = Face(palette.frame) if token is None else token_face(tokens, token, name)
            label = words("spot_label", spot=spot, token=name)
            props += [
                Prop(f"heading {index + 1}", *layout.box(heading), top, "", "card", 0, index),
                Prop(f"spot {index + 1}", *layout.box(cell, depth=0.5), face, label, "card", 1, index, True),
            ]
        text = words(f"plate_{kind}")
        face = button(text, 0.36, is_on=draft.code is not None)
        if kind == "ready":
            face = structs.replace(face, colour=PANELS["green"], ink=palette.ink)
        return (
            *props,
            Prop("heading", *layout.box(title), self._plate(words("plate_private"), 0.7)),
            Prop("ready", *layout.box(last, depth=0.5), face, text, "card", 1, len(SPOTS), True),
        )

    def _notices(self, public: MastermindPublic) -> Iterator[Prop]:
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
            labels[3] = words("notice_last_code", code=worded(public.last_code, public.tokens))
        for row, place in enumerate(layout.grid(self._scene.areas.visitors, 1, len(lines))):
            group = "round" if lines[row] else ""
            yield Prop(f"notice {row + 1}", *place, self._plate(lines[row]), labels[row], group, row)

    def _plate(self, text: str, scale: float = 0.58) -> Face:
        return plate(self._palette, text, scale)


def _open_code(public: MastermindPublic) -> Code:
    return () if public.phase == "guess" and not public.are_last_rounds else public.last_code


def _code_title(public: MastermindPublic) -> str:
    if not _open_code(public):
        return "group_code"
    return "plate_last_code" if public.table.over else "group_last_code"


def status_of(public: MastermindPublic) -> Phrase:
    """Once the match has started."""
    if public.phase == "over":
        return verdict_in_short(public.table)
    return phrase(
        f"status_{public.phase}",
        round=public.round,
        rounds=public.rounds,
        name=public.maker_name,
        reveal=public.reveals + 1,
        ready=len(public.ready),
        guessers=len(public.guessers),
    )
