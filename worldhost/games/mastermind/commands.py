"""The chat commands of Mastermind."""

from worldhost.games.mastermind import facts, inputs, rounds, tokens
from worldhost.games.mastermind.marks import Possible
from worldhost.games.mastermind.state import CardInHand, Mastermind
from worldhost.games.table import host_commands
from worldhost.games.table.course import require_running
from worldhost.games.table.facts import Noted
from worldhost.games.table.state import Person
from worldhost.games.table.step import MisuseError, RefusalError, Step
from worldhost.text.commands import Commands
from worldhost.text.numbers import only_number
from worldhost.text.wording import phrase

_OWN = Commands()
_CARDS_TOLD = 24
_CARDS_IN_A_LINE = 4


@_OWN.add("!code TOKENS", "!code fate fate none honour fate", move=True, secret=True, help_key="help_code")
def code(step: Step[Mastermind], person: Person, argument: str) -> None:
    state = step.state
    require_running(state)
    if state.phase == "guess":
        raise RefusalError("code_is_set")
    if person.id != state.maker:
        raise RefusalError("not_maker", name=state.maker_name)
    rounds.set_code(step, tokens.read_code(argument, state.tokens, person.language))


@_OWN.add("!guess TOKENS", "!guess fate fate none honour fate", move=True, secret=True, help_key="help_guess")
def guess(step: Step[Mastermind], person: Person, argument: str) -> None:
    state = step.state
    inputs.require_card(state, person)
    if state.phase == "code":
        raise RefusalError("advice_code", example=tokens.example(state.tokens))
    step.record(
        facts.CardDrafted(person.id, CardInHand(tokens.read_code(argument, state.tokens, person.language)))
    )
    inputs.lay(step, person)


@_OWN.add("!ready", move=True, help_key="help_ready")
def ready(step: Step[Mastermind], person: Person, argument: str) -> None:
    inputs.require_card(step.state, person)
    inputs.lay(step, person)


@_OWN.add("!mycode", help_key="help_mycode")
def mycode(step: Step[Mastermind], person: Person, argument: str) -> None:
    state = step.state
    if not (state.phase == "guess" and state.own_code and person.id == state.maker):
        raise RefusalError("no_code_of_yours")
    step.tell(person, "your_code", code=state.worded(state.code))


@_OWN.add("!tokens", help_key="help_tokens")
def tokens_(step: Step[Mastermind], person: Person, argument: str) -> None:
    step.tell(person, "tokens_are", names=list(map(tokens.called, step.state.tokens)))


@_OWN.add("!cards [REVEAL]", help_key="help_cards")
def cards(step: Step[Mastermind], person: Person, argument: str) -> None:
    state = step.state
    wanted = only_number(argument) if argument else None
    if argument and wanted is None:
        raise MisuseError
    if wanted is None and len(state.cards) > _CARDS_TOLD:
        wanted = state.cards[-1].reveal
        step.tell(person, "only_last_reveal")
    reveals: dict[int, list[object]] = {}
    for card in state.cards:
        if wanted in (None, card.reveal):
            reveals.setdefault(card.reveal, []).append(facts.in_words(state, state.seen_by(person.id, card)))
    if not reveals:
        step.tell(person, "no_cards")
    for reveal, told in reveals.items():
        for first in range(0, len(told), _CARDS_IN_A_LINE):
            step.tell(person, "story_reveal", reveal=reveal, cards=told[first : first + _CARDS_IN_A_LINE])


@_OWN.add("!hint", help_key="help_hint")
def hint(step: Step[Mastermind], person: Person, argument: str) -> None:
    state = step.state
    if not state.settings.hints:
        raise RefusalError("no_hints")
    if state.phase != "guess":
        raise RefusalError("no_code")
    seen = (card for card in state.cards if state.seen_by(person.id, card).tokens)
    count = len(Possible(len(state.tokens), [(card.tokens, (card.honour, card.fate)) for card in seen]))
    step.tell(person, "hint", "blue", count=count, codes=count)


@_OWN.add("!skip", host=True, move=True, help_key="help_skip")
def skip(step: Step[Mastermind], host: Person, argument: str) -> None:
    require_running(step.state)
    step.record(noted := Noted(phrase("host_skips")))
    step.say(noted.said)
    (rounds.set_code if step.state.phase == "code" else rounds.reveal)(step)


COMMANDS = Commands(host_commands.COMMANDS, _OWN)
