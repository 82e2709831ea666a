"""What Unicode's CLDR knows of a language: its name, direction, plurals, lists, numbers and dates."""

import pickle
from collections.abc import Callable, Sequence
from datetime import datetime
from functools import cache, lru_cache, reduce
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

if TYPE_CHECKING:
    from babel import Locale

PLURALS = ("zero", "one", "two", "few", "many", "other")
_BRITISH = ("en_GB", "en_001", "en")  # as the English texts are spelt


class _Basics(NamedTuple):
    name: str
    direction: str
    plural: Callable[[float], str]
    lists: dict[tuple[str, str], str]  # by style and place
    decimal_mark: str


def own_name(language: str) -> str:
    return _basics(language).name


def direction(language: str) -> str:
    """ltr or rtl."""
    return _basics(language).direction


@lru_cache(maxsize=4096)
def plural(language: str, number: float) -> str:
    return _basics(language).plural(number)


@cache
def separator(language: str) -> str:
    """What stands between the items of a list that has no "and"."""
    return _basics(language).lists["standard", "middle"].format("", "")


def listed(language: str, items: Sequence[str], kind: str = "and") -> str:
    style, lists = "or" if kind == "or" else "standard", _basics(language).lists
    if len(items) < 3:
        return lists[style, "2"].format(*items) if len(items) == 2 else "".join(items)
    most = reduce(lists[style, "middle"].format, items[2:-1], lists[style, "start"].format(*items[:2]))
    return lists[style, "end"].format(most, items[-1])


def decimal_mark(language: str) -> str:
    return _basics(language).decimal_mark


def grouped(language: str, number: float) -> str:
    from babel.numbers import format_decimal

    return format_decimal(number, locale=_locale(language))


def dated(language: str, moment: datetime, date_style: str = "", time_style: str = "") -> str:
    """In the moment's own time zone. A style is short, medium, long or full; with neither, both are told."""
    from babel import dates

    locale = _locale(language)
    if not (date_style or time_style):
        date_style, time_style = "medium", "short"
    day = date_style and dates.format_date(moment, date_style, locale)
    hour = time_style and dates.format_time(moment, time_style, locale=locale)
    if not (day and hour):
        return day or hour
    return str(locale.datetime_formats[date_style]).replace("'", "").format(hour, day)


@cache
def _locale(language: str) -> "Locale":
    from babel import Locale

    return Locale.parse((_lineage(language) or _BRITISH)[0])


def _lineage(language: str) -> Sequence[str]:
    """The locales that Babel has for it, the narrowest first."""
    from babel.localedata import resolve_locale_filename

    pieces = language.split("-")
    names = ("_".join(pieces[:count]) for count in range(len(pieces), 0, -1))
    found = [name for name in names if name.isidentifier() and Path(resolve_locale_filename(name)).exists()]
    return _BRITISH if language == "en" else found


@cache
def _basics(language: str) -> _Basics:
    """Picked from Babel's files, since a whole Locale stays in memory with 4 MB that chat never needs."""
    from babel.localedata import resolve_locale_filename

    own = _lineage(language)
    files = [
        pickle.loads(Path(resolve_locale_filename(name)).read_bytes())
        for name in (*(own or _BRITISH), "root")
    ]

    def look_up(*keys: str) -> Any:
        for value in files:
            for key in keys:
                value = value.get(key) if isinstance(value, dict) else None
            if value:
                return value
        return None

    code, *more = language.split("-")
    name = (own and look_up("languages", code)) or code
    details = [look_up("territories", each) or look_up("scripts", each) or each for each in more]
    places = [(style, place) for style in ("standard", "or") for place in ("2", "start", "middle", "end")]
    return _Basics(
        name[:1].upper() + name[1:] + (f" ({', '.join(details)})" if details else ""),
        "rtl" if look_up("character_order") == "right-to-left" else "ltr",
        look_up("plural_form") or (lambda _: "other"),
        {key: look_up("list_patterns", *key) for key in places},
        look_up("number_symbols", "latn", "decimal") or ".",
    )
