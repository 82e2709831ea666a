"""A wall on which a set of cubes is an int with a bit for each.

Every row ends in one bit that is never set, so that no run wraps round the edge, and a few shifts find
all the places where a word would fit.
"""

Run = tuple[int, int]  # the bit of its first cube, and its axis
ACROSS, DOWN, FALLING, RISING = AXES = range(4)


class BitWall:
    def __init__(self, size: int) -> None:
        self.size = size
        self.stride = size + 1
        self.steps = (1, self.stride, self.stride + 1, self.stride - 1)  # by axis
        self.all = self._block(range(size), range(size))
        # By axis and length: the run that starts at bit 0.
        self.runs = [
            [((1 << step * length) - 1) // ((1 << step) - 1) for length in range(size + 1)]
            for step in self.steps
        ]

    def zones(self, across: int) -> list[int]:
        parts = [range(n * self.size // across, (n + 1) * self.size // across) for n in range(across)]
        return [self._block(rows, columns) for rows in parts for columns in parts]

    def starts(self, within: int, length: int, axis: int) -> int:
        """The first cubes of all runs that lie within these cubes."""
        step, done = self.steps[axis], 1
        while done < length and within:
            more = min(done, length - done)
            within &= within >> more * step
            done += more
        return within

    def cube(self, bit: int) -> int:
        return bit // self.stride * self.size + bit % self.stride + 1

    def _block(self, rows: range, columns: range) -> int:
        return sum(((1 << len(columns)) - 1) << row * self.stride + columns.start for row in rows)
