#include "content/assets/audio_file.h"

#include "content/assets/audio_container.h"
#include "content/defs/sound_def.h"

#include <fmt/format.h>
#include <sndfile.h>

#include <algorithm>
#include <cmath>
#include <span>

namespace totality {
namespace {

struct DecodedAudio {
    int channels = 1;
    int rate = sample_rate;
    std::vector<float> samples; ///< interleaved
};

/// Lets libsndfile read bytes that are already in memory.
struct MemoryFile {
    std::string_view bytes;
    sf_count_t position = 0;

    static MemoryFile& of(void* self) { return *static_cast<MemoryFile*>(self); }

    static sf_count_t seek(sf_count_t offset, int whence, void* self) {
        MemoryFile& file = of(self);
        const sf_count_t from = whence == SEEK_SET ? 0 : whence == SEEK_CUR ? file.position : std::ssize(file.bytes);
        constexpr sf_count_t max_offset = sf_count_t{1} << 40U;
        if (offset < -from || offset > max_offset - from) return -1;
        return file.position = from + offset;
    }

    static sf_count_t read(void* into, sf_count_t wanted, void* self) {
        MemoryFile& file = of(self);
        const sf_count_t count = std::min<sf_count_t>(wanted, std::ssize(file.bytes) - file.position);
        if (count <= 0) return 0;
        file.bytes.copy(static_cast<char*>(into), static_cast<std::size_t>(count),
                        static_cast<std::size_t>(file.position));
        file.position += count;
        return count;
    }

    static SF_VIRTUAL_IO reader() {
        return {.get_filelen = [](void* self) -> sf_count_t { return std::ssize(of(self).bytes); },
                .seek = seek,
                .read = read,
                .tell = [](void* self) { return of(self).position; }};
    }
};

DecodedAudio decode_audio(std::string_view bytes, const Asset& asset) {
    constexpr int max_channels = 8;
    constexpr int max_rate = 192000;
    SF_INFO info{};
    MemoryFile source{bytes};
    SF_VIRTUAL_IO reader = MemoryFile::reader();
    const std::unique_ptr<SNDFILE, int (*)(SNDFILE*)> file{sf_open_virtual(&reader, SFM_READ, &info, &source),
                                                           sf_close};
    if (!file) asset.reject(fmt::format("is damaged or cut short; export it again ({})", sf_strerror(nullptr)));
    if (info.channels > max_channels)
        asset.reject(fmt::format("has {} channels; export it with at most {}", info.channels, max_channels));
    if (info.samplerate > max_rate)
        asset.reject(fmt::format("is sampled at {} Hz; export it at up to {} Hz", info.samplerate, max_rate));
    // An OGG file that does not end on a page boundary, such as one with a tag appended, has no stated length.
    const bool has_length = info.frames != SF_COUNT_MAX;
    const sf_count_t max_frames = sf_count_t{max_audio_seconds} * info.samplerate;
    if (has_length && info.frames > max_frames)
        asset.reject(fmt::format("lasts {:.1f} s; cut it to at most {} s",
                                 std::ceil(10 * static_cast<double>(info.frames) / info.samplerate) / 10,
                                 max_audio_seconds));
    const sf_count_t wanted = has_length ? info.frames : max_frames + 1;
    DecodedAudio audio{info.channels, info.samplerate, std::vector<float>(wanted * info.channels)};
    const sf_count_t frames = sf_readf_float(file.get(), audio.samples.data(), wanted);
    if (frames > max_frames) asset.reject(fmt::format("lasts over {0} s; cut it to at most {0} s", max_audio_seconds));
    if (has_length && frames < wanted) asset.reject("is damaged or cut short; export it again");
    if (frames <= 0) asset.reject("has no sound: it is empty, cut short or was never finished; export it again");
    audio.samples.resize(frames * info.channels);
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

} // namespace totality
