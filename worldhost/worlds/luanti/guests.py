"""What the adapter keeps for each person: their own part of the HUD, and the props that they have picked."""

import textwrap
from dataclasses import dataclass, field
from functools import lru_cache

from worldhost.port import ShowHud
from worldhost.stage.hud import Personal
from worldhost.stage.picking import Picking
from worldhost.text.folding import one_line
from worldhost.text.wording import Wording, words_in
from worldhost.worlds.luanti.forms import form_of
from worldhost.worlds.luanti.messages import ModForm, ModYours, Show
from worldhost.worlds.luanti.wall import WallBuilder

_NOTES_IN_SIGHT = 4  # the form has them all


@dataclass
class LuantiGuest:
    name: str
    personal: Personal = field(default_factory=Personal)
    picking: Picking = field(default_factory=Picking)
    _form: str = ""
    language: str = "en"
    cards: tuple[str, ...] = ()  # the HUD's, as lines

    @property
    def words(self) -> Wording:
        return words_in(self.language, "luanti")

    def take_cards(self, status: ShowHud) -> bool:
        """Note the HUD's cards, which stand among their notes. Returns whether these have changed."""
        hud = status.translations.get(self.language, status.hud)
        before, self.cards = self.cards, tuple(card.line for card in hud.cards)
        return self.cards != before

    def show(self, personal: Personal, builder: WallBuilder) -> list[ModYours | ModForm]:
        """The form opens by itself when private props call for a move, and closes when they go."""
        before, self.personal = self.personal, personal
        self.picking.follow(personal)
        show: Show = "as before"
        if _calls_for_form(personal) and not _calls_for_form(before):
            show = "open"
        elif before.props and not personal.props:
            show = "close"
        return [self.yours(builder), *self.form(builder, show)]

    def form(self, builder: WallBuilder, show: Show = "as before") -> list[ModForm]:
        """Nothing, if the mod has it already."""
        palette = builder.palette(self.language) if self.personal.props else ()
        before, self._form = self._form, form_of(self.personal, palette, self.language)
        return [ModForm(self.name, self._form, show)] if self._form != before or show != "as before" else []

    def yours(self, builder: WallBuilder) -> ModYours:
        personal = self.personal
        ringed = [*personal.glow, *personal.kept, *(prop.id for prop in self.picking.picked)]
        prompt = (
            self.words("luanti_prompt_form", prompt=personal.prompt) if personal.props else personal.prompt
        )
        notes = personal.notes[-_NOTES_IN_SIGHT:]
        if self.cards:
            notes = (*personal.notes_beside_cards, *self.cards)[:_NOTES_IN_SIGHT]
        return ModYours(
            self.name,
            _wrapped(" · ".join(filter(None, [prompt, personal.score])), 90),
            "\n".join(_wrapped(note, 34) for note in notes),
            personal.your_move,
            tuple(filter(None, map(builder.front_of, ringed))),
            personal.secret,
            personal.whisper,
            self.language,
            mod_words(self.language),
            known=personal != Personal(),
        )


@lru_cache(maxsize=32)
def mod_words(language: str) -> dict[str, str]:
    words = words_in(language, "luanti")
    keys = ("whispered", "time_left", "try_again", "too_far", "wall_hosts_only", "wall_usage", "pointer")
    return {"away": words("game_away")} | {key: words(f"luanti_{key}", text="%s", time="%s") for key in keys}


def _wrapped(text: str, width: int) -> str:
    return textwrap.fill(one_line(text), width, max_lines=4, placeholder=" …")


def _calls_for_form(personal: Personal) -> bool:
    return bool(personal.props) and personal.your_move
