#include "tests/render/Probes.h"
#include "viewport/render/ShaderChecker.h"

using namespace tarn;
using namespace tarn::test;

namespace {

std::string shipped(const std::string& name) {
    return std::string(TARN_SOURCE_DIR) + "/resources/templates/" + name + ".frag";
}

void addEffectRows() {
    const std::string red = entity("red");
    row("an effect draws each sprite", flat + layer(red, "effect='swap.frag'"),
        {{32, 24, "#00ff00"}, {32, 32, "#000000"}});
    row("what it draws is lit", flat + layer(red, "effect='swap.frag'"), {{32, 24, "#008000"}},
        "ambient='#808080'");
    row("a group's effect reaches its layers", flat + layer(layer(red), "kind='group' effect='swap.frag'"),
        {{32, 24, "#00ff00"}});
    row("it shows in reflections",
        flat + layer("", "kind='reflection' reflectivity='1'") + layer(red, "effect='swap.frag'"),
        {{32, 40, "#00ff00"}});
    row("a vertex shader places the sprite", flat + layer(red, "effect-vertex='below.vert'"),
        {{32, 24, "#000000"}, {32, 32, "#ff0000"}, {32, 47, "#ff0000"}});
    // The mask is full from x = -1 to 0.
    row("u_tex1 is the mask",
        flat + layer(entity("red", "scale='4 1 1'"),
                     "effect='masked.frag' mask='mask.png' origin='-1 -2' size='2 2'"),
        {{20, 24, "#ff0000"}, {40, 24, "#000000"}, {8, 24, "#000000"}});
    row("and full where there is none", flat + layer(red, "effect='masked.frag'"), {{32, 24, "#ff0000"}});
    row("each layer has its own uniforms",
        flat +
            layer("<uniform name='paint_color' value='0 0 1'/><uniform name='halves' value='1'/>" + red,
                  "effect='paint.frag'") +
            layer(entity("red", "position='1 0 0'"), "effect='paint.frag'"),
        {{32, 24, "#000080"}, {48, 24, "#ffff00"}});
    row("u_time", flat + layer(red, "effect='clock.frag'"), {{32, 24, "#000000"}, {32, 24, "#808080", 0.5}});
    row("a shader that does not compile is left out",
        flat + layer(red, "effect='broken.frag' composite='broken.frag'"), {{32, 24, "#ff0000"}});
    row("so is one that is missing", flat + layer(red, "effect='gone.frag' composite='gone.frag'"),
        {{32, 24, "#ff0000"}});
    row("the outline", flat + layer(entity("dot"), "effect='" + shipped("outline") + "'"),
        {{32, 24, "#ff0000"}, {27, 24, "#ffffff"}, {26, 24, "#000000"}, {32, 28, "#ffffff"}});
}

void addCompositeRows() {
    const std::string red = entity("red");
    row("a composite gets the whole layer", flat + layer(red, "composite='flip.frag'"),
        {{32, 24, "#ff0000"}, {32, 40, "#800000"}, {8, 40, "#000000"}});
    row("and leaves the layers under it alone",
        flat + layer(entity("red", "position='1 0 0'")) + layer(red, "composite='swap.frag'"),
        {{32, 24, "#00ff00"}, {48, 24, "#ff0000"}});
    row("a group's takes in its water",
        flat + layer(layer("", "kind='reflection' reflectivity='1'") + layer(red),
                     "kind='group' composite='swap.frag'"),
        {{32, 24, "#00ff00"}, {32, 40, "#00ff00"}});
    row("it joins by the layer's blend mode",
        flat + layer(red) + layer(red, "composite='swap.frag' blend='add'"), {{32, 24, "#ffff00"}});
    row("water's takes the reflection, with the reflectivity in u_color",
        flat + layer("", "kind='reflection' reflectivity='0.5' composite='swap.frag'") + layer(red),
        {{32, 24, "#ff0000"}, {32, 40, "#008000"}});
    const std::string grade = "composite='" + shipped("color-grade") + "'";
    row("layers that add and multiply show in a graded group",
        flat +
            layer(layer(red, "blend='add'") + layer(entity("red", "position='1 0 0'"), "blend='multiply'"),
                  "kind='group' composite='swap.frag'") +
            layer(layer(entity("red", "position='-1 0 0'"), "blend='add'"), "kind='group' " + grade),
        {{32, 24, "#00ff00"}, {48, 24, "#00ff00"}, {16, 24, "#ff0000"}});
    // The mask is full from x = -1 to 0, and the sprite stands at 0.9.
    row("water's may take what is reflected on dry ground",
        flat +
            layer("", "kind='reflection' reflectivity='1' composite='aside.frag' mask='mask.png' origin='-1 0' "
                      "size='2 2'") +
            layer(entity("red", "position='0.9 0 0' scale='0.15 1 1'")),
        {{20, 36, "#ff0000"}});
    row("water's mask is in u_color",
        flat +
            layer("", "kind='reflection' reflectivity='1' composite='swap.frag' mask='mask.png' origin='-1 0' "
                      "size='2 2'") +
            layer(red),
        {{28, 40, "#00ff00"}, {36, 40, "#000000"}});
    row("a layer's mask is mirrored with it in side-view water",
        flat + layer(red, "effect='masked.frag' mask='mask.png' origin='-1 -1' size='2 1'") +
            layer("", "kind='reflection' waterline='0' reflectivity='1'"),
        {{28, 40, "#ff0000"}, {36, 40, "#000000"}});
    // Red's grey is 0.299.
    row("the colour grade",
        flat + layer("<uniform name='saturation' value='0'/><uniform name='contrast' value='1'/><uniform "
                     "name='shadow_tint' value='1 1 1'/><uniform name='highlight_tint' value='1 1 1'/>" +
                         red,
                     "composite='" + shipped("color-grade") + "'"),
        {{32, 24, "#4c4c4c"}, {8, 8, "#000000"}});
}

} // namespace

