"""Puts the daemon's phrases into words, once for each language that is present, and addresses them."""

from worldhost.games.registry import wording_for, words_for
from worldhost.games.table.match import Match
from worldhost.games.table.step import Signal
from worldhost.port import Line, PlayCue
from worldhost.room.identities import Identities
from worldhost.room.mail import Mail
from worldhost.room.plan import RoomPlan
from worldhost.stage.cues import Cue
from worldhost.text.languages import choose_language
from worldhost.text.wording import Phrase, Wording


class Voice:
    """One lasts for one game."""

    def __init__(self, match: Match, plan: RoomPlan, address: str, identities: Identities) -> None:
        self._match, self._address, self._identities = match, address, identities
        self.language = plan.language
        self.others: dict[str, Wording] = {}  # the languages of guests, besides the room's
        self._chosen: dict[str, str] = {"": self.language}
        self.words = wording_for(plan.messages(match.game), match.setup.settings, address)

    def language_of(self, person: str) -> str:
        known = self._match.state.people.get(person)
        wanted = known.language if known else ""
        if wanted not in self._chosen:
            self._chosen[wanted] = language = choose_language(wanted, self.language)
            if language != self.language and language not in self.others:
                self.others[language] = words_for(
                    self._match.game, language, self._match.setup.settings, self._address
                )
        return self._chosen[wanted]

    def words_of(self, person: str) -> Wording:
        return self.others.get(self.language_of(person), self.words)

    def line(self, said: Phrase, to: str | None, colour: str, *, routine: bool = False) -> Mail:
        if to:
            world, local = self.route(to)
            return Mail(world, Line(self.words_of(to).written(said), local, colour, routine=routine))
        others = {language: words.written(said) for language, words in self.others.items()}
        return Mail(None, Line(self.words.written(said), None, colour, translations=others, routine=routine))

    def cue(self, signal: Signal) -> Mail:
        def cue(words: Wording) -> Cue:
            return Cue(signal.name, words.written(signal.phrase or ""), signal.props)

        if signal.to:
            world, local = self.route(signal.to)
            return Mail(world, PlayCue(cue(self.words_of(signal.to)), local))
        others = {language: cue(words) for language, words in self.others.items()} if signal.phrase else {}
        return Mail(None, PlayCue(cue(self.words), None, others))

    def route(self, person: str) -> tuple[str, str]:
        """The world that this person is in, and its id for them."""
        return self._identities.address(person)
