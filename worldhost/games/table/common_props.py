"""What stands around any game: its title, clock, signs, prompts and buttons (rule B5)."""

from collections.abc import Mapping

from worldhost.games.table.course import few
from worldhost.games.table.layout import grid
from worldhost.games.table.memo import memo
from worldhost.games.table.scoreboard import FREE_INK, FREE_PANEL, Panel, Scoreboards
from worldhost.games.table.view import ScoreLine, TableView, You
from worldhost.stage.hud import Button
from worldhost.stage.props import Face, Group, Prop
from worldhost.stage.scene import Palette, Scene
from worldhost.text.wording import Phrase, Wording, phrase

_SIGN_SCALE = 0.5
_BUTTON = "#1f6fe0"


def clicked(prop: str) -> tuple[str, int]:
    """Return a prop's kind and its number, or 0 if it has none: "cube 5" is ("cube", 5)."""
    kind, _, number = prop.partition(" ")
    return kind, int(number) if number.isdecimal() and len(number) < 7 else 0


def plate(palette: Palette, text: str, scale: float) -> Face:
    return Face(palette.sign, text, palette.sign_ink, scale=scale)


def button(text: str, scale: float, *, is_on: bool) -> Face:
    return (
        Face(_BUTTON, text, "#ffffff", scale=scale)
        if is_on
        else Face(FREE_PANEL, text, FREE_INK, scale=scale)
    )


def lobby_status(seated: int, needed: int, key: str = "status_lobby") -> Phrase:
    return phrase(key, seated=seated, needed=needed, missing=max(0, needed - seated))


def waiting_status(table: TableView, needed: int) -> Phrase:
    if table.next_at is not None:
        return phrase("status_starting")
    return lobby_status(sum(entry.present for entry in table.players), needed)


def verdict_in_short(table: TableView) -> Phrase:
    winners = [team.name for team in table.teams if team.winner] or table.winners
    return phrase("status_won" if winners else "status_over", names=few(winners), winners=len(winners))


class Furniture:
    """Builds the props, prompts and buttons that every game has."""

    def __init__(self, scene: Scene, words: Wording) -> None:
        self._areas, self._palette, self._words = scene.areas, scene.palette, words
        self._boards = boards = Scoreboards(scene, words)
        self.players_group, self.visitors_group = boards.players_group, boards.visitors_group
        self.visitors = boards.visitors
        self.clock_group = Group("clock", words("group_clock"))
        self.signs_group = Group("signs", words("group_signs"))
        self.clock = memo(self._clock, 2)
        self.signs = memo(self._signs, 1)
        self.title = memo(self._title, 1)

    def scoreboard(self, table: TableView, seats: int | None, panels: Mapping[str, Panel]) -> list[Prop]:
        return self._boards.players(table, seats, panels)

    def name(self, entry: ScoreLine) -> str:
        return self._boards.name(entry)

    def lobby_status(self, table: TableView, needed: int) -> str:
        return self._words.written(waiting_status(table, needed))

    def idle_prompt(self, you: You) -> str:
        """What a person can do while no game is running."""
        if not (you.host or you.seated or you.queued):
            return self._words("prompt_join")
        if you.may_start and you.too_few:
            return self._words("prompt_too_few")
        if you.may_start and (you.host or not you.starts_by_itself):
            return self._words("prompt_next" if you.over else "prompt_start")
        if you.starts_by_itself:
            return self._words("prompt_break" if you.over else "prompt_starts_by_itself")
        return self._words("prompt_over" if you.over else "prompt_wait")

    def buttons(self, you: You, *, seats: bool = True) -> tuple[Button, ...]:
        return self.offer(
            ("button_join", "!join", seats and not (you.host or you.seated or you.queued)),
            ("button_next_game" if you.over else "button_start", "!start", you.may_start and not you.too_few),
            ("button_pause", "!pause", you.host and you.running and not you.paused),
            ("button_resume", "!resume", you.host and you.paused),
            ("button_leave", "!leave", seats and you.seated and not (you.running or you.must_watch)),
        )

    def offer(self, *buttons: tuple[str, str, bool]) -> tuple[Button, ...]:
        """Each is a label's key, the line that it types, and whether it is offered."""
        return tuple([Button(self._words(key), line) for key, line, offered in buttons if offered])

    def _title(self, text: str) -> Prop:
        face = Face(self._palette.sign, text, self._palette.accent)
        return Prop("title", *grid(self._areas.title, 1, 1)[0], face)

    def _clock(self, text: str) -> Prop:
        """`text` stands there while nothing counts down."""
        face = Face(self._palette.sign, text, self._palette.sign_ink)
        place, label = grid(self._areas.clock, 1, 1)[0], self._words("clock_label")
        return Prop("clock", *place, face, label, "clock", clickable=True, clock=True)

    def _signs(self, keys: tuple[str, ...]) -> list[Prop]:
        *places, last = grid(self._areas.signs, 1, len(keys) + 1)
        signs = []
        for row, (key, place) in enumerate(zip(keys, places, strict=True)):
            face = plate(self._palette, self._words(f"{key}_short"), _SIGN_SCALE)
            signs.append(
                Prop(f"sign {row + 1}", *place, face, self._words(key), "signs", row, clickable=True)
            )
        text = self._words("rules_sign")
        face = Face(self._palette.accent, f"{text} ↗", self._palette.ink, scale=_SIGN_SCALE)
        return [*signs, Prop("rules", *last, face, text, "signs", len(keys), clickable=True, link="rules")]
