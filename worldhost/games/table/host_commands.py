"""The commands that a host has in every game (rules G5 and H4)."""

import re
from typing import Any

from worldhost.chat.commands import Commands
from worldhost.chat.names import likeness
from worldhost.chat.wording import phrase
from worldhost.errors import nearest
from worldhost.games.table import course, seating
from worldhost.games.table.commands import COMMANDS as EVERYONES
from worldhost.games.table.facts import Banned, Departed, Muted, Paused, Scored, Undone
from worldhost.games.table.state import Person, Table
from worldhost.games.table.step import MisuseError, PutOut, RefusalError, Silence, Step

COMMANDS = Commands(EVERYONES)
_LONGEST_NAME = 64  # with its world added; a longer one is not worth comparing
_CORRECTION = re.compile(r"(.+?) ?(= ?[-+−]?|[-+−]) ?(\d{1,6})")


def named(state: Table, name: str) -> Person:
    """The person whom a host means: by id, by name, or by a beginning that fits only one."""
    if name in state.people:
        return state.people[name]
    if len(name) > _LONGEST_NAME:
        raise RefusalError("nobody_named")
    people = sorted(
        state.people.values(), key=lambda person: (not person.present, not state.has_stake(person))
    )
    folded, like = name.casefold(), likeness(name)
    fitting = [person for person in people if person.name.casefold() == folded][:1]
    fitting = fitting or [person for person in people if like and likeness(person.name) == like][:1]
    fitting = fitting or [person for person in people if person.name.casefold().startswith(folded)]
    if len(fitting) == 1:
        return fitting[0]
    meant = nearest(name, (person.name for person in (fitting or people)[:50]))
    raise RefusalError("nobody_named_but_near", meant=meant) if meant else RefusalError("nobody_named")


def guest_named(state: Table, name: str) -> Person:
    """The person whom a command names, who must be no host."""
    person = named(state, name)
    if person.host:
        raise RefusalError("host_cannot_play", name=person.name)
    return person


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
    step.record(Scored(person.id, points))
    step.announce("score_corrected", name=person.name, total=state.scores[person.id])
    if state.over:
        course.finish(step)


@COMMANDS.add("!undo", host=True, help_key="help_undo")
def undo(step: Step[Any], host: Person, argument: str) -> None:
    state: Table = step.state
    if not state.scorings:
        raise RefusalError("nothing_to_undo")
    undone = Undone(*state.scorings[-1])
    step.record(undone)
    step.say(undone.story(state))
    if state.over:
        course.finish(step)


@COMMANDS.add("!seat NAME", "!seat Ann", host=True, help_key="help_seat")
def seat(step: Step[Any], host: Person, argument: str) -> None:
    person = guest_named(step.state, argument)
    if person.banned:
        raise RefusalError("is_banned", name=person.name)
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
    _put_out(step, person, "you_are_kicked")
    step.tell(host, "kicked", name=person.name)


@COMMANDS.add("!ban NAME", "!ban Ann", host=True, help_key="help_ban")
def ban(step: Step[Any], host: Person, argument: str) -> None:
    person = guest_named(step.state, argument)
    step.record(Banned(person.id, True))
    _put_out(step, person, "you_are_banned")
    if person.present:  # some worlds cannot put anyone out
        step.record(Departed(person.id))
    step.tell(host, "is_banned", name=person.name)


@COMMANDS.add("!unban NAME", "!unban Ann", host=True, help_key="help_unban")
def unban(step: Step[Any], host: Person, argument: str) -> None:
    person = named(step.state, argument)
    if not person.banned:
        raise RefusalError("not_banned", name=person.name)
    step.record(Banned(person.id, False))
    step.tell(host, "unbanned", name=person.name)


@COMMANDS.add("!end", host=True, help_key="help_end")
def end(step: Step[Any], host: Person, argument: str) -> None:
    course.require_running(step.state)
    step.announce("ended_by_host", "gold", name=host.name)
    step.game.end(step)


@COMMANDS.add("!new [BOARD]", host=True, help_key="help_new")
def new(step: Step[Any], host: Person, argument: str) -> None:
    course.ask_for_next(step, host, argument)


def _set_muted(step: Step[Any], person: Person, *, muted: bool) -> None:
    step.record(Muted(person.id, muted))
    step.requests.append(Silence(person.id, muted))
    step.tell(person, "you_are_muted" if muted else "you_are_unmuted")


def _put_out(step: Step[Any], person: Person, reason: str) -> None:
    if seating.is_enlisted(step.state, person):
        seating.leave(step, person, "unseated_by_host")
    step.requests.append(PutOut(person.id, phrase(reason)))
