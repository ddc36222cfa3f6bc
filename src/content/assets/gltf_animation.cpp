#include "content/assets/gltf_animation.h"

#include "core/trig.h"

#include <fmt/format.h>

#include <cmath>
#include <numeric>

namespace totality {
namespace {

using Quaternion = std::array<float, 4>;

Quaternion weighted_sum(const Quaternion& a, float a_weight, const Quaternion& b, float b_weight) {
    Quaternion sum{};
    for (std::size_t i = 0; i < sum.size(); ++i) sum[i] = a[i] * a_weight + b[i] * b_weight;
    return sum;
}

/// Takes the shorter way round.
Quaternion slerp(const Quaternion& from, const Quaternion& to, float fraction) {
    const float product = std::inner_product(from.begin(), from.end(), to.begin(), 0.0F);
    const float sign = product < 0 ? -1 : 1;
    if (std::isnan(product) || std::abs(product) > 0.999F) return weighted_sum(from, 1 - fraction, to, sign * fraction);
    const float opposite = std::sqrt(1 - square(product));
    const float angle = angle_of({std::abs(product), opposite});
    return weighted_sum(from, sine((1 - fraction) * angle) / opposite, to, sign * sine(fraction * angle) / opposite);
}

} // namespace

std::vector<std::string> animation_names(const GltfFile& file) {
    constexpr std::size_t max_animations = 2000;
    std::vector<std::string> found;
    const nlohmann::json& animations = json_member(file.json(), "animations");
    for (std::size_t i = 0; animations.is_array() && i < std::min(animations.size(), max_animations); ++i) {
        const nlohmann::json& name = json_member(animations[i], "name");
        found.push_back(name.is_string() ? name.get<std::string>().substr(0, 200) : std::to_string(i));
    }
    return found;
}

GltfAnimation::GltfAnimation(GltfFile& file, std::size_t index, std::span<const SceneNode> scene) {
    const nlohmann::json& animation = json_member(file.json(), "animations")[index];
    const nlohmann::json& samplers = json_member(animation, "samplers");
    std::map<int, std::size_t> places;
    for (std::size_t i = 0; i < scene.size(); ++i) places.emplace(scene[i].index, i);
    constexpr std::array paths{"translation", "rotation", "scale"};
    for (const nlohmann::json& source : json_member(animation, "channels")) {
        const nlohmann::json& target = json_member(source, "target");
        const auto place = places.find(json_index(target, "node"));
        const auto path = static_cast<std::size_t>(
            std::ranges::find_if(paths, [&](const char* name) { return json_member(target, "path") == name; }) -
            paths.begin());
        if (json_member(target, "path") == "weights")
            file.warn("has an animation of morph targets, which is not played; animate bones or nodes instead");
        if (json_member(target, "path") == "pointer")
            file.warn("has an animation that uses KHR_animation_pointer, which is not played; animate bones or nodes, "
                      "and export it without that");
        if (place == places.end() || path == paths.size()) continue;
        const int sampler = json_index(source, "sampler");
        if (!samplers.is_array() || static_cast<std::size_t>(sampler) >= samplers.size())
            file.reject("a channel has no sampler");
        Channel& channel = channels_.emplace_back(Channel{place->second, static_cast<Property>(path)});
        read_keys(file, samplers[static_cast<std::size_t>(sampler)], channel);
        start_ = channels_.size() == 1 ? channel.times.front() : std::min(start_, channel.times.front());
        end_ = std::max(end_, channel.times.back());
    }
}

void GltfAnimation::read_keys(GltfFile& file, const nlohmann::json& sampler, Channel& channel) {
    constexpr std::size_t max_keys = 2000000;
    constexpr float max_seconds = 1e5F;
    const nlohmann::json& interpolation = json_member(sampler, "interpolation");
    channel.interpolation = interpolation == "STEP"          ? Interpolation::step
                            : interpolation == "CUBICSPLINE" ? Interpolation::cubic
                                                             : Interpolation::linear;
    const int input = json_index(sampler, "input");
    const int output = json_index(sampler, "output");
    const std::size_t count = file.element_count(input);
    if (count == 0 || count > max_keys - keys_) file.reject(fmt::format("it needs from 1 to {} keys", max_keys));
    keys_ += count;
    for (std::size_t i = 0; i < count; ++i) {
        const float time = file.element(input, i).front();
        if (std::isnan(time) || std::abs(time) > max_seconds || (i > 0 && time < channel.times.back()))
            file.reject("its times are out of order, or are not times");
        channel.times.push_back(time);
    }
    for (std::size_t i = 0; i < count * (channel.interpolation == Interpolation::cubic ? 3 : 1); ++i) {
        const GltfElement value = file.element(output, i);
        if (!all_finite(value)) file.reject("it has a key that is NaN or infinite");
        channel.values.push_back({value[0], value[1], value[2], value[3]});
    }
}

GltfAnimation::KeyValue GltfAnimation::Channel::sample(float time) const {
    const bool is_cubic = interpolation == Interpolation::cubic;
    const auto value_at = [&](std::size_t key) { return values[is_cubic ? 3 * key + 1 : key]; };
    const auto next = static_cast<std::size_t>(std::ranges::upper_bound(times, time) - times.begin());
    if (next == 0) return value_at(0);
    const std::size_t last = next - 1;
    if (next == times.size() || interpolation == Interpolation::step) return value_at(last);
    const float span = times[next] - times[last];
    const float t = (time - times[last]) / span;
    if (!is_cubic)
        return property == Property::rotation ? slerp(values[last], values[next], t)
                                              : weighted_sum(values[last], 1 - t, values[next], t);
    const float eased = t * t * (3 - 2 * t);
    return weighted_sum(weighted_sum(value_at(last), 1 - eased, value_at(next), eased), 1,
                        weighted_sum(values[3 * last + 2], t * square(1 - t), values[3 * next], t * t * (t - 1)), span);
}

void GltfAnimation::mark_moved(std::vector<bool>& moved) const {
    for (const Channel& channel : channels_) moved[channel.node] = true;
}

void GltfAnimation::apply(float fraction, std::span<NodePose> poses) const {
    for (const Channel& channel : channels_) {
        const KeyValue value = channel.sample(mix(start_, end_, fraction));
        NodePose& pose = poses[channel.node];
        if (channel.property == Property::rotation)
            pose.rotation = value;
        else
            (channel.property == Property::scale ? pose.scale : pose.translation) = {value[0], value[1], value[2]};
    }
}

} // namespace totality
