"""Finds texts that bypass the catalogues."""

import re

_MARKED = re.compile("«[^«»]*»")


def unworded(text: str) -> str:
    """What is left of a text in the pseudo-language, once all that came from a catalogue is taken out."""
    while (shorter := _MARKED.sub(" ", text)) != text:
        text = shorter
    return " ".join(text.split())
