"""The little of OpenGL that the viewer needs, as objects.

A canvas holds its top row first, as images and windows do, which is upside down to OpenGL. Software can
then show it with a plain copy, where turning it over would take a third of a frame.
"""

import ctypes
from array import array
from collections.abc import Sequence
from functools import lru_cache
from itertools import chain
from pathlib import Path

import pyglet.image
from PIL import Image, ImageColor
from pyglet import gl
from pyglet.graphics.shader import Shader, ShaderProgram
from pyglet.graphics.vertexarray import VertexArray
from pyglet.image.buffer import Framebuffer, Renderbuffer

from worldhost.clients.viewer.camera import Camera

Size = tuple[int, int]
Area = tuple[int, int, int, int]  # left, top, right and bottom, in pixels from the upper left

SQUARE = (0, 0, 1, 0, 1, 1, 0, 0, 1, 1, 0, 1)
_SHADERS = Path(__file__).parent / "shaders"


@lru_cache(maxsize=1024)
def rgb(colour: str) -> tuple[float, float, float]:
    red, green, blue = ImageColor.getrgb(colour)[:3]
    return red / 255, green / 255, blue / 255


def in_software() -> bool:
    return "llvmpipe" in gl.gl_info.get_renderer()


class Program:
    """A file in shaders/ holds both stages, and common.glsl goes before it."""

    def __init__(self, name: str, option: str = "USUAL") -> None:
        source = "".join((_SHADERS / f"{file}.glsl").read_text("utf-8") for file in ("common", name))
        source = f"#define {option}\n{source}"
        self._program = ShaderProgram(
            Shader(f"#version 330 core\n#define VERTEX\n{source}", "vertex"),
            Shader(f"#version 330 core\n{source}", "fragment"),
        )
        self._known = set(self._program.uniforms)

    def use(self, **uniforms: object) -> None:
        for name in uniforms.keys() & self._known:  # a driver drops those that a shader does not read
            self._program[name] = uniforms[name]
        self._program.use()


def lens(camera: Camera, size: Size) -> dict[str, object]:
    """The uniforms that common.glsl projects with."""
    (x, y), (width, height) = camera.centre, size
    right, up, ahead = camera.axes()
    zoom, shift = (
        (2 * camera.focal / width, -2 * camera.focal / height),
        (2 * x / width - 1, 1 - 2 * y / height),
    )
    return {"eye": camera.eye, "right": right, "up": up, "ahead": ahead, "zoom": zoom, "shift": shift}


class Mesh:
    """Triangles that are drawn once for each instance. Attributes are numbered corners' first."""

    def __init__(self, corners: Sequence[float], corner: Sequence[int], instance: Sequence[int] = ()) -> None:
        self._array = VertexArray()
        self._array.bind()
        width = sum(corner)
        numbers: dict[tuple[float, ...], int] = {}  # so that a corner of several triangles is placed once
        rows = (tuple(corners[start : start + width]) for start in range(0, len(corners), width))
        order = array("H", (numbers.setdefault(row, len(numbers)) for row in rows))
        self._corners = len(order)
        self._instance_bytes = 4 * sum(instance)
        self._instances = 0 if instance else 1
        _fill(_buffer(corner, 0), array("f", chain(*numbers)).tobytes())
        _fill(_buffer((), 0), order.tobytes(), gl.GL_ELEMENT_ARRAY_BUFFER)
        self._buffer = _buffer(instance, len(corner))

    def place(self, instances: bytes) -> None:
        _fill(self._buffer, instances)
        self._instances = len(instances) // self._instance_bytes

    def draw(self, first: int = 0, end: int | None = None) -> None:
        """All corners, or a range of them."""
        if self._instances:
            self._array.bind()
            count = (end or self._corners) - first
            gl.glDrawElementsInstanced(
                gl.GL_TRIANGLES, count, gl.GL_UNSIGNED_SHORT, 2 * first, self._instances
            )


def _buffer(widths: Sequence[int], first: int) -> gl.GLuint:
    name = gl.GLuint()
    gl.glGenBuffers(1, name)
    gl.glBindBuffer(gl.GL_ARRAY_BUFFER, name)
    for index, width in enumerate(widths):
        gl.glEnableVertexAttribArray(first + index)
        gl.glVertexAttribPointer(
            first + index, width, gl.GL_FLOAT, False, 4 * sum(widths), 4 * sum(widths[:index])
        )
        gl.glVertexAttribDivisor(first + index, 1 if first else 0)
    return name


def _fill(buffer: gl.GLuint, data: bytes, role: int = gl.GL_ARRAY_BUFFER) -> None:
    gl.glBindBuffer(role, buffer)
    gl.glBufferData(role, len(data), data, gl.GL_DYNAMIC_DRAW)


