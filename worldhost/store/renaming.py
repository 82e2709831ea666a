"""Changes a person's name, and perhaps their id, in the facts that games and replays are made of."""

import sqlite3
from collections.abc import Collection, Iterator, Mapping, Sequence
from itertools import groupby
from typing import Any

import msgspec

from worldhost.games.registry import facts_decoder
from worldhost.games.table.game import AnyGame
from worldhost.games.table.match import RecordedStep
from worldhost.store import history, ledger

NAME_NOTE = "name "  # and a person's id: the key of the note that holds the name which a host gave them
EVERY_GAME = 2**62
_LATELY = 20  # games, which no line of a chat outlasts


def rename(database: sqlite3.Connection, person: str, name: str) -> None:
    rewrite(database, {each: each for each in with_merged(database, person)}, name)
    ledger.revise(database, person, lambda row: row._replace(name=name))
    database.execute(
        "UPDATE people SET name = ?, folded = ? WHERE person = ?", (name, name.casefold(), person)
    )
    history.set_note(database, NAME_NOTE + person, name)


def with_merged(database: sqlite3.Connection, person: str) -> list[str]:
    """A person's id, and those of all who were merged into them."""
    return [person, *(old for (old,) in database.execute("SELECT old FROM merges WHERE new = ?", (person,)))]


def named_in(
    database: sqlite3.Connection, text: str = "name", first: int = 0, last: int = EVERY_GAME
) -> list[tuple[str, str]]:
    """Ids and names from the steps that have this text in any letter case, the latest first."""
    steps = database.execute(
        """SELECT facts FROM steps WHERE game BETWEEN ? AND ? AND instr(lower(facts), lower(?))
           ORDER BY game DESC, step DESC""",
        (first, last, _json(text)),
    )
    return list(dict.fromkeys(pair for (facts,) in steps for pair in _names(msgspec.json.decode(facts))))


def names_lately(database: sqlite3.Connection, person: str) -> set[str]:
    """Every name that someone, or anyone merged into them, has had in the last games."""
    since, ids = history.latest_step(database)[0] - _LATELY, with_merged(database, person)
    return {name for each in ids for who, name in named_in(database, each, since) if who == each}


def names_of(steps: Sequence[RecordedStep], people: Collection[str]) -> set[str]:
    """Every name that these people have had in one game."""
    facts = msgspec.json.decode(msgspec.json.encode([step.facts for step in steps]))
    return {name for person, name in _names(facts) if person in people}


def rewrite(database: sqlite3.Connection, ids: Mapping[str, str], name: str, last: int = EVERY_GAME) -> None:
    """In each game up to `last`, these people get that name and the ids that `ids` has for them."""
    names = {old for each in ids for person, old in named_in(database, each) if person == each}
    marks = [_json(mark) for mark in (*ids, *names)]
    any_mark = " OR ".join(["instr(facts, ?)"] * len(marks))
    query = f"SELECT * FROM steps WHERE game <= ? AND ({any_mark}) ORDER BY game, step"
    for game, found in groupby(database.execute(query, (last, *marks)).fetchall(), lambda row: row[0]):
        rows = list(found)
        before = [msgspec.json.decode(history.verified(text, stored, at)) for _, _, at, text, stored in rows]
        for row, old, new in zip(rows, before, _renamed(before, ids, name, names), strict=True):
            if new != old:
                history.add_step(database, game, row[1], row[2], _json(new))


def rewritten(
    game: AnyGame,
    steps: Sequence[RecordedStep],
    ids: Mapping[str, str],
    name: str,
    names: Collection[str] = (),
) -> list[RecordedStep]:
    """One game's steps as `rewrite` leaves them. `names` are what the people were called in other games."""
    facts = msgspec.json.decode(msgspec.json.encode([step.facts for step in steps]))
    return [
        RecordedStep(step.at, facts_decoder(game).decode(_json(new)))
        for step, new in zip(steps, _renamed(facts, ids, name, names), strict=True)
    ]


def _renamed(steps: list[Any], ids: Mapping[str, str], name: str, elsewhere: Collection[str]) -> Any:
    """Phrases and an evening's table have names and no ids. A name that another has in this game stays."""
    held = set(_names(steps))
    names = {old for person, old in held if person in ids} | ({*elsewhere} - {old for _, old in held})

    def swapped(old: Any) -> Any:
        return list(map(swapped, old)) if isinstance(old, list) else name if old in list(names) else old

    def changed(value: Any) -> Any:
        if isinstance(value, list):
            return list(map(changed, value))
        if not isinstance(value, dict):
            return ids.get(value, value)
        new = {ids.get(key, key): changed(each) for key, each in value.items()}
        if "name" in value and _id_in(value) in ids:
            new["name"] = name
        elif value.get("fact") == "table.Billed" and "table" in value:
            new["table"] = swapped(new["table"])
        elif "key" in value and isinstance(values := new.get("values"), dict):
            values.update({key: swapped(values[key]) for key in ("name", "names") if key in values})
        return new

    return changed(steps)


def _names(value: Any) -> Iterator[tuple[str, str]]:
    if isinstance(value, dict):
        if isinstance(value.get("name"), str) and ":" in _id_in(value):  # or it is a team's
            yield _id_in(value), value["name"]
        value = list(value.values())
    for each in value if isinstance(value, list) else ():
        yield from _names(each)


def _id_in(fields: dict[str, Any]) -> str:
    return str(fields.get("person", fields.get("id")))


def _json(value: object) -> str:
    return msgspec.json.encode(value).decode()
