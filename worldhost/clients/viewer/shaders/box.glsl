// Props are not dimmed by the scene's light: their colours carry meaning.
between vec2 spot;
flat between vec4 shade;  // a colour, and how much of the atlas is added to it

#ifdef VERTEX
layout(location = 0) in vec3 corner;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec3 at;
layout(location = 3) in vec3 size;
layout(location = 4) in vec2 pose;    // turn and tumble
layout(location = 5) in vec4 tile;
layout(location = 6) in vec4 colour;  // and whether it has a tile
layout(location = 7) in vec4 veil;

vec3 posed(vec3 v) {
    v.yz = spin(v.yz, pose.y);
    v.zx = spin(v.zx, pose.x);
    return v;
}

void main() {
    bool front = normal.z > 0.5;
    float light = front ? 1.0 : 0.46 + dot(posed(normal), vec3(-0.04, 0.1, 0.4));
    float drawn = front ? colour.a : 0.0;
    shade = vec4(mix(colour.rgb * (1.0 - drawn), veil.rgb, veil.a), drawn * (1.0 - veil.a)) * light;
    spot = front ? mix(tile.xy, tile.zw, vec2(0.5 + corner.x, 0.5 - corner.y)) : tile.xy;
    gl_Position = project(at + posed(corner * size));
}
#else
uniform sampler2D atlas;

void main() {
#ifdef PLAIN
    pixel = vec4(shade.rgb, 1.0);
#else
    pixel = vec4(shade.rgb + texture(atlas, spot).rgb * shade.a, 1.0);
#endif
}
#endif
