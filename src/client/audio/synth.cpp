#include "client/audio/synth.h"

#include "content/assets/audio_file.h"
#include "core/random.h"

namespace totality {
namespace {

std::size_t samples_in(float seconds) {
    return static_cast<std::size_t>(seconds * sample_rate);
}

/// Returns the per-sample coefficient of a one-pole low-pass filter with this cut-off.
float one_pole_coefficient(float hertz) {
    return 1 - std::exp(-tau * hertz / sample_rate);
}

float oscillate(Waveform wave, float phase) {
    switch (wave) {
        case Waveform::triangle: return 1 - 4 * std::abs(phase - 0.5F);
        case Waveform::square: return phase < 0.5F ? 0.7F : -0.7F;
        case Waveform::saw: return 2 * phase - 1;
        default: return sine(tau * phase);
    }
}

void add_tone(std::vector<float>& samples, const Tone& tone, Random& random) {
    const std::size_t first = samples_in(tone.start);
    const std::size_t count = samples_in(tone.attack + tone.length);
    samples.resize(std::max(samples.size(), first + count));

    const double glide =
        tone.to > 0 ? std::pow(static_cast<double>(tone.to / tone.from), 1 / static_cast<double>(count)) : 1;
    const float lowpass_coefficient = one_pole_coefficient(tone.lowpass);
    double pitch = tone.from;
    float phase = 0;
    float noise_sample = 0;
    float filtered = 0;
    for (std::size_t i = 0; i < count; ++i, pitch *= glide) {
        const auto hertz = static_cast<float>(pitch);
        phase += hertz / sample_rate;
        phase -= std::floor(phase);
        if (tone.wave == Waveform::noise)
            noise_sample = mix(noise_sample, random.symmetric(1) / std::sqrt(one_pole_coefficient(hertz)),
                               one_pole_coefficient(hertz));
        filtered = mix(filtered, tone.wave == Waveform::noise ? noise_sample : oscillate(tone.wave, phase),
                       lowpass_coefficient);

        const float time = static_cast<float>(i) / sample_rate;
        const float envelope =
            time < tone.attack ? time / tone.attack : power(1 - (time - tone.attack) / tone.length, 3);
        samples[first + i] += filtered * envelope * tone.volume;
    }
}

} // namespace

std::vector<float> synthesise(const SoundDef& sound) {
    const std::vector<std::int16_t> recorded = decode_samples(sound.samples);
    std::vector<float> samples(recorded.size());
    constexpr float fade = 0.002F * sample_rate; // without a fade, a truncated audio file would click
    for (std::size_t i = 0; i < samples.size(); ++i)
        samples[i] = static_cast<float>(recorded[i]) / max_sample_value *
                     saturate(static_cast<float>(std::min(i, samples.size() - 1 - i)) / fade);
    Random random = random_stream(1, "noise");
    for (const Tone& tone : sound.tones) add_tone(samples, tone, random);

    float peak = 1e-6F;
    for (const float sample : samples) peak = std::max(peak, std::abs(sample));
    for (float& sample : samples) sample *= sound.volume / peak;
    return samples;
}

} // namespace totality
