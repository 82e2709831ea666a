"""The SDK library, and the one thread that may call it.

The library keeps a current instance and its attributes as shared state, so every room that names the same
file goes through one `Library`.
"""

import ctypes
import logging
import queue
import struct
import threading
from collections.abc import Callable
from concurrent.futures import Future
from ctypes import CFUNCTYPE, POINTER, c_char_p, c_int, c_void_p, c_wchar_p
from functools import cache, partial
from pathlib import Path
from typing import Any, TypeVar

from worldhost.errors import UserError
from worldhost.text.wording import phrase_in
from worldhost.worlds.activeworlds.constants import Callback, SdkEvent
from worldhost.worlds.activeworlds.reasons import check

WAIT_MILLISECONDS = 10  # an endless aw_wait has been seen never to return

_EventHandler = CFUNCTYPE(None)
_CallbackHandler = CFUNCTYPE(None, c_int)
# The result, then the arguments. Undeclared, a pointer would be cut to 32 bits.
_CALLS: dict[str, tuple[Any, ...]] = {
    "aw_init": (c_int, c_int),
    "aw_create": (c_int, c_char_p, c_int, POINTER(c_void_p)),
    "aw_destroy": (c_int,),
    "aw_instance": (c_void_p,),
    "aw_instance_set": (c_int, c_void_p),
    "aw_login": (c_int,),
    "aw_enter": (c_int, c_char_p),
    "aw_session": (c_int,),
    "aw_state_change": (c_int,),
    "aw_wait": (c_int, c_int),
    "aw_int": (c_int, c_int),
    "aw_bool": (c_int, c_int),
    "aw_string": (c_char_p, c_int),
    "aw_int_set": (c_int, c_int, c_int),
    "aw_bool_set": (c_int, c_int, c_int),
    "aw_string_set": (c_int, c_int, c_char_p),
    "aw_event_set": (c_int, c_int, _EventHandler),
    "aw_callback_set": (c_int, c_int, _CallbackHandler),
    "aw_say": (c_int, c_char_p),
    "aw_whisper": (c_int, c_int, c_char_p),
    "aw_console_message": (c_int, c_int),
    "aw_object_add": (c_int,),
    "aw_object_change": (c_int,),
    "aw_object_delete": (c_int,),
    "aw_query": (c_int, c_int, c_int, POINTER(c_int)),
}
_WIDE_CALLS: dict[str, tuple[Any, ...]] = {
    "aw_stringW": (c_wchar_p, c_int),
    "aw_string_setW": (c_int, c_int, c_wchar_p),
    "aw_sayW": (c_int, c_wchar_p),
    "aw_whisperW": (c_int, c_int, c_wchar_p),
    "aw_enterW": (c_int, c_wchar_p),
}

T = TypeVar("T")
Listener = Callable[[SdkEvent | Callback, int], None]
log = logging.getLogger(__name__)


class SdkLibrary:
    """Only `submit` may be called from another thread."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self.c = _load(path)
        if absent := self._declare(_CALLS):
            raise UserError(phrase_in("worlds", "aw_library_lacks", call=absent[0]), path)
        self.has_wide_calls = not self._declare(_WIDE_CALLS)
        self.build = 0  # until it has been started
        self._listeners: dict[int | None, Listener] = {}
        self._handlers: list[object] = []  # the library calls them for as long as the process lives
        self._jobs: queue.SimpleQueue[Callable[[], None]] = queue.SimpleQueue()
        threading.Thread(target=self._work, name="Active Worlds SDK", daemon=True).start()

    def submit(self, job: Callable[[], T]) -> Future[T]:
        future: Future[T] = Future()

        def run() -> None:
            if future.set_running_or_notify_cancel():
                try:
                    future.set_result(job())
                except Exception as error:
                    future.set_exception(error)

        self._jobs.put(run)
        return future

    def start(self, build: int | None) -> None:
        if self.build:
            return
        if build is None and self._declare({"aw_sdk_build": (c_int,)}):
            raise UserError(phrase_in("worlds", "aw_library_no_build"), self._path)
        build = build or self.c.aw_sdk_build()
        check(self.c.aw_init(build))
        for event in SdkEvent:
            self._handlers.append(_EventHandler(partial(self._dispatch, event, 0)))
            check(self.c.aw_event_set(event, self._handlers[-1]))
        for callback in Callback:
            self._handlers.append(_CallbackHandler(partial(self._dispatch, callback)))
            check(self.c.aw_callback_set(callback, self._handlers[-1]))
        self.build = build

    def create(self, host: str, port: int, listener: Listener) -> int | None:
        instance = c_void_p()
        check(self.c.aw_create(host.encode(), port, ctypes.byref(instance)))
        self._listeners[instance.value] = listener
        return instance.value

    def destroy(self, instance: int) -> None:
        del self._listeners[instance]
        if not self.c.aw_instance_set(instance):
            self.c.aw_destroy()

    def _declare(self, calls: dict[str, tuple[Any, ...]]) -> list[str]:
        """Returns the names of those that the library lacks."""
        for name, (result, *arguments) in calls.items():
            if function := getattr(self.c, name, None):
                function.restype, function.argtypes = result, arguments
        return [name for name in calls if not hasattr(self.c, name)]

    def _work(self) -> None:
        while True:
            if not self._listeners:
                self._jobs.get()()
            for _ in range(self._jobs.qsize()):
                self._jobs.get()()
            if self._listeners:
                self.c.aw_wait(WAIT_MILLISECONDS)

    def _dispatch(self, what: SdkEvent | Callback, code: int) -> None:
        try:
            if listener := self._listeners.get(self.c.aw_instance()):
                listener(what, code)
        except Exception:  # it must not pass into C
            log.exception("a fault in handling %s", what.name)


def open_library(path: Path) -> SdkLibrary:
    return _shared(path.resolve())


_shared = cache(SdkLibrary)


def _load(path: Path) -> ctypes.CDLL:
    if not path.is_file():
        raise UserError(phrase_in("worlds", "aw_library_missing"), path)
    try:
        return ctypes.CDLL(str(path))
    except OSError as error:
        cause, bits = str(error).removeprefix(f"{path}: "), struct.calcsize("P") * 8
        raise UserError(phrase_in("worlds", "aw_library_unloadable", cause=cause, bits=bits), path) from None
