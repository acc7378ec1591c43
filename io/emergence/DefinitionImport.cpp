#include "io/emergence/Emergence.h"
#include "io/emergence/Materials.h"
#include "io/emergence/Names.h"
#include "io/native/ValueText.h"
#include "model/Text.h"

#include <fmt/core.h>
#include <glm/gtc/quaternion.hpp>

#include <algorithm>

namespace tarn::emergence {
namespace {

/// A <struct>, an <array> or a <property>, which may be absent.
struct Member {
    const Element* element = nullptr;

    static Member within(const Element& owner, std::string_view name) {
        return Member{owner.FirstChildElement("properties")}[name];
    }

    Member operator[](std::string_view name) const {
        const std::vector<Member> all = items();
        const auto found =
            std::ranges::find(all, name, [](const Member& item) { return textOf(*item.element, "name"); });
        return found == all.end() ? Member() : *found;
    }

    std::vector<Member> items() const {
        std::vector<Member> all;
        for (const Element* child = element ? element->FirstChildElement() : nullptr; child;
             child = child->NextSiblingElement()) {
            all.push_back({child});
        }
        return all;
    }

    std::string_view text() const { return element ? textOf(*element, "value") : ""; }
};

struct Pose {
    glm::quat turn{1, 0, 0, 0};
    vec3 position{0};
    float scale = 1;

    Pose operator*(const Pose& inner) const {
        return {turn * inner.turn, position + turn * inner.position * scale, scale * inner.scale};
    }
    Transform transform(vec3 stretch) const {
        return {position, rotationAngles(glm::mat3_cast(turn)), stretch * scale};
    }
};

bool isMeshClass(std::string_view name) {
    return name == "EGMeshComponent" || name == "EGSkelMeshComponent" || name == "EGStaticMeshComponent" ||
           name == "EGSkyboxMeshComponent";
}

/// The engine's nested components become a flat list of nodes, since children there do not inherit all scaling.
class ComponentReader {
public:
    ComponentReader(Reader& reader, const FileSource& source) : reader_(reader), source_(source) {}

    Definition read() {
        const Member entity = Member::within(reader_.root(), "EntDef");
        definition_.physics.type = PhysicsType::Disabled;
        raise(Flag::Unlit, !isSet(entity["m_bIsLit"], true));
        const vec3 size =
            numbers(entity["m_BaseBounds"]["Max"], vec3(0)) - numbers(entity["m_BaseBounds"]["Min"], vec3(0));
        if (std::max({size.x, size.y, size.z}) > 2) {
            definition_.tree.lighting = Lighting::Surface;
        }
        for (const char* name : {"m_Id", "m_EntityClassName"}) {
            if (!entity[name].text().empty()) {
                definition_.properties.push_back({.name = name, .value = std::string(entity[name].text())});
            }
        }
        readComponents(reader_.root(), {});
        Flags& flags = definition_.tree.flags;
        flags = flags.with(Flag::Transparent, flags.has(Flag::Transparent) && !flags.has(Flag::Reflective));
        forEachNode(definition_.tree.nodes,
                    [](Node& node) { // Two scales that are within the limit may multiply past it.
                        node.transform.scale =
                            glm::clamp(node.transform.scale, -limits::magnitude, limits::magnitude);
                    });
        return std::move(definition_);
    }

private:
    void refuse(Member member, std::string_view takes) {
        reader_.fail(
            fmt::format("{} takes {}, not \"{:.60}\"", textOf(*member.element, "name"), takes, member.text()),
            *member.element);
    }

    bool isSet(Member member, bool fallback = false) {
        const Result<std::string> value = parsePropertyValue(PropertyType::Bool, member.text(), {});
        if (!value && !member.text().empty()) {
            refuse(member, "true or false");
        }
        return value ? *value == "true" : fallback;
    }

    template <class Vector>
    Vector numbers(Member member, Vector value, std::string_view prefix = {}) {
        const std::string_view text = member.text();
        if (!text.empty() && !(text.starts_with(prefix) &&
                               parseFloats(text.substr(prefix.size()), {&value[0], Vector::length()}))) {
            refuse(member, fmt::format("{}{} numbers", prefix.empty() ? "" : std::string(prefix) + " and ",
                                       Vector::length()));
        }
        return value;
    }

    Pose poseOf(Member member) {
        constexpr std::string_view prefix = "RqTS1:";
        std::string text(member.text());
        std::ranges::replace(text, ',', ' ');
        std::array<float, 8> n{0, 0, 0, 1, 0, 0, 0, 1};
        if (!text.empty() && !(text.starts_with(prefix) && parseFloats(text.substr(prefix.size()), n))) {
            refuse(member, "RqTS1: and then a quaternion, a position and a scale");
        }
        return {glm::normalize(glm::quat(n[3], -n[0], -n[1], n[2])), rightHanded({n[4], n[5], n[6]}), n[7]};
    }

    void raise(Flag flag, bool isWanted) {
        definition_.tree.flags =
            definition_.tree.flags.with(flag, isWanted || definition_.tree.flags.has(flag));
    }

    void readComponents(const Element& parent, const Pose& parentPose) {
        for (const Element* element : childrenOf(parent, "component")) {
            const Member component = Member::within(*element, "ComponentDef");
            const Pose pose = parentPose * poseOf(component["m_BasePose"]);
            const std::string_view kind = textOf(*element, "class");
            if (kind == "EGPhysBodyComponent") {
                readBody(component, pose);
            } else if (isMeshClass(kind) && !isSet(component["m_bIsHidden"])) {
                readMesh(*element, component, pose);
            }
            readComponents(*element, pose);
        }
    }

