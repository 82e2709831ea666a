"""The private card: filled in by a whisper or by clicks (rule M3)."""

from worldhost.games.mastermind import facts, rounds, tokens
from worldhost.games.mastermind.state import CardInHand, Mastermind
from worldhost.games.mastermind.tokens import SPOTS
from worldhost.games.table.common_props import clicked
from worldhost.games.table.course import require_play, require_running
from worldhost.games.table.seating import NoSeatError, advise
from worldhost.games.table.state import Person
from worldhost.games.table.step import RefusalError, Step
from worldhost.text.commands import after_bare_command, as_typed, spaced


def on_line(step: Step[Mastermind], person: Person, line: str, *, public: bool) -> None:
    state = step.state
    if public and not state.holds_card(person):
        return
    try:
        tokens.read_code(line, state.tokens, person.language)
    except RefusalError:
        if not public:
            advise(step, person)
        return
    command = as_typed("!code" if state.phase == "code" else "!guess")
    if public:
        raise RefusalError("said_in_public", example=spaced([command, tokens.example(state.tokens)]))
    require_card(state, person)
    raise RefusalError("needs_command", command=command)


def holds_back(state: Mastermind, person: Person, line: str) -> bool:
    """A whole `!code` or `!guess` that lacks its "!" or its name (rule G13)."""
    if not (state.holds_card(person) or person.id == state.maker):
        return False
    code, guess = (after_bare_command(line, each, person.language) for each in ("!code", "!guess"))
    try:
        tokens.read_code(code or guess or line, state.tokens, person.language)
    except RefusalError:
        return False
    return True


def on_click(step: Step[Mastermind], person: Person, prop: str) -> None:
    """A spot steps through the tokens. A token goes to the spot last clicked, and then to the next."""
    state = step.state
    kind, number = clicked(prop)
    count = {"spot": len(SPOTS), "token": len(state.tokens)}.get(kind, 0)
    if not 0 < number <= count and prop != "ready":
        return
    require_play(step)
    require_card(state, person)
    if prop == "ready":
        lay(step, person)
        return
    index = number - 1
    draft = state.drafts.get(person.id, CardInHand())
    filled = list(draft.tokens)
    if kind == "token":
        filled[draft.spot], spot = index, (draft.spot + 1) % len(SPOTS)
    else:
        before = filled[index]
        filled[index], spot = 0 if before is None else (before + 1) % len(state.tokens), index
    step.record(facts.CardDrafted(person.id, CardInHand(tuple(filled), spot)))


def lay(step: Step[Mastermind], person: Person) -> None:
    """The card in this person's hand becomes their code, or their guess."""
    state = step.state
    code = state.drafts.get(person.id, CardInHand()).code
    if code is None:
        raise RefusalError("card_unfinished")
    if state.phase == "code":
        rounds.set_code(step, code)
        return
    step.narrate("your_card", "grey", person, tokens=state.worded(code))
    if person.id not in state.ready and len(state.guessers) <= rounds.CARDS_ANNOUNCED:
        step.narrate("is_ready", "grey", name=person.name)
    if state.laid.get(person.id) != code:
        step.record(facts.Readied(person.id))


def require_card(state: Mastermind, person: Person) -> None:
    require_running(state)
    if state.holds_card(person):
        return
    if person.host:
        raise RefusalError("host_cannot_play", name=person.name)
    if person.id == state.maker:
        raise RefusalError("advice_maker")
    if person.id in state.guessers:
        raise RefusalError("advice_wait", name=state.maker_name)
    if person.id not in state.seats:
        raise NoSeatError("you_have_no_seat")
    raise RefusalError("advice_next_match" if state.is_last_round else "advice_next_round")
