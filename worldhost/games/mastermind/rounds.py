"""Rounds, reveals and their scores (rules M2 and M4 to M6)."""

from collections.abc import Iterator

from worldhost.games.mastermind import facts
from worldhost.games.mastermind.marks import mark
from worldhost.games.mastermind.state import Card, Mastermind
from worldhost.games.mastermind.tokens import SPOTS, Code
from worldhost.games.table import course
from worldhost.games.table.facts import Scored
from worldhost.games.table.state import Person, Standing
from worldhost.games.table.step import Step, Timer

CARDS_ANNOUNCED = 12  # at a larger table, the chat has only the best cards of a reveal


def start(step: Step[Mastermind]) -> None:
    state = step.state
    players = tuple(person.id for person in state.players_here())
    most = state.settings.max_rounds
    step.record(facts.MatchBegan(players, 1 if len(players) == 1 else most if len(players) > most else 0))
    step.announce("started", "gold", rounds=state.rounds, names=state.tokens)
    _go_on(step)


def set_code(step: Step[Mastermind], code: Code | None = None) -> None:
    """Without a code, the daemon makes one."""
    state = step.state
    drawn = code or tuple(step.rng.randrange(len(state.tokens)) for _ in SPOTS)
    step.record(facts.CodeSet(drawn, code is not None, step.after(state.settings.guess_seconds)))
    key = "code_set" if code else "code_set_for" if state.maker else "code_set_by_daemon"
    step.announce(key, "gold", name=state.maker_name, round=state.round, rounds=state.rounds)
    if code and state.maker:
        step.tell(state.people[state.maker], "your_code", code=state.spelled(code))


def reveal(step: Step[Mastermind]) -> None:
    """A full card counts, whether or not its owner has said that it is ready."""
    state = step.state
    laid = {
        each: code for each in state.guessers if each in state.drafts and (code := state.drafts[each].code)
    }
    cards = [Card(each, state.reveals + 1, code, *mark(state.code, code)) for each, code in laid.items()]
    step.record(facts.Revealed(tuple(cards), step.after(state.settings.guess_seconds)))
    _announce_cards(step, cards)
    crackers = [card.person for card in cards if card.honour == len(SPOTS)]
    if crackers or state.reveals >= state.settings.max_cards:
        _score_round(step, crackers)


def settle(step: Step[Mastermind]) -> None:
    state = step.state
    if not state.running:
        return
    for person in [person for person in state.seats if person not in state.players]:
        if state.people[person].present:
            _come_late(step, state.people[person])
    while state.running and not state.guessers:  # all have given up their seats, so no card can come
        step.announce("no_guessers")
        _score_round(step, [])


def on_unseated(step: Step[Mastermind], person: Person) -> None:
    if person.id in step.state.guessers:
        step.record(facts.Withdrew(person.id))


def end(step: Step[Mastermind]) -> None:
    """A round that a host cuts short does not count."""
    if step.state.phase == "guess":
        step.announce("code_was", code=step.state.spelled(step.state.code))
    step.record(facts.RoundEnded())
    _finish(step)


def timers(state: Mastermind) -> Iterator[Timer]:
    if state.deadline is None:
        return
    if state.phase == "code":
        yield Timer(state.deadline, set_code)
    else:
        # As a timer that is already due, the reveal also waits for the end of any kind of pause.
        yield Timer(0 if state.ready and not state.awaited() else state.deadline, reveal)


def standings(state: Mastermind) -> tuple[Standing, ...]:
    people = [state.people[person] for person in dict.fromkeys([*state.players, *state.scores])]
    scores = sorted(((p, state.scores.get(p.id, 0)) for p in people if not p.host), key=lambda each: each[1])
    return tuple(
        Standing(person.id, person.name, points, bool(state.worst) and points == scores[0][1])
        for person, points in scores
    )


def _announce_cards(step: Step[Mastermind], cards: list[Card]) -> None:
    state = step.state
    step.announce("reveal" if cards else "reveal_empty", "gold", reveal=state.reveals)
    shown = cards
    if len(cards) > CARDS_ANNOUNCED:
        shown = sorted(cards, key=lambda card: (-card.honour, -card.fate))[:3]
    for card in shown:
        step.say(facts.in_words(state, card))
    if len(cards) > len(shown):
        step.announce("more_cards", count=len(cards) - len(shown))
        for card in cards:
            if card not in shown and state.people[card.person].present:
                step.say(facts.in_words(state, card), state.people[card.person])


def _score_round(step: Step[Mastermind], crackers: list[str]) -> None:
    state = step.state
    reveals = state.reveals if crackers else state.settings.max_cards
    played = {card.person for card in state.cards}
    scores = {
        person: reveals + (person not in crackers)
        for person in state.guessers
        if person in played or state.people[person].present  # any other has missed the round
    }
    worst = max(scores.values(), default=reveals + 1)
    if state.phase == "guess":
        names, code = [state.name(person) for person in crackers], state.spelled(state.code)
        key = "cracked" if crackers else "not_cracked"
        step.announce(key, "green", names=names, count=len(names), code=code, points=reveals, worst=worst)
    step.record(facts.RoundEnded(worst))
    for person in state.players:
        if person != state.maker and not state.people[person].host:
            step.record(Scored(person, scores.get(person, worst)))
    _go_on(step)


def _go_on(step: Step[Mastermind]) -> None:
    """A maker who has given up their seat is passed over."""
    state = step.state
    if state.round >= state.rounds:
        _finish(step)
        return
    seated = [person.id for person in state.by_seat() if person.id in state.players]
    maker = next((person for person in seated if person in state.makers), None)
    guessers = tuple(person for person in seated if person != maker)
    step.record(facts.RoundBegan(maker, guessers, step.after(state.settings.guess_seconds)))
    if maker:
        step.announce("round_began", "gold", round=state.round, rounds=state.rounds, name=state.maker_name)
        if state.people[maker].present:
            step.say(step.game.advice(state, state.people[maker]), state.people[maker], "gold")
    else:
        set_code(step)


def _come_late(step: Step[Mastermind], person: Person) -> None:
    step.record(facts.CameLate(person.id))
    if missed := sum(step.state.worst):
        step.record(Scored(person.id, missed))
    step.tell(person, "came_late", "gold")


def _finish(step: Step[Mastermind]) -> None:
    step.record(facts.MatchEnded())
    course.finish(step)
