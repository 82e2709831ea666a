"""A party's words as cards, for the HUD and the shared screen."""

from collections.abc import Iterator

from worldhost.games.crosswords.views import CrosswordsPublic
from worldhost.stage.bulletin import Card, Section
from worldhost.stage.hud import ClueCard
from worldhost.text.wording import Wording


def hud_cards(public: CrosswordsPublic, words: Wording) -> Iterator[ClueCard]:
    """While cubes are chosen, a count of those who have chosen comes first, and then the last words."""
    now = public.round
    if now is None or public.phase in ("lobby", "over"):
        return
    if public.phase == "choose":
        yield ClueCard(words("party_chosen", chosen=now.chosen, players=now.players))
    clues = {clue.question: clue for clue in public.clues}
    for race in now.races:
        yield ClueCard(
            words.written(clues[race.question].text),
            str(race.question),
            clues[race.question].colour,
            race.letters,
            f"+{race.worth}" if race.worth else "",
            words("party_count", count=race.count, players=now.players)
            if race.count or not race.worth
            else "",
            closed=not race.worth,
        )


def sections(public: CrosswordsPublic, words: Wording) -> Iterator[Section]:
    """The same for a screen that shows no HUD cards, and who is climbing."""
    cards = (Card(card.text, card.tag, card.detail, card.colour) for card in hud_cards(public, words))
    yield Section("fresh", words("section_open"), tuple(cards))
    if public.round:
        climbers = (
            Card(name, f"▲{gain}", words("party_place", place=place))
            for name, gain, place in public.round.climbers
        )
        yield Section("climbing", words("party_climbing"), tuple(climbers))
