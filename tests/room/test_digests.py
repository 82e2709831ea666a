"""The digests that 1.0.0 stored are those of today, whatever has been added to boards and settings."""

import dataclasses

import pytest
from msgspec import structs

from worldhost.daemon.config import default_config
from worldhost.games.crosswords.board import Word
from worldhost.room.digests import access_digest, play_digest


def programme(**room):
    return default_config(**room).rooms["main"].programme


@pytest.mark.parametrize(
    ("room", "stored"),
    [
        ({}, "e27be3ef5581aedc"),
        ({"board": "kitchen", "preset": "relaxed"}, "95ca7bb3df721ecb"),
        ({"boards": ["animals", "world"], "preset": "former", "settings": {"seats": 4}}, "6d0ab1870ae15e28"),
        ({"game": "codebreaker", "preset": "forum"}, "7371a5f15964ed40"),
    ],
)
def test_a_config_has_the_digest_that_it_had(room, stored):
    assert play_digest(programme(**room)) == stored
    assert access_digest("", True) == "c5257556a2b49e7c"


def test_a_new_field_changes_no_digest_but_a_new_clue_does():
    class Grown(Word, frozen=True):
        hint: str = ""

    before = programme(board="kitchen")

    def with_words(change):
        board = structs.replace(before.boards[0], words=tuple(map(change, before.boards[0].words)))
        return play_digest(dataclasses.replace(before, boards=(board,)))

    assert with_words(lambda word: Grown(**structs.asdict(word))) == play_digest(before)
    assert with_words(lambda word: structs.replace(word, clue="Another")) != play_digest(before)
