"""No turns: everyone chooses at once, and everyone can score every word (rules Y).

    choose → answer → open → choose …

Open is over within the step that begins it, unless an assisted game waits there for its host.
"""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterator
from functools import partial

from worldhost.games.crosswords import answering, choosing, facts, party_facts, turns
from worldhost.games.crosswords.board import apart
from worldhost.games.crosswords.state import Crosswords, PlayStyle
from worldhost.games.crosswords.wall import props_of
from worldhost.games.table import course, presence, scoring
from worldhost.games.table.facts import Told
from worldhost.games.table.state import Person
from worldhost.games.table.step import RefusalError, Step, Timer, people_in
from worldhost.text.commands import split_command
from worldhost.text.folding import runs
from worldhost.text.numbers import numbers_in
from worldhost.text.wording import Phrase, phrase

CROWD = 25  # with more players, all are told of choices and answers once a second, not one by one
THRONG = 200  # with more, the standings move only when a word closes: new places would hold up answers
_COUNT_SECONDS = 1
_HURRY = 3  # so much faster turn the letters of a word that most have
_REWORDED = {
    key: f"party_{key}"
    for key in (
        *("advice_player", "advice_player_waiting", "advice_host", "advice_host_waiting"),
        *("status_lobby", "status_choose", "status_answer", "status_open"),
        *("host_click_clock_for_turn", "mode_assisted", "button_skip", "lobby_open"),
    )
} | {"word_moved": "word_given"}
_OWN_BUSINESS = (party_facts.Picked, party_facts.HalfPicked, party_facts.Got, facts.NearlySaid, Told)
_NOBODYS_BUSINESS = (party_facts.Counted, party_facts.Paced, facts.ClueRead)

# Lines


def _on_line(step: Step[Crosswords], person: Person, line: str, public: bool) -> None:
    state = step.state
    if step.paused:
        if not public:
            raise RefusalError("is_paused")
        return
    found = [question for question in state.wall.answers.whole(line) if question in state.readable]
    if racing := [question for question in found if question in state.round.races]:
        _accept(step, racing[0], person.id, by_host=False)
    elif state.phase == "choose" and (numbers := numbers_in(line)):
        _choose(step, person, numbers)
    elif state.phase == "choose" and answering.is_pass(line, person.language):
        _pass(step, person)
    elif found:
        step.tell(person, "window_closed", question=found[0])
    elif choosing.is_two_numbers(line):
        step.tell(person, "party_choose_later")
    else:
        _miss(step, person, line, public)


def _miss(step: Step[Crosswords], person: Person, line: str, public: bool) -> None:
    state = step.state
    state.hear(person.id, line)
    if answering.tell_of_slip(step, person, line):
        return
    if _betrays_a_word(state, line):
        step.tell(person, "party_one_answer", "gold")
    elif not public:
        step.tell(person, "whisper_is_wrong" if state.round.races else "no_clues")


def _holds_back(state: Crosswords, person: Person, line: str) -> bool:
    """Rules Y1 and Y4."""
    if command := split_command(line):
        accepts = person.host and command[1].partition(" ")[0].strip("q()").isdecimal()
        return accepts or _betrays_a_word(state, " ".join(command))
    chooses = state.phase == "choose" and not person.host and 0 < len(numbers_in(line)) <= 2
    return chooses or _betrays_a_word(state, line)


def _betrays_a_word(state: Crosswords, line: str) -> bool:
    """Whether the line, or a part of it, is a form of an open word or one slip from one."""
    answers, races, words = state.wall.answers, state.round.races, runs(line)
    return bool(races) and any(
        question in races
        for part in (line, *(words if len(words) > 1 else ()))
        for search in (partial(answers.find, line_words=len(line)), answers.near)
        for question in search(part)
    )


# Choosing


def _choose(step: Step[Crosswords], person: Person, numbers: list[int]) -> None:
    """Rules T3 and T4, for one of many."""
    state = step.state
    if len(numbers) > 2:
        raise RefusalError("too_many_numbers")
    before = state.round.halves.get(person.id)
    cubes = [before] if before in state.hidden and before and len(numbers) == 1 else []
    for cube in numbers:
        if fault := choosing.fault_in(state, cube, cubes[0] if cubes else None):
            step.say(fault, person, "red")
        else:
            cubes.append(cube)
    if len(cubes) == 2 or (cubes and not apart(cubes[0], state.hidden, state.board.size)):
        step.record(party_facts.Picked(person.id, tuple(cubes)))
        step.narrate("party_picked", "grey", person, cubes=cubes)
    elif cubes and cubes[0] != before:
        step.record(party_facts.HalfPicked(person.id, cubes[0]))
        step.tell(person, "kept", "gold", kept=cubes[0])


def _pass(step: Step[Crosswords], person: Person) -> None:
    if step.state.phase != "choose" or person.host:
        raise RefusalError("party_nothing_to_pass")
    step.record(party_facts.Picked(person.id, ()))
    step.tell(person, "party_passed")


