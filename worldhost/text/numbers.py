"""Finds numbers in a line of chat (rule T3)."""

from worldhost.text.folding import runs


def numbers_in(line: str) -> list[int]:
    """Digits within a word are no number, and a single number counts only without other words."""
    words = runs(line)
    numbers = [int(word) for word in words if word.isdecimal()]
    return [] if len(numbers) == 1 and len(words) > 1 else numbers


def only_number(text: str) -> int | None:
    """The number in a command's argument such as "40" or "#40"."""
    numbers = numbers_in(text)
    return numbers[0] if len(numbers) == 1 else None
