"""The settings of Mastermind."""

from typing import Annotated, Literal

from msgspec import Meta

from worldhost.games.mastermind.tokens import SETS, check_own
from worldhost.games.table.state import Seconds, TableSettings


class Settings(TableSettings, frozen=True, kw_only=True):
    tokens: Annotated[
        Literal["basic", "elements", "clans"] | tuple[str, ...],
        Meta(description="A set of 3, 8 or 15 tokens, or a list of your own."),
    ] = "basic"
    guess_seconds: Annotated[Seconds, Meta(description="The time for a card, and for making a code.")] = 90
    max_cards: Annotated[int, Meta(ge=1, le=30, description="The most reveals in a round.")] = 12
    max_rounds: Annotated[
        int, Meta(ge=1, le=100, description="With more players than this, the daemon makes this many codes.")
    ] = 6
    hints: Annotated[bool, Meta(description="Whether !hint tells how many codes are still possible.")] = True

    def __post_init__(self) -> None:
        super().__post_init__()
        if not isinstance(self.tokens, str):
            check_own(self.tokens)

    @property
    def token_names(self) -> tuple[str, ...]:
        return SETS[self.tokens] if isinstance(self.tokens, str) else self.tokens
