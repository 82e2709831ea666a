"""All that the owner of a plot needs: the scripts, the textures, an archive for OpenSimulator, and how to."""

import hashlib
import io
import ipaddress
import re
import zipfile
from pathlib import Path
from string import Template
from urllib.parse import urlsplit

from worldhost.port import Site
from worldhost.stage.props import Vec
from worldhost.text.wording import words_in
from worldhost.worlds.secondlife.archive import DEFAULT_PLACE, DESK, PART, region_archive
from worldhost.worlds.secondlife.painter import Painter, bank_sizes
from worldhost.worlds.secondlife.prims import can_set
from worldhost.worlds.secondlife.settings import (
    BANK_PRIMS,
    MOST_PRIMS,
    NAME,
    PROTOCOL,
    SecondLifeSettings,
    script_key,
)
from worldhost.worlds.secondlife.sheets import NAMES, sheet_file
from worldhost.worlds.secondlife.wall import plan

_SCRIPTS = Path(__file__).parent / "lsl"
_SPARE_PRIMS = 110  # for names, marks and the finale, beyond a lobby
_LEAST_PRIMS = 340  # a game of guesses begins nearly empty


def pack_files(settings: SecondLifeSettings, site: Site, place: Vec = DEFAULT_PLACE) -> dict[str, bytes]:
    """By name. `site.props` is the largest lobby, and `place` is the desk's in the archive."""
    prims = prims_for(settings, site)
    scripts = {DESK: desk_script(settings, site), PART: part_script(site.language)}
    painter = Painter(prims, settings.scale)
    painter.reset(site.props)
    archive = region_archive(scripts, bank_channel(site), painter, place, settings.distance)
    readme = Template((_SCRIPTS / "README.txt").read_text("utf-8")).substitute(
        NAMES,
        room=site.room,
        total=total_prims(prims),
        channel=settings.channel,
        distance=f"{settings.distance:g}",
    )
    return {
        "README.txt": readme.encode(),
        **{f"{name}.lsl": script.encode() for name, script in scripts.items()},
        **{f"{name}.png": sheet_file(sheet, "png").read_bytes() for sheet, name in NAMES.items()},
        f"worldhost-{site.room}.oar": archive,
    }


def pack_zip(settings: SecondLifeSettings, site: Site) -> bytes:
    """The same as one download. It holds the scripts' key, so it is for hosts alone."""
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        for name, data in pack_files(settings, site).items():
            archive.writestr(name, data)
    return file.getvalue()


def prims_for(settings: SecondLifeSettings, site: Site) -> int:
    needed = len(plan(site.props, settings.scale)) + _SPARE_PRIMS
    return settings.prims or min(MOST_PRIMS, max(_LEAST_PRIMS, -(-needed // 10) * 10))


def total_prims(prims: int) -> int:
    """What the land must allow: the banks, each with its anchor, and the desk."""
    return sum(size + 1 for size in bank_sizes(prims)) + 1


def unlettered(site: Site) -> str:
    """A note, if the lobby has letters that the textures lack."""
    lacking = sorted({letter for prop in site.props for letter in prop.face.text if not can_set(letter)})
    if not lacking:
        return ""
    return (
        f"The textures lack {' '.join(lacking[:10])}. Such text floats before its prim, in the viewer's font."
    )


def private_address_advice(address: str) -> str:
    """Empty for an address that the internet may reach."""
    parts = urlsplit(address)
    host, port = parts.hostname or "", parts.port or (443 if parts.scheme == "https" else 80)
    try:
        is_private = not ipaddress.ip_address(host).is_global
    except ValueError:
        is_private = "." not in host or host.endswith((".local", ".lan", ".localhost"))
    if not is_private:
        return ""
    return (
        f"Second Life cannot reach {host}: set 'public_url' in the config, and pack again. OpenSimulator "
        f"bans private addresses, unless OpenSim.ini has OutboundDisallowForUserScriptsExcept = "
        f"{host}:{port} under [Network]."
    )


def script_address(site: Site) -> str:
    return f"{site.address}worlds/{NAME}/"


def bank_channel(site: Site) -> int:
    """Each room's own, with four bits left for a bank's number."""
    return -16 * (int(hashlib.sha256(script_key(site.data).encode()).hexdigest()[:6], 16) + 1000)


def desk_script(settings: SecondLifeSettings, site: Site) -> str:
    texts = {"room": site.room, "address": script_address(site), "key": script_key(site.data), **NAMES}
    return Template((_SCRIPTS / "desk.lsl").read_text("utf-8")).substitute(
        {name: _escaped(text) for name, text in texts.items()},
        away=_said(site.language, "game_away"),
        banned=_said(site.language, "sl_owner_banned", address="address"),
        unanswered=_said(site.language, "sl_owner_unanswered", address="address"),
        lacking=_said(site.language, "sl_owner_lacking", item="lacking()"),
        prims=prims_for(settings, site),
        channel=settings.channel,
        distance=float(settings.distance),
        radius=float(settings.radius),
        protocol=PROTOCOL,
        bank_channel=bank_channel(site),
        bank_prims=BANK_PRIMS,
    )


def part_script(language: str = "en") -> str:
    script = Template((_SCRIPTS / "part.lsl").read_text("utf-8"))
    return script.substitute(misplaced=_said(language, "sl_owner_misplaced"))


def _said(language: str, key: str, **expressions: str) -> str:
    """The inside of a string in LSL. Each value is an expression, which the script works out."""
    marked = {name: f"\0{code}\1" for name, code in expressions.items()}
    text = _escaped(words_in(language, "secondlife")(key, **marked))
    return text.replace("\0", '" + ').replace("\1", ' + "')


def _escaped(text: str) -> str:
    return re.sub(r'["\\]', r"\\\g<0>", text)
