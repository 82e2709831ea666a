"""The commands that a host has in every game (rules G5 and H4)."""

import re
from typing import Any

from worldhost.games.table import course, naming, scoring, seating, teams
from worldhost.games.table.body_commands import COMMANDS as FOR_FIGURES
from worldhost.games.table.commands import COMMANDS as EVERYONES
from worldhost.games.table.facts import (
    Banned,
    Departed,
    DropAsked,
    Kicked,
    Merged,
    Muted,
    Noted,
    Paused,
    Unseated,
)
from worldhost.games.table.naming import guest_named, named
from worldhost.games.table.state import Person, Table
from worldhost.games.table.step import AskRoom, MisuseError, PutOut, RefusalError, Silence, Step
from worldhost.text.commands import Commands, english_words
from worldhost.text.wording import phrase

COMMANDS = Commands(EVERYONES, FOR_FIGURES)
_CONFIRM_SECONDS = (1, 30)  # sooner would be a double tap
_CORRECTION = re.compile(r"(.+?) ?(= ?[-+−]?|[-+−]) ?(\d{1,6})")


@COMMANDS.add("!pause", host=True, help_key="help_pause")
def pause(step: Step[Any], host: Person, argument: str) -> None:
    course.require_running(step.state)
    if step.state.paused:
        raise RefusalError("already_paused")
    step.record(Paused())
    step.announce("paused", "gold", name=host.name)


@COMMANDS.add("!resume", host=True, help_key="help_resume")
def resume(step: Step[Any], host: Person, argument: str) -> None:
    if not step.state.paused:
        raise RefusalError("resumes_by_itself" if step.halted else "not_paused")
    course.resume(step)


@COMMANDS.add("!score NAME +3", "!score Ann +3", host=True, help_key="help_correct_score")
def correct_score(step: Step[Any], host: Person, argument: str) -> None:
    state: Table = step.state
    found = _CORRECTION.fullmatch(argument)
    if not found:
        raise MisuseError
    person, number = guest_named(state, found[1]), int(found[3])
    if state.started_at is None:
        raise RefusalError("not_running")
    points = -number if found[2].endswith(("-", "−")) else number
    if found[2].startswith("="):
        points -= state.scores.get(person.id, 0)
    scoring.give_points(step, person.id, points, by_host=True)
    step.announce("score_corrected", name=person.name, total=state.scores[person.id])
    course.amend(step)


@COMMANDS.add("!undo", host=True, help_key="help_undo")
def undo(step: Step[Any], host: Person, argument: str) -> None:
    state: Table = step.state
    undone = scoring.undoing(state)
    if undone is None:
        raise RefusalError("nothing_to_undo")
    step.record(undone)
    step.say(undone.story(state))
    course.amend(step)


@COMMANDS.add("!seat NAME", "!seat Ann", host=True, help_key="help_seat")
def seat(step: Step[Any], host: Person, argument: str) -> None:
    person = guest_named(step.state, argument)
    if person.banned:
        raise RefusalError("is_banned", name=person.name)
    if held := step.state.seats.get(person.id):
        raise RefusalError("already_seated_by_host", name=person.name, seat=held)
    seating.join(step, person)
    if person.id in step.state.queue:
        step.tell(host, "queued_by_host", name=person.name)


@COMMANDS.add("!unseat NAME", "!unseat Ann", host=True, help_key="help_unseat")
def unseat(step: Step[Any], host: Person, argument: str) -> None:
    person = named(step.state, argument)
    if not seating.is_enlisted(step.state, person):
        raise RefusalError("has_no_seat", name=person.name)
    if person.id in step.state.queue:
        step.tell(host, "unqueued_by_host", name=person.name)
    seating.leave(step, person, "unseated_by_host")


@COMMANDS.add("!mute NAME", "!mute Ann", host=True, help_key="help_mute")
def mute(step: Step[Any], host: Person, argument: str) -> None:
    person = guest_named(step.state, argument)
    _set_muted(step, person, muted=True)
    step.tell(host, "muted", name=person.name)


@COMMANDS.add("!unmute NAME", "!unmute Ann", host=True, help_key="help_unmute")
def unmute(step: Step[Any], host: Person, argument: str) -> None:
    person = named(step.state, argument)
    if not person.muted:
        raise RefusalError("not_muted", name=person.name)
    _set_muted(step, person, muted=False)
    step.tell(host, "unmuted", name=person.name)


@COMMANDS.add("!kick NAME", "!kick Ann", host=True, help_key="help_kick")
def kick(step: Step[Any], host: Person, argument: str) -> None:
    person = guest_named(step.state, argument)
    step.record(Kicked(person.id))
    _put_out(step, person, "you_are_kicked")
    step.tell(host, "kicked", name=person.name)
    if step.state.running and step.state.scores.get(person.id):
        step.tell(host, "kicked_points")
        course.amend(step)


@COMMANDS.add("!ban NAME", "!ban Ann", host=True, help_key="help_ban")
def ban(step: Step[Any], host: Person, argument: str) -> None:
    person = guest_named(step.state, argument)
    step.tell(host, "is_banned", name=person.name)
    put_under_ban(step, person)


