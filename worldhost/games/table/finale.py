"""The finale as props, so that a latecomer and every world get it: the podium, honours and the evening."""

from collections.abc import Iterator, Sequence

from worldhost.games.table import layout
from worldhost.games.table.course import few
from worldhost.games.table.layout import grid
from worldhost.games.table.scoreboard import BADGE_SIGNS, PANELS
from worldhost.games.table.state import EveningTable
from worldhost.games.table.view import Honour, ScoreLine, TableView
from worldhost.stage.props import Face, Group, Prop
from worldhost.stage.scene import Area, Scene
from worldhost.text.wording import Phrase, Wording, phrase

# From the left: each step's colour, height and picture.
_STEPS = {2: ("#cfd5df", 0.32, "🥈"), 1: ("#f5c542", 0.4, "trophy"), 3: ("#d59a62", 0.25, "🥉")}
_PLATE = 0.19  # the height of the names on a step. Their figures stand on top.
_BILL_ROWS = 6


class Finale:
    def __init__(self, scene: Scene, words: Wording) -> None:
        self._palette, self._words, self._bill_area = scene.palette, words, scene.areas.visitors
        # The game keeps the rest, above the crowd's heads.
        self._area, self.rest, _ = layout.down(scene.areas.main, (9.0, 7.9, 1.1))

    def groups(self, props: Sequence[Prop]) -> Iterator[Group]:
        used = {prop.group for prop in props}
        return (
            Group(id, self._words(f"group_{id}")) for id in ("podium", "honours", "evening") if id in used
        )

    def props(self, table: TableView, honours: Sequence[Honour]) -> list[Prop]:
        heading, podium, honours_area, key = layout.down(self._area, (1.3, 6, 1.3, 0.6))
        text = self._words.written(headline(table))
        face = Face(self._palette.accent, text, self._palette.ink)
        return [
            Prop("verdict", *layout.box(heading, depth=0.6), face, text, "podium"),
            *self._podium(podium, table),
            *self._honours(honours_area, honours),
            self._key(key, table),
        ]

    def bill(self, bill: EveningTable) -> list[Prop]:
        words, palette = self._words, self._palette
        rows = [*bill.teams, *bill.table][: _BILL_ROWS - 1 - bool(bill.next)]
        first, *places = grid(self._bill_area, 1, _BILL_ROWS)
        heading = words.written(bill.heading)
        face = Face(palette.sign, heading, palette.accent, scale=0.68)
        props = [Prop("evening", *first, face, heading, "evening")]
        for row, (place, name, points) in enumerate(rows, 1):
            face = Face(PANELS["grey"], f"{place}. {name}\t{points}", align="left", scale=0.68)
            label = words("rank_label", place=place, name=name, points=points)
            props.append(Prop(f"evening {row}", *places[row - 1], face, label, "evening", row))
        if bill.next:
            text = words("next_up", game=bill.next)
            rest = layout.down(self._bill_area, (1 + len(rows), _BILL_ROWS - 1 - len(rows)))[1]
            face = Face(palette.accent, text, palette.ink, scale=min(0.68, 0.5 / rest.height))
            props.append(Prop("evening next", *layout.box(rest, 0.05), face, text, "evening", _BILL_ROWS))
        return props

    def _podium(self, area: Area, table: TableView) -> Iterator[Prop]:
        words, palette = self._words, self._palette
        _, *columns, _ = layout.across(area, (0.15, 1, 1.2, 1, 0.15))
        for (place, (colour, height, picture)), column in zip(_STEPS.items(), columns, strict=True):
            best = next((line for line in podium_lines(table) if line.place == place), None)
            if best is None:
                continue
            names = words("names", names=few(_sharing(table, place)))
            _, plate, step = layout.down(column, (1 - height - _PLATE, _PLATE, height))
            badges = [words(f"badge_{badge}") for badge in best.badges]
            label = ", ".join([words("rank_label", place=place, name=names, points=best.points), *badges])
            face = Face(palette.cube, names, palette.ink)
            yield Prop(
                f"podium {place}", *layout.box(plate, 0.06, 1), face, label, "podium", place, motion="turn"
            )
            signs = "".join(BADGE_SIGNS.get(badge, "") for badge in best.badges)
            text = f"{place} · {words('points', points=best.points)} {signs}".strip()
            face = Face(colour, text, palette.ink, picture)
            yield Prop(f"podium step {place}", *layout.box(step, 0.06, 1), face, motion="turn")

    def _honours(self, area: Area, honours: Sequence[Honour]) -> Iterator[Prop]:
        words, palette = self._words, self._palette
        places = [layout.box(part, 0.06) for part in layout.across(area, [1] * (len(honours) or 1))]
        if not honours:
            yield Prop("honour 1", *places[0], Face(palette.sign))
        for row, (honour, place) in enumerate(zip(honours, places, strict=False)):
            title, detail = words(honour.title), words.written(honour.detail)
            face = Face(palette.sign, f"{title}\n{detail}", palette.sign_ink, scale=0.34)
            label = words("labelled", label=title, detail=detail)
            yield Prop(f"honour {row + 1}", *place, face, label, "honours", row)

    def _key(self, area: Area, table: TableView) -> Prop:
        words, earned = self._words, any(line.badges for line in table.ranks)
        text = "     ".join(
            words("labelled", label=f"{sign} {words(f'badge_{badge}')}", detail=words(f"badge_{badge}_help"))
            for badge, sign in BADGE_SIGNS.items()
            if earned and f"badge_{badge}_help" in words
        )
        face = Face(self._palette.sign, text, self._palette.accent)
        return Prop("badges", *layout.box(area, 0.06), face, text, "podium" if text else "", len(_STEPS) + 1)


def final_bill(table: TableView) -> EveningTable | None:
    """The evening's table, once its last game is over and the podium is the evening's."""
    return table.bill if table.bill and table.bill.last else None


def headline(table: TableView) -> Phrase:
    """Who has won what the podium shows."""
    bill = final_bill(table)
    names = bill.winners if bill else [team.name for team in table.teams if team.winner] or table.winners
    if not names:
        return phrase("podium_empty")
    return phrase("evening_won" if bill else "cue_win", names=few(names), winners=len(names))


def podium_lines(table: TableView) -> Sequence[ScoreLine]:
    """This game's best, or after an evening's last game, the evening's."""
    if bill := final_bill(table):
        return [
            ScoreLine("", name, points, place=place, winner=place == 1) for place, name, points in bill.table
        ]
    return [line for line in table.ranks if not line.idle] if table.winners else []


def _sharing(table: TableView, place: int) -> Sequence[str]:
    if place == 1 and not final_bill(table):
        return table.winners  # of whom there may be more than the ranks hold
    return [line.name for line in podium_lines(table) if line.place == place]
