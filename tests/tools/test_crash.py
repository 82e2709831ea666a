from random import Random

from tools.crash import crash
from tools.crash.run import QUIET_ROOM, busy_room, evening_room


async def test_what_was_promised_stays_true_through_kills(tmp_path):
    witnesses = await crash(3, Random(1), tmp_path)
    assert {room: witness.faults for room, witness in witnesses.items() if witness.faults} == {}
    assert witnesses.pop("studio").edits > 3
    assert witnesses.pop("evening's plan").restarts_checked
    assert all(witness.views_checked > 3 for witness in witnesses.values())


async def test_the_tool_notices_each_broken_promise_with_one_kill(tmp_path):
    ends_soon = busy_room("crosswords")
    ends_soon["settings"] |= {"time_limit_minutes": 0.005}
    breaks = {
        "no-results": (ends_soon, "has no result"),
        "no-clock": (QUIET_ROOM, "clock was not saved"),
        "no-private-facts": (busy_room("crosswords"), "private view that the journal does not hold"),
        "no-sync": (busy_room("codebreaker"), "without a sync"),
        "speaks-first": (busy_room("crosswords"), "public view that the journal does not hold"),
    }
    rooms = {name: room for name, (room, _) in breaks.items()}
    authors = {"only-confirms": "confirmed is lost", "writes-in-place": "half-written"}
    witnesses = await crash(1, Random(1), tmp_path, rooms, "tools.crash.broken", tuple(authors))
    expected = {name: said for name, (_, said) in breaks.items()} | authors
    assert [name for name, said in expected.items() if said not in " ".join(witnesses[name].faults)] == []


async def test_the_tool_notices_a_lost_change_of_plan_at_the_next_start(tmp_path):
    room = evening_room()
    room["evening"][0]["settings"] |= {
        "time_limit_minutes": 60,
        "red_seconds": 60,
    }  # it stays in its first game
    witnesses = await crash(2, Random(1), tmp_path, {"no-plan": room}, "tools.crash.broken", ())
    assert "change of plan" in " ".join(witnesses["no-plan's plan"].faults)
