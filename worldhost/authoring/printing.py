"""Draws the host's key as PDF, SVG or PNG."""

import base64
import io
from collections.abc import Callable
from functools import partial
from html import escape
from pathlib import Path
from typing import Any

from PIL import Image, ImageDraw, features

from worldhost.authoring.entries import Note
from worldhost.authoring.judging import spelled_out
from worldhost.authoring.key_page import Box, Page, Picture, Writing, key_page
from worldhost.errors import UserError
from worldhost.games.crosswords.board import Board
from worldhost.stage import fonts
from worldhost.stage.faces import picture_image, picture_png
from worldhost.stage.lettering import font, width_of

_PIXELS = 200 / 72  # to a point, in a PNG
_EDGE = 0.5
_SMALLEST_TYPE = 5.5


def printed(board: Board, suffix: str, paper: str = "a4") -> tuple[bytes, list[Note]]:
    """The key as the content of a file with this suffix, and what could not be printed well."""
    forms: dict[str, Callable[[Page], bytes]] = {".pdf": pdf, ".svg": _svg, ".png": _png}
    draw = forms.get(suffix.lower())
    if draw is None:
        raise UserError(
            f"A key cannot be printed as '{suffix}'. End the file's name with .pdf, .svg or .png."
        )
    page = key_page(board, paper)
    notes = []
    texts = [board.title, board.credit, *(word.answer + word.clue for word in board.words)]
    if lacking := fonts.missing_letters("".join(texts)):
        notes.append(
            Note("warning", f"The font lacks {spelled_out(lacking)}. The key gives their codes instead.")
        )
    if _needs_shaping("".join(texts)) and suffix.lower() != ".svg" and not features.check("raqm"):
        notes.append(Note("warning", "Right-to-left text comes out backwards here. Print the key as .svg."))
    if page.type_size < _SMALLEST_TYPE:
        message = f"To fit one page, the questions are in {page.type_size:g}-point type. Shorten the clues."
        notes.append(Note("warning", message))
    return draw(page), notes


def pdf(*pages: Page) -> bytes:
    """The first page gives the title and the paper's size."""
    from reportlab.pdfbase import pdfmetrics
    from reportlab.pdfbase.ttfonts import TTFont
    from reportlab.pdfgen.canvas import Canvas

    for file in (file for page in pages for file in _fonts(page)):
        if file.stem not in pdfmetrics.getRegisteredFontNames():
            pdfmetrics.registerFont(TTFont(file.stem, file))
    output, size = io.BytesIO(), (pages[0].width, pages[0].height)
    canvas = Canvas(output, size, invariant=True, initialFontName=fonts.REGULAR.stem)
    canvas.setTitle(pages[0].title)
    for page in pages:
        _draw_pdf_page(canvas, page)
        canvas.showPage()
    canvas.save()
    return output.getvalue()


def _draw_pdf_page(canvas: Any, page: Page) -> None:
    from reportlab.lib.utils import ImageReader

    canvas.setLineWidth(_EDGE)
    draw_image = partial(canvas.drawImage, mask="auto")
    for shape in page.shapes:
        x, y = shape.x, page.height - shape.y
        match shape:
            case Box():
                canvas.setFillColor(shape.colour)
                canvas.setStrokeColor(shape.edge)
                canvas.rect(x, y - shape.height, shape.width, shape.height, fill=True)
            case Picture():
                draw_image(
                    ImageReader(picture_image(shape.face, 128)), x, y - shape.side, shape.side, shape.side
                )
            case Writing() if _needs_shaping(shape.text):
                image, side = _shaped(shape), shape.size
                draw_image(
                    ImageReader(image), x, y - side / 2, image.width / image.height * 2 * side, 2 * side
                )
            case Writing():
                canvas.setFillColor(shape.colour)
                canvas.setFont(shape.font.stem, shape.size)
                canvas.drawString(x, y, shape.text)


def _needs_shaping(text: str) -> bool:
    """Hebrew, Arabic and N'Ko, which reportlab would write unjoined and from the left."""
    return len(text) > 1 and any("\u0590" <= each <= "\u07ff" for each in text)


def _shaped(writing: Writing) -> Image.Image:
    size = 80
    width = round(width_of(writing.text, writing.font) * size) + 8
    image = Image.new("RGBA", (width, 2 * size), writing.colour + "00")
    ImageDraw.Draw(image).text(
        (0, 1.5 * size), writing.text, writing.colour, font(writing.font, size), anchor="ls"
    )
    return image


def _svg(page: Page) -> bytes:
    width, height = page.width, page.height
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}pt" height="{height}pt" '
        f'viewBox="0 0 {width} {height}">',
        f"<title>{escape(page.title)}</title>",
        f"<style>{''.join(_font_face(page, file) for file in _fonts(page))}</style>",
        f'<rect width="{width}" height="{height}" fill="#ffffff"/>',
    ]
    for shape in page.shapes:
        at = f'x="{shape.x:.2f}" y="{shape.y:.2f}"'
        match shape:
            case Box():
                paint = f'fill="{shape.colour}" stroke="{shape.edge}" stroke-width="{_EDGE}"'
                parts.append(f'<rect {at} width="{shape.width:.2f}" height="{shape.height:.2f}" {paint}/>')
            case Picture():
                link = _data_uri("image/png", picture_png(shape.face))
                parts.append(
                    f'<image {at} width="{shape.side:.2f}" height="{shape.side:.2f}" href="{link}"/>'
                )
            case Writing(text=text) if text:
                style = (
                    f'font-family="{shape.font.stem}, DejaVu Sans, sans-serif" font-size="{shape.size:.2f}"'
                )
                parts.append(f'<text {at} {style} fill="{shape.colour}">{escape(text)}</text>')
    return "\n".join([*parts, "</svg>\n"]).encode()


def _font_face(page: Page, file: Path) -> str:
    """The letters in use, embedded, so that the page looks the same where the font is not installed."""
    from fontTools import subset

    options = subset.Options()
    options.drop_tables += ["FFTM"]  # or the library warns that it drops it
    cutter, face = subset.Subsetter(options), subset.load_font(str(file), options)
    cutter.populate(text="".join(shape.text for shape in page.shapes if isinstance(shape, Writing)))
    cutter.subset(face)
    face.save(output := io.BytesIO())
    face.close()
    return f'@font-face{{font-family:"{file.stem}";src:url({_data_uri("font/ttf", output.getvalue())})}}'


def _png(page: Page) -> bytes:
    image = Image.new("RGB", (round(page.width * _PIXELS), round(page.height * _PIXELS)), "#ffffff")
    draw = ImageDraw.Draw(image)
    for shape in page.shapes:
        x, y = shape.x * _PIXELS, shape.y * _PIXELS
        match shape:
            case Box():
                corners = (x, y, x + shape.width * _PIXELS, y + shape.height * _PIXELS)
                draw.rectangle(corners, shape.colour, shape.edge)
            case Picture():
                picture = picture_image(shape.face, round(shape.side * _PIXELS))
                image.paste(picture, (round(x), round(y)), picture)
            case Writing():
                draw.text(
                    (x, y), shape.text, shape.colour, font(shape.font, int(shape.size * _PIXELS)), anchor="ls"
                )
    image.save(output := io.BytesIO(), "PNG", dpi=(200, 200))
    return output.getvalue()


def _fonts(page: Page) -> list[Path]:
    return sorted({fonts.REGULAR, *(shape.font for shape in page.shapes if isinstance(shape, Writing))})


def _data_uri(kind: str, data: bytes) -> str:
    return f"data:{kind};base64,{base64.b64encode(data).decode()}"
