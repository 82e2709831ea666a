// Fills whatever the shapes left empty with sky, and below the horizon with water.
between vec3 ray;
between vec2 screen;

#ifdef VERTEX
layout(location = 0) in vec2 corner;

void main() {
    vec2 across = (corner * 2.0 - 1.0 - shift) / zoom;
    ray = ahead + right * across.x + up * across.y;
    screen = corner;
    gl_Position = vec4(corner * 2.0 - 1.0, 1.0, 1.0);
}
#else
uniform sampler2D reflection;
uniform vec3 water;
uniform float stars;

float chance(vec2 cell) {
    vec3 mixed = fract(cell.xyx * vec3(0.1031, 0.1173, 0.0973));
    mixed += dot(mixed, mixed.yzx + 31.7);
    return fract((mixed.x + mixed.y) * mixed.z);
}

float noise(vec2 point) {
    vec2 cell = floor(point), part = smoothstep(0.0, 1.0, fract(point));
    return mix(mix(chance(cell), chance(cell + vec2(1, 0)), part.x),
               mix(chance(cell + vec2(0, 1)), chance(cell + vec2(1, 1)), part.x), part.y);
}

float patches(vec2 point) {
    return 0.55 * noise(point) + 0.3 * noise(point * 2.3 + 7.0) + 0.15 * noise(point * 5.9);
}

// Stars all round, a band of nebula, and the Earth to the left of the stage.
vec3 orbit(vec3 way) {
    const vec3 EARTH = normalize(vec3(-0.56, -0.15, -1.0)), AIR = vec3(0.35, 0.65, 1.0);
    vec3 side = normalize(cross(EARTH, vec3(0, 1, 0)));
    vec2 disc = vec2(dot(way, side), dot(way, cross(side, EARTH))) / 0.215;
    float radius = dot(way, EARTH) > 0.0 ? length(disc) : 9.0;
    if (radius < 1.0) {
        float bulge = sqrt(1.0 - radius * radius), land = patches(disc / (1.0 + bulge) * 6.0 + 3.0);
        vec3 ground = mix(vec3(0.25, 0.58, 0.3), vec3(0.8, 0.7, 0.42), smoothstep(0.58, 0.72, land));
        ground = mix(vec3(0.07, 0.3, 0.68), ground, smoothstep(0.52, 0.54, land));
        ground = mix(ground, vec3(1.0), smoothstep(0.52, 0.78, patches(disc / (1.0 + bulge) * vec2(7, 15) + 20.0)));
        ground *= 0.25 + 0.85 * smoothstep(-0.3, 0.7, dot(vec3(disc, bulge), vec3(-0.4, 0.6, 0.7)));
        return mix(ground, AIR, pow(1.0 - bulge, 2.5));
    }
    vec2 dome = way.xz / (1.0 + abs(way.y)), cell = dome * 150.0;
    float band = 1.0 - smoothstep(0.0, 0.7, abs(way.y - 0.15 + 0.25 * way.x));
    vec3 colour = mix(top, middle, band) + horizon * band * smoothstep(0.4, 0.95, patches(dome * 5.0 + way.y * vec2(2.0, 5.0)));
    float star = max(0.0, chance(floor(cell)) - 0.9) * 12.0 * (1.0 - smoothstep(0.0, 0.2, length(fract(cell) - 0.5)));
    return mix(colour + stars * star, AIR, exp((1.0 - radius) * 28.0));
}

void main() {
    vec3 way = normalize(ray);
    bool wet = way.y < 0.0 && level > -1e3;
    // One pattern makes both the ripples below and the streaks of cloud above.
    vec2 spot = wet ? (eye.xz + way.xz * (level - eye.y) / way.y) * vec2(0.8, 1.9)
                    : way.xz / (abs(way.y) + 0.09) * vec2(0.7, 2.1);
    float pattern = 0.65 * noise(spot) + 0.35 * noise(spot * 2.7);
    vec3 colour;
    if (wet) {
        float ripple = (pattern - 0.5) * smoothstep(0.0, 0.05, -way.y);
        vec4 mirrored = texture(reflection, screen + ripple * vec2(0.016, 0.022));
        colour = sky(vec3(way.x, -way.y + ripple * 0.22, way.z)) * (1.0 - mirrored.a) + mirrored.rgb;
        colour = mix(water, colour, 0.3 + 0.62 * pow(1.0 + way.y, 7.0) + ripple * 0.3);
    } else if (space > 0.5) {
        colour = orbit(way);
    } else {
        float cloud = smoothstep(0.52, 0.85, pattern) * smoothstep(0.02, 0.1, way.y) * (1.0 - smoothstep(0.1, 0.6, way.y));
        colour = mix(sky(way), mix(horizon, middle, 0.3), cloud * 0.55);
        vec2 dome = way.xz / (1.0 + abs(way.y)) * 130.0;
        float star = step(0.975, chance(floor(dome))) * (1.0 - smoothstep(0.0, 0.2, length(fract(dome) - 0.5)));
        colour += stars * star * smoothstep(0.25, 0.55, way.y);
    }
    pixel = vec4(colour + (chance(gl_FragCoord.xy) - 0.5) / 255.0, 1.0);
}
#endif
