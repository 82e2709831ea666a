"""Places in a finished game, and the evening points that they give (rules G10 and V2)."""

from collections.abc import Sequence

from worldhost.games.table.state import Standing

POINTS_BY_PLACE = (10, 7, 5, 4, 3, 2)
POINTS_FOR_COMING = 1


def ranked(standings: Sequence[Standing]) -> list[tuple[int, Standing]]:
    """`standings` has the best first. Equals share the better place, and the next is left out."""
    places: list[tuple[int, Standing]] = []
    for number, standing in enumerate(standings, 1):
        shares = places and (places[-1][1].points, places[-1][1].idle) == (standing.points, standing.idle)
        places.append((places[-1][0] if shares else number, standing))
    return places


def evening_points(standings: Sequence[Standing]) -> dict[str, int]:
    """By person, or by team."""
    return {standing.person: _points(place, standing) for place, standing in ranked(standings)}


def _points(place: int, standing: Standing) -> int:
    scored_nothing = not (standing.points or standing.winner)  # older results do not say `idle`
    if standing.idle or scored_nothing or place > len(POINTS_BY_PLACE):
        return POINTS_FOR_COMING
    return POINTS_BY_PLACE[place - 1]
