#include "client/audio/music_stream.h"

#include "content/defs/sound_def.h"

namespace totality {
namespace {

constexpr std::size_t frames_per_refill = 2048;
constexpr float rise_per_sample = 20.0F / sample_rate;
constexpr float fall_per_sample = 1.5F / sample_rate;

/// Catmull-Rom interpolation between the middle two.
Vec2 interpolate_frames(const std::array<Vec2, 4>& frames, float t) {
    const auto& [a, b, c, d] = frames;
    return b + (c - a + (a * 2 - b * 5 + c * 4 - d + ((b - c) * 3 + d - a) * t) * t) * (0.5F * t);
}

} // namespace

MusicStream::MusicStream(const MusicDef& def)
    : file_(def.recording), stream_(file_.bytes()), volume_(def.volume), loop_from_(def.loop_from),
      is_playable_(stream_.error().empty()), decoded_(frames_per_refill * max_audio_channels) {}

void MusicStream::refill() {
    const std::span room{decoded_.data(), frames_per_refill * stream_.channels()};
    next_ = 0;
    decoded_frames_ = stream_.read(room);
    // A loop point past the end is taken as the start.
    for (const float from : {loop_from_, 0.0F})
        if (decoded_frames_ == 0 && stream_.seek(std::llround(static_cast<double>(from) * stream_.rate())))
            decoded_frames_ = stream_.read(room);
    is_playable_ = decoded_frames_ > 0;
}

Vec2 MusicStream::next_frame() {
    if (is_playable_ && next_ == decoded_frames_) refill();
    if (!is_playable_) return {};
    const auto channels = static_cast<std::size_t>(stream_.channels());
    const std::span frame = std::span{decoded_}.subspan(next_++ * channels, channels);
    Vec2 stereo{frame[0], frame[std::min<std::size_t>(1, channels - 1)]};
    // Formats order their surround channels differently, so the rest go to both sides.
    for (std::size_t extra = 2; extra < channels; ++extra) stereo += Vec2{frame[extra], frame[extra]} * 0.5F;
    return length_squared(stereo) < 1e4F ? stereo : Vec2{};
}

void MusicStream::mix_into(std::span<float> bus, float target_gain) {
    const double step = is_playable_ ? static_cast<double>(stream_.rate()) / sample_rate : 0;
    for (std::size_t i = 0; i + 1 < bus.size(); i += 2, fraction_ += step) {
        while (fraction_ >= 1) {
            window_ = {window_[1], window_[2], window_[3], next_frame()};
            fraction_ -= 1;
        }
        gain_ += std::clamp(target_gain - gain_, -fall_per_sample, rise_per_sample);
        const Vec2 sample = interpolate_frames(window_, static_cast<float>(fraction_)) * (gain_ * volume_);
        bus[i] += sample.x;
        bus[i + 1] += sample.y;
    }
}

} // namespace totality
