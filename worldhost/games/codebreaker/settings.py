"""The settings of Code Breaker, and its preset."""

from typing import Annotated, Any, Literal

from msgspec import Meta

from worldhost.games.table.state import TableSettings


class Settings(TableSettings, frozen=True, kw_only=True):
    review: Annotated[
        Literal["auto", "master"], Meta(description="Whether marks come at once, or on the master's !mark.")
    ] = "auto"
    again_seconds: Annotated[
        float, Meta(ge=0, le=7 * 86400, description="The wait between one person's two guesses in a row.")
    ] = 20
    master_hours: Annotated[
        float, Meta(gt=0, le=365 * 24, description="How long a guess waits before the daemon takes over.")
    ] = 24
    code_minutes: Annotated[
        float, Meta(gt=0, le=365 * 24 * 60, description="How long a new master has to set a code.")
    ] = 5
    hints: Annotated[bool, Meta(description="Whether !hint tells how many codes are still possible.")] = True


PRESETS: dict[str, dict[str, Any]] = {"forum": {"review": "master", "code_minutes": 24 * 60}}
