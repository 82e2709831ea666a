"""The settings of Cross Words & Memory, and its presets (rules P)."""

from typing import Annotated, Any, Literal

from msgspec import Meta, structs

from worldhost.games.table.state import Seconds, TableSettings

Mode = Literal["auto", "assisted"]
Moment = Annotated[float, Meta(ge=0, le=86400)]  # seconds that may be none at all
Points = Annotated[int, Meta(ge=0, le=1000)]
Seats = Annotated[int, Meta(ge=1, le=100)]


class CrosswordsSettings(TableSettings, frozen=True, kw_only=True):
    level: Literal["mixed", "easy", "medium", "hard"] = "mixed"  # of a new board's words
    mode: Mode = "auto"
    min_players: Seats = 3
    seats: Seats = 10
    ask_seconds: Annotated[float, Meta(ge=0.01, le=86400)] = 10
    asks: Annotated[int, Meta(ge=1, le=100)] = 3
    priority_seconds: Moment = 20
    memory_seconds: Moment | None = None
    picture_seconds: Moment = 20
    open_seconds: Moment = 5
    red_seconds: Moment = 2
    time_limit_minutes: Seconds = 60
    pair_points: Points = 6
    line_words: Annotated[int, Meta(ge=1, le=50)] = 12
    letter_marks: bool = True
    answers_out_of_turn: Literal["held", "void"] = "held"  # in another's priority
    answers_while_choosing: Literal["count", "void"] = "count"  # in choose and reveal
    active_points: Points = 15
    silver_points: Points = 50
    answers: Literal["public", "private", "party"] = "public"
    window_seconds: Moment = 15
    near_miss: bool = True
    finale_seconds: Moment | None = None
    first_turn_seconds: Seconds | None = None
    choose_seconds: Annotated[float, Meta(ge=0.01, le=86400)] = 8
    letter_seconds: Annotated[float, Meta(ge=0.01, le=86400)] = 3


_FORMER = {"answers_out_of_turn": "void", "answers_while_choosing": "void", "open_seconds": 10}
_SHOW = {"memory_seconds": 4, "finale_seconds": 120}

PRESETS: dict[str, dict[str, Any]] = {
    "former": _FORMER,
    "first": {**_FORMER, "priority_seconds": 30},
    "relaxed": {
        name: 2 * value
        for name, value in structs.asdict(CrosswordsSettings()).items()
        if name.endswith(("_seconds", "_minutes")) and value
    },
    "brisk": {"priority_seconds": 12, "memory_seconds": 4},
    "show": _SHOW,
    "class": {**_SHOW, "answers": "private", "seats": 40, "seat_on_entry": True, "min_players": 1},
    "party": {"answers": "party", "min_players": 1, "finale_seconds": 90},
}
