#include "content/assets/recording.h"

#include "content/sound_def.h"

#include <fmt/format.h>
#include <sndfile.h>

#include <algorithm>
#include <cmath>
#include <span>

namespace totality {

std::vector<int> read_recording(const Asset& asset) {
    constexpr int most_channels = 8;
    constexpr int fastest_rate = 192000;
    if (const std::string bytes = asset.bytes(); !bytes.starts_with("RIFF") && !bytes.starts_with("OggS"))
        asset.refuse("is not a WAV or OGG file; export it as one of those");
    SF_INFO info{};
    const std::unique_ptr<SNDFILE, int (*)(SNDFILE*)> file{sf_open(asset.path().c_str(), SFM_READ, &info), sf_close};
    if (!file) asset.refuse(fmt::format("is damaged; export it again ({})", sf_strerror(nullptr)));
    if (info.channels > most_channels || info.samplerate > fastest_rate)
        asset.refuse(fmt::format("has {} channels at {} Hz; export it with at most {}, at up to {} Hz", info.channels,
                                 info.samplerate, most_channels, fastest_rate));
    if (info.frames == 0 || info.frames == SF_COUNT_MAX) asset.refuse("is empty or cut short; export it again");
    if (info.frames > sf_count_t{longest_recording} * info.samplerate)
        asset.refuse(fmt::format("lasts {:.1f} s; cut it to at most {} s",
                                 static_cast<double>(info.frames) / info.samplerate, longest_recording));

    std::vector<float> frames(info.frames * info.channels);
    const sf_count_t count = sf_readf_float(file.get(), frames.data(), info.frames);
    if (count < info.frames) asset.refuse("is cut short; export it again");
    // Floats, and Vorbis, may go past full scale. The library leaves them so, and clipping them would distort.
    float peak = 1;
    for (float& sample : frames) {
        if (!std::isfinite(sample)) sample = 0;
        peak = std::max(peak, std::abs(sample));
    }
    const auto level_at = [&](sf_count_t frame) {
        float sum = 0;
        for (const float sample : std::span{frames}.subspan(std::min(frame, count - 1) * info.channels, info.channels))
            sum += sample / peak;
        return sum / static_cast<float>(info.channels);
    };
    // Averaging the frames that fall in one sample keeps most of what is too high for the game from folding down.
    const int span = std::max(info.samplerate / sample_rate, 1);
    const auto mean_at = [&](sf_count_t frame) {
        float sum = 0;
        for (int i = 0; i < span; ++i) sum += level_at(frame + i);
        return sum / static_cast<float>(span);
    };
    std::vector<int> samples(count * sample_rate / info.samplerate);
    for (sf_count_t i = 0; i < std::ssize(samples); ++i) {
        const sf_count_t place = i * info.samplerate;
        samples[i] =
            static_cast<int>(loudest_sample * std::lerp(mean_at(place / sample_rate), mean_at(place / sample_rate + 1),
                                                        static_cast<float>(place % sample_rate) / sample_rate));
    }
    return samples;
}

} // namespace totality
