#version 150 core

// Marks arrive as quads that are already in device coordinates; see ui/views/renderer_3d.cpp.
in vec3 position;
in vec4 vertexShape;
in vec4 vertexEnds;
in vec4 vertexLight;
in vec4 vertexColor;

out vec4 shape;
out vec4 ends;
out vec4 light;
out vec4 color;

void main() {
    shape = vertexShape;
    ends = vertexEnds;
    light = vertexLight;
    color = vertexColor;
    gl_Position = vec4(position, 1.0);
}
