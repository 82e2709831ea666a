"""The settings of Mastermind."""

from typing import Annotated, Literal

from msgspec import Meta

from worldhost.games.mastermind.tokens import SETS, check_own
from worldhost.games.table.state import Seconds, TableSettings


class MastermindSettings(TableSettings, frozen=True, kw_only=True):
    tokens: Literal["auto", "basic", "pegs", "elements", "clans"] | tuple[str, ...] = "auto"
    guess_seconds: Seconds = 90
    max_cards: Annotated[int, Meta(ge=1, le=30)] = 12
    max_rounds: Annotated[int, Meta(ge=1, le=100)] = 6
    hints: bool = True

    def __post_init__(self) -> None:
        super().__post_init__()
        if not isinstance(self.tokens, str):
            check_own(self.tokens)

    @property
    def token_names(self) -> tuple[str, ...]:
        """With `auto`, those of a small table."""
        return SETS.get(self.tokens, SETS["basic"]) if isinstance(self.tokens, str) else self.tokens
