"""Keeps a plugin working whose state or settings use a name that the table has taken since 1.0.0.

Both meanings of `state.teams` are released, so neither can be renamed. In such a class, and in no other,
the name means the table's to worldhost's code and the plugin's own to any other.
"""

import sys
from collections.abc import Callable, Iterable
from dataclasses import MISSING
from inspect import getattr_static, isfunction, signature
from typing import Any

_STATE = (
    *("present", "named", "seats_aside", "took_part", "passed_over", "lowest_wins", "reasons", "teams"),
    *("team_points", "team_standings", "tallied", "drop_asked", "bill", "derived", "derived_from_scores"),
    *("derive", "competes", "enrol", "add_points", "add_team_points", "void", "merge"),
)
_seen: set[type] = set()


def keep_state_apart(kind: type, table: type) -> None:
    """Before the first instance is made."""
    fields, own_fields = (getattr(each, "__dataclass_fields__") for each in (table, kind))  # noqa: B009
    for name in _declared(kind, _STATE):
        field, own = fields.get(name), getattr_static(kind, name, MISSING)
        if field is None and _extends(own, getattr(table, name)):
            continue
        is_field = own_fields.get(name) is not field
        setattr(kind, name, _Namesake(name, own, _maker(table, name, field), is_field=is_field))


def keep_settings_apart(kind: type) -> None:
    """A game with a `teams` of its own plays without the table's."""
    for name in _declared(kind, ["teams"]):
        if kind.__annotations__.get(name) not in (tuple[str, ...], "tuple[str, ...]"):  # only a new default
            setattr(kind, name, _Namesake(name, getattr_static(kind, name), lambda _: (), is_field=True))


class _Namesake:
    def __init__(self, name: str, own: Any, tables: Callable[[Any], Any], *, is_field: bool) -> None:
        self._name, self._own, self._tables, self._is_field = name, own, tables, is_field

    def __get__(self, instance: Any, kind: type) -> Any:
        kept = getattr(instance, "__dict__", {})
        if instance is not None and _is_ours(sys._getframe(1).f_globals.get("__name__", "")):
            key = f"table.{self._name}"
            value = kept[key] if key in kept else self._tables(instance)
            return value if callable(value) else kept.setdefault(key, value)
        if self._name in kept:
            return kept[self._name]
        if self._own is MISSING:
            raise AttributeError(self._name)
        return self._own.__get__(instance, kind) if hasattr(self._own, "__get__") else self._own

    def __set__(self, instance: Any, value: Any) -> None:
        caller = sys._getframe(1)
        # A dataclass's `__init__` also sets the fields that it inherits.
        inherits = caller.f_code.co_filename == "<string>" and not self._is_field
        if inherits or _is_ours(caller.f_globals.get("__name__", "")):
            vars(instance)[f"table.{self._name}"] = value
        elif hasattr(self._own, "__set__"):
            self._own.__set__(instance, value)
        else:
            vars(instance)[self._name] = value


def _declared(kind: type, names: Iterable[str]) -> list[str]:
    """Those that a plugin's class has of its own, the first time that it is asked about."""
    if kind in _seen:
        return []
    _seen.add(kind)
    classes = [each for each in kind.__mro__[:-1] if not _is_ours(each.__module__)]
    own = {name for each in classes for name in (*vars(each), *getattr(each, "__annotations__", ()))}
    return [n for n in names if n in own and not isinstance(getattr_static(kind, n, None), _Namesake)]


def _extends(own: Any, method: Callable[..., Any]) -> bool:
    """Whether a plugin's method is meant as the table's: it calls that one, or takes what that one takes."""
    if not isfunction(own):
        return False
    takes, wanted = list(signature(own).parameters), list(signature(method).parameters)
    is_hook = method.__name__ == "void" and len(takes) == len(wanted)  # there is nothing in it to call
    return is_hook or takes == wanted or method.__name__ in own.__code__.co_names


def _maker(table: type, name: str, field: Any) -> Callable[[Any], Any]:
    if field is None:
        return getattr(table, name).__get__  # type: ignore[no-any-return]
    return lambda _: field.default if field.default_factory is MISSING else field.default_factory()


def _is_ours(module: str) -> bool:
    return module.startswith("worldhost.")
