"""Journals, configs and wording files hold these names, so they stay. Add to released.json at a release."""

import json
from pathlib import Path

import pytest

from worldhost.games.registry import load_game, messages_of
from worldhost.games.table.facts import FACTS

RELEASED = json.loads((Path(__file__).parent / "released.json").read_text(encoding="utf-8"))
GAMES = list(RELEASED["messages"])


@pytest.mark.parametrize("part", RELEASED["facts"])
def test_facts_keep_their_tags_and_fields_and_new_fields_have_defaults(part):
    kinds = {
        kind.__struct_config__.tag: kind for kind in (FACTS if part == "table" else load_game(part).facts)
    }
    for tag, written in RELEASED["facts"][part].items():
        fields, now = tuple(written.split()), kinds[tag].__struct_fields__
        assert now[: len(fields)] == fields
        assert len(now) - len(kinds[tag].__struct_defaults__) <= len(fields)


def test_a_new_fact_of_the_table_has_a_tag_that_no_class_name_gives():
    new = {kind.__struct_config__.tag for kind in FACTS} - RELEASED["facts"]["table"].keys()
    assert [tag for tag in new if not tag.startswith("table.")] == []


@pytest.mark.parametrize("name", GAMES)
def test_wording_keys_commands_and_settings_stay(name):
    game = load_game(name)
    assert RELEASED["messages"][name].keys() - messages_of(game).keys() == set()
    helps = {(command.name, command.help_key) for command in game.commands}
    assert {(usage[1:].split()[0], key) for usage, key in RELEASED["commands"][name].items()} <= helps
    assert set(RELEASED["settings"][name].split()) <= set(game.settings_type.__struct_fields__)
