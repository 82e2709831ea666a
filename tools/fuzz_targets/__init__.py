"""Our parsers, each as a function of bytes that may raise UserError and nothing else."""

import logging

from tools.fuzz_targets import chats, kept, lists, sent, worlds, written  # noqa: F401 (each adds its targets)
from tools.fuzz_targets.kit import TARGETS
from worldhost.errors import UserError

__all__ = ["TARGETS", "attempt"]


class _Faults(logging.Handler):
    """A room or a bridge survives a fault, and logs it. Here it must not."""

    def __init__(self) -> None:
        super().__init__()
        self.found: list[BaseException] = []

    def emit(self, record: logging.LogRecord) -> None:
        if record.exc_info and record.exc_info[1]:
            self.found.append(record.exc_info[1])


def attempt(target: str, data: bytes) -> bool:
    """Whether the input was taken. If not, it was refused as it should be."""
    log, faults = logging.getLogger("worldhost"), _Faults()
    log.addHandler(faults)
    try:
        TARGETS[target].parse(data)
    except UserError:
        return False
    finally:
        log.removeHandler(faults)
        if faults.found:
            raise faults.found[0]
    return True
