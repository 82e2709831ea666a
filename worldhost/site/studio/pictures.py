"""A draft's pictures: the author's own, and the built-in ones that they picked. No change moves a pair."""

import hashlib
import re
from pathlib import PurePath
from random import Random

from msgspec.structs import replace

from worldhost.games.crosswords.board import image_name
from worldhost.games.crosswords.board_images import small_image
from worldhost.games.crosswords.making.pairing import faces
from worldhost.site.studio.draft import StudioDraft
from worldhost.site.studio.library import free_title
from worldhost.stage.pictures import PICTURES, picture_symbol
from worldhost.text.folding import answer_key, one_line

MAX_NAME = 40


def picture(content: bytes, file: str) -> tuple[str, str]:
    """An uploaded picture's name and its image."""
    return PurePath(file).stem.replace("_", " "), small_image(content, "")


def with_picture(draft: StudioDraft, name: str, image: str, old: str = "") -> StudioDraft:
    """The draft with one more picture, or with a new name for the one whose face is `old`."""
    others = [image_name(face) for face in draft.pictures if face != old]
    name = one_line(re.sub(r"[/\\]", " ", name))[:MAX_NAME].strip() or "picture"
    name = free_title(name, others)  # two pairs must not be announced alike
    face = f"pictures/{name}-{hashlib.sha256(image.encode()).hexdigest()[:8]}.png"
    if (wall := draft.wall) is not None:
        pairs = (replace(pair, face=face) if pair.face == old else pair for pair in wall.pictures)
        wall = replace(wall, pictures=tuple(pairs))
    pictures = {face if each == old else each: kept for each, kept in draft.pictures.items()}
    return refaced(replace(draft, wall=wall, pictures=pictures | {face: image}))


def without_picture(draft: StudioDraft, gone: str) -> StudioDraft:
    kept = {face: image for face, image in draft.pictures.items() if face != gone}
    return refaced(replace(draft, pictures=kept), {gone})


def refaced(draft: StudioDraft, gone: set[str] | None = None) -> StudioDraft:
    """The draft with the author's choice of pictures on its wall. The others stay, but for `gone`."""
    if (wall := draft.wall) is None:
        return draft
    gone, rng = gone or set(), Random()
    chosen = [*draft.pictures, *(name for name in draft.content.picked if name in PICTURES)]
    shown = [pair.face for pair in wall.pictures]
    answers = {answer_key(word.answer) for word in wall.words}
    spare = faces(len(shown) + len(gone), (), answers, rng) if gone else []
    wanted = list(
        {picture_symbol(face): face for face in (*chosen, *shown, *spare)}.values()
    )  # "⚓" is "anchor"
    wanted = [face for face in wanted if face not in gone][: len(shown)]
    new = [face for face in wanted if face not in shown]
    pairs = (pair if pair.face in wanted else replace(pair, face=new.pop()) for pair in wall.pictures)
    return replace(draft, wall=replace(wall, pictures=tuple(pairs)))
