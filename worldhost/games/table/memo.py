"""Lets a staging build a prop again only when what it shows has changed."""

from collections.abc import Callable
from functools import lru_cache
from typing import Any, TypeVar
from weakref import WeakMethod

T = TypeVar("T")


def memo(method: Callable[..., T], size: int) -> Callable[..., T]:
    """Unlike a plain cache of a bound method, it makes no cycle, so a finished game is freed at once."""
    weak: Any = WeakMethod(method)
    return lru_cache(size)(lambda *arguments: weak()(*arguments))
