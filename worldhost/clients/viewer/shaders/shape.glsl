between vec3 shade;
between float dry;  // height above the water, for WebGL, which has no clip distances

#ifdef VERTEX
layout(location = 0) in vec3 corner;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec3 at;
layout(location = 3) in vec3 size;
layout(location = 4) in vec4 colour;  // and whether it glows
layout(location = 5) in vec3 pose;    // tilt, turn, and whether it is an arch
uniform float mirrored;

vec3 posed(vec3 v) {
    v.xy = spin(v.xy, pose.x);
    v.zx = spin(v.zx, pose.y);
    return v;
}

void main() {
    vec3 local = corner * size;
    if (pose.z > 0.5 && corner.y > -0.25) {
        float rise = min(size.x / 2.0, size.y);
        local.y = size.y / 2.0 - rise + corner.y * 2.0 * rise;
    }
    vec3 point = at + posed(local);
    vec3 facing = normalize(posed(normal / max(size, 1e-4)));

    vec3 light = vec3(0.34) + 0.3 * mix(middle, vec3(1.0), 0.3) * (0.6 + 0.4 * facing.y)
        + 0.5 * horizon * max(dot(facing, vec3(-0.8, 0.45, 0.4)), 0.0)
        + 0.2 * horizon * max(dot(facing, vec3(0.7, 0.2, -0.68)), 0.0);
    light = mix(light, vec3(0.5, 0.53, 0.66) + vec3(0.6, 0.55, 0.42) * max(dot(facing, vec3(-0.7, 0.5, 0.5)), 0.0), space);
    light *= 0.93 + 0.14 * corner.y;
    float haze = (1.0 - space) * (1.0 - exp(-distance(point, eye) / 420.0));
    shade = mix(mix(colour.rgb * light, mix(middle, horizon, 0.25), haze), colour.rgb, colour.a);

    dry = point.y - level;
#ifndef GL_ES
    gl_ClipDistance[0] = dry;
#endif
    point.y = mix(point.y, 2.0 * level - point.y, mirrored);
    gl_Position = project(point);
}
#else
void main() {
#ifdef GL_ES
    if (dry < 0.0) discard;
#endif
    pixel = vec4(shade, 1.0);
}
#endif
