#include "content/assets/gltf_rig.h"

#include "content/assets/clip_names.h"

#include <fmt/format.h>

#include <cmath>

namespace totality {
namespace {

constexpr float baked_frames_per_second = 30;
constexpr std::size_t max_clip_frames = 240;

Vec2 ground_centre(const ImportedModel& model, std::size_t frame) {
    const auto [low, high] = model.bounds(frame);
    return (low.xy() + high.xy()) / 2;
}

/// The game moves the character, so a cycle that travels is made to stay in place.
void remove_root_motion(ImportedModel& model, const BakedClip& clip) {
    const Vec2 travel =
        ground_centre(model, clip.first_frame + clip.frames - 1) - ground_centre(model, clip.first_frame);
    for (std::size_t frame = 1; frame < clip.frames; ++frame)
        for (Affine& pose : std::span{model.poses}.subspan((clip.first_frame + frame) * model.bones, model.bones))
            pose.translation +=
                with_height(-travel, 0) * (static_cast<float>(frame) / static_cast<float>(clip.frames - 1));
}

} // namespace

GltfRig::GltfRig(GltfFile& file, std::span<const SceneNode> scene, const ClipNames& chosen)
    : file_(file), scene_(scene), names_(animation_names(file)), moves_(scene.size()) {
    const auto play = [&](Clip clip, std::size_t index) {
        try {
            playing_.push_back({clip, names_[index], GltfAnimation{file, index, scene}});
            playing_.back().animation.mark_moved(moves_);
        } catch (const AssetError& error) {
            file.warn(
                fmt::format("the animation {} is damaged, and is not played: {}", quote(names_[index]), error.what()));
        }
    };
    bool has_match = false;
    for (const Clip clip : all_clips) {
        const std::optional<std::size_t> index = match_clip(clip, chosen.of(clip), names_);
        if (index) play(clip, *index);
        has_match = has_match || index || chosen.of(clip) == no_clip;
    }
    if (!has_match && !names_.empty()) play(Clip::idle, 0);
    for (std::size_t i = 0; i < scene.size(); ++i) {
        rest_.push_back(scene[i].rest);
        if (const std::optional<std::size_t> parent = scene[i].parent; parent && moves_[*parent]) moves_[i] = true;
    }
    rest_transforms_ = world_transforms(scene, rest_);
}

std::uint16_t GltfRig::add_bone(const Bone& bone) {
    if (bones_.size() == max_model_bones)
        file_.reject(fmt::format("has more than {} bones and moving parts; join some", max_model_bones));
    bones_.push_back(bone);
    return static_cast<std::uint16_t>(bones_.size() - 1);
}

GltfRig::Attachment GltfRig::attach(std::size_t scene_node) {
    return moves_[scene_node] ? Attachment{add_bone({scene_node})} : Attachment{0, rest_transforms_[scene_node]};
}

std::uint16_t GltfRig::bone_of_joint(int skin_index, int joint) {
    if (const auto known = joint_bones_.find({skin_index, joint}); known != joint_bones_.end()) return known->second;
    const tinygltf::Skin& skin = file_.checked_at(file_.model().skins, skin_index, "skin");
    const int node = file_.checked_at(skin.joints, joint, "joint");
    const auto place = std::ranges::find(scene_, node, &SceneNode::index);
    if (place == scene_.end())
        file_.reject(fmt::format("has a bone, node {}, that is not in its scene; export it with its bones", node));
    Bone bone{place - scene_.begin()};
    if (skin.inverseBindMatrices >= 0) {
        const GltfElement matrix = file_.element(skin.inverseBindMatrices, joint);
        if (!all_finite(matrix))
            file_.reject(fmt::format("is damaged: the inverse bind matrix of {} has NaN or infinity; export it again",
                                     gltf_label("node", node, file_.model().nodes[node].name)));
        bone.inverse_bind = from_matrix(matrix);
    }
    return joint_bones_[{skin_index, joint}] = add_bone(bone);
}

void GltfRig::add_frame(ImportedModel& model, const GltfAnimation* animation, float fraction) const {
    std::vector<NodePose> poses = rest_;
    if (animation != nullptr) animation->apply(fraction, poses);
    const std::vector<Affine> world = world_transforms(scene_, poses);
    for (const Bone& bone : bones_)
        model.poses.push_back(bone.node ? bone.inverse_bind.then(world[*bone.node]) : Affine{});
}

void GltfRig::bake(ImportedModel& model) const {
    model.clip_names = names_;
    model.bones = static_cast<std::uint32_t>(bones_.size());
    model.poses.clear();
    // The rest pose of a rigged model is usually a T, so it stands as its first cycle begins.
    add_frame(model, !playing_.empty() && loops(playing_.front().clip) ? &playing_.front().animation : nullptr, 0);
    const auto max_frames =
        static_cast<float>(std::min(max_clip_frames, (max_model_poses / bones_.size() - 1) / all_clips.size()));
    for (const auto& [clip, name, animation] : playing_) {
        const float seconds = std::max(animation.seconds(), 1 / baked_frames_per_second);
        const auto frames =
            static_cast<std::uint32_t>(std::min(std::ceil(seconds * baked_frames_per_second) + 1, max_frames));
        model.clips.push_back(
            {clip, name, seconds, static_cast<std::uint32_t>(model.poses.size() / bones_.size()), frames});
        for (std::uint32_t frame = 0; frame < frames; ++frame)
            add_frame(model, &animation, static_cast<float>(frame) / static_cast<float>(frames - 1));
        if (loops(clip)) remove_root_motion(model, model.clips.back());
    }
}

} // namespace totality
