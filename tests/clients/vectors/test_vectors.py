"""The viewer and the browser each pick, aim and animate in their own code. Both must give these results."""

import json
import math
from pathlib import Path

import msgspec
import pytest
from pyglet.math import Vec3

from tests.support.browser import chromium
from tests.support.daemons import daemon_in
from worldhost.clients.viewer import people
from worldhost.clients.viewer.boxes import DrawnBoxes
from worldhost.clients.viewer.camera import home_camera, right_edge
from worldhost.clients.viewer.cast import Figure
from worldhost.clients.viewer.visit import Visit
from worldhost.stage.cues import Cue
from worldhost.stage.props import Face, Group, Prop
from worldhost.text.wording import words_in
from worldhost.wire import messages as wire
from worldhost.wire.connection import Lost

HERE = Path(__file__).parent
PICKING, CAMERA, MOTION = (
    json.loads((HERE / f"{name}.json").read_text("utf-8")) for name in ("picking", "camera", "motion")
)


def messages_of(case):
    """Each step as the daemon's frame, or as it stands if it is the person's or the network's."""
    box = {"at": [0, 0, 0], "size": [1, 1, 1], "face": {}, "clickable": True}
    props = [
        box | {"id": id, "pick": id, "group": "wall" if id != "sign" else "signs"} for id in [*"1234", "sign"]
    ]
    welcome = {"t": "welcome", "version": 1, "you": "a", "name": "Ada", "token": "t", "title": "Room"}
    yield "frame", [welcome, {"t": "snapshot", "backdrop": {}, "props": props, "groups": []}]
    for step, value in case["steps"]:
        frames = {
            "pick": {"t": "yours", "personal": {"pick": {"group": "wall", "count": value}} if value else {}},
            "keep": {"t": "yours", "personal": {"pick": {"group": "wall", "count": 1}, "kept": [value]}},
            "show": {"t": "changed", "patched": [{"id": value, "pick": ""}]},
            "remove": {"t": "changed", "removed": [value]},
        }
        yield ("frame", [frames[step]]) if step in frames else (step, value)


class Sent(list):
    address = ""

    def say(self, text, *, whisper=False):
        self.append(f"{'whisper' if whisper else 'say'} {text}")

    def send(self, click):
        self.append(f"click {click.prop}")


def picking_in_viewer(case):
    visit = Visit(sent := Sent(), print)
    for step, value in messages_of(case):
        if step == "tap":
            visit.click(visit.props()[value])
        else:
            visit.receive([Lost()] if step == "lose" else msgspec.convert(value, list[wire.FromDaemon]))
    return {"sent": sent, "picked": [prop.id for prop in visit.picked]}


def camera_in_viewer(case):
    props = msgspec.convert(CAMERA["props"][: case["props"]], list[Prop])
    groups = msgspec.convert(CAMERA["groups"], list[Group])
    camera = home = home_camera(props, groups, case["view"], *case["size"])
    for step, *values in case["steps"]:
        if step == "turn":
            camera = camera.turned(*values)
        elif step == "move":
            camera = camera.moved(Vec3(*values))
        else:
            camera = camera.towards(home, *values)
    under = camera.prop_at(*case["pointer"], props)
    return {
        "camera": [*camera.eye, camera.focal, *camera.centre, camera.yaw, camera.pitch],
        "ray": list(camera.ray(*case["pointer"])),
        "pixel": list(camera.pixel(CAMERA["point"])),
        "under": under and under.id,
    }


def motion_in_viewer(case):
    old, boxes = MOTION["prop"], DrawnBoxes()
    new = old | {"face": MOTION["new_face"], "motion": case["motion"]}
    for prop in (old, new):
        boxes.show({"1": msgspec.convert(prop, Prop)}, 0)
    boxes.celebrate(Cue(case.get("cue", "turn"), props=("1",)), [msgspec.convert(old, Prop)], 0)
    frame = boxes.frame(case["seconds"], case.get("outlines", {}))
    return {
        "faces": [box.face.colour for box in frame],
        "poses": [
            n for box in frame for n in (*box.at, *box.size, box.turn, box.tumble, box.veiled, box.shrunk)
        ],
    }


VIEWER = [(PICKING, picking_in_viewer), (CAMERA, camera_in_viewer), (MOTION, motion_in_viewer)]


def check(case, result):
    assert result == {key: pytest.approx(case[key], abs=1e-3) for key in result} != {}, case["name"]


@pytest.mark.parametrize(
    ("run", "case"),
    [pytest.param(run, case, id=case["name"]) for some, run in VIEWER for case in some["cases"]],
)
def test_the_viewer(run, case):
    check(case, run(case))


async def test_the_browser(tmp_path):
    picking = [list(messages_of(case)) for case in PICKING["cases"]]
    async with daemon_in(tmp_path) as daemon, chromium() as browser:
        page = await browser.page(daemon.room_address("main"))
        results = await page.evaluate(IN_BROWSER, [picking, CAMERA, MOTION])
    for case, result in zip([case for some, _ in VIEWER for case in some["cases"]], results, strict=True):
        check(case, result)


