"""The id that stands for an erased person, since their own may be their name, as in Luanti.

It does not tell who they were, but someone who has an id at hand can ask whether it was theirs.
"""

import hashlib

NO_NAME = "…"
_PREFIX = "gone:"


def alias_for(person: str, salt: str) -> str:
    """`salt` tells two erasures of one person apart."""
    return f"{_PREFIX}{salt}-{hashlib.sha256(f'{salt} {person}'.encode()).hexdigest()[:16]}"


def is_alias(person: str) -> bool:
    return person.startswith(_PREFIX)


def stands_for(alias: str, person: str) -> bool:
    return alias == alias_for(person, alias.removeprefix(_PREFIX).partition("-")[0])
