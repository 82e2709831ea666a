"""Puts a game's own props and prompts together with all that the table adds to any game."""

import math
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any

from worldhost.games.table.common_props import Furniture, verdict_in_short
from worldhost.games.table.finale import Finale, final_bill, headline, podium_lines
from worldhost.games.table.game import Show
from worldhost.games.table.scoreboard import Panel
from worldhost.games.table.view import Honour, TableView, You
from worldhost.stage.bulletin import Bulletin, Card, Leader, Section, Tag
from worldhost.stage.hud import Personal
from worldhost.stage.props import Group, Prop
from worldhost.stage.scene import Area, Scene
from worldhost.text.commands import spellings
from worldhost.text.wording import Phrase, Wording, phrase

_LEADERS = 10


class Dressing:
    """The scoreboard, signs, title and clock, the finale, the bulletin, and each person's score."""

    def __init__(
        self, scene: Scene, words: Wording, signs: tuple[str, ...], secret: Sequence[str] = ()
    ) -> None:
        """`secret` are the commands that must be whispered."""
        self.furniture = Furniture(scene, words)
        self._finale, self._main = Finale(scene, words), scene.areas.main
        self._words, self._signs = words, signs
        names = [name for command in secret for name in spellings(command, (words.language,))]
        names += (words(term) for command in secret if (term := f"-{command[1:]}") in words)  # a game's own
        self._secret = tuple(dict.fromkeys(names))
        self._table: TableView | None = None
        self._ceremony: list[Prop] = []
        self._leaders: tuple[Leader, ...] = ()
        self._sections: tuple[Section, ...] = ()
        self._tags: dict[str, Tag] = {}

    def main(self, table: TableView) -> Area:
        """What the game has of the main area. In the end, the podium takes the top."""
        return self._finale.rest if table.over else self._main

    def show(
        self,
        table: TableView,
        props: Iterable[Prop],
        groups: Iterable[Group],
        *,
        title: str,
        status: Phrase,
        main: tuple[str, ...],
        clock: str = "",
        seats: int | None = None,
        panels: Mapping[str, Panel] = {},
        aside: Sequence[Prop] = (),
        sections: Iterable[Section] = (),
        turn: str | None = None,
        turn_name: str = "",
        honours: Sequence[Honour] = (),
        deadline: float | None = None,
        ends_at: float | None = None,
        signs: tuple[str, ...] = (),
    ) -> Show:
        """`aside` stands in the visitors' area, unless an evening's table does. `signs` replace the usual."""
        around = self.furniture
        if table is not self._table:
            self._follow(table, () if final_bill(table) else honours)  # which are not the evening's
        if table.paused:
            status = phrase("status_standing_still")
        elif table.over:
            status = headline(table) if final_bill(table) else verdict_in_short(table)
        all_props = [
            *props,
            *self._ceremony,
            *around.scoreboard(table, seats, panels),
            *(() if table.bill else aside),
            *around.signs(signs or self._signs),
            around.title(title),
            around.clock(clock),
        ]
        has_visitors = not table.bill and any(prop.id == "visitors" for prop in aside)
        all_groups = (
            *self._finale.groups(self._ceremony),
            *groups,
            around.clock_group,
            around.players_group,
            *([around.visitors_group] if has_visitors else []),
            around.signs_group,
        )
        if status.key == "status_lobby" and len(table.players) < min(len(table.people), seats or math.inf):
            sections = (Section("advice", "", (Card(self._words("lobby_press_join")),)), *sections)
        bulletin = Bulletin(
            "finale" if table.over else "play" if table.started else "lobby",
            title,
            main,
            turn_name,
            table.people,
            self._leaders,
            tuple(section for section in (*sections, *self._sections) if section.cards),
            bool(table.over and final_bill(table)),
        )
        tags = self._tags
        if turn:
            tag = tags.get(turn, Tag())
            tags = {**tags, turn: Tag(tag.team, tag.colour, on_turn=True)}
        deadline = table.next_at if deadline is None else deadline
        return Show(all_props, all_groups, status, deadline, ends_at, bulletin, tags)

    def personal(self, you: You, prompt: str, your_move: bool = False, **parts: Any) -> Personal:
        """In a pause, and for someone who is muted, it says so in place of the prompt."""
        words = self._words
        if you.muted or you.paused:
            key = "you_are_muted" if you.muted else "prompt_resume" if you.host else "prompt_paused"
            prompt, your_move, parts = words(key), False, {**parts, "pick": None, "glow": (), "wait": None}
        if you.muted:
            parts["buttons"] = ()
        score = "" if you.host else " · ".join(filter(None, (you.team, self._score(you))))
        return Personal(prompt, your_move, score=score, secret=self._secret, language=words.language, **parts)

    def _score(self, you: You) -> str:
        if not (you.running or you.over):
            return ""
        if you.evening and you.evening[0]:
            return self._words("own_place", place=you.evening[0], points=you.evening[1])
        if you.over and not you.place:  # they only watched
            return ""
        key = "own_place" if you.place and you.has_place and (you.points or you.over) else "points"
        score = self._words(key, points=you.points, place=you.place)
        if you.lowest_wins and not you.evening:
            return self._words("score_lowest_wins", score=score)
        return self._words("in_last_game", score=score) if you.evening else score

    def _follow(self, table: TableView, honours: Sequence[Honour]) -> None:
        self._table = table
        self._ceremony = self._finale.props(table, honours) if table.over else []
        self._ceremony += self._finale.bill(table.bill) if table.bill else []
        colours = {team.name: team.colour for team in table.teams}
        is_last = table.over and final_bill(table)
        self._leaders = tuple(
            Leader(
                line.place if is_last or table.has_places else 0,
                line.name,
                line.points,
                line.team,
                colours.get(line.team, ""),
                line.badges,
                line.winner,
            )
            for index, line in enumerate(podium_lines(table) if is_last else table.ranks)
            if index < _LEADERS or line.badges or line.winner
        )
        self._sections = tuple(self._table_sections(table, honours, colours))
        tags = {team: Tag(team, colour) for team, colour in colours.items()}
        self._tags = {person: tags[team] for person, team in table.members.items() if team in tags}

    def _table_sections(
        self, table: TableView, honours: Sequence[Honour], colours: dict[str, str]
    ) -> Iterator[Section]:
        words, bill = self._words, table.bill

        def section(id: str, rows: Iterable[tuple[int, str, int]], title: str = "") -> Section:
            cards = (
                Card(name, str(place or "–"), str(points), colours.get(name, ""))
                for place, name, points in rows
            )
            return Section(id, title or words(f"group_{id}"), tuple(cards))

        cards = (Card(words(honour.title), detail=words.written(honour.detail)) for honour in honours)
        yield Section("honours", words("group_honours"), tuple(cards))
        if bill and bill.last:
            yield section("teams", bill.teams)
        elif table.started:
            placed = not table.over or any(team.winner for team in table.teams)
            yield section(
                "teams", ((team.place if placed else 0, team.name, team.points) for team in table.teams)
            )
        else:
            sizes = Counter(table.members.values())
            cards = (
                Card(team.name, "", words("team_size", count=sizes[team.name]), team.colour)
                for team in table.teams
            )
            yield Section("teams", words("group_teams"), tuple(cards))
        if bill and not bill.last:
            title = words("evening_points", heading=bill.heading)
            yield section("evening", (*bill.teams, *bill.table[:_LEADERS]), title)
        if bill and bill.next:
            title = words("group_next" if table.over else "group_later")
            yield Section("next", title, (Card(words.written(bill.next)),))
