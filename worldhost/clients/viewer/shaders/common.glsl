uniform vec3 eye, right, up, ahead;
uniform vec2 zoom, shift;
uniform vec3 top, middle, horizon;
uniform float level;  // of the water
uniform float space;  // 1 where there is no air

#ifdef VERTEX
#define between out
#else
#define between in
out vec4 pixel;
#endif

const float NEAR = 0.3, FAR = 900.0;

vec4 project(vec3 point) {
    vec3 way = point - eye;
    float depth = dot(way, ahead);
    vec2 across = vec2(dot(way, right), dot(way, up)) * zoom + shift * depth;
    return vec4(across, (depth * (FAR + NEAR) - 2.0 * FAR * NEAR) / (FAR - NEAR), depth);
}

vec2 spin(vec2 point, float angle) {
    return vec2(point.x * cos(angle) - point.y * sin(angle), point.x * sin(angle) + point.y * cos(angle));
}

// The sky's colour in a direction. It is brightest behind the stage, where the sun has set.
vec3 sky(vec3 way) {
    float height = max(way.y, 0.0) + 0.07 * (1.0 + way.z);
    return mix(mix(horizon, middle, smoothstep(-0.04, 0.27, height)), top, smoothstep(0.17, 0.62, height));
}
