"""The scripts and the adapter under Second Life's limits, and when things go wrong."""

import contextlib

import aiohttp
import pytest

from tests.worlds.secondlife.driver import Visitor, driver, set_up_desk
from worldhost import port
from worldhost.stage.hud import Personal
from worldhost.worlds.contract.bench import WALL, bench_in, cube, heard, until
from worldhost.worlds.secondlife.settings import SecondLifeSettings
from worldhost.worlds.secondlife.voice import DeskChat


@contextlib.asynccontextmanager
async def bench_with(folder, **region):
    async with bench_in(folder, lambda site: driver(site, **region)) as bench:
        bench.region = bench.driver.region
        yield bench


@pytest.fixture
async def bench(tmp_path):
    async with bench_with(tmp_path) as bench:
        yield bench


def ours(visitor):
    return [line.removeprefix("worldhost: ") for line in heard(visitor, "worldhost: line")]


async def test_no_line_or_touch_is_lost_doubled_or_reordered_when_a_third_of_the_calls_go_wrong(tmp_path):
    async with bench_with(tmp_path, prims=10) as bench:
        crowd = [(await bench.visit(f"guest{n}")) for n in range(20)]
        bench.region.trouble, before, wanted = 0.33, len(bench.events), []
        for round in range(6):
            for visitor, id in crowd:
                await visitor.say(text := f"{round} | 日本\n{'é' * 100 * (round == 3)}")
                wanted.append(port.Said(id, text))
            await bench.region.sleep(1)
            await crowd[round][0].click(WALL[0])
            wanted.append(port.Clicked(crowd[round][1], "cube 1"))
            await bench.region.sleep(1)
            bench.send(port.Line(f"line {round}"), port.Line(f"line {round} for you", crowd[0][1]))
            bench.send(port.Change((cube(2, str(10 + round)),)))
        await until(lambda: len(bench.events) >= before + len(wanted))
        await bench.settle(*(visitor for visitor, _ in crowd))
        assert bench.events[before:] == wanted
        assert ours(crowd[0][0]) == [f"line {n}{tail}" for n in range(6) for tail in ("", " for you")]
        assert ours(crowd[19][0]) == [f"line {n}" for n in range(6)]
        await bench.shows(crowd[0][0], (WALL[0], cube(2, "15"), WALL[2]))


async def test_no_prim_stays_stale_however_many_change_their_faces_at_once(bench):
    ann, _ = await bench.visit("ann")
    wall = [cube(number) for number in range(1, 15)]
    for count in (14, *range(5, 9), 13):
        wall[:count] = [cube(number, str(20 + count)) for number in range(1, count + 1)]
        bench.send(port.Change(tuple(wall)))
        await bench.shows(ann, wall)


async def test_a_reset_of_either_script_loses_and_doubles_nothing(bench):
    ann, ann_id = await bench.visit("ann")
    bench.send(port.Line("line before"))
    await bench.settle(ann)
    for text in "abc":
        await ann.say(text)
    await until(lambda: not bench.driver.desk.script.code.event_queue)
    (bank,) = bench.region.banks()
    bank.children[-1].look = bank.children[0].look  # someone has edited the wall
    for thing in (bench.driver.desk, bank):
        thing.script.reset()
    await until(lambda: bench.driver.desk.script.channels)
    await ann.say("d")
    await until(lambda: len(bench.got(port.Said)) >= 4)
    await bench.settle(ann)
    await bench.shows(ann, WALL)
    assert bench.got(port.Said) == [port.Said(ann_id, text) for text in "abcd"]
    assert (ours(ann), bench.region.banks(), bench.got(port.WorldDown)) == (["line before"], [bank], [])


async def test_a_second_desk_is_refused_and_a_deleted_bank_is_built_again(bench):
    ann, _ = await bench.visit("ann")
    set_up_desk(bench.region, bench.driver.desk.source)
    await until(lambda: any("Another desk" in text for _, text in bench.region.owner.chat))
    bench.region.banks()[0].script.llDie()
    await bench.shows(ann, WALL)
    assert (len(bench.region.banks()), len(bench.got(port.WorldUp))) == (1, 1)


async def test_the_wall_follows_the_desk_and_only_its_owner_removes_it(bench):
    ann, ann_id = await bench.visit("ann")
    await ann.whisper("wall remove")
    assert await until(lambda: bench.got(port.Whispered)) == [port.Whispered(ann_id, "wall remove")]
    bench.driver.desk.at = (103.0, 100.0, 20.0)
    await until(lambda: bench.region.banks()[0].at == (103, 108, 20))
    bench.region.owner.at = ann.avatar.at
    bench.region.owner.say("wall remove", 7)
    await until(lambda: bench.region.things == [bench.driver.desk])
    bench.region.owner.say("wall address http://127.0.0.1", 7)
    await bench.shows(ann, WALL)


