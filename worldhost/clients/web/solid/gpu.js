// The little of WebGL2 that the 3D view needs.

export const SQUARE = [0, 0, 1, 0, 1, 1, 0, 0, 1, 1, 0, 1];

export function rgb(colour) {
  return [1, 3, 5].map((start) => parseInt(colour.slice(start, start + 2), 16) / 255);
}

/** `shaders` are the viewer's, and one of this view's own. Each holds both stages, and follows common.glsl. */
export class Program {
  #gl;
  #program;
  #uniforms = new Map();

  constructor(gl, shaders, name) {
    const program = gl.createProgram();
    const logs = [gl.VERTEX_SHADER, gl.FRAGMENT_SHADER].map((stage) => {
      const shader = gl.createShader(stage);
      const define = stage === gl.VERTEX_SHADER ? "#define VERTEX\n" : "";
      const head = `#version 300 es\n${define}precision highp float;\nprecision highp sampler2D;\n`;
      gl.shaderSource(shader, head + shaders.common + shaders[name]);
      gl.compileShader(shader);
      gl.attachShader(program, shader);
      return () => gl.getShaderInfoLog(shader);
    });
    gl.linkProgram(program);
    if (!gl.getProgramParameter(program, gl.LINK_STATUS)) {
      throw new Error(`${name}.glsl: ${logs.map((log) => log()).join("")}${gl.getProgramInfoLog(program)}`);
    }
    for (let index = gl.getProgramParameter(program, gl.ACTIVE_UNIFORMS); index--; ) {
      const { name: uniform, type } = gl.getActiveUniform(program, index);
      this.#uniforms.set(uniform, { place: gl.getUniformLocation(program, uniform), type });
    }
    [this.#gl, this.#program] = [gl, program];
  }

  use(values) {
    const gl = this.#gl;
    gl.useProgram(this.#program);
    for (const [name, { place, type }] of this.#uniforms) {
      if (!(name in values)) continue;
      const numbers = [values[name]].flat();
      if (type === gl.SAMPLER_2D) gl.uniform1iv(place, numbers);
      else gl[`uniform${numbers.length}fv`](place, numbers);
    }
  }
}

/** Triangles that are drawn once for each instance. Attributes are given by width, the corners' first. */
export class Mesh {
  #gl;
  #array;
  #buffer;
  #corners;
  #instances;
  #instanceWidth;

  constructor(gl, corners, corner, instance = []) {
    this.#gl = gl;
    gl.bindVertexArray((this.#array = gl.createVertexArray()));
    this.#attributes(corner, 0);
    gl.bufferData(gl.ARRAY_BUFFER, new Float32Array(corners), gl.STATIC_DRAW);
    this.#buffer = this.#attributes(instance, corner.length);
    this.#corners = corners.length / sum(corner);
    this.#instanceWidth = sum(instance);
    this.#instances = instance.length ? 0 : 1;
  }

  place(numbers) {
    const gl = this.#gl;
    gl.bindBuffer(gl.ARRAY_BUFFER, this.#buffer);
    gl.bufferData(gl.ARRAY_BUFFER, new Float32Array(numbers), gl.DYNAMIC_DRAW);
    this.#instances = numbers.length / this.#instanceWidth;
  }

  draw() {
    if (!this.#instances) return;
    this.#gl.bindVertexArray(this.#array);
    this.#gl.drawArraysInstanced(this.#gl.TRIANGLES, 0, this.#corners, this.#instances);
  }

  #attributes(widths, first) {
    const gl = this.#gl;
    const buffer = gl.createBuffer();
    gl.bindBuffer(gl.ARRAY_BUFFER, buffer);
    widths.forEach((width, index) => {
      gl.enableVertexAttribArray(first + index);
      gl.vertexAttribPointer(first + index, width, gl.FLOAT, false, 4 * sum(widths), 4 * sum(widths.slice(0, index)));
      gl.vertexAttribDivisor(first + index, first ? 1 : 0);
    });
    return buffer;
  }
}

export function texture(gl, width, height, form = gl.RGBA8) {
  const made = gl.createTexture();
  const filter = form === gl.RGBA8 ? gl.LINEAR : gl.NEAREST;
  gl.bindTexture(gl.TEXTURE_2D, made);
  gl.texStorage2D(gl.TEXTURE_2D, 1, form, width, height);
  for (const option of [gl.TEXTURE_MIN_FILTER, gl.TEXTURE_MAG_FILTER]) gl.texParameteri(gl.TEXTURE_2D, option, filter);
  for (const option of [gl.TEXTURE_WRAP_S, gl.TEXTURE_WRAP_T]) gl.texParameteri(gl.TEXTURE_2D, option, gl.CLAMP_TO_EDGE);
  return made;
}

/** Somewhere to draw, with colour and depth. One with several samples a pixel can only be copied from. */
export class Sheet {
  #gl;
  #frame;
  #samples;

  constructor(gl, width, height, samples = 0) {
    [this.#gl, this.#frame, this.#samples, this.size] = [gl, gl.createFramebuffer(), samples, [width, height]];
    this.use();
    this.colour = this.#attach(gl.RGBA8, gl.COLOR_ATTACHMENT0);
    this.depth = this.#attach(gl.DEPTH_COMPONENT24, gl.DEPTH_ATTACHMENT);
  }

  use() {
    this.#gl.bindFramebuffer(this.#gl.FRAMEBUFFER, this.#frame);
    this.#gl.viewport(0, 0, ...this.size);
  }

  copyTo(other) {
    const gl = this.#gl;
    const whole = [0, 0, ...this.size];
    gl.bindFramebuffer(gl.READ_FRAMEBUFFER, this.#frame);
    gl.bindFramebuffer(gl.DRAW_FRAMEBUFFER, other.#frame);
    gl.blitFramebuffer(...whole, ...whole, gl.COLOR_BUFFER_BIT | gl.DEPTH_BUFFER_BIT, gl.NEAREST);
  }

  delete() {
    const gl = this.#gl;
    gl.deleteFramebuffer(this.#frame);
    for (const store of [this.colour, this.depth]) gl[this.#samples ? "deleteRenderbuffer" : "deleteTexture"](store);
  }

  #attach(form, role) {
    const gl = this.#gl;
    const store = this.#samples ? gl.createRenderbuffer() : texture(gl, ...this.size, form);
    if (this.#samples) {
      gl.bindRenderbuffer(gl.RENDERBUFFER, store);
      gl.renderbufferStorageMultisample(gl.RENDERBUFFER, this.#samples, form, ...this.size);
      gl.framebufferRenderbuffer(gl.FRAMEBUFFER, role, gl.RENDERBUFFER, store);
    } else {
      gl.framebufferTexture2D(gl.FRAMEBUFFER, role, gl.TEXTURE_2D, store, 0);
    }
    return store;
  }
}

function sum(numbers) {
  return numbers.reduce((total, number) => total + number, 0);
}
