// The scenery as it was last drawn, with its depth.
between vec2 spot;

#ifdef VERTEX
layout(location = 0) in vec2 corner;

void main() {
    spot = corner;
    gl_Position = vec4(corner * 2.0 - 1.0, 0.0, 1.0);
}
#else
uniform sampler2D colours, depths;

void main() {
    pixel = vec4(texture(colours, spot).rgb, 1.0);
    gl_FragDepth = texture(depths, spot).r;
}
#endif
