"""The scoreboards of the players and the visitors (rule B5)."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from msgspec import Struct, structs

from worldhost.games.table.layout import Place, grid
from worldhost.games.table.memo import memo
from worldhost.games.table.view import ScoreLine, TableView, TeamLine
from worldhost.stage.props import Face, Group, Prop
from worldhost.stage.scene import Scene
from worldhost.text.wording import Wording

PANELS = {"grey": "#d3d6dd", "yellow": "#ffd93b", "green": "#58d47c"}
MOST_SEAT_ROWS = 20
FREE_PANEL, FREE_INK = "#4a4f60", "#c9cdd8"
BADGE_SIGNS = {"active": "✦", "silver": "☆", "gold": "★"}
_WINNER = "#f5c542"
_VISITOR_ROWS, _RANK_ROWS = 5, 12
_ROW_SCALE = 0.68


class Panel(Struct, frozen=True):
    """How a player's row differs from a grey one. The sign and the note repeat what the colour shows."""

    colour: str = "grey"
    sign: str = ""
    note: str = ""


class _Board(NamedTuple):
    """A scoreboard whose panels are all grey. Most moves change no more than a panel."""

    table: TableView
    seats: int | None
    props: list[Prop]
    shown: Sequence[ScoreLine | None]
    places: tuple[Place, ...]


class Scoreboards:
    """Builds the rows of the players, their teams and the visitors."""

    def __init__(self, scene: Scene, words: Wording) -> None:
        self._areas, self._palette, self._words = scene.areas, scene.palette, words
        self.players_group = Group("players", words("group_players"))
        self.visitors_group = Group("visitors", words("group_visitors"))
        self._board: _Board | None = None
        self._seat_row = memo(self._build_seat_row, 2 * MOST_SEAT_ROWS)
        self._team_row = memo(self._build_team_row, 16)
        self.visitors = memo(self._visitors, 1)
        self._heading = memo(self._build_heading, 2)

    def players(self, table: TableView, seats: int | None, panels: Mapping[str, Panel]) -> list[Prop]:
        """The teams, and a row for each seat. In a crowd, and in the end, the best are listed by rank."""
        if self._board is None or self._board.table is not table or self._board.seats != seats:
            self._board = self._plain_board(table, seats)
        _, _, plain, shown, places = self._board
        props, first = list(plain), 1 + len(table.teams)
        for row, entry in enumerate(shown):
            if entry and entry.person in panels:
                props[first + row] = self._seat_row(
                    row, first, places[first + row], entry, panels[entry.person]
                )
        return props

    def _plain_board(self, table: TableView, seats: int | None) -> _Board:
        entries: Sequence[ScoreLine | None] = table.players
        title, count = self.players_group.title, len(table.players)
        if table.over or seats == 0 or (table.started and count > MOST_SEAT_ROWS):
            entries, count = table.ranks[:_RANK_ROWS], table.ranked
            if not table.has_places:
                entries = [structs.replace(line, place=0, seat=0) for line in table.ranks[:_RANK_ROWS]]
        elif seats is not None and seats <= MOST_SEAT_ROWS:
            by_seat = {entry.seat: entry for entry in table.players}
            entries = [by_seat.get(seat) for seat in range(1, seats + 1)]
        shown = entries[:MOST_SEAT_ROWS]
        if count > len(shown):
            title += "\t" + self._words("seats_more", count=count - len(shown))
        first = 1 + len(table.teams)
        places = grid(self._areas.scores, 1, first + max(10, len(shown)))
        props = [
            self._heading("players", places[0], title),
            *(self._team_row(row, places[1 + row], team) for row, team in enumerate(table.teams)),
            *(
                self._seat_row(row, first, places[first + row], entry, None)
                for row, entry in enumerate(shown)
            ),
            *(
                Prop(f"seat {row + 1}", *places[first + row], Face(FREE_PANEL))
                for row in range(len(shown), len(places) - first)
            ),
        ]
        return _Board(table, seats, props, shown, places)

    def name(self, entry: ScoreLine) -> str:
        return self._words("bot_name", name=entry.name) if entry.bot else entry.name

    def _visitors(self, entries: tuple[ScoreLine, ...]) -> list[Prop]:
        first, *places = grid(self._areas.visitors, 1, _VISITOR_ROWS + 1)
        props = [self._heading("visitors", first, self.visitors_group.title)]
        for row, place in enumerate(places):
            face, label = Face(FREE_PANEL), ""
            if row < len(entries):
                entry = entries[row]
                face = self._row_face(PANELS["grey"], self._name_and_team(entry), entry)
                label = self._label(
                    self._words("visitor_label", name=self.name(entry), points=entry.points), entry
                )
            props.append(Prop(f"visitor {row + 1}", *place, face, label, "visitors" if label else "", row))
        return props

    def _build_heading(self, name: str, place: Place, text: str) -> Prop:
        return Prop(name, *place, Face(self._palette.sign, text, self._palette.accent, scale=_ROW_SCALE))

    def _build_team_row(self, row: int, place: Place, team: TeamLine) -> Prop:
        face = Face(team.colour, f"{team.name}\t{team.points}", "#ffffff", align="left", scale=_ROW_SCALE)
        label = self._words("team_label", team=team.name, points=team.points)
        return Prop(f"team {row + 1}", *place, face, label, "players", row)

    def _build_seat_row(
        self, row: int, first: int, place: Place, entry: ScoreLine | None, panel: Panel | None
    ) -> Prop:
        words, panel = self._words, panel or Panel()
        if entry is None:
            face = Face(FREE_PANEL, words("seat_free", seat=row + 1), FREE_INK, align="left", scale=0.58)
            label = words("seat_free_label", seat=row + 1)
        else:
            name, note = self.name(entry), panel.note if entry.present else words("mark_absent")
            number = f"{entry.place}." if entry.place else entry.seat or "–"
            text = f"{panel.sign or number} {self._name_and_team(entry)}"
            text += f" ({note})" if note and not (panel.sign and entry.present) else ""
            face = self._row_face(_WINNER if entry.winner else PANELS[panel.colour], text, entry)
            key = "rank_label" if entry.place else "seat_label" if entry.seat else "visitor_label"
            label = words(key, seat=entry.seat, place=entry.place, name=name, points=entry.points)
            label = self._label(label, entry, note)
        group = "players" if entry else ""  # a flat view leaves a free seat out
        return Prop(f"seat {row + 1}", *place, face, label, group, first - 1 + row)

    def _name_and_team(self, entry: ScoreLine) -> str:
        return f"{self.name(entry)} · {entry.team}" if entry.team else self.name(entry)

    def _row_face(self, colour: str, text: str, entry: ScoreLine) -> Face:
        badges = "".join(BADGE_SIGNS.get(badge, "✦") for badge in entry.badges)
        points = f"{badges} {entry.points}" if badges else entry.points
        return Face(colour, f"{text}\t{points}", align="left", scale=_ROW_SCALE)

    def _label(self, text: str, entry: ScoreLine, note: str = "") -> str:
        return ", ".join(
            filter(None, [text, entry.team, note, *(self._words(f"badge_{badge}") for badge in entry.badges)])
        )
