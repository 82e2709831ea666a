"""Draws a page as PDF, SVG or PNG."""

import base64
import io
import math
from functools import partial
from html import escape
from pathlib import Path
from typing import Any

from PIL import Image, ImageDraw

from worldhost.stage import fonts
from worldhost.stage.faces import picture_image, picture_png
from worldhost.stage.lettering import is_plain, width_of, write
from worldhost.stage.pages import Page, PageBox, Picture, Writing

_PIXELS = 200 / 72  # to a point, in a PNG
_SHAPED_PIXELS = 600 / 72
_EDGE = 0.5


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
            case PageBox():
                canvas.setFillColor(shape.colour)
                canvas.setStrokeColor(shape.edge)
                canvas.rect(x, y - shape.height, shape.width, shape.height, fill=True)
            case Picture():
                draw_image(
                    ImageReader(picture_image(shape.face, 128)), x, y - shape.side, shape.side, shape.side
                )
            case Writing() if not is_plain(shape.text, shape.font):
                image, (left, top, width, height) = _shaped(shape)
                draw_image(ImageReader(image), left, page.height - top - height, width, height)
            case Writing():
                canvas.setFillColor(shape.colour)
                canvas.setFont(shape.font.stem, shape.size)
                canvas.drawString(x, y, shape.text)


def _shaped(writing: Writing) -> tuple[Image.Image, tuple[float, float, float, float]]:
    """Text that needs shaping or several fonts, as an image; and its left, top, width and height."""
    scale, size = _SHAPED_PIXELS, writing.size
    margin, above = size / 4, size * 1.4
    pixels = (width_of(writing.text, writing.font) * size + 2 * margin) * scale, 2 * size * scale
    image = Image.new("RGBA", (math.ceil(pixels[0]), math.ceil(pixels[1])), writing.colour + "00")
    baseline = round(above * scale)
    write(image, (margin * scale, baseline), writing.text, writing.colour, writing.font, size * scale)
    return image, (
        writing.x - margin,
        writing.y - baseline / scale,
        image.width / scale,
        image.height / scale,
    )


def svg(page: Page) -> bytes:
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
            case PageBox():
                paint = f'fill="{shape.colour}" stroke="{shape.edge}" stroke-width="{_EDGE}"'
                parts.append(f'<rect {at} width="{shape.width:.2f}" height="{shape.height:.2f}" {paint}/>')
            case Picture():
                link = _data_uri("image/png", picture_png(shape.face))
                parts.append(
                    f'<image {at} width="{shape.side:.2f}" height="{shape.side:.2f}" href="{link}"/>'
                )
            case Writing() if not is_plain(shape.text, shape.font):
                image, area = _shaped(shape)
                image.save(drawn := io.BytesIO(), "PNG")
                place = 'x="{:.2f}" y="{:.2f}" width="{:.2f}" height="{:.2f}"'.format(*area)
                link = _data_uri("image/png", drawn.getvalue())
                parts.append(f'<image {place} href="{link}"><title>{escape(shape.text)}</title></image>')
            case Writing(text=text) if text:
                style = f'font-family="{shape.font.stem}, sans-serif" font-size="{shape.size:.2f}"'
                parts.append(f'<text {at} {style} fill="{shape.colour}">{escape(text)}</text>')
    return "\n".join([*parts, "</svg>\n"]).encode()


def _font_face(page: Page, file: Path) -> str:
    """The letters in use, embedded, so that the page looks the same where the font is not installed."""
    import uharfbuzz as hb

    wanted = hb.SubsetInput()
    wanted.unicode_set.update(
        hb.Set({ord(each) for shape in page.shapes if isinstance(shape, Writing) for each in shape.text})
    )
    data = hb.subset(fonts.opened(file).face, wanted).blob.data
    return f'@font-face{{font-family:"{file.stem}";src:url({_data_uri("font/ttf", data)})}}'


def png(page: Page) -> bytes:
    image = Image.new("RGB", (round(page.width * _PIXELS), round(page.height * _PIXELS)), "#ffffff")
    draw = ImageDraw.Draw(image)
    for shape in page.shapes:
        x, y = shape.x * _PIXELS, shape.y * _PIXELS
        match shape:
            case PageBox():
                corners = (x, y, x + shape.width * _PIXELS, y + shape.height * _PIXELS)
                draw.rectangle(corners, shape.colour, shape.edge)
            case Picture():
                picture = picture_image(shape.face, round(shape.side * _PIXELS))
                image.paste(picture, (round(x), round(y)), picture)
            case Writing():
                write(image, (x, y), shape.text, shape.colour, shape.font, shape.size * _PIXELS)
    image.save(output := io.BytesIO(), "PNG", dpi=(200, 200))
    return output.getvalue()


def _fonts(page: Page) -> list[Path]:
    return sorted({fonts.REGULAR, *(shape.font for shape in page.shapes if isinstance(shape, Writing))})


def _data_uri(kind: str, data: bytes) -> str:
    return f"data:{kind};base64,{base64.b64encode(data).decode()}"
