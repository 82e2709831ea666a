"""Draws the app's icon: a wall of nine cubes, with a word across it."""

from PIL import Image, ImageDraw


def draw_icon(side: int) -> Image.Image:
    image = Image.new("RGBA", (512, 512))
    pen = ImageDraw.Draw(image)
    pen.rounded_rectangle((16, 16, 496, 496), 96, "#12162a")
    for row in range(3):
        for column in range(3):
            x, y = 72 + 128 * column, 72 + 128 * row
            pen.rounded_rectangle((x, y, x + 112, y + 112), 20, "#ffd45e" if row == column else "#7480b0")
    return image.resize((side, side), Image.Resampling.LANCZOS)