def put_under_ban(step: Step[Any], person: Person) -> None:
    step.record(Banned(person.id, True))
    _put_out(step, person, "you_are_banned")
    if person.present:  # some worlds cannot put anyone out
        step.record(Departed(person.id))
    _amend_for(step, person)


@COMMANDS.add("!unban NAME", "!unban Ann", host=True, help_key="help_unban")
def unban(step: Step[Any], host: Person, argument: str) -> None:
    person = named(step.state, argument)
    if not person.banned:
        raise RefusalError("not_banned", name=person.name)
    step.record(Banned(person.id, False))
    step.tell(host, "unbanned", name=person.name)
    _amend_for(step, person)


@COMMANDS.add("!end", host=True, help_key="help_end")
def end(step: Step[Any], host: Person, argument: str) -> None:
    course.require_running(step.state)
    step.record(Noted(phrase("ended_by_host", name=host.name)))
    step.announce("ended_by_host", "gold", name=host.name)
    step.game.end(step)


@COMMANDS.add("!new [BOARD]", host=True, help_key="help_new")
def new(step: Step[Any], host: Person, argument: str) -> None:
    """`!new!` does not ask, for a caller that has asked already."""
    state: Table = step.state
    asker, asked_at = state.drop_asked or ("", 0.0)
    soonest, latest = _CONFIRM_SECONDS
    confirmed = argument.startswith("!") or (asker == host.id and soonest <= step.at - asked_at <= latest)
    if state.running and step.game.has_progress(state) and not confirmed:
        if asker != host.id or step.at - asked_at > latest:
            step.record(DropAsked(host.id))
        raise RefusalError("new_would_drop", seconds=latest)
    course.ask_for_next(step, host, argument.lstrip("! "))


@COMMANDS.add("!shuffle", host=True, help_key="help_shuffle")
def shuffle(step: Step[Any], host: Person, argument: str) -> None:
    state: Table = step.state
    if not state.settings.teams:
        raise RefusalError("no_teams")
    if state.running:
        raise RefusalError("shuffle_between_games")
    teams.shuffle(step)
    step.announce("shuffled", "gold")


@COMMANDS.add("!merge OLD NEW", "!merge Ann Annie", host=True, help_key="help_merge")
def merge(step: Step[Any], host: Person, argument: str) -> None:
    state: Table = step.state
    readings = [
        (naming.exactly(state, old), naming.exactly(state, new)) for old, new in naming.halves(argument)
    ]
    if not readings:
        raise MisuseError
    for olds, news in readings:
        if news and (old := next((person for person in olds if person is not news[0]), None)):
            make_one(step, old, news[0])
            return
    step.requests.append(AskRoom("merge", host.id, argument))


def make_one(step: Step[Any], old: Person, new: Person) -> None:
    """Rule G8."""
    for person in (old, new):
        if person.host or person.banned:
            raise RefusalError("is_banned" if person.banned else "host_cannot_play", name=person.name)
    merged = Merged(old.id, new.id)
    step.record(merged)
    if new.muted:
        step.requests.append(Silence(new.id, True))
    step.say(merged.story(step.state))
    _amend_for(step, new)


@COMMANDS.add("!season NAME", "!season Spring", host=True, help_key="help_season")
def season(step: Step[Any], host: Person, argument: str) -> None:
    step.requests.append(AskRoom("season", host.id, argument))


@COMMANDS.add("!chat on|off|screen", "!chat on", host=True, help_key="help_chat")
def chat(step: Step[Any], host: Person, argument: str) -> None:
    step.requests.append(AskRoom("chat", host.id, _one_of(host, argument, "on", "off", "screen")))


@COMMANDS.add("!erase NAME", "!erase Zed", host=True, help_key="help_erase")
def erase(step: Step[Any], host: Person, argument: str) -> None:
    step.requests.append(AskRoom("erase", host.id, argument))


@COMMANDS.add("!rename OLD NEW", "!rename Zed Tom", host=True, help_key="help_rename")
def rename(step: Step[Any], host: Person, argument: str) -> None:
    if not any(naming.halves(argument)):
        raise MisuseError
    step.requests.append(AskRoom("rename", host.id, argument))


@COMMANDS.add("!names own|friendly", "!names friendly", host=True, help_key="help_names")
def names(step: Step[Any], host: Person, argument: str) -> None:
    step.requests.append(AskRoom("names", host.id, _one_of(host, argument, "own", "friendly")))


def _one_of(host: Person, argument: str, *choices: str) -> str:
    wanted = next((word for word in english_words(argument, host.language) if word in choices), None)
    if wanted is None:
        raise MisuseError
    return wanted


def _amend_for(step: Step[Any], person: Person) -> None:
    if step.state.has_played(person.id):
        course.amend(step)


def _set_muted(step: Step[Any], person: Person, *, muted: bool) -> None:
    step.record(Muted(person.id, muted))
    step.requests.append(Silence(person.id, muted))
    step.tell(person, "you_are_muted" if muted else "you_are_unmuted")


def _put_out(step: Step[Any], person: Person, reason: str) -> None:
    if seating.is_enlisted(step.state, person):
        seating.leave(step, person, "unseated_by_host")
    elif person.id in step.state.seats_aside:
        step.record(Unseated(person.id))
    step.requests.append(PutOut(person.id, phrase(reason)))
