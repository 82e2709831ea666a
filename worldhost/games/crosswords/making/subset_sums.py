"""Subset sums, for filling a wall or one of its rows to the last cube."""

from collections.abc import Sequence


def summing_to(room: int, lengths: Sequence[int]) -> list[int]:
    """The indexes of the earliest lengths that add up to the room, or come nearest to it from below."""
    sums = [1]  # bit n of sums[k]: some of the last k lengths add up to n
    for length in reversed(lengths):
        sums.append((sums[-1] | sums[-1] << length) & (2 << room) - 1)
    left, chosen = sums.pop().bit_length() - 1, []
    for index, length in enumerate(lengths):
        if length <= left and sums[-1 - index] >> left - length & 1:
            chosen.append(index)
            left -= length
    return chosen
