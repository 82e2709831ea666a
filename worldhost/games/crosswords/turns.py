"""The phases of a turn, and whose turn comes next (rules T5 to T9, H1 and H3)."""

from collections.abc import Iterator, Sequence
from functools import partial

from worldhost.games.crosswords import answering, facts
from worldhost.games.crosswords.state import Crosswords
from worldhost.games.crosswords.wall import props_of
from worldhost.games.table.facts import Noted
from worldhost.games.table.state import Person
from worldhost.games.table.step import RefusalError, Step, Timer
from worldhost.text.wording import phrase

_FIRST_PRIORITY_SECONDS = 60  # at most, since the others wait


def player_of(state: Crosswords) -> Person:
    assert state.turn is not None
    return state.people[state.turn]


def begin_turn(step: Step[Crosswords]) -> bool:
    """Give the turn to the next seat that can take it, if there is one and a cube to choose."""
    state, settings = step.state, step.state.settings
    able = [person for person in state.players_here() if person.id not in state.away and not person.muted]
    if not able or not (state.hidden or state.passing):
        return False
    if state.turn_seat:
        player = next((person for person in able if state.seats[person.id] > state.turn_seat), able[0])
    else:  # early turns find more words
        before = state.past_scores.get(step.game.name, {})
        player = min(able, key=lambda person: before.get(person.id, 0))
    hide_pictures(step)
    seconds = settings.asks * settings.ask_seconds
    if not state.turns_had[player.id]:
        seconds = max(seconds, _newcomers_seconds(state, player))
    step.record(facts.TurnBegan(player.id, step.after(seconds)))
    is_void = step.paused or state.style.answering(state, player.id) == "void"
    step.narrate("turn_without_answers" if is_void else "turn", "gold", name=player.name)
    step.cue("your_turn", player, phrase("cue_your_turn"))
    return True


def end_turn(step: Step[Crosswords], *, ran_out: bool = False) -> None:
    state, player = step.state, player_of(step.state)
    twice = ran_out and player.id in state.ran_out
    step.record(facts.TurnEnded(player.id, ran_out))
    if ran_out:
        step.announce("ran_out", name=player.name)
    if twice:
        step.record(facts.WentAway(player.id))
        step.announce("went_away", name=player.name)
    if not state.all_found and not begin_turn(step) and not step.paused:
        step.narrate("open_without_players" if state.hidden or state.passing else "open_without_cubes")


def skip(step: Step[Crosswords]) -> None:
    if step.state.turn is None:
        raise RefusalError("nobodys_turn")
    step.record(noted := Noted(phrase("host_skips", name=player_of(step.state).name)))
    step.say(noted.said)
    answering.award_held(step)
    end_turn(step)


def pass_(step: Step[Crosswords], person: Person) -> None:
    if person.id != step.state.turn or step.state.phase not in ("choose", "priority"):
        raise RefusalError("nothing_to_pass")
    step.narrate("passes", name=person.name)
    if step.state.phase == "choose":
        end_turn(step)
    else:
        begin_open(step)


def complete_choice(step: Step[Crosswords], cubes: tuple[int, ...]) -> None:
    state = step.state
    step.record(facts.Chose(cubes))
    if state.assisted:
        player = player_of(state)
        void, name = state.style.answering(state, player.id) == "void", player.name
        step.narrate("chosen_without_answers" if void else "chosen", name=name, cubes=cubes)
        step.tell_hosts("host_click_cubes", cubes=cubes, count=len(cubes))
    else:
        reveal_chosen(step, list(cubes))
        begin_priority(step)


def hide_pictures(step: Step[Crosswords]) -> None:
    if step.state.passing:
        step.record(facts.PicturesHidden(tuple(sorted(step.state.passing))))


def tell_of_turned(step: Step[Crosswords], cubes: Sequence[int]) -> None:
    if cubes:
        step.narrate("revealed", cubes=list(map(step.state.sight, cubes)))
        step.cue("turn", props=props_of(cubes))


def reveal_for_host(step: Step[Crosswords], cube: int, key: str = "host_reveals") -> None:
    _reveal(step, cube)
    step.announce(key, cube=step.state.sight(cube))
    step.cue("turn", props=props_of([cube]))


