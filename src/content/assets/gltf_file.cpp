#include "content/assets/gltf_file.h"

#include "content/assets/gltf_extensions.h"

#include <fmt/format.h>

#include <charconv>
#include <cstring>
#include <limits>

namespace totality {
namespace {

/// Empty if there is no URI.
std::string uri_of(const nlohmann::json& holder) {
    const nlohmann::json& uri = json_member(holder, "uri");
    return uri.is_string() ? uri.get<std::string>() : "";
}

/// A + is left unchanged, and so is a % that does not begin an escape.
std::string percent_decoded(std::string_view uri) {
    std::string path;
    for (std::size_t i = 0; i < uri.size(); ++i) {
        unsigned char byte = 0;
        const char* digits = uri.data() + i + 1;
        const bool escaped =
            uri[i] == '%' && i + 2 < uri.size() && std::from_chars(digits, digits + 2, byte, 16).ptr == digits + 2;
        path += escaped ? static_cast<char>(byte) : uri[i];
        if (escaped) i += 2;
    }
    return path;
}

const nlohmann::json& entry_of(const nlohmann::json& json, const char* list, int index, const char* what,
                               const Asset& asset) {
    const nlohmann::json& entries = json_member(json, list);
    if (!entries.is_array() || static_cast<std::size_t>(index) >= entries.size())
        asset.reject(fmt::format("has no {} {}; export it again", what, index));
    return entries[static_cast<std::size_t>(index)];
}

const nlohmann::json& draco_of(const nlohmann::json& primitive) {
    return json_member(json_member(primitive, "extensions"), "KHR_draco_mesh_compression");
}

/// Draco decodes to an indexed list of triangles, whatever the primitive says.
void index_draco_triangles(nlohmann::json& json) {
    if (!json_member(json, "meshes").is_array() || !json_member(json, "accessors").is_array()) return;
    for (nlohmann::json& mesh : json["meshes"]) {
        if (!json_member(mesh, "primitives").is_array()) continue;
        for (nlohmann::json& primitive : mesh["primitives"]) {
            if (!draco_of(primitive).is_object()) continue;
            if (json_index(primitive, "mode") == TINYGLTF_MODE_TRIANGLE_STRIP)
                primitive["mode"] = TINYGLTF_MODE_TRIANGLES;
            if (primitive.contains("indices")) continue;
            primitive["indices"] = json["accessors"].size();
            json["accessors"].push_back(
                {{"componentType", TINYGLTF_COMPONENT_TYPE_UNSIGNED_INT}, {"count", 3}, {"type", "SCALAR"}});
        }
    }
}

/// tinygltf refuses indices that have no buffer view, as Draco's have not. These are never read from the one given.
void give_draco_indices_a_view(nlohmann::json& json) {
    for (const nlohmann::json& mesh : json_member(json, "meshes"))
        for (const nlohmann::json& primitive : json_member(mesh, "primitives"))
            if (const auto index = static_cast<std::size_t>(json_index(primitive, "indices"));
                draco_of(primitive).is_object() && json_member(json, "accessors").is_array() &&
                index < json["accessors"].size() && json["accessors"][index].is_object())
                json["accessors"][index]["bufferView"] = json_index(draco_of(primitive), "bufferView");
}

/// The value that stands for 1 in a normalised accessor.
float unit_of(int component_type) {
    switch (component_type) {
        case TINYGLTF_COMPONENT_TYPE_BYTE: return 127;
        case TINYGLTF_COMPONENT_TYPE_UNSIGNED_BYTE: return 255;
        case TINYGLTF_COMPONENT_TYPE_SHORT: return 32767;
        case TINYGLTF_COMPONENT_TYPE_UNSIGNED_SHORT: return 65535;
        default: return 1;
    }
}

template <class Number> float component_at(const char* bytes, bool normalized) {
    Number number{};
    std::memcpy(&number, bytes, sizeof number);
    const auto value = static_cast<float>(number);
    return normalized ? std::max(value / static_cast<float>(std::numeric_limits<Number>::max()), -1.0F) : value;
}

} // namespace

GltfFile::GltfFile(const Asset& asset) : asset_(asset), container_(read_gltf_container(asset)) {
    const nlohmann::json& json = container_.json;
    for (const char* list : {"buffers", "images"})
        for (const nlohmann::json& holder : json_member(json, list))
            if (const std::string uri = uri_of(holder); !uri.starts_with("data:"))
                asset.require_in_mod(percent_decoded(uri));
    for (const nlohmann::json& buffer : json_member(json, "buffers"))
        if (json_member(buffer, "byteLength") == 0) reject("is damaged: a buffer is empty; export it again");

    index_draco_triangles(container_.json);
    // Pass tinygltf only the parts that affect geometry or colour, so that nothing else can make it fail.
    nlohmann::json drawn{{"asset", {{"version", "2.0"}}}};
    for (const char* key : {"accessors", "bufferViews", "materials", "meshes", "nodes", "samplers", "scene", "scenes",
                            "skins", "textures"})
        if (json.contains(key)) drawn[key] = json[key];
    give_draco_indices_a_view(drawn);
    const std::string text = drawn.dump();
    std::string error;
    std::string warning;
    if (tinygltf::TinyGLTF{}.LoadASCIIFromString(&model_, &error, &warning, text.data(),
                                                 static_cast<unsigned>(text.size()), "")) {
        decode_draco_primitives();
        return;
    }
    if (error.empty()) error = "a skin has no list of joints"; // the only failure that tinygltf does not explain
    // Only the last line is the fatal error. Earlier lines are errors that tinygltf recovered from.
    error.erase(error.find_last_not_of('\n') + 1);
    reject(fmt::format("is not valid glTF 2.0; export it again ({:?})", error.substr(error.rfind('\n') + 1, 120)));
}

void GltfFile::count_decoded(std::size_t bytes) {
    constexpr std::size_t max_decoded_bytes = 256 * mebibyte;
    decoded_bytes_ += bytes;
    if (decoded_bytes_ > max_decoded_bytes)
        reject(
            fmt::format("has more than {} MiB of meshes once decompressed; simplify it", max_decoded_bytes / mebibyte));
}

void GltfFile::decode_draco_primitives() {
    for (const nlohmann::json& mesh : json_member(container_.json, "meshes")) {
        for (const nlohmann::json& primitive : json_member(mesh, "primitives")) {
            const nlohmann::json& draco = draco_of(primitive);
            if (!draco.is_object()) continue;
            DracoMesh decoded = decode_draco(view_bytes(json_index(draco, "bufferView")), asset_);
            const auto keep = [&](int accessor, DecodedAttribute& attribute) {
                count_decoded(attribute.values.size() * sizeof(float) + sizeof attribute);
                if (accessor >= 0) decoded_[accessor] = attribute;
            };
            keep(json_index(primitive, "indices"), decoded.indices);
            const nlohmann::json& ids = json_member(draco, "attributes");
            for (auto id = ids.begin(); ids.is_object() && id != ids.end(); ++id)
                keep(json_index(json_member(primitive, "attributes"), id.key().c_str()),
                     decoded.attributes[json_index(ids, id.key().c_str())]);
        }
    }
}

void GltfFile::warn_of_ignored(const tinygltf::ExtensionMap& extensions, const std::string& owner) const {
    for (const auto& [name, value] : extensions)
        if (const ExtensionSupport support = support_for(name);
            support == ExtensionSupport::ignored || support == ExtensionSupport::unknown)
            warn(fmt::format("{} uses the extension {}, which is not supported, and is drawn without it", owner,
                             quote(name)));
}

std::string GltfFile::uri_bytes(const std::string& uri, const std::string& owner) const {
    if (!uri.starts_with("data:")) return asset_.open_relative(percent_decoded(uri)).bytes();
    // tinygltf decodes only a few media types, and the type does not affect the data.
    const std::size_t payload = uri.find(";base64,");
    std::vector<unsigned char> bytes;
    std::string type;
    if (payload == std::string::npos ||
        !tinygltf::DecodeDataURI(&bytes, type, "data:application/octet-stream" + uri.substr(payload), 0, false))
        reject(fmt::format("is damaged: the data of {} is not Base64; export it again", owner));
    return {bytes.begin(), bytes.end()};
}

std::string_view GltfFile::buffer_bytes(int index) {
    if (const auto known = buffers_.find(index); known != buffers_.end()) return known->second;
    const nlohmann::json& buffer = entry_of(container_.json, "buffers", index, "buffer", asset_);
    const std::string uri = uri_of(buffer);
    const std::string label =
        gltf_label("buffer", index, uri.starts_with("data:") ? std::string{} : percent_decoded(uri));
    std::string bytes = uri.empty() ? std::exchange(container_.binary_chunk, {}) : uri_bytes(uri, label);
    if (bytes.empty()) reject(fmt::format("is damaged: {} has no data; export it again", label));
    if (const nlohmann::json& length = json_member(buffer, "byteLength"); length.is_number() && length > bytes.size())
        reject(fmt::format("{} is cut short or damaged: it has {} bytes of {}; export it again", label, bytes.size(),
                           length.dump()));
    return buffers_[index] = std::move(bytes);
}

std::string_view GltfFile::view_bytes(int index) {
    const tinygltf::BufferView& view = checked_at(model_.bufferViews, index, "buffer view");
    for (const char* name : {"EXT_meshopt_compression", "KHR_meshopt_compression"}) {
        if (view.extensions.empty() || !view.extensions.contains(name)) continue;
        if (const auto known = decompressed_views_.find(index); known != decompressed_views_.end())
            return known->second;
        const nlohmann::json& settings = json_member(
            json_member(entry_of(container_.json, "bufferViews", index, "buffer view", asset_), "extensions"), name);
        std::string bytes = decode_meshopt(settings, buffer_bytes(json_index(settings, "buffer")), asset_);
        count_decoded(bytes.size());
        return decompressed_views_[index] = std::move(bytes);
    }
    const std::string_view data = buffer_bytes(view.buffer);
    if (view.byteOffset > data.size() || view.byteLength > data.size() - view.byteOffset)
        reject(fmt::format("has a buffer view, {}, that runs past its buffer; export it again", index));
    return data.substr(view.byteOffset, view.byteLength);
}

std::string GltfFile::image_bytes(int image) {
    const nlohmann::json& holder = entry_of(container_.json, "images", image, "image", asset_);
    if (const nlohmann::json& view = json_member(holder, "bufferView"); view.is_number_integer())
        return std::string{view_bytes(view.get<int>())};
    if (uri_of(holder).empty()) reject(fmt::format("is damaged: image {} has no data; export it again", image));
    return uri_bytes(uri_of(holder), image_name(image));
}

std::string GltfFile::image_name(int image) const {
    const std::string uri = uri_of(entry_of(container_.json, "images", image, "image", asset_));
    return gltf_label("image", image, uri.starts_with("data:") ? std::string{} : percent_decoded(uri));
}

GltfElement GltfFile::read_element(int accessor, const Layout& layout, std::size_t position) {
    const std::string_view bytes = view_bytes(layout.view);
    const std::size_t width = std::max(tinygltf::GetComponentSizeInBytes(layout.component_type), 1);
    const std::uint64_t stride = std::max(model_.bufferViews[layout.view].byteStride, width * layout.components);
    if (position > bytes.size() || layout.offset > bytes.size() ||
        layout.offset + position * stride + width * layout.components > bytes.size())
        reject(fmt::format("has an accessor, {}, that runs past its buffer view; export it again", accessor));
    GltfElement numbers{};
    for (std::size_t i = 0; i < layout.components; ++i) {
        const char* at = &bytes[layout.offset + position * stride + i * width];
        const bool unit = layout.normalized;
        switch (layout.component_type) {
            case TINYGLTF_COMPONENT_TYPE_BYTE: numbers[i] = component_at<std::int8_t>(at, unit); break;
            case TINYGLTF_COMPONENT_TYPE_UNSIGNED_BYTE: numbers[i] = component_at<std::uint8_t>(at, unit); break;
            case TINYGLTF_COMPONENT_TYPE_SHORT: numbers[i] = component_at<std::int16_t>(at, unit); break;
            case TINYGLTF_COMPONENT_TYPE_UNSIGNED_SHORT: numbers[i] = component_at<std::uint16_t>(at, unit); break;
            case TINYGLTF_COMPONENT_TYPE_UNSIGNED_INT: numbers[i] = component_at<std::uint32_t>(at, unit); break;
            case TINYGLTF_COMPONENT_TYPE_FLOAT: numbers[i] = component_at<float>(at, false); break;
            default:
                reject(
                    fmt::format("has an accessor, {}, of component type {}, which glTF does not have; export it again",
                                accessor, layout.component_type));
        }
    }
    return numbers;
}

const std::map<std::size_t, std::size_t>& GltfFile::sparse_indices(int accessor) {
    constexpr std::size_t max_sparse_values = 1000000;
    if (const auto known = sparse_indices_.find(accessor); known != sparse_indices_.end()) return known->second;
    const auto& sparse = model_.accessors[accessor].sparse;
    const Layout indices{sparse.indices.bufferView, static_cast<std::size_t>(sparse.indices.byteOffset),
                         sparse.indices.componentType};
    std::map<std::size_t, std::size_t> value_indices;
    for (int i = 0; i < sparse.count; ++i) {
        if (++sparse_values_ > max_sparse_values)
            reject(fmt::format("has more than {} sparse values; simplify it", max_sparse_values));
        const std::size_t position = index_from(read_element(accessor, indices, i).front());
        if (position >= model_.accessors[accessor].count)
            reject(fmt::format("has an accessor, {}, with a sparse index past its end; export it again", accessor));
        value_indices[position] = i;
    }
    return sparse_indices_[accessor] = std::move(value_indices);
}

std::size_t GltfFile::element_count(int accessor) const {
    const tinygltf::Accessor& source = checked_at(model_.accessors, accessor, "accessor");
    if (const auto decoded = decoded_.find(accessor); decoded != decoded_.end()) return decoded->second.size();
    if (source.bufferView >= 0 || source.sparse.isSparse) return source.count;
    reject(fmt::format("has an accessor, {}, with no data; export it again", accessor));
}

GltfElement GltfFile::element(int accessor, std::size_t position) {
    const tinygltf::Accessor& source = checked_at(model_.accessors, accessor, "accessor");
    const auto decoded = decoded_.find(accessor);
    if (position >= (decoded == decoded_.end() ? source.count : decoded->second.size()))
        reject(fmt::format("has an accessor, {}, with too few elements; export it again", accessor));
    if (decoded != decoded_.end()) {
        const auto& [components, values] = decoded->second;
        GltfElement numbers{};
        for (std::size_t i = 0; i < components; ++i)
            numbers[i] = values[position * components + i] / (source.normalized ? unit_of(source.componentType) : 1);
        return numbers;
    }
    Layout layout{source.bufferView, source.byteOffset, source.componentType,
                  static_cast<std::size_t>(std::max(tinygltf::GetNumComponentsInType(source.type), 1)),
                  source.normalized};
    if (source.sparse.isSparse) {
        const auto& value_indices = sparse_indices(accessor);
        if (const auto replaced = value_indices.find(position); replaced != value_indices.end()) {
            layout.view = source.sparse.values.bufferView;
            layout.offset = static_cast<std::size_t>(source.sparse.values.byteOffset);
            return read_element(accessor, layout, replaced->second);
        }
    }
    return layout.view < 0 ? GltfElement{} : read_element(accessor, layout, position);
}

const tinygltf::Value& gltf_member(const tinygltf::Value& object, const std::string& key) {
    static const tinygltf::Value absent;
    return object.Has(key) ? object.Get(key) : absent;
}

const tinygltf::Value& gltf_extension(const tinygltf::ExtensionMap& extensions, const std::string& name) {
    static const tinygltf::Value absent;
    const auto found = extensions.find(name);
    return found == extensions.end() ? absent : found->second;
}

double gltf_number(const tinygltf::Value& object, const std::string& key, double fallback) {
    const tinygltf::Value& value = gltf_member(object, key);
    return value.IsNumber() ? value.GetNumberAsDouble() : fallback;
}

std::vector<double> gltf_numbers(const tinygltf::Value& object, const std::string& key, std::vector<double> fallback) {
    const tinygltf::Value& list = gltf_member(object, key);
    for (std::size_t i = 0; list.ArrayLen() == fallback.size() && i < fallback.size(); ++i)
        if (const tinygltf::Value& number = list.Get(static_cast<int>(i)); number.IsNumber())
            fallback[i] = number.GetNumberAsDouble();
    return fallback;
}

std::string gltf_label(std::string_view kind, int index, const std::string& name) {
    return name.empty() ? fmt::format("{} {}", kind, index) : fmt::format("{} {} ({})", kind, index, quote(name));
}

} // namespace totality
