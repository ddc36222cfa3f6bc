/// Reads and samples the animations of a glTF file's nodes.
#pragma once

#include "content/assets/gltf_scene.h"

namespace totality {

/// An animation with no name is called by its number.
std::vector<std::string> animation_names(const GltfFile& file);

class GltfAnimation {
public:
    /// Throws `AssetError` if it is damaged.
    GltfAnimation(GltfFile& file, std::size_t index, std::span<const SceneNode> scene);

    float seconds() const { return end_ - start_; }
    /// Sets the flag of each scene node that it moves directly.
    void mark_moved(std::vector<bool>& moved) const;
    /// Changes the poses of the nodes that it moves. `fraction` is from 0 to 1.
    void apply(float fraction, std::span<NodePose> poses) const;

private:
    enum class Property : std::uint8_t { translation, rotation, scale };
    enum class Interpolation : std::uint8_t { linear, step, cubic };
    using KeyValue = std::array<float, 4>;

    struct Channel {
        std::size_t node = 0;
        Property property = Property::translation;
        Interpolation interpolation = Interpolation::linear;
        std::vector<float> times;
        std::vector<KeyValue> values; ///< if cubic, three for each time: a tangent in, the value, a tangent out

        KeyValue sample(float time) const;
    };

    void read_keys(GltfFile& file, const nlohmann::json& sampler, Channel& channel);

    std::vector<Channel> channels_;
    std::size_t keys_ = 0;
    float start_ = 0;
    float end_ = 0;
};

} // namespace totality