def _reveal(step: Step[Crosswords], cube: int) -> None:
    state = step.state
    until = step.after(state.settings.picture_seconds) if cube in state.wall.partners else None
    step.record(facts.Revealed(cube, until))


def reveal_chosen(step: Step[Crosswords], cubes: list[int]) -> None:
    state, player = step.state, player_of(step.state)
    had_clues = bool(state.readable)
    for cube in cubes:
        _reveal(step, cube)
    tell_of_turned(step, cubes)
    for question in dict.fromkeys(state.tiles[cube].question for cube in cubes):
        if question:
            answering.give_clue(step, player, question, asked=False)
    if state.readable and not had_clues:
        step.narrate("about_brackets", "grey")
    if cubes and len(state.clicked) == 2 and state.wall.partners.get(state.clicked[0]) == state.clicked[1]:
        points = state.settings.pair_points
        step.record(facts.PairFound(player.id, state.clicked))
        answering.give_points(step, player.id, points, phrase("prize_pair"))
        step.announce("pair", "green", name=player.name, picture=state.tiles[cubes[0]].called, points=points)
        banner = phrase("cue_pair", name=player.name, points=points)
        step.cue("pair", None, banner, props_of(state.clicked))


def begin_priority(step: Step[Crosswords]) -> None:
    state, settings = step.state, step.state.settings
    if state.all_found:
        return  # the game is over
    seconds = settings.priority_seconds
    if settings.memory_seconds is not None and not state.words_left:
        seconds = settings.memory_seconds
    player = player_of(state)
    if state.turns_had[player.id] == 1 and state.open_questions:
        seconds = max(seconds, min(_newcomers_seconds(state, player), _FIRST_PRIORITY_SECONDS))
    step.record(facts.PriorityBegan(step.after(seconds)))
    key = "priority" if settings.answers_out_of_turn == "held" else "priority_alone"
    name = phrase("name_and_team", team=team) if (team := state.teams.get(player.id)) else player.name
    step.narrate(
        state.style.key(key if state.words_left else "priority_pictures"), name=name, seconds=seconds
    )


def _newcomers_seconds(state: Crosswords, player: Person) -> float:
    """The least time that this player has in their first turn."""
    return 0 if player.bot else state.settings.first_turn_seconds or 0


def begin_open(step: Step[Crosswords]) -> None:
    state = step.state
    step.record(facts.OpenBegan(step.after(state.settings.open_seconds)))
    answering.release_held(step)
    if not state.all_found:
        if state.words_left and (key := state.style.key("open")):
            step.narrate(key)
        if state.assisted:
            step.tell_hosts("host_click_clock_for_turn")


def come_back(step: Step[Crosswords], person: Person) -> None:
    if person.id in step.state.away:
        step.record(facts.CameBack(person.id))
        step.say(phrase("came_back", name=person.name))


def timers(state: Crosswords) -> Iterator[Timer]:
    settings = state.settings
    for cube, until in state.passing.items():
        yield Timer(until, partial(_hide, cube=cube))
    yield from answering.red_timers(state)
    if state.deadline is None:
        return
    if state.phase == "choose":
        asks_left = settings.asks - state.asked
        due = state.deadline - asks_left * settings.ask_seconds
        yield Timer(due, _ask_again if asks_left else partial(end_turn, ran_out=True))
    elif state.phase == "priority":
        yield Timer(state.deadline, begin_open)
    elif not state.assisted:
        yield Timer(state.deadline, end_turn)


def _hide(step: Step[Crosswords], cube: int) -> None:
    passing = step.state.passing
    step.record(facts.PicturesHidden(tuple(sorted(c for c in passing if passing[c] == passing[cube]))))


def _ask_again(step: Step[Crosswords]) -> None:
    state = step.state
    seconds = (state.settings.asks - state.asked) * state.settings.ask_seconds
    step.record(facts.AskedAgain())
    key = "ask_again" if state.kept is None else "ask_again_for_one"
    step.narrate(key, name=player_of(state).name, kept=state.kept, seconds=seconds)
