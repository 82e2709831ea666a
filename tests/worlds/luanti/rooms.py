"""Rooms that stand in a test server, and in the built-in world too."""

from tests.support.daemons import daemon_in, until
from tests.worlds.luanti.driver import PLACE, look_of, sight_of


def daemon_for(server, luanti=None, **room):
    return daemon_in(server.folder, worlds={"luanti": server.written(**luanti or {})}, **room)


async def same_wall(player, props):
    """Wait until a player in Luanti sees exactly `props()`, each once. The clock's tiles are left aside."""

    def is_same():
        clock = next(prop for prop in props().values() if prop.clock)
        (x, y, _), (width, height, _) = PLACE.point(clock.at), clock.size
        seen = [
            (at, face)
            for at, face in sight_of(player)
            if abs(at[0] - x) > width / 2 or abs(at[1] - y) > height / 2
        ]
        return sorted(seen) == sorted(look_of(prop) for prop in props().values() if not prop.clock)

    await until(is_same)
