// The soft light around a glowing sphere.
between vec2 offset;
between vec3 shade;

#ifdef VERTEX
layout(location = 0) in vec2 corner;
layout(location = 1) in vec3 at;
layout(location = 2) in vec3 size;
layout(location = 3) in vec4 colour;

void main() {
    offset = corner * 2.0 - 1.0;
    shade = colour.rgb;
    gl_Position = project(at + (right * offset.x + up * offset.y) * size.x * 2.6);
}
#else
void main() {
    pixel = vec4(shade * 0.75 * pow(max(1.0 - length(offset), 0.0), 2.5), 0.0);
}
#endif
