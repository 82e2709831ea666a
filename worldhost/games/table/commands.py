"""The commands that everyone has in every game, and how any command is carried out (rule G3)."""

from typing import Any

from worldhost.errors import nearest
from worldhost.games.table import course, naming, seating, teams
from worldhost.games.table.facts import LanguageChosen, Teamed
from worldhost.games.table.state import Person, Table
from worldhost.games.table.step import AskRoom, ListTop, MisuseError, RefusalError, Rules, Step
from worldhost.text.commands import LONGEST_WORD, Command, Commands, as_typed, spellings
from worldhost.text.folding import fold, spelt_out
from worldhost.text.languages import available, choose_language
from worldhost.text.numbers import only_number
from worldhost.text.wording import phrase

COMMANDS = Commands()
_SCORES_LISTED = 15
_MEMBERS_LISTED = 20


def carry_out(step: Step[Any], person: Person, name: str, argument: str, *, public: bool) -> None:
    command = step.game.commands.find(name, argument, person.language, step.game.folder)
    if command is None:
        raise _unknown(step, person, name)
    if command.host_only and not person.host:
        raise RefusalError("hosts_only", usage=as_typed(command.usage, step.game.folder))
    if command.secret and public:
        raise RefusalError("said_in_public", example=as_typed(command.example, step.game.folder))
    if command.aloud and not public:
        raise RefusalError("say_it_aloud")
    if command.is_move:
        course.require_play(step)
    try:
        if command.needs_argument and not argument:
            raise MisuseError
        command.run(step, person, argument)
    except MisuseError:
        raise RefusalError("misuse", **_how_to_type(step, command)) from None


def _how_to_type(step: Step[Any], command: Command) -> dict[str, object]:
    folder = step.game.folder
    return {"usage": as_typed(command.usage, folder), "example": as_typed(command.example, folder)}


def may_be_secret(game: Rules[Any], person: Person, name: str, argument: str) -> bool:
    """Whether this is a secret command, or, in a game that has one, a mistyped command (rule G13)."""
    command = game.commands.find(name, argument, person.language, game.folder)
    return command.secret if command else any(each.secret for each in game.commands)


def _unknown(step: Step[Any], person: Person, name: str) -> RefusalError:
    commands = (f"!{command.name}" for command in _open_to(step, person))
    names = {
        own[1:]: each for each in commands for own in spellings(each, (person.language,), step.game.folder)
    }
    meant = nearest(name, names)
    return (
        RefusalError("unknown_but_near", meant=as_typed(names[meant], step.game.folder))
        if meant
        else RefusalError("unknown_command")
    )


def _open_to(step: Step[Any], person: Person) -> list[Command]:
    return [command for command in step.game.commands if person.host or not command.host_only]


@COMMANDS.add("!help [COMMAND]", help_key="help_help")
def help_(step: Step[Any], person: Person, argument: str) -> None:
    commands = _open_to(step, person)
    if name := argument.lstrip("!").casefold():
        named = step.game.commands.forms(name, person.language, step.game.folder)
        if not (forms := [form for form in named if form in commands]):
            raise _unknown(step, person, name)
        for form in forms:
            step.tell(person, "command_help", "grey", help=phrase(form.help_key), **_how_to_type(step, form))
        return
    seating.advise(step, person)
    # Names alone, so that the list fits a phone. "!help NAME" has the rest.
    for_all = dict.fromkeys(command.name for command in commands if not command.host_only)
    for_hosts = dict.fromkeys(command.name for command in commands if command.host_only)
    for key, names in (("commands", for_all), ("host_commands", for_hosts)):
        if names:
            step.tell(person, key, commands=[as_typed(f"!{name}", step.game.folder) for name in names])


@COMMANDS.add("!rules", help_key="help_rules")
def rules(step: Step[Any], person: Person, argument: str) -> None:
    for key in step.game.signs(step.state):
        step.tell(person, key)
    step.tell(person, "rules_page")


@COMMANDS.add("!sign NUMBER", "!sign 1", help_key="help_sign")
def sign(step: Step[Any], person: Person, argument: str) -> None:
    signs = step.game.signs(step.state)
    number = only_number(argument)
    if number is None or not 1 <= number <= len(signs):
        raise MisuseError
    step.say(phrase(signs[number - 1]), None if person.host else person)


