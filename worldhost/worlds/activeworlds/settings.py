"""What a config says about an Active Worlds world, and what a scene says about its objects."""

import codecs
import os
from pathlib import Path
from typing import Annotated, Literal

from msgspec import Meta, Struct

from worldhost.errors import UserError
from worldhost.files.disk import read_text
from worldhost.files.typed import convert
from worldhost.stage.scene import Scene
from worldhost.text.wording import phrase_in
from worldhost.worlds.activeworlds.coordinates import read_position

NAME = "activeworlds"
MAX_PITCH = 10.0  # beyond it the top of a wall is out of a click's reach
_DEFAULT_PORT = 6670

Citizen = Annotated[int, Meta(ge=1, le=2**31 - 1)]
Metres = Annotated[float, Meta(ge=0.01, le=100)]
Pitch = Annotated[float, Meta(ge=0.5, le=MAX_PITCH)]
# It goes into actions, where a comma, a semicolon or a space would begin something else.
PictureSource = Annotated[
    str,
    Meta(
        pattern=r"^(names|daemon|object-path|https?://[A-Za-z0-9._~:/%-]{1,120})$",
        examples=["http://example.org/pictures/"],
    ),
]


class ActiveWorldsSettings(Struct, frozen=True, kw_only=True):
    library: Annotated[str, Meta(min_length=1)]
    universe: Annotated[str, Meta(pattern=r"^[A-Za-z0-9._-]+(:[0-9]{1,5})?$", examples=["example.org:6670"])]
    citizen: Citizen
    world: Annotated[str, Meta(min_length=1, max_length=16)]
    position: str
    name: Annotated[str, Meta(min_length=2, max_length=20)] = "Worldhost"
    password_env: Annotated[str, Meta(min_length=1)] = "WORLDHOST_AW_PASSWORD"
    password_file: str = ""
    hosts: tuple[Citizen, ...] | None = None  # None is the citizen alone
    props: bool = True
    whole_world: bool = False
    build: Annotated[int, Meta(ge=1, le=100_000)] | None = None
    encoding: str = "auto"
    cell_limit: Annotated[int, Meta(ge=500, le=1_000_000)] | None = None
    objects_per_second: Annotated[float, Meta(ge=1, le=1000)] = 40
    clock_seconds: Annotated[float, Meta(ge=1, le=60)] = 2

    def __post_init__(self) -> None:
        read_position(self.position)
        if not 0 < self.server[1] < 65536:
            raise ValueError("The port in 'universe' must be from 1 to 65535.")
        try:
            sound = "a?".encode(self.codec) == b"a?"
        except (LookupError, ValueError):
            sound = False
        if not sound:
            raise ValueError("'encoding' must be auto, wide, utf-8 or a code page such as windows-1252.")

    @property
    def server(self) -> tuple[str, int]:
        host, _, port = self.universe.partition(":")
        return host, int(port or _DEFAULT_PORT)

    @property
    def codec(self) -> str:
        """The one in which the world counts bytes."""
        return "utf-8" if self.encoding in ("auto", "wide") else codecs.lookup(self.encoding).name

    def is_host(self, citizen: int) -> bool:
        return citizen == self.citizen if self.hosts is None else citizen in self.hosts

    def password(self, folder: Path) -> str:
        if self.password_file:
            path = folder / Path(self.password_file).expanduser()
            password = read_text(path, 4096).strip()
            if not password or not password.isprintable():
                raise UserError(phrase_in("worlds", "aw_password_file"), path)
            return password
        if password := os.environ.get(self.password_env, "").strip():
            return password
        # Not the variable's name, unless it is ours: people put the password itself there.
        is_ours = self.password_env.startswith("WORLDHOST_")
        variable = self.password_env if is_ours else phrase_in("worlds", "aw_named_variable")
        raise UserError(phrase_in("worlds", "aw_no_password", variable=variable))


class Model(Struct, frozen=True):
    name: Annotated[str, Meta(pattern=r"^[A-Za-z0-9._-]{1,40}$", examples=["p2cube0100"])]
    size: tuple[Metres, Metres, Metres]  # width, height and depth
    takes: Literal["both", "sign", "picture"] = "both"
    origin: Literal["bottom", "centre"] = "bottom"
    turn: Literal[0, 180] = 0  # for a model that shows the audience its back


_STOCK_CUBES = tuple(Model(f"p2cube{cm:04}", (cm / 100, cm / 100, cm / 100)) for cm in (50, 100, 200, 400))


class Style(Struct, frozen=True, kw_only=True):
    """A scene's part for this world."""

    pitch: Pitch = 2.0  # metres to a unit of the scene
    max_pitch: Pitch = 4.0
    distance: Annotated[float, Meta(ge=0, le=100)] = 15.0
    models: Annotated[tuple[Model, ...], Meta(min_length=1, max_length=50)] = _STOCK_CUBES
    pictures: PictureSource = "names"

    def __post_init__(self) -> None:
        needed = ["sign"] if self.pictures == "names" else ["sign", "picture"]
        for use in needed:
            if not any(model.takes in (use, "both") for model in self.models):
                raise ValueError(f"None of the 'models' takes a {use}. Add one that does.")


def style_of(scene: Scene) -> Style:
    return convert(scene.worlds.get(NAME), Style, f"The scene '{scene.title}'", name=f"'{NAME}'")
