#include "content/assets/gltf_compression.h"

#include "content/assets/gltf_json.h"

#include <draco/compression/decode.h>
#include <fmt/format.h>
#include <meshoptimizer.h>

namespace totality {
namespace {

DecodedAttribute read_draco_attribute(const draco::PointAttribute& source, std::uint32_t points) {
    constexpr int max_components = 4;
    const int components = std::clamp<int>(source.num_components(), 1, max_components);
    DecodedAttribute attribute{static_cast<std::size_t>(components)};
    attribute.values.resize(attribute.components * points);
    for (std::uint32_t point = 0; point < points; ++point)
        if (const draco::AttributeValueIndex value = source.mapped_index(draco::PointIndex{point});
            value.value() < source.size())
            source.ConvertValue(value, static_cast<std::int8_t>(components),
                                &attribute.values[point * attribute.components]);
    return attribute;
}

} // namespace

DracoMesh decode_draco(std::string_view bytes, const Asset& asset) {
    draco::DecoderBuffer buffer;
    buffer.Init(bytes.data(), bytes.size());
    std::unique_ptr<draco::Mesh> mesh;
    try {
        if (auto result = draco::Decoder{}.DecodeMeshFromBuffer(&buffer); result.ok()) mesh = std::move(result).value();
    } catch (const std::exception&) { // it allocates whatever a damaged count asks for
        mesh.reset();
    }
    if (!mesh) asset.reject("is damaged: its Draco data cannot be decoded; export it again");
    if (mesh->num_faces() > max_source_triangles || mesh->num_points() > max_source_vertices)
        asset.reject(fmt::format("has more than {} triangles; simplify it", max_source_triangles));

    DracoMesh decoded;
    for (std::uint32_t face = 0; face < mesh->num_faces(); ++face)
        for (const draco::PointIndex& corner : mesh->face(draco::FaceIndex{face}))
            decoded.indices.values.push_back(static_cast<float>(corner.value()));
    constexpr int max_attributes = 32;
    for (int i = 0; i < std::min(mesh->num_attributes(), max_attributes); ++i) {
        // The glTF accessor says whether to normalise.
        mesh->attribute(i)->set_normalized(false);
        decoded.attributes[static_cast<int>(mesh->attribute(i)->unique_id())] =
            read_draco_attribute(*mesh->attribute(i), mesh->num_points());
    }
    return decoded;
}

std::string decode_meshopt(const nlohmann::json& settings, std::string_view buffer, const Asset& asset) {
    const auto number = [&](const char* key) {
        const nlohmann::json& value = json_member(settings, key);
        return value.is_number_integer() && value >= 0 && value < 1000000000 ? value.get<std::uint64_t>() : 0;
    };
    const std::uint64_t count = number("count");
    const std::uint64_t stride = number("byteStride");
    const nlohmann::json& mode = json_member(settings, "mode");
    const nlohmann::json& filter = json_member(settings, "filter");
    // meshoptimizer only asserts these.
    const bool is_attribute = mode == "ATTRIBUTES";
    const bool suits_mode =
        is_attribute ? stride > 0 && stride % 4 == 0 && stride <= 256
                     : (stride == 2 || stride == 4) && (mode == "INDICES" || (mode == "TRIANGLES" && count % 3 == 0));
    const bool suits_filter = filter.is_null() || filter == "NONE" ||
                              (is_attribute && ((filter == "OCTAHEDRAL" && stride <= 8) ||
                                                (filter == "QUATERNION" && stride == 8) || filter == "EXPONENTIAL"));
    if (!suits_mode || !suits_filter || count == 0 || count * stride > 2 * max_asset_bytes ||
        number("byteOffset") + number("byteLength") > buffer.size())
        asset.reject("has meshopt compression that is damaged or not supported; export it again, or without that");

    const auto* source = reinterpret_cast<const unsigned char*>(buffer.data()) + number("byteOffset");
    using Decoder = int (*)(void*, std::size_t, std::size_t, const unsigned char*, std::size_t);
    const Decoder decode = is_attribute          ? Decoder{meshopt_decodeVertexBuffer}
                           : mode == "TRIANGLES" ? Decoder{meshopt_decodeIndexBuffer}
                                                 : Decoder{meshopt_decodeIndexSequence};
    std::vector<std::uint32_t> aligned((count * stride + 3) / 4);
    if (decode(aligned.data(), count, stride, source, number("byteLength")) != 0)
        asset.reject("has meshopt data that is damaged, or of a later version than 0; export it again with "
                     "EXT_meshopt_compression, or without compression");
    if (filter == "OCTAHEDRAL") meshopt_decodeFilterOct(aligned.data(), count, stride);
    if (filter == "QUATERNION") meshopt_decodeFilterQuat(aligned.data(), count, stride);
    if (filter == "EXPONENTIAL") meshopt_decodeFilterExp(aligned.data(), count, stride);
    return {reinterpret_cast<const char*>(aligned.data()), static_cast<std::size_t>(count * stride)};
}

} // namespace totality
