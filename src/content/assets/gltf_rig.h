/// Gives each moving part of a glTF scene a bone, and bakes the animations that a model plays into those bones' poses.
#pragma once

#include "content/assets/gltf_animation.h"
#include "content/assets/imported_model.h"

namespace totality {

class GltfRig {
public:
    /// Throws `SettingError` if `chosen` names an animation that the file lacks.
    GltfRig(GltfFile& file, std::span<const SceneNode> scene, const ClipNames& chosen);

    /// How the vertices of a node's mesh are placed, if they have no joints.
    struct Attachment {
        std::uint16_t bone = 0;
        Affine transform; ///< to be applied to the vertices. A node that never moves needs no bone of its own
    };
    Attachment attach(std::size_t scene_node);
    std::uint16_t bone_of_joint(int skin, int joint);

    /// Sets the model's bones, poses and clips. Its vertices must be complete.
    void bake(ImportedModel& model) const;

private:
    struct Bone {
        std::optional<std::size_t> node; ///< none for the bone that never moves
        Affine inverse_bind;
    };

    struct Playing {
        Clip clip;
        std::string name;
        GltfAnimation animation;
    };

    std::uint16_t add_bone(const Bone& bone);
    /// `animation` may be null.
    void add_frame(ImportedModel& model, const GltfAnimation* animation, float fraction) const;

    GltfFile& file_;
    std::span<const SceneNode> scene_;
    std::vector<std::string> names_;
    std::vector<Playing> playing_;
    std::vector<NodePose> rest_;
    std::vector<Affine> rest_transforms_;
    std::vector<bool> moves_;
    std::vector<Bone> bones_{Bone{}};
    std::map<std::pair<int, int>, std::uint16_t> joint_bones_;
};

} // namespace totality
