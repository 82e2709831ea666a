import re
from pathlib import Path

import pytest

from tests.support.daemons import Guest, serving
from tests.support.programs import worldhost
from worldhost.access.gate import Limits
from worldhost.daemon.config import EXAMPLE, Server, read_config
from worldhost.daemon.planner import _WrittenRoom
from worldhost.errors import UserError
from worldhost.games.registry import game_names, load_game, messages_of, read_own_messages
from worldhost.games.table.state import TableSettings
from worldhost.site.console.forms import game_forms

MANUAL = "\n".join(
    (Path(__file__).parents[2] / "docs" / page).read_text("utf-8") for page in ("config.md", "settings.md")
)


def rows_under(heading):
    """The manual's table rows in one section, as {first cell: second cell}."""
    section = next(part for part in MANUAL.split("\n## ") if heading in part.partition("\n")[0])
    return dict(re.findall(r"(?m)^\| `(\w+)` \| `?([^|`]*?)`?[ ]?[|`]", section))


def written(tmp_path, text):
    path = tmp_path / "config.yaml"
    path.write_text(text, encoding="utf-8")
    return path


@pytest.mark.parametrize("form", game_forms(), ids=lambda form: form.name)
def test_the_manual_has_every_setting_with_its_default_and_every_preset(form):
    own, shared = rows_under(f"`{form.name}`"), rows_under("Every game")
    assert shared.keys() == set(TableSettings.__struct_fields__)
    assert own.keys() - shared.keys() == ({*form.presets, *form.presets["standard"]} - {*shared, "standard"})
    for name, default in form.presets["standard"].items():
        assert (shared | own)[name] == default, name


def test_the_manual_has_every_key_of_the_config():
    assert rows_under("The server").keys() == {"format", "rooms", *Server.__struct_fields__}
    assert rows_under("A room").keys() == set(_WrittenRoom.__struct_fields__)
    assert rows_under("Limits") == {name: str(getattr(Limits(), name)) for name in Limits.__struct_fields__}


async def test_the_example_is_printed_and_served(tmp_path):
    path = written(tmp_path, worldhost("serve", "--example").stdout)
    assert "friday: crosswords; Venice; preset relaxed" in worldhost("serve", path, "--check").stdout
    with serving(path, "--port", 0, "--data", tmp_path / "data") as daemon:
        async with Guest(daemon.address.replace("friday", "all-day"), "Ann") as ann:
            assert await ann.hears("Ann takes seat 1")


def test_the_example_also_holds_with_its_comments_put_to_use(tmp_path):
    text = re.sub(r"(?m)^( *)# ( *[a-z_]+:)", r"\1\2", EXAMPLE.read_text(encoding="utf-8"))
    (tmp_path / "my-words.yaml").write_text("open: Go!")
    config = read_config(written(tmp_path, text))
    assert (config.server.data, config.server.limits.rooms) == (str(tmp_path / "games"), 20)
    friday = config.rooms["friday"]
    assert (friday.password, friday.messages(friday.agenda.own_game().game)["open"]) == ("choose one", "Go!")


@pytest.mark.parametrize(
    ("text", "line", "said"),
    [
        ("format: 1\nprot: 80", 2, "Did you mean 'port'?"),
        ("format: 2\nnovelty: 1", 1, "Install a newer worldhost"),
        ("rooms:\n  a:\n    bord: venice", 3, "Did you mean 'board'?"),
        ("rooms:\n  a:\n    board: venise", 3, "Did you mean 'venice'?"),
        ("rooms:\n  a:\n    board: gone.yaml", 3, "There is no file"),
        ("rooms:\n  a:\n    game: crossword", 3, "Did you mean 'crosswords'?"),
        ("rooms:\n  a:\n    preset: relax", 3, "Did you mean 'relaxed'?"),
        ("rooms:\n  a:\n    settings:\n      seat: 4", 4, "Did you mean 'seats'?"),
        ("rooms:\n  a:\n    settings:\n      seats: 0", 4, "at least 1"),
        ("rooms:\n  a:\n    worlds:\n      webb:", 4, "Did you mean 'web'?"),
        ("rooms:\n  a:\n    password: #1fan", 3, 'Put it in "quotes"'),
        ("rooms:\n  a:\n  ../b:", 3, "cannot be a room's name"),
        ("limits: {rooms: 1}\nrooms:\n  a:\n  b:", 3, "limit of 1 rooms"),
        ("public_url: games.example.org", 1, "https://games.example.org/"),
    ],
)
def test_a_mistake_is_reported_with_its_line_and_a_remedy(tmp_path, text, line, said):
    with pytest.raises(UserError) as caught:
        read_config(written(tmp_path, text))
    assert (caught.value.line, said in caught.value.message) == (line, True), caught.value


def test_a_config_as_windows_saves_it_and_a_password_as_a_keyboard_types_it(tmp_path):
    path = tmp_path / "config.yaml"
    path.write_bytes("Rooms:\r\n  a:\r\n    Password: cafe\u0301\r\n    Listed: No\r\n".encode("utf-16"))
    plan = read_config(path).rooms["a"]
    assert (plan.password, plan.listed) == ("caf\u00e9", False)


@pytest.mark.parametrize("name", game_names())
def test_the_printed_wording_is_whole_and_can_be_read_back(tmp_path, name):
    path, game = tmp_path / "words.yaml", load_game(name)
    assert worldhost("wording", name, "-o", path).returncode == 0
    keys = re.findall(r"(?m)^(\w+):", path.read_text(encoding="utf-8"))
    assert sorted(keys) == sorted(["format", *messages_of(game)])
    assert messages_of(game).overridden(read_own_messages(game, path)) == messages_of(game)


def test_wording_puts_a_hosts_own_words_in_and_never_overwrites_them(tmp_path):
    (own := tmp_path / "own.yaml").write_text("open: Alle dürfen!", encoding="utf-8")
    assert '\nopen: "Alle dürfen!"\n' in worldhost("wording", "--own", own).stdout
    assert worldhost("wording", "-o", own).returncode == 2
    assert own.read_text(encoding="utf-8") == "open: Alle dürfen!"


async def test_a_room_speaks_a_hosts_own_words(tmp_path):
    (tmp_path / "de.yaml").write_text('greeting: "Grüß dich, {name}! {seats} {seats:Platz|Plätze}."', "utf-8")
    with serving(written(tmp_path, "data: data\nrooms: {a: {wording: de.yaml}}"), "--port", 0) as daemon:
        async with Guest(daemon.address, "Ann") as ann:
            assert await ann.hears("Grüß dich, Ann! 10 Plätze.")


@pytest.mark.parametrize(
    ("line", "said"),
    [('greting: "Hallo"', "Did you mean 'greeting'?"), ('greeting: "Hallo {nane}"', "Did you mean 'name'?")],
)
def test_wrong_wording_stops_the_start(tmp_path, line, said):
    (tmp_path / "de.yaml").write_text(f"format: 1\n{line}")
    done = worldhost("serve", written(tmp_path, "data: data\nrooms: {a: {wording: de.yaml}}"), "--port", 0)
    assert (done.returncode, done.stdout) == (2, "")
    assert "de.yaml, line 2" in done.stderr
    assert said in done.stderr