def _begin_round(step: Step[Crosswords]) -> None:
    state = step.state
    turns.hide_pictures(step)
    lag = step.lag_of()
    step.record(party_facts.ChoosingBegan(step.after(state.settings.choose_seconds + lag), lag))
    if state.hidden:
        step.narrate("party_choose", "gold", round=state.round.number)


def _turn_cubes(step: Step[Crosswords]) -> None:
    """Rule Y2."""
    state, had_clues = step.state, bool(step.state.readable)
    picks = state.round.picks
    halves = [cube for person, cube in state.round.halves.items() if person not in picks]
    votes = Counter([*(cube for cubes in picks.values() for cube in cubes), *halves])
    namers: dict[tuple[int, ...], list[str]] = defaultdict(list)
    for person, cubes in picks.items():
        if _is_new_pair(state, cubes):
            namers[tuple(sorted(cubes))].append(person)
    for pair, people in namers.items():
        _keep_pair(step, pair, people)
    turned = _most_named(step, votes)
    for cube in turned:
        step.record(facts.Revealed(cube, step.now if cube in state.wall.partners else None))
    turns.tell_of_turned(step, turned)
    if _is_new_pair(state, turned[:2]):
        _keep_pair(step, turned[:2], [])
    if state.open_questions and not had_clues:
        step.narrate("about_brackets", "grey")
    step.record(party_facts.AnswersBegan(turned, step.after(state.settings.letter_seconds)))


def _most_named(step: Step[Crosswords], votes: Counter[int]) -> tuple[int, ...]:
    """Two cubes, and a letter besides if they would open no word."""
    state = step.state
    spare = step.rng.sample(sorted(state.hidden), len(state.hidden))
    wanted = [cube for cube, _ in votes.most_common() if cube in state.hidden] + spare
    cubes = [wanted[0], *apart(wanted[0], wanted, state.board.size)[:1]] if wanted else []
    if not state.open_questions and all(cube in state.wall.partners for cube in cubes):
        cubes += [cube for cube in spare if cube not in state.wall.partners][:1]
    return tuple(cubes)


def _is_new_pair(state: Crosswords, cubes: tuple[int, ...]) -> bool:
    return len(cubes) == 2 and state.wall.partners.get(cubes[0]) == cubes[1] and cubes[0] not in state.paired


def _keep_pair(step: Step[Crosswords], cubes: tuple[int, ...], people: list[str]) -> None:
    state, points = step.state, step.state.settings.pair_points
    step.record(party_facts.PairStayed(cubes, tuple(people)))
    for person in people:
        answering.give_points(step, person, points, phrase("prize_pair"))
    key, picture = "party_pair" if people else "party_lucky_pair", state.tiles[cubes[0]].called
    said = phrase(key, names=_few(state, people), picture=picture, points=points)
    step.say(said, colour="green")
    step.cue("pair", None, said, props_of(cubes))


# Answering


def _accept(step: Step[Crosswords], question: int, person: str, *, by_host: bool = True) -> None:
    state, who = step.state, step.state.people[person]
    if question not in state.round.races:  # a host's gift, of a word that nobody got or that is not yet open
        answering.solve(step, question, person, by_host=True)
    elif _has_had(state, question, person, by_host=by_host):
        step.tell(who, "party_had_it", question=question)
    else:
        points = _worth_to(step, question, person)
        step.record(party_facts.Got(question, person, points, by_host))
        step.tell(who, "party_right", "green", question=question, points=points)
        step.cue("solve", who, phrase("party_cue_right", points=points))


def _has_had(state: Crosswords, question: int, person: str, *, by_host: bool) -> bool:
    """A host may give a word again after an Undo. Points that were paid before a ban count as having it."""
    is_listed = person in state.round.races[question].got
    if question in state.round.owed.get(person, ()) or (is_listed and not by_host):
        return True
    could_have = is_listed or person in state.answered.get(question, ())
    return could_have and scoring.holds(state, person, answering.prize(state, question))


def _worth_to(step: Step[Crosswords], question: int, person: str) -> int:
    """Return what the word is worth in the video that this person watches."""
    state = step.state
    unseen = int(step.lag_of(person) / _pace(state, state.round.races[question].hurried))
    return min(state.worth(question) + unseen, max(state.worth(question), len(state.wall.cubes[question])))


def _count(step: Step[Crosswords], *, pays: bool = True) -> None:
    """Gives the points that are owed, and tells all who has which word."""
    state = step.state
    for person, owed in state.round.owed.items() if pays else ():
        for question, points in owed.items():
            answering.give_points(step, person, points, answering.prize(state, question))
    for question, race in state.round.races.items():
        if len(race.got) > race.counted and (len(state.playing) <= CROWD or not race.counted):
            names = _few(state, list(race.got)[race.counted :])
            step.narrate("party_have_it", "grey", names=names, count=len(names), question=question)
    step.record(party_facts.Counted(pays))


def _few(state: Crosswords, people: list[str]) -> list[str | Phrase]:
    return course.few([state.name(person) for person in people])


