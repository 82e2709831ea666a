"""What the room relies on in any world."""

from unittest import SkipTest

from msgspec import structs

from worldhost import port
from worldhost.stage.hud import Hud, Personal
from worldhost.worlds.contract.bench import GROUPS, WALL, Bench, cube, heard, until

# Text that is markup, a command or a separator in some world.
AWKWARD = ['a "quoted", word; create sign', "[b]100%s[/b] \\n ${x} ^[png", "<i>café</i> & ß", "/me waves"]


class Contract:
    """The adapters' tests. Derive a test class from it, beside a fixture `bench` that uses `bench_in`."""

    async def test_people_enter_and_leave_and_only_a_host_is_one(self, bench: Bench) -> None:
        ann, ann_id = await bench.visit("ann")
        _, hana_id = await bench.visit("hana", host=True)
        assert {event.person: event.host for event in bench.got(port.Entered)} == {
            ann_id: False,
            hana_id: True,
        }
        await ann.leave()
        assert await until(lambda: bench.got(port.Left)) == [port.Left(ann_id)]

    async def test_lines_arrive_once_in_order_and_as_typed(self, bench: Bench) -> None:
        ann, ann_id = await bench.visit("ann")
        bob, _ = await bench.visit("bob")
        lines = ["5 40", "5 40", "!help", *AWKWARD[:3]]
        for line in lines:
            await ann.say(line)
        await until(lambda: len(bench.got(port.Said)) >= len(lines))
        await bench.settle(bob)
        assert bench.got(port.Said) == [port.Said(ann_id, line) for line in lines]
        assert len(heard(bob, "5 40")) == 2

    async def test_a_whisper_reaches_the_daemon_alone(self, bench: Bench) -> None:
        bench.needs("whispers")
        ann, ann_id = await bench.visit("ann")
        bob, _ = await bench.visit("bob")
        await ann.whisper("!code XXXY3")
        assert await until(lambda: bench.got(port.Whispered)) == [port.Whispered(ann_id, "!code XXXY3")]
        await bench.settle(bob)
        assert not bench.got(port.Said)
        assert b"XXXY3" not in bob.received()

    async def test_the_daemons_lines_reach_whom_they_are_for_and_never_come_back(self, bench: Bench) -> None:
        bench.needs("lines")
        ann, ann_id = await bench.visit("ann")
        bob, _ = await bench.visit("bob")
        bench.send(port.Line("City of canals", ann_id, "blue"), port.Line("Hello there", speaker="Vera"))
        await bench.settle(ann, bob)
        assert len(heard(ann, "City of canals")) == 1
        assert b"Hello there" in bob.received()
        assert b"canals" not in bob.received()
        assert ["Vera" in line for line in heard(bob, "Hello there")] == [True]
        await bob.say("done")
        assert [event.text for event in await until(lambda: bench.got(port.Said))] == ["done"]

    async def test_text_stays_text(self, bench: Bench) -> None:
        bench.needs("lines", "props")
        ann, ann_id = await bench.visit("ann")
        props = tuple(cube(number, text) for number, text in enumerate(AWKWARD, 1))
        bench.send(*(port.Line(text, to) for text in AWKWARD for to in (None, ann_id)), port.Change(props))
        await bench.shows(ann, props)
        await bench.settle(ann)
        assert [len(heard(ann, text)) for text in AWKWARD] == [2] * len(AWKWARD)

    async def test_a_click_names_its_person_and_its_prop_also_after_a_change(self, bench: Bench) -> None:
        bench.needs("clicks")
        ann, ann_id = await bench.visit("ann")
        await ann.click(WALL[0])
        await until(lambda: bench.got(port.Clicked))
        turned = cube(3, "V")
        bench.send(port.Change((turned,)))
        await bench.shows(ann, (*WALL[:2], turned))
        await ann.click(turned)
        await until(lambda: len(bench.got(port.Clicked)) > 1)
        assert bench.got(port.Clicked) == [port.Clicked(ann_id, "cube 1"), port.Clicked(ann_id, "cube 3")]

    async def test_props_change_move_come_and_go_and_a_latecomer_sees_the_same(self, bench: Bench) -> None:
        bench.needs("props")
        ann, _ = await bench.visit("ann")
        moved = structs.replace(WALL[1], at=(0.0, 2.5, -0.45))
        bench.send(
            port.Change((cube(1, "A"), cube(5))), port.Change((cube(1, "B"), moved, cube(4)), ("cube 3",))
        )
        bench.send(port.Change(removed=("cube 5",)))
        bench.props = (cube(1, "B"), moved, cube(4))
        await bench.shows(ann, bench.props)
        await bench.visit("bob")

    async def test_a_reset_leaves_exactly_its_props(self, bench: Bench) -> None:
        bench.needs("props")
        ann, _ = await bench.visit("ann")
        for props in ((WALL[0], cube(2, "E"), cube(4)), ()):
            bench.send(port.Reset(props, GROUPS))
            await bench.shows(ann, props)

    async def test_the_hud_is_for_all_and_what_is_personal_for_one(self, bench: Bench) -> None:
        if not bench.world.abilities.hud:
            raise SkipTest("this world has no HUD")
        bench.needs("a private HUD")
        ann, ann_id = await bench.visit("ann")
        card = (cube(7, "Scorpion"),) if bench.world.abilities.private_props else ()
        personal = Personal("Name two cubes", True, ("City of canals",), props=card, groups=GROUPS)
        bench.send(port.ShowHud(Hud("Ann chooses", 30)), port.ShowPersonal(ann_id, personal))
        await until(lambda: all(text in ann.hud() for text in ("Ann chooses", "Name two cubes", "canals")))
        bob, _ = await bench.visit("bob")
        await until(lambda: "Ann chooses" in bob.hud())
        assert not any(secret in bob.received() for secret in (b"Name two", b"canals", b"Scorpion"))

    async def test_commands_about_what_is_not_there_do_no_harm(self, bench: Bench) -> None:
        ann, _ = await bench.visit("ann")
        bench.send(
            port.Line("Anybody?", "nobody"),
            port.ShowPersonal("nobody", Personal("Anybody?")),
            port.ShowView({"phase": "lobby"}),
            port.Mute("nobody", True),
            port.Eject("nobody", "Go away."),
            port.Change(removed=("cube 99",)),
        )
        await bench.settle(ann)
        await bench.shows(ann, WALL)
        assert b"Anybody" not in ann.received()
        assert not bench.got(port.WorldDown)

    async def test_after_a_restart_of_the_daemon_people_enter_again_and_no_prop_is_doubled(
        self, bench: Bench
    ) -> None:
        bench.needs("presence")
        ann, ann_id = await bench.visit("ann")
        await bench.stop()
        bench.props = (cube(1, "V"), WALL[1], cube(4))
        await bench.start()
        await until(lambda: bench.entries("ann"))
        assert bench.events[0] == port.WorldUp()
        assert {event.person for event in bench.entries("ann")} == {ann_id}
        await bench.shows(ann, bench.props)
        await ann.click(WALL[1])
        assert await until(lambda: bench.got(port.Clicked)) == [port.Clicked(ann_id, "cube 2")]

    async def test_after_a_restart_of_the_world_it_is_up_again_and_no_prop_is_doubled(
        self, bench: Bench
    ) -> None:
        if not bench.driver.stands_alone:
            raise SkipTest("this world lives in the daemon")
        await bench.visit("ann")
        await bench.driver.stop()
        await until(lambda: bench.got(port.WorldDown))
        bench.send(port.Line("Into the void"))
        bench.props = (cube(1, "V"), WALL[1], cube(4))
        await bench.driver.start()
        await until(lambda: len(bench.got(port.WorldUp)) > 1)
        ann, _ = await bench.visit("ann")
        await bench.settle(ann)
        assert not heard(ann, "Into the void")
