"""Rounds, reveals and their scores (rules M2, M4 to M6 and M9)."""

from collections.abc import Iterator

from worldhost.games.mastermind import facts
from worldhost.games.mastermind.marks import mark
from worldhost.games.mastermind.state import GuessCard, Mastermind
from worldhost.games.mastermind.tokens import SPOTS, Code, called
from worldhost.games.table import course
from worldhost.games.table.facts import Scored
from worldhost.games.table.state import Person, Standing
from worldhost.games.table.step import Step, Timer
from worldhost.text.wording import phrase

CARDS_ANNOUNCED = 12  # at a larger table, the chat has only the best cards of a reveal
ABSENCE_SECONDS = 30  # rule M8
# Rule M9. More tokens alone would not do: thirty open cards give away any code in two reveals.
_CROWDS = ((41, "clans"), (7, "pegs"))
_NAMES_ANNOUNCED = 12


def start(step: Step[Mastermind]) -> None:
    state = step.state
    players = tuple(person.id for person in state.players_here())
    most = state.settings.max_rounds
    own_rounds = 1 if len(players) == 1 else most if len(players) > most or state.settings.teams else 0
    grows = own_rounds and state.settings.tokens == "auto"
    tokens = next((name for least, name in _CROWDS if grows and len(players) >= least), "")
    step.record(facts.MatchBegan(players, own_rounds, tokens))
    step.announce("started", "gold", rounds=state.rounds, names=list(map(called, state.tokens)))
    if tokens:
        step.announce("cards_stay_down", "gold")
    _go_on(step)


def set_code(step: Step[Mastermind], code: Code | None = None) -> None:
    """Without a code, the daemon makes one."""
    state = step.state
    drawn = code or tuple(step.rng.randrange(len(state.tokens)) for _ in SPOTS)
    step.record(facts.CodeSet(drawn, code is not None, step.after(state.settings.guess_seconds)))
    key = "code_set" if code else "code_set_for" if state.maker else "code_set_by_daemon"
    step.announce(key, "gold", name=state.maker_name, round=state.round, rounds=state.rounds)
    if code and state.maker:
        step.tell(state.people[state.maker], "your_code", code=state.worded(code))
    for guesser in state.guessers:
        step.cue("your_turn", state.people[guesser])


def reveal(step: Step[Mastermind]) -> None:
    """A card turns as it was last laid. One that was never laid counts if it is full."""
    state = step.state
    in_hand = {person: draft.code for person, draft in state.drafts.items()}
    laid = {each: code for each in state.guessers if (code := state.laid.get(each) or in_hand.get(each))}
    cards = [GuessCard(each, state.reveals + 1, code, *mark(state.code, code)) for each, code in laid.items()]
    step.record(facts.CardsRevealed(tuple(cards), step.after(state.settings.guess_seconds)))
    _announce_cards(step, cards)
    crackers = [card.person for card in cards if card.honour == len(SPOTS)]
    if crackers:
        names = course.few([state.name(person) for person in crackers])
        step.cue("cracked", phrase=phrase("cue_cracked", names=names, count=len(crackers)))
    else:
        step.cue("turn")
    if crackers or state.reveals >= state.settings.max_cards:
        _score_round(step, crackers)


def settle(step: Step[Mastermind]) -> None:
    state = step.state
    if not state.running:
        return
    for person in sorted(state.seats.keys() - state.players.keys(), key=state.seats.__getitem__):
        if state.people[person].present:
            _come_late(step, state.people[person])
    while state.running and not state.guessers:  # all have given up their seats, so no card can come
        _abandon(step)


def on_unseated(step: Step[Mastermind], person: Person) -> None:
    if person.id in step.state.guessers:
        step.record(facts.Withdrew(person.id))


def end(step: Step[Mastermind]) -> None:
    """A round that a host cuts short does not count."""
    if step.state.phase == "guess":
        step.announce("code_was", code=step.state.worded(step.state.code))
    step.record(facts.RoundEnded())
    _finish(step)


def timers(state: Mastermind) -> Iterator[Timer]:
    if state.deadline is None:
        return
    if state.phase == "code":
        maker = state.people[state.maker or ""]
        yield Timer(0 if maker.muted else state.deadline, set_code)
        if maker.left_at is not None:
            yield Timer(maker.left_at + ABSENCE_SECONDS, set_code)
        return
    # As a timer that is already due, the reveal also waits for the end of any kind of pause.
    all_are_ready = state.ready and not any(map(state.is_awaited, reversed(state.guessers)))
    yield Timer(0 if all_are_ready else state.deadline, reveal)
    if state.guessers and state.present.keys().isdisjoint(state.guessers):
        last_left = max(state.people[guesser].left_at or 0 for guesser in state.guessers)
        yield Timer(last_left + ABSENCE_SECONDS, _abandon)


def standings(state: Mastermind) -> tuple[Standing, ...]:
    return state.derive(_standings, from_scores=True)


def _standings(state: Mastermind) -> tuple[Standing, ...]:
    """Rule M8: those who could not win come last."""
    people = filter(state.competes, {**state.players, **state.scores})
    keys = {each: (not (state.cracks and each in state.carded), state.scores.get(each, 0)) for each in people}
    best = min(keys.values(), default=None)
    return tuple(
        Standing(person, state.name(person), points, not idle and (idle, points) == best, idle=idle)
        for person, (idle, points) in sorted(keys.items(), key=lambda each: each[1])
    )


def _abandon(step: Step[Mastermind]) -> None:
    step.announce("no_guessers")
    _score_round(step, [])


def _announce_cards(step: Step[Mastermind], cards: list[GuessCard]) -> None:
    state = step.state
    if cards:
        step.narrate("reveal", "gold", reveal=state.reveals)
    else:
        step.announce("reveal_empty", "gold", reveal=state.reveals)
    shown = cards
    if len(cards) > CARDS_ANNOUNCED:
        shown = sorted(cards, key=lambda card: (-card.honour, -card.fate))[:3]
    for card in shown:
        _narrate(step, state.seen_by(None, card))
    if len(cards) > len(shown):
        step.narrate("more_cards", count=len(cards) - len(shown))
    for card in cards:
        if (state.face_down or card not in shown) and state.people[card.person].present:
            _narrate(step, card, state.people[card.person])


def _narrate(step: Step[Mastermind], card: GuessCard, to: Person | None = None) -> None:
    said = facts.in_words(step.state, card)
    step.narrate(said.key, "plain", to, **said.values)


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
        names = course.few([state.name(person) for person in crackers], _NAMES_ANNOUNCED)
        code = state.worded(state.code)
        key = "cracked" if crackers else "not_cracked"
        step.announce(key, "green", names=names, count=len(crackers), code=code, points=reveals, worst=worst)
    best = dict.fromkeys((state.teams[person] for person in state.players if person in state.teams), worst)
    for person, points in scores.items():
        if team := state.teams.get(person):
            best[team] = min(best[team], points)
    step.record(facts.RoundEnded(worst, tuple(best.items())))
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
            step.cue("your_turn", state.people[maker], phrase("cue_your_turn"))
    else:
        set_code(step)


def _come_late(step: Step[Mastermind], person: Person) -> None:
    step.record(facts.CameLate(person.id))
    if missed := sum(step.state.worst):
        step.record(Scored(person.id, missed))
    step.tell(person, "advice_next_match" if step.state.is_last_round else "came_late", "gold")


def _finish(step: Step[Mastermind]) -> None:
    step.record(facts.MatchEnded())
    course.finish(step)