async def test_both_leave_out_the_hosts_wing_in_a_narrow_window_unless_the_board_reaches_into_it(tmp_path):
    groups, view = [Group("wall", ""), Group("wing", "", when_glowing=True)], [(-15, 0, 0), (15, 20, 0)]
    wing = Prop("wing", (12, 5, 0), (4, 4, 1), Face(), group="wing")
    cases = [
        ([Prop("wall", (x, 5, 0), (4, 4, 1), Face(), group="wall"), wing], groups, view, aspect)
        for x, aspect in ((0, 1.27), (0, 1.28), (11, 1.0))
    ]
    async with daemon_in(tmp_path) as daemon, chromium() as browser:
        page = await browser.page(daemon.room_address("main"))
        in_browser = await page.evaluate(
            """async (cases) => {
                const { rightEdge } = await import(new URL("client/solid/camera.js", location.href));
                return cases.map((each) => rightEdge(...each));
            }""",
            json.loads(msgspec.json.encode(cases)),
        )
    assert [right_edge(*each) for each in cases] == in_browser == [10, math.inf, math.inf]


async def test_both_give_a_crowd_the_same_sizes_and_its_gestures_the_same_places(tmp_path):
    """Gestures, since the two measure a name with different fonts."""
    props, view = (
        [Prop("wall", (0, 10, -1), (18, 17.6, 2), Face(), group="wall")],
        [(-15, -2.7, 0), (15, 20, 0)],
    )
    places = [(n * 0.618 % 1 * 20 - 10, 0, 2.5 + n % 7) for n in range(24)] + [(0, 5, 5), (0, 14, -0.5)]
    crowd = [
        Figure(wire.Avatar(f"{n:02}", "", at), at, 180, symbol="👋", you=n == 7, walks=n % 5 == 0)
        for n, at in enumerate(places)
    ]
    camera = home_camera(props, (), view, 952, 720)
    seen = people.in_sight(crowd, texts := people.texts_of(props, camera), camera, at_home=True)
    tags = people.name_tags(seen, texts, camera, words_in("en", "screen"))
    given = msgspec.json.encode([[figure._asdict() for figure in crowd], props, view]).decode()
    async with daemon_in(tmp_path) as daemon, chromium() as browser:
        page = await browser.page(daemon.room_address("main"))
        sizes, tagged = await page.evaluate(CROWD_IN_BROWSER, json.loads(given))
    assert sizes == pytest.approx([figure.size for figure in seen]) and len(set(sizes)) > 3
    assert tagged == pytest.approx([n for tag in tags for n in (*tag.at, tag.shrunk)]) and len(tags) > 5


CROWD_IN_BROWSER = """async ([crowd, props, view]) => {
    const load = (file) => import(new URL(`client/solid/${file}.js`, location.href));
    const [{ homeCamera }, { inSight, nameTags }] = await Promise.all(["camera", "tags"].map(load));
    const camera = homeCamera(props, [], view, { left: 0, bottom: 0, width: 952, height: 720 });
    const seen = inSight(crowd, props, camera, true);
    const tags = nameTags(seen, props, camera);
    return [seen.map(({ size }) => size), tags.flatMap((tag) => [...tag.at, tag.shrunk])];
}"""
IN_BROWSER = """async ([picking, CAMERA, MOTION]) => {
    const load = (file) => import(new URL(`client/${file}.js`, location.href));
    const [{ Visit }, { homeCamera }, { Boxes }] = await Promise.all(
        ["visit", "solid/camera", "solid/boxes"].map(load));
    let socket, sent;
    window.WebSocket = class {
        constructor() { socket = this; }
        send(frame) { const { t, text, prop } = JSON.parse(frame); sent.push(`${t} ${text ?? prop}`); }
        close() {}
    };
    async function pick(steps) {
        const visit = new Visit();
        sent = [];
        visit.enter({ name: "Ada" });
        for (const [step, value] of steps) {
            if (step === "tap") visit.click(visit.props.get(value));
            else if (step === "lose") socket.onclose();
            else socket.onmessage({ data: JSON.stringify(value) });
            await new Promise((taken) => setTimeout(taken));
        }
        visit.leave();
        return { sent, picked: visit.picked };
    }
    function aim({ props: count, view, size: [width, height], steps, pointer }) {
        const props = CAMERA.props.slice(0, count);
        const home = homeCamera(props, CAMERA.groups, view, { left: 0, bottom: 0, width, height });
        let camera = home;
        for (const [step, ...values] of steps) {
            if (step === "turn") camera = camera.turned(...values);
            else camera = step === "move" ? camera.moved(values, 1) : camera.towards(home, ...values);
        }
        return {
            camera: [...camera.eye, camera.focal, ...camera.centre, camera.yaw, camera.pitch],
            ray: camera.ray(...pointer),
            pixel: camera.pixel(CAMERA.point).slice(0, 2),
            under: camera.propAt(...pointer, props)?.id ?? null,
        };
    }
    function animate({ motion, seconds, outlines = {}, cue }) {
        const boxes = new Boxes();
        for (const prop of [MOTION.prop, { ...MOTION.prop, face: MOTION.new_face, motion }]) {
            boxes.show(new Map([["1", prop]]), 0, true);
        }
        boxes.celebrate({ name: cue ?? "turn", props: ["1"] }, 0, true);
        const frame = boxes.frame(seconds * 1000, new Map(Object.entries(outlines)));
        const pose = ({ at, size, turn = 0, tumble = 0, veiled = 0, shrunk = 0 }) =>
            [...at, ...size, turn, tumble, veiled, shrunk];
        return { faces: frame.map((box) => box.face.colour), poses: frame.flatMap(pose) };
    }
    const picked = [];
    for (const steps of picking) picked.push(await pick(steps));
    return [...picked, ...CAMERA.cases.map(aim), ...MOTION.cases.map(animate)];
}"""
