"""What a list is read as."""

from worldhost.words.reading import Hints, parse_list


def pairs(content, name="", **hints):
    return [(entry.answer, entry.clue) for entry in parse_list(content, name, Hints(**hints)).entries]
