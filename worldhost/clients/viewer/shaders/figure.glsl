// One outfit of stage/figures.py, posed once for each person who wears it.
between vec3 shade;

#ifdef VERTEX
layout(location = 0) in vec3 corner;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec4 at;      // the part's, and its tilt
layout(location = 3) in vec4 size;    // and its limb
layout(location = 4) in vec4 colour;  // and its dye
layout(location = 5) in vec3 pivot;
layout(location = 6) in vec4 place;   // the person's feet, and their yaw
layout(location = 7) in vec4 cloak;   // and how large the figure is
layout(location = 8) in vec3 own;
layout(location = 9) in vec4 trunk;   // hop, lean, sway, spin
layout(location = 10) in vec4 rest;   // nod, tilt, stride, twist
layout(location = 11) in vec4 arms;   // the left one's out and fore, then the right one's

// Sideways, forwards, and then about the upright axis.
vec3 turned(vec3 v, vec3 degrees) {
    vec3 angles = radians(degrees);
    v.xy = spin(v.xy, angles.x);
    v.yz = spin(v.yz, angles.y);
    v.zx = spin(v.zx, angles.z);
    return v;
}

void main() {
    int limb = int(size.w + 0.5), dye = int(colour.a + 0.5);
    float side = sign(at.x), moves = limb == 4 ? 0.0 : 1.0;
    vec2 arm = side > 0.0 ? arms.xy : arms.zw;
    vec3 joint = limb == 1 ? rest.yxw
        : limb == 2 ? vec3(side * arm.x, -arm.y, 0.0)
        : vec3(0.0, limb == 3 ? side * rest.z : 0.0, 0.0);
    vec3 whole = trunk.zyw * moves + vec3(0.0, 0.0, place.w + 180.0);

    vec3 point = corner * size.xyz, facing = normal / size.xyz;
    point.xy = spin(point.xy, radians(at.w));
    facing.xy = spin(facing.xy, radians(at.w));
    point = turned(pivot + turned(at.xyz + point - pivot, joint), whole);
    point = (point + vec3(0.0, trunk.x * moves, 0.0)) * cloak.a + place.xyz;
    facing = normalize(turned(turned(facing, joint), whole));

    // The light comes from the viewer's side, so that a mask can be told in any scene.
    vec3 light = vec3(0.5) + 0.42 * max(dot(facing, normalize(0.7 * up - 0.4 * right - ahead)), 0.0)
        + 0.22 * horizon * (0.5 + 0.5 * facing.y);
    vec3 dyed = dye == 1 ? cloak.rgb : dye == 2 ? own : colour.rgb;
    shade = dye == 3 ? dyed : dyed * light;
    gl_Position = project(point);
}
#else
void main() {
    pixel = vec4(shade, 1.0);
}
#endif
