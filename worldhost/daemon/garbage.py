"""Keeps the garbage collector and other threads from stopping the event loop for long."""

import asyncio
import gc
import sys
import time
from collections.abc import Callable

_STEP_SECONDS = 0.002  # of one collection of young objects
_LEAST_REST, _MOST_REST = 0.05, 0.5  # seconds between two of them
_STEPS_A_COUNT = 20  # since counting a large heap takes longer than a step
_BLOCKS_A_GUEST = 500  # of the heap, for a connection and its share of a game
_QUICK_BLOCKS = 400_000  # a heap that is collected within some 40 ms
_GROWTH = 1.05  # of the heap, from one full collection to the next


async def collect_garbage(guests: Callable[[], int] = int) -> None:
    """Collect in small steps, until cancelled. `guests` counts those who would notice a stop.

    A full collection stops 500 rooms for most of a second, and Python makes one whenever enough objects have
    been replaced. Here it waits until the heap has grown by more than new guests explain, and then until it
    is quick or nobody is there, unless the heap has doubled.
    """
    explained, most_guests, rest = sys.getallocatedblocks(), 0, _MOST_REST
    while True:
        for _ in range(_STEPS_A_COUNT):
            await asyncio.sleep(rest)
            began = time.monotonic()
            gc.collect(1)
            rest *= 0.5 if time.monotonic() - began > _STEP_SECONDS else 1.1
            rest = min(max(rest, _LEAST_REST), _MOST_REST)
        blocks, here = sys.getallocatedblocks(), guests()
        if here > most_guests:
            explained, most_guests = explained + (here - most_guests) * _BLOCKS_A_GUEST, here
        is_harmless = not here or blocks < _QUICK_BLOCKS
        if blocks > (_GROWTH if is_harmless else 2) * explained:
            gc.collect()
            explained, most_guests = sys.getallocatedblocks(), here


def favour_the_event_loop() -> None:
    """Leave full collections to `collect_garbage`, and shorten threads' turns. Call it before rooms open."""
    gc.set_threshold(*gc.get_threshold()[:2], 2**30)
    sys.setswitchinterval(0.0002)  # while a thread checks a journal, each socket write waits this long
