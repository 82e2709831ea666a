"""The clues as cards, for the HUD and the shared screen."""

from collections.abc import Iterator

from worldhost.games.crosswords.party_views import RoundView
from worldhost.games.crosswords.views import CrosswordsPublic
from worldhost.games.crosswords.wall import Clue
from worldhost.stage.bulletin import Card, Section
from worldhost.stage.hud import ClueCard
from worldhost.text.wording import Texts, Wording


class ClueCards:
    """For one game and language. It keeps its cards by question, since most moves add one and change none."""

    def __init__(self, words: Wording) -> None:
        self._words = words
        self._hud: dict[int, ClueCard] = {}
        self._screen: dict[int, Card] = {}
        self._notes: dict[int, str] = {}
        self._fresh: list[int] = []  # the unsolved questions that were just turned
        self._older: list[int] = []  # the other unsolved ones
        self._public: CrosswordsPublic | None = None

    def for_hud(self, public: CrosswordsPublic) -> tuple[ClueCard, ...]:
        if public.phase in ("lobby", "over"):
            return ()
        if public.round:
            return tuple(self._party_cards(public, public.round))
        self._follow(public)
        return tuple([self._hud[question] for question in self._fresh + self._older])

    def for_screen(self, public: CrosswordsPublic) -> Iterator[Section]:
        if public.round and public.phase not in ("lobby", "over"):
            yield from self._party_sections(public, public.round)
            return
        self._follow(public)
        words, solved, cards = self._words, public.solved, self._screen
        if not cards:
            hint = words("party_lobby_hint" if public.round else "lobby_hint")
            yield Section("fresh", words("group_signs"), (Card(hint),))
        if public.status == "status_priority" and not public.readable <= solved:
            advice = words("section_others", name=public.turn_team or public.turn_name)
            yield Section("advice", "", (Card(advice),))
        for id, questions in (
            ("fresh", self._fresh),
            ("missed" if public.table.over else "open", self._older),
            ("solved", [each for each in reversed(public.known) if each in solved and each in cards]),
        ):
            if questions:
                yield Section(id, words(f"section_{id}"), tuple([cards[each] for each in questions]))

    def note(self, question: int, clue: str | Texts) -> str:
        """A clue as a line, for someone who has read it."""
        if question not in self._notes:
            self._notes[question] = self._words("clue", clue=clue, question=question)
        return self._notes[question]

    def _follow(self, public: CrosswordsPublic) -> None:
        """Among the fresh and among the older, those that close soon come first, and then the newest."""
        before, self._public = self._public, public
        if before is public:
            return
        if before is None or (before.known, before.windows) != (public.known, public.windows):
            self._hud, self._screen = {}, {}
        for clue in public.clues:
            if clue.question not in self._screen:
                self._make(public, clue)
        unsolved = [clue.question for clue in reversed(public.clues) if clue.question not in public.solved]
        if public.windows:
            unsolved.sort(key=lambda question: question not in public.windows)
        turned = {public.tiles[cube].question for cube in public.turned if cube in public.tiles}
        self._fresh = [question for question in unsolved if question in turned]
        self._older = [question for question in unsolved if question not in turned]

    def _make(self, public: CrosswordsPublic, clue: Clue) -> None:
        text, tag = self._words.written(clue.text), str(clue.question)
        detail = self._words("window_detail") if clue.question in public.windows else ""
        self._hud[clue.question] = ClueCard(text, tag, clue.colour, note=detail)
        if known := public.known.get(clue.question):
            answer, name = known.answer, known.name
            detail = self._words("solved_detail", answer=answer, name=name) if name else answer
        self._screen[clue.question] = Card(text, tag, detail, clue.colour)

    def _party_cards(self, public: CrosswordsPublic, now: RoundView) -> Iterator[ClueCard]:
        """While cubes are chosen, a count of those who have chosen comes first, and then the last words."""
        words, clues = self._words, {clue.question: clue for clue in public.clues}
        if public.phase == "choose":
            yield ClueCard(words("party_chosen", chosen=now.chosen, players=now.players))
        for race in now.races:
            clue, is_closed = clues[race.question], not race.worth
            worth = "" if is_closed else f"+{race.worth}"
            is_counted = race.count or is_closed
            note = words("party_count", count=race.count, players=now.players) if is_counted else ""
            text, tag = words.written(clue.text), str(race.question)
            yield ClueCard(text, tag, clue.colour, race.letters, worth, note, closed=is_closed)

    def _party_sections(self, public: CrosswordsPublic, now: RoundView) -> Iterator[Section]:
        """The HUD's cards, for a screen that does not show those, and who is climbing."""
        words, shown = self._words, self._party_cards(public, now)
        cards = (Card(card.text, card.tag, card.detail, card.colour) for card in shown)
        yield Section("fresh", words("section_fresh"), tuple(cards))
        climbers = (
            Card(name, f"▲{gain}", words("party_place", place=place)) for name, gain, place in now.climbers
        )
        yield Section("climbing", words("party_climbing"), tuple(climbers))
