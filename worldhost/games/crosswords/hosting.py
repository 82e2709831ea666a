"""The steps that wait for a human host, and the switch between the modes (rules H)."""

from worldhost.games.crosswords import answering, facts, turns
from worldhost.games.crosswords.state import Crosswords
from worldhost.games.crosswords.wall import props_of
from worldhost.games.table.state import Person
from worldhost.games.table.step import RefusalError, Step
from worldhost.text.wording import Phrase, phrase


def next_click(state: Crosswords) -> tuple[Phrase, tuple[str, ...]]:
    """What an assisted game waits for, and the props to click."""
    if cubes := state.unrevealed():
        return phrase("host_click_cubes", cubes=cubes, count=len(cubes)), props_of(cubes)
    if state.claims:
        said = phrase("host_confirm", **state.credit(*next(iter(state.claims.items()))))
        return said, tuple(f"question {question}" for question in state.claims)
    if state.phase == "reveal":
        return phrase("host_click_clock_for_priority"), ("clock",)
    if state.red and state.red_waits:
        question = next(iter(state.red))
        cubes = state.red_cubes(question)
        return phrase("host_click_red", cube=cubes[0], question=question), props_of(cubes)
    if state.waits_for_clock:
        return phrase(state.style.key("host_click_clock_for_turn")), ("clock",)
    return phrase("host_nothing_waits"), ()


def prompt(step: Step[Crosswords], only: Person | None = None) -> None:
    """Tell the hosts, or only one, what waits for a click."""
    state = step.state
    if state.assisted and state.running and not state.all_found:
        said, props = next_click(state)
        for host in state.hosts.values():
            if props and only in (None, host):
                step.say(said, host, "gold")


def click_cube(step: Step[Crosswords], cube: int) -> None:
    """A host's click on a hidden or red cube."""
    state = step.state
    if cube in state.unrevealed():
        turns.reveal_chosen(step, [cube])
    elif cube in state.hidden:
        key = "host_turned_already" if cube in state.clicked else "host_not_chosen"
        raise RefusalError(key, cube=cube, next=next_click(state)[0])
    else:
        answering.delete_red(step, state.wall.tiles[cube].question)
    prompt(step)


def confirm(step: Step[Crosswords], question: int) -> None:
    state = step.state
    if question not in state.claims:
        raise RefusalError("host_no_claim", question=question, next=next_click(state)[0])
    answering.solve(step, question, state.claims[question])
    prompt(step)


def click_clock(step: Step[Crosswords]) -> None:
    state = step.state
    if not state.assisted:
        raise RefusalError("host_clock_is_automatic")
    if state.phase == "reveal" and not state.unrevealed():
        turns.begin_priority(step)
    elif state.waits_for_clock:
        state.style.go_on(step)
    else:
        raise RefusalError("host_not_the_clock", next=next_click(state)[0])
    prompt(step)


def go_auto(step: Step[Crosswords], *, by_host: bool = False) -> None:
    """Do the steps that were waiting, and start their timers in full."""
    state = step.state
    step.record(facts.ModeSet("auto", by_host))
    step.announce("mode_auto" if by_host else "mode_auto_without_host")
    if state.red:
        step.record(facts.RedTimed(step.after(state.settings.red_seconds)))
    answering.award_claims(step)
    if state.phase == "reveal":
        turns.reveal_chosen(step, state.unrevealed())
        turns.begin_priority(step)
    elif state.phase == "open" and state.turn is not None:
        step.record(facts.OpenBegan(step.after(state.settings.open_seconds)))
