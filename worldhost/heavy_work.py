"""The queue for heavy work: one function at a time, each in a process of its own.

Packing a board takes up to seconds of pure Python. On a thread it would hold the interpreter's lock against
every room, and several at once would leave the games no core.
"""

import asyncio
import gc
import pickle
import sys
from collections.abc import Callable
from functools import lru_cache
from typing import TypeVar

from worldhost.errors import UserError

WORK_SECONDS = 90  # for one function, once its turn has come

# The child is handed this process's import path and skips `site`, which on Python 3.11 for Windows misreads a
# path with an accent in it.
_CHILD = (
    "import pickle, sys; sys.path[:] = pickle.load(sys.stdin.buffer); "
    "from worldhost.heavy_work import _answer; _answer()"
)

T = TypeVar("T")


async def in_subprocess(work: Callable[[], T]) -> T:
    """Wait for a turn, and return the result of `work`: a module's function, or a partial of one.

    Raises the UserError that it raises, TimeoutError, or ChildProcessError for a fault, which it has logged.
    """
    async with _queue(asyncio.get_running_loop()):
        return await _run(work, WORK_SECONDS)


@lru_cache(1)
def _queue(_: asyncio.AbstractEventLoop) -> asyncio.Lock:
    """Return the loop's queue. A lock serves those who wait in order, and belongs to one loop."""
    return asyncio.Lock()


async def _run(work: Callable[[], T], seconds: float) -> T:
    pipe = asyncio.subprocess.PIPE
    command = (sys.executable, "-P", "-S", "-c", _CHILD)
    process = await asyncio.create_subprocess_exec(*command, stdin=pipe, stdout=pipe)
    try:
        async with asyncio.timeout(seconds):
            reply, _ = await process.communicate(pickle.dumps(sys.path) + pickle.dumps(work))
    finally:
        if process.returncode is None:
            process.kill()
            await process.wait()
    if process.returncode:
        raise ChildProcessError(f"the process ended with status {process.returncode}")
    refusal, result = pickle.loads(reply)
    if refusal:
        raise refusal
    return result  # type: ignore[no-any-return]


def _answer() -> None:
    output, sys.stdout = sys.stdout.buffer, sys.stderr
    reply: tuple[object, object]
    try:
        reply = None, pickle.load(sys.stdin.buffer)()
    except UserError as error:
        reply = error, None
    except KeyboardInterrupt:  # which reaches the daemon too
        sys.exit(130)
    output.write(pickle.dumps(reply))
    output.flush()
    gc.freeze()  # the caller waits for the end, and a last collection would take a tenth of the time