    void readMesh(const Element& element, Member component, const Pose& pose) {
        const Path file = meshNamed(component["m_Mesh"]["Filename"].text(), reader_.file());
        if (file.empty()) {
            return;
        }
        const bool isMirror = isSet(component["m_bIsReflective"]);
        raise(Flag::Reflective, isMirror);
        raise(Flag::Transparent, isSet(component["m_bIsTransparent"]));
        raise(Flag::NoShadow, isFlame(file) || textOf(element, "class") == "EGSkyboxMeshComponent");
        const Transform transform = pose.transform(numbers(component["m_ScaleVector"], vec3(1)));
        const std::string id(textOf(element, "id"));
        for (Mesh& mesh : meshesOf(file, component["m_Materials"].items(), isMirror)) {
            const std::string wish = (id.empty() ? "mesh" : id) + (mesh.part.empty() ? "" : "-" + mesh.part);
            definition_.tree.nodes.push_back({unusedNodeName(definition_.tree, wish),
                                              std::move(mesh),
                                              transform,
                                              {},
                                              {element.GetLineNum()}});
        }
    }

    /// The whole model or, if its groups come out unlike, one mesh for each.
    std::vector<Mesh> meshesOf(const Path& file, const std::vector<Member>& replacements, bool isMirror) {
        const std::shared_ptr<const Model> model =
            replacements.empty() && !isMirror ? nullptr : source_.readModel(file).value_or(nullptr);
        if (!model || model->primitives.empty()) {
            return {{.src = file}};
        }
        std::vector<Mesh> meshes;
        for (const Primitive& group : model->primitives) {
            if (std::ranges::count(meshes, group.part, &Mesh::part) > 0) {
                continue;
            }
            Mesh& mesh = meshes.emplace_back(Mesh{.src = file, .part = group.part});
            for (const Member& replacement : replacements) {
                if (replacement["MeshGroupId"].text() == group.part) {
                    replaceMaterial(mesh, group.material, replacement["Material"]);
                }
            }
            // In Tarn only clear texels are glass.
            if (isMirror && isOpaque(mesh, group.material)) {
                mesh.color.a = 0;
            }
        }
        const auto isLikeFirst = [&](const Mesh& mesh) {
            return mesh.texture == meshes.front().texture && mesh.color == meshes.front().color;
        };
        if (std::ranges::all_of(meshes, isLikeFirst)) {
            meshes.resize(1);
            meshes.front().part.clear();
        }
        return meshes;
    }

    bool isOpaque(const Mesh& mesh, const Material& own) const {
        const ImagePtr image =
            mesh.texture.empty() ? own.texture : source_.readImage(mesh.texture).value_or(nullptr);
        return mesh.color.a == 255 && own.color.a == 1 && (!image || alphaModeOf(*image) == AlphaMode::Opaque);
    }

    void replaceMaterial(Mesh& mesh, const Material& own, Member material) {
        const vec4 argb = numbers(material["Diffuse"], vec4(255), "ARGB32:") / 255.0F;
        // A mesh's colour multiplies its model's.
        mesh.color = colorOf(vec4(argb[1], argb[2], argb[3], argb[0]) / glm::max(own.color, 1e-3F));
        const std::string_view name = material["Texture0"].text();
        if (isBlankTexture(name)) {
            mesh.texture = own.texture ? source_.locate(textureNamed(whiteTexture, reader_.file())) : Path();
            return;
        }
        mesh.texture = textureNamed(name, reader_.file());
        // The model has a stand-in for a flame that is lost, and reports it.
        if (isFlame(mesh.texture) && own.alpha == AlphaMode::Blend && source_.locate(mesh.texture).empty()) {
            mesh.texture = {};
        }
    }

    /// Its shapes are kept as data for the game.
    void readBody(Member component, const Pose& pose) {
        const Member flags = component["m_BodyFlags"];
        const bool isTrigger = isSet(flags["bIsTrigger"]);
        if (isSet(flags["bCollisionEnabled"], true) && !isTrigger) {
            definition_.physics.type =
                isSet(flags["bKinematicEnabled"]) ? PhysicsType::Static : PhysicsType::Normal;
        }
        const auto spelled = [](vec3 v) {
            return fmt::format("{} {} {}", formatNumber(v.x), formatNumber(v.y), formatNumber(v.z));
        };
        for (const Member& shape : component["m_Shapes"].items()) {
            const Transform place = (pose * poseOf(shape["Pose"])).transform(vec3(1));
            const std::string_view type = shape["Type"].text();
            Properties members{{.name = "Type", .value = std::string(type)},
                               {.name = "Position", .value = spelled(place.position)},
                               {.name = "Rotation", .value = spelled(place.rotation)}};
            for (const char* name :
                 type == "Box" ? std::vector{"XDim", "YDim", "ZDim"} : std::vector{"Radius", "Height"}) {
                members.push_back(numberProperty(name, numbers(shape[name], glm::vec1(0)).x * place.scale.x));
            }
            definition_.properties.push_back(
                {.name = fmt::format("{}{}", isTrigger ? "Trigger" : "Shape", ++shapes_),
                 .type = PropertyType::Class,
                 .members = std::move(members)});
        }
    }

    Reader& reader_;
    const FileSource& source_;
    Definition definition_;
    int shapes_ = 0;
};

} // namespace

std::string idOfDefinition(std::string_view text) {
    Reader reader{Path()};
    return reader.parse(text, "edef") ? std::string(Member::within(reader.root(), "EntDef")["m_Id"].text())
                                      : "";
}

Result<Definition> importDefinition(std::string_view text, const Path& file, const FileSource& source) {
    Reader reader(file);
    return reader.parse(text, "edef").and_then([&] {
        return reader.finish(ComponentReader(reader, source).read());
    });
}

} // namespace tarn::emergence