def _next_letter(step: Step[Crosswords], question: int) -> None:
    state = step.state
    hidden = [cube for cube in state.wall.cubes[question] if cube in state.hidden]
    if not hidden:
        _close(step, question)
        return
    hurried = state.round.races[question].hurried
    wait = _last_wait(state) if len(hidden) == 1 else _pace(state, hurried)
    step.record(party_facts.Paced(question, step.after(wait), hurried, hidden[0]))


def _pace(state: Crosswords, hurried: bool) -> float:
    return state.settings.letter_seconds / (_HURRY if hurried else 1)


def _last_wait(state: Crosswords) -> float:
    """From a word's last letter to its close."""
    return 2 * state.settings.letter_seconds + state.round.lag


def closes_at(state: Crosswords, question: int) -> float:
    """When an open word closes, if its letters go on at their present pace."""
    race, hidden = state.round.races[question], state.worth(question) - 1
    rest = (hidden - 1) * _pace(state, race.hurried) + _last_wait(state) if hidden else 0
    return round((race.next_at or 0) + rest, 3)


def _close(step: Step[Crosswords], question: int) -> None:
    state = step.state
    _count(step)
    step.record(closed := party_facts.WordClosed(question))
    answer, count = state.answer(question), state.round.closed[question].counted
    step.say(closed.story(state), colour="green" if count else "plain")
    answering.celebrate(step, question, phrase("party_cue_closed", answer=answer, count=count), "turn")


# The course of a round


def _settle(step: Step[Crosswords]) -> None:
    state, now, playing = step.state, step.state.round, step.state.playing
    if state.phase == "choose" and (not state.hidden or _all_of(playing, now.picks)):
        _turn_cubes(step)
    for question in sorted(state.open_questions):
        _settle_word(step, question)
    if now.uncounted and len(playing) <= CROWD:
        _count(step)
    if state.phase == "answer" and not now.races and step.now >= (state.deadline or 0):
        _end_round(step)
    if state.all_found:
        step.game.end(step)
    elif state.phase == "open" and not (state.assisted and now.number):
        _begin_round(step)
        _settle(step)


def _settle_word(step: Step[Crosswords], question: int) -> None:
    """Rule Y3. A word that a host opens while cubes are chosen can be answered, but its letters wait."""
    state, race = step.state, step.state.round.races.get(question)
    if race is None:
        clue, letters = state.wall.clues[question].text, " ".join(state.letters_so_far(question))
        step.narrate("party_clue", "blue", clue=clue, question=question, letters=letters)
    if race is None or (race.next_at is None and state.phase == "answer"):
        first_at = step.after(state.settings.letter_seconds) if state.phase == "answer" else None
        step.record(party_facts.Paced(question, first_at))
    elif _all_of(state.playing, race.got):
        _close(step, question)
    elif (
        race.next_at and not race.hurried and state.worth(question) > 1 and _most_of(state.playing, race.got)
    ):
        step.record(party_facts.Paced(question, min(race.next_at, step.after(_pace(state, True))), True))


def _all_of(playing: frozenset[str], people: Collection[str]) -> bool:
    return 0 < len(playing) <= len(people) and playing.issubset(people)


def _most_of(playing: frozenset[str], people: Collection[str]) -> bool:
    return 2 * len(people) > len(playing) and 2 * len(playing.intersection(people)) > len(playing)


def _end_round(step: Step[Crosswords]) -> None:
    step.record(party_facts.AnswersEnded())
    if step.state.assisted and not step.state.all_found:
        step.tell_hosts("party_host_click_clock_for_turn")


def _go_on(step: Step[Crosswords]) -> None:
    """A host ends the phase."""
    if step.state.phase == "choose":
        _turn_cubes(step)
    elif step.state.phase == "answer":
        _finish(step)
        _end_round(step)
    else:
        _begin_round(step)


def _finish(step: Step[Crosswords]) -> None:
    for question in list(step.state.round.races):
        _close(step, question)


def _timers(state: Crosswords) -> Iterator[Timer]:
    now = state.round
    for question, race in now.races.items():
        if race.next_at is not None:
            yield Timer(race.next_at, partial(_next_letter, question=question))
    yield from answering.red_timers(state)
    if now.uncounted:
        yield Timer(now.counted_at + _COUNT_SECONDS, partial(_count, pays=len(state.playing) <= THRONG))
    if state.deadline is not None and (state.phase == "choose" or not now.races):
        yield Timer(state.deadline, _turn_cubes if state.phase == "choose" else _end_round)


def concerned(step: Step[Crosswords]) -> Collection[str] | None:
    """In a crowd, a choice, an answer or an entry is news to nobody else until it is counted."""
    is_own = all(isinstance(fact, _OWN_BUSINESS + _NOBODYS_BUSINESS) for fact in step.facts)
    if is_own or (len(step.state.playing) > CROWD and presence.only_guests_move(step)):
        return people_in(step.facts)
    return None


STYLE = PlayStyle(
    on_line=_on_line,
    settle=_settle,
    timers=_timers,
    accept=_accept,
    finish=_finish,
    pass_=_pass,
    skip=_go_on,
    go_on=_go_on,
    holds_back=_holds_back,
    has_turns=False,
    shares_words=True,
    reworded=_REWORDED,
)
