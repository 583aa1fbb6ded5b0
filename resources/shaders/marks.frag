#version 150 core

// Cuts a rod, a stroke or an arrow head out of its quad, with soft edges, and lights it as the round thing it is.
// That is as smooth as multisampling at a third of its cost on a software renderer.

in vec4 shape;  // pixels along the mark, pixels across it, its length, its kind (0 rod, 1 flat, 2 face)
in vec4 ends;   // radius in pixels at each end, depth at each end
in vec4 light;  // the mark's direction on the picture, depth gained by a pixel of bulge, how much it is lit
in vec4 color;

out vec4 fragment;

const vec3 lamp = vec3(-0.342, -0.733, 0.587);
const vec3 halfway = vec3(-0.192, -0.411, 0.891);

void main() {
    float part = clamp(shape.x / max(shape.z, 1e-3), 0.0, 1.0);
    float radius = mix(ends.x, ends.y, part);
    vec2 offset = vec2(shape.x - part * shape.z, shape.y);
    float cover = shape.w > 1.5 ? 1.0 : clamp(radius - length(offset) + 0.5, 0.0, 1.0);
    if (cover * color.a < 0.02) {
        discard;
    }

    vec2 tilt = offset / max(radius, 0.5);
    float bulge = sqrt(max(0.0, 1.0 - dot(tilt, tilt)));
    vec3 normal = vec3(tilt.x * light.xy + tilt.y * vec2(-light.y, light.x), bulge);
    float gloss = max(dot(normal, halfway), 0.0);
    gloss *= gloss;
    gloss *= gloss;
    gloss *= gloss;
    vec3 lit = color.rgb * (0.62 + 0.46 * max(dot(normal, lamp), 0.0)) + 0.28 * gloss * gloss;
    fragment = vec4(mix(color.rgb, lit, light.w), color.a * cover);

    // A little nearer than its surface, so that an edge wins over the face that it lies on.
    gl_FragDepth = shape.w > 1.5 ? gl_FragCoord.z : mix(ends.z, ends.w, part) - light.z * (bulge * radius + 1.5);
}
