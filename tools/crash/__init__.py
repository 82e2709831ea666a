"""Kills a busy daemon again and again, and checks that all that it promised is still true.

Quick bots play each installed game in a room of its own, a party, and an evening with teams and private
answers, whose games a host keeps changing.
In one more room a countdown runs and nothing else happens, and an author edits boards in the studio.
Every other kill comes while the disk holds up a commit, and has half of a board's file or of its draft; the
rest come at any moment. After each:

- every view, public or private, that a client was sent is one that the journal leads to, in that order;
- the journal still holds all that it held after the kill before, unchanged, and no damage;
- each finished game has its result, and an evening's table is the sum of its games;
- no step was committed without a sync, which a power cut would have lost;
- the saved clock is not far behind, and the countdown goes on from it;
- after the restart, the first scores and seats that are sent are those of the journal;
- every change of plan that the console confirmed holds;
- every edit that the studio confirmed is there, and no board is half-written.

    python -m tools.crash --kills 200 --seed 1
"""

from tools.crash.run import crash

__all__ = ["crash"]