@COMMANDS.add("!status", help_key="help_status")
def status(step: Step[Any], person: Person, argument: str) -> None:
    if step.paused:
        step.tell(person, "is_paused")
    for line in step.game.status(step.state, step.now):
        step.say(line, person, "grey")


@COMMANDS.add("!score", help_key="help_score")
def score(step: Step[Any], person: Person, argument: str) -> None:
    state: Table = step.state
    best = step.game.standings(state)[:_SCORES_LISTED]
    step.tell(person, "scores" if best else "no_scores", scores=course.score_list(best))
    if totals := teams.scores(state):
        entries = [phrase("score_entry", name=team, points=points) for team, points in totals.items()]
        step.tell(person, "team_scores", scores=entries)
    if not person.host:
        step.tell(person, "your_score", points=state.scores.get(person.id, 0))


@COMMANDS.add("!top", help_key="help_top")
def top(step: Step[Any], person: Person, argument: str) -> None:
    step.requests.append(ListTop(person.id))


@COMMANDS.add("!join", help_key="help_join")
def join(step: Step[Any], person: Person, argument: str) -> None:
    seating.join(step, person)


@COMMANDS.add("!leave", help_key="help_leave")
def leave(step: Step[Any], person: Person, argument: str) -> None:
    if not seating.is_enlisted(step.state, person):
        raise seating.NoSeatError("no_seats" if step.game.seat_count(step.state) == 0 else "you_have_no_seat")
    seating.leave(step, person)


@COMMANDS.add("!start", move=True, help_key="help_start")
def start(step: Step[Any], person: Person, argument: str) -> None:
    state: Table = step.state
    if state.running:
        raise RefusalError("already_running")
    if not course.may_start(state, person):
        raise seating.NoSeatError(
            "host_starts" if state.hosts or state.settings.start == "host" else "join_to_start"
        )
    course.start(step, person)


@COMMANDS.add("!team [TEAM]", help_key="help_team")
def team(step: Step[Any], person: Person, argument: str) -> None:
    state: Table = step.state
    names = state.settings.teams
    known = {fold(way(name.strip())): name for way in (spelt_out, str) for name in names}
    known |= {name.strip().casefold(): name for name in names}
    if not known:
        raise RefusalError("no_teams")
    if not argument:
        for name, members in teams.members(state).items():
            key = "team_members" if members else "team_empty"
            step.tell(person, key, team=name, names=course.few(members, _MEMBERS_LISTED))
        return
    readings = [("", argument), *(naming.halves(argument) if person.host else ())]
    found = (
        (who, known.get(name.casefold()) or known.get(fold(name[:LONGEST_WORD]))) for who, name in readings
    )
    who, wanted = next(((who, name) for who, name in found if name), ("", ""))
    if not wanted:
        raise RefusalError("no_such_team", teams=names)
    if person.host and not who:
        raise RefusalError("name_the_member", team=wanted)
    if not person.host and state.running and person.id in state.teams:
        raise RefusalError("team_between_games")
    member = naming.guest_named(state, who) if who else person
    step.record(teamed := Teamed(member.id, wanted))
    step.say(teamed.story(state))


@COMMANDS.add("!evening", help_key="help_evening")
def evening(step: Step[Any], person: Person, argument: str) -> None:
    step.requests.append(AskRoom("evening", person.id))


@COMMANDS.add("!season", help_key="help_season_table")
def season(step: Step[Any], person: Person, argument: str) -> None:
    step.requests.append(AskRoom("season", person.id))


@COMMANDS.add("!me", help_key="help_me")
def me(step: Step[Any], person: Person, argument: str) -> None:
    step.requests.append(AskRoom("me", person.id))


@COMMANDS.add("!language [LANGUAGE]", help_key="help_language")
def language(step: Step[Any], person: Person, argument: str) -> None:
    offered = available()
    listed = [phrase("language_entry", name=name, code=code) for code, name in offered.items()]
    if not argument:
        step.tell(person, "languages", languages=listed)
        return
    by_name = {fold(name): code for code, name in offered.items()}
    code = by_name.get(fold(argument[:LONGEST_WORD])) or choose_language(argument, "")
    if not code:
        raise RefusalError("no_such_language", languages=listed)
    if code != person.language:
        step.record(LanguageChosen(person.id, code))
    step.tell(person, "language_chosen", language=offered[code])