class LayerShaderTest : public QObject {
    Q_OBJECT

    Studio studio_;
    TempFolder folder_;

private slots:
    void initTestCase() {
        Image mask({16, 16}, Color());
        Image dot({16, 16});
        for (int i = 0; i < 8 * 16; ++i) {
            mask.at({8 + i % 8, i / 8}) = {0, 0, 0};
            dot.at({4 + i % 8, 4 + i / 16}) = {255, 0, 0};
        }
        folder_.write("mask.png", mask);
        folder_.write("dot.png", dot);
        folder_.write("white.png", Image({16, 16}, Color()));
        folder_.write("red.edef", "<edef><mtree><sprite src='white.png' color='#ff0000'/></mtree></edef>");
        folder_.write("dot.edef", "<edef><mtree><sprite src='dot.png'/></mtree></edef>");
        folder_.write("swap.frag", "void main() { o_color = (u_color * texture(u_tex0, v_tex_coord)).grba; }");
        folder_.write(
            "aside.frag",
            "void main() { o_color = u_color * texture(u_tex0, v_tex_coord + vec2(26.0 / 64.0, 0.0)); }");
        folder_.write("masked.frag", "void main() { o_color = u_color * texture(u_tex1, v_mask_coord).r; }");
        folder_.write("clock.frag", "void main() { o_color = vec4(vec3(u_time), 1); }");
        folder_.write("paint.frag", "uniform vec3 paint_color = vec3(1, 1, 0);\nuniform bool halves;\nvoid "
                                    "main() { o_color = vec4(paint_color * (halves ? 0.5 : 1.0), 1); }");
        folder_.write("below.vert",
                      "void main() {\ngl_Position = u_cam.proj_orth * u_cam.view * u_model * vec4(a_position + "
                      "vec2(0, 1), 0, 1);\nv_tex_coord = u_uvwh.xy + u_uvwh.zw * a_tex_coord; }");
        // As a file from an engine has it: with a mark, a version, its own declarations and CRLF.
        folder_.write("flip.frag",
                      "\xef\xbb\xbf#version 330 core\r\n#extension GL_ARB_gpu_shader5 : enable\r\nin vec2 "
                      "v_tex_coord; /* \xc3\xa9 */\r\nuniform "
                      "sampler2D u_tex0, u_tex1;\r\nlayout(location = 0) out vec4 o_color;\r\n"
                      "void main() { o_color = texture(u_tex0, v_tex_coord) + 0.5 * texture(u_tex0, vec2(0, 1) "
                      "+ v_tex_coord * vec2(1, -1));; }");
        folder_.write("broken.frag",
                      "#version 330\nout vec4 o_color;\nvoid main() {\n    o_color = nonsense;\n}");
        folder_.write("empty.vert", "");
    }

    void draws_data() {
        addProbeColumns();
        addEffectRows();
        addCompositeRows();
    }

    void draws() { checkProbes(studio_, folder_); }

    void anEffectKeepsBatching() {
        const TestMap level(folder_, "<map>" + flat +
                                         layer(repeated(entity("red") + entity("dot"), 50),
                                               "effect='swap.frag' effect-vertex='below.vert'") +
                                         "</map>");
        QCOMPARE(studio_.stats(level.scene, side).drawCalls, 1);
    }

    void anErrorNamesItsFileAndLine() {
        const TestMap level(folder_, "<map>" + layer("", "effect='broken.frag' composite='swap.frag'") +
                                         layer("", "effect-vertex='empty.vert'") + "</map>");
        const Problems problems = ShaderChecker().problems(level.map, level.assets);
        QCOMPARE(problems.size(), 2U);
        QCOMPARE(problems[0].file, folder_.path("broken.frag"));
        QCOMPARE(problems[0].line, 4);
        QVERIFY2(problems[0].message.find("nonsense") != std::string::npos, problems[0].message.c_str());
        QCOMPARE(problems[1].file, folder_.path("empty.vert"));
        QVERIFY2(problems[1].message.ends_with("it has no main()"), problems[1].message.c_str());
    }

    void ownUniformsAreFound() {
        const Shader shader =
            parseShader("uniform float u_time;\nuniform float speed = -1.5f;\n/* uniform int gone; */ void "
                        "helper() { float x; }\n"
                        "uniform highp vec3 glow_color = vec3(0.5), wind; uniform mat4 other;");
        std::string found;
        for (const ShaderUniform& uniform : shader.uniforms) {
            found += fmt::format("{} {} {} {};", uniform.name, uniform.count,
                                 uniform.initial[uniform.count - 1], uniform.type == FieldType::Color);
        }
        QCOMPARE(found, std::string("speed 1 -1.5 false;glow_color 3 0.5 true;wind 3 0 false;"));
    }
};

QTEST_GUILESS_MAIN(LayerShaderTest)
#include "LayerShaderTest.moc"
