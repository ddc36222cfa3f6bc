#include "content/assets/gltf_json.h"

#include "content/assets/gltf_extensions.h"
#include "content/assets/xml_json.h"

#include <fmt/format.h>

#include <cmath>
#include <cstring>

namespace totality {
namespace {

struct GlbChunks {
    std::string_view json;
    std::string_view binary;
};

GlbChunks split_glb(std::string_view bytes, const Asset& asset) {
    constexpr std::size_t file_header = 12;
    constexpr std::size_t chunk_header = 8;
    const auto slice = [&](std::size_t start, std::size_t length) {
        if (start > bytes.size() || length > bytes.size() - start) asset.reject("is cut short; export it again");
        return bytes.substr(start, length);
    };
    const auto number_at = [&](std::size_t start) {
        std::uint32_t number = 0;
        std::memcpy(&number, slice(start, sizeof number).data(), sizeof number);
        return number;
    };
    if (const std::uint32_t version = number_at(4); version == 1) asset.reject("is glTF 1.0; export it as glTF 2.0");
    const std::size_t total = slice(0, number_at(8)).size();
    GlbChunks chunks{slice(file_header + chunk_header, number_at(file_header))};
    const std::size_t second = file_header + chunk_header + chunks.json.size();
    if (second < total && slice(second + 4, 3) == "BIN")
        chunks.binary = slice(second + chunk_header, number_at(second));
    return chunks;
}

/// glTF allows an integer to be written as 1.0 or 1e2, but tinygltf treats such a value as missing.
void normalize_integers(nlohmann::json& value) {
    if (value.is_number_float()) {
        const auto number = value.get<double>();
        if (!std::signbit(number) && number < 1e9 && number == std::floor(number)) value = static_cast<int>(number);
    }
    if (value.is_structured())
        for (nlohmann::json& inner : value) normalize_integers(inner);
}

std::string text_in(const nlohmann::json& value) {
    return value.is_string() ? value.get<std::string>() : value.is_null() ? "" : value.dump();
}

void check_version(const nlohmann::json& json, const Asset& asset) {
    const std::string version = text_in(json_member(json_member(json, "asset"), "version"));
    const std::string min_version = text_in(json_member(json_member(json, "asset"), "minVersion"));
    if (version.empty()) asset.reject("is JSON, but gives no glTF version; export it as .glb or .gltf");
    if (!version.starts_with("2.")) asset.reject(fmt::format("is glTF {}; export it as glTF 2.0", quote(version)));
    if (min_version > "2.0") asset.reject(fmt::format("needs glTF {}; export it as glTF 2.0", quote(min_version)));
}

/// A JSON member that affects geometry or colour. tinygltf silently ignores one of the wrong type.
struct NumericMember {
    std::string_view owner; ///< the key of the containing object, or of the list that holds that object
    std::string_view key;
    std::size_t count; ///< the length of the list, or one of the three constants below
};
constexpr std::size_t an_index = 100;
constexpr std::size_t any_number = 101;
constexpr std::size_t any_count = 102;

constexpr auto numeric_members = std::to_array<NumericMember>({
    {"nodes", "matrix", 16},
    {"nodes", "translation", 3},
    {"nodes", "rotation", 4},
    {"nodes", "scale", 3},
    {"nodes", "weights", any_count},
    {"nodes", "children", any_count},
    {"nodes", "mesh", an_index},
    {"nodes", "skin", an_index},
    {"meshes", "weights", any_count},
    {"primitives", "indices", an_index},
    {"primitives", "material", an_index},
    {"primitives", "mode", an_index},
    {"attributes", "POSITION", an_index},
    {"attributes", "COLOR_0", an_index},
    {"attributes", "TEXCOORD_0", an_index},
    {"accessors", "byteOffset", an_index},
    {"bufferViews", "byteOffset", an_index},
    {"bufferViews", "byteStride", an_index},
    {"materials", "emissiveFactor", 3},
    {"materials", "alphaCutoff", any_number},
    {"pbrMetallicRoughness", "baseColorFactor", 4},
    {"baseColorTexture", "index", an_index},
    {"emissiveTexture", "index", an_index},
    {"KHR_materials_pbrSpecularGlossiness", "diffuseFactor", 4},
    {"KHR_materials_emissive_strength", "emissiveStrength", any_number},
    {"KHR_texture_transform", "offset", 2},
    {"KHR_texture_transform", "scale", 2},
    {"KHR_texture_transform", "rotation", any_number},
});

/// Describes the expected type, or returns an empty string if the value has it.
std::string expected_form(const nlohmann::json& value, std::size_t count) {
    if (count == an_index) return value.is_number_integer() && value >= 0 ? "" : "a whole number from 0";
    if (count == any_number) return value.is_number() ? "" : "a number";
    const bool numeric = value.is_array() && std::all_of(value.begin(), value.end(), [](const nlohmann::json& element) {
                             return element.is_number();
                         });
    if (count == any_count) return numeric ? "" : "a list of numbers";
    return numeric && value.size() == count ? "" : fmt::format("a list of {} numbers", count);
}

void warn_of_malformed_members(const nlohmann::json& value, std::string_view owner, const std::string& path,
                               const Asset& asset) {
    for (std::size_t i = 0; value.is_array() && i < value.size(); ++i)
        if (value[i].is_object()) warn_of_malformed_members(value[i], owner, fmt::format("{}[{}]", path, i), asset);
    if (!value.is_object()) return;
    for (const auto& [holder, key, count] : numeric_members) {
        const auto member = holder == owner ? value.find(std::string{key}) : value.end();
        if (const std::string form = member == value.end() ? "" : expected_form(*member, count); !form.empty())
            asset.warn(fmt::format("is damaged: {}.{} is {}, and should be {}; export it again", path, key,
                                   quote(member->dump()), form));
    }
    for (auto member = value.begin(); member != value.end(); ++member)
        if (const std::string& key = member.key(); member->is_structured() && key != "extras" && key.size() < 64)
            warn_of_malformed_members(*member, key, path.empty() ? key : fmt::format("{}.{}", path, key), asset);
}

} // namespace

const nlohmann::json& json_member(const nlohmann::json& object, const char* key) {
    static const nlohmann::json absent;
    const auto found = object.find(key);
    return found == object.end() ? absent : *found;
}

int json_index(const nlohmann::json& object, const char* key) {
    const nlohmann::json& value = json_member(object, key);
    return value.is_number_integer() && value >= 0 && value < 1000000000 ? value.get<int>() : -1;
}

GltfContainer read_gltf_container(const Asset& asset) {
    constexpr std::size_t max_listed_numbers = 2000000;
    const std::string bytes = asset.bytes();
    const bool binary = bytes.starts_with("glTF");
    if (!binary && first_significant_char(bytes) != '{') asset.reject("is not glTF 2.0; export it as .glb or .gltf");
    const GlbChunks chunks = binary ? split_glb(bytes, asset) : GlbChunks{bytes};
    pugi::xml_document bounded; // the JSON library sets no limit on depth or size
    read_json(chunks.json, bounded, asset, max_listed_numbers);

    GltfContainer container{nlohmann::json::parse(chunks.json), std::string{chunks.binary}};
    check_version(container.json, asset);
    for (const nlohmann::json& name : json_member(container.json, "extensionsRequired"))
        if (support_for(text_in(name)) == ExtensionSupport::unknown) asset.reject(unsupported_extension(text_in(name)));
    normalize_integers(container.json);
    warn_of_malformed_members(container.json, "", "", asset);
    return container;
}

} // namespace totality
