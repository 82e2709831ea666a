"""The open clues as cards, for the HUD and the shared screen."""

from collections.abc import Iterator

from worldhost.games.crosswords.party_views import RoundView
from worldhost.games.crosswords.views import CrosswordsPublic
from worldhost.games.crosswords.wall import Clue
from worldhost.stage.bulletin import Card, Section
from worldhost.stage.hud import ClueCard
from worldhost.text.wording import Wording


def just_turned(public: CrosswordsPublic) -> set[int]:
    """Return the questions of the cubes that were turned last."""
    return {public.tiles[cube].question for cube in public.turned if cube in public.tiles}


def open_clues(public: CrosswordsPublic) -> list[Clue]:
    """Those just turned come first, then those that close soon, and then the rest from the newest."""
    fresh = just_turned(public)
    clues = [clue for clue in reversed(public.clues) if clue.question not in public.solved]
    return sorted(clues, key=lambda clue: (clue.question not in fresh, clue.question not in public.windows))


def hud_cards(public: CrosswordsPublic, words: Wording) -> Iterator[ClueCard]:
    if public.phase in ("lobby", "over"):
        return
    if public.round:
        yield from _party_cards(public, public.round, words)
        return
    for clue in open_clues(public):
        note = words("window_detail") if clue.question in public.windows else ""
        yield ClueCard(words.written(clue.text), str(clue.question), clue.colour, note=note)


def _party_cards(public: CrosswordsPublic, now: RoundView, words: Wording) -> Iterator[ClueCard]:
    """While cubes are chosen, a count of those who have chosen comes first, and then the last words."""
    if public.phase == "choose":
        yield ClueCard(words("party_chosen", chosen=now.chosen, players=now.players))
    clues = {clue.question: clue for clue in public.clues}
    for race in now.races:
        clue, is_closed = clues[race.question], not race.worth
        worth = "" if is_closed else f"+{race.worth}"
        note = words("party_count", count=race.count, players=now.players) if race.count or is_closed else ""
        text, tag = words.written(clue.text), str(race.question)
        yield ClueCard(text, tag, clue.colour, race.letters, worth, note, closed=is_closed)


def sections(public: CrosswordsPublic, words: Wording) -> Iterator[Section]:
    """A party's cards for a screen that shows no HUD cards, and who is climbing."""
    cards = (Card(card.text, card.tag, card.detail, card.colour) for card in hud_cards(public, words))
    yield Section("fresh", words("section_fresh"), tuple(cards))
    if public.round:
        climbers = (
            Card(name, f"▲{gain}", words("party_place", place=place))
            for name, gain, place in public.round.climbers
        )
        yield Section("climbing", words("party_climbing"), tuple(climbers))
