"""What Unicode's CLDR knows of a language: its name, direction, plurals, lists, numbers and dates."""

from collections.abc import Sequence
from datetime import datetime
from functools import cache, lru_cache
from typing import TYPE_CHECKING, Literal

if TYPE_CHECKING:
    from babel import Locale

PLURALS = ("zero", "one", "two", "few", "many", "other")


def own_name(language: str) -> str:
    locale = _known(language)
    name = (locale and locale.get_display_name()) or language
    return name[:1].upper() + name[1:]


@cache
def direction(language: str) -> Literal["ltr", "rtl"]:
    return "rtl" if language != "en" and _locale(language).text_direction == "rtl" else "ltr"


@lru_cache(maxsize=4096)
def plural(language: str, number: float) -> str:
    return _locale(language).plural_form(number)


@cache
def separator(language: str) -> str:
    """What stands between the items of a list that has no "and"."""
    return str(_locale(language).list_patterns["standard"]["middle"].format("", ""))


def listed(language: str, items: Sequence[str], kind: str = "and") -> str:
    from babel.lists import format_list

    return format_list(items, "or" if kind == "or" else "standard", _locale(language))


@cache
def decimal_mark(language: str) -> str:
    from babel.numbers import get_decimal_symbol

    return get_decimal_symbol(_locale(language))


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


def _locale(language: str) -> "Locale":
    locale = (language != "en" and _known(language)) or _known("en-GB")  # as the English texts are spelt
    assert locale
    return locale


@cache
def _known(language: str) -> "Locale | None":
    from babel import Locale, UnknownLocaleError

    try:
        return Locale.parse(language, sep="-")
    except (ValueError, UnknownLocaleError):
        return None
