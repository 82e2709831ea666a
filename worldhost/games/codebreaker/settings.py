"""The settings of Code Breaker, and its preset."""

from typing import Annotated, Any, Literal

from msgspec import Meta

from worldhost.games.table.state import TableSettings


class CodeBreakerSettings(TableSettings, frozen=True, kw_only=True):
    review: Literal["auto", "master"] = "auto"
    again_seconds: Annotated[float, Meta(ge=0, le=7 * 86400)] = 20
    master_hours: Annotated[float, Meta(gt=0, le=365 * 24)] = 24
    code_minutes: Annotated[float, Meta(gt=0, le=365 * 24 * 60)] = 5
    hints: bool = True
    rounds: Annotated[int, Meta(ge=1, le=1000)] | None = None
    crack_minutes: Annotated[float, Meta(gt=0, le=365 * 24 * 60)] | None = None


PRESETS: dict[str, dict[str, Any]] = {"forum": {"review": "master", "code_minutes": 24 * 60}}