class Texture(pyglet.image.Texture):
    """Like a Canvas, it is freed with its last reference."""

    def __init__(self, size: Size, *, levels: int = 1, smooth: bool = True) -> None:
        self.size, self._levels = size, levels
        gl.glGenTextures(1, name := gl.GLuint())
        super().__init__(*size, gl.GL_TEXTURE_2D, name.value)
        self.bind()
        # Asked in this way, software keeps the colours in the window's order.
        form, order = (gl.GL_RGBA, gl.GL_BGRA) if in_software() else (gl.GL_RGBA8, gl.GL_RGBA)
        for level in range(levels):
            width, height = size[0] >> level, size[1] >> level
            gl.glTexImage2D(gl.GL_TEXTURE_2D, level, form, width, height, 0, order, gl.GL_UNSIGNED_BYTE, None)
        blend = gl.GL_LINEAR if smooth else gl.GL_NEAREST
        for option, value in (
            (gl.GL_TEXTURE_MAX_LEVEL, levels - 1),
            (gl.GL_TEXTURE_MIN_FILTER, gl.GL_LINEAR_MIPMAP_NEAREST if levels > 1 else blend),
            (gl.GL_TEXTURE_MAG_FILTER, blend),
            (gl.GL_TEXTURE_WRAP_S, gl.GL_CLAMP_TO_EDGE),
            (gl.GL_TEXTURE_WRAP_T, gl.GL_CLAMP_TO_EDGE),
        ):
            gl.glTexParameteri(gl.GL_TEXTURE_2D, option, value)

    def paste(self, image: Image.Image, x: int = 0, y: int = 0) -> None:
        """Row 0 is the image's top, and its colours are multiplied by their alpha."""
        self.bind()
        for level in range(self._levels):
            image = image.reduce(2) if level else image
            pixels = (image.convert("RGBa") if image.mode == "RGBA" else image.convert("RGBX")).tobytes()
            area = (x >> level, y >> level, *image.size)
            gl.glTexSubImage2D(gl.GL_TEXTURE_2D, level, *area, gl.GL_RGBA, gl.GL_UNSIGNED_BYTE, pixels)


class Canvas:
    """Somewhere to draw, with depth. One with several samples a pixel can only be copied from."""

    def __init__(self, size: Size, samples: int = 0, *, smooth: bool = True) -> None:
        self.size, self._deep, self._flat = size, Framebuffer(), Framebuffer()
        self._depth = Renderbuffer(*size, gl.GL_DEPTH_COMPONENT24, samples)
        self._deep.attach_renderbuffer(self._depth, attachment=gl.GL_DEPTH_ATTACHMENT)
        self.colours = Renderbuffer(*size, gl.GL_RGBA8, samples) if samples else Texture(size, smooth=smooth)
        if isinstance(self.colours, Texture):
            self._deep.attach_texture(self.colours)
            self._flat.attach_texture(self.colours)
        else:
            self._deep.attach_renderbuffer(self.colours)

    def use(self, *, flat: bool = False) -> None:
        """`flat` leaves the depth out, and software then draws images twice as fast."""
        (self._flat if flat else self._deep).bind()
        gl.glViewport(0, 0, *self.size)

    def copy_to(self, other: "Canvas", area: Area | None = None) -> None:
        """With its depth, and go on drawing there. The sizes are the same."""
        area = area or (0, 0, *self.size)
        self._copy(other._deep.id, area, area, gl.GL_COLOR_BUFFER_BIT | gl.GL_DEPTH_BUFFER_BIT)

    def copy_to_window(self) -> None:
        width, height = self.size
        self._copy(0, (0, 0, width, height), (0, height, width, 0), gl.GL_COLOR_BUFFER_BIT)

    def read(self) -> Image.Image:
        self.use()
        pixels = ctypes.create_string_buffer(self.size[0] * self.size[1] * 4)
        gl.glReadPixels(0, 0, *self.size, gl.GL_RGBA, gl.GL_UNSIGNED_BYTE, pixels)
        return Image.frombytes("RGB", self.size, pixels.raw, "raw", "RGBX")

    def _copy(self, target: int, area: Area, onto: Area, parts: int) -> None:
        gl.glBindFramebuffer(gl.GL_READ_FRAMEBUFFER, self._deep.id)
        gl.glBindFramebuffer(gl.GL_DRAW_FRAMEBUFFER, target)
        gl.glBlitFramebuffer(*area, *onto, parts, gl.GL_NEAREST)
        gl.glBindFramebuffer(gl.GL_FRAMEBUFFER, target)
        gl.glViewport(0, 0, *self.size)


def cull(*, mirrored: bool = False) -> None:
    """Skip the sides that face away. A canvas is itself a mirror image."""
    gl.glEnable(gl.GL_CULL_FACE)
    gl.glFrontFace(gl.GL_CCW if mirrored else gl.GL_CW)


def cull_nothing() -> None:
    gl.glDisable(gl.GL_CULL_FACE)
    gl.glFrontFace(gl.GL_CCW)


def halved(size: Size) -> Size:
    return max(1, size[0] // 2), max(1, size[1] // 2)


def limit(name: int) -> int:
    value = gl.GLint()
    gl.glGetIntegerv(name, value)
    return value.value
