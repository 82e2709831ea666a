"""The yardstick for the viewer: 400 textured cubes in one pyglet batch, and nothing else."""

import pyglet
from PIL import Image
from pyglet import gl
from pyglet.graphics.shader import Shader, ShaderProgram
from pyglet.math import Mat4, Vec3

from worldhost.clients.viewer.shapes import mesh
from worldhost.stage.faces import draw_face
from worldhost.stage.props import Face

VERTEX = """#version 330 core
in vec3 position; in vec2 spot; out vec2 at; uniform mat4 camera;
void main() { at = spot; gl_Position = camera * vec4(position, 1); }"""
FRAGMENT = """#version 330 core
in vec2 at; out vec4 pixel; uniform sampler2D atlas;
void main() { pixel = texture(atlas, at); }"""
SIDE, TILE, ATLAS = 20, 64, 2048


class BareCubes:
    """The wall of 20 by 20 fills nine tenths of the window's height."""

    def __init__(self, width: int, height: int) -> None:
        self.program = ShaderProgram(Shader(VERTEX, "vertex"), Shader(FRAGMENT, "fragment"))
        lens = Mat4.perspective_projection(width / height, 0.3, 900, fov=45)
        self.program["camera"] = lens @ Mat4.from_translation(Vec3(0, 0, -27.3))
        self.batch, sheet, box = pyglet.graphics.Batch(), Image.new("RGB", (ATLAS, ATLAS)), mesh("box")
        corners = list(zip(box[0::6], box[1::6], box[2::6], strict=True))
        for number in range(SIDE * SIDE):
            row, column = divmod(number, SIDE)
            sheet.paste(draw_face(Face(text=str(number)), TILE), (column * TILE, row * TILE))
            across, high = column - 9.5, 9.5 - row
            places = [v for x, y, z in corners for v in (across + x * 0.94, high + y * 0.94, z * 0.94)]
            spots = [v * TILE / ATLAS for x, y, _ in corners for v in (column + 0.5 + x, row + 0.5 - y)]
            self.program.vertex_list(
                len(corners), gl.GL_TRIANGLES, self.batch, position=("f", places), spot=("f", spots)
            )
        self.texture = pyglet.image.ImageData(
            ATLAS, ATLAS, "RGBA", sheet.convert("RGBA").tobytes()
        ).get_texture()

    def draw(self) -> None:
        gl.glEnable(gl.GL_DEPTH_TEST)
        gl.glEnable(gl.GL_CULL_FACE)
        gl.glClear(gl.GL_COLOR_BUFFER_BIT | gl.GL_DEPTH_BUFFER_BIT)
        self.texture.bind()
        self.batch.draw()
        gl.glDisable(gl.GL_DEPTH_TEST)
