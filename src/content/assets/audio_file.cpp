#include "content/assets/audio_file.h"

#include "content/assets/audio_container.h"
#include "content/assets/audio_stream.h"
#include "content/defs/sound_def.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <cstring>
#include <span>
#include <utility>

namespace totality {
namespace {

struct DecodedAudio {
    int channels = 1;
    int rate = sample_rate;
    std::vector<float> samples; ///< interleaved
};

constexpr const char* no_sound = "has no sound: it is empty, cut short or was never finished; export it again";

DecodedAudio decode_audio(std::string_view bytes, const Asset& asset) {
    AudioStream stream{bytes};
    if (!stream.error().empty()) asset.reject(stream.error());
    const std::optional<std::int64_t> length = stream.frames();
    const std::int64_t max_frames = std::int64_t{max_audio_seconds} * stream.rate();
    if (length && *length > max_frames)
        asset.reject(fmt::format("lasts {:.1f} s; cut it to at most {} s, or make it music",
                                 std::ceil(10 * static_cast<double>(*length) / stream.rate()) / 10, max_audio_seconds));
    const auto wanted = static_cast<std::size_t>(length.value_or(max_frames + 1));
    DecodedAudio audio{stream.channels(), stream.rate(), std::vector<float>(wanted * stream.channels())};
    const std::size_t frames = stream.read(audio.samples);
    if (std::cmp_greater(frames, max_frames))
        asset.reject(fmt::format("lasts over {0} s; cut it to at most {0} s", max_audio_seconds));
    if (length && frames < wanted && !is_mp3(bytes)) asset.reject("is damaged or cut short; export it again");
    if (frames == 0) asset.reject(no_sound);
    if (is_mp3(bytes) && stream.met_damage())
        asset.warn(fmt::format("is damaged after {:.1f} s, and the rest is not played; export it again",
                               static_cast<double>(frames) / stream.rate()));
    audio.samples.resize(frames * stream.channels());
    return audio;
}

void silence_non_finite(DecodedAudio& audio, const Asset& asset) {
    const auto is_damaged = [](float sample) { return !std::isfinite(sample); };
    const auto first = std::ranges::find_if(audio.samples, is_damaged);
    if (first == audio.samples.end()) return;
    asset.warn(fmt::format("is damaged: it has samples that are NaN or infinite, from {:.3f} s, which are played as "
                           "silence; export it again",
                           static_cast<double>(first - audio.samples.begin()) / audio.channels / audio.rate));
    std::ranges::replace_if(audio.samples, is_damaged, 0.0F);
}

/// Float and Vorbis samples may exceed full scale, where clipping would distort them. A very quiet file would lose
/// detail in 16 bits, and is played as loud as any other.
void normalize_peak(std::vector<float>& samples) {
    constexpr float quiet_peak = 1.0F / 32;
    float peak = 0;
    for (const float sample : samples) peak = std::max(peak, std::abs(sample));
    if (peak > 1 || (peak > 0 && peak < quiet_peak))
        for (float& sample : samples) sample /= peak;
}

/// Averages the channels. If they are out of phase and would cancel, uses the loudest channel instead.
std::vector<float> mix_to_mono(const DecodedAudio& audio) {
    const auto channels = static_cast<std::size_t>(audio.channels);
    std::vector<float> mono(audio.samples.size() / channels);
    std::vector<double> energies(channels);
    double summed_energy = 0;
    for (std::size_t frame = 0; frame < mono.size(); ++frame) {
        float sum = 0;
        for (std::size_t channel = 0; channel < channels; ++channel) {
            const float sample = audio.samples[frame * channels + channel];
            sum += sample;
            energies[channel] += static_cast<double>(sample * sample);
        }
        summed_energy += static_cast<double>(sum * sum);
        mono[frame] = sum / static_cast<float>(channels);
    }
    const auto loudest = static_cast<std::size_t>(std::ranges::max_element(energies) - energies.begin());
    if (summed_energy < energies[loudest] / 2)
        for (std::size_t frame = 0; frame < mono.size(); ++frame)
            mono[frame] = audio.samples[frame * channels + loudest];
    return mono;
}

std::vector<int> resample(const std::vector<float>& mono, int rate) {
    const std::int64_t count = std::ssize(mono);
    // Averaging the input frames of each output sample is a low-pass filter that removes most aliasing.
    const int span = std::max(rate / sample_rate, 1);
    const auto mean_at = [&](std::int64_t frame) {
        float sum = 0;
        for (int i = 0; i < span; ++i) sum += mono[std::min(frame + i, count - 1)];
        return sum / static_cast<float>(span);
    };
    std::vector<int> samples(count * sample_rate / rate);
    for (std::int64_t i = 0; i < std::ssize(samples); ++i) {
        const std::int64_t position = i * rate;
        samples[i] = static_cast<int>(max_sample_value *
                                      std::lerp(mean_at(position / sample_rate), mean_at(position / sample_rate + 1),
                                                static_cast<float>(position % sample_rate) / sample_rate));
    }
    return samples;
}

} // namespace

std::vector<int> read_audio_file(const Asset& asset) {
    const std::string bytes = asset.bytes();
    check_audio_container(bytes, asset);
    DecodedAudio audio = decode_audio(bytes, asset);
    silence_non_finite(audio, asset);
    normalize_peak(audio.samples);
    std::vector<int> samples = resample(mix_to_mono(audio), audio.rate);
    if (std::ranges::all_of(samples, [](int sample) { return sample == 0; }))
        asset.warn("is silent; export it again with its track unmuted");
    return samples;
}

AssetData encode_samples(std::span<const int> samples) {
    std::string bytes;
    for (const int sample : samples) {
        const auto bits = static_cast<std::uint16_t>(sample);
        bytes += {static_cast<char>(bits & 0xFFU), static_cast<char>(bits >> 8U)};
    }
    return AssetData{std::move(bytes)};
}

std::vector<std::int16_t> decode_samples(const AssetData& data) {
    constexpr std::size_t max_samples = std::size_t{max_audio_seconds} * sample_rate;
    std::vector<std::int16_t> samples(std::min(data.bytes().size() / sizeof(std::int16_t), max_samples));
    if (!samples.empty()) std::memcpy(samples.data(), data.bytes().data(), samples.size() * sizeof(std::int16_t));
    return samples;
}

std::string read_music_file(const Asset& asset) {
    std::string bytes = asset.bytes();
    check_audio_container(bytes, asset);
    AudioStream stream{bytes};
    if (!stream.error().empty()) asset.reject(stream.error());
    std::vector<float> block(std::size_t{audio_block_frames} * max_audio_channels);
    if (stream.read(block) == 0) asset.reject(no_sound);
    std::array<float, max_audio_channels> frame{};
    // Decoding all of it would take seconds. The header of an MP3 may only estimate its length.
    const std::int64_t margin = is_mp3(bytes) ? stream.rate() : 1;
    if (const auto length = stream.frames();
        length && *length > margin && (!stream.seek(*length - margin) || stream.read(frame) == 0))
        asset.reject("is cut short: it ends before the length that it states; export it again");
    return bytes;
}

} // namespace totality