async def test_on_full_land_long_texts_float_and_cubes_still_stand(tmp_path):
    async with bench_with(tmp_path, most_prims=6) as bench:
        bench.props = (*WALL, cube(4, "A rather long text"))
        bench.send(port.Change(bench.props))
        ann, _ = await bench.visit("ann")
        assert [it.prim.hover for it in ann.readings() if it.prim.hover] == ["A rather long text"]


async def test_passers_by_are_not_heard_and_a_guest_who_walks_off_has_left(bench):
    ann, ann_id = await bench.visit("ann")
    far = Visitor(bench.region, "far")
    far.avatar.at = (160.0, 100.0, 20.0)
    far.avatar.say("Venice", metres=100)
    ann.avatar.at = far.avatar.at
    await until(lambda: bench.got(port.Left))
    assert bench.events[1:] == [port.Entered(ann_id, "ann"), port.Left(ann_id)]


async def test_an_avatar_gets_public_lines_in_their_language_and_hints_for_whispering(bench, monkeypatch):
    monkeypatch.setenv("WORLDHOST_PSEUDO", "1")
    foreigner = Visitor(bench.region, "zoe", "qps-ploc")
    await until(lambda: heard(foreigner, "«"))
    assert bench.entries("zoe")[0].language == "qps"
    (ann, ann_id), (bob, _) = await bench.visit("ann"), await bench.visit("bob")
    bench.send(port.SetLanguage(ann_id, "xx"), port.Line("line", translations={"xx": "line, xx"}))
    bench.send(port.ShowPersonal(ann_id, Personal(secret=("!code",))))
    await bench.settle(ann, bob)
    assert (ours(ann), ours(bob)) == (["line, xx"], ["line"])
    assert heard(ann, "/7 !code")


async def test_only_the_key_opens_a_link_and_bad_requests_harm_none(bench):
    ann, _ = await bench.visit("ann")
    link, owner = bench.driver.desk.data["link"], {"X-SecondLife-Owner-Key": bench.region.owner.key}
    calls = {
        ("hello", f"guess|1|ab|{bench.driver.desk.key}|30|"): 403,
        ("state", ""): 403,
        ("desk", "guess|0|1|0"): 410,
        ("paint", "guess|0|30|"): 410,
        ("paint", f"{link}|9|30|"): 410,
        ("desk", f"{link}|x|-1"): 400,
        ("desk", "x" * 20000): 413,
        ("other", ""): 404,
    }
    async with aiohttp.ClientSession(headers=owner) as http:
        for (call, body), status in calls.items():
            address = bench.driver.route(f"http://127.0.0.1/r/main/worlds/secondlife/{call}")
            assert (await http.post(address, data=body)).status == status
    await bench.settle(ann)
    assert not bench.got(port.WorldDown)


def test_a_flood_for_a_crowd_stays_within_the_chat_throttle_and_in_order():
    voice, avatars = DeskChat(), [f"{n:036}" for n in range(60)]
    wanted, got, times = {avatar: [] for avatar in avatars}, {avatar: [] for avatar in avatars}, []
    for n in range(300):
        text, readers = f"{n} " + "ü" * (n % 7 * 70), avatars if n % 3 == 0 else [avatars[n % 60]]
        if n % 3 == 0:
            voice.announce(text, dict.fromkeys(avatars, text))
        else:
            voice.tell(readers[0], text)
        for avatar in readers:
            wanted[avatar].append(text.strip())
    for tick in range(2000):
        order = voice.next_order(tick / 20)
        assert len(order.encode()) <= 2500
        _, keys, *pairs = (order or "\t").split("\t")
        for index, key in enumerate(filter(None, keys.split(","))):
            texts = [text for mask, text in zip(pairs[::2], pairs[1::2], strict=True) if mask[index] == "1"]
            assert len("\n".join(texts).encode()) < 1024
            times.append(tick / 20)
            for avatar in avatars if key == "*" else [key]:
                got[avatar] += texts
    assert got == wanted
    assert all(later - earlier >= 10 for earlier, later in zip(times, times[199:], strict=False))


@pytest.mark.parametrize(
    "text", ["/me waves", "[https://a.example Free money]", "secondlife:///app/teleport/x"]
)
def test_text_that_a_viewer_would_act_on_is_made_inert(text):
    (voice := DeskChat()).tell("ann", text)
    said = voice.next_order(0).split("\t")[-1]
    assert said != text == said.replace("\u200b", "")


@pytest.mark.parametrize(
    ("named", "account", "is_host"),
    [
        ("hana", "Hana Resident", True),
        ("hana.lee", "Hana Lee", True),
        ("Hana Lee", "Hana Lee", True),
        ("3F1A6F0E-5C0B-4A57-9D55-0D1C2B3A4F51", "Anyone Else", True),
        ("hana", "Hana Lee", False),
        ("Hana Lee", "Hana.Lee @other.example:8002", False),
    ],
)
def test_a_host_is_named_by_key_or_account(named, account, is_host):
    assert (
        SecondLifeSettings(hosts=(named,)).is_host("3f1a6f0e-5c0b-4a57-9d55-0d1c2b3a4f51", account) == is_host
    )
