"""The time limit, and the end of the game (rules E)."""

import math
from collections.abc import Iterator
from functools import partial
from itertools import takewhile

from msgspec import structs

from worldhost.games.crosswords.facts import LimitSet, WallShown
from worldhost.games.crosswords.settings import CrosswordsSettings
from worldhost.games.crosswords.state import Crosswords
from worldhost.games.table import course, scoring
from worldhost.games.table.state import Standing
from worldhost.games.table.step import Step, Timer

WARNING_SECONDS = 300
STANDSTILL_SECONDS = 300


def set_limit(step: Step[Crosswords], ends_at: float) -> None:
    step.record(LimitSet(ends_at, warned=ends_at - step.now < WARNING_SECONDS))


def last_moment(state: Crosswords) -> float:
    """The time limit, or the end of the hunt for pictures after the last word."""
    seconds = state.settings.finale_seconds
    if seconds is None or state.last_word_at is None:
        return state.ends_at
    return min(state.ends_at, state.last_word_at + seconds)


def minutes_left(state: Crosswords, now: float) -> int:
    return math.ceil(round(last_moment(state) - now, 6) / 60)


def end(step: Step[Crosswords], reason: str = "") -> None:
    if reason:
        step.announce(reason, "gold")
    step.state.style.finish(step)
    step.record(WallShown())
    course.finish(step)


def standings(state: Crosswords) -> tuple[Standing, ...]:
    return state.derive(_standings, from_scores=True)


def _standings(state: Crosswords) -> tuple[Standing, ...]:
    """Below the first who has no badge, nobody has one."""
    plain = scoring.order(state)
    badged = (structs.replace(each, badges=badges(state.settings, each)) for each in plain)
    best = tuple(takewhile(lambda each: each.badges, badged))
    return best + plain[len(best) :]


def badges(settings: CrosswordsSettings, standing: Standing) -> tuple[str, ...]:
    earned = {
        "active": standing.points >= settings.active_points,
        "silver": standing.points >= settings.silver_points,
        "gold": standing.winner,
    }
    return tuple(badge for badge, has in earned.items() if has)


def timers(state: Crosswords) -> Iterator[Timer]:
    yield Timer(last_moment(state), partial(end, reason="time_is_up"))
    if not state.warned and last_moment(state) == state.ends_at:
        yield Timer(state.ends_at - WARNING_SECONDS, _warn)
    if not state.hidden:
        quiet_since = max(state.uncovered_at, state.scored_at)
        yield Timer(quiet_since + STANDSTILL_SECONDS, partial(end, reason="standstill"))


def _warn(step: Step[Crosswords]) -> None:
    step.record(LimitSet(step.state.ends_at, warned=True))
    step.announce("time_warning", "gold")


def settle(step: Step[Crosswords]) -> None:
    """Ends a game in which nothing is left to find, or lets its style move it on."""
    state = step.state
    if not state.running:
        return
    if state.all_found:
        end(step)
    else:
        state.style.settle(step)
