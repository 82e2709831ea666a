"""The commands for one's figure: the gestures, and the choice of a mask and a colour."""

from functools import partial
from typing import Any

from worldhost.games.table.state import Person
from worldhost.games.table.step import AskRoom, Step
from worldhost.stage.figures import COLOURS, GESTURES, MASKS
from worldhost.text.commands import Commands, english_words, own_word

COMMANDS = Commands()


def _gesture(name: str, step: Step[Any], person: Person, argument: str) -> None:
    step.requests.append(AskRoom("gesture", person.id, name))


for _name in GESTURES:
    COMMANDS.add(f"!{_name}", help_key="help_gesture")(partial(_gesture, _name))


@COMMANDS.add("!mask [MASK]", "!mask fox blue", help_key="help_mask")
def mask(step: Step[Any], person: Person, argument: str) -> None:
    typed = argument.casefold().split()[:2]
    meant = (each for word in typed for each in (word, *english_words(word, person.language)))
    if known := [word for word in meant if word in MASKS or word in COLOURS]:
        step.requests.append(AskRoom("mask", person.id, " ".join(known)))
    else:
        step.tell(person, "masks", masks=list(map(own_word, MASKS)), colours=list(map(own_word, COLOURS)))
