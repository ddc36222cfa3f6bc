/// A glTF 2.0 file, parsed. Whatever is reached through one is checked first, as the library checks little.
#pragma once

#include "content/assets/asset.h"
#include "core/vec.h"

#include <tiny_gltf.h>

#include <algorithm>
#include <array>
#include <span>

namespace totality {

/// One element of an accessor: up to a matrix, by columns, and then zeros. Whole numbers are exact as far as any model
/// may count.
using GltfElement = std::array<float, 16>;

/// Everything here throws BadAsset.
class GltfFile {
public:
    explicit GltfFile(const Asset& asset);

    const tinygltf::Model& model() const { return model_; }
    [[noreturn]] void refuse(const std::string& cause) const { asset_.refuse(cause); }

    template <class T> const T& one_of(const std::vector<T>& list, int index, const char* what) const {
        if (static_cast<std::size_t>(index) >= list.size())
            refuse(std::string{"has no "} + what + " " + std::to_string(index) + "; export it again");
        return list[index];
    }

    /// Of a buffer view.
    std::span<const unsigned char> bytes_in(int index) const;
    /// Of an accessor.
    GltfElement element(int index, std::size_t place) const;
    /// Nothing if the primitive has no such attribute.
    std::optional<GltfElement> attribute(const tinygltf::Primitive& primitive, const std::string& name,
                                         std::size_t vertex) const;

private:
    const Asset& asset_;
    tinygltf::Model model_;
};

/// Three of a list's numbers, or `otherwise` if it is too short.
template <class Numbers> Vec3 three_of(const Numbers& numbers, std::size_t first = 0, Vec3 otherwise = {}) {
    const auto at = [&](std::size_t i) {
        return static_cast<float>(std::clamp<double>(numbers[first + i], -1e30, 1e30));
    };
    return numbers.size() < first + 3 ? otherwise : Vec3{at(0), at(1), at(2)};
}

} // namespace totality
