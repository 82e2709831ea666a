"""What Unicode's CLDR knows of a language: its name, direction, plurals, lists, numbers and dates."""

import re
from collections.abc import Sequence
from datetime import datetime
from functools import cache, lru_cache

from babel import Locale, localedata
from babel.lists import format_list

from worldhost.text.tags import ever_wider, main_language

PLURALS = ("zero", "one", "two", "few", "many", "other")
_SPANISH = (("y", "e", "[ií]|h[ií](?![ae])"), ("o", "u", r"h?[oó]|8|11\b"))
_BRITISH = "en_GB"  # as the English texts are spelt


def own_name(language: str) -> str:
    locale, (code, *more) = _locale(language), language.split("-")
    name: str = locale.languages.get(code, code) if locale.language == code else code
    details = [locale.territories.get(each) or locale.scripts.get(each) or each for each in more]
    return name[:1].upper() + name[1:] + (f" ({', '.join(details)})" if details else "")


@cache
def name_in(reader: str, language: str) -> str:
    """Return what a reader of one language calls another, or else its code."""
    return str(_locale(reader).languages.get(main_language(language), language))


@cache
def direction(language: str) -> str:
    """ltr or rtl."""
    return _locale(language).text_direction


@lru_cache(maxsize=4096)
def plural(language: str, number: float, ordinal: bool = False) -> str:
    locale = _locale(language)
    return locale.ordinal_form(number) if ordinal else locale.plural_form(number)


@cache
def separator(language: str) -> str:
    """What stands between the items of a list that has no "and"."""
    return str(_locale(language).list_patterns["standard"]["middle"]).format("", "")


def listed(language: str, items: Sequence[str], kind: str = "and") -> str:
    text = format_list(items, "or" if kind == "or" else "standard", _locale(language))
    if _locale(language).language == "es" and len(items) > 1:  # "Ana e Inés", which CLDR's patterns leave out
        usual, other, sound = _SPANISH[kind == "or"]
        if text.endswith(ending := f" {usual} {items[-1]}") and re.match(sound, items[-1], re.IGNORECASE):
            return f"{text.removesuffix(ending)} {other} {items[-1]}"
    return text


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


@cache
def _locale(language: str) -> Locale:
    """The narrowest locale that Babel has for it, or else English."""
    names = (tag.replace("-", "_") for tag in ever_wider(language))
    found = (name for name in names if name != "en" and name.isidentifier() and localedata.exists(name))
    return Locale.parse(next(found, _BRITISH))
