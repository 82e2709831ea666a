// An image, pixel for pixel.
between vec2 spot;

#ifdef VERTEX
layout(location = 0) in vec2 corner;
uniform vec4 area;  // left, top, width and height, as shares of the window

void main() {
    spot = corner;
    gl_Position = vec4((area.xy + corner * area.zw) * 2.0 - 1.0, 0.0, 1.0);
}
#else
uniform sampler2D image;

void main() {
    pixel = texture(image, spot);
}
#endif
