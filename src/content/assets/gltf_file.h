/// Gives bounds-checked access to a parsed glTF 2.0 file, because tinygltf checks little. Buffers and images are loaded
/// on demand, so one that the game does not use may be missing.
#pragma once

#include "content/assets/gltf_json.h"
#include "core/vec.h"

#include <tiny_gltf.h>

#include "content/assets/gltf_compression.h"
#include <algorithm>
#include <array>
#include <cmath>
#include <map>
#include <span>

namespace totality {

/// One element of an accessor, from a scalar to a column-major 4x4 matrix, padded with zeros. A float holds every index
/// that a model may use exactly.
using GltfElement = std::array<float, 16>;

/// Every member throws `AssetError` on failure.
class GltfFile {
public:
    explicit GltfFile(const Asset& asset);

    const tinygltf::Model& model() const { return model_; }
    const nlohmann::json& json() const { return container_.json; }
    const Asset& asset() const { return asset_; }
    [[noreturn]] void reject(const std::string& message) const { asset_.reject(message); }
    void warn(const std::string& message) const { asset_.warn(message); }
    /// Warns of each extension on an object that may change its appearance and is not applied.
    void warn_of_ignored(const tinygltf::ExtensionMap& extensions, const std::string& owner) const;

    template <class T> const T& checked_at(const std::vector<T>& list, int index, const char* what) const {
        if (static_cast<std::size_t>(index) >= list.size())
            reject(std::string{"has no "} + what + " " + std::to_string(index) + "; export it again");
        return list[index];
    }

    /// Rejects an accessor that has no data at all.
    std::size_t element_count(int accessor) const;
    /// Converts normalised integers to fractions, and applies sparse substitutions.
    GltfElement element(int accessor, std::size_t position);

    std::string image_bytes(int image);
    /// The image's index and file name, for messages.
    std::string image_name(int image) const;

private:
    /// The layout of an accessor's elements in a buffer view.
    struct Layout {
        int view = -1;
        std::size_t offset = 0;
        int component_type = 0;
        std::size_t components = 1;
        bool normalized = false;
    };

    std::string uri_bytes(const std::string& uri, const std::string& owner) const;
    std::string_view buffer_bytes(int index);
    void count_decoded(std::size_t bytes);
    std::string_view view_bytes(int index);
    /// Decodes every Draco primitive into `decoded_`.
    void decode_draco_primitives();
    GltfElement read_element(int accessor, const Layout& layout, std::size_t position);
    /// Maps each element that a sparse accessor replaces to the index of its new value.
    const std::map<std::size_t, std::size_t>& sparse_indices(int accessor);

    const Asset& asset_;
    GltfContainer container_;
    tinygltf::Model model_;
    std::map<int, std::string> buffers_;
    std::map<int, std::string> decompressed_views_;
    std::map<int, DecodedAttribute> decoded_; ///< by accessor
    std::size_t decoded_bytes_ = 0;
    std::map<int, std::map<std::size_t, std::size_t>> sparse_indices_;
    std::size_t sparse_values_ = 0;
};

/// Returns a non-object value if there is no such extension.
const tinygltf::Value& gltf_extension(const tinygltf::ExtensionMap& extensions, const std::string& name);
/// Returns a null value if there is no such member.
const tinygltf::Value& gltf_member(const tinygltf::Value& object, const std::string& key);
double gltf_number(const tinygltf::Value& object, const std::string& key, double fallback);
/// Returns `fallback` unless the list has the same length as it.
std::vector<double> gltf_numbers(const tinygltf::Value& object, const std::string& key, std::vector<double> fallback);

/// Formats a label such as `mesh 2` or `mesh 2 ("Hat")`.
std::string gltf_label(std::string_view kind, int index, const std::string& name);

inline bool all_finite(std::span<const float> numbers) {
    return std::ranges::all_of(numbers, [](float number) { return std::isfinite(number); });
}

/// Clamps first, because a number in a file may be too large for a float.
inline float clamp_to_float(double number) {
    return static_cast<float>(std::clamp(number, -1e30, 1e30));
}

/// Three consecutive numbers of a list, or `fallback` if it is too short.
template <class Numbers> Vec3 vec3_from(const Numbers& numbers, std::size_t first = 0, Vec3 fallback = {}) {
    const auto at = [&](std::size_t i) { return clamp_to_float(numbers[first + i]); };
    return numbers.size() < first + 3 ? fallback : Vec3{at(0), at(1), at(2)};
}

/// Converts an accessor value to an index. An invalid value becomes an index past the end of any list.
inline int index_from(float number) {
    return number >= 0 && number < 1e9F ? static_cast<int>(number) : static_cast<int>(max_asset_bytes);
}

} // namespace totality
